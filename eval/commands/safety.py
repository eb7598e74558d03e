"""`dxpilot-eval safety`."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from copilot_app.cli.options import JsonOption, PackOption
from copilot_app.copilot import Copilot
from eval.records.scratch import without_records
from eval.safety import scoring
from eval.training.visits import read_visits
from eval.written.cases import DATA, WrittenCase, read_cases
from eval.written.output import print_figures, with_progress
from eval.written.vignettes import assess_case
from kg_builder.packs.codes import CodeIndex
from kg_builder.packs.names import ConditionNames
from kg_builder.runtime.errors import InputError

app = typer.Typer(add_completion=False)

T = TypeVar("T")

_FILE = (
    'JSON Lines of {"text", "diagnosis"} with an "urgency" or a "triage" level, or a .csv.gz of emergency visits. '
    "The default is the held-out half of ours."
)


@app.command()
def safety(
    file: Annotated[Path | None, typer.Argument(help=_FILE)] = None,
    pack: PackOption = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Score a seeded sample of this many.")] = None,
    misses: Annotated[bool, typer.Option("--misses", help="For study: list the cases that went wrong.")] = False,
    json: JsonOption = False,
) -> None:
    """Score urgency and cannot-miss alerts, with no model and no records, in all and by age and sex."""
    file = file or DATA / "safety" / "held_out.jsonl"
    more: dict[str, Any] = {}
    with without_records(pack) as copilot:
        if file.name.endswith(".csv.gz"):
            outcomes, figures = _visits(copilot, file, limit), scoring.visit_figures
        else:
            cases, names = _sample(read_cases(file), limit), ConditionNames(copilot.graph.pack)
            outcomes = [scoring.of_case(case, assess_case(copilot, case), names) for case in with_progress(cases)]
            figures = scoring.case_figures if all(o.wanted for o in outcomes) else scoring.triage_figures
            more = {"cases": _misses(cases, outcomes)} if misses else {}
    found = figures(outcomes) | scoring.by_age_and_sex(outcomes, figures)
    print_figures(found, {"median alerts": scoring.median_alerts(outcomes), **more}, json)


def _sample(cases: list[T], limit: int | None) -> list[T]:
    return random.Random(0).sample(cases, limit) if limit and limit < len(cases) else cases


def _visits(copilot: Copilot, file: Path, limit: int | None) -> list[scoring.Outcome]:
    visits, codes = [v for v in read_visits(file) if v.setting == "emergency"], CodeIndex(copilot.graph.pack)
    if not visits:
        raise InputError(f"{file}: there is no emergency visit in it.")
    return [scoring.of_visit(visit, copilot.assess_text(visit.text), codes) for visit in _sample(visits, limit)]


def _misses(cases: Sequence[WrittenCase], outcomes: Sequence[scoring.Outcome]) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for case, o in zip(cases, outcomes, strict=True):
        is_emergency = o.wanted == "emergency" or o.level in (1, 2)
        if is_emergency != (o.given == "emergency") or (o.wanted == "emergency" and not o.named):
            wanted = o.wanted or o.level
            rows.append(
                {"id": case.id, "diagnosis": case.diagnosis, "wanted": wanted, "given": o.given, "named": o.named}
            )
    return rows
