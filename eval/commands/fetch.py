"""`dxpilot-eval fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from eval.ddxplus.fetch import fetch_release

app = typer.Typer(add_completion=False)


@app.command()
def fetch(data: Annotated[Path, typer.Option(help="The folder to put it in.")] = Path("ddxplus")) -> None:
    """Download the DDXPlus release (CC BY 4.0) and check it. Run it again to resume."""
    fetch_release(data)
    print(f"DDXPlus is in {data}. Next: dxpilot-eval ddxplus --data {data}")
