"""Read one patient's chart from an EHR. It only reads, only from that server, and says what it did not get."""

import json
import re
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any
from urllib.parse import urljoin

import httpx

from ehr_store.sources.fhir.chart import RECENT_DAYS
from ehr_store.sources.fhir.documents import readable_attachments
from ehr_store.sources.fhir.resources import MALFORMED, Resource, as_list, relative
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.download import trusted_certificates
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS

FHIR_ID = re.compile(r"(?!\.+$)[\w.-]{1,128}", re.ASCII)

_MOST_PAGES = 20
_MOST_LINKED = 40
_MOST_BYTES = 20_000_000
_WITHHELD = ("suppressed", "forbidden", "security", "incomplete", "too-costly", "timeout", "throttled")
_CAUSES = {401: "the EHR's token has expired or was refused", 403: "the EHR did not grant access to them"}


class Unavailable(Exception):
    """Its message completes "...could not be read, because"."""


@cache
def chart_parts() -> dict[str, dict[str, str]]:
    return dict(read_yaml(ASSETS / "ehr.yaml")["parts"])


@cache
def http_client() -> httpx.Client:
    """No proxy and no redirect: either could carry a token to an address that the site never named."""
    return httpx.Client(verify=trusted_certificates(), trust_env=False, follow_redirects=False)


def missing_notice(part: str, cause: object) -> str:
    return f"This case is incomplete: {chart_parts()[part]['name']} could not be read, because {cause}."


def resources_in(content: Resource) -> list[Resource]:
    if content.get("resourceType") != "Bundle":
        return [content]
    entries = (entry for entry in as_list(content.get("entry")) if entry.get("resource"))
    return [entry["resource"] | {"fullUrl": entry.get("fullUrl") or ""} for entry in entries]


def next_page(content: Resource) -> str:
    links = as_list(content.get("link")) if content.get("resourceType") == "Bundle" else []
    return next((str(each["url"]) for each in links if each.get("relation") == "next"), "")


def reports_a_failure(resources: Iterable[Resource]) -> bool:
    """A search can succeed, and say among its results that some were held back."""
    outcomes = (each for each in resources if each.get("resourceType") == "OperationOutcome")
    issues = (issue for outcome in outcomes for issue in as_list(outcome.get("issue")))
    return any(issue.get("severity") in ("error", "fatal") or issue.get("code") in _WITHHELD for issue in issues)


def distinct(resources: Iterable[Resource]) -> list[Resource]:
    return list({(each.get("resourceType"), each.get("id") or id(each)): each for each in resources}.values())


@dataclass(frozen=True)
class FhirServer:
    url: str
    token: str
    deadline: float  # by time.monotonic

    def read(self, parts: Collection[str], patient: str, encounter: str) -> tuple[list[Resource], dict[str, str]]:
        """Return the resources of these parts of the chart, and a notice for each that is missing or cut short."""
        if not FHIR_ID.fullmatch(patient) or (encounter and not FHIR_ID.fullmatch(encounter)):
            raise InputError("The EHR's id of the patient or the encounter is not a FHIR id.")
        with ThreadPoolExecutor(8) as threads:
            results = list(threads.map(lambda part: self._part(part, patient, encounter), parts))
        missing = {part: notice for part, (_, notice) in zip(parts, results, strict=True) if notice}
        return distinct(each for found, _ in results for each in found), missing

    def linked(self, resources: Sequence[Resource]) -> list[Resource]:
        """Get the drugs that orders link to, and the text of documents. The chart names what fails as unread."""
        held = {f"{each.get('resourceType')}/{each.get('id')}" for each in resources}
        drugs = [str((each.get("medicationReference") or {}).get("reference")) for each in resources]
        links = [link for link in drugs if "Medication/" in link and relative(link) not in held]
        forms = (next(iter(readable_attachments(document)), {}) for document in resources)
        links += [str(form["url"]) for form in forms if "Binary/" in str(form.get("url")) and not form.get("data")]
        found = []
        for link in list(dict.fromkeys(links))[:_MOST_LINKED]:
            try:
                found.append(self._get(link) | {"fullUrl": link})
            except Unavailable:
                continue
        return found

    def _part(self, part: str, patient: str, encounter: str) -> tuple[list[Resource], str]:
        queries, found = chart_parts()[part], list[Resource]()
        keys: list[str] = [key for key in ("of_encounter", "recent") if encounter and key in queries] or ["query"]
        since = date.today() - timedelta(RECENT_DAYS)
        try:
            for key in keys:
                for page in self._pages(queries[key].format(patient=patient, encounter=encounter, since=since)):
                    found += resources_in(page)
            return found, missing_notice(part, "the EHR held some back") if reports_a_failure(found) else ""
        except Unavailable as error:
            return found, missing_notice(part, error)
        except MALFORMED:
            return found, missing_notice(part, "the EHR's answer is not FHIR")

    def _pages(self, link: str) -> Iterator[Resource]:
        for _ in range(_MOST_PAGES):
            yield (page := self._get(link))
            if not (link := next_page(page)):
                return
        raise Unavailable(f"there are over {_MOST_PAGES} pages of them")

    def _get(self, link: str) -> dict[str, Any]:
        url = urljoin(f"{self.url}/", link)
        if not url.startswith((f"{self.url}/", f"{self.url}?")) or "/../" in url:
            raise Unavailable("the EHR links to another server for them")
        headers = {"Authorization": f"Bearer {self.token}", "Accept": "application/fhir+json"}
        try:
            with http_client().stream("GET", url, headers=headers, timeout=self._left_s()) as response:
                if (status := response.status_code) != 200:
                    raise Unavailable(_CAUSES.get(status, f"the EHR answered HTTP {status}"))
                body = bytearray()
                for chunk in response.iter_bytes():
                    body += chunk
                    self._left_s()
                    if len(body) > _MOST_BYTES:
                        raise Unavailable(f"the EHR's answer is over {_MOST_BYTES // 10**6} MB")
            return dict(json.loads(body))
        except httpx.TimeoutException as error:
            raise Unavailable("the EHR was too slow") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable("the EHR could not be reached") from error
        except (ValueError, TypeError) as error:
            raise Unavailable("the EHR's answer is not FHIR") from error

    def _left_s(self) -> float:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise Unavailable("the EHR was too slow")
        return left
