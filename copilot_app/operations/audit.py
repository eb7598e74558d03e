"""The audit log: who did what, when, and with which versions. An entry can hold counts, and no text of a patient's.

There is a file of JSON Lines for each month. Each line holds the hash of the one before, so an edit shows.
"""

import getpass
import hashlib
import json
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock

from copilot_app.model.installation.catalog import describe_choice, known_models
from copilot_app.model.settings import model_settings
from copilot_app.operations.sign_in import User
from kg_builder.packs.load import find_pack, load_pack
from kg_builder.packs.overlay import overlay_path
from kg_builder.packs.types import Pack
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir, private_dir

FORMAT = 1
Action = Literal[
    "sign_in",
    "refuse",
    "lock",
    "sign_out",
    "consult",
    "view_records",
    "download_note",
    "save_consultation",
    "delete_consultation",
    "confirm_diagnosis",
    "withdraw_diagnosis",
    "report_error",
    "view_reviews",
    "close_review",
    "import_records",
    "export_records",
    "delete_records",
    "back_up_records",
    "restore_records",
    "undo_import",
    "back_up_home",
    "restore_home",
    "add_documents",
    "remove_document",
    "correct_knowledge",
    "undo_correction",
    "learn_knowledge",
    "call_api",
    "call_cds_hook",
    "launch_from_ehr",
    "issue_token",
    "revoke_token",
]

_TAIL_BYTES = 16_384
_WAIT_S = 10


def audit_dir() -> Path:
    return home_dir() / "audit"


def command_user() -> User:
    """Whoever can run a command on the home folder can do anything with it."""
    try:
        name = getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        name = str(os.getuid())
    behind = os.environ.get("SUDO_USER", name)
    return User(f"shell:{name}" if behind == name else f"shell:{behind} as {name}", "administrator")


def note(user: User | str, action: Action, pack: Pack | None = None, consultation: str = "", **counts: int) -> None:
    """Log something that goes ahead even if the log cannot be written, such as a consultation."""
    try:
        _append(_entry(user, action, "done", pack, consultation, counts))
    except DxPilotError as error:
        logging.error("%s", error)


@contextmanager
def audited(
    user: User, action: Action, pack: Pack | str | None = None, consultation: str = ""
) -> Iterator[dict[str, int]]:
    """Log a change or an export before it starts, and again when it ends. If the log cannot be written, refuse it.

    The counts put in the dictionary go in the second entry. A pack given by name is read each time.
    """
    _append(_entry(user, action, "started", pack, consultation, {}))
    counts: dict[str, int] = {}
    outcome = "failed"
    try:
        yield counts
        outcome = "done"
    finally:
        try:
            _append(_entry(user, action, outcome, pack, consultation, counts))
        except DxPilotError as error:
            logging.error("%s", error)


def entries() -> Iterator[dict[str, Any]]:
    """Yield the entries, the oldest first. Raises DxPilotError where the log has been altered."""
    previous = None  # old months may have been archived
    for path in _files():
        with path.open("rb") as file:
            for number, line in enumerate(file, start=1):
                try:
                    entry = json.loads(line)
                except ValueError:  # a crash cut it short; were it an edit, the next line's hash would show that
                    entry = None
                if isinstance(entry, dict):
                    if previous is not None and entry.get("previous") != previous:
                        raise DxPilotError(
                            f"{path}, line {number}: the entry before this one was changed or removed. Find out "
                            "by whom, then move this file and the earlier ones to an archive."
                        )
                    yield entry
                previous = _hash(line)


def _entry(
    user: User | str, action: Action, outcome: str, pack: Pack | str | None, consultation: str, counts: dict[str, int]
) -> dict[str, Any]:
    if not all(isinstance(count, int) for count in counts.values()):
        raise TypeError("An audit entry takes counts, and no text.")
    return {
        "format": FORMAT,
        "time": datetime.now(UTC).isoformat(timespec="seconds"),
        "user": user.name if isinstance(user, User) else user,
        "role": user.role if isinstance(user, User) else None,
        "action": action,
        "outcome": outcome,
        "consultation": consultation if re.fullmatch(r"[0-9a-f]{8,64}", consultation) else None,
        "counts": counts,
        "versions": {"dxpilot": _version(), "pack": _pack_version(pack), "model": _model_version()},
    }


def _append(entry: dict[str, Any]) -> None:
    folder = audit_dir()
    try:
        with FileLock(private_dir(folder) / ".lock", timeout=_WAIT_S, mode=0o600):
            files = _files()
            path = max([*files[-1:], folder / f"{entry['time'][:7]}.jsonl"])  # even if the clock was set back
            last = next((line for line in map(_last_line, reversed(files)) if line), b"")
            line = json.dumps(entry | {"previous": _hash(last) if last else ""}).encode() + b"\n"
            cut_short = path in files and _last_line(path)[-1:] not in (b"", b"\n")
            with open(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "ab") as file:
                file.write(b"\n" * cut_short + line)
                file.flush()
                os.fsync(file.fileno())
    except DxPilotError as error:
        raise DxPilotError(f"The audit log cannot be written. {error}") from error
    except OSError as error:
        reason = error.strerror or "another process holds it"
        raise DxPilotError(f"{folder}: the audit log cannot be written ({reason}). Run `dxpilot doctor`.") from error


def _files() -> list[Path]:
    return sorted(audit_dir().glob("[0-9][0-9][0-9][0-9]-[0-9][0-9].jsonl"))


def _last_line(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        return b"".join(file.readlines()[-1:])


def _hash(line: bytes) -> str:
    return hashlib.sha256(line.rstrip(b"\n")).hexdigest()


@cache
def _version() -> str:
    return version("dxpilot")


def _pack_version(pack: Pack | str | None) -> str | None:
    if isinstance(pack, Pack):
        return f"{pack.name} {pack.version}"
    try:
        folder = find_pack(pack)
        files = (folder / "pack.yaml", overlay_path(folder.name))
        return _read_pack_version(folder, tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in files))
    except DxPilotError:
        return None


@lru_cache(maxsize=4)
def _read_pack_version(folder: Path, _stamp: tuple[int, ...]) -> str | None:
    return _pack_version(load_pack(str(folder)))


def _model_version() -> str | None:
    try:
        settings = model_settings()
    except DxPilotError:
        return None
    name = describe_choice(settings)
    if name == "none" or name.startswith("none. "):
        return None
    return next((f"{name} {model.revision[:12]}" for model in known_models().values() if model.title == name), name)
