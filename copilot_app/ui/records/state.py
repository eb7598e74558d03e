"""The Records page: preview an upload, settle how it is read, import it, and delete."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from copilot_app.operations.audit import audited
from copilot_app.operations.sign_in import User
from copilot_app.ui.jobs import Job
from ehr_store.importing.importer import Preview, import_records, preview
from ehr_store.importing.plan import ImportOptions
from ehr_store.importing.summary import ImportReport
from ehr_store.settings import record_settings
from ehr_store.sources.columns import ROLES
from ehr_store.store import Progress, RecordStore
from ehr_store.upkeep import Stats, delete_patients, stats
from kg_builder.runtime.errors import DxPilotError, on_page

Upload = tuple[str, bytes]

_CHOICE = {"yes": True, "no": False, "": None}


@dataclass
class RecordsState:
    uploads: Sequence[Upload] = ()
    options: ImportOptions = field(default_factory=ImportOptions)
    preview: Job[Preview] | None = None
    work: Job[ImportReport | str] | None = None  # an import, or a deletion and the line that reports it
    imports: int = 0
    counted: tuple[str, Stats] | None = None

    @property
    def busy(self) -> bool:
        return any(job and job.running for job in (self.preview, self.work))

    def choose(self, uploads: Sequence[Upload]) -> None:
        self.uploads, self.options = uploads, ImportOptions()
        if uploads and not (self.work and self.work.running):
            self.work = None
        self._look()

    def act(self, store: RecordStore, action: Mapping[str, Any], user: User) -> None:
        options = self.options
        match action:
            case {"do": "map", "name": column, "value": role}:
                self.options = replace(options, mapping=_with(options.mapping, column.strip(), role))
            case {"do": "match", "name": name, "value": condition}:
                self.options = replace(options, matches=_with(options.matches, name, condition))
            case {"do": "option", "name": "day_first" | "decimal_comma" | "keep_notes" as name, "value": value}:
                chosen: dict[str, Any] = {name: _CHOICE[value]}
                self.options = replace(options, **chosen)
            case {"do": "import" | "delete"} if self.work and self.work.running:
                raise DxPilotError("Wait for the import or deletion that is under way.")
            case {"do": "import"} if self.uploads:
                uploads = self.uploads
                self.work = Job(lambda job: _import(store, uploads, options, _progress(job), user))
                self.uploads, self.imports = (), self.imports + 1
            case {"do": "delete"}:
                self.work = Job(lambda job: _delete(store, action, _progress(job), user))
                return
            case _:
                return
        self._look()

    def screen(self, store: RecordStore) -> dict[str, Any]:
        # Counting 100,000 records takes a moment, so it waits for the end of an import.
        if not self.counted or (self.counted[0] != store.revision() and not self.busy):
            self.counted = store.revision(), stats(store)
        return {
            "state": self,
            "stats": self.counted[1],
            "roles": ROLES,
            "keeps_notes": record_settings().keep_notes,
            "on_page": on_page,
        }

    def _look(self) -> None:
        uploads, options = self.uploads, self.options
        self.preview = Job(lambda _: [preview(uploads, options)]) if uploads else None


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
) -> Iterator[ImportReport]:
    with audited(user, "import_records") as counts:
        report = import_records(store, uploads, options, progress)
        counts |= report.totals
    yield report


def _delete(store: RecordStore, action: Mapping[str, Any], progress: Progress, user: User) -> Iterator[str]:
    with audited(user, "delete_records") as counts:
        if "origin" in action:
            deleted = store.delete(origins=[action["origin"]], progress=progress)
        else:
            deleted = delete_patients(store, [action["patient"]], progress=progress)
        counts["records"] = deleted
    yield f"Records deleted: {deleted:,}. Backups still hold them."
