"""A chart's problems, drugs, allergies and family history, each on a line with its date.

Their codes are SNOMED CT and RxNorm, which cannot be shipped, so the reader takes them by name under a heading.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date

from ehr_store.importing.codes import from_snomed
from ehr_store.importing.diagnoses import is_social
from ehr_store.sources.fhir.concepts import is_one_of, meaning_of
from ehr_store.sources.fhir.resources import (
    Resource,
    as_list,
    codes_of,
    date_of,
    fhir_codes,
    has_category,
    is_icd10,
    plain_name,
    relative,
    status_of,
)

_UNCONFIRMED = ("unconfirmed", "provisional", "differential")
_RECENT_DAYS = 90
_TREATMENT_DAYS = 42
_RECENT_DRUG_DAYS = 30
_ORDERS = ("MedicationStatement", "MedicationRequest")
_DOSES = ("MedicationAdministration", "MedicationDispense")
_NEVER_TAKEN = ("not-taken", "not-done", "declined", "draft")
_SURGICAL = "387713003"  # SNOMED CT
_SYMPTOM_CODE = re.compile(r"R(?!65|69)[0-6]")  # ICD-10's symptoms and signs, without sepsis and "illness"
_DATES = ("onsetDateTime", "recordedDate", "authoredOn", "effectiveDateTime", "dateAsserted", "whenHandedOver")


def section(heading: str, lines: Iterable[str]) -> list[str]:
    listed = list(dict.fromkeys(filter(None, lines)))
    return ["\n".join([f"{heading}:", *(f"- {line}" for line in listed)])] if listed else []


def sections(
    kinds: Mapping[str, list[Resource]], of_visit: Sequence[Resource], scrub: Callable[[str], str]
) -> list[str]:
    """The visit's own diagnoses come under "Assessment", where the reader does not take them as evidence."""

    def dated(name: str, resource: Resource) -> str:
        month = next((str(resource[key])[:7] for key in _DATES if resource.get(key)), "")
        return scrub(name) + f" ({month})" * bool(name and re.fullmatch(r"\d{4}(-\d\d)?", month))

    diagnoses = [
        each for each in kinds["Condition"] if not (is_complaint(each) or (is_symptom(each) and each in of_visit))
    ]
    stated = [each for each in diagnoses if not is_social(plain_name(each.get("code")))]
    working = [each for each in stated if each in of_visit and not is_problem_list(each)]
    earlier = [each for each in stated if each not in working and not is_unconfirmed(each)]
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
    for procedure in procedures:
        days, concept = (seen - (day_done(procedure) or date.min)).days, procedure.get("code")
        if not 0 <= days <= _RECENT_DAYS:
            continue
        if days <= _TREATMENT_DAYS and (treatment := meaning_of(concept, fhir_codes()["treatments"])):
            treatments.append(f"{treatment} {days} days ago" if days else f"{treatment} today")
        elif days and status_of(procedure.get("category")) == _SURGICAL:
            operations.append(f"{plain_name(concept)} {days} days ago")
        elif days and not is_one_of(concept, fhir_codes()["births"]):  # a birth is read with the pregnancy
            others.append(f"{plain_name(concept)} {days} days ago")
    return operations, treatments, others


def drugs(kinds: Mapping[str, list[Resource]]) -> list[tuple[str, Resource]]:
    """Return the name and the order of each drug that is taken. One on hold counts, since it may still be acting."""
    orders = [each for kind in _ORDERS for each in kinds[kind] if _is_meant_to_be_taken(each)]
    taken = [each for each in orders if status_of(each.get("status")) in ("active", "on-hold")]
    return [(_drug(order, kinds["Medication"]), order) for order in taken]


def uncounted_drugs(kinds: Mapping[str, list[Resource]], seen: date) -> Iterator[str]:
    """Yield the drugs whose status is unknown, and those that were lately given, dispensed or ordered and ended."""
    taken = {name for name, _ in drugs(kinds)}
    for record in (each for kind in (*_ORDERS, *_DOSES) for each in kinds[kind] if _is_meant_to_be_taken(each)):
        period = record.get("effectivePeriod") or {}
        day = date_of(next(filter(None, [period.get("end"), *map(record.get, _DATES), period.get("start")]), None))
        is_recent = day is not None and 0 <= (seen - day).days <= _RECENT_DRUG_DAYS
        name = _drug(record, kinds["Medication"])
        if name and name not in taken and (is_recent or status_of(record.get("status")) in ("unknown", "")):
            yield name


def _is_meant_to_be_taken(order: Resource) -> bool:
    """An order can also forbid a drug, or only propose it."""
    is_proposed = order.get("intent") in ("proposal", "option")
    return not (order.get("doNotPerform") or is_proposed or status_of(order.get("status")) in _NEVER_TAKEN)


def _hold_mark(name: str, order: Resource) -> str:
    return " (on hold)" * (bool(name) and status_of(order.get("status")) == "on-hold")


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
    codes = [str(each.get("code")) for each in as_list(concept.get("coding")) if is_icd10(str(each.get("system")))]
    if codes := codes or list(filter(None, map(from_snomed, codes_of(concept, "snomed")))):
        return all(map(_SYMPTOM_CODE.match, codes))
    return is_one_of({"text": plain_name(concept).partition(", unspecified")[0]}, fhir_codes()["symptoms"])


def is_unconfirmed(condition: Resource) -> bool:
    return status_of(condition.get("verificationStatus")) in _UNCONFIRMED


def _is_active(resource: Resource) -> bool:
    over = status_of(resource.get("clinicalStatus")) in ("resolved", "inactive", "remission")
    return not (over or resource.get("abatementDateTime"))


def _problem(condition: Resource) -> str:
    name = plain_name(condition.get("code"))
    return name if _is_active(condition) or not name else f"Previous {name}"


def _allergy(allergy: Resource) -> str:
    name, reactions = plain_name(allergy.get("code")), as_list(allergy.get("reaction"))
    signs = [plain_name(sign).lower() for reaction in reactions for sign in as_list(reaction.get("manifestation"))]
    return f"{name} ({', '.join(filter(None, signs))})" if name and any(signs) else name


def _drug(order: Resource, medications: list[Resource]) -> str:
    link = order.get("medicationReference") or {}
    target = link.get("reference") or ""
    for medication in [*medications, *as_list(order.get("contained"))] if target else ():
        if target == medication.get("fullUrl") or re.split("[/#]", relative(target))[-1] == medication.get("id"):
            return plain_name(medication.get("code"))
    return plain_name(order.get("medicationCodeableConcept")) or str(link.get("display") or "")


def _relatives(histories: list[Resource]) -> Iterator[str]:
    for history in histories:
        who = plain_name(history.get("relationship")).lower() or "a relative"
        yield from (f"{who} had {plain_name(each.get('code'))}" for each in as_list(history.get("condition")))
