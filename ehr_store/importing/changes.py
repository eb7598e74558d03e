"""Compare an import's records with the store, to say what it adds, replaces and removes, and what it must not."""

import re
from collections.abc import Collection, Iterable, Iterator

from ehr_store import remedies
from ehr_store.importing.people import SIGNS_OF_ANOTHER, Identity, Likeness, People
from ehr_store.importing.plan import ImportOptions
from ehr_store.importing.summary import ImportReport
from ehr_store.keys import Key, deletion_mark
from ehr_store.records import Provenance, Record
from ehr_store.saving import Entry
from ehr_store.schema import COLUMNS, PROVENANCE, from_row, to_row
from ehr_store.sources.visits import BadRow
from ehr_store.store import RecordStore
from kg_builder.runtime.errors import Message

_UNRELATED_ROWS = 3
_SHARE_OF_SLIPS = 0.2  # of returning patients, no more have a wrong sex or age; in a renumbered sheet most do


def differences(earlier: Entry, later: Entry) -> list[str]:
    """Name the ways in which two records under one id seem to be of different people."""
    signs = _identity(earlier).differences(_identity(later), years_apart=1)
    return signs + ["illness"] * _is_another_illness(earlier[0], later[0])


def _identity(entry: Entry) -> Identity:
    record, provenance = entry
    return Identity(provenance.name_mark, provenance.numbers, record.sex, record.age_years)


def _listed(signs: list[str]) -> str:
    return f"{', '.join(signs[:-1])} and {signs[-1]}" if len(signs) > 1 else signs[0]


def _is_another_illness(old: Record, new: Record) -> bool:
    if old.present and new.present:
        shared = len(set(old.present) & set(new.present))
        return shared * 2 < min(len(old.present), len(new.present)) + (old.diagnosis != new.diagnosis)
    return old.diagnosis != new.diagnosis


def _is_emptier(old: Record, new: Record, *, assembled: bool, keep_notes: bool) -> bool:
    """A row is a whole visit, and may correct its findings to fewer. An assembled update may be only a part of one."""
    before, after = old.present + old.absent, new.present + new.absent
    return bool(
        (old.age_years is not None and new.age_years is None)
        or (old.sex and not new.sex)
        or (old.note and not new.note and keep_notes)
        or (before and not after)
        or (assembled and _loses_most(before, after))
        or (assembled and keep_notes and _loses_most(_words(old.note), _words(new.note)))
    )


def _loses_most(before: Collection[str], after: Collection[str]) -> bool:
    return len(set(before).intersection(after)) * 2 < len(before)


def _words(note: str) -> set[str]:
    return set(re.findall(r"\w+", note.casefold()))


class Changes:
    """Counts in the report what the import will do."""

    def __init__(self, store: RecordStore, key: Key, options: ImportOptions, report: ImportReport) -> None:
        self.replaced: list[str] = []
        self.brought_back: set[str] = set()  # deletion marks
        self._database, self._key, self._options, self._report = store.database, key, options, report
        self._is_empty = not store.count()
        unmarked = "SELECT 1 FROM records WHERE import_number IS NULL AND row_mark = '' LIMIT 1"
        self.has_first_format = bool(store.database.read(unmarked))
        self._deleted = {mark for (mark,) in store.database.read("SELECT mark FROM deleted")}
        self._met: set[int] = set()  # hashes of ids take the least memory
        self._people = People(store.database)
        self._strangers: list[str] = []  # new visits under a stored patient's id, and how each differs
        self._first_other = ""
        # With no name or MRN to compare, one difference says little of a row, but many such rows give a sheet away.
        self._unrelated: list[str] = []  # rows under a stored visit's id, and how each differs
        self._unnamed_returns = 0  # new visits that only a short id ties to an earlier one
        self._unlike_returns: list[str] = []  # those of them that differ, and how
        self._tied_to_stored = 0  # those of them whose earlier visit came in another import

    def stored(self, record_id: str) -> Entry | None:
        sql = f"SELECT {COLUMNS}, {PROVENANCE} FROM records WHERE id = ?"
        rows = [] if self._is_empty else self._database.read(sql, [record_id])
        return (from_row(rows[0]), Provenance(*rows[0][-3:])) if rows else None

    def check_not_deleted(self, keys: Iterable[str]) -> None:
        if self._deleted and (marks := self._deleted & {deletion_mark(self._key, each) for each in keys}):
            self._report.deleted_earlier += 1
            if not self._options.bring_back:
                raise BadRow("this patient or visit was deleted earlier, and stays out.", remedies.BRING_BACK)
            self.brought_back |= marks

    def check_patient(self, place: str, patient_key: str, identity: Identity, *, is_new: bool) -> None:
        """Two people must not become one patient, or deleting either would delete both."""
        if is_new and not self._options.replace:
            met, stored = self._people.like_met(patient_key, identity), self._people.like_stored(patient_key, identity)
            if met and met.is_another:
                cause = f"an earlier row has this patient's id, and another {_listed(met.signs)}."
                raise BadRow(cause, remedies.SHARED_PATIENT_ID)
            if stored and stored.is_another:
                self._strangers.append(f"{place} has another {_listed(stored.signs)}")
            elif nearest := met or stored:
                self._note_return(place, nearest)
                self._tied_to_stored += bool(stored and stored.unnamed)
        self._people.meet(patient_key, identity)

    def _note_return(self, place: str, likeness: Likeness) -> None:
        self._unnamed_returns += likeness.unnamed
        if likeness.unnamed and likeness.signs:
            self._unlike_returns.append(f"{place} has another {_listed(likeness.signs)}")

    def meet(self, record_id: str) -> bool:
        """Note a usable row, and say whether it is the first with its id."""
        known = len(self._met)
        self._met.add(hash(record_id))
        return len(self._met) > known

    def compare(self, place: str, earlier: Entry, later: Entry, *, assembled: bool, keep_notes: bool) -> None:
        old, new = earlier[0], later[0]
        if to_row(old) == to_row(new):
            self._report.unchanged += 1
            return
        signs = differences(earlier, later)
        if len(signs) >= SIGNS_OF_ANOTHER:
            self._report.other_people += 1
            self._first_other = self._first_other or f"{place} has another {_listed(signs)}"
        elif not self._options.replace and _is_emptier(old, new, assembled=assembled, keep_notes=keep_notes):
            raise BadRow("the stored record of this visit is fuller, and was kept.", remedies.EMPTIER)
        elif signs == ["illness"] and old.diagnosis != new.diagnosis and new.age_years is None:
            self._unrelated.append(f"{place} has another diagnosis and other findings")
        elif signs in (["age"], ["sex"]) and _identity(earlier).is_unnamed_beside(_identity(later)):
            self._unrelated.append(f"{place} has another {signs[0]}")
        self._report.updated += 1
        self.replaced.append(new.id)

    def removals(self, withdrawn: Iterable[str]) -> Iterator[str]:
        """A visit that has a usable row in this import stays, whatever its other rows rule out."""
        return (each for each in dict.fromkeys(withdrawn) if hash(each) not in self._met)

    def conclude(self) -> None:
        report, unrelated = self._report, len(self._unrelated)
        if unrelated >= _UNRELATED_ROWS and unrelated * 2 > report.updated + report.unchanged:
            report.other_people += unrelated
            self._first_other = self._first_other or self._unrelated[0]
        if len(self._unlike_returns) > _SHARE_OF_SLIPS * self._unnamed_returns:
            self._strangers += self._unlike_returns
        if report.other_people and not self._options.replace:
            cause = (
                f"{self._first_other} than the stored record with its id. Rows like this: {report.other_people:,}. "
                "Nothing was imported."
            )
            report.refusal = Message(cause, remedies.OTHER_PEOPLE)
        elif self._strangers:
            cause = (
                f"{self._strangers[0]} than the stored patient or the earlier row with its patient's id. "
                f"Rows like this: {len(self._strangers):,}. Nothing was imported."
            )
            report.refusal = Message(cause, remedies.OTHER_PEOPLE)
        elif self._tied_to_stored:
            cause = (
                f"Visits that only a short id ties to a stored patient, with no name or MRN: {self._tied_to_stored:,}."
            )
            report.notice(Message(cause, remedies.NUMBERED_AFRESH))
