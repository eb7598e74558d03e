"""What the Status and Evaluation pages list."""

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from copilot_app.asking import site_library
from copilot_app.consultation.saved import consultation_settings
from copilot_app.copilot import Copilot
from copilot_app.model.calibration import calibrate_on_records
from copilot_app.model.installation.catalog import describe_choice
from copilot_app.model.settings import model_settings
from copilot_app.ui.jobs import Job
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir


@dataclass(frozen=True)
class Report:
    path: Path
    written_at: datetime


class ModelCalibration:
    """It takes many minutes, so there is one for the whole server, and it outlives the page that started it."""

    job: Job[str] | None = None

    def start(self, copilot: Copilot) -> None:
        def run(job: Job[str]) -> Iterator[str]:
            def progress(_stage: str, done: int) -> None:
                if job.cancel.is_set():
                    raise DxPilotError("The server is stopping. Nothing was stored.")
                job.progress = f"The model has read {done} records"

            yield str(calibrate_on_records(copilot, progress))

        if not (self.job and self.job.running):
            self.job = Job(run)


calibration = ModelCalibration()


def facts(copilot: Copilot) -> dict[str, str]:
    """A part that is broken gives its error in place of its fact."""
    pack, store, kept = copilot.graph.pack, copilot.store, consultation_settings()
    home = home_dir()
    disk = next(folder for folder in (home.absolute(), *home.absolute().parents) if folder.exists())
    readers: dict[str, Callable[[], str]] = {
        "DxPilot": lambda: copilot.versions["dxpilot"],
        "Knowledge pack": lambda: (
            f"{pack.name}, version {pack.version}: {len(pack.conditions):,} conditions. {pack.notice}"
        ),
        "Language model": lambda: describe_choice(model_settings()),
        "Records": lambda: f"{store.count():,}, of which this pack uses {store.count(pack.record_origins):,}",
        "Library documents": lambda: f"{len(site_library(copilot.graph).documents()):,}",
        "Open consultations": lambda: f"Held in memory only, until {kept.open_hours:g} hours without use",
        "Saved consultations": lambda: f"Kept for {kept.keep_days} days" if kept.keep_days else "Saving is off",
        "Home folder": lambda: f"{home}, with {shutil.disk_usage(disk).free / 1e9:,.1f} GB free",
    }
    found = {}
    for subject, read in readers.items():
        try:
            found[subject] = read()
        except DxPilotError as error:
            found[subject] = str(error)
    return found


def reports() -> dict[str, Report]:
    """Return the evaluation reports by name, the latest first."""
    paths = [path for path in (home_dir() / "reports").glob("*.html") if path.is_file()]
    found = [Report(path, datetime.fromtimestamp(path.stat().st_mtime, UTC)) for path in paths]
    return {report.path.stem: report for report in sorted(found, key=lambda report: report.written_at, reverse=True)}
