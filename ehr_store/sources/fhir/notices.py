"""What a case says about the parts of its chart that were not read."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from ehr_store.sources.fhir.current_visit import DETAILS, CurrentVisit
from ehr_store.sources.fhir.drugs import drugs
from ehr_store.sources.fhir.observations import is_critical
from ehr_store.sources.fhir.resources import Resource, as_list, fhir_codes, is_well_dated, plain_name, relative

_KIND = re.compile(r"[A-Z][A-Za-z]{1,40}")
_COMMENTED = ("Condition", "AllergyIntolerance", "MedicationRequest", "MedicationStatement")
_NAMED = 8


def left_out(kinds: Mapping[str, list[Resource]], visit: CurrentVisit, survey_answers: int) -> list[str]:
    """These hold only counts, and no word of the chart."""
    details = [each for kind in DETAILS for each in kinds[kind] if not visit.has(each)]
    counts = {
        "Results and notes of the same days that were left out, being of another encounter": sum(
            map(visit.spans, details)
        ),
        "Results and notes that were left out, since their dates are not written as FHIR requires": sum(
            not is_well_dated(each) for each in details
        ),
        "Active drugs whose names the chart does not give": [name for name, _ in drugs(kinds)].count(""),
        "Reasons for the visit, problems and allergies whose names the chart does not give": bare_codes(kinds, visit),
        "Answers to questionnaires, which DxPilot does not read": survey_answers,
        "Comments on problems, allergies and drugs, which DxPilot does not read": sum(
            bool(each.get("note")) for kind in _COMMENTED for each in kinds[kind]
        ),
        **{f"{kind} resources, which DxPilot does not read": count for kind, count in _unread_kinds(kinds).items()},
    }
    return [f"{what}: {count}." for what, count in counts.items() if count]


def critical_elsewhere(observations: Sequence[Resource], visit: CurrentVisit) -> list[str]:
    """Name the critical results of another encounter, from the day before the visit. A laboratory often has its own."""
    apart = (each for each in observations if not visit.has(each) and visit.spans(each, days_before=1))
    return [plain_name(each.get("code")) or "a result" for each in apart if is_critical(each)]


def _unread_kinds(kinds: Mapping[str, list[Resource]]) -> Counter[str]:
    known = set(fhir_codes()["read_kinds"]).union(*fhir_codes()["set_aside_kinds"].values())
    unread = (kind for kind, resources in kinds.items() if kind not in known for _ in resources)
    return Counter(kind if _KIND.fullmatch(kind) else "Unknown" for kind in unread)


def empty_documents(documents: Sequence[Resource], observations: Sequence[Resource]) -> list[Resource]:
    """Of documents without text, return those that list no result that the chart holds, as a pending report does."""
    held = {link for each in observations for link in (f"Observation/{each.get('id')}", each.get("fullUrl") or "")}
    held = set(map(relative, held))
    return [
        each
        for each in documents
        if held.isdisjoint(relative(str(link.get("reference"))) for link in as_list(each.get("result")))
    ]


def bare_codes(kinds: Mapping[str, list[Resource]], visit: CurrentVisit) -> int:
    """Count the reasons for the visit, problems and allergies that have no name."""
    concepts = [each.get("code") for kind in ("Condition", "AllergyIntolerance") for each in kinds[kind]]
    return sum(not plain_name(each) for each in [*concepts, *as_list(visit.encounter.get("reasonCode"))])


def listed(opening: str, items: Iterable[str]) -> list[str]:
    distinct = list(dict.fromkeys(items))
    more = f"; and {len(distinct) - _NAMED} more" * (len(distinct) > _NAMED)
    return [f"{opening}: {'; '.join(distinct[:_NAMED])}{more}."] if distinct else []


def age_notice(latest: date, days: int) -> str:
    ago = f"{days} days" if days < 60 else f"{days // 30} months" if days < 730 else f"{days // 365} years"
    return f"This visit is {ago} old, from {latest:%B %Y}. Its findings, and the age, are as they were then."
