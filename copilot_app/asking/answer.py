"""Work out what a question asks, and answer it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from copilot_app.asking import describing, weighing
from copilot_app.asking.guidance import guidance, site_library
from copilot_app.asking.naming import Subject, subject_named
from copilot_app.asking.reply import Part, Quote, Reply, Text
from copilot_app.asking.rules import bare, intent_patterns, message_pattern
from copilot_app.asking.situation import Situation
from copilot_app.asking.what_if import supposition, what_if
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import Assessment
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.library.library import MAX_QUERY_CHARACTERS
from kg_builder.library.types import Found, Passage
from kg_builder.packs.types import Condition
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import DxPilotError, InputError

EMPTY_LIBRARY = "The library is empty. Add the site's guidelines with `dxpilot library add`."
NOT_COVERED = "Nothing in the library answers this."
TAKEN_AS_QUESTION = "This was taken as a question, so it added nothing to the case. State a finding to add it."
_EXAMPLES = (
    'From the graph you can ask: "Why pneumonia?", "Pericarditis or MI?", "What if the troponin is normal?", '
    '"How do I rule out dissection?", "How is diabetes related to foot ulcer?" or "What causes haemoptysis?"'
)
_PASSAGES = 4
_MOST_COMPARED = 5
_ABOUT_UNKNOWN = re.compile(r"(?:why not|could (?:it|this) be|.*\brule out)(?: [\w'-]+){1,3}", re.I)
_NAMES_A_CONDITION = re.compile(r"why\b|\w+ (?:it|this|that)\b", re.I)
_THIS_CONDITION = re.compile(r"\b(?:it|this|that)(?: condition| diagnosis)?(?=\W*$| treated| managed| diagnosed)", re.I)


def answer(copilot: Copilot, consultation: Consultation, question: str, assessment: Assessment | None = None) -> Reply:
    """Answer without a language model. `assessment` is that of the consultation, if known. Raises InputError."""
    if not re.search(r"\w", question) or len(question) > MAX_QUERY_CHARACTERS:
        raise InputError(f"A question takes from 1 to {MAX_QUERY_CHARACTERS:,} characters. Ask one short question.")
    now = Situation(copilot, consultation, assessment or copilot.assess(consultation))
    text = bare(question).rstrip("?.! ")
    unknown = ""
    for kind, pattern in intent_patterns():
        if match := pattern.fullmatch(text):
            if kind == "library":
                break
            if parts := _from_graph(now, kind, text, list(match.groupdict().values())):
                return _reply(question, kind, [*parts, Text(copilot.graph.pack.notice, minor=True)])
            if kind in ("why", "rule_out") and _ABOUT_UNKNOWN.fullmatch(text) and (words := match.groupdict().get("a")):
                unknown = unknown or words
    note = [Text(f'The pack has no condition named "{unknown}", so DxPilot has not weighed it.')] if unknown else []
    return _reply(question, "library", [*note, *_from_library(now, question)])


def _reply(question: str, kind: str, parts: Iterable[Part]) -> Reply:
    numbered: list[Part] = []
    for part in parts:
        count = sum(isinstance(earlier, Quote) for earlier in numbered)
        numbered.append(replace(part, number=count + 1) if isinstance(part, Quote) else part)
    return Reply(question, kind, tuple(numbered))


def _subject(now: Situation, words: str) -> Subject:
    if now.has_findings and _THIS_CONDITION.fullmatch(words):
        return Subject(words, (now.leader,), is_condition=True)
    return subject_named(words, now.copilot.graph, now.case, now.belief)


def _from_graph(now: Situation, kind: str, text: str, slots: list[str]) -> list[Part]:
    """Return nothing if the question's words are not what this kind of question needs."""
    if kind == "what_if":
        return _what_if(now, text, slots[0])
    if kind in ("next", "urgency"):
        return weighing.next_steps(now) if kind == "next" else weighing.urgency(now)
    if kind == "compare":
        slots = [words for slot in slots for words in _listed(now, slot)][:_MOST_COMPARED]
    subjects = [_subject(now, words) for words in slots or ["it"]]
    if kind in ("compare", "rule_out") or (kind == "why" and _NAMES_A_CONDITION.match(text)):
        subjects = [replace(subject, is_condition=True) for subject in subjects]  # "Why not anxiety?"
        if not all(subject.condition for subject in subjects) and not any(
            s.finding in now.case.stated for s in subjects
        ):
            return []
    if kind == "related":
        from copilot_app.asking.links import related

        return related(now.copilot.graph, *subjects) if all(s.condition or s.finding for s in subjects) else []
    if kind in ("causes", "about", "why") and (finding := subjects[0].finding):
        observed = now.copilot.vocabulary[finding].kind in OBSERVED
        if kind == "why" and not subjects[0].condition:
            return _on_finding(now, finding)
        if not subjects[0].condition or (kind == "causes" and observed):
            return describing.causes_of_finding(now, finding) + _also_in_library(now, text)
    conditions = [subject.condition for subject in subjects if subject.condition]
    if len(conditions) < len(subjects):
        return []
    return [
        *(note for subject in subjects for note in _taken_as(subject)),
        *_on_conditions(now, kind, text, conditions),
    ]


def _listed(now: Situation, words: str) -> list[str]:
    return [words] if _subject(now, words).condition else re.split(r",? (?:or|vs\.?|versus) |, ", words)


def _on_finding(now: Situation, finding: str) -> list[Part]:
    if finding not in now.case.stated:
        return [Text(TAKEN_AS_QUESTION), *describing.causes_of_finding(now, finding)]
    causes = describing.causes_of_finding(now, finding) if now.status(finding) == "present" else []
    return weighing.weight_of(now, finding) + causes


def _on_conditions(now: Situation, kind: str, text: str, conditions: list[Condition]) -> list[Part]:
    condition = conditions[0]
    match kind:
        case "compare":
            if len(conditions) > 2:
                conditions = sorted(conditions, key=now.rank)
            others = [Text(weighing.standing(now, other)) for other in conditions[2:] if now.has_findings]
            return [*weighing.compare(now, *conditions[:2]), *others]
        case "why":
            return weighing.why(now, condition) + ([] if now.has_findings else describing.about(now, condition))
        case "rule_out":
            return weighing.rule_out(now, condition) + _quoted(
                "From the library:", guidance(condition, now.copilot.graph).workup
            )
        case "causes":
            return describing.causes_of_condition(now, condition) + _also_in_library(now, text)
        case "about":
            return describing.about(now, condition) + _care(now, condition)
    return _care(now, condition, text)


def _taken_as(subject: Subject) -> list[Part]:
    first, *others = subject.conditions
    if subject.words.casefold() in (name.casefold() for name in (first.name, *first.synonyms)) and not others:
        return []
    if _THIS_CONDITION.fullmatch(subject.words):
        return [Text(f"Taken to be about {first.name}, which leads the differential.")]
    also = f" It could also mean: {'; '.join(condition.name for condition in others)}." if others else ""
    return [Text(f'"{subject.words}" is taken to mean {first.name}.{also}')]


def _what_if(now: Situation, text: str, words: str) -> list[Part]:
    reading = supposition(words, now)
    if not reading.mentions and reading.patient == Patient():
        if not re.match(r"(?i)what if|suppos|assum", text):
            return []
        if (subject := _subject(now, re.sub(r"(?i)^(?:it|this)(?:'s| is| was| were) ", "", words))).condition:
            return weighing.why(now, subject.condition) + _care(now, subject.condition)
        hint = 'Name a finding and its state, as in "What if the troponin is normal?"'
        return [Text(f'No finding was recognised in "{words}". {hint}'), *map(Text, reading.notices)]
    asked = re.search(
        r"\b(?:would|is|could) (?:it be )?(.+?)(?: (?:be|still|become)\b.*)?$", text.rpartition(",")[2], re.I
    )
    about = _subject(now, asked[1]).condition if asked and "," in text else None
    return what_if(now, reading, [about] if about else [])


def _quoted(heading: str, passages: Iterable[Passage]) -> list[Part]:
    quotes: list[Part] = [Quote(0, passage) for passage in passages]
    return [Text(heading), *quotes] if quotes else []


def _care(now: Situation, condition: Condition, question: str = "") -> list[Part]:
    own = guidance(condition, now.copilot.graph)
    parts = _quoted("Work-up, from the library:", own.workup) + _quoted("Treatment, from the library:", own.treatment)
    if question and not parts and not own.notice:
        named = _THIS_CONDITION.sub(lambda _: condition.name, question)
        has_subject = site_library(now.copilot.graph).searcher().entities.find(named, typed=True)
        parts = _also_in_library(now, named if has_subject else f"{named} for {condition.name}")
    return parts + [Text(own.notice)] * bool(own.notice) + describing.outline(now, condition)


def _also_in_library(now: Situation, text: str) -> list[Part]:
    try:
        found = site_library(now.copilot.graph).search(text, 2)
    except DxPilotError as error:
        return [Text(f"The library could not be read: {error}")]
    return _quoted("From the library:", (passage for passage in found.passages if passage.supports))


def found_reply(question: str, found: Found) -> Reply:
    return _reply(question, "library", _found_parts(found))


def _found_parts(found: Found) -> list[Part]:
    """Without a model, the passages are the answer."""
    supporting = [passage for passage in found.passages if passage.supports]
    parts: list[Part] = [Text(" ".join(found.steps))] * bool(found.steps)
    if not supporting:
        return [
            Text(NOT_COVERED),
            *parts,
            *_quoted("These come nearest, and may be on something else:", found.passages[:2]),
        ]
    missing = [Text(f'Nothing in the library answers "{part}".') for part in found.unsupported]
    return [*missing, *parts, *_quoted("From the library:", supporting)]


def _from_library(now: Situation, question: str) -> list[Part]:
    library, parts = site_library(now.copilot.graph), list[Part]()
    entities = library.searcher().entities
    if now.has_findings and not entities.conditions_in([question]) and _THIS_CONDITION.search(question):
        question = _THIS_CONDITION.sub(lambda _: now.leader.name, question)[:MAX_QUERY_CHARACTERS]
        parts.append(Text(f"Taken to be about {now.leader.name}, which leads the differential."))
    try:
        found = library.search(question, _PASSAGES)
        parts += _found_parts(found) if library.documents() else [Text(EMPTY_LIBRARY)]
    except DxPilotError as error:
        found, parts = Found(), [Text(f"The library could not be read: {error}")]
    if any(passage.supports for passage in found.passages):
        return parts
    if (
        not message_pattern("asks").match(bare(question))
        and default_reader().read(question, near_matches=False).mentions
    ):
        parts.insert(0, Text(TAKEN_AS_QUESTION))
    named = [named.conditions[0] for named in entities.find(question, typed=True) if len(named.conditions) == 1]
    return parts + (describing.outline(now, named[0]) if len(named) == 1 else [Text(_EXAMPLES, minor=True)])
