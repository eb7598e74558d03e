"""Import records, or show what an import would do. The command and the page both come through here."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from ehr_store.importing.convert import Key, check_sizes, content_of, diagnosis_name, keys_of, pooled, to_record
from ehr_store.importing.diagnoses import DiagnosisMatcher, Match
from ehr_store.importing.plan import ImportOptions, Plan
from ehr_store.importing.summary import ImportReport
from ehr_store.records import Record
from ehr_store.remedies import REPEATED_ID
from ehr_store.settings import record_settings
from ehr_store.sources.files import SourceFile, find_files, uploaded_files
from ehr_store.sources.visits import BadRow, StatedDiagnosis, Visit
from ehr_store.store import Progress, RecordStore, keyed_hash
from kg_builder.packs.load import load_pack
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import InputError

Source = Path | tuple[str, bytes]  # a file, folder or archive; or an upload's name and content


@dataclass(frozen=True)
class Example:
    """A note as it was given, and the record made of it. The note is for the screen only."""

    note: str
    record: Record


@dataclass(frozen=True)
class Preview:
    report: ImportReport
    examples: tuple[Example, ...]


def import_records(
    store: RecordStore,
    sources: Sequence[Source],
    options: ImportOptions | None = None,
    progress: Progress | None = None,
) -> ImportReport:
    """De-identify and save. What was saved before a failure stays, and the same call goes on from there."""
    options = options or ImportOptions()
    store.revision()  # a store that cannot be opened is refused before any work
    run = _Run(options, store.key)
    with ExitStack() as archives:
        plan = Plan(_files(sources, archives), options, store.key, run.report)
        made = (run.record(*usable) for usable in run.usable(plan))
        counts = store.add(chain(run.ready_made(plan), made), progress, index=False)
    report = run.report
    report.added, report.updated, report.unchanged = counts.added, counts.updated, counts.unchanged
    report.removed = store.delete(ids=run.withdrawn, progress=progress)
    store.update_index(progress)
    return report


def preview(sources: Sequence[Source], options: ImportOptions | None = None, examples: int = 3) -> Preview:
    """Read every row and match its diagnosis, and make records of the first few. Nothing is written."""
    options, secret = options or ImportOptions(), secrets.token_bytes(32)
    run = _Run(options, lambda *parts: keyed_hash(secret, parts))
    shown: list[Example] = []
    with ExitStack() as archives:
        plan = Plan(_files(sources, archives), options, run.key, run.report)
        for record in run.ready_made(plan):
            shown += [Example(record.note, record)][: examples - len(shown)]
        for visit, match, keys in run.usable(plan):
            if len(shown) < examples:
                shown.append(Example(visit.note, to_record(visit, match, keys, keep_note=run.keep_notes)))
    return Preview(run.report, tuple(shown))


def add_confirmed_case(
    store: RecordStore,
    case_id: str,
    diagnosis: str,
    *,
    text: str = "",
    patient: Patient | None = None,
    present: Sequence[str] | None = None,
    absent: Sequence[str] = (),
    pack: str | None = None,
) -> Record:
    """Save one case, de-identified. The same `case_id` replaces it, and `delete_patients` takes that id too.

    Findings that are given, as the clinician left them, stand in place of those read from the text.
    """
    run, patient = _Run(ImportOptions(pack=pack), store.key), patient or Patient()
    visit = Visit("", (StatedDiagnosis(diagnosis),), case_id, age_years=patient.age_years, sex=patient.sex, note=text)
    try:
        check_sizes(visit)
    except BadRow as error:
        raise InputError(f"The case was not saved: {error}") from error
    match = run.matcher.main(visit.diagnoses, ranked=True)
    if not match:
        raise InputError("The case was not saved: that is not a diagnosis. Choose a condition, or type its name.")
    keys = keys_of(visit, store.key, "")
    record = to_record(visit, match, keys, keep_note=run.keep_notes)
    if present is not None:
        coded = to_record(
            replace(visit, note="", present=tuple(present), absent=tuple(absent)), match, keys, keep_note=False
        )
        record = replace(record, present=coded.present, absent=coded.absent)
    store.add([record], index=False)
    return record


def _files(sources: Sequence[Source], archives: ExitStack) -> Iterator[SourceFile]:
    for source in dict.fromkeys(sources):
        yield from find_files(source, archives) if isinstance(source, Path) else uploaded_files(*source, archives)


class _Run:
    def __init__(self, options: ImportOptions, key: Key) -> None:
        self.report = ImportReport()
        self.key = key
        self.keep_notes = record_settings().keep_notes if options.keep_notes is None else options.keep_notes
        self.withdrawn: list[str] = []
        self._options = options
        self._contents: dict[int, int] = {}  # of the visits met so far, by their keys; numbers take the least memory

    @cached_property
    def matcher(self) -> DiagnosisMatcher:
        return DiagnosisMatcher(load_pack(self._options.pack), self._options.matches)

    def ready_made(self, plan: Plan) -> Iterator[Record]:
        for record in chain.from_iterable(plan.records):
            self.report.usable += 1
            pooled_age = pooled(record.age_years)
            if pooled_age != record.age_years or (record.note and not self.keep_notes):
                record = replace(record, age_years=pooled_age, note=record.note if self.keep_notes else "")
            yield record

    def usable(self, plan: Plan) -> Iterator[tuple[Visit, Match, tuple[str, str]]]:
        for visit in chain.from_iterable(plan.visits):
            try:
                yield from self._judge(visit)
            except BadRow as error:
                self.report.reject(visit.place, error.message)

    def record(self, visit: Visit, match: Match, keys: tuple[str, str]) -> Record:
        record = to_record(visit, match, keys, keep_note=self.keep_notes)
        self.report.without_findings += not record.present
        return record

    def _judge(self, visit: Visit) -> Iterator[tuple[Visit, Match, tuple[str, str]]]:
        report = self.report
        check_sizes(visit)
        match = self.matcher.main(visit.diagnoses, ranked=visit.ranked)
        others = list(map(self.matcher.match, visit.diagnoses))
        if not match:
            report.no_diagnosis += 1
            report.only_social += bool(others) and all(other.outcome == "social" for other in others)
            if visit.id and (visit.withdrawn or visit.refuted or any(other.outcome == "refuted" for other in others)):
                self.withdrawn.append(keys_of(visit, self.key, self._options.source)[0])
            return
        keys = keys_of(visit, self.key, self._options.source)
        if visit.id:
            content = hash(content_of(visit))
            if self._contents.setdefault(hash(keys[0]), content) != content:
                raise BadRow("an earlier row has this id and other content.", REPEATED_ID)
        report.usable += 1
        if not match.condition:
            name = diagnosis_name(visit, match)
            (report.doubtful if match.outcome == "doubtful" else report.unknown)[name] += 1
            report.candidates[name] = tuple(condition.name for condition in match.candidates)
        if symptoms := [other.name for other in others if other.outcome == "symptom"]:
            visit = replace(visit, present=(*visit.present, *symptoms))
        yield visit, match, keys
