"""Get resources and pages from one FHIR server, with one token, until a deadline."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from urllib.parse import urljoin

import httpx

from ehr_store.sources.fhir.resources import Resource, as_list
from kg_builder.runtime.download import trusted_certificates

_MOST_PAGES = 20
_MOST_BYTES = 20_000_000
_BUSY = (429, 503)
_NOT_OFFERED = (404, 405, 501)
_CAUSES = {401: "the EHR's token has expired or was refused", 403: "the EHR did not grant access to them"}


class Unavailable(Exception):
    """Its message completes "...could not be read, because"."""


class BadSearch(Unavailable):
    """The server does not take a search of this form."""


class NotOffered(Unavailable):
    """The server has no such resource, or no such kind of resource."""


class _Busy(Unavailable):
    def __init__(self, retry_after: str) -> None:
        super().__init__("the EHR was too busy")
        self.wait_s = int(retry_after) if retry_after.isdecimal() else 1


@cache
def http_client() -> httpx.Client:
    """No proxy and no redirect: either could carry a token to an address that the site never named."""
    return httpx.Client(verify=trusted_certificates(), trust_env=False, follow_redirects=False)


def next_page(content: Resource) -> str:
    links = as_list(content.get("link")) if content.get("resourceType") == "Bundle" else []
    return next((str(each["url"]) for each in links if each.get("relation") == "next"), "")


def _check_status(response: httpx.Response) -> None:
    if (status := response.status_code) in _BUSY:
        raise _Busy(response.headers.get("Retry-After", ""))
    if status == 400:
        raise BadSearch("the EHR does not take DxPilot's search for them (HTTP 400)")
    if status in _NOT_OFFERED:
        raise NotOffered(f"the EHR answered HTTP {status}")
    if status != 200:
        raise Unavailable(_CAUSES.get(status, f"the EHR answered HTTP {status}"))


@dataclass(frozen=True)
class Connection:
    url: str
    token: str
    deadline: float  # by time.monotonic

    def pages(self, link: str) -> Iterator[Resource]:
        for _ in range(_MOST_PAGES):
            yield (page := self.get(link))
            if not (link := next_page(page)):
                return
        raise Unavailable(f"there are over {_MOST_PAGES} pages of them")

    def get(self, link: str) -> Resource:
        """A busy server is asked once more, if there is time to wait as long as it says."""
        try:
            return self._get_once(link)
        except _Busy as busy:
            if busy.wait_s >= self._left_s():
                raise
            time.sleep(busy.wait_s)
            return self._get_once(link)

    def _get_once(self, link: str) -> Resource:
        url = urljoin(f"{self.url}/", link)
        if not url.startswith((f"{self.url}/", f"{self.url}?")) or "/../" in url:
            raise Unavailable("the EHR links to another server for them")
        headers = {"Authorization": f"Bearer {self.token}", "Accept": "application/fhir+json"}
        try:
            with http_client().stream("GET", url, headers=headers, timeout=self._left_s()) as response:
                _check_status(response)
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
