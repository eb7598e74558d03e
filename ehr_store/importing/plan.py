"""Look at every file before anything is written, and decide how each is read."""

import csv
import hashlib
import io
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from ehr_store import remedies
from ehr_store.history import Choices
from ehr_store.importing.exported import is_export, read_export
from ehr_store.importing.summary import FileReading, ImportReport
from ehr_store.keys import Key
from ehr_store.records import Record
from ehr_store.sources import ddxplus, fhir, synthea
from ehr_store.sources.columns import ONE_COLUMN, header_score, read_columns
from ehr_store.sources.files import NotRecords, SourceFile
from ehr_store.sources.jsonfiles import BrokenJson, is_json, read_objects
from ehr_store.sources.rows import Conventions, RowReader
from ehr_store.sources.tables import Table, ignore, json_table, text_table, workbook_tables
from ehr_store.sources.values import words_of
from ehr_store.sources.visits import Reject, Visit
from kg_builder.runtime.errors import InputError, Message

_KNOWN_HEADER = 100


@dataclass(frozen=True)
class ImportOptions:
    mapping: Mapping[str, str] = field(default_factory=dict)  # roles by column name; see sources/columns.py
    matches: Mapping[str, str] = field(default_factory=dict)  # conditions by the source's name or code
    pack: str | None = None
    source: str = ""  # names the system whose ids these are, where two systems use the same ids
    day_first: bool | None = None
    decimal_comma: bool | None = None
    keep_notes: bool | None = None  # None follows the settings
    replace: bool = False  # even a record that looks like another person's, or that is fuller
    bring_back: bool = False  # patients who were deleted


class Plan:
    def __init__(
        self, files: Iterable[SourceFile], options: ImportOptions, key: Key, report: ImportReport, earlier: Choices
    ) -> None:
        self.visits: list[Iterator[Visit]] = []
        self.records: list[Iterator[Record]] = []  # these identify nobody as they are
        self.choices: dict[str, Mapping[str, str]] = {}  # of columns, by the header that they were made for
        self._options, self._key, self._report, self._earlier = options, key, report, earlier
        self._fhir: list[SourceFile] = []
        self._synthea: list[tuple[str, Table]] = []
        passed_over = []
        for file in files:
            try:
                self._add(file)
            except NotRecords as error:
                if file.named:
                    raise
                passed_over.append(error)
            except BrokenJson as error:
                if file.named:
                    raise
                report.reject(error.place, error.reason)
        self._join()
        if not (self.visits or self.records or report.rejected):
            likeliest = min(passed_over, key=lambda error: not isinstance(error.message, Message), default=None)
            raise likeliest or NotRecords("There are no files to import in that folder or archive.")
        report.pass_over(passed_over)
        self._check_mapping()

    def _add(self, file: SourceFile) -> None:
        if file.is_workbook:
            tables = workbook_tables(file, self._score)
        elif not is_json(file):
            tables = [text_table(file, self._score)]
        elif fhir.is_fhir(file):
            self._fhir.append(file)
            self._report.files.append(FileReading(file.place, "FHIR"))
            return
        elif any(is_export(value) for _, value in islice(read_objects(file, ignore), 5)):
            self.records.append(read_export(file, self._report.reject))
            self._report.files.append(FileReading(file.place, "DxPilot export"))
            return
        elif not (tables := [json_table(file)])[0].header:
            raise NotRecords(f"{file.place}: the file holds no JSON objects. Give one object for each visit.")
        errors = []
        for table in tables:
            try:
                self._add_table(table, file.name)
            except NotRecords as error:
                errors.append(error)
        if len(errors) == len(tables):
            raise errors[0]
        self._report.pass_over(errors)

    def _score(self, cells: Sequence[str]) -> int:
        known = len(cells) > 3 and (_is_ddxplus(cells) or synthea.table_kind(cells))
        return _KNOWN_HEADER if known else header_score(cells, self._mapping(cells))

    def _mapping(self, header: Sequence[str]) -> dict[str, str]:
        """Return the roles chosen now, or at an earlier import of a table with these columns."""
        names = set(map(words_of, header))
        chosen = {words_of(name): role for name, role in self._options.mapping.items() if words_of(name) in names}
        taken = set(chosen.values()) & set(ONE_COLUMN)
        earlier = self._earlier.get(_scope(header), {})
        return {name: role for name, role in earlier.items() if role not in taken} | chosen

    def _add_table(self, table: Table, file_name: str) -> None:
        report, options, mapping = self._report, self._options, self._mapping(table.header)
        if _is_ddxplus(table.header):
            self.records.append(_ddxplus_records(table, self._key, report.reject))
            report.files.append(FileReading(table.place, "DDXPlus"))
            return
        if "diagnosis" not in mapping.values() and (kind := synthea.table_kind(table.header, file_name)):
            self._synthea.append((kind, table))
            report.files.append(FileReading(table.place, f"Synthea table, {kind}"))
            return
        columns = read_columns(table.place, table.header, mapping)
        roles = {column.role for column in columns}
        way_out = "The first row must name the columns."
        if self._score(table.header) >= 2 or (len(table.header) > 1 and all(map(_is_label, table.header))):
            way_out = f"The columns are: {', '.join(name[:40] for name in table.header[:30])}."
        if not roles & {"diagnosis", "icd10"}:
            raise NotRecords(f"{table.place}: no column for the diagnosis. {way_out}", remedies.map_column("diagnosis"))
        if not roles & {"note", "symptoms", "finding", "measurement"}:
            raise NotRecords(f"{table.place}: no column for a note or symptoms. {way_out}", remedies.map_column("note"))
        reader = RowReader(table, columns, Conventions(options.day_first, options.decimal_comma))
        self.visits.append(reader.visits(report.reject, report.notice))
        report.files.append(FileReading(table.place, "table", columns))
        # A column that loses its role to another is remembered as it was read.
        roles_read = {words_of(column.name): column.role for column in columns}
        earlier = self._earlier.get(_scope(table.header), {})
        self.choices[_scope(table.header)] = {name: roles_read[name] for name in earlier} | mapping
        given = set(map(words_of, options.mapping))
        report.remembered |= {name: role for name, role in mapping.items() if name not in given}
        if dropped := [column.name for column in columns if column.role == "ignore" and column.name]:
            names = ", ".join(name[:40] for name in dropped[:12]) + ", ..." * (len(dropped) > 12)
            report.notice(Message(f"Columns not read: {names}.", remedies.UNREAD_COLUMNS))

    def _join(self) -> None:
        report = self._report
        if self._fhir:
            self.visits.append(fhir.read_visits(self._fhir, report.reject, report.notice))
        if any(kind == "conditions" for kind, _ in self._synthea):
            visits = synthea.read_visits(self._synthea, self._options.day_first, report.reject, report.notice)
            self.visits.append(visits)
        elif self._synthea:
            missing = f"{self._synthea[0][1].place}: this Synthea table needs conditions.csv. Import the whole folder."
            if not (self.visits or self.records):
                raise InputError(missing)
            report.notice(f"Passed over {missing}")

    def _check_mapping(self) -> None:
        names = {words_of(column.name): column.name for file in self._report.files for column in file.columns}
        for name in self._options.mapping:
            if words_of(name) not in names:
                raise InputError(f'No table has a column "{name}". There are: {", ".join(names.values())}.')


def _scope(header: Sequence[str]) -> str:
    """Name a layout by a hash, since a row that is taken for a header may hold a patient."""
    return "columns " + hashlib.sha256(repr(sorted(map(words_of, header))).encode()).hexdigest()[:8]


def _is_ddxplus(header: Sequence[str]) -> bool:
    return set(ddxplus.COLUMNS) <= {name.upper() for name in header}


def _is_label(cell: str) -> bool:
    """Say whether a cell is written like a column's name, so that showing it shows nothing of a patient."""
    return len(cell) < 30 and cell.replace("_", "").isalpha() and (cell.islower() or cell.isupper() or "_" in cell)


def _ddxplus_records(table: Table, key: Key, reject: Reject) -> Iterator[Record]:
    place = table.place

    def as_line(cells: Sequence[str]) -> str:
        line = io.StringIO()
        csv.writer(line).writerow(cells)
        return unicodedata.normalize("NFKC", line.getvalue())

    def lines() -> Iterator[str]:
        nonlocal place
        yield as_line([words_of(name).replace(" ", "_") for name in table.header])
        for place, cells in table.rows(reject):  # noqa: B007  (a rejection names the row that was read last)
            yield as_line(cells)

    return ddxplus.read_records(lines(), table.place, key, lambda _, reason: reject(place, reason))
