"""Work out what a question asks, and answer it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from copilot_app.asking import conditions, describing, investigating, management, overview, passages, prescribing
from copilot_app.asking.follow_up import readings
from copilot_app.asking.guidance import site_library
from copilot_app.asking.masking import Query, read_query
from copilot_app.asking.meaning import LIKELY, PLAUSIBLE, intents, is_sure
from copilot_app.asking.naming import Subject
from copilot_app.asking.passages import EMPTY_LIBRARY, NOT_COVERED
from copilot_app.asking.reply import Choices, Part, Quote, Reply, Text
from copilot_app.asking.rules import message_pattern, offer, question_words, supposition_in
from copilot_app.asking.scoring import scores, scores_named
from copilot_app.asking.situation import Situation
from copilot_app.asking.weighing import standing
from copilot_app.asking.what_if import IT_IS, supposed_in, supposing, supposition, what_if
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import Assessment
from kg_builder.library.library import MAX_QUERY_CHARACTERS
from kg_builder.library.types import Found
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import DxPilotError, InputError

__all__ = ["EMPTY_LIBRARY", "answer", "found_reply"]

Answerer = Callable[[Situation, Query], list[Part]]  # returns nothing if the question lacks what it needs

NO_PATIENT = "No findings have been given yet. Give the patient's age, sex and main symptoms, and ask again."
_OFFERED = 3
_USUAL_QUESTIONS = ("likeliest", "missing", "actions", "tests", "disposition", "summary")
# The kinds in the JSON are a promise, and are coarser than the intents.
_KINDS = {"weight": "why", "dose": "library", "drug_need": "care", "discharge_letter": "letter"}
_LED_BY_A_SCORE = ("library", "about", "result", "why", "weight", "causes", "tests", "summary", "help")


def answer(
    copilot: Copilot,
    consultation: Consultation,
    question: str,
    assessment: Assessment | None = None,
    earlier: Sequence[str] = (),
) -> Reply:
    """Answer without a language model. Raises InputError.

    `assessment` is that of the consultation, if known. `earlier` are the questions asked since the case last changed.
    """
    if not re.search(r"\w", question) or len(question) > MAX_QUERY_CHARACTERS:
        raise InputError(f"A question takes from 1 to {MAX_QUERY_CHARACTERS:,} characters. Ask one short question.")
    now = Situation(copilot, consultation, assessment or copilot.assess(consultation))
    queries = [read_query(each, now) for each in message_pattern("and_asks").split(question, maxsplit=2)]
    queries[:1], parts = readings(now, queries[0], earlier)
    answers = [_answer(now, query) for query in queries]
    parts += [part for _, own in answers for part in own]
    intent = answers[0][0]
    if intent not in ("library", "dose", "help", "unsure"):
        parts.append(Text(copilot.graph.pack.notice, minor=True))
    asked_scores = tuple(score for query in queries for score in scores_named(now, query))
    return Reply(question, _KINDS.get(intent, intent), _numbered(parts), asked_scores)


def found_reply(question: str, found: Found) -> Reply:
    return Reply(question, "library", _numbered(passages.found_parts(found)))


def _numbered(parts: Iterable[Part]) -> tuple[Part, ...]:
    numbered: list[Part] = []
    for part in parts:
        count = sum(isinstance(earlier, Quote) for earlier in numbered)
        numbered.append(replace(part, number=count + 1) if isinstance(part, Quote) else part)
    return tuple(numbered)


def _answer(now: Situation, query: Query) -> tuple[str, list[Part]]:
    """Return the likeliest intent that has an answer, and that answer."""
    if supposed := _on_supposition(now, query):
        return "what_if", supposed
    ranked = intents(query)
    best = next(iter(ranked))
    if query.scores and (best in _LED_BY_A_SCORE or ranked[best] < LIKELY):
        return "score", scores(now, query)
    if best in ("why", "weight", "result") and management.names_a_treatment(now, query):
        return "care", management.care(now, query)
    if best in ("why", "rule_out", "about") and (name := _unknown_condition(query)):
        note = Text(f'The pack has no condition named "{name}", so DxPilot has not weighed it.')
        return "library", [note, *passages.searched(now, query), *_choices("You can ask", _USUAL_QUESTIONS[:2])]
    for intent in [intent for intent, score in ranked.items() if score >= (LIKELY if intent == "rare" else PLAUSIBLE)]:
        if parts := _parts(now, query, intent):
            others = [] if is_sure(intent, ranked) else [other for other in ranked if other != intent]
            also = scores(now, query) if query.scores and intent != "score" else []
            return intent, [*_taken_as(query), *parts, *also, *_choices("Or did you mean", others)]
    return _unsure(now, query, list(ranked))


def _parts(now: Situation, query: Query, intent: str) -> list[Part]:
    if intent in _IN_GENERAL:
        return _IN_GENERAL[intent](now, query)
    if not now.has_findings:
        return [Text(NO_PATIENT)]
    return [*(Text(standing(now, condition)) for condition in query.conditions), *_OF_THE_PATIENT[intent](now, query)]


def _unsure(now: Situation, query: Query, nearest: list[str]) -> tuple[str, list[Part]]:
    """Say what is known of whatever the question names, and offer the nearest questions."""
    choices = _choices("Did you mean", nearest)
    if found := passages.searched(now, query):
        return "library", [*found, *choices]
    named = {"why": query.subjects, "drug_need": query.drugs, "tests": query.tests}
    for intent in (intent for intent, names in named.items() if names):
        if parts := _parts(now, query, intent):
            return intent, [*_taken_as(query), *parts, *choices]
    lead = Text("DxPilot is not sure what this asks. It added nothing to the case.")
    return "unsure", [lead, *choices] if now.has_findings else [lead, Text(NO_PATIENT)]


def _choices(title: str, nearest: Iterable[str]) -> list[Part]:
    questions = tuple(filter(None, map(offer, nearest)))[:_OFFERED]
    return [Choices(title, questions)] if questions else []


def _unknown_condition(query: Query) -> str:
    match = message_pattern("names_a_condition").fullmatch(query.text)
    if not match or query.tests or query.drugs or question_words().issuperset(match["name"].lower().split()):
        return ""
    is_known = any(subject.conditions or not subject.is_condition for subject in query.subjects)
    return "" if is_known else match["name"]


def _taken_as(query: Query) -> list[Part]:
    return [Text(note) for subject in query.subjects if subject.condition and (note := _meaning_of(subject))]


def _meaning_of(subject: Subject) -> str:
    first, *others = subject.conditions
    if subject.words.casefold() in (name.casefold() for name in (first.name, *first.synonyms)) and not others:
        return ""
    also = f" It could also mean: {'; '.join(condition.name for condition in others)}." if others else ""
    return f'"{subject.words}" is taken to mean {first.name}.{also}'


def _on_supposition(now: Situation, query: Query) -> list[Part]:
    """Answer "can she go home if the troponin is normal?" for the patient as supposed."""
    supposed, then = supposition_in(query.text)
    if not supposed:
        return []
    reading = supposition(supposed, now)
    is_known = (
        all(now.case.status.get(m.finding) == m.status for m in reading.mentions) and reading.patient == Patient()
    )
    if is_known or (IT_IS.match(supposed) and read_query(supposed, now).conditions):
        return []
    asked = read_query(then or "what changes", now)
    intent, score = next(iter(intents(asked).items()))
    if intent not in _AFTER_SUPPOSING or score < LIKELY:
        return what_if(now, reading, asked.conditions)
    changed = supposing(now, reading)
    return supposed_in(now, reading, changed) + _parts(changed, asked, intent)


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
    return parts + (management.outlook(now, query) if now.has_findings and not IT_IS.match(supposed) else [])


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
    outlines = [part for condition in query.conditions or now.problems for part in describing.outline(now, condition)]
    parts += management.on_point(now, query) + outlines
    return parts + (prescribing.drug_safety(now, query) if query.drugs and now.has_findings else [])


def _dose(now: Situation, query: Query) -> list[Part]:
    parts = _library(now, query)
    if not any(isinstance(part, Quote) for part in parts):
        parts.insert(1, Text("DxPilot gives a dose only from the site's own documents. Check the formulary."))
    return parts


def _help(now: Situation, _: Query) -> list[Part]:
    lead = "DxPilot answers questions about this patient, and searches the site's library. Ask in your own words."
    return (
        [Text(lead), *_choices("For example", _USUAL_QUESTIONS)] if now.has_findings else [Text(lead), Text(NO_PATIENT)]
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
}
_AFTER_SUPPOSING = ("disposition", "actions", "tests", "care", "referral", "urgency", "drug_need", "drug_safety")
