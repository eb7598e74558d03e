"""Keep what is slow to build from the shipped files, so that commands start quickly. Nothing of a site goes here."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from kg_builder.runtime.paths import ASSETS, cache_dir, write_atomically

T = TypeVar("T")

CODE = Path(__file__).parents[1]
_UNDER_ALL = (ASSETS / "vocabulary", CODE / "vocabulary", CODE / "runtime" / "datafiles.py")


@cache
def _fingerprint(source: Path) -> bytes:
    """A source that is missing raises, so that a moved folder cannot leave a stale cache in use."""
    digest = hashlib.sha256(sys.version.encode())
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        if path == source or path.suffix in (".py", ".yaml", ".psv", ".txt"):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def compiled(name: str, build: Callable[[], T], *sources: Path) -> T:
    """Return what `build` gives. It runs again once the vocabulary, or a file or folder of `sources`, has changed."""
    path = cache_dir() / "compiled" / f"{name}.pickle"
    fingerprint = b"".join(map(_fingerprint, (*_UNDER_ALL, *sources)))

    def header(content: bytes) -> bytes:
        return fingerprint + zlib.crc32(content).to_bytes(4)

    with suppress(OSError), path.open("rb") as file:
        status = os.fstat(file.fileno())
        # Loading a pickle runs code, so only one that this user alone could have written is trusted.
        if status.st_uid == os.geteuid() and not status.st_mode & 0o022:
            written, content = file.read(len(header(b""))), file.read()
            if written == header(content):
                kept: T = pickle.loads(content)
                return kept
    built = build()
    content = pickle.dumps(built, pickle.HIGHEST_PROTOCOL)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, header(content) + content)
    return built
