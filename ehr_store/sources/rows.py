"""Turn the rows of a site's table into visits."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from ehr_store import remedies
from ehr_store.keys import may_be_mrn
from ehr_store.sources.columns import Column
from ehr_store.sources.findings import is_unbelievable
from ehr_store.sources.tables import Table, ignore
from ehr_store.sources.values import (
    age_between,
    either_way,
    is_blank,
    is_sex,
    read_age_years,
    read_answer,
    read_dates,
    read_number,
    read_sex,
)
from ehr_store.sources.visits import BadRow, Notice, Observation, Reject, StatedDiagnosis, Visit
from kg_builder.documents.markup import without_markup
from kg_builder.runtime.errors import InputError, Message

_AGE_UNITS = {"age": "y", "age_months": "m", "age_days": "d"}
_LIST_SEPARATOR = re.compile(r"[;|\n]|,(?!\d)")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d", re.I)
_PROSE = re.compile(r"[.!?:] |\b(no|not|denies|denied|without|negative)\b[^;|\n]*,|(?:[^\s,;|]+ ){7}", re.I)


@dataclass(frozen=True)
class Conventions:
    """What a single cell may leave open."""

    day_first: bool | None = None
    decimal_comma: bool | None = None


class RowReader:
    def __init__(self, table: Table, columns: Sequence[Column], given: Conventions) -> None:
        self._table = table
        self._columns: dict[str, list[tuple[int, Column]]] = defaultdict(list)
        for number, column in enumerate(columns):
            self._columns[column.role].append((number, column))
        self._left_out: Counter[str] = Counter()  # by what was left out
        self._first_left_out: dict[str, str] = {}  # the place of each
        self._day_first = self._find_date_order() if given.day_first is None else given.day_first
        self._decimal_comma = self._find_decimal_mark() if given.decimal_comma is None else given.decimal_comma

    def visits(self, reject: Reject, notice: Notice) -> Iterator[Visit]:
        if self._columns["birth_date"] and not any(self._columns[role] for role in ("date", *_AGE_UNITS)):
            cause = f"{self._table.place}: birth dates give no age without a visit date."
            notice(Message(cause, remedies.map_column("date")))
        for place, cells in self._table.rows(reject):
            try:
                yield self._visit(place, cells, notice)
            except BadRow as error:
                reject(place, error.message)
        for what, count in self._left_out.items():
            notice(f"{what}, and were left out: {count:,}. The first is in {self._first_left_out[what]}.")

    def _leave_out(self, what: str, place: str) -> None:
        self._left_out[what] += 1
        self._first_left_out.setdefault(what, place)

    def _cell(self, cells: Sequence[str], role: str) -> str:
        for number, _ in self._columns[role]:
            return "" if is_blank(cells[number]) else cells[number]
        return ""

    def _id(self, cells: Sequence[str], role: str) -> str:
        if _ROUNDED.fullmatch(cell := self._cell(cells, role)):
            raise BadRow("a spreadsheet has rounded the id, as in 1.23E+11, so others may share it. Export it as text.")
        return cell

    def _filled(self, cells: Sequence[str], role: str) -> list[tuple[Column, str]]:
        return [(column, cells[number]) for number, column in self._columns[role] if not is_blank(cells[number])]

    def _visit(self, place: str, cells: Sequence[str], notice: Notice) -> Visit:
        diagnoses = _diagnoses(self._cell(cells, "diagnosis"), self._cell(cells, "icd10"))
        if not diagnoses:
            if self._filled(cells, "note") and sum(map(bool, cells)) == 1:
                self._leave_out("Rows that hold only a note may continue the row above", place)
            return Visit(place, ())
        identifiers = self._filled(cells, "identifier")
        sex = self._cell(cells, "sex")
        if sex and not is_sex(sex):
            notice(f"{self._table.place}: some values for sex, such as bare numbers, were left unknown. Write M or F.")
        labelled = len(self._columns["note"]) > 1
        notes = [
            f"{column.subject}: {cell}" if labelled or column.subject.startswith(("Family", "Allerg")) else cell
            for column, marked_up in self._filled(cells, "note")
            if (cell := without_markup(marked_up))
        ]
        present: list[str] = []
        for _, cell in self._filled(cells, "symptoms"):
            if _PROSE.search(cell):
                notes.append(without_markup(cell))
            else:
                present += _items(cell)
        absent = [item for _, cell in self._filled(cells, "absent") for item in _items(cell)]
        observations = []
        for column, cell in self._filled(cells, "finding"):
            answer = read_answer(cell)
            if answer is None:
                observations.append(self._observation(column, cell))
            else:
                (present if answer else absent).append(column.subject)
        for column, cell in self._filled(cells, "measurement"):
            observations.append(self._observation(column, cell))
            if is_unbelievable(observations[-1]):
                self._leave_out(f'Values under "{column.name[:40]}" are impossible or in an unknown unit', place)
        seen = self._cell(cells, "date")
        return Visit(
            place,
            diagnoses,
            id=self._id(cells, "id"),
            patient_id=self._id(cells, "patient"),
            when=either_way(seen) if seen else "",
            age_years=self._age_years(cells, self._day_first),
            sex=read_sex(sex),
            note="\n\n".join(notes),
            present=tuple(present),
            absent=tuple(absent),
            observations=tuple(observations),
            identifiers=tuple(cell for _, cell in identifiers + self._filled(cells, "birth_date")),
            name=" ".join(cell for column, cell in identifiers if column.subject == "name"),
            numbers=tuple(cell for column, cell in identifiers if self._is_patient_number(column, cell)),
        )

    def _is_patient_number(self, column: Column, cell: str) -> bool:
        if column.subject == "name_or_number":  # beside a column of patients' ids, it may only count the rows
            return not self._columns["patient"] and may_be_mrn(cell)
        return column.subject == "number"

    def _observation(self, column: Column, cell: str) -> Observation:
        number = read_number(cell, self._decimal_comma, column.name)
        if number is None:
            return Observation(column.subject, cell, column.unit)
        return Observation(column.subject, number[0], number[1] or column.unit)

    def _age_years(self, cells: Sequence[str], day_first: bool) -> float | None:
        ages = [read_age_years(cell, unit) for role, unit in _AGE_UNITS.items() if (cell := self._cell(cells, role))]
        if ages:
            return next(filter(None, ages), ages[0])
        born, seen = self._cell(cells, "birth_date"), self._cell(cells, "date")
        if not born or not seen:
            return None
        birth_date, visit_date = _date(born, day_first, "birth date"), _date(seen, day_first, "visit's date")
        if birth_date > visit_date and not re.search(r"\d{4}", born):
            birth_date = birth_date.replace(year=birth_date.year - 100, day=min(birth_date.day, 28))
        return age_between(birth_date, visit_date)

    def _find_date_order(self) -> bool:
        """Learn from any date in the file whether days come first. It matters only where it changes an age."""
        if not (self._columns["birth_date"] and self._columns["date"]):
            return True
        shown, doubtful = set(), ""
        for place, cells in self._table.rows(ignore):
            for role in ("birth_date", "date"):
                day_first, month_first = read_dates(self._cell(cells, role))
                if bool(day_first) != bool(month_first):
                    shown.add(bool(day_first))
            try:
                if not doubtful and self._age_years(cells, True) != self._age_years(cells, False):
                    doubtful = place
            except BadRow:
                continue
        if doubtful and len(shown) != 1:
            raise InputError(
                f"{doubtful}: the age depends on an ambiguous date: 03/04/2021 could be 3 April or 4 March.",
                remedies.DATE_ORDER,
            )
        return shown != {False}

    def _find_decimal_mark(self) -> bool | None:
        if not self._columns["measurement"]:
            return None
        for _, cells in self._table.rows(ignore):
            for _, cell in self._filled(cells, "measurement"):
                if found := re.match(r"-?(?:\d+([.,])\d{1,2}|0([.,])\d+)(?![\d.,])", cell):
                    return "," in found.groups()
        return None


def _date(cell: str, day_first: bool, name: str) -> date:
    readings = read_dates(cell)
    found = readings[not day_first] or readings[day_first]
    if not found:
        raise BadRow(f"the {name} is not a date.")
    return found


def _items(cell: str) -> list[str]:
    return [item for part in _LIST_SEPARATOR.split(cell) if not is_blank(item := part.strip(" \t[]{}'\""))]


def _diagnoses(names: str, codes: str) -> tuple[StatedDiagnosis, ...]:
    listed = [name for part in re.split(r"[;|]", names) if (name := part.strip(" \t[]'\""))]
    coded = re.findall(r"\b[A-Z]\d[\dAB](?:[.,]?[\dA-Z]{1,4})?\b", codes.upper())
    if re.fullmatch(r"\d{6,18}", codes):
        return (StatedDiagnosis(listed[0] if listed else "", snomed=codes), *map(StatedDiagnosis, listed[1:]))
    if not listed:
        if codes and not coded:
            raise BadRow("the diagnosis code is neither ICD-10 nor SNOMED CT, and no name is given.")
        return tuple(StatedDiagnosis(icd10=code) for code in coded)
    paired = coded if len(coded) == len(listed) else coded[:1] + [""] * len(listed)
    return tuple(map(StatedDiagnosis, listed, paired))
