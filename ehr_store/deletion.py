"""Find whom an id names, and say what deleting them would remove."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ehr_store import remedies
from ehr_store.history import known_sources
from ehr_store.keys import (
    deletion_mark,
    is_distinctive,
    may_be_mrn,
    number_key,
    patient_key,
    spellings,
    unpadded,
    visit_key,
)
from ehr_store.store import RecordStore
from kg_builder.runtime.errors import InputError

_DESCRIBED = 10


class Target(NamedTuple):
    """An id as the user gave it. With `either`, a visit's id stands for its whole patient."""

    id: str
    kind: Literal["either", "patient", "visit"] = "either"


class Held(NamedTuple):
    """A record, or an earlier form of one that is kept for undoing."""

    id: str
    patient_key: str
    numbers: str
    age_years: float | None
    sex: str | None
    diagnosis: str
    origin: str
    current: bool


@dataclass(frozen=True)
class Deletion:
    held: frozenset[Held] = frozenset()
    keys: frozenset[str] = frozenset()  # of the patients, their numbers and single visits; an import keeps these out

    def __or__(self, other: "Deletion") -> "Deletion":
        return Deletion(self.held | other.held, self.keys | other.keys)

    @property
    def ids(self) -> set[str]:
        return {each.id for each in self.held}

    @property
    def records(self) -> list[Held]:
        return sorted((each for each in self.held if each.current), key=lambda each: (each.patient_key, each.id))

    @property
    def patients(self) -> int:
        return len({each.patient_key for each in self.records})

    def describe(self, patients: int | None = None) -> list[str]:
        records = self.records
        lines = [f"Records to delete: {len(records):,}. Patients: {patients or self.patients:,}."]
        for each in records[:_DESCRIBED]:
            age = "age unknown" if each.age_years is None else f"age {each.age_years:g}"
            lines.append(f"  {each.diagnosis}, {age}, {each.sex or 'sex unknown'}")
        return lines + ["  ..."] * (len(records) > _DESCRIBED)


class NobodyNamed(InputError):
    """No record has the id."""


class Register:
    """Who is in the store, read once for any number of ids."""

    def __init__(self, store: RecordStore, source: str | None = None) -> None:
        self._store = store
        known = known_sources(store.database)
        self._sources = known if source is None else [source]
        self._other_sources = set(known) - set(self._sources)
        self._held: dict[str, list[Held]] = {}
        columns = "id, patient_key, numbers, age_years, sex, diagnosis, origin"
        for row in store.database.scan(f"SELECT {columns}, 1 FROM records UNION ALL SELECT {columns}, 0 FROM replaced"):
            self._held.setdefault(row[1], []).append(Held(*row))

    def find(self, target: Target, which: str = "this id") -> Deletion:
        """Return all that one id names. An id that could mean two people is refused."""
        given = target.id.strip()
        by_source = [found for source in self._sources if (found := self._patients(given, source))]
        patients = set() if target.kind == "visit" else set().union(*by_source)
        visits = [] if patients and target.kind == "patient" else self._visits(given)
        visitors = {visit.patient_key for visit in visits}
        if len(by_source) > 1 and (patients or len(visitors) > 1):
            raise InputError(f"Patients of several sources have {which}, so nothing was deleted.", remedies.SOURCE)
        if patients and not visitors <= patients:
            cause = f"One patient has {which}, and so does a visit of another, so nothing was deleted."
            raise InputError(cause, remedies.PATIENT_OR_VISIT)
        if not patients and len(visitors) > 1:
            raise InputError(f"Visits of several patients have {which}, so nothing was deleted. Give the patient's id.")
        if len(patients) > 1 and not is_distinctive(given):
            raise InputError(f"Several patients have {which}, so nothing was deleted. Give another of their ids.")
        if not (patients or visitors):
            raise NobodyNamed(f"No record has {which}, and nothing was deleted. {self._why_not(given)}")
        if target.kind == "visit":
            return Deletion(frozenset(visits), frozenset(visit.id for visit in visits))
        return self.of_patients(patients or visitors)

    def of_patients(self, patients: Iterable[str]) -> Deletion:
        keys = set(patients)
        held = frozenset(each for patient in keys for each in self._held.get(patient, ()))
        return Deletion(held, frozenset(keys | {number for each in held for number in each.numbers.split()}))

    def keys_for(self, given: str) -> set[str]:
        return keys_for(self._store, given, self._sources)

    def _patients(self, given: str, source: str) -> set[str]:
        own, *respelt = (patient_key(self._store.key, source, each) for each in spellings(given))
        # Version 0.1.0 stored 007 and 7 apart, and so short an id may well be two people's.
        keys = {own} if own in self._held and not may_be_mrn(given) else {own, *respelt}
        number = number_key(self._store.key, source, given)
        return {key for key, held in self._held.items() if key in keys or any(number in each.numbers for each in held)}

    def _visits(self, given: str) -> list[Held]:
        """An `id` or a `patient_key` of the export counts here, as it belongs to no source."""
        found, ids = list(self._held.get(given, ())), {given, unpadded(given)}
        for patient, held in self._held.items():
            wanted = [visit_key(self._store.key, patient, each) for each in ids if held[0].origin == "site"]
            found += [each for each in held if each.id in (given, *wanted)]
        elsewhere = {patient_key(self._store.key, source, each) for source in self._other_sources for each in ids}
        return [each for each in found if each.patient_key not in elsewhere]

    def _why_not(self, given: str) -> str:
        if was_deleted(self._store, self.keys_for(given)):
            return "That patient was deleted earlier."
        return "Give the id as it was imported."


def keys_for(store: RecordStore, given: str, sources: Sequence[str]) -> set[str]:
    """Return the keys under which a patient with this id or number may be stored."""
    patients = {patient_key(store.key, source, each) for source in sources for each in spellings(given)}
    return patients | {number_key(store.key, source, given) for source in sources}


def was_deleted(store: RecordStore, keys: Iterable[str], after: float = 0) -> bool:
    sql = "SELECT 1 FROM deleted WHERE mark = ? AND time >= ?"
    return any(store.database.read(sql, [deletion_mark(store.key, each), after]) for each in keys)
