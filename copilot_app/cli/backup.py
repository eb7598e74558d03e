"""`dxpilot backup`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.operations.audit import audited, command_user
from copilot_app.operations.backup import back_up
from ehr_store.store import RecordStore

app = typer.Typer(add_completion=False)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file, such as dxpilot-monday.zip.")]) -> None:
    """Copy the whole home folder to one file. The server may be running."""
    with audited(command_user(), "back_up_home") as counts:
        counts["files"] = back_up(RecordStore(), file)
    print(f"Files backed up to {file}: {counts['files']:,}. Guard it as you do the home folder.")
