"""A review of the drugs, as lines of text and as JSON."""

from collections.abc import Sequence
from typing import Any

from copilot_app.drugs.formulary import rules
from copilot_app.drugs.review import DrugReview, Load, Suspect
from copilot_app.output.wording import period
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_TIMING = {
    "before": "started or changed {period} ago, before this began",
    "recent": "started or changed {period} ago",
    "long_term": "taken for {period}",
    "after": "started or changed {period} ago, after this began",
}


def review_lines(review: DrugReview, vocabulary: Vocabulary, risks: Sequence[str] = ()) -> list[str]:
    """Return the whole answer to "could it be the drugs?", a sentence a line. `risks` are further lines of blame."""
    if not review.medicines:
        return ["No current drug was read. Give the patient's drugs by name, with when each was started."]
    lines = [*risks, *(suspect_line(suspect, vocabulary) for suspect in review.suspects)]
    checked = [medicine.name for medicine in review.medicines if medicine.drug]
    if checked and not lines:
        lines.append(f"None of the findings is a well-known side effect of {listed(checked, 'or')}.")
    lines += load_lines(review)
    if review.not_checked:
        lines.append(f"Not checked: {listed([medicine.name for medicine in review.not_checked])}.")
    return [*lines, rules()["notice"]]


def suspect_line(suspect: Suspect, vocabulary: Vocabulary) -> str:
    label, timing = suspect.medicine.label, timing_words(suspect)
    effects = listed([rules()["as_effect"].get(f) or in_sentence(vocabulary[f].name) for f in suspect.findings])
    return f"{label[0].upper()}{label[1:]} can cause {effects}" + (f" ({timing})." if timing else ".")


def load_lines(review: DrugReview, only_high: bool = False) -> list[str]:
    lines = []
    for name, load in (("Anticholinergic", review.anticholinergic), ("Sedative", review.sedative)):
        if load.high or (load.total and not only_high):
            parts = ", ".join(f"{drug} {points}" for drug, points in load.points)
            verdict = ", high enough to add to confusion and falls" if load.high else ""
            lines.append(f"{name} load {load.total}{verdict} ({parts}).")
    return lines


def timing_words(suspect: Suspect) -> str:
    days = suspect.medicine.days
    if days is None:
        return "recently started or changed" if suspect.medicine.changed else ""
    return _TIMING[suspect.timing].format(period=period(days))


def listed(names: Sequence[str], conjunction: str = "and") -> str:
    """Return "a, b and c"."""
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def review_json(review: DrugReview) -> dict[str, Any]:
    return {
        "current": [
            {"name": each.name, "written": each.written, "days": each.days, "checked": each.drug is not None}
            for each in review.medicines
        ],
        "suspects": [
            {"name": each.medicine.name, "findings": list(each.findings), "timing": each.timing}
            for each in review.suspects
        ],
        "anticholinergic_load": _load_json(review.anticholinergic),
        "sedative_load": _load_json(review.sedative),
        "notice": rules()["notice"],
    }


def _load_json(load: Load) -> dict[str, Any]:
    drugs = [{"name": name, "points": points} for name, points in load.points]
    return {"total": load.total, "high": load.high, "drugs": drugs}
