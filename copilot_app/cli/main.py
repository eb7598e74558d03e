"""The `dxpilot` command."""

import os
import sys
from contextlib import suppress

from copilot_app.cli.lazy import dispatch
from kg_builder.runtime.errors import DxPilotError

COMMANDS = {
    "serve": "Serve the consultation page.",
    "diagnose": "Assess a case, or a batch of cases.",
    "ask": "Ask why, what if, or what the library says.",
    "read": "Show how a note is read, phrase by phrase.",
    "records": "Import, export, de-identify and look after records.",
    "library": "Add and search the site's guidelines.",
    "kg": "Build, inspect, export and correct the knowledge graph.",
    "models": "Download and list the models.",
    "backup": "Copy the whole home folder to one file.",
    "restore": "Bring back the home folder from a backup.",
    "tokens": "Issue and revoke the HTTP API's tokens.",
    "doctor": "Check the installation.",
}


def main() -> None:
    # The matrices are small, and NumPy's idle threads spin on the cores that the other workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.argv[1:2] == ["diagnose"] and "--help" not in sys.argv:
        _open_index_early()
    dispatch("dxpilot", "A diagnostic copilot that runs inside the hospital.", "copilot_app.cli", COMMANDS)


def _open_index_early() -> None:
    """The index's process needs as long to start as the rest of the command does, so it starts before the imports."""
    from ehr_store.store import RecordStore

    with suppress(DxPilotError, OSError):  # the command meets the same fault, and reports it
        RecordStore().open_early()
