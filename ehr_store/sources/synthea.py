"""Read Synthea's CSV tables."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from ehr_store.remedies import DATE_ORDER
from ehr_store.sources.encounters import UNRANKED, Encounter, Export, Person
from ehr_store.sources.tables import Table, ignore
from ehr_store.sources.values import read_dates, read_number, read_sex
from ehr_store.sources.visits import BadRow, Observation, Reject, StatedDiagnosis, Visit
from kg_builder.runtime.errors import InputError

_COLUMNS = {
    "patients": {"ID", "BIRTHDATE", "GENDER", "FIRST", "LAST"},
    "encounters": {"ID", "START", "PATIENT", "ENCOUNTERCLASS"},
    "observations": {"DATE", "PATIENT", "ENCOUNTER", "DESCRIPTION", "VALUE", "UNITS"},
    "conditions": {"START", "STOP", "PATIENT", "ENCOUNTER", "CODE", "DESCRIPTION"},
}
_OF_OTHER_TABLES = {"BASE_COST", "REASONCODE", "UDI", "REACTION1", "QUANTITY", "UTILIZATION", "PAYER", "MODALITY_CODE"}
_DATES = {"patients": "BIRTHDATE", "encounters": "START", "conditions": "START"}
UNUSED = "unused"


def table_kind(header: Sequence[str], file_name: str = "") -> str | None:
    """Name the Synthea table that has this header, if there is one."""
    names = {name.upper() for name in header}
    if any("DIAGNOS" in name for name in names):
        return None
    kind = next((kind for kind, needed in _COLUMNS.items() if needed <= names), None)
    other = bool(names & _OF_OTHER_TABLES) and bool(names & {"ENCOUNTER", "UTILIZATION"})
    if kind == "conditions" and (other or file_name.startswith("allergies")):  # older allergies have the same columns
        return UNUSED
    return kind or (UNUSED if other else None)


def read_visits(
    tables: Sequence[tuple[str, Table]], day_first: bool | None, reject: Reject, notice: Callable[[str], None]
) -> Iterator[Visit]:
    export = Export()
    dates = _DateReader(tables, day_first)

    def rows(wanted: str) -> Iterator[tuple[str, dict[str, str]]]:
        return (row for kind, table in tables if kind == wanted for row in _rows(table, reject))

    for place, row in rows("patients"):
        export.people[row["ID"]] = Person(row["ID"], dates.read(place, row["BIRTHDATE"]), read_sex(row["GENDER"]))
    for place, row in rows("encounters"):
        export.encounters[row["ID"]] = Encounter(place, row["ID"], row["PATIENT"], dates.read(place, row["START"]))
    for place, row in rows("conditions"):
        if not row["ENCOUNTER"] or not row["DESCRIPTION"]:
            reject(place, "the condition lacks its encounter or its description.")
            continue
        if row["ENCOUNTER"] not in export.encounters:
            seen = dates.read(place, row["START"])
            export.encounters[row["ENCOUNTER"]] = Encounter(place, row["ENCOUNTER"], row["PATIENT"], seen)
        code = row["CODE"] if "ICD10" in row.get("SYSTEM", "").upper().replace("-", "") else ""
        export.encounters[row["ENCOUNTER"]].diagnoses.append((UNRANKED, StatedDiagnosis(row["DESCRIPTION"], code)))
    for place, row in rows("observations"):
        if encounter := export.diagnosed(row["ENCOUNTER"]):
            try:
                number = read_number(row["VALUE"], None, "VALUE")
            except BadRow as error:
                reject(place, str(error))
                continue
            value = number[0] if number and not number[1] else row["VALUE"]
            encounter.observations.append((row["DATE"], Observation(row["DESCRIPTION"], value, row["UNITS"])))
    if not export.people:
        notice("Synthea: patients.csv was not given, so the records have no age or sex. Import the whole folder.")
    yield from export.visits(reject)


def _rows(table: Table, reject: Reject) -> Iterator[tuple[str, dict[str, str]]]:
    header = [name.upper() for name in table.header]
    return ((place, dict(zip(header, cells, strict=False))) for place, cells in table.rows(reject))


class _DateReader:
    """Synthea writes ISO dates, but a spreadsheet saves them again in its own way."""

    def __init__(self, tables: Sequence[tuple[str, Table]], day_first: bool | None) -> None:
        self._tables, self._day_first = tables, day_first

    def read(self, place: str, cell: str) -> date | None:
        readings = read_dates(cell)
        if not all(readings) or readings[0] == readings[1]:
            return readings[0] or readings[1]
        if self._day_first is None:
            seen = (read_dates(row[_DATES[k]]) for k, t in self._tables if k in _DATES for _, row in _rows(t, ignore))
            shown = {bool(first) for first, second in seen if bool(first) != bool(second)}
            if len(shown) != 1:
                raise InputError(f"{place}: a date's day and month are ambiguous.", DATE_ORDER)
            self._day_first = shown.pop()
        return readings[not self._day_first]
