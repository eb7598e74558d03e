"""Work out what a question asks, and answer it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from copilot_app.asking import aftercare, describing, investigating, management, passages, prescribing
from copilot_app.asking.conditions import graver_than
from copilot_app.asking.decisions import decided, nearest_note
from copilot_app.asking.excerpts import excerpts, is_silence, topics_in, unmentioned
from copilot_app.asking.follow_up import just_said, readings, taken_as
from copilot_app.asking.kinds import NO_PATIENT, USUAL_QUESTIONS, answered_as, offering
from copilot_app.asking.masking import Query, read_query
from copilot_app.asking.meaning import LIKELY, PLAUSIBLE, intents, is_sure
from copilot_app.asking.passages import EMPTY_LIBRARY
from copilot_app.asking.reply import Part, Quote, Reply, Text
from copilot_app.asking.rules import message_pattern, offer, question_words, supposition_in
from copilot_app.asking.scoring import scores, scores_named
from copilot_app.asking.situation import Situation
from copilot_app.asking.unadded import premises, unadded
from copilot_app.asking.what_if import IT_IS, supposed_in, supposing, supposition, what_if
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import Assessment
from kg_builder.library.library import MAX_QUERY_CHARACTERS
from kg_builder.library.types import Found
from kg_builder.reading.types import Patient, Reading
from kg_builder.runtime.errors import InputError

__all__ = ["EMPTY_LIBRARY", "answer", "found_reply"]

# The kinds in the JSON are a promise, and are coarser than the intents.
_KINDS = {"weight": "why", "dose": "library", "drug_need": "care", "discharge_letter": "letter"}
_ON_REQUEST = ("rare", "handover", "letter", "discharge_letter", "plan", "similar", "changes")  # never given as a guess
_GUESSED = "DxPilot is not sure what this asks"
_A_GUESS = 0.3  # a score under which the answer says that it may miss the point
_NEARLY = 0.6  # of the first meaning's score
_OF_CARE = ("care", "tests", "referral", "actions", "outlook", "library", "dose", "disposition", "urgency", "next")
_AS_WELL = {*_OF_CARE, "likeliest", "missing", "misfit", "drug_causes", "result", *aftercare.topics()} - {
    "library",
    "dose",
}
_WITH_AFTERCARE = (*_OF_CARE, "return_advice", "drug_need", "drug_safety", "related", "about")
_AFTER_SUPPOSING = (
    "disposition",
    "actions",
    "tests",
    "care",
    "referral",
    "urgency",
    "drug_need",
    "drug_safety",
    "rule_out",
    *aftercare.topics(),
)
_ON_PREMISES = set(_AFTER_SUPPOSING) - {"drug_need", "drug_safety"}  # which weigh their own
_MAY_MISS_A_NOTE = ("care", "tests", "actions", "drug_need", "urgency", "result", "monitoring", "treatment_length")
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
    queries, parts = readings(now, question, earlier)
    answers = [_after(now, query, just_said(now, query, earlier)) for query in queries]
    parts = list(dict.fromkeys([*unadded(now, question), *parts, *(part for _, own in answers for part in own)]))
    parts.sort(key=lambda part: part == Text(aftercare.NOT_REVIEWED, minor=True))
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


def _after(now: Situation, query: Query, said: str) -> tuple[str, list[Part]]:
    """ "He drives a bus, is that a problem?" is answered on driving."""
    if not said:
        return _to_the_point(now, query)
    notes = decided(now, Query(said))
    if topics := aftercare.topics_named(said):
        return topics[0], [*notes, *(part for topic in topics for part in answered_as(now, query, topic))]
    intent, parts = _to_the_point(now, query)
    return intent, [*notes, *parts]


def _to_the_point(now: Situation, query: Query) -> tuple[str, list[Part]]:
    """Open with a danger that the question looks away from, and then the note on the decision that it speaks of."""
    intent, parts = _answer(now, query)
    if intent in (*_ON_REQUEST, "summary"):
        return intent, parts
    warning = graver_than(now, query, intent) if now.has_findings else []
    if intent not in ("disposition", "what_if"):  # which give their own verdict
        warning += management.no_delay(now, query)
    notes = decided(now, query)
    is_guess = any(isinstance(part, Text) and part.text.startswith(_GUESSED) for part in parts)
    if not notes and now.has_findings and (is_guess or intent in _MAY_MISS_A_NOTE):
        near = nearest_note(now, query)
        return intent, [*warning, *near, *parts] if is_guess else [*warning, *parts, *near]
    if not notes or any(isinstance(part, Quote) for part in parts):  # the site's own guidance comes first
        return intent, [*warning, *parts, *notes]
    if is_guess or intent == "unsure":
        return "care", [*warning, *notes, *management.care(now, Query(query.text))]
    return intent, [*warning, *notes, *(part for part in parts if not is_silence(part))]


def _answer(now: Situation, query: Query) -> tuple[str, list[Part]]:
    """Return the likeliest intent that has an answer, and that answer."""
    if supposed := _on_supposition(now, query):
        return "what_if", supposed
    intent, parts = _as_it_stands(now, query)
    if intent in _ON_PREMISES and now.has_findings and (taken := premises(now, query.text)).mentions:
        then = supposing(now, taken)
        intent, parts = _as_it_stands(then, query)
        return intent, supposed_in(now, taken, then) + parts
    return intent, parts


def _as_it_stands(now: Situation, query: Query) -> tuple[str, list[Part]]:
    ranked = intents(query)
    best = next(iter(ranked))
    if query.scores and topics_in(query.text) and message_pattern("asks_need").search(query.text):  # "need a gas?"
        lead = aftercare.on_topics(aftercare.topics_named(query.text), now, query) + excerpts(now, query)
        return "tests", [*lead, *answered_as(now, query, "tests"), *scores(now, query)]
    if query.scores and (best in _LED_BY_A_SCORE or ranked[best] < LIKELY):
        return "score", scores(now, query)
    if _asks_a_drugs_effect(query) and best in ("what_if", "result", "weight", "why"):
        return "drug_safety", answered_as(now, query, "drug_safety")
    if _gives_a_treatment(now, query, best):
        levels = investigating.known_results(now, query) + investigating.correcting(now, query)
        return "care", [*excerpts(now, query), *levels, *management.care(now, Query(query.text))]
    if best in ("why", "rule_out", "about") and (name := _unknown_condition(query)):
        note = Text(f'The pack has no condition named "{name}", so DxPilot has not weighed it.')
        return "library", [note, *passages.searched(now, query), *offering("You can ask", USUAL_QUESTIONS[:2])]
    if not is_sure(best, ranked) and (topic := _aftercare_topic(query, ranked)):
        ranked = {topic: max(ranked[topic], LIKELY)} | {each: ranked[each] for each in ranked if each != topic}
    for intent in (each for each, score in ranked.items() if score >= (LIKELY if each in _ON_REQUEST else PLAUSIBLE)):
        if parts := answered_as(now, query, intent):
            return intent, _in_full(now, query, intent, parts, ranked)
    return _unsure(now, query, list(ranked))


def _aftercare_topic(query: Query, ranked: dict[str, float]) -> str | None:
    """Return the likeliest of the topics that a question has a word for."""
    return max(aftercare.topics_named(query.text), key=ranked.__getitem__, default=None)


def _gives_a_treatment(now: Situation, query: Query, intent: str) -> bool:
    """In "do I give potassium?" and "dialysis?", what is named is no test and no finding."""
    if intent in ("why", "weight", "result") and management.names_a_treatment(now, query):
        return True
    is_given = any(topics_in(name.words) for name in query.names if name.placeholder == "TEST")
    return is_given and not query.drugs and bool(message_pattern("gives").search(query.text))


def _in_full(now: Situation, query: Query, intent: str, parts: list[Part], ranked: dict[str, float]) -> list[Part]:
    """Lead with the lines that speak to the question's own words. In doubt, answer the next likeliest meaning too."""
    lead = [*taken_as(now, query), *(excerpts(now, query) if intent in _OF_CARE else [])]
    lead += _of_the_names(now, query, intent) if now.has_findings else []
    also = scores(now, query) if query.scores and intent != "score" else []
    also += aftercare.going_with(intent, now, query)
    topics = aftercare.topics_named(query.text)
    if topics and intent in _WITH_AFTERCARE:
        lead = aftercare.on_topics(topics, now, query) + lead
    elif topics and intent not in _ON_REQUEST:
        also += aftercare.on_topics([topic for topic in topics if topic != intent], now, query)
    elif intent == "result":
        also += aftercare.in_passing(now, query)
    elif intent in ("care", "tests"):
        lead += aftercare.in_passing(now, query)
    if intent == "care" and not lead:
        lead = unmentioned(query)
    if ranked[intent] < _A_GUESS and not (query.names or topics) and (nearest := offer(intent)):
        lead = [*excerpts(now, query), Text(f"{_GUESSED}, and answers the nearest: {nearest}")]
    if is_sure(intent, ranked):
        return [*lead, *parts, *also]
    second, *others = (other for other in ranked if other != intent)
    is_close = ranked[second] >= max(PLAUSIBLE, _NEARLY * ranked[intent])
    answers_too = is_close and second in _AS_WELL and intent not in ("dose", "library")
    if more := [part for part in answered_as(now, query, second) if part not in parts] if answers_too else []:
        return [
            *lead,
            *parts,
            *also,
            Text(f"In case you meant: {offer(second)}"),
            *more,
            *offering("Or did you mean", others),
        ]
    return [*lead, *parts, *also, *offering("Or did you mean", [second, *others])]


def _of_the_names(now: Situation, query: Query, intent: str) -> list[Part]:
    """A drug or a test that the question names is spoken to, even by a kind of answer that would pass over it."""
    parts = investigating.correcting(now, query) if intent in ("care", "actions") else []
    is_taken = any(now.status(drug.finding) == "present" for drug in query.drugs.values())
    if is_taken and intent in ("causes", "related", "result", "weight", "why"):
        parts += prescribing.drug_causes(now, query)
    elif query.drugs and intent in ("actions", "disposition", "referral", "urgency", "outlook", "care", "pregnancy"):
        parts += prescribing.drug_safety(now, query)
    if intent in ("actions", "disposition", "referral", "urgency"):
        parts += [part for test in query.tests if not test.analyte for part in investigating.place_of(now, test, query)]
    return parts


def _unsure(now: Situation, query: Query, nearest: list[str]) -> tuple[str, list[Part]]:
    """Say what is known of whatever the question names, and offer the nearest questions."""
    choices = offering("Did you mean", nearest)
    if found := passages.searched(now, query):
        return "library", [*found, *choices]
    lead = Text(f"{_GUESSED}. It added nothing to the case.")
    on_topic = excerpts(now, query)
    named = {"why": query.subjects, "drug_need": query.drugs, "tests": query.tests, "care": on_topic}
    for intent in (intent for intent, names in named.items() if names):
        if parts := answered_as(now, query, intent):
            return intent, [*taken_as(now, query), *on_topic, *parts, *choices]
    return "unsure", [lead, *choices] if now.has_findings else [lead, Text(NO_PATIENT)]


def _unknown_condition(query: Query) -> str:
    match = message_pattern("names_a_condition").fullmatch(query.text)
    if not match or query.tests or query.drugs or question_words().issuperset(match["name"].lower().split()):
        return ""
    is_known = any(subject.conditions or not subject.is_condition for subject in query.subjects)
    return "" if is_known else match["name"]


def _asks_a_drugs_effect(query: Query) -> bool:
    """ "What will steroids do to his glucose?" supposes no finding."""
    match = message_pattern("asks_effect").match(query.text)
    return bool(
        match and query.drugs and query.names[0].placeholder == "DRUG" and query.names[0].span[0] - match.end() < 5
    )


def _on_supposition(now: Situation, query: Query) -> list[Part]:
    """Answer "can she go home if the troponin is normal?" for the patient as supposed."""
    supposed, then = supposition_in(query.text)
    if not supposed or _asks_a_drugs_effect(query):
        return []
    reading = supposition(supposed, now)
    if then and not reading.mentions and reading.patient == Patient() and not read_query(supposed, now).conditions:
        unread = Text(f'No finding was recognised in "{supposed}", so this is for the case as it stands.')
        return [unread, *_as_it_stands(now, read_query(then, now))[1]]
    is_known = (
        all(now.case.status.get(m.finding) == m.status for m in reading.mentions) and reading.patient == Patient()
    )
    if is_known or (IT_IS.match(supposed) and read_query(supposed, now).conditions):
        return []
    asked = read_query(then or "what changes", now)
    intent, score = next(iter(intents(asked).items()))
    if intent not in _AFTER_SUPPOSING or score < LIKELY:
        return what_if(now, reading, asked.conditions) + _care_if(now, reading)
    changed = supposing(now, reading)
    return supposed_in(now, reading, changed) + answered_as(changed, asked, intent)


def _care_if(now: Situation, reading: Reading) -> list[Part]:
    """An allergy or a drug hardly moves the ranking, but it may change the treatment."""
    if not any(now.copilot.vocabulary[mention.finding].kind in ("allergy", "drug") for mention in reading.mentions):
        return []
    then = supposing(now, reading)
    return [part for condition in then.to_manage for part in describing.outline(then, condition)]
