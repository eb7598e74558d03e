"""Which of a chart's drugs are taken, and what they are called."""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from ehr_store.sources.fhir.resources import Resource, as_list, date_of, plain_name, relative, status_of

_RECENT_DRUG_DAYS = 30
_ORDERS = ("MedicationStatement", "MedicationRequest")
_DOSES = ("MedicationAdministration", "MedicationDispense")
_NEVER_TAKEN = ("not-taken", "not-done", "declined", "draft")
_DATES = ("authoredOn", "effectiveDateTime", "dateAsserted", "whenHandedOver")
_LAST_SUPPLY_DAYS = 180  # how long a drug may be taken after its prescription could last be filled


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


def _drug(order: Resource, medications: list[Resource]) -> str:
    link = order.get("medicationReference") or {}
    target = link.get("reference") or ""
    for medication in [*medications, *as_list(order.get("contained"))] if target else ():
        if target == medication.get("fullUrl") or re.split("[/#]", relative(target))[-1] == medication.get("id"):
            parts = (plain_name(each.get("itemCodeableConcept")) for each in as_list(medication.get("ingredient")))
            if name := plain_name(medication.get("code")) or ", ".join(filter(None, parts)):
                return name
    return plain_name(order.get("medicationCodeableConcept")) or str(link.get("display") or "")


def drop_lapsed(kinds: Mapping[str, list[Resource]], seen: date) -> list[str]:
    """Remove and name the orders that ended long ago, and that nobody closed. One that was renewed is not named."""
    lapsed = [name for name, order in drugs(kinds) if _has_lapsed(order, seen)]
    for kind in _ORDERS:
        kinds[kind][:] = [each for each in kinds[kind] if not _has_lapsed(each, seen)]
    taken = {name for name, _ in drugs(kinds)}
    return [name or "a drug without a name" for name in lapsed if name not in taken]


def _has_lapsed(order: Resource, seen: date) -> bool:
    """A course that has just ended still counts, since it may be the cause. A taper ends with its last step."""

    def days_since(period: Resource | None) -> int:
        end = str((period or {}).get("end") or "")
        return (seen - (date_of(end) or seen)).days if len(end) >= len("YYYY-MM-DD") else 0

    steps = as_list(order.get("dosageInstruction") or order.get("dosage"))
    bounds = [((step.get("timing") or {}).get("repeat") or {}).get("boundsPeriod") for step in steps]
    if any(period and period.get("end") for period in bounds):
        return min(map(days_since, bounds)) > _RECENT_DRUG_DAYS
    validity = (order.get("dispenseRequest") or {}).get("validityPeriod")
    return days_since(order.get("effectivePeriod")) > _RECENT_DRUG_DAYS or days_since(validity) > _LAST_SUPPLY_DAYS
