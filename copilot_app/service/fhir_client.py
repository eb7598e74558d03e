"""Read one patient's chart from an EHR. It only reads, only from that server, and says what it did not get."""

import json
import re
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urljoin

import httpx

from ehr_store.sources.fhir.documents import readable_attachments
from ehr_store.sources.fhir.resources import MALFORMED, Resource, as_list
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.download import trusted_certificates
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS

FHIR_ID = re.compile(r"(?!\.+$)[\w.-]{1,128}", re.ASCII)

_MOST_PAGES = 20
_MOST_BINARIES = 20
_MOST_BYTES = 20_000_000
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


@dataclass(frozen=True)
class FhirServer:
    url: str
    token: str
    deadline: float  # by time.monotonic

    def read(self, parts: Iterable[str], patient: str, encounter: str) -> tuple[list[Resource], list[str]]:
        """Return the resources of these parts of the chart, and a notice for each that is missing or cut short."""
        if not FHIR_ID.fullmatch(patient) or (encounter and not FHIR_ID.fullmatch(encounter)):
            raise InputError("The EHR's id of the patient or the encounter is not a FHIR id.")
        with ThreadPoolExecutor(8) as threads:
            results = list(threads.map(lambda part: self._part(part, patient, encounter), parts))
        return [each for found, _ in results for each in found], [notice for _, notice in results if notice]

    def binaries(self, documents: Iterable[Resource]) -> list[Resource]:
        """Get the text that documents link to. One that fails is left for the chart to name as unread."""
        forms = (next(iter(readable_attachments(document)), {}) for document in documents)
        links = [str(form["url"]) for form in forms if form.get("url") and not form.get("data")]
        found = []
        for link in [link for link in links if "Binary/" in link][:_MOST_BINARIES]:
            try:
                found.append(self._get(link) | {"fullUrl": link})
            except Unavailable:
                continue
        return found

    def _part(self, part: str, patient: str, encounter: str) -> tuple[list[Resource], str]:
        queries, found = chart_parts()[part], list[Resource]()
        link = queries.get("of_encounter" if encounter else "query", queries["query"])
        link = link.format(patient=patient, encounter=encounter)
        try:
            for _ in range(_MOST_PAGES):
                page = self._get(link)
                found += resources_in(page)
                following = [each["url"] for each in as_list(page.get("link")) if each.get("relation") == "next"]
                if page.get("resourceType") != "Bundle" or not following:
                    return found, ""
                link = following[0]
            raise Unavailable(f"there are over {_MOST_PAGES} pages of them")
        except Unavailable as error:
            return found, missing_notice(part, error)
        except MALFORMED:
            return found, missing_notice(part, "the EHR's answer is not FHIR")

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
