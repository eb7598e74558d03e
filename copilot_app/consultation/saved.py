"""Saved consultations. Each is one file in its owner's folder, holds the notes as typed, and expires."""

import hashlib
import json
import logging
import secrets
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import Field

from copilot_app.consultation.events import Consultation
from copilot_app.consultation.kept import case_of, is_id
from copilot_app.consultation.stored import Asked, decode, encode
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically
from kg_builder.runtime.settings import Section, load_section

FORMAT = 1
_GONE = "That consultation is no longer saved: it was deleted, or it expired."


class ConsultationSettings(Section):
    keep_days: int = Field(30, ge=0, le=36_500)  # since a consultation was last saved; 0 turns saving off
    open_hours: float = Field(12.0, gt=0)  # one that is open is forgotten after this long unused


@dataclass(frozen=True)
class Saved:
    id: str
    owner: str
    title: str
    saved_at: datetime
    consultation: Consultation
    shown: dict[str, Any]  # the assessment that was on screen, in its JSON form, with its versions
    note: str  # the chart note, as it was then
    questions: tuple[Asked, ...] = ()

    @property
    def is_copy(self) -> bool:
        """It was saved beside the same consultation as another tab had saved it."""
        return self.id != case_of(self.id)

    @property
    def expires_at(self) -> datetime:
        return self.saved_at + timedelta(days=consultation_settings().keep_days)


def consultation_settings() -> ConsultationSettings:
    return load_section("consultations", ConsultationSettings)


def save_over(saved: Saved, last_seen: str) -> Saved:
    """Save, and return what was saved. It is a separate copy if the file is not the one saved at `last_seen`."""
    with FileLock(private_dir(home_dir() / "consultations") / ".lock"):
        path = _path(saved.owner, saved.id)
        if path.exists() and _stamp(path) != last_seen:
            saved = replace(saved, id=f"{case_of(saved.id)}-{secrets.token_hex(4)}")
        save(saved)
    return saved


def _stamp(path: Path) -> str | None:
    try:
        return _read(path).saved_at.isoformat()
    except InputError:
        return None


def save(saved: Saved) -> None:
    if not consultation_settings().keep_days:
        raise InputError("This site does not keep consultations. Copy the chart note instead.")
    content = {
        "format": FORMAT,
        "owner": saved.owner,
        "title": saved.title,
        "saved_at": saved.saved_at.isoformat(),
        "events": encode(saved.consultation.events),
        "questions": encode(saved.questions),
        "shown": saved.shown,
        "note": saved.note,
    }
    path = _path(saved.owner, saved.id)
    private_dir(path.parent)
    try:
        write_atomically(path, json.dumps(content).encode())
    except OSError as error:
        raise DxPilotError(f"The consultation was not saved: {error.strerror}. It is still open.") from error


def load(owner: str, saved_id: str) -> Saved:
    saved = _read(_path(owner, saved_id))
    if saved.owner != owner or saved.expires_at <= datetime.now(UTC):
        raise InputError(_GONE)
    return saved


def unreadable() -> list[str]:
    """Say why each saved consultation that cannot be read, whoever owns it, cannot."""
    problems = []
    for path in sorted((home_dir() / "consultations").glob("*/*.json")):
        try:
            _read(path)
        except InputError as error:
            problems += [str(error)] * (str(error) != _GONE)
    return problems


def _read(path: Path) -> Saved:
    try:
        content = json.loads(path.read_bytes())
        if content["format"] > FORMAT:
            raise InputError(f"{path}: a newer DxPilot saved this consultation. Upgrade to open it.")
        saved_at, decoded = datetime.fromisoformat(content["saved_at"]), decode(content["events"])
        return Saved(
            path.stem,
            content["owner"],
            content["title"],
            saved_at,
            Consultation(decoded),
            content["shown"],
            content["note"],
            decode(content.get("questions", [])),
        )
    except FileNotFoundError as error:
        raise InputError(_GONE) from error
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: this saved consultation is damaged. Restore the file, or delete it.") from error


def saved_by(owner: str) -> tuple[list[Saved], list[str]]:
    """Return an owner's consultations, the latest first, and why any others could not be read."""
    delete_expired()
    found, problems = [], []
    for path in _folder(owner).glob("*.json"):
        try:
            found.append(load(owner, path.stem))
        except InputError as error:
            problems += [str(error)] * (str(error) != _GONE)
    return sorted(found, key=lambda saved: saved.saved_at, reverse=True), problems


def delete(owner: str, saved_id: str) -> None:
    _path(owner, saved_id).unlink(missing_ok=True)


def delete_expired() -> None:
    oldest = time.time() - consultation_settings().keep_days * 86_400
    for path in (home_dir() / "consultations").glob("*/*"):
        try:
            if _saved_at(path) <= oldest:
                path.unlink()
        except FileNotFoundError:
            continue
        except OSError as error:  # the others must still go
            logging.error("%s could not be checked for expiry: %s.", path, error.strerror)


def _saved_at(path: Path) -> float:
    """A copied home folder has new file times, so they count only for a file that cannot be read."""
    try:
        return datetime.fromisoformat(json.loads(path.read_bytes())["saved_at"]).timestamp()
    except (ValueError, KeyError, TypeError):
        return path.stat().st_mtime


def _folder(owner: str) -> Path:
    return home_dir() / "consultations" / hashlib.sha256(owner.encode()).hexdigest()[:24]


def _path(owner: str, saved_id: str) -> Path:
    if not is_id(saved_id):
        raise InputError(_GONE)
    return _folder(owner) / f"{saved_id}.json"
