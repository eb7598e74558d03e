"""What an EHR is asked to send with a CDS Hooks call, and whether what it sent is all of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from copilot_app.service.fhir_client import chart_parts, distinct, reports_a_failure, resources_in
from copilot_app.service.fhir_connection import next_page
from ehr_store.sources.fhir.current_visit import current_visit
from ehr_store.sources.fhir.resources import Resource, in_order


def templates() -> dict[str, str]:
    return {name: part["query"].format(patient="{{context.patientId}}") for name, part in chart_parts().items()}


def prefetched(prefetch: Mapping[str, Resource | None], encounter: str) -> tuple[list[Resource], list[str]]:
    """Return the resources that were sent, and the parts of the chart that were not sent whole."""
    given = {name: value for name, value in prefetch.items() if name in chart_parts()}
    resources = distinct(each for value in given.values() if value for each in resources_in(value))
    whole = [name for name, value in given.items() if _is_whole(name, value, encounter, resources)]
    wanted = [name for name in chart_parts() if name not in whole]
    is_enough = all(chart_parts()[name].get("optional") and not given.get(name) for name in wanted)
    return resources, [] if is_enough else wanted


def _is_whole(part: str, value: Resource | None, encounter: str, chart: Sequence[Resource]) -> bool:
    """Null means that there are no data."""
    resources = resources_in(value) if value else []
    if part == "encounters" and encounter:
        return any(each.get("id") == encounter for each in resources)
    if not value:
        return True
    if value["resourceType"] == "OperationOutcome" or reports_a_failure(resources):
        return False
    return not next_page(value) or (part == "observations" and _covers_the_visit(resources, encounter, chart))


def _covers_the_visit(page: Sequence[Resource], encounter: str, chart: Sequence[Resource]) -> bool:
    """A first page is enough if it runs from the newest to before the visit. A server may ignore `_sort`."""
    kinds = defaultdict(list)
    for resource in chart:
        kinds[resource["resourceType"]].append(resource)
    visit = current_visit(kinds, encounter)
    results = [each for each in page if each["resourceType"] == "Observation"]
    times = list(map(in_order, results))
    if not results or times != sorted(times, reverse=True):
        return False
    oldest = results[-1]
    is_before = "" < times[-1] < in_order(visit.encounter) and not visit.spans(oldest, days_before=1)
    return is_before and not visit.has(oldest)
