"""Check a sentence in the model's own words against the case, before anyone sees it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from copilot_app.consultation.case import Case
from copilot_app.model.explanation.briefing import Briefing, prompts, record_diagnosis
from kg_builder.reading.types import Mention
from kg_builder.vocabulary.types import Vocabulary

_CITATION = re.compile(r"\b(simulated )?(?:records?|cases?|patients?) #?(\d+(?:(?:,? and |, ?| & )#?\d+)*)", re.I)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_WORD = re.compile(r"[^\W_]+")
_NOT_PROSE = re.compile(r"[<>\[\]{}`*_|\\]|://|www\.")
_HISTORY = re.compile(r"\b(history of|previous|prior|past|known|diagnosed with) (an? )?", re.I)
_SEX_WORDS = {
    "male": {"he", "him", "his", "man", "male", "boy"},
    "female": {"she", "her", "woman", "female", "girl"},
}
_LONGEST_NAME = 6  # words


def fault(sentence: str, briefing: Briefing) -> str:
    """Return why the sentence may not be shown, or nothing if it may."""
    if not sentence.endswith(".") or not sentence.isprintable() or _NOT_PROSE.search(sentence):
        return "is not a plain sentence"
    if problem := _citation_fault(sentence, briefing):
        return problem
    case, text = briefing.assessment.case, _without_conditions(_CITATION.sub("a record", sentence), briefing)
    if not set(_NUMBER.findall(text)) <= _numbers(briefing):
        return "gives a number that is not in the case"
    words = set(_WORD.findall(text.lower()))
    if any(sex != case.patient.sex and words & named for sex, named in _SEX_WORDS.items()):
        return "gives the patient another sex"
    mentions = _mentions(text, briefing.vocabulary)
    typical = _typical_features(sentence, words, briefing)
    if not all(_holds(m, case) or (m.status != "absent" and m.finding in typical) for m in mentions):
        return "states a finding that the case does not"
    spans = [mention.span for mention in mentions if mention.span]
    if not all(any(start <= cue.end() < end for start, end in spans) for cue in _HISTORY.finditer(text)):
        return "gives a history that is no finding of the case"
    return "" if mentions or _CITATION.search(sentence) else "says nothing of this case"


def without_emphasis(line: str) -> str:
    return re.sub(r"(\*\*|__|\*)(?=\S)(.+?)(?<=\S)\1", r"\2", line)


def _typical_features(sentence: str, words: set[str], briefing: Briefing) -> frozenset[str]:
    """Return what the pack says of the one condition that a sentence describes in general, if it does."""
    cues = prompts()["checks"]
    named = [c.condition for c in briefing.assessment.differential if c.condition.name.lower() in sentence.lower()]
    if len(named) != 1 or words.isdisjoint(cues["in_general"].split()) or words & set(cues["this_patient"].split()):
        return frozenset()
    return briefing.vocabulary.with_ancestors(edge.finding for edge in named[0].edges if edge.frequency)


def _citation_fault(sentence: str, briefing: Briefing) -> str:
    cited = []
    for citation in _CITATION.finditer(sentence):
        for number in map(int, re.findall(r"\d{1,6}", citation[2])):
            if not 1 <= number <= len(briefing.records):
                return "cites a record that was not retrieved"
            cited.append(briefing.records[number - 1])
            if cited[-1].record.origin == "simulated" and not citation[1]:
                return "passes a simulated record off as a patient"
    if not cited and re.search(r"\brecords?\b", sentence, re.I):
        if not briefing.records:
            return "cites a record that was not retrieved"
        if "simulated" not in sentence.lower() and any(m.record.origin == "simulated" for m in briefing.records):
            return "passes a simulated record off as a patient"
    named = {c.condition.id for c in briefing.assessment.differential if c.condition.name.lower() in sentence.lower()}
    if named and any(match.record.condition not in named for match in cited):
        return "gives a record another diagnosis"
    return ""


def _without_conditions(text: str, briefing: Briefing) -> str:
    """A candidate's name would be read as the patient's history."""
    conditions = [candidate.condition for candidate in briefing.assessment.differential]
    names = {name for condition in conditions for name in (condition.name, *condition.synonyms)}
    for name in sorted({*names, *map(record_diagnosis, briefing.records)} - {""}, key=len, reverse=True):
        text = re.sub(rf"\b{re.escape(name)}(?!\w)", "it", text, flags=0 if name.isupper() else re.I)
    return text


def _numbers(briefing: Briefing) -> set[str]:
    case = briefing.assessment.case
    values = [case.patient.age_years, *(mention.value for mention in case.stated.values())]
    names = " ".join(briefing.name(finding) for finding in case.stated)
    return {f"{value:g}" for value in values if value is not None} | set(_NUMBER.findall(names))


def _mentions(text: str, vocabulary: Vocabulary) -> list[Mention]:
    """Return what the reader finds. A finding's name that it passes over, as in a guess or a plan, counts as stated."""
    from kg_builder.reading.reader import default_reader

    mentions = list(default_reader().read(text, near_matches=False).mentions)
    spans = [mention.span for mention in mentions if mention.span]
    for finding, start, end in _names_in(text, vocabulary):
        if not any(start < to and since < end for since, to in spans):
            mentions.append(Mention(finding, span=(start, end)))
    return mentions


def _names_in(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, int, int]]:
    names, words, at = _names(vocabulary), list(_WORD.finditer(text)), 0
    while at < len(words):
        for run in (words[at : at + length] for length in range(_LONGEST_NAME, 0, -1)):
            if finding := names.get(tuple(word[0].lower() for word in run)):
                yield finding, run[0].start(), run[-1].end()
                at += len(run) - 1
                break
        at += 1


@lru_cache(maxsize=2)
def _names(vocabulary: Vocabulary) -> dict[tuple[str, ...], str]:
    findings = vocabulary.findings.values()
    named = [(name, f.id) for f in findings for name in f.synonyms if len(name) > 4] + [
        (f.name, f.id) for f in findings
    ]
    return {tuple(_WORD.findall(name.lower())): finding for name, finding in named}


def _holds(mention: Mention, case: Case) -> bool:
    status = case.status.get(mention.finding, "absent" if case.complete else None)
    stated = case.stated.get(mention.finding)
    if mention.side and (stated is None or stated.side not in (mention.side, "both")):
        return False
    return status == mention.status or (status, mention.status) == ("present", "possible")
