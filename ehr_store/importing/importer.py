"""Import records, or show what an import would do. The command and the page both come through here."""

import pickle
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from ehr_store import history
from ehr_store.importing.caches import forget_cached_text
from ehr_store.importing.plan import ImportOptions, Plan
from ehr_store.importing.summary import ImportReport
from ehr_store.importing.survey import Example, Survey
from ehr_store.keys import Key, keyed_hash
from ehr_store.saving import Entry, save
from ehr_store.sources.files import SourceFile, find_files, uploaded_files
from ehr_store.store import Progress, RecordStore
from kg_builder.runtime.errors import DxPilotError, InputError

Source = Path | tuple[str, bytes]  # a file, folder or archive; or an upload's name and content

_SPOOLED_BYTES = 32_000_000
_CHUNK = 100


@dataclass(frozen=True)
class Preview:
    report: ImportReport
    examples: tuple[Example, ...]


def import_records(
    store: RecordStore,
    sources: Sequence[Source],
    options: ImportOptions | None = None,
    progress: Progress | None = None,
    approve: Callable[[ImportReport], None] = lambda plan: None,
) -> ImportReport:
    """De-identify and save. What was saved before a failure stays, and the same call goes on from there.

    Nothing is written until every row has been read and `approve`, which may raise, has seen the plan.
    """
    options, report = options or ImportOptions(), ImportReport()
    store.revision()  # a store that cannot be opened is refused before any work
    with ExitStack() as held:
        plan = _plan(store, store.key, sources, options, report, held)
        held.enter_context(store.database.changing())
        survey = Survey(store, store.key, options, report)
        spool = held.enter_context(SpooledTemporaryFile(_SPOOLED_BYTES, dir=str(store.folder)))
        entries = _spooled(survey.entries(plan), spool, progress)
        if report.refusal:
            raise InputError(report.refusal.cause, report.refusal.remedy)
        approve(report)
        _write(store, plan, survey, entries, options, report, progress)
    store.update_index(progress)
    return report


def preview(
    sources: Sequence[Source], options: ImportOptions | None = None, examples: int = 3, store: RecordStore | None = None
) -> Preview:
    """Read every row and compare it with the store, and make records of the first few. Nothing is written."""
    options, report, store = options or ImportOptions(), ImportReport(), store or RecordStore()
    secret = secrets.token_bytes(32)
    key = store.key if store.revision() else lambda *parts: keyed_hash(secret, parts)
    with ExitStack() as held:
        survey = Survey(store, key, options, report, examples)
        for _ in survey.entries(_plan(store, key, sources, options, report, held)):
            pass
    return Preview(report, tuple(survey.examples))


def _plan(
    store: RecordStore,
    key: Key,
    sources: Sequence[Source],
    options: ImportOptions,
    report: ImportReport,
    held: ExitStack,
) -> Plan:
    def files() -> Iterator[SourceFile]:
        for source in dict.fromkeys(sources):
            yield from find_files(source, held) if isinstance(source, Path) else uploaded_files(*source, held)

    held.callback(forget_cached_text)
    return Plan(files(), options, key, report, history.remembered(store.database))


def _spooled(entries: Iterator[Entry], spool: IO[bytes], progress: Progress | None) -> Iterator[Entry]:
    """Make every record now, and return them to be read later. The file has no name, so a kill leaves nothing."""
    chunks = 0
    while chunk := list(islice(entries, _CHUNK)):
        try:
            pickle.dump(chunk, spool)
        except OSError as error:
            raise DxPilotError(f"{error.strerror}. Nothing was imported. Free some space on the disk.") from error
        if progress:
            progress("Read", chunks * _CHUNK + len(chunk))
        chunks += 1
    spool.seek(0)
    return (entry for _ in range(chunks) for entry in pickle.load(spool))


def _write(
    store: RecordStore,
    plan: Plan,
    survey: Survey,
    entries: Iterable[Entry],
    options: ImportOptions,
    report: ImportReport,
    progress: Progress | None,
) -> None:
    database = store.database
    files_mark = store.key("files", options.source, *(file.place for file in report.files))
    number = history.begin_import(database, files_mark)
    sources = {options.source: ""} if options.source else {}
    history.remember(database, number, {**plan.choices, **survey.choices, history.SOURCES: sources})
    with database.writing() as connection:
        connection.executemany("DELETE FROM deleted WHERE mark = ?", zip(survey.changes.brought_back))
    counts = save(database, entries, number, progress)
    report.added, report.updated, report.unchanged = counts.added, counts.updated, counts.unchanged
    history.finish_import(database, number, survey.removals)
    if not survey.keep_notes:
        history.drop_earlier_notes(database, survey.changes.replaced)
