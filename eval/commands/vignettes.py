"""`dxpilot-eval vignettes`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption, PackOption
from eval.records.scratch import without_records
from eval.written import vignettes as scoring
from eval.written.cases import read_cases, set_aside_ids
from eval.written.output import print_figures, with_progress

app = typer.Typer(add_completion=False)


@app.command()
def vignettes(
    file: Annotated[Path, typer.Argument(help='JSON Lines of {"text", "diagnosis"}, and perhaps "accepted" ids.')],
    pack: PackOption = None,
    misses: Annotated[
        bool, typer.Option("--misses", help="For study: list each miss and its likely cause. Omits set-aside cases.")
    ] = False,
    json: JsonOption = False,
    _no_llm: Annotated[bool, typer.Option("--no-llm", hidden=True)] = False,
) -> None:
    """Score written cases that have a diagnosis, with no model and no records."""
    cases = read_cases(file)
    if misses:
        kept_back = set_aside_ids()
        cases = [case for case in cases if case.id not in kept_back]
    with without_records(pack) as copilot:
        outcomes = scoring.run(copilot, with_progress(cases))
    about = {"pack": f"{copilot.graph.pack.name} {copilot.graph.pack.version}"} | scoring.turn_times(outcomes)
    print_figures(scoring.figures(outcomes), about | (scoring.misses(outcomes) if misses else {}), json)
