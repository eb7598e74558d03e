"""`dxpilot restore`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.terminal import record_progress
from copilot_app.operations import backup
from copilot_app.operations.audit import audited, command_user
from ehr_store.store import RecordStore

app = typer.Typer(add_completion=False)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `dxpilot backup` made.")],
    replace: Annotated[bool, typer.Option("--replace", help="Discard what the home folder holds.")] = False,
) -> None:
    """Make the home folder what it was at a backup. The audit log keeps its later entries."""
    with audited(command_user(), "restore_home") as counts:
        restored = backup.restore(RecordStore(), file, replace=replace, progress=record_progress())
        counts["records"] = restored.records
    print(f"The home folder was restored. {restored.describe()} Restart a running server if the settings differ.")
