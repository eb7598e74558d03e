"""Drafts: open consultations, kept so that a restart loses none.

Each is encrypted with a key made from its tab's token, which is stored only in that tab. So a draft cannot be read from
the disk or a backup, and is of no use to anyone once the tab is closed.
"""

import base64
import hashlib
import json
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken

from copilot_app.consultation.events import Event
from copilot_app.consultation.saved import consultation_settings
from copilot_app.consultation.stored import Asked, decode, encode
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically


@dataclass(frozen=True)
class Draft:
    case_id: str
    opened_at: float
    events: tuple[Event, ...]
    questions: tuple[Asked, ...]
    typed: tuple[tuple[str, str], ...]  # each box's name, and the text in it that was not sent yet
    title: str
    last_save: tuple[str, ...]


def write_draft(token: str, owner: str, draft: Draft) -> None:
    """A consultation goes on even if this fails."""
    if not _life_s():
        return
    content = json.dumps({name: encode(value) for name, value in vars(draft).items()}).encode()
    try:
        path = private_dir(_folder()) / f"{draft.case_id}-{_name(token)}"
        write_atomically(path, _cipher(token, owner).encrypt(content))
    except (OSError, DxPilotError) as error:
        logging.error("An open consultation would not survive a restart: %s", error)


def read_draft(token: str, owner: str) -> Draft | None:
    """Return a draft, unless it is another person's, has expired or is damaged."""
    for path in _files(token):
        with suppress(OSError, InvalidToken, KeyError, TypeError):
            content = json.loads(_cipher(token, owner).decrypt(path.read_bytes(), ttl=int(_life_s())))
            return Draft(**{name: decode(value) for name, value in content.items()})
    return None


def delete_draft(token: str) -> None:
    for path in _files(token):
        path.unlink(missing_ok=True)


def delete_expired_drafts() -> None:
    oldest = time.time() - _life_s()
    for path in _folder().glob("*"):
        with suppress(FileNotFoundError, IsADirectoryError):
            if path.stat().st_mtime <= oldest:
                path.unlink()


def _life_s() -> float:
    settings = consultation_settings()
    return min(settings.open_hours * 3600, settings.keep_days * 86_400)


def _folder() -> Path:
    return home_dir() / "drafts"


def _files(token: str) -> list[Path]:
    return list(_folder().glob(f"*-{_name(token)}"))


def _name(token: str) -> str:
    return hashlib.sha256(f"name {token}".encode()).hexdigest()[:32]


def _cipher(token: str, owner: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(f"key {token} {owner}".encode()).digest()))
