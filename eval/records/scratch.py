"""Temporary records for one measurement, so that a site's own are left alone."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from copilot_app.copilot import Copilot
from ehr_store.store import RecordStore


@contextmanager
def without_records(pack: str | None = None) -> Iterator[Copilot]:
    """Yield a copilot that has the site's settings and packs, and no records."""
    with tempfile.TemporaryDirectory() as folder:
        yield Copilot(pack, RecordStore(Path(folder)))


@contextmanager
def scratch_store() -> Iterator[RecordStore]:
    """Yield the store of an empty home folder, which is the process's home folder meanwhile."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("DXPILOT_RECORDS_")}
    with (
        tempfile.TemporaryDirectory(prefix="dxpilot-records-") as home,
        patch.dict(os.environ, kept | {"DXPILOT_HOME": home}, clear=True),
        closing(RecordStore()) as store,
    ):
        yield store
