"""What the case says of the patient, as phrases for a document. Nothing here is concluded."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from copilot_app.consultation.case import Case
from copilot_app.drugs import current_medicines
from copilot_app.drugs.medicines import DRUG_EVENTS, written
from copilot_app.output import wording
from copilot_app.reasoning.assessment import Assessment
from copilot_app.writing.no_medicines import no_medicines
from copilot_app.writing.phrases import (
    can_follow_no,
    is_mishap,
    is_qualifier,
    lasts_the_illness,
    name_of,
    normal_words,
    overlap,
    phrase,
)
from copilot_app.writing.prose import rules
from copilot_app.writing.results import is_value, measured, normal_tests
from copilot_app.writing.timing import inexact_time
from kg_builder.reading.types import Mention, Patient
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_MOST_COMPLAINTS, _MOST_FEATURES, _MOST_SYMPTOMS, _MOST_NEGATIVES = 3, 3, 8, 5
_RIVALS = 3
_SHORT_NAME = 3  # words. A longer name is no way to open a letter
_TYPICAL, _SEEN = 0.2, 0.05  # shares of the patients with a condition who have a finding
_ADULT_YEARS = 18
_REACTION = re.compile(r" ?\([^()\n]{1,40}\)")

Phrases = tuple[str, ...]


@dataclass(frozen=True)
class History:
    person: str  # "58-year-old woman"
    complaint: Phrases
    duration: str  # "for 3 days", "since this morning"
    features: Phrases  # of the complaint: "worse in the morning"
    symptoms: Phrases
    circumstances: Phrases
    denied: Phrases
    well: Phrases  # denials in the note's own words: "drinking well"
    vital_signs: Phrases
    signs: Phrases
    signs_absent: Phrases
    signs_normal: Phrases
    results: Phrases
    background: Phrases
    medicines: Phrases
    no_medicines: str  # "none", if the note says so
    allergies: Phrases
    no_allergies: bool
    conflicts: Phrases


def history(assessment: Assessment, vocabulary: Vocabulary) -> History:
    case = assessment.case
    found = _findings(case, vocabulary)
    now = [m for m in found if m.time == "current" and m.salience not in ("chronic", "earlier") and not is_value(m)]
    standing = [m for m in found if m.salience == "chronic" or m.time == "past" or is_value(m)]

    def of_kind(mentions: Iterable[Mention], *kinds: str) -> list[Mention]:
        return [mention for mention in mentions if _kind(mention.finding, vocabulary) in kinds]

    def phrases(mentions: Iterable[Mention]) -> Phrases:
        return tuple(dict.fromkeys(phrase(mention, case, vocabulary) for mention in mentions))

    def denied(mentions: Iterable[Mention]) -> Phrases:
        worded = (m for m in mentions if not normal_words(m, case, vocabulary) and can_follow_no(vocabulary[m.finding]))
        return _names([mention.finding for mention in worded], vocabulary)

    def normal(mentions: Iterable[Mention]) -> Phrases:
        return tuple(dict.fromkeys(filter(None, (normal_words(mention, case, vocabulary) for mention in mentions))))

    telling = _telling(assessment)
    complaint, duration = _timed(_complaint(of_kind(now, "symptom", "sign", "exposure"), case, vocabulary), case)
    rest = [mention for mention in now if mention not in complaint]
    background = [*of_kind(found, "history"), *of_kind(standing, "exposure"), *of_kind(found, "family_history")]
    if case.patient.gestation_weeks:  # which the opening line gives
        background = [mention for mention in background if mention.finding not in ("pregnant", "late_pregnancy")]
    drug_events = [mention for mention in found if mention.finding in DRUG_EVENTS]
    negatives = _pertinent_negatives(assessment, vocabulary)
    signs_normal = normal(of_kind(negatives, "sign"))
    return History(
        person=_person(case.patient),
        complaint=phrases(complaint),
        duration=duration,
        features=phrases(_at_most(_MOST_FEATURES, of_kind(rest, "qualifier"), telling)),
        symptoms=phrases(_at_most(_MOST_SYMPTOMS, of_kind(rest, "symptom"), telling)),
        circumstances=phrases([*_at_most(_MOST_FEATURES, of_kind(rest, "exposure"), telling), *drug_events]),
        denied=denied(of_kind(negatives, "symptom")),
        well=tuple(words for words in normal(of_kind(negatives, "symptom")) if words not in signs_normal),
        vital_signs=measured(case, bedside=True),
        signs=phrases(of_kind(rest, "sign")),
        signs_absent=denied(of_kind(negatives, "sign")),
        signs_normal=signs_normal,
        results=(*measured(case, bedside=False), *phrases(of_kind(rest, "test")), *normal_tests(case, vocabulary)),
        background=phrases(background),
        medicines=tuple(dict.fromkeys(medicine.written for medicine in current_medicines(case, vocabulary))),
        no_medicines="" if drug_events else no_medicines(case),
        allergies=_allergies(case, vocabulary),
        no_allergies=case.status.get("allergy_drug") == "absent",
        conflicts=_names([conflict.finding for conflict in case.conflicts], vocabulary),
    )


def _kind(finding: str, vocabulary: Vocabulary) -> str:
    if is_qualifier(vocabulary[finding]):
        return "qualifier"
    return "symptom" if finding in rules()["reported"] else vocabulary[finding].kind


def _person(patient: Patient) -> str:
    age = patient.age_years
    young = age is not None and age < _ADULT_YEARS
    noun = rules()["person"]["child" if young else "adult"][patient.sex or "unknown"]
    if age is None:
        return f"[age]-year-old {noun}"
    count, unit = wording.patient_line(patient).split(",")[0].split()
    weeks = f" at {patient.gestation_weeks:.0f} weeks' gestation" if patient.gestation_weeks and not age < 10 else ""
    return f"{count}-{unit.removesuffix('s')}-old {noun}{weeks}"


def _findings(case: Case, vocabulary: Vocabulary) -> list[Mention]:
    """Return what is there or may be, in the note's order. A fever that was told stays beside one that was measured."""
    told = {m.finding: m for m in reversed(case.mentions) if m.presenting and m.status == "present" and not is_value(m)}
    found = [told.get(f, m) if is_value(m) else m for f, m in case.stated.items() if m.status != "absent"]
    found += [m for f, m in told.items() if f in rules()["reported"] and m not in found and f in case.stated]
    found = [m for m in found if m.finding not in rules()["judgements"] and not _only_times(m, found, vocabulary)]
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda each: -len(vocabulary.ancestors[each.finding])):
        if not any(_says_it_too(other, mention, vocabulary) for other in kept):
            kept.append(mention)
    return sorted(_named_once(kept, case, vocabulary), key=lambda m: (m.message or 0, m.span or (0, 0)))


def _named_once(mentions: list[Mention], case: Case, vocabulary: Vocabulary) -> list[Mention]:
    """Of findings that go by the same words, keep the one that would open a letter."""
    once: dict[tuple[str, bool], Mention] = {}
    for each in sorted(
        mentions, key=lambda m: (is_qualifier(vocabulary[m.finding]), not m.presenting, not m.duration_days)
    ):
        once.setdefault((name_of(each.finding, case, vocabulary), is_value(each)), each)
    return list(once.values())


def _only_times(mention: Mention, found: list[Mention], vocabulary: Vocabulary) -> bool:
    """ "Cough for more than three weeks" adds nothing to "dry cough for 6 weeks"."""
    if mention.finding not in rules()["durations"] or not mention.duration_days:
        return False
    others = (other.finding for other in found if other is not mention and overlap(other, mention))
    return not vocabulary.ancestors[mention.finding].isdisjoint(vocabulary.with_ancestors(others))


def _says_it_too(other: Mention, mention: Mention, vocabulary: Vocabulary) -> bool:
    """ "Pleuritic chest pain" says "chest pain" too. "Green sputum" implies a cough, and does not say it."""
    if other.finding == mention.finding or other.status != "present":
        return False
    if is_value(other):
        return other.measurement == mention.measurement
    if mention.finding in vocabulary.heads and overlap(other, mention):
        return True
    words, own = vocabulary[other.finding].name.lower().split(), vocabulary[mention.finding]
    if is_qualifier(own) and overlap(other, mention) and set(own.name.lower().split()) < set(words):
        return True
    if mention.finding not in vocabulary.ancestors[other.finding]:
        return False
    repeats = own.name.lower().split()[-1] in words and len(words) <= _SHORT_NAME
    return repeats or not mention.presenting or mention.finding in vocabulary.heads


def _complaint(mentions: list[Mention], case: Case, vocabulary: Vocabulary) -> list[Mention]:
    """The findings that brought the patient in, each in its plainest form, or else the first symptom or injury."""
    presenting = vocabulary.with_descendants(f for f, mention in case.stated.items() if mention.presenting)
    found = [mention for mention in mentions if mention.finding in presenting]
    plainest = [m for m in found if vocabulary.ancestors[m.finding].isdisjoint(other.finding for other in found)]
    symptoms = [m for m in mentions if vocabulary[m.finding].kind == "symptom"]
    mishaps = [m for m in mentions if is_mishap(m.finding, vocabulary)]
    return plainest[:_MOST_COMPLAINTS] or symptoms[:1] or mishaps[:1]


def _timed(complaint: list[Mention], case: Case) -> tuple[list[Mention], str]:
    """Return the complaint and its duration. A duration that was given for some symptoms is not lent to the others."""
    if not case.duration_days or not any(mention.presenting for mention in complaint):
        return complaint, ""
    lasting = [mention for mention in complaint if lasts_the_illness(mention, case)]
    anothers = any(lasts_the_illness(mention, case) for mention in case.stated.values())
    if anothers and not lasting:
        return complaint, ""
    timed = lasting or complaint
    return timed, inexact_time(case.duration_days, timed[0], case) or f"for {wording.period(case.duration_days)}"


def _telling(assessment: Assessment) -> set[str]:
    """Return the findings that raised a red flag or bear on the leaders."""
    telling = {finding for flag in assessment.triage.red_flags for finding in flag.findings}
    for candidate in assessment.differential[:_RIVALS]:
        telling.update(weight.finding for weight in (*candidate.supporting, *candidate.opposing))
    return telling


def _at_most(count: int, mentions: list[Mention], telling: set[str]) -> list[Mention]:
    """Keep a long history short, though never by leaving out a telling finding."""
    others = [m for m in mentions if m.finding not in telling and m.salience != "review"]
    room = max(0, count - sum(mention.finding in telling for mention in mentions))
    return [mention for mention in mentions if mention.finding in telling or mention in others[:room]]


def _pertinent_negatives(assessment: Assessment, vocabulary: Vocabulary) -> list[Mention]:
    """Return the denials, those most typical of a candidate first. Of a review of systems, only the typical ones."""
    case = assessment.case
    conditions = [each.condition for each in assessment.differential[:_RIVALS]]
    conditions += [alert.condition for alert in assessment.triage.alerts]
    typical: dict[str, float] = defaultdict(float)
    for edge in (edge for condition in conditions for edge in condition.edges):
        for finding in vocabulary.with_ancestors([edge.finding]):
            typical[finding] = max(typical[finding], edge.frequency)
    denied = [m for m in map(case.stated.__getitem__, case.absent) if not m.measurement and m.time == "current"]
    denied = [m for m in denied if m.finding not in vocabulary.heads]  # "no pain", of one place, is not true of all
    if len(denied) > _MOST_NEGATIVES:
        denied = [m for m in denied if typical[m.finding] >= (_TYPICAL if m.salience == "review" else _SEEN)]
    return sorted(denied, key=lambda mention: -typical[mention.finding])


def _names(findings: list[str], vocabulary: Vocabulary) -> Phrases:
    return tuple(in_sentence(vocabulary[finding].name) for finding in findings[:_MOST_NEGATIVES])


def _allergies(case: Case, vocabulary: Vocabulary) -> Phrases:
    """Return each in the note's own words, with the reaction if that follows in brackets."""
    found = []
    for mention in case.mentions:
        if vocabulary[mention.finding].kind != "allergy" or mention.subject != "patient":
            continue
        if mention.status == "absent" or case.status.get(mention.finding) == "absent":
            continue
        name = written(mention, case) or in_sentence(vocabulary[mention.finding].name)
        if mention.message is not None and mention.span:
            reaction = _REACTION.match(case.texts[mention.message], mention.span[1])
            name += reaction[0] if reaction else ""
        found.append(f"possibly {name}" if mention.status == "possible" else name)
    return tuple(dict.fromkeys(found))
