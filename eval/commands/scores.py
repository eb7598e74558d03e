"""`dxpilot-eval scores`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from eval.calculators import score_calculators
from eval.written.output import print_figures

app = typer.Typer(add_completion=False)


@app.command()
def scores(
    file: Annotated[Path, typer.Argument(help="A CSV file of MedCalc-Bench.")],
    json: JsonOption = False,
) -> None:
    """Check the clinical scores' arithmetic, and how often they come out right from a note."""
    print_figures(score_calculators(file), {}, json)
