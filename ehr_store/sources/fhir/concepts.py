"""Tell what a coded concept is, by the lists of codes and whole names in `assets/records/fhir.yaml`."""

from collections.abc import Iterable, Mapping

from ehr_store.sources.fhir.resources import Resource, as_list, plain_name
from ehr_store.sources.values import words_of


def is_one_of(concept: Resource | None, listed: Iterable[object]) -> bool:
    return not _spellings(concept or {}).isdisjoint(map(str, listed))


def meaning_of(concept: Resource | None, meanings: Mapping[str, Iterable[object]]) -> str:
    """Return the first meaning that lists one of the concept's codes, or its name. Else return ""."""
    spellings = _spellings(concept or {})
    return next((meaning for meaning, listed in meanings.items() if not spellings.isdisjoint(map(str, listed))), "")


def _spellings(concept: Resource) -> set[str]:
    return {words_of(plain_name(concept)), *(str(each.get("code")) for each in as_list(concept.get("coding")))}
