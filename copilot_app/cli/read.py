"""`dxpilot read`."""

from typing import Annotated, Any

import typer

from copilot_app.cli.io import print_json, read_note
from copilot_app.cli.options import JsonOption
from copilot_app.structured import is_fhir
from kg_builder.reading.explain import Step
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Mention
from kg_builder.runtime.errors import InputError

app = typer.Typer(add_completion=False)

_WORDS_WIDTH = 44
_USUAL = ("patient", "current", "today", None)


@app.command()
def read(
    file: Annotated[str | None, typer.Argument(help="A note, or - for standard input.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Also show the rules, and what was set aside.")] = False,
    json: JsonOption = False,
) -> None:
    """Show what each phrase of a note is read as, without assessing it."""
    text = read_note(file)
    if is_fhir(text):
        raise InputError("This is FHIR, not a note. `dxpilot diagnose` takes it, and lists its findings.")
    reading, steps = default_reader().explain(text)
    steps = [step for step in steps if explain or step.outcome != "set aside"]
    if json:
        patient = {"age_years": reading.patient.age_years, "sex": reading.patient.sex}
        spans = [_step_json(text, step, explain) for step in steps]
        notices = [{"text": notice} for notice in reading.notices]
        print_json({"schema": 1, "patient": patient, "spans": spans, "notices": notices})
        return
    for step in steps:
        rules = f"  [{'; '.join(step.rules)}]" if explain and step.rules else ""
        print(f"{_words(text, step):<{_WORDS_WIDTH}}  {_outcome(step)}{rules}")
    for notice in reading.notices or ["Nothing was read."] * (not steps):
        print(notice)


def _words(text: str, step: Step) -> str:
    printable = (
        "".join(c if c.isprintable() else " " for c in text[slice(*step.span)])
        if step.span
        else "(the note as a whole)"
    )
    words = " ".join(printable.split())
    return words if len(words) <= _WORDS_WIDTH else words[: _WORDS_WIDTH - 3] + "..."


def _outcome(step: Step) -> str:
    if not (mention := step.mention):
        return f"{step.outcome}: {step.value}" if step.value else step.outcome
    said = [str(word) for word in (mention.subject, mention.time, mention.salience, mention.side) if word not in _USUAL]
    said += [f"{mention.value:g} {mention.unit or ''}".strip()] if mention.value is not None else []
    said += [f"{mention.duration_days:g} d"] if mention.duration_days is not None else []
    return f"{mention.finding}: {', '.join(['resolved' if mention.resolved else mention.status, *said])}"


def _step_json(text: str, step: Step, explain: bool) -> dict[str, Any]:
    return {
        "text": text[slice(*step.span)] if step.span else None,
        "span": step.span,
        "outcome": step.outcome,
        "finding": step.mention and _finding_json(step.mention),
        **({"rules": step.rules} if explain else {}),
    }


def _finding_json(mention: Mention) -> dict[str, Any]:
    keys = ("status", "subject", "time", "salience", "resolved", "value", "unit", "side", "duration_days")
    return {"id": mention.finding} | {key: getattr(mention, key) for key in keys}
