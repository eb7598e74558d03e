"""The Glasgow coma score of a flowsheet that records only its three parts."""

from collections import defaultdict
from collections.abc import Sequence

from ehr_store.sources.fhir.concepts import meaning_of
from ehr_store.sources.fhir.observations import is_of_the_patient, observations_of, quantity_of
from ehr_store.sources.fhir.origins import Origin
from ehr_store.sources.fhir.resources import Resource, as_list, fhir_codes, in_order, time_of

_BEST = {"eye": 4, "verbal": 5, "motor": 6}
_TOTAL = {"text": "Glasgow coma score", "coding": [{"system": "http://loinc.org", "code": "9269-2"}]}


def with_coma_scores(observations: Sequence[Resource]) -> list[Resource]:
    """Replace the parts with their sum, where each was recorded once at one time and no total was."""
    moments = defaultdict(list)
    for resource in filter(is_of_the_patient, observations):
        moments[in_order(resource)].append(resource)
    summed = {time: total for time, resources in moments.items() if (total := _sum(resources))}
    kept: list[Resource] = []
    added: set[str] = set()
    for resource in observations:
        time = in_order(resource)
        if time not in summed or not any(map(_part_name, _with_components(resource))):
            kept.append(resource)
            continue
        if others := [each for each in as_list(resource.get("component")) if not _part_name(each)]:
            kept.append(resource | {"component": others})
        if time not in added:
            added.add(time)
            score = {"code": _TOTAL, "valueInteger": summed[time], "effectiveDateTime": time_of(resource)}
            kept.append({"resourceType": "Observation"} | score)
    return kept


def _with_components(resource: Resource) -> list[Resource]:
    return [resource, *as_list(resource.get("component"))]


def _part_name(value: Resource) -> str:
    return meaning_of(value.get("code"), fhir_codes()["coma_parts"])


def _sum(resources: Sequence[Resource]) -> int | None:
    values = [(each, quantity_of(each)) for resource in resources for each in _with_components(resource)]
    numbers = [(each, float(quantity["value"])) for each, quantity in values if quantity]
    parts = [(name, points) for each, points in numbers if (name := _part_name(each))]
    if sorted(name for name, points in parts if points in range(1, _BEST[name] + 1)) != sorted(_BEST):
        return None
    measured = (each.measurement for resource in resources for each in observations_of(resource, Origin()))
    has_total = any(each and each.analyte == "gcs" for each in measured)
    return None if has_total or len(parts) != len(_BEST) else int(sum(points for _, points in parts))
