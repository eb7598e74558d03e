"""`dxpilot-eval reading`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from copilot_app.cli.options import JsonOption
from eval.reading.cases import read_phrase_cases, score_cases
from eval.reading.labelled import score_labelled
from eval.reading.layouts import score_layouts
from eval.reading.near import score_near_matches
from eval.reading.negation import score_negation
from eval.reading.notes import score_notes
from eval.reading.reasons import score_reasons
from eval.reading.timing import time_reader
from eval.written.cases import DATA
from eval.written.output import print_figures
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.errors import InputError

app = typer.Typer(add_completion=False)

_BESIDE_CHECKOUT = Path("../shared/data")


@app.command()
def reading(
    data: Annotated[
        Path | None, typer.Option(help="The folder of public data sets. The default is ../shared/data, if it is there.")
    ] = None,
    layouts: Annotated[
        bool, typer.Option("--layouts", help="Also read the study notes re-wrapped, quoted and with tables.")
    ] = False,
    json: JsonOption = False,
) -> None:
    """Measure the reader: kinds of wording, negation, near matches, real notes, reasons for visit, and time."""
    if data and not data.is_dir():
        raise InputError(f"{data}: there is no such folder.")
    folder, reader = data or _BESIDE_CHECKOUT, default_reader()
    passed, failed = score_cases(reader, read_phrase_cases(DATA / "reading_kinds.jsonl"))
    figures = {"kinds of wording that pass": passed} | score_near_matches(reader)
    more: dict[str, Any] = {"failed": [{"id": case["id"], "kind": case["kind"]} for case in failed]} if failed else {}
    if folder.is_dir():
        figures |= score_negation(reader, read_phrase_cases(folder / "negation" / "negex.jsonl"))
        figures |= score_labelled(reader, folder) | score_notes(reader, folder)
        figures |= score_reasons(reader, folder / "visits")
        figures |= score_layouts(reader, folder) if layouts else {}
    else:
        more["not measured"] = "negation, real notes and reasons for visit, which need --data"
    print_figures(figures, more | time_reader(reader), json)
