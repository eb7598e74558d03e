"""Join patients, diagnoses, observations and notes that an export keeps apart. The join stays in memory."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from ehr_store.sources.values import age_between
from ehr_store.sources.visits import BadRow, Observation, Reject, StatedDiagnosis, Visit
from kg_builder.reading.types import Sex

UNRANKED = 1000


@dataclass(frozen=True)
class Person:
    id: str
    born: date | None = None
    sex: Sex | None = None
    identifiers: tuple[str, ...] = ()
    name: str = ""
    numbers: tuple[str, ...] = ()


@dataclass(slots=True)
class Encounter:
    place: str = ""
    id: str = ""
    patient: str = ""  # a key of `Export.people`
    seen: date | None = None
    diagnoses: list[tuple[int, StatedDiagnosis]] = field(default_factory=list)  # with their ranks
    complaints: list[str] = field(default_factory=list)
    observations: list[tuple[str, Observation]] = field(default_factory=list)  # with their times
    notes: list[tuple[bool, str, str]] = field(default_factory=list)  # whether superseded, the time and the text
    identifiers: set[str] = field(default_factory=set)
    refuted: list[StatedDiagnosis] = field(default_factory=list)
    void: bool = False  # the whole encounter was entered in error


@dataclass
class Export:
    people: dict[str, Person] = field(default_factory=dict)
    encounters: dict[str, Encounter] = field(default_factory=lambda: defaultdict(Encounter))

    def diagnosed(self, key: str) -> Encounter | None:
        """Return an encounter if it can become a record. Details of the others are not worth their memory."""
        encounter = self.encounters.get(key)
        return encounter if encounter and encounter.diagnoses and not encounter.void else None

    def visits(self, reject: Reject) -> Iterator[Visit]:
        for key, encounter in self.encounters.items():
            try:
                yield self._visit(key, encounter)
            except BadRow as error:
                reject(encounter.place, str(error))

    def _visit(self, key: str, encounter: Encounter) -> Visit:
        person = self.people.get(encounter.patient) or Person(encounter.patient.rpartition("/")[2])
        ranked = [] if encounter.void else sorted(encounter.diagnoses, key=lambda pair: (pair[1].provisional, pair[0]))
        current = [note for note in encounter.notes if not note[0]] or sorted(encounter.notes)[-1:]
        first: dict[tuple[str, str], Observation] = {}  # later values show the treatment more than the illness
        for _, observation in sorted(encounter.observations, key=lambda pair: (pair[0], pair[1].name)):
            analyte = observation.measurement.analyte if observation.measurement else ""
            first.setdefault((observation.name, analyte), observation)  # a coded result may have no name
        return Visit(
            encounter.place,
            tuple(diagnosis for _, diagnosis in ranked),
            id=encounter.id or key.rpartition("/")[2],
            patient_id=person.id,
            age_years=age_between(person.born, encounter.seen) if ranked else None,
            sex=person.sex,
            note="\n\n".join(dict.fromkeys(text for _, _, text in sorted(current))),
            present=tuple(encounter.complaints),
            observations=tuple(first.values()),
            identifiers=(*person.identifiers, *sorted(encounter.identifiers)),
            ranked=bool(ranked) and ranked[0][0] < UNRANKED,
            name=person.name,
            numbers=person.numbers,
            assembled=True,
            refuted=tuple(encounter.refuted),
            withdrawn=encounter.void,
        )
