"""Notice when a new visit has the id of a patient who seems to be somebody else."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from ehr_store.database import Database
from ehr_store.deidentify.lexicon import FOLDER
from ehr_store.keys import Key
from ehr_store.sources.values import words_of
from kg_builder.reading.types import Sex
from kg_builder.runtime.datafiles import read_yaml

SIGNS_OF_ANOTHER = 2  # one difference is a correction
_YEARS_BETWEEN_VISITS = 15  # a record has no date, so a smaller gap in age says nothing


def name_mark(key: Key, name: str) -> str:
    """Return a byte for the whole name, and then one for each word that is no title or initial."""
    words = sorted(words_of(name.lower()).split())
    own = [word for word in words if len(word) > 1 and word not in _titles()]
    return " ".join(key(part)[:2] for part in (words, *own)) if words else ""


@cache
def _titles() -> frozenset[str]:
    return frozenset(read_yaml(FOLDER / "cues.yaml")["titles"].split())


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
            "name": self.name_mark and other.name_mark[:2] not in ("", self.name_mark[:2]),
            "patient number": ours - theirs and theirs - ours,
            "sex": self.sex and other.sex and self.sex != other.sex,
            "age": ages and max(ages) - min(ages) > years_apart,
        }
        found = [sign for sign, differs in signs.items() if differs]
        return ["first name", "surname"] if found == ["name"] and self._shares_no_word_with(other) else found

    def is_unnamed_beside(self, other: "Identity") -> bool:
        """Say whether there is neither a name nor an MRN to compare."""
        return not ((self.name_mark and other.name_mark) or (self.numbers and other.numbers))

    def _shares_no_word_with(self, other: "Identity") -> bool:
        """A marriage or a slip of the keys leaves some word of a name as it was."""
        ours, theirs = self.name_mark.split()[1:], other.name_mark.split()[1:]
        return min(len(ours), len(theirs)) > 1 and set(ours).isdisjoint(theirs)


class Likeness(NamedTuple):
    """How a visit compares with the known visit under its patient's id that is most like it."""

    signs: list[str]
    unnamed: bool

    @property
    def is_another(self) -> bool:
        return len(self.signs) >= SIGNS_OF_ANOTHER


class People:
    """Who each patient's key stands for, in the store and in the rows of one import."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._met: defaultdict[str, set[Identity]] = defaultdict(set)

    def meet(self, patient_key: str, identity: Identity) -> None:
        self._met[patient_key].add(identity)

    def like_met(self, patient_key: str, identity: Identity) -> Likeness | None:
        return _likeness(identity, self._met.get(patient_key, ()))

    def like_stored(self, patient_key: str, identity: Identity) -> Likeness | None:
        return _likeness(identity, self._stored.get(patient_key, ()))

    @cached_property
    def _stored(self) -> dict[str, set[Identity]]:
        stored = defaultdict(set)
        sql = "SELECT patient_key, name_mark, numbers, sex, age_years FROM records WHERE origin = 'site'"
        for patient_key, *shown in self._database.scan(sql):
            stored[patient_key].add(Identity(*shown))
        return stored


def _likeness(identity: Identity, known: Iterable[Identity]) -> Likeness | None:
    compared = (
        Likeness(identity.differences(each, _YEARS_BETWEEN_VISITS), identity.is_unnamed_beside(each)) for each in known
    )
    return min(compared, key=lambda likeness: (len(likeness.signs), likeness.unnamed), default=None)
