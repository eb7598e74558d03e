"""`dxpilot-eval visits`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from eval.records.scratch import without_records
from eval.training.visits import read_visits
from eval.written.output import print_figures, with_progress
from eval.written.visits import eligible, score

app = typer.Typer(add_completion=False)


@app.command()
def visits(
    file: Annotated[Path, typer.Argument(help="A gzipped table of NHAMCS or NAMCS visits, beside its reasons.csv.")],
    limit: Annotated[int | None, typer.Option(min=1, help="Score a seeded sample of this many.")] = None,
    setting: Annotated[bool, typer.Option("--setting", help="Say where each patient is seen.")] = False,
    json: JsonOption = False,
) -> None:
    """Score real visits that began with a symptom and ended with a diagnosis, with no model and no records."""
    chosen = eligible(read_visits(file), limit)
    with without_records() as copilot:
        figures = score(copilot, with_progress(chosen), setting)
    print_figures(figures, {"pack": f"{copilot.graph.pack.name} {copilot.graph.pack.version}"}, json)
