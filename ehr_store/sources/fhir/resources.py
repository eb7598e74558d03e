"""Read the parts that FHIR R4 resources share."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from ehr_store.sources.encounters import Person
from ehr_store.sources.files import SourceFile
from ehr_store.sources.jsonfiles import BrokenJson, read_objects
from ehr_store.sources.values import read_dates, read_sex, words_of
from ehr_store.sources.visits import Reject
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

Resource = dict[str, Any]

_KINDS = {
    spelling: kind
    for kind in ("Patient", "Encounter", "Condition", "Observation", "DocumentReference", "DiagnosticReport")
    for spelling in (words_of(kind), kind.lower())
}
_TAG = re.compile(r"\s*\((disorder|finding|situation|event|procedure|substance|product|organism|regime/therapy)\)$")
# Hierarchical Condition Category, as in "Asthma (CMS/HCC)", which would read as hepatocellular carcinoma.
_BILLING_TAG = re.compile(r" [(\[]((CMS|HHS|Rx)[-/ ]?)*HCC( ?(V?\d+|[Cc]ode))?[)\]]")
_NOT_RECORD_NUMBERS = ("ss", "dl", "ppn")  # social security, driving licence, passport
VOID = ("entered-in-error", "cancelled")
_IDENTIFYING = ("family", "given", "text", "value", "line", "city", "district", "postalCode", "valueString")
MALFORMED = (AttributeError, KeyError, IndexError, TypeError, ValueError, OverflowError, RecursionError)


@cache
def fhir_codes() -> dict[str, Any]:
    return dict(read_yaml(ASSETS / "records" / "fhir.yaml"))


def resources_of(file: SourceFile, reject: Reject) -> Iterator[tuple[str, str, Resource]]:
    """Yield the place, the full URL and the content of each resource."""

    def unpack(place: str, url: object, resource: object, depth: int) -> Iterator[tuple[str, str, Resource]]:
        if not isinstance(resource, dict) or not isinstance(resource.get("resourceType"), str) or depth > 5:
            reject(place, "this is not a FHIR resource.")
        elif resource["resourceType"] != "Bundle":
            resource["resourceType"] = _KINDS.get(words_of(resource["resourceType"]), resource["resourceType"])
            yield place, url if isinstance(url, str) else "", resource
        else:
            for number, entry in enumerate(as_list(resource.get("entry")), start=1):
                if not isinstance(entry, dict):
                    reject(f"{place}, entry {number}", "this is not a FHIR resource.")
                elif "resource" in entry:
                    yield from unpack(f"{place}, entry {number}", entry.get("fullUrl"), entry["resource"], depth + 1)

    try:
        for place, value in read_objects(file, reject):
            if not is_export_log(value):
                yield from unpack(place, "", value, 0)
    except BrokenJson as error:
        reject(error.place, error.reason)


def is_export_log(value: Resource) -> bool:
    """A bulk export comes with a log or a manifest, which holds no records."""
    return "resourceType" not in value and ("eventId" in value or "transactionTime" in value)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def reference_of(value: Any, kind: str) -> str:
    if not value:
        return ""
    identifier = (value.get("identifier") or {}).get("value")
    return str(value.get("reference") or (f"{kind}?{identifier}" if identifier else "")).strip()


def name_of(concept: Any) -> str:
    displays = [coding.get("display") for coding in as_list(concept.get("coding"))]
    return str(next(filter(None, [concept.get("text"), *displays]), "")).strip()


def status_of(value: Any) -> str:
    if isinstance(value, dict):
        value = next(filter(None, (coding.get("code") for coding in as_list(value.get("coding")))), value.get("text"))
    return (value or "").strip().lower().replace(" ", "-")


def is_icd10(system: str) -> bool:
    return bool(re.search(r"icd-?10|113883\.6\.(3|90)$", system.lower()))


def date_of(value: Any) -> date | None:
    return read_dates(str(value))[0] if value else None


def identifying(value: Any, wanted: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if key not in ("type", "relationship"):
                yield from identifying(inner, key in _IDENTIFYING)
    elif isinstance(value, list):
        for inner in value:
            yield from identifying(inner, wanted)
    elif wanted and value:
        yield str(value)


def displays(value: Any) -> Iterator[str]:
    """Yield the names that references give to people, organisations and places."""
    if isinstance(value, dict):
        if "display" in value and "code" not in value and "system" not in value:
            yield str(value["display"])
        for key, inner in value.items():
            if key not in ("diagnosis", "reasonReference", "result", "basedOn", "related", "coding"):
                yield from displays(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from displays(inner)


def plain_name(concept: Resource | None) -> str:
    """Return a concept's name without SNOMED's tag or a tag for billing."""
    return _TAG.sub("", _BILLING_TAG.sub("", name_of(concept or {})))


def has_category(resource: Resource, *codes: str) -> bool:
    return any(status_of(category) in codes for category in as_list(resource.get("category")))


def codes_of(concept: Resource, system: str) -> list[str]:
    codings = as_list(concept.get("coding"))
    return [str(each["code"]) for each in codings if each.get("code") and system in str(each.get("system")).lower()]


def relative(reference: str) -> str:
    """Reduce a reference, with or without a server and a version, to `Kind/ID`."""
    return "/".join(reference.partition("/_history")[0].split("/")[-2:])


def encounters_named(resource: Resource) -> list[str]:
    context = resource.get("context") or {}
    links = as_list(resource.get("encounter") or context.get("encounter") or context)
    return list(filter(None, (reference_of(link, "Encounter") for link in links)))


def time_of(resource: Resource) -> str:
    period = resource.get("period") or resource.get("effectivePeriod") or {}
    given = (resource.get(key) for key in ("effectiveDateTime", "effectiveInstant", "date"))
    return str(next(filter(None, given), None) or period.get("start") or resource.get("issued") or "")


def is_well_dated(resource: Resource) -> bool:
    return bool(re.match(r"$|\d{4}($|-)", time_of(resource)))


def in_order(resource: Resource) -> str:
    """A key to sort by time. One system may give UTC where another gives the local time."""
    time = time_of(resource)
    try:
        moment = datetime.fromisoformat(time)
    except ValueError:
        return time
    return moment.astimezone(UTC).isoformat() if moment.tzinfo else time


def person_of(patient: Resource, own_id: str) -> Person:
    parts = [patient.get(name) for name in ("name", "identifier", "telecom", "address", "contact")]
    parts += [e for e in as_list(patient.get("extension")) if re.search("Maiden|birthPlace", e.get("url", ""))]
    identifiers = (*identifying(parts), *displays(patient), str(patient.get("birthDate") or ""))
    named: Resource = next(iter(as_list(patient.get("name"))), {})
    name = " ".join(map(str, [*as_list(named.get("given")), *as_list(named.get("family"))])) or named.get("text", "")
    numbers = tuple(
        str(each["value"])
        for each in as_list(patient.get("identifier"))
        if each.get("value") and status_of(each.get("type")) not in _NOT_RECORD_NUMBERS
    )
    born, sex = date_of(patient.get("birthDate")), read_sex(patient.get("gender") or "")
    return Person(own_id, born, sex, identifiers, str(name), numbers)
