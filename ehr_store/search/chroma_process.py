"""Chroma, kept in a process of its own that never holds text.

Chroma's index writes buffers to disk without clearing them, so whatever was in its process's memory can end up in
`data_level0.bin`. Apart, it also loads beside the knowledge, and cannot take the page down by crashing.
"""

import atexit
import itertools
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

from ehr_store.search.similarity import Floats
from ehr_store.settings import RecordSettings
from kg_builder.runtime.errors import DxPilotError

_ENVIRONMENT = {
    "ORT_DISABLE_TELEMETRY": "1",
    # The allocators of Linux and macOS then overwrite memory, so the vectors of a deleted patient cannot recur either.
    "MALLOC_PERTURB_": "255",
    "MallocScribble": "1",
}


class IndexFault(DxPilotError):
    """Chroma failed. The records themselves are not affected."""


class ServerAway(IndexFault):
    """The Chroma server did not answer, which says nothing about the index that it holds."""


class _Process:
    """Writing has a pipe of its own, so that an import does not hold up searches."""

    def __init__(self) -> None:
        self._parent = os.getpid()
        ours, theirs = zip(Pipe(), Pipe(), strict=True)
        self._pipes = [(pipe, threading.Lock()) for pipe in ours]
        descriptors = [pipe.fileno() for pipe in theirs]
        # No proxy is sent the vectors. The working folder is one that can be read, since Chroma looks for `.env`.
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        self._child = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("chroma.py"), *map(str, descriptors)],
            pass_fds=descriptors,
            cwd="/",
            env=inherited | _ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for pipe in theirs:
            pipe.close()
        atexit.register(self.stop)

    @property
    def alive(self) -> bool:
        return self._parent == os.getpid() and self._child.poll() is None

    def ask(self, handle: int, method: str, arguments: tuple[Any, ...]) -> tuple[str, Any]:
        pipe, turn = self._pipes[method == "add"]
        with turn:
            try:
                pipe.send((handle, method, arguments))
                answer: tuple[str, Any] = pipe.recv()
            except (EOFError, OSError):
                self.stop()
                return "failed", "Chroma's process ended"
            except BaseException:  # the answer that is on its way would be taken for the next one
                self.stop()
                raise
        return answer

    def stop(self) -> None:
        if self.alive:
            self._child.kill()
            self._child.wait()


_running: list[_Process] = []
_starting = threading.Lock()
_handles = itertools.count()


def running_process() -> _Process:
    with _starting:
        if not (_running and _running[0].alive):
            _running[:] = [_Process()]
        return _running[0]


class Chroma:
    def __init__(self, folder: Path, settings: RecordSettings) -> None:
        url = settings.chroma_url.rstrip("/")
        if url:
            from kg_builder.runtime.network import check_address

            check_address(url)
        self._place = url or str(folder)
        self._process, self._handle = running_process(), next(_handles)
        self._ask("open", str(folder.absolute()), url, settings.chroma_token)

    @property
    def alive(self) -> bool:
        return self._process.alive

    def add(self, name: str, numbers: Sequence[int], vectors: Floats) -> None:
        self._ask("add", name, list(numbers), vectors)

    def nearest(self, name: str, vector: Floats, limit: int) -> list[int]:
        return list(self._ask("nearest", name, vector, limit))

    def count(self, name: str) -> int:
        return int(self._ask("count", name))

    def drop_all(self, prefix: str) -> None:
        self._ask("drop_all", prefix)

    def close(self) -> None:
        with suppress(IndexFault):
            self._ask("close")

    def _ask(self, method: str, *arguments: Any) -> Any:
        outcome, value = self._process.ask(self._handle, method, arguments)
        if outcome == "away":
            mend = "Start it, or check records.chroma_url"
            if "CERTIFICATE" in value:
                mend = "Its certificate is not trusted: name the site's authority in SSL_CERT_FILE"
            raise ServerAway(f"{self._place}: the Chroma server does not answer. {mend}.")
        if outcome == "failed":
            raise IndexFault(
                f"{self._place}: the index failed ({value}). Check the disk, then run `dxpilot records reindex`."
            )
        return value
