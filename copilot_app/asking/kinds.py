"""What answers each kind of question."""

from collections.abc import Callable, Iterable
from functools import partial

from copilot_app.asking import (
    aftercare,
    conditions,
    describing,
    investigating,
    management,
    overview,
    passages,
    prescribing,
)
from copilot_app.asking.guidance import site_library
from copilot_app.asking.masking import Query
from copilot_app.asking.passages import EMPTY_LIBRARY, NOT_COVERED
from copilot_app.asking.reply import Choices, Part, Quote, Text
from copilot_app.asking.rules import offer, supposition_in
from copilot_app.asking.scoring import scores
from copilot_app.asking.situation import Situation
from copilot_app.asking.weighing import standing
from copilot_app.asking.what_if import IT_IS, supposition, what_if
from kg_builder.runtime.errors import DxPilotError

Answerer = Callable[[Situation, Query], list[Part]]  # returns nothing if the question lacks what it needs

NO_PATIENT = "No findings have been given yet. Give the patient's age, sex and main symptoms, and ask again."
_NO_GUIDELINE = "The site has added no guideline, so this is DxPilot's own outline."
_OFFERED = 3
USUAL_QUESTIONS = ("likeliest", "missing", "actions", "tests", "disposition", "summary")


def answered_as(now: Situation, query: Query, intent: str) -> list[Part]:
    if intent in _IN_GENERAL:
        return _IN_GENERAL[intent](now, query)
    if not now.has_findings:
        return [Text(NO_PATIENT)]
    return [*(Text(standing(now, condition)) for condition in query.conditions), *_OF_THE_PATIENT[intent](now, query)]


def offering(title: str, nearest: Iterable[str]) -> list[Part]:
    questions = tuple(filter(None, map(offer, nearest)))[:_OFFERED]
    return [Choices(title, questions)] if questions else []


def _what_if(now: Situation, query: Query) -> list[Part]:
    """The supposition was a condition, or is so already, or was not worded as a supposition."""
    if query.conditions:
        return conditions.why(now, query) + management.care(now, query)
    supposed = supposition_in(query.text)[0] or ", ".join(subject.words for subject in query.subjects)
    if not supposed:
        return []
    if (reading := supposition(supposed, now)).mentions:
        return what_if(now, reading, [])
    hint = 'Name a finding and its state, as in "What if the troponin is normal?"'
    parts: list[Part] = [Text(f'No finding was recognised in "{supposed}". {hint}')]
    parts += map(Text, reading.notices)
    if not now.has_findings or IT_IS.match(supposed):
        return parts
    outlines = [part for condition in now.to_manage for part in describing.outline(now, condition)]
    return parts + management.outlook(now, query) + outlines


def _library(now: Situation, query: Query) -> list[Part]:
    """Where the library has no answer, the pack's outline stands in."""
    parts = passages.searched(now, query)
    if any(isinstance(part, Quote) for part in parts):
        return parts
    try:
        parts = parts or [Text(NOT_COVERED if site_library(now.copilot.graph).documents() else EMPTY_LIBRARY)]
    except DxPilotError as error:
        parts = [Text(f"The library could not be read: {error}")]
    if parts == [Text(NOT_COVERED)] and now.has_findings and not query.conditions:
        parts.append(Text("Other conditions' passages were left out. Name a condition to search for it.", minor=True))
    outlines = [part for condition in query.conditions or now.to_manage for part in describing.outline(now, condition)]
    if outlines and parts == [Text(EMPTY_LIBRARY)]:  # which is for whoever runs the site, and so comes last
        return [Text(_NO_GUIDELINE), *outlines, *_of_the_drug(now, query), Text(EMPTY_LIBRARY, minor=True)]
    return parts + outlines + _of_the_drug(now, query)


def _of_the_drug(now: Situation, query: Query) -> list[Part]:
    return prescribing.drug_safety(now, query) if query.drugs and now.has_findings else []


def _dose(now: Situation, query: Query) -> list[Part]:
    parts = _library(now, query)
    if any(isinstance(part, Quote) for part in parts):
        return parts
    no_dose = Text("DxPilot gives a dose only from the site's own documents. Check the formulary.")
    of_the_drug = _of_the_drug(now, query)
    if parts[0] in (Text(EMPTY_LIBRARY), Text(_NO_GUIDELINE)):
        return [no_dose, *of_the_drug, *parts[1:], Text(EMPTY_LIBRARY, minor=True)]
    return [parts[0], no_dose, *of_the_drug, *parts[1:]]


def _help(now: Situation, _: Query) -> list[Part]:
    lead = "DxPilot answers questions about this patient, and searches the site's library. Ask in your own words."
    return (
        [Text(lead), *offering("For example", USUAL_QUESTIONS)] if now.has_findings else [Text(lead), Text(NO_PATIENT)]
    )


_OF_THE_PATIENT: dict[str, Answerer] = {
    "likeliest": overview.likeliest,
    "certainty": overview.certainty,
    "missing": overview.missing,
    "misfit": overview.misfit,
    "changes": overview.changes,
    "summary": overview.summary,
    "similar": overview.similar,
    "urgency": management.urgency,
    "actions": management.actions,
    "disposition": management.disposition,
    "return_advice": management.return_advice,
    "drug_causes": prescribing.drug_causes,
    "handover": partial(management.written, "sbar"),
    "letter": partial(management.written, "referral"),
    "discharge_letter": partial(management.written, "discharge"),
    "plan": partial(management.written, "plan"),
    "rare": overview.rare,
}
_IN_GENERAL: dict[str, Answerer] = {
    "why": conditions.why,
    "weight": conditions.weight,
    "compare": conditions.compare,
    "rule_out": conditions.rule_out,
    "related": conditions.related,
    "causes": conditions.causes,
    "about": conditions.about,
    "next": conditions.next_steps,
    "what_if": _what_if,
    "tests": investigating.tests,
    "result": investigating.result,
    "care": management.care,
    "outlook": management.outlook,
    "referral": management.referral,
    "drug_need": prescribing.drug_need,
    "drug_safety": prescribing.drug_safety,
    "score": scores,
    "dose": _dose,
    "library": _library,
    "help": _help,
    **{topic: partial(aftercare.aftercare, topic) for topic in aftercare.topics()},
}
