"""What a result was measured in, which its own label often leaves out."""

from collections.abc import Iterable
from dataclasses import dataclass

from ehr_store.sources.fhir.resources import Resource, as_list, plain_name, relative


@dataclass(frozen=True)
class Origin:
    specimen: str = ""
    panel: str = ""  # the name of the report or the group that lists the result


class Origins:
    def __init__(self, resources: Iterable[Resource] = ()) -> None:
        self._specimens: dict[str, str] = {}  # by each link to one
        self._groups: dict[str, tuple[str, list[Resource]]] = {}  # a name and specimens, by each link to a member
        for resource in resources:
            self.add(resource, resource.get("fullUrl") or "")

    def add(self, resource: Resource, url: str) -> None:
        """Take note of a Specimen, or of a report or an Observation that lists results."""
        if resource["resourceType"] == "Specimen":
            self._specimens |= dict.fromkeys(_links(resource, url), plain_name(resource.get("type")))
        specimens = [self._within(resource, link) for link in as_list(resource.get("specimen"))]
        for member in as_list(resource.get("result") or resource.get("hasMember")):
            self._groups[relative(str(member.get("reference")))] = plain_name(resource.get("code")), specimens

    def of(self, result: Resource, url: str) -> Origin:
        panel, specimens = next(filter(None, map(self._groups.get, _links(result, url))), ("", []))
        # A report of several specimens does not say which result is of which.
        link = result.get("specimen") or (specimens[0] if len(specimens) == 1 else {})
        link = self._within(result, link)
        named = self._specimens.get(relative(str(link.get("reference"))))
        return Origin(named or str(link.get("display") or ""), panel)

    @staticmethod
    def _within(resource: Resource, link: Resource) -> Resource:
        """Replace a link to a contained Specimen with its name."""
        for each in as_list(resource.get("contained")):
            if link.get("reference") == f"#{each.get('id')}" and (name := plain_name(each.get("type"))):
                return {"display": name}
        return link


def _links(resource: Resource, url: str) -> list[str]:
    own = f"{resource['resourceType']}/{resource['id']}" if resource.get("id") else ""
    return list(filter(None, [own, relative(url)]))
