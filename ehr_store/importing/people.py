"""Notice when a new visit has the id of a patient who seems to be somebody else."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from ehr_store.database import Database
from kg_builder.reading.types import Sex

SIGNS_OF_ANOTHER = 2  # one difference is a correction
_YEARS_BETWEEN_VISITS = 15  # a record has no date, so a smaller gap in age says nothing


class Identity(NamedTuple):
    """What a record shows of whose it is. The name and the numbers are keyed hashes."""

    name_mark: str
    numbers: str
    sex: Sex | None
    age_years: float | None

    def differences(self, other: "Identity", years_apart: float) -> list[str]:
        ours, theirs = set(self.numbers.split()), set(other.numbers.split())
        ages = [age for age in (self.age_years, other.age_years) if age is not None]
        signs = {
            "name": self.name_mark and other.name_mark not in ("", self.name_mark),
            "patient number": ours - theirs and theirs - ours,
            "sex": self.sex and other.sex and self.sex != other.sex,
            "age": ages and max(ages) - min(ages) > years_apart,
        }
        return [sign for sign, differs in signs.items() if differs]


class People:
    """Who each patient's key stands for, in the store and in the rows of one import."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._met: defaultdict[str, set[Identity]] = defaultdict(set)

    def meet(self, patient_key: str, identity: Identity) -> None:
        self._met[patient_key].add(identity)

    def unlike_met(self, patient_key: str, identity: Identity) -> list[str]:
        return _signs_of_another(identity, self._met.get(patient_key, ()))

    def unlike_stored(self, patient_key: str, identity: Identity) -> list[str]:
        return _signs_of_another(identity, self._stored.get(patient_key, ()))

    @cached_property
    def _stored(self) -> dict[str, set[Identity]]:
        stored = defaultdict(set)
        sql = "SELECT patient_key, name_mark, numbers, sex, age_years FROM records WHERE origin = 'site'"
        for patient_key, *shown in self._database.scan(sql):
            stored[patient_key].add(Identity(*shown))
        return stored


def _signs_of_another(identity: Identity, known: Iterable[Identity]) -> list[str]:
    """Return nothing if any of the known visits could be this person's."""
    signs = min((identity.differences(each, _YEARS_BETWEEN_VISITS) for each in known), key=len, default=[])
    return signs if len(signs) >= SIGNS_OF_ANOTHER else []
