"""Notice when two bundles give the same id to different things, as systems that number from 1 do."""

from collections.abc import Sequence
from contextlib import suppress

from ehr_store.sources.encounters import Person
from ehr_store.sources.fhir.resources import MALFORMED, Resource, person_of
from ehr_store.sources.visits import BadRow


class Owners:
    def __init__(self) -> None:
        self._people: dict[str, tuple[str, Person]] = {}  # by id, each with the place where they were first seen
        self._patient_of: dict[tuple[str, str], str] = {}  # by a resource's kind and id

    def clash(self, place: str, resources: Sequence[Resource]) -> bool:
        """Say whether a bundle reuses ids of another patient's resources. Raises BadRow if it reuses a patient's."""
        patients = [each for each in resources if each["resourceType"] == "Patient" and each.get("id")]
        for patient in patients:
            with suppress(*MALFORMED):  # it is rejected when it is read
                self._meet(place, person_of(patient, str(patient["id"])))
        if len(patients) != 1:
            return False
        own = str(patients[0]["id"])
        keys = [(each["resourceType"], str(each["id"])) for each in resources if each.get("id")]
        keys = [key for key in keys if key[0] in ("Encounter", "Condition", "Binary")]
        if any(self._patient_of.get(key, own) != own for key in keys):
            return True
        self._patient_of |= dict.fromkeys(keys, own)
        return False

    def _meet(self, place: str, person: Person) -> None:
        first_place, first = self._people.setdefault(person.id, (place, person))
        if _are_two_people(first, person):
            raise BadRow(
                f"its Patient has the same id as another person in {first_place}, so none of it was read. "
                "Import it by itself, under another source."
            )


def _are_two_people(one: Person, other: Person) -> bool:
    """One difference may be a correction, unless it is the birthday or the whole name."""
    name, other_name = (set(each.name.lower().split()) for each in (one, other))
    if (one.born and other.born and one.born != other.born) or (name and other_name and name.isdisjoint(other_name)):
        return True
    differences = (
        name - other_name and other_name - name,
        one.numbers and other.numbers and set(one.numbers).isdisjoint(other.numbers),
        one.sex and other.sex and one.sex != other.sex,
    )
    return sum(map(bool, differences)) >= 2
