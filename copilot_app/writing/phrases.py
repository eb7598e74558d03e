"""The words for one finding. They claim no more than the note did."""

import re
from dataclasses import replace

from copilot_app.consultation.case import Case
from copilot_app.drugs.medicines import written
from copilot_app.output import wording
from copilot_app.writing.prose import rules
from copilot_app.writing.timing import inexact_time
from kg_builder.reading.types import Mention
from kg_builder.vocabulary.types import Finding, Vocabulary, in_sentence

_MOST_OWN_WORDS = 5
_REST_OF_PHRASE = re.compile(r" (pains?|aches?|discomfort)\b", re.IGNORECASE)  # the reader may stop at "crushing chest"
_SIDE = re.compile(r"\b(l|r|lt|rt|left|right|both|bilateral)\b", re.IGNORECASE)


def name_of(finding: str, case: Case, vocabulary: Vocabulary) -> str:
    """Keep the note's own term where our name offers a choice, as "suicidal plan, intent or attempt" does.

    Keep it too where it was read as several findings, so that one symptom is not told three times over.
    """
    entry, mention = vocabulary[finding], case.stated.get(finding)
    own = written(mention, case) if mention else ""
    if mention and (shared := _shared_words(mention, case, vocabulary)):
        return shared
    is_term = own.lower() in map(str.lower, entry.synonyms)
    name = in_sentence(own if is_term and " or " in entry.name else entry.name)
    return name.removeprefix("known ").removeprefix("history of ").removeprefix("with ")


def _shared_words(mention: Mention, case: Case, vocabulary: Vocabulary) -> str:
    """Return "crushing chest pain", if a few such words gave this finding and others, and a symptom among them."""
    short = [m for m in case.stated.values() if m.status == "present" and _is_short(written(m, case))]
    if mention not in short:
        return ""
    group = [mention]
    while joining := [m for m in short if m not in group and any(overlap(m, member) for member in group)]:
        group += joining
    findings = {member.finding for member in group}
    distinct = [finding for finding in findings if vocabulary.descendants[finding].isdisjoint(findings)]
    kinds = {vocabulary[finding].kind for finding in findings}
    if len(distinct) < 2 or not {"symptom"} <= kinds <= {"symptom", "sign"}:
        return ""
    ends = [end for member in group for end in member.span or ()]
    start, stop = min(ends), max(ends)
    rest = _REST_OF_PHRASE.match(case.texts[mention.message or 0], stop)
    words = written(replace(mention, span=(start, rest.end() if rest else stop)), case)
    return in_sentence(words) if _is_short(words) else ""


def _is_short(words: str) -> bool:
    return 0 < len(words.split()) <= _MOST_OWN_WORDS and not re.search(r"[\d,.;:]", words)


def overlap(one: Mention, other: Mention) -> bool:
    if one.message != other.message or not one.span or not other.span:
        return False
    return one.span[0] < other.span[1] and other.span[0] < one.span[1]


def phrase(mention: Mention, case: Case, vocabulary: Vocabulary) -> str:
    """Return a finding with what was said of it: "left calf swelling (2 days)"."""
    finding = vocabulary[mention.finding]
    if mention.measurement and "+" in mention.measurement.written:
        return in_sentence(wording.measurement_line(mention.measurement))
    name = name_of(finding.id, case, vocabulary)
    said = replace(mention, side=None if is_qualifier(finding) or _SIDE.search(name) else mention.side)
    has_own_time = finding.kind in ("symptom", "sign") and not lasts_the_illness(mention, case)
    if not (has_own_time or is_mishap(finding.id, vocabulary)):
        said = replace(said, duration_days=None)
    if said.side and _takes_side_first(name):
        name, said = f"{rules()['sides'][said.side]} {name}", replace(said, side=None)
    details = "" if finding.kind in ("history", "family_history") else wording.mention_details(said)
    if said.duration_days and (time := inexact_time(said.duration_days, mention, case)):
        time = time.removeprefix("since ") if is_mishap(finding.id, vocabulary) else time
        details = details.replace(wording.period(said.duration_days), time.removeprefix("for "))
    return "possible " * (mention.status == "possible") + name + f" ({details})" * bool(details)


def lasts_the_illness(mention: Mention, case: Case) -> bool:
    own, whole = mention.duration_days, case.duration_days
    return bool(own and whole and wording.period(own) == wording.period(whole))


def is_mishap(finding: str, vocabulary: Vocabulary) -> bool:
    return not vocabulary.with_ancestors([finding]).isdisjoint(rules()["mishaps"])


def is_qualifier(finding: Finding) -> bool:
    """It describes another symptom, as "worse in the morning" does, and can't stand alone."""
    qualifiers = rules()["qualifiers"]
    return finding.place.startswith(qualifiers["table"]) or finding.name.startswith(tuple(qualifiers["openings"]))


def normal_words(mention: Mention, case: Case, vocabulary: Vocabulary) -> str:
    """Return "drinking well", if that is how the note denied a finding."""
    own = written(mention, case)
    return in_sentence(own) if own.lower() in map(str.lower, vocabulary[mention.finding].denials) else ""


def can_follow_no(finding: Finding) -> bool:
    """ "No fever" can be written, and "no looks very unwell" cannot."""
    words = finding.name.lower().split()
    return words[0] not in rules()["not_nouns"].split() and {"no", "not"}.isdisjoint(words)


def normal_result(mention: Mention, vocabulary: Vocabulary) -> str:
    """Return "normal ECG" or "no gallstones on imaging"."""
    name = in_sentence(vocabulary[mention.finding].name)
    first, _, rest = name.partition(" ")
    if first in rules()["opposite"]:
        return f"{rules()['opposite'][first]} {rest}"
    if mention.measurement and mention.measurement.flag == "normal":
        return f"normal {in_sentence(wording.measurement_name(mention.measurement))}"
    return f"no {name}"


def _takes_side_first(name: str) -> bool:
    words = name.split()
    return len(words) > 1 and words[-1] in rules()["sided"] and {"one", "both"}.isdisjoint(words)
