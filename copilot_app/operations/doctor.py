"""Check an installation, and say how to mend what is wrong. Nothing is changed."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from copilot_app.consultation import saved
from copilot_app.consultation.error_reports import open_error_reports
from copilot_app.model.installation import health
from copilot_app.operations import audit
from copilot_app.operations.backup import restore_was_cut_short
from copilot_app.operations.settings import settings_problems
from copilot_app.operations.sign_in import AccessSettings, access_settings
from ehr_store.store import RecordStore
from kg_builder.library.library import Library
from kg_builder.packs.load import check_pack, find_pack
from kg_builder.packs.overlay import apply_overlay, read_overlay
from kg_builder.runtime.datafiles import refuse
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import cache_dir, home_dir
from kg_builder.runtime.settings import settings_path
from kg_builder.vocabulary.load import load_vocabulary

Status = Literal["ok", "warning", "problem"]
Verdict = tuple[Status, str]

_FULL_BYTES = 100e6
_LOW_BYTES = 1e9
_PROVIDER_TIMEOUT_S = 10


@dataclass(frozen=True)
class Check:
    subject: str
    status: Status  # a warning: DxPilot works, but less well than it could
    detail: str  # unless it is ok, this says how to mend it


def examine() -> Iterator[Check]:
    """Yield each check as it ends. One that fails does not stop the rest, and no fault is told twice."""
    checks: dict[str, Callable[[], Verdict]] = {
        "Home folder": _home,
        "Settings": _settings,
        "Disk": _disk,
        "Sign-in": _sign_in,
        "Knowledge": _knowledge,
        "Vocabulary index": _vocabulary_index,
        "Records": _records,
        "Records index": _records_index,
        "Library": _library,
        "Consultations": _consultations,
        "Audit log": _audit_log,
    }
    told: list[str] = []
    for subject, check in checks.items():
        status, detail = _attempt(check)
        if not any(detail in earlier for earlier in told):
            yield Check(subject, status, detail)
        told += [detail] * (status == "problem")
    try:
        for result in health.check():
            if not any(result.detail in earlier for earlier in told):
                yield Check(result.subject, "ok" if result.ok else "problem", result.detail)
    except OSError as error:
        yield Check("Models", *_unreadable(error))


def _attempt(check: Callable[[], Verdict]) -> Verdict:
    try:
        return check()
    except DxPilotError as error:
        return "problem", str(error)
    except OSError as error:
        return _unreadable(error)


def _unreadable(error: OSError) -> Verdict:
    return "problem", f"{error.filename}: {error.strerror}. Give it to the user who runs DxPilot."


def _existing(path: Path) -> Path:
    return next(folder for folder in (path.absolute(), *path.absolute().parents) if folder.exists())


def _home() -> Verdict:
    home, nearest = home_dir(), _existing(home_dir())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        return "problem", f"{home} cannot be written. Set DXPILOT_HOME to a folder that this user can write."
    if not home.exists():
        return "ok", f"{home} will be made when it is first needed."
    if restore_was_cut_short():
        return "problem", f"A restore of {home} was cut short. Run `dxpilot restore BACKUP --replace` again."
    owner = home.stat().st_uid
    if stranger := next((path for path in home.rglob("*") if path.lstat().st_uid != owner), None):
        return "problem", f"{stranger} belongs to another user. Run `chown -R {owner} {home}`."
    if home.stat().st_mode & 0o077:
        holds_data = any(path != settings_path() for path in home.iterdir())
        return "problem" if holds_data else "warning", f"Other users can open {home}. Run `chmod 700 {home}`."
    return "ok", f"{home} is private to its owner."


def _settings() -> Verdict:
    if problems := settings_problems():
        return "problem", " ".join(problems)
    path = settings_path()
    return "ok", f"{path} is valid." if path.exists() else f"The defaults apply, as there is no {path}."


def _disk() -> Verdict:
    free = shutil.disk_usage(_existing(home_dir())).free
    room = f"The home folder has {free / 1e9:,.1f} GB free."
    records = RecordStore().database.path
    # Deleting a patient rewrites the file of records.
    if free >= _LOW_BYTES + (2 * records.stat().st_size if records.exists() else 0):
        return "ok", room
    return "problem" if free < _FULL_BYTES else "warning", f"{room} Free some space, or imports will fail."


def _sign_in() -> Verdict:
    settings = access_settings()
    if settings.sign_in == "none":
        return "ok", "None, so DxPilot serves only this machine."
    if settings.sign_in == "oidc":
        _ask_provider(settings)
    if not settings.administrators:
        return "warning", "Nobody is an administrator. Name someone in the setting access.administrators."
    if not settings.idle_minutes:
        return "warning", "An idle browser never locks. Set access.idle_minutes."
    if settings.sign_in == "proxy" and not settings.proxy_sign_out_url:
        return "warning", "Anyone at an idle browser can unlock it. Set access.proxy_sign_out_url."
    how = f"Through {settings.oidc_issuer}" if settings.sign_in == "oidc" else "By the proxy's header"
    return "ok", f"{how}, for {'the clinicians listed' if settings.clinicians else 'everyone who can sign in'}."


def _ask_provider(settings: AccessSettings) -> None:
    import httpx

    try:
        httpx.get(settings.discovery_url, timeout=_PROVIDER_TIMEOUT_S).raise_for_status().json()["token_endpoint"]
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError) as error:
        cause = str(error).partition("\n")[0] if isinstance(error, httpx.HTTPError) else "not an OpenID provider"
        raise DxPilotError(
            f"{settings.discovery_url}: {cause or type(error).__name__}. Check the setting access.oidc_issuer. "
            "SSL_CERT_FILE names a site's own certificate authority."
        ) from error


def _knowledge() -> Verdict:
    vocabulary = load_vocabulary()
    pack, problems = check_pack(find_pack(None), vocabulary)
    refuse(problems)
    corrections = read_overlay(pack.name)
    pack, stranded = apply_overlay(pack, corrections, vocabulary)
    if stranded:
        return "warning", f"{stranded[0]} Run `dxpilot kg lint` for all {len(stranded)}, and make them again."
    return "ok", f"{pack.name} {pack.version}. Conditions: {len(pack.conditions):,}. Corrections: {len(corrections):,}."


def _vocabulary_index() -> Verdict:
    if any((cache_dir() / "vectors").glob("findings-*.npz")):
        return "ok", "Built."
    return "warning", "Not built, so the first consultation will be slow. Run `dxpilot kg build`."


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=120)) as database:
            return bool(database.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.DatabaseError:
        return False


def _records() -> Verdict:
    with closing(RecordStore()) as store:
        count, path = store.count(), store.database.path
        if path.exists() and not _is_sound(path):
            return "problem", f"{path} is damaged. Run `dxpilot records restore BACKUP --replace`."
        if "deletion" in store.database.meta():
            return "problem", "A deletion was cut short, so files may keep traces of it. Run `dxpilot records reindex`."
        # The index is erased with the last record, so one that outlives them shows that they were lost.
        indexed = (state := store.index.state()) and state.counts
        if not count and (indexed or (path.exists() and not store.revision())):
            return "problem", f"{path} is empty or gone. Restore a backup, or import the records again."
    return "ok", f"{count:,}, intact." if count else "None yet."


def _records_index() -> Verdict:
    from ehr_store.search.index import purpose

    mend = "Searches are slower until it is rebuilt. Run `dxpilot records reindex`."
    with closing(RecordStore()) as store:
        if not store.count():
            return "ok", "None is needed."
        with store.index.locked(wait=False) as held:
            if not held:
                return "ok", "It is being updated."
            if fault := store.index.open(purpose(store.database, store.space, store.settings)):
                return "warning", f"It {fault}. {mend}"
            indexed = store.index.view.last_seq if store.index.view else 0
        behind = store.database.read("SELECT count(*) FROM records WHERE seq > ?", [indexed])[0][0]
        if behind > store.settings.exact_below:
            return "warning", f"It lacks {behind:,} records. {mend}"
    return "ok", "Sound."


def _library() -> Verdict:
    library = Library()
    if library.path.exists() and not library.path.stat().st_size:
        return "problem", f"{library.path} is empty. Restore a backup, or delete it and add the documents again."
    documents = library.documents()
    if library.path.exists() and not _is_sound(library.path):
        return "problem", f"{library.path} is damaged. Delete this file and add the documents again."
    return "ok", f"Documents: {len(documents):,}."


def _consultations() -> Verdict:
    days = saved.consultation_settings().keep_days
    if problems := saved.unreadable() + open_error_reports()[1]:
        return "warning", problems[0] + f" There are {len(problems) - 1} more." * (len(problems) > 1)
    return "ok", f"Saved ones are kept for {days} days." if days else "Saving is off."


def _audit_log() -> Verdict:
    folder = audit.audit_dir()
    if folder.exists() and not (folder.is_dir() and os.access(folder, os.W_OK)):
        return "problem", f"{folder} cannot be written, so changes are refused. Make it a folder of this user's."
    return "ok", f"Entries: {sum(1 for _ in audit.entries()):,}, in an unbroken chain."
