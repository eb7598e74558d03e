"""`dxpilot-eval deidentification`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from copilot_app.cli.options import JsonOption
from eval.deidentification.scoring import measure
from eval.written.cases import DATA
from eval.written.output import print_figures

app = typer.Typer(add_completion=False)


@app.command()
def deidentification(
    data: Annotated[Path, typer.Option(help="The folder of public data sets.")] = Path("../shared/data"),
    notes: Annotated[Path | None, typer.Option(help='JSON Lines of {"text"} with no identifiers.')] = None,
    cases: Annotated[Path | None, typer.Option(help='JSON Lines of {"text", "remove", "keep"}.')] = None,
    study: Annotated[bool, typer.Option("--study", help="Score the half for study, and list its misses.")] = False,
    json: JsonOption = False,
) -> None:
    """Score the de-identifier on the held-out half of ASQ-PHI, and on notes that should lose nothing."""
    report = measure(
        data / "deidentification" / "asq_phi.jsonl",
        notes or data / "vignettes" / "tune.jsonl",
        cases or DATA / "deidentification.jsonl",
        study,
    )
    more: dict[str, Any] = {"short of target": "; ".join(report.short_of) or "none"}
    print_figures(report.figures, more | ({"misses": report.misses} if study else {}), json)
