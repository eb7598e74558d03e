"""Results that a report or a panel holds inside itself, as interfaces from HL7 v2 often send them."""

from collections.abc import Iterable, Iterator

from ehr_store.sources.fhir.resources import VOID, Resource, as_list, status_of, time_of

_MEMBERS = {"DiagnosticReport": "result", "Observation": "hasMember"}


def with_contained(resources: Iterable[Resource]) -> Iterator[Resource]:
    """Yield each resource, and then the Observations that it contains, as if they stood alone."""
    for place, holder in enumerate(resources):
        key = _MEMBERS.get(holder["resourceType"])
        held = as_list(holder.get("contained")) if key and status_of(holder.get("status")) not in VOID else []
        results = [each for each in held if each.get("resourceType") == "Observation"]
        if not (key and results):
            yield holder
            continue
        # A contained id is unique only within its holder.
        ids = [f"{place}#{number}" for number in range(len(results))]
        yield holder | {key: [*as_list(holder.get(key)), *({"reference": f"Observation/{each}"} for each in ids)]}
        shared = {name: holder[name] for name in ("subject", "encounter") if name in holder}
        specimens = [each for each in held if each.get("resourceType") == "Specimen"]
        for own_id, result in zip(ids, results, strict=True):
            time = time_of(result) or time_of(holder)
            yield shared | result | {"id": own_id, "effectiveDateTime": time, "contained": specimens}
