"""Go through an import's rows once, judging each and making its record. Nothing is written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from ehr_store import history
from ehr_store.importing.changes import Changes, differences
from ehr_store.importing.convert import check_sizes, diagnosis_name, pooled, provenance_of, to_record
from ehr_store.importing.diagnoses import DiagnosisMatcher, Match
from ehr_store.importing.keying import Keying, content_of
from ehr_store.importing.people import Identity
from ehr_store.importing.plan import ImportOptions, Plan
from ehr_store.importing.stand_ins import without_stand_ins
from ehr_store.importing.summary import ImportReport
from ehr_store.keys import Key
from ehr_store.records import Provenance, Record
from ehr_store.remedies import REPEATED_ID
from ehr_store.saving import Entry
from ehr_store.settings import record_settings
from ehr_store.sources.visits import BadRow, Visit
from ehr_store.store import RecordStore
from kg_builder.packs.load import load_pack
from kg_builder.packs.names import name_key


@dataclass(frozen=True)
class Example:
    """A note as it was given, and the record made of it. The note is for the screen only."""

    note: str
    record: Record


class Survey:
    def __init__(
        self, store: RecordStore, key: Key, options: ImportOptions, report: ImportReport, examples: int | None = None
    ) -> None:
        """With a number of `examples` this is a preview: it makes only those records, and any it must compare."""
        self.keep_notes = record_settings().keep_notes if options.keep_notes is None else options.keep_notes
        self.changes = Changes(store, key, options, report)
        self.examples: list[Example] = []
        self.removals: list[str] = []
        self.choices: dict[str, dict[str, str]] = {}
        self._store, self._key, self._options, self._report = store, key, options, report
        self._keying = Keying(store.database, key, options.source)
        self._examples_wanted = examples
        self._withdrawn: list[str] = []
        self._ruled_out: set[str] = set()  # visits with such a row, which another row may yet give a diagnosis
        self._contents: dict[int, int] = {}  # of the visits met so far, by their keys; numbers take the least memory

    def entries(self, plan: Plan) -> Iterator[Entry]:
        """Yield what is to be saved. At the end, the report holds the whole plan."""
        visits = [without_stand_ins(source, self._keying, self._report) for source in plan.visits]
        rows: Iterator[Record | Visit] = chain(*plan.records, *visits)
        for number, row in enumerate(rows, start=1):
            place = row.place if isinstance(row, Visit) else f"record {number:,}"
            try:
                entry = self._visit(row) if isinstance(row, Visit) else self._ready_made(place, row)
            except BadRow as error:
                self._report.reject(place, error.message)
            else:
                yield from filter(None, [entry])
        self.removals = list(self.changes.removals(self._withdrawn))
        self._report.removed = len(self.removals)
        self._report.no_diagnosis += len(set(self.changes.removals(self._ruled_out)) - set(self.removals))
        self.changes.conclude()

    @cached_property
    def _matcher(self) -> DiagnosisMatcher:
        pack = load_pack(self._options.pack)
        scope = f"diagnoses {pack.name}"
        matcher = DiagnosisMatcher(pack, self._options.matches, history.remembered(self._store.database).get(scope, {}))
        self.choices[scope] = {name: condition.id for name, condition in matcher.decided.items()}
        return matcher

    def _ready_made(self, place: str, record: Record) -> Entry:
        self.changes.check_not_deleted([record.id, record.patient_key])
        pooled_age = pooled(record.age_years)
        if pooled_age != record.age_years or (record.note and not self.keep_notes):
            record = replace(record, age_years=pooled_age, note=record.note if self.keep_notes else "")
        entry = record, Provenance()
        self._count(place, record.id, self.changes.stored(record.id), entry, assembled=False)
        self._show(record.note, record)
        return entry

    def _visit(self, visit: Visit) -> Entry | None:
        check_sizes(visit)
        match = self._matcher.main(visit.diagnoses, ranked=visit.ranked)
        others = list(map(self._matcher.match, visit.diagnoses))
        if not match:
            if visit.id and (visit.withdrawn or visit.refuted or any(other.outcome == "refuted" for other in others)):
                self._ruled_out.add(self._keying.keys_of(visit)[0])
            else:
                self._report.no_diagnosis += 1
                self._report.only_social += bool(others) and all(other.outcome == "social" for other in others)
            self._note_withdrawal(visit, others)
            return None
        keys = self._keys(visit)
        provenance = provenance_of(visit, match, self._key, self._options.source, keep_note=self.keep_notes)
        self.changes.check_not_deleted([*keys, *provenance.numbers.split()])
        as_given = visit
        if symptoms := [other.name for other in others if other.outcome == "symptom"]:
            visit = replace(visit, present=(*visit.present, *symptoms))
        stored = self.changes.stored(keys[0])
        if visit.patient_id:
            identity = Identity(provenance.name_mark, provenance.numbers, visit.sex, pooled(visit.age_years))
            self.changes.check_patient(visit.place, keys[1], identity, is_new=not stored)
        may_differ = stored is not None and stored[1].row_mark != provenance.row_mark
        entry = None
        if self._examples_wanted is None or len(self.examples) < self._examples_wanted or may_differ:
            entry = to_record(visit, match, keys, keep_note=self.keep_notes), provenance
        self._count(visit.place, keys[0], stored, entry, assembled=visit.assembled)
        self._note_match(visit, match)
        if not stored and visit.patient_id and self.changes.has_first_format:
            self._note_former_record(as_given, match)
        if entry:
            self._show(visit.note, entry[0])
            self._report.without_findings += self._examples_wanted is None and not entry[0].present
        return entry

    def _keys(self, visit: Visit) -> tuple[str, str]:
        keys = self._keying.keys_of(visit)
        if visit.id:
            content = hash(content_of(visit))
            if self._contents.setdefault(hash(keys[0]), content) != content:
                cause = "an earlier row has this id and other content, such as another diagnosis. Only that row counts."
                raise BadRow(cause, REPEATED_ID)
        return keys

    def _count(self, place: str, record_id: str, stored: Entry | None, entry: Entry | None, *, assembled: bool) -> None:
        is_first = self.changes.meet(record_id)
        if is_first and not stored:
            self._report.added += 1
        elif is_first and stored and entry:
            self.changes.compare(place, stored, entry, assembled=assembled, keep_notes=self.keep_notes)
        else:
            self._report.unchanged += 1
        self._report.usable += 1

    def _show(self, note: str, record: Record) -> None:
        if len(self.examples) < (self._examples_wanted or 0):
            self.examples.append(Example(note, record))

    def _note_match(self, visit: Visit, match: Match) -> None:
        report = self._report
        if not match.condition:
            name = diagnosis_name(visit, match)
            (report.doubtful if match.outcome == "doubtful" else report.unknown)[name] += 1
            report.candidates[name] = tuple(condition.name for condition in match.candidates)
        elif match.remembered:
            report.remembered[match.remembered] = match.condition.name

    def _note_former_record(self, visit: Visit, match: Match) -> None:
        """Version 0.1.0 did not take "Patient #" for an id, and stored the visit under a key that now gives way."""
        unkeyed = replace(visit, patient_id="", identifiers=(*visit.identifiers, visit.patient_id))
        if stored := self.changes.stored(self._keying.keys_of(unkeyed)[0]):
            former = stored[0]
            same = (former.diagnosis, former.age_years, former.sex) == (
                diagnosis_name(visit, match),
                pooled(visit.age_years),
                visit.sex,
            )
            if same or not visit.id:  # without an id, the key is the content's
                self._withdrawn.append(former.id)

    def _note_withdrawal(self, visit: Visit, stated: list[Match]) -> None:
        """A stored record goes if its visit was entered in error, or its own diagnosis is now ruled out."""
        refuted = [*map(self._matcher.match, visit.refuted), *(m for m in stated if m.outcome == "refuted")]
        if not (visit.id and (visit.withdrawn or refuted)):
            return
        keys = self._keying.keys_of(visit)
        if not (stored := self.changes.stored(keys[0])):
            return
        record = stored[0]
        provenance = provenance_of(visit, Match("none", ""), self._key, self._options.source, keep_note=False)
        if differences(stored, (replace(record, age_years=pooled(visit.age_years), sex=visit.sex), provenance)):
            raise BadRow("this withdraws a stored record that looks like another person's, which was kept.")
        if visit.withdrawn or any(_is_diagnosis_of(record, self._matcher.affirmed(match)) for match in refuted):
            self._withdrawn.append(record.id)


def _is_diagnosis_of(record: Record, match: Match) -> bool:
    """A refutation that names no diagnosis, such as "entered in error", is of whichever the visit has."""
    if match.condition:
        stored_name = f" {name_key(record.diagnosis)} "  # "Suspected PE" has no condition
        return match.condition.id == record.condition or (
            not record.condition and f" {name_key(match.name)} " in stored_name
        )
    return f" {name_key(match.name)} " in f" {name_key(record.diagnosis)} " or not (match.name or match.icd10)
