"""`dxpilot-eval records`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from eval.written.output import print_figures

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Measure what DxPilot does with records.")


@app.command()
def search(
    cases: Annotated[Path, typer.Argument(help='JSON Lines of {"text", "diagnosis"}.')], as_json: JsonOption = False
) -> None:
    """Import written cases, and look for each one's diagnosis among the others: by findings, by note and by both."""
    from eval.records.search import measure

    print_figures(*measure(cases), as_json)


@app.command()
def learning(
    data: Annotated[Path, typer.Option(help="The folder of the DDXPlus release.")] = Path("../shared/data/ddxplus"),
    validate: Annotated[bool, typer.Option("--validate", help="Score the validation rows, not the test rows.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Learn a pack from DDXPlus's training rows, and score its hierarchy and its diagnoses."""
    from eval.records.learning import measure

    print_figures(*measure(data, "validate" if validate else "test"), as_json)
