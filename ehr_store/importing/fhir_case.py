"""Write one patient's FHIR bundle as a case, which the clinician can read and edit before it is assessed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from datetime import date
from typing import NoReturn

from ehr_store.deidentify.scrub import deidentify
from ehr_store.importing.diagnoses import is_social
from ehr_store.sources.fhir_parts import (
    MALFORMED,
    VOID,
    Resource,
    as_list,
    attached_text,
    attachments,
    date_of,
    displays,
    name_of,
    observation_of,
    person_of,
    reference_of,
    resources_of,
    status_of,
)
from ehr_store.sources.files import uploaded_files
from ehr_store.sources.values import age_between
from ehr_store.sources.visits import BadRow
from kg_builder.reading.types import MAX_CHARACTERS
from kg_builder.runtime.errors import InputError

_TAG = re.compile(r"\s*\((disorder|finding|situation|event|procedure|substance|product|organism|regime/therapy)\)$")
_AXES = re.compile(r"\s*\[[^\]]*\]| (in|of) (Serum|Plasma|Blood|Arterial blood|Venous blood)\b.*")  # of a LOINC name
_UNITS = {"Cel": "C", "[degF]": "F", "mm[Hg]": "mmHg"}
_UNTRUE = (*VOID, "refuted")
_UNCONFIRMED = ("unconfirmed", "provisional", "differential")


def case_text(name: str, content: bytes) -> str:
    """Return the latest encounter and the patient's background as de-identified text. Nothing is stored.

    That encounter's own diagnoses come under "Assessment", where the reader does not take them as evidence.
    """

    def refuse(place: str, reason: object) -> NoReturn:
        raise InputError(f"{place}: {reason}")

    kinds: dict[str, list[Resource]] = defaultdict(list)
    try:
        with ExitStack() as archives:
            for file in uploaded_files(name, content, archives):
                for _, url, resource in resources_of(file, refuse):
                    states = (resource.get(key) for key in ("status", "docStatus", "verificationStatus"))
                    if not any(status_of(state) in _UNTRUE for state in states):
                        kinds[resource["resourceType"]].append(resource | {"fullUrl": url})
        if (patients := len(kinds["Patient"])) != 1:
            raise InputError(f"{name}: this holds {patients} patients. Give a FHIR bundle of one.")
        text = _write(kinds)
    except BadRow as error:
        raise InputError(f"{name}: {error}") from error
    except MALFORMED as error:
        raise InputError(f"{name}: a resource does not have the shape that FHIR R4 gives it.") from error
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{name}: the case is over the limit of {MAX_CHARACTERS:,} characters. Paste the main note.")
    return text


def _write(kinds: dict[str, list[Resource]]) -> str:
    person = person_of(kinds["Patient"][0], "")
    held = [e for e in kinds["Encounter"] if status_of(e.get("status")) != "planned"]
    visit = max(held, key=_time, default={})

    def of_visit(kind: str) -> list[Resource]:
        return sorted((each for each in kinds[kind] if not visit or _belongs(each, visit)), key=_time)

    seen = date_of(_time(visit) or max(map(_time, kinds["Observation"]), default="")) or date.today()
    stated = [c for c in kinds["Condition"] if not is_social(_plain(c.get("code")))]
    working = [c for c in stated if (visit and _belongs(c, visit)) or _is_unconfirmed(c)]
    earlier = [c for c in stated if not any(c is each for each in working) and not _is_unconfirmed(c)]
    documents = [*of_visit("DocumentReference"), *of_visit("DiagnosticReport")]
    documents = [d for d in documents if status_of(d.get("status")) != "superseded"] or documents
    notes = (next(filter(None, map(attached_text, attachments(document))), "") for document in documents)
    drugs = [*kinds["MedicationStatement"], *kinds["MedicationRequest"]]
    sections = [
        _line("Reason for visit", map(_plain, as_list(visit.get("reasonCode")))),
        _line("Past medical history", (_plain(c.get("code")) for c in earlier if _is_active(c))),
        _line("Medications", (_drug(d, kinds["Medication"]) for d in drugs if status_of(d.get("status")) == "active")),
        _line("Allergies", (_plain(a.get("code")) for a in kinds["AllergyIntolerance"] if _is_active(a))),
        _line("Family history", _relatives(kinds["FamilyMemberHistory"])),
        _line("Observations", _observations(of_visit("Observation"))),
        *dict.fromkeys(notes),
        _line("Assessment", (_plain(c.get("code")) for c in working)),
    ]
    known = [*person.identifiers, *displays(visit), *displays(documents)]
    body = deidentify("\n\n".join(filter(None, sections)), known)
    return f"{_opening(person.born, seen, person.sex)}\n\n{body}".strip()


def _opening(born: date | None, seen: date, sex: str | None) -> str:
    years = age_between(born, seen)
    if years is None:
        return f"{sex.capitalize()} patient." if sex else ""
    days = round(years * 365.25)
    age = f"{min(int(years), 90)}-year" if years >= 2 else f"{int(years * 12)}-month" if days > 60 else f"{days}-day"
    return f"{age}-old {sex or 'patient'}."


def _line(label: str, items: Iterable[str]) -> str:
    listed = "; ".join(dict.fromkeys(filter(None, items)))
    return f"{label}: {listed}." if listed else ""


def _plain(concept: Resource | None) -> str:
    return _TAG.sub("", name_of(concept or {}))


def _time(resource: Resource) -> str:
    period = resource.get("period") or resource.get("effectivePeriod") or {}
    return str(resource.get("effectiveDateTime") or resource.get("date") or period.get("start") or "")


def _belongs(resource: Resource, visit: Resource) -> bool:
    """It names the encounter, or names none and is of that day."""
    context = resource.get("context") or {}
    named = [reference_of(each, "Encounter") for each in as_list(resource.get("encounter") or context.get("encounter"))]
    if not named:
        return bool(_time(visit)) and _time(resource)[:10] == _time(visit)[:10]
    return any(each == visit["fullUrl"] or each.endswith(f"Encounter/{visit.get('id')}") for each in named)


def _is_unconfirmed(condition: Resource) -> bool:
    return status_of(condition.get("verificationStatus")) in _UNCONFIRMED


def _is_active(resource: Resource) -> bool:
    over = status_of(resource.get("clinicalStatus")) in ("resolved", "inactive")
    return not (over or resource.get("abatementDateTime"))


def _drug(order: Resource, medications: list[Resource]) -> str:
    link = order.get("medicationReference") or {}
    target = link.get("reference") or ""
    for medication in [*medications, *as_list(order.get("contained"))] if target else ():
        if target == medication.get("fullUrl") or re.split("[/#]", target)[-1] == medication.get("id"):
            return _plain(medication.get("code"))
    return _plain(order.get("medicationCodeableConcept")) or str(link.get("display") or "")


def _relatives(histories: list[Resource]) -> Iterator[str]:
    for history in histories:
        relative = _plain(history.get("relationship")).lower() or "a relative"
        yield from (f"{relative} had {_plain(each.get('code'))}" for each in as_list(history.get("condition")))


def _observations(resources: list[Resource]) -> Iterable[str]:
    """Give the latest value of each. Questionnaires are left out, as their questions would read as findings."""
    latest = {}
    for resource in resources:
        if "survey" not in map(status_of, as_list(resource.get("category"))):
            for found in filter(None, map(observation_of, [resource, *as_list(resource.get("component"))])):
                value = _TAG.sub("", found.value) if isinstance(found.value, str) else f"{round(found.value, 3):g}"
                unit = _UNITS.get(found.unit) or re.sub(r"\{.*?\}", "", found.unit)
                latest[found.name] = f"{_AXES.sub('', found.name)}: {value} {unit}".strip()
    return latest.values()
