"""The library's passages for this patient: never another condition's, and with a warning where one may not apply."""

import re
from collections.abc import Iterable, Sequence

from copilot_app.asking.guidance import site_library
from copilot_app.asking.lexicon import key_of
from copilot_app.asking.masking import Query, drugs_in
from copilot_app.asking.prescribing import cautions_for
from copilot_app.asking.reply import Part, Quote, Text
from copilot_app.asking.situation import Situation
from copilot_app.reasoning.families import relatives
from kg_builder.library.library import MAX_QUERY_CHARACTERS
from kg_builder.library.terms import terms
from kg_builder.library.types import Found, Passage
from kg_builder.library.wording import aspects_in, gives_dose, optional_terms, subject_terms
from kg_builder.packs.types import Condition
from kg_builder.runtime.errors import DxPilotError

EMPTY_LIBRARY = "The library is empty. Add the site's guidelines with `dxpilot library add`."
NOT_COVERED = "Nothing in the library answers this."
ADULT_DOSE = "This patient is a child, and the doses below may be an adult's. Check a children's formulary."

_PASSAGES = 4
_SEARCHED = 8
_ADULT_YEARS = 16
_OF_CHILDREN = re.compile(r"\b(?:child\w*|pa?ediatric\w*|infants?|neonat\w+)\b|/ ?kg\b|per kg", re.I)
_OF_ADULTS = re.compile(r"\badults?\b", re.I)
_CIRCUMSTANCES = {
    "child": _OF_CHILDREN,
    "pregnancy": re.compile(r"\bpregnan", re.I),
    "allergy": re.compile(r"\ballerg", re.I),
}


def found_parts(found: Found) -> list[Part]:
    """Without a model, the passages are the answer."""
    supporting = [passage for passage in found.passages if passage.supports]
    parts: list[Part] = [Text(" ".join(found.steps))] * bool(found.steps)
    if not supporting:
        nearest = _quoted("These come nearest, and may be on something else:", found.passages[:2])
        return [Text(NOT_COVERED), *parts, *nearest]
    missing = [Text(f'Nothing in the library answers "{part}".') for part in found.unsupported]
    return [*missing, *parts, *_quoted("From the library:", supporting)]


def searched(now: Situation, query: Query, limit: int = _PASSAGES) -> list[Part]:
    """Search for a question, as asked of the conditions that it names or else of the patient's own."""
    about = query.conditions or now.contenders
    library, texts = site_library(now.copilot.graph), _searches(now, query)
    try:
        found = [library.search(text[:MAX_QUERY_CHARACTERS], _SEARCHED) for text in texts]
    except DxPilotError as error:
        return [Text(f"The library could not be read: {error}")]
    if not now.has_findings:
        steps = [Text(step, minor=True) for step in found[-1].steps]
        return _for_patient(now, "From the library:", [p for p in found[-1].passages if p.supports][:limit]) + steps
    passages = {p.id: p for each in found for p in each.passages if p.supports and _is_about(now, p, about)}
    plainly = {passage.id for passage in found[-1].passages if passage.supports}
    answering = [p for p in passages.values() if p.id in plainly or _speaks_to(p, query)]
    return _for_patient(now, "From the library:", _own_first(now, answering)[:limit])


def on_aspect(now: Situation, condition: Condition, aspect: str, heading: str) -> list[Part]:
    """Return the passages on a condition's `diagnosis` or `treatment`."""
    try:
        passages = site_library(now.copilot.graph).about(condition, aspect, _SEARCHED)
    except DxPilotError as error:
        return [Text(f"The library could not be read: {error}")]
    return _for_patient(now, heading, _own_first(now, passages)[:2])


def on_topic(now: Situation, condition: Condition, topic: str) -> list[Part]:
    """Return the passages on a condition whose heading has this word."""
    try:
        found = site_library(now.copilot.graph).search(f"{condition.name} {topic}", _SEARCHED)
    except DxPilotError as error:
        return [Text(f"The library could not be read: {error}")]
    own = [p for p in found.passages if topic in p.section.lower() and condition.id in _headed_by(now, p)]
    return _for_patient(now, "From the library:", own[:2])


def _searches(now: Situation, query: Query) -> list[str]:
    """The most particular first. A passage must have nearly every word, so the plain question is tried too."""
    subjects = [""] if query.conditions else [f" for {condition.name}" for condition in now.problems] + [""]
    circumstances = [f" {word}" for word in _circumstances(now)]
    texts = [query.text + subjects[0] + word for word in circumstances]
    return texts + [query.text + subject for subject in subjects]


def _speaks_to(passage: Passage, query: Query) -> bool:
    """A passage may match on no more than the words that were added to the question."""
    asked, has = terms(query.text), terms(_whole(passage))
    needed = set(subject_terms(query.text)) - optional_terms()
    if any(key_of(words) not in key_of(_whole(passage)) for words in query.drugs):
        return False
    on_aspect = not aspects_in(asked) or bool(aspects_in(asked) & aspects_in(has)) or gives_dose(passage.text)
    return on_aspect and 2 * len(needed.intersection(has)) >= len(needed)


def _circumstances(now: Situation) -> list[str]:
    age, status = now.case.patient.age_years, now.case.status
    holds = {
        "child": age is not None and age < _ADULT_YEARS,
        "pregnancy": status.get("pregnant") == "present",
        "allergy": status.get("allergy_drug") == "present",
    }
    return [word for word in _CIRCUMSTANCES if holds[word]]


def _own_first(now: Situation, passages: Iterable[Passage]) -> list[Passage]:
    own = [_CIRCUMSTANCES[word] for word in _circumstances(now)]
    return sorted(passages, key=lambda p: (bool(p.reference), -sum(bool(each.search(_whole(p))) for each in own)))


def _whole(passage: Passage) -> str:
    return f"{passage.title} {passage.section} {passage.text}"


def _headed_by(now: Situation, passage: Passage) -> set[str]:
    """Return the conditions of the nearest heading that names any."""
    entities = site_library(now.copilot.graph).searcher().entities
    for heading in reversed([passage.title, *passage.section.split(" > ")]):
        if named := {c.id for name in entities.find(heading) for c in (*name.conditions, *name.narrower)}:
            return named
    return set()


def _is_about(now: Situation, passage: Passage, conditions: Sequence[Condition]) -> bool:
    """A passage that is under no condition's heading, such as a formulary's, is about anyone."""
    wanted = {relative for condition in conditions for relative in relatives(now.copilot.graph.pack, condition.id)}
    named = _headed_by(now, passage)
    return not named or not named.isdisjoint(wanted)


def _for_patient(now: Situation, heading: str, passages: Sequence[Passage]) -> list[Part]:
    dosing = [passage for passage in passages if gives_dose(passage.text)]
    for_adults = any(_OF_ADULTS.search(_whole(p)) or not _OF_CHILDREN.search(_whole(p)) for p in dosing)
    warnings = [ADULT_DOSE] if for_adults and "child" in _circumstances(now) else []
    drugs = [drug for passage in dosing for drug in drugs_in(passage.text, now.copilot.vocabulary)]
    warnings += [f"For this patient: {text}" for text in cautions_for(now, drugs).apply]
    return [*map(Text, warnings), *_quoted(heading, passages)]


def _quoted(heading: str, passages: Iterable[Passage]) -> list[Part]:
    quotes: list[Part] = [Quote(0, passage) for passage in passages]
    return [Text(heading), *quotes] if quotes else []
