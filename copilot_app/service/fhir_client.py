"""Read one patient's chart from an EHR. It only reads, only from that server, and says what it did not get."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any
from urllib.parse import quote

from copilot_app.service.fhir_connection import BadSearch, Connection, NotOffered, Unavailable
from ehr_store.sources.fhir.chart import RECENT_DAYS
from ehr_store.sources.fhir.current_visit import current_visit
from ehr_store.sources.fhir.documents import readable_attachments
from ehr_store.sources.fhir.observations import coded_analyte
from ehr_store.sources.fhir.resources import MALFORMED, Resource, as_list, in_order, relative, time_of
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS

FHIR_ID = re.compile(r"(?!\.+$)[\w.-]{1,128}", re.ASCII)

Found = tuple[list[Resource], Unavailable | None]  # what was read, and why the rest was not

_AT_ONCE = 13
_DEEPEST = 4  # encounters, each part of the next
_OF_ENCOUNTER = frozenset(("observations", "reports", "notes"))
_MOST_LINKED = 100
_WITHHELD = ("suppressed", "forbidden", "security", "incomplete", "too-costly", "timeout", "throttled")


@cache
def chart_parts() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(ASSETS / "ehr.yaml")["parts"])


def missing_notices(causes: Mapping[str, str]) -> tuple[str, ...]:
    """Return a sentence for each cause, which names the parts of the chart that are missing because of it."""
    names = defaultdict(list)
    for part, cause in causes.items():
        names[cause].append(chart_parts()[part]["name"])
    return tuple(
        f"This case is incomplete: {', '.join(missing)} could not be read, because {cause}."
        for cause, missing in names.items()
    )


def resources_in(content: Resource) -> list[Resource]:
    if content.get("resourceType") != "Bundle":
        return [content]
    entries = (entry for entry in as_list(content.get("entry")) if entry.get("resource"))
    return [entry["resource"] | {"fullUrl": entry.get("fullUrl") or ""} for entry in entries]


def reports_a_failure(resources: Iterable[Resource]) -> bool:
    """A search can succeed, and say among its results that some were held back."""
    outcomes = (each for each in resources if each.get("resourceType") == "OperationOutcome")
    issues = (issue for outcome in outcomes for issue in as_list(outcome.get("issue")))
    return any(issue.get("severity") in ("error", "fatal") or issue.get("code") in _WITHHELD for issue in issues)


def distinct(resources: Iterable[Resource]) -> list[Resource]:
    return list({(each.get("resourceType"), each.get("id") or id(each)): each for each in resources}.values())


def _joined(results: Iterable[Found]) -> Found:
    founds, errors = zip(*results, strict=True)
    return [each for found in founds for each in found], next(filter(None, errors), None)


def _query(part: str, key: str, patient: str, **values: str) -> str:
    return str(chart_parts()[part][key]).format(patient=patient, **values)


def _rest_of_visit(resources: Sequence[Resource], encounter: str) -> list[str]:
    """Return the ids of the other encounters that make up one visit with this one."""
    encounters = [each for each in resources if each.get("resourceType") == "Encounter"]
    if not encounter or not encounters:
        return []
    ids = (str(each.get("id")) for each in current_visit(defaultdict(list, Encounter=encounters), encounter).parts)
    return [each for each in ids if each != encounter and FHIR_ID.fullmatch(each)]


def _link(resource: Resource, key: str) -> str:
    return next((str(link.get("reference") or "") for link in as_list(resource.get(key))), "")


def _text_link(document: Resource) -> str:
    form = next(iter(readable_attachments(document)), {})
    return "" if form.get("data") else str(form.get("url"))


def _specimen_link(result: Resource) -> str:
    """A code that DxPilot knows names the specimen already."""
    return "" if coded_analyte(result.get("code") or {}) else _link(result, "specimen")


_LINKED: dict[str, Callable[[Resource], str]] = {
    "Medication": lambda order: _link(order, "medicationReference"),
    "Binary": _text_link,
    "Specimen": _specimen_link,
}


@dataclass(frozen=True)
class FhirServer:
    connection: Connection

    def read(
        self, parts: Collection[str], patient: str, encounter: str, held: Sequence[Resource] = ()
    ) -> tuple[list[Resource], dict[str, str]]:
        """Return `held` with these parts of the chart, and the cause for each part that is missing or cut short."""
        if not FHIR_ID.fullmatch(patient) or (encounter and not FHIR_ID.fullmatch(encounter)):
            raise InputError("The EHR's id of the patient or the encounter is not a FHIR id.")
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            searches = {part: threads.submit(self._part, part, patient, encounter) for part in parts}
            encounters = searches["encounters"].result()[0] if "encounters" in searches else []
            further = [
                (part, threads.submit(self._ask, part, _query(part, "of_encounter", patient, encounter=other)))
                for other in _rest_of_visit(distinct([*held, *encounters]), encounter)
                for part in _OF_ENCOUNTER.intersection(parts)
            ]
        results = [(part, *search.result()) for part, search in (*searches.items(), *further)]
        missing = {part: str(cause) for part, _, cause in results if cause}
        return distinct([*held, *(each for _, found, _ in results for each in found)]), missing

    def linked(self, resources: Sequence[Resource]) -> list[Resource]:
        """Get the drugs, texts and specimens that resources link to. The chart names what fails as unread."""
        held = {f"{each.get('resourceType')}/{each.get('id')}" for each in resources}
        newest_first = sorted(resources, key=in_order, reverse=True)
        links = [
            link
            for kind, link_of in _LINKED.items()
            for link in map(link_of, newest_first)
            if f"{kind}/" in link and relative(link) not in held
        ]
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            return list(filter(None, threads.map(self._follow, list(dict.fromkeys(links))[:_MOST_LINKED])))

    def _follow(self, link: str) -> Resource | None:
        try:
            return self.connection.get(link) | {"fullUrl": link}
        except Unavailable:
            return None

    def _part(self, part: str, patient: str, encounter: str) -> Found:
        if part == "encounters" and encounter:
            return self._encounters(patient, encounter)
        keys: list[str] = [key for key in ("of_encounter", "recent") if encounter and key in chart_parts()[part]]
        since = (date.today() - timedelta(RECENT_DAYS)).isoformat()
        queries = [_query(part, key, patient, encounter=encounter, since=since) for key in keys or ["query"]]
        return _joined(self._ask(part, query) for query in queries)

    def _encounters(self, patient: str, encounter: str) -> Found:
        """Get the encounter, those that it is part of, and those since they began. Few EHRs search by `part-of`."""
        found, cause = self._search(_query("encounters", "of_encounter", patient, encounter=encounter))
        for each in found:
            if (parent := _link(each, "partOf")) and len(found) < _DEEPEST:
                found += self._search(parent)[0]
        if cause or not (began := min(filter(None, (time_of(each)[:10] for each in found)), default="")):
            return found, cause
        later, cause = self._search(_query("encounters", "since", patient, since=quote(began)))
        return found + later, cause

    def _ask(self, part: str, query: str) -> Found:
        """Search for a part of the chart, and by category if the server insists on one."""
        found, error = self._search(query)
        of_part = chart_parts()[part]
        if of_part.get("optional") and not found and isinstance(error, BadSearch | NotOffered):
            return [], None
        if not isinstance(error, BadSearch) or "categories" not in of_part:
            return found, error
        categories = [*of_part["categories"], *of_part["optional_categories"]]
        with ThreadPoolExecutor(len(categories)) as threads:
            results = threads.map(self._search, (f"{query}&category={each}" for each in categories))
        return _joined(
            (found, error)
            for category, (found, error) in zip(categories, results, strict=True)
            if category in of_part["categories"] or not isinstance(error, BadSearch)
        )

    def _search(self, query: str) -> Found:
        found: list[Resource] = []
        try:
            for page in self.connection.pages(query):
                found += resources_in(page)
            return found, Unavailable("the EHR held some back") if reports_a_failure(found) else None
        except Unavailable as error:
            return found, error
        except MALFORMED:
            return found, Unavailable("the EHR's answer is not FHIR")
