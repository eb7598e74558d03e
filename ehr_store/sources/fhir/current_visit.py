"""Which of a chart's encounters is the visit, and which results and notes are part of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from ehr_store.sources.fhir.resources import (
    Resource,
    date_of,
    encounters_named,
    is_well_dated,
    relative,
    status_of,
    time_of,
)

DETAILS = ("Observation", "DiagnosticReport", "DocumentReference")
_OVER = ("finished", "completed")
_UNDER_WAY = ("arrived", "triaged", "in-progress")
# By the encounter's class. One that has been open for longer was probably never closed.
_LONGEST_STAY_DAYS = {"EMER": 2, "OBSENC": 3, "IMP": 60, "ACUTE": 60}


@dataclass(frozen=True)
class CurrentVisit:
    encounter: Resource
    parts: tuple[Resource, ...]  # it, and the encounters that are part of it

    @cached_property
    def links(self) -> frozenset[str]:
        return frozenset(link for each in self.parts for link in _links(each))

    def has(self, resource: Resource) -> bool:
        """It names the visit, or names no encounter and falls within it."""
        if (named := encounters_named(resource)) and self.links:
            return any(each in self.links or relative(each) in self.links for each in named)
        if not time_of(resource):
            return bool(resource["resourceType"] != "Condition")
        # A result of the day before is often why the patient has come.
        return self.spans(resource, days_before=int(resource["resourceType"] == "Observation" and bool(self.links)))

    def spans(self, resource: Resource, days_before: int = 0) -> bool:
        start = time_of(self.encounter)[:10]
        is_over = status_of(self.encounter.get("status")) in _OVER
        end = str((self.encounter.get("period") or {}).get("end") or (start if is_over else "9999"))
        if days_before and (first := date_of(start)):
            start = (first - timedelta(days_before)).isoformat()
        return is_well_dated(resource) and start <= time_of(resource)[:10] <= end[:10]


def current_visit(kinds: Mapping[str, list[Resource]], encounter_id: str) -> CurrentVisit:
    """Without an Encounter, the visit is the day of the latest result or note, and the day before it."""
    held = [each for each in kinds["Encounter"] if status_of(each.get("status")) != "planned"]
    if chosen := [each for each in held if each.get("id") == encounter_id or not encounter_id]:
        latest = max(chosen, key=time_of)
        around = _is_part_of_stay if encounter_id else _is_within
        whole = _closure(latest, held, lambda outer, inner: around(inner, outer))[-1]
        return CurrentVisit(whole, tuple(_closure(whole, held, _is_within)))
    times = (time_of(each) for kind in DETAILS for each in kinds[kind])
    last = date_of(max(times, default="")) or date.today()
    assumed = {"id": encounter_id, "period": {"start": (last - timedelta(1)).isoformat()}}
    return CurrentVisit(assumed, (assumed,))


def _closure(
    start: Resource, encounters: Sequence[Resource], is_related: Callable[[Resource, Resource], bool]
) -> list[Resource]:
    """Return the encounter, those related to it, those related to them, and so on. At each step the latest is first."""
    found, rest = [start], sorted((each for each in encounters if each is not start), key=time_of, reverse=True)
    for reached in found:
        found += [each for each in rest if is_related(each, reached)]
        rest = [each for each in rest if not is_related(each, reached)]
    return found


def _links(encounter: Resource) -> Sequence[str]:
    return list(filter(None, [encounter.get("fullUrl"), encounter.get("id") and f"Encounter/{encounter['id']}"]))


def _is_part_of(part: Resource, whole: Resource) -> bool:
    parent = str((part.get("partOf") or {}).get("reference") or "")
    return parent in _links(whole) or relative(parent) in _links(whole)


def _is_part_of_stay(part: Resource, whole: Resource) -> bool:
    """A ward is part of a stay. A dialysis session may be part of a series of years, which is not one visit."""
    return _is_part_of(part, whole) and str((whole.get("class") or {}).get("code")) in _LONGEST_STAY_DAYS


def _is_within(part: Resource, whole: Resource) -> bool:
    """It says so, or it began and ended during a hospital stay that goes on, as a call or an X-ray does."""
    if _is_part_of(part, whole):
        return True
    if status_of(whole.get("status")) not in _UNDER_WAY or status_of(part.get("status")) not in _OVER:
        return False
    longest = _LONGEST_STAY_DAYS.get(str((whole.get("class") or {}).get("code")), -1)
    admitted, began = date_of(time_of(whole)), date_of(time_of(part))
    return bool(admitted and began and time_of(whole) <= time_of(part) and (began - admitted).days <= longest)
