"""The Records page: preview an upload, settle how it is read, import it, undo that, and delete."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from copilot_app.operations import erasure
from copilot_app.operations.audit import audited
from copilot_app.operations.sign_in import User
from copilot_app.ui.jobs import Job
from ehr_store import history
from ehr_store.deletion import Target
from ehr_store.importing.importer import Preview, import_records, preview
from ehr_store.importing.plan import ImportOptions
from ehr_store.importing.summary import ImportReport
from ehr_store.settings import record_settings
from ehr_store.sources.columns import ROLES
from ehr_store.store import Progress, RecordStore
from ehr_store.upkeep import Stats, stats
from kg_builder.runtime.errors import DxPilotError, on_page

Upload = tuple[str, bytes]
Work = Job[ImportReport | str]  # an import, or a deletion or an undo and the line that reports it

_CHOICE = {"yes": True, "no": False, "": None}
_SWITCHES = ("day_first", "decimal_comma", "keep_notes", "replace", "bring_back")
_ANY_SOURCE = "*"


@dataclass
class SharedWork:
    """The latest change to the records. It is the server's, so a reload or another administrator sees it too."""

    job: Work | None = None
    starting: threading.Lock = field(default_factory=threading.Lock)


_shared = SharedWork()


@dataclass
class RecordsState:
    uploads: Sequence[Upload] = ()
    options: ImportOptions = field(default_factory=ImportOptions)
    preview: Job[Preview] | None = None
    deletion: Job[erasure.Erasure] | None = None  # planned, and waiting for a yes
    imports: int = 0
    counted: tuple[str, Stats, history.PastImport | None] | None = None
    shared: SharedWork = field(default_factory=lambda: _shared)
    dismissed: Work | None = None
    after_deletion: Callable[[], None] = lambda: None

    @property
    def work(self) -> Work | None:
        return None if self.shared.job is self.dismissed else self.shared.job

    @property
    def busy(self) -> bool:
        return any(job and job.running for job in (self.preview, self.deletion, self.work))

    def choose(self, store: RecordStore, uploads: Sequence[Upload]) -> None:
        self.uploads, self.options = uploads, ImportOptions()
        if uploads:
            self._dismiss()
        self._look(store)

    def act(self, store: RecordStore, action: Mapping[str, Any], user: User) -> None:
        options, uploads = self.options, self.uploads
        match action:
            case {"do": "map", "name": column, "value": role}:
                self.options = replace(options, mapping=_with(options.mapping, column.strip(), role))
            case {"do": "match", "name": name, "value": condition}:
                self.options = replace(options, matches=_with(options.matches, name, condition))
            case {"do": "option", "name": name, "value": value} if name in _SWITCHES:
                chosen: dict[str, Any] = {name: _CHOICE[value]}
                self.options = replace(options, **chosen)
            case {"do": "source", "value": source}:
                self.options = replace(options, source=source.strip())
            case {"do": "forget_choices"}:
                history.forget_choices(store.database)
            case {"do": "import"} if uploads:
                self._start(lambda progress: _import(store, uploads, options, progress, user))
                self.uploads, self.imports = (), self.imports + 1
            case _:
                return
        self._look(store)

    def act_on_store(self, store: RecordStore, action: Mapping[str, Any], user: User) -> None:
        match action:
            case {"do": "find", "patient": given, "kind": "either" | "patient" | "visit" as kind}:
                source = None if action.get("source", _ANY_SOURCE) == _ANY_SOURCE else action["source"]
                self._dismiss()
                self.deletion = Job(lambda _: [erasure.plan_erasure(store, [Target(given, kind)], source)])
                return
            case {"do": "delete", "origin": origin}:
                self._start(lambda progress: _delete(user, lambda: erasure.erase_origin(store, origin, progress)))
            case {"do": "delete"} if self.deletion and (planned := self.deletion.latest):
                self._start(lambda progress: _delete(user, lambda: self._erase(store, planned, progress)))
            case {"do": "undo"} if self.counted and (shown := self.counted[2]):
                self._start(lambda progress: _undo(store, shown, progress, user))
        self.deletion = None

    def screen(self, store: RecordStore) -> dict[str, Any]:
        # Counting 100,000 records takes a moment, so it waits for the end of an import.
        if not self.counted or (self.counted[0] != store.revision() and not (self.work and self.work.running)):
            stale = self.counted is not None
            self.counted = store.revision(), stats(store), history.last_import(store.database)
            if stale:
                self._look(store)  # the plan on screen was made for other records
        return {
            "state": self,
            "stats": self.counted[1],
            "last_import": self.counted[2],
            "sources": history.known_sources(store.database),
            "roles": ROLES,
            "keeps_notes": record_settings().keep_notes,
            "on_page": on_page,
        }

    def _start(self, change: Callable[[Progress], ImportReport | str]) -> None:
        with self.shared.starting:
            if self.shared.job and self.shared.job.running:
                raise DxPilotError("Wait for the import or deletion that is under way.")
            self.shared.job = Job(lambda job: [change(_progress(job))])

    def _erase(self, store: RecordStore, planned: erasure.Erasure, progress: Progress) -> int:
        deleted = erasure.erase(store, planned, progress)
        self.after_deletion()
        return deleted

    def _dismiss(self) -> None:
        if self.work and not self.work.running:
            self.dismissed = self.work

    def _look(self, store: RecordStore) -> None:
        uploads, options = self.uploads, self.options
        self.preview = Job(lambda _: [preview(uploads, options, store=store)]) if uploads else None


def _with(chosen: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    return {key: kept for key, kept in {**chosen, name: value}.items() if kept}


def _progress(job: Job[Any]) -> Progress:
    def report(stage: str, done: int) -> None:
        if job.cancel.is_set():
            raise DxPilotError("The server is stopping. What was saved is safe.")
        job.progress = f"{stage} {done:,} records"

    return report


def _import(
    store: RecordStore, uploads: Sequence[Upload], options: ImportOptions, progress: Progress, user: User
) -> ImportReport:
    with audited(user, "import_records") as counts:
        report = import_records(store, uploads, options, progress)
        counts |= report.totals
    return report


def _delete(user: User, erase: Callable[[], int]) -> str:
    with audited(user, "delete_records") as counts:
        counts["records"] = erase()
    return f"Records deleted: {counts['records']:,}. Backups still hold them."


def _undo(store: RecordStore, shown: history.PastImport, progress: Progress, user: User) -> str:
    with audited(user, "undo_import") as counts:
        history.undo_import(store.database, shown)
        counts |= shown.counts
        store.update_index(progress)
    return "The import was undone."
