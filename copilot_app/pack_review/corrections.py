"""Read the corrections in a reviewed spreadsheet."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from copilot_app.pack_review.sheet import FINDING, WIDTHS, written, written_frequency
from ehr_store.sources.files import find_files
from ehr_store.sources.tables import Table, text_table, workbook_tables
from ehr_store.sources.values import read_dates, words_of
from kg_builder.packs.names import ConditionNames
from kg_builder.packs.overlay import Correction, check_correction, read_overlay
from kg_builder.packs.types import Pack
from kg_builder.runtime.errors import InputError, Message
from kg_builder.vocabulary.types import Vocabulary

_COLUMNS = frozenset(map(words_of, WIDTHS))
_NEEDED = ("condition", "item", "value")
_NUMBER = re.compile(r"(\d*[.,]?\d+(?:e-\d+)?) ?(%?)", re.I)
_CHOICES = ("urgency", "onset", "prevalence", "female_share", FINDING)


def read_corrections(
    path: Path, pack: Pack, vocabulary: Vocabulary, reviewer: str = "", *, replace: bool = False
) -> list[Correction]:
    """Return the rows that were changed or signed. `reviewer` signs those without a name.

    One bad row refuses all. Without `replace`, so does one that overwrites a correction which the sheet lacks.
    """
    standing = {_subject(each, pack): each for each in read_overlay(pack.name) if not each.undone_by}
    names = ConditionNames(pack)
    findings = {words_of(finding.name): finding.id for finding in vocabulary.findings.values()}
    corrections, stale = [], []
    for place, row in _rows(path):
        if not _is_reviewed(row):
            continue
        item = row["item"].lower().replace(" ", "_")
        try:
            finding = ""
            if item == FINDING:
                # A copied row keeps the id of the row that it came from, so the name decides.
                finding = findings.get(words_of(row["finding"])) or row["finding id"] or row["finding"]
            named = names.exact(row["condition"])
            correction = Correction(
                condition=named.id if named else row["condition id"] or row["condition"],
                reviewer=row["reviewer"] or reviewer,
                date=_date(row["date"]),
                finding=vocabulary.resolve(finding) or finding,
                key="" if finding else item or "(empty)",
                value=_plain(row["value"]).lower().replace(" ", "_") if item in _CHOICES else row["value"],
            )
            if not correction.reviewer:
                raise ValueError("this change has no reviewer. Fill in Reviewer, or pass --reviewer")
            check_correction(pack, correction, vocabulary)
        except ValueError as error:
            raise InputError(f"{place}: {error}. Nothing was imported.") from error
        corrections.append(correction)
        earlier = standing.get(_subject(correction, pack))
        if earlier and not replace and _is_unseen(earlier, correction, row["as exported"], pack):
            stale.append(f'{place}: {earlier.reviewer} set this to "{earlier.value}" on {earlier.date}.')
    if stale:
        raise InputError(
            " ".join([f"Rows that would replace a correction which this sheet does not show: {len(stale):,}.", *stale])
            + " Nothing was imported. Take these rows out, start from a new export, or pass --replace."
        )
    return corrections


def is_review_sheet(path: Path) -> bool:
    try:
        return any(row["as exported"] for _, row in _rows(path))
    except InputError:
        return False


def holds_unimported_review(path: Path, pack: Pack, vocabulary: Vocabulary) -> bool:
    """Say whether a file is a review sheet with work in it that is kept nowhere else."""
    try:
        if not path.is_file() or not any(_is_reviewed(row) for _, row in _rows(path)):
            return False
    except InputError:  # another kind of file
        return False
    try:
        corrections = read_corrections(path, pack, vocabulary, reviewer="unnamed", replace=True)
    except InputError:  # work that cannot be imported as it stands
        return True
    imported = {(_subject(each, pack), each.value) for each in read_overlay(pack.name)}
    return any((_subject(each, pack), each.value) not in imported for each in corrections)


def _is_reviewed(row: dict[str, str]) -> bool:
    return bool(row["reviewer"]) or _plain(row["value"]) != _plain(row["as exported"])


def _subject(correction: Correction, pack: Pack) -> tuple[str, str, str]:
    return pack.aliases.get(correction.condition, correction.condition), correction.finding, correction.key


def _is_unseen(earlier: Correction, later: Correction, as_exported: str, pack: Pack) -> bool:
    """Say whether the value that holds now is neither what the reviewer saw nor what they ask for."""
    condition = pack.conditions[_subject(later, pack)[0]]
    if later.key:
        now = written(condition, later.key)
    else:
        now = next((written_frequency(edge) for edge in condition.edges if edge.finding == later.finding), "")
    return _plain(later.value) not in (_plain(now), _plain(earlier.value)) and _plain(as_exported) != _plain(now)


def _plain(value: str) -> str:
    """Undo what a spreadsheet does to a number."""
    if number := _NUMBER.fullmatch(value):
        return f"{float(number[1].replace(',', '.')) / (100 if number[2] else 1):.9f}".rstrip("0").rstrip(".")
    return " ".join(value.split())


def _date(cell: str) -> str:
    if not cell:
        return datetime.date.today().isoformat()
    dates = {date for date in read_dates(cell) if date}
    if len(dates) != 1:
        raise ValueError(f'the date "{cell}" is {"ambiguous" if dates else "not a date"}. Write it as 2031-04-30')
    return dates.pop().isoformat()


def _known(cells: Sequence[str]) -> int:
    return sum(words_of(cell) in _COLUMNS for cell in cells)


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    def refuse(place: str, reason: str | Message) -> None:
        raise InputError(f"{place}: {reason} Nothing was imported.")

    with ExitStack() as archives:
        tables: list[Table] = []
        for file in find_files(path, archives):
            tables += workbook_tables(file, _known) if file.is_workbook else [text_table(file, _known)]
        tables = [table for table in tables if set(_NEEDED) <= set(map(words_of, table.header))]
        if not tables:
            raise InputError(
                f"{path}: no sheet has the columns Condition, Item and Value. Start from `dxpilot kg export`."
            )
        for table in tables:
            header = [words_of(name) for name in table.header]
            for place, cells in table.rows(refuse):
                yield place, dict.fromkeys(_COLUMNS, "") | dict(zip(header, cells, strict=False))
