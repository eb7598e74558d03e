"""`dxpilot-eval library`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from copilot_app.cli.options import JsonOption
from eval.library.messages import measure_messages
from eval.library.retrieval import measure
from eval.written.output import print_figures

app = typer.Typer(add_completion=False)


@app.command()
def library(
    data: Annotated[Path, typer.Option(help="The folder of public data sets.")] = Path("../shared/data"),
    limit: Annotated[int, typer.Option(min=1, help="At most this many questions of each set.")] = 1000,
    study: Annotated[bool, typer.Option("--study", help="Score the halves for study, and list their misses.")] = False,
    json: JsonOption = False,
) -> None:
    """Score the library's search and the chat's splitting of messages. The first run embeds MedQuAD, in minutes."""
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Reading")
        report = measure(
            data / "library",
            study,
            limit,
            lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total),
        )
    figures, misses = measure_messages(study)
    short_of = report.short_of + ["a question added a finding"] * bool(
        figures["messages, a question added a finding"].value
    )
    more: dict[str, Any] = {
        f"search of MedQuAD, {name}{' ms' * (name != 'n')}": ms for name, ms in report.search_ms.items()
    }
    more["short of target"] = "; ".join(short_of) or "none"
    print_figures(report.figures | figures, more | ({"misses": report.misses + misses} if study else {}), json)
