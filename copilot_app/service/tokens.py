"""The API's tokens. Only a hash of each is kept, so a token is shown once."""

import hashlib
import json
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from filelock import FileLock

from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically

FORMAT = 1

Tokens = dict[str, dict[str, str]]  # by name: `sha256` and `issued`


def _path() -> Path:
    return home_dir() / "api_tokens.json"


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()  # a token is random, so a slow hash would add nothing


def issued_tokens() -> Tokens:
    try:
        content = json.loads(_path().read_bytes())
        if content["format"] == FORMAT and all(entry["sha256"] for entry in content["tokens"].values()):
            return dict(content["tokens"])
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise DxPilotError(f"{_path()}: this version cannot read it. Restore it, or delete it and issue the tokens again.")


@contextmanager
def _editing() -> Iterator[Tokens]:
    with FileLock(private_dir(home_dir()) / ".api_tokens.lock", mode=0o600):
        tokens = issued_tokens()
        yield tokens
        write_atomically(_path(), json.dumps({"format": FORMAT, "tokens": tokens}, indent=2).encode())


def issue(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,64}", name):
        raise InputError("A token's name takes up to 64 letters, digits, dots and hyphens.")
    token = f"dxp_{secrets.token_urlsafe(32)}"
    with _editing() as tokens:
        if name in tokens:
            raise InputError(f"There is a token named {name} already. Revoke it first, or choose another name.")
        tokens[name] = {"sha256": _hash(token), "issued": date.today().isoformat()}
    return token


def revoke(name: str) -> None:
    with _editing() as tokens:
        if tokens.pop(name, None) is None:
            raise InputError("No token has that name. `dxpilot tokens list` shows them.")


def name_of(token: str) -> str | None:
    digest = _hash(token)
    return next(
        (name for name, kept in issued_tokens().items() if secrets.compare_digest(kept["sha256"], digest)), None
    )
