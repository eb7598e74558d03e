"""A chart's problems, drugs, allergies and family history, each on a line with its date.

Their codes are SNOMED CT and RxNorm, which cannot be shipped, so the reader takes them by name under a heading.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache

from ehr_store.importing.codes import from_snomed
from ehr_store.importing.diagnoses import is_social
from ehr_store.sources.fhir.concepts import is_one_of, meaning_of
from ehr_store.sources.fhir.drugs import drugs
from ehr_store.sources.fhir.resources import (
    Resource,
    as_list,
    codes_of,
    date_of,
    fhir_codes,
    has_category,
    plain_name,
    status_of,
)
from ehr_store.sources.fhir.visit_diagnoses import (
    icd10_codes,
    is_long_known,
    is_only_pregnancy,
    is_standing_fact,
    shows_pregnancy,
    weeks_pregnant,
)
from ehr_store.sources.values import words_of
from kg_builder.vocabulary.load import load_vocabulary

_UNCONFIRMED = ("unconfirmed", "provisional", "differential")
_RECENT_DAYS = 90
_TREATMENT_DAYS = 42
_SURGICAL = "387713003"  # SNOMED CT
_SYMPTOM_CODE = re.compile(r"R(?!65|69)[0-6]")  # ICD-10's symptoms and signs, without sepsis and "illness"
_SYMPTOM_QUALIFIERS = re.compile(r"\b(left|right|bilateral|acute|generali[sz]ed) | unspecified.*")
_DATES = ("onsetDateTime", "abatementDateTime", "recordedDate", "authoredOn", "effectiveDateTime", "dateAsserted")
_ABATEMENTS = ("abatementDateTime", "abatementPeriod", "abatementAge", "abatementRange", "abatementString")


def section(heading: str, lines: Iterable[str]) -> list[str]:
    listed = list(dict.fromkeys(filter(None, lines)))
    return ["\n".join([f"{heading}:", *(f"- {line}" for line in listed)])] if listed else []


def sections(
    kinds: Mapping[str, list[Resource]], of_visit: Sequence[Resource], today: date, scrub: Callable[[str], str]
) -> list[str]:
    """The visit's own diagnoses come under "Assessment", where the reader does not take them as evidence."""

    def dated(name: str, resource: Resource) -> str:
        # The day on which a past illness was written down says nothing of when it was.
        keys = _DATES if _is_active(resource) else _DATES[:2]
        days = [(resource.get("onsetPeriod") or {}).get("start"), *map(resource.get, keys)]
        month = str(next(filter(None, days), ""))[:7]
        return scrub(name) + f" ({month})" * bool(name and re.fullmatch(r"\d{4}(-\d\d)?", month))

    diagnoses = [
        each for each in kinds["Condition"] if not (is_complaint(each) or (is_symptom(each) and each in of_visit))
    ]
    stated = [each for each in diagnoses if not is_social(plain_name(each.get("code")))]
    own = [each for each in stated if each in of_visit and not is_problem_list(each)]
    working = [each for each in own if is_unconfirmed(each) or not is_standing_fact(each)]
    known = [each for each in stated if each not in working or is_long_known(each, today)]
    earlier = [each for each in known if not (is_unconfirmed(each) or _is_read_as_status(each))]
    allergies = filter(_is_active, kinds["AllergyIntolerance"])
    problems = [dated(_problem(each), each) for each in earlier]
    devices = [scrub(plain_name(each.get("type"))) for each in kinds["Device"] if each.get("status") == "active"]
    background = [
        *section("Past medical history", [*problems, *devices]),
        *section("Medications", (dated(name, order) + _hold_mark(name, order) for name, order in drugs(kinds))),
        *section("Allergies", (dated(_allergy(each), each) for each in allergies)),
        *section("Family history", map(scrub, _relatives(kinds["FamilyMemberHistory"]))),
        *section("Assessment", (scrub(plain_name(each.get("code"))) for each in working)),
    ]
    return ["\n\n".join(background)] if background else []


def day_done(procedure: Resource) -> date | None:
    if status_of(procedure.get("status")) != "completed":
        return None
    return date_of(procedure.get("performedDateTime") or (procedure.get("performedPeriod") or {}).get("start"))


def recent_procedures(procedures: Iterable[Resource], seen: date) -> tuple[list[str], list[str], list[str]]:
    """Return the operations, the known treatments and the rest. By name, "Gonorrhoea test" would be a history of it."""
    operations: list[str] = []
    treatments: list[str] = []
    others: list[str] = []
    undated: list[str] = []
    for procedure in procedures:
        days, concept = (seen - (day_done(procedure) or date.min)).days, procedure.get("code")
        if status_of(procedure.get("status")) == "in-progress":
            others.append(f"{plain_name(concept)}, in progress")
        elif status_of(procedure.get("status")) in ("completed", "unknown", "") and not day_done(procedure):
            undated.append(plain_name(concept))
        if not 0 <= days <= _RECENT_DAYS:
            continue
        if days <= _TREATMENT_DAYS and (treatment := meaning_of(concept, fhir_codes()["treatments"])):
            treatments.append(f"{treatment} {days} days ago" if days else f"{treatment} today")
        elif days and status_of(procedure.get("category")) == _SURGICAL:
            operations.append(f"{plain_name(concept)} {days} days ago")
        elif not is_one_of(concept, fhir_codes()["births"]):  # a birth is read with the pregnancy
            others.append(f"{plain_name(concept)} {f'{days} days ago' if days else 'today'}")
    return operations, treatments, [*others, *filter(None, undated)]


def _hold_mark(name: str, order: Resource) -> str:
    return " (on hold)" * (bool(name) and status_of(order.get("status")) == "on-hold")


def states_pregnancy(condition: Resource) -> bool:
    """A problem list's entry is dated by when it was made, which tells of the pregnancy only if it gives the weeks."""
    is_of_one_day = not is_problem_list(condition) or weeks_pregnant(condition) is not None
    return is_of_one_day and shows_pregnancy(condition) and not is_unconfirmed(condition)


def _is_read_as_status(condition: Resource) -> bool:
    """As a problem, "30 weeks gestation" of two years ago would be today's."""
    return states_pregnancy(condition) and is_only_pregnancy(condition) and bool(day_stated(condition))


def day_stated(condition: Resource) -> date | None:
    return date_of(condition.get("recordedDate") or condition.get("onsetDateTime"))


def is_problem_list(condition: Resource) -> bool:
    is_listed = has_category(condition, "problem-list-item", "health-concern")
    return is_listed and not has_category(condition, "encounter-diagnosis")


def is_complaint(condition: Resource) -> bool:
    """Some EHRs give the reason for a visit as a Condition."""
    return has_category(condition, "reason-for-visit", "chief-complaint")


def is_symptom(condition: Resource) -> bool:
    """A visit's "diagnosis" is often only its complaint, such as chest pain, and is then evidence."""
    if is_problem_list(condition) or is_unconfirmed(condition):
        return False
    concept = condition.get("code") or {}
    if codes := icd10_codes(condition) or list(filter(None, map(from_snomed, codes_of(concept, "snomed")))):
        return all(map(_SYMPTOM_CODE.match, codes))
    name = _SYMPTOM_QUALIFIERS.sub("", words_of(plain_name(concept)))
    return re.sub(r"^pain (?:in|of) (.+)", r"\1 pain", name) in _symptom_names()


@cache
def _symptom_names() -> frozenset[str]:
    """Not a symptom's other words, among which are diagnoses such as "cellulitis"."""
    names = (words_of(each.name) for each in load_vocabulary().findings.values() if each.kind == "symptom")
    return frozenset([*names, *fhir_codes()["symptoms"]])


def suspected_earlier(conditions: Sequence[Resource], of_visit: Sequence[Resource]) -> list[str]:
    """Name the unconfirmed problems, which are neither history nor this visit's working diagnosis."""
    apart = (each for each in conditions if each not in of_visit or is_problem_list(each))
    return [plain_name(each.get("code")) for each in apart if is_unconfirmed(each) and _is_active(each)]


def is_unconfirmed(condition: Resource) -> bool:
    return status_of(condition.get("verificationStatus")) in _UNCONFIRMED


def _is_active(resource: Resource) -> bool:
    over = status_of(resource.get("clinicalStatus")) in ("resolved", "inactive", "remission")
    return not (over or any(map(resource.get, _ABATEMENTS)))


def _problem(condition: Resource) -> str:
    name = plain_name(condition.get("code"))
    if states_pregnancy(condition) and day_stated(condition):  # its date tells whether that pregnancy goes on
        name = re.sub(fhir_codes()["visit_diagnoses"]["pregnancy_words"], "", name)
    return name if _is_active(condition) or not name else f"Previous {name}"


def _allergy(allergy: Resource) -> str:
    name, reactions = plain_name(allergy.get("code")), as_list(allergy.get("reaction"))
    signs = [plain_name(sign).lower() for reaction in reactions for sign in as_list(reaction.get("manifestation"))]
    return f"{name} ({', '.join(filter(None, signs))})" if name and any(signs) else name


def _relatives(histories: list[Resource]) -> Iterator[str]:
    for history in histories:
        who = plain_name(history.get("relationship")).lower() or "a relative"
        had = (plain_name(each.get("code")) for each in as_list(history.get("condition")) if not _is_denied(each))
        yield from (f"{who} had {name}" for name in had if name)


def _is_denied(condition: Resource) -> bool:
    """Some EHRs list each illness that was asked about, with the answer in an extension or as the outcome."""
    extensions = [*as_list(condition.get("modifierExtension")), *as_list(condition.get("extension"))]
    answers = [condition.get("outcome"), *(each.get("valueCodeableConcept") for each in extensions)]
    return any(is_one_of(answer, fhir_codes()["negative_history"]) for answer in answers)
