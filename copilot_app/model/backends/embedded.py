"""The embedded model: a worker process that is started when needed and replaced when it dies or stalls."""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from copilot_app.model.backends.fair_queue import Turns
from copilot_app.model.backends.streaming import Stopped, relay
from copilot_app.model.settings import ModelSettings
from kg_builder.runtime.cpus import usable_cpus
from kg_builder.runtime.errors import DxPilotError

# -P keeps the script's folder off the import path, where its neighbours would shadow other packages.
WORKER_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("worker.py")))


class _Worker:
    def __init__(self, command: Sequence[str]) -> None:
        # Idle threads that spin would take the cores from assessments.
        environment = {"OMP_WAIT_POLICY": "PASSIVE", "GOMP_SPINCOUNT": "3000", "OPENBLAS_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # native messages can quote the prompt
            env=environment | dict(os.environ),
        )
        self.messages: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        threading.Thread(target=self._listen, name="model-worker", daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines, contextlib.suppress(ValueError):
            for line in lines:
                self.messages.put(json.loads(line))
        self.messages.put({"died": True})

    def send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):  # a death is reported by the listener
            self.process.stdin.write(json.dumps(message).encode() + b"\n")
            self.process.stdin.flush()

    def end(self) -> None:
        assert self.process.stdin
        self.process.kill()
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self.process.wait(5)
            self.process.stdin.close()


class EmbeddedModel:
    def __init__(self, name: str, path: Path, settings: ModelSettings, command: Sequence[str] = WORKER_COMMAND) -> None:
        self.name = name
        self.path = path
        self.can_use_gpu = False
        self._settings = settings
        self._command = command
        self._turns = Turns(settings.queue_limit, settings.queue_timeout_s)
        self._worker: _Worker | None = None
        self._start()

    def generate(
        self,
        system: str,
        user: str,
        *,
        grammar: str | None = None,
        max_tokens: int,
        cancel: threading.Event | None = None,
        owner: str = "",
    ) -> Iterator[str]:
        request = {"system": system, "user": user, "grammar": grammar, "max_tokens": max_tokens}
        return relay(lambda stopped: self._answer(request, owner, stopped), cancel)

    def first_token(
        self, system: str, user: str, labels: Sequence[str], *, cancel: threading.Event | None = None, owner: str = ""
    ) -> list[float]:
        request = {"system": system, "user": user, "labels": list(labels), "max_tokens": 1}
        return list(map(float, relay(lambda stopped: self._answer(request, owner, stopped), cancel)))

    def generate_bare(self, system: str, user: str, max_tokens: int) -> Iterator[str]:
        """Generate with llama-cpp-python's own loop: the yardstick for speed."""
        request = {"system": system, "user": user, "max_tokens": max_tokens, "bare": True}
        return self._answer(request, "", lambda: False)

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.end()

    def _start(self) -> _Worker:
        self.close()
        options = {
            "path": str(self.path),
            "threads": self._settings.threads or min(usable_cpus(), 8),
            "gpu_layers": self._settings.gpu_layers,
            "context_tokens": self._settings.context_tokens,
        }
        try:
            self._worker = worker = _Worker([*self._command, json.dumps(options)])
        except OSError as error:
            raise DxPilotError(f"The language model could not be started: {error.strerror}.") from error
        message = self._receive(worker, lambda: False)
        if "ready" not in message:
            self.close()
            unloadable = (
                f"{self.path.name} could not be loaded: it is damaged, not a language model in GGUF, or too large for "
                "this machine. Run `dxpilot models fetch`, or change the setting model.name."
            )
            raise DxPilotError(message.get("error", unloadable))
        self.can_use_gpu = message.get("gpu", False)
        return worker

    def _answer(self, request: dict[str, Any], owner: str, stopped: Stopped) -> Iterator[str]:
        if len(request["system"]) + len(request["user"]) > 10 * self._settings.context_tokens:
            raise DxPilotError(
                "The text is too long for the language model. Shorten it, or raise model.context_tokens."
            )
        with self._turns.turn(owner, stopped) as granted:
            if not granted:
                return
            worker = self._worker if self._worker and self._worker.process.poll() is None else self._start()
            # From a thread, because writing to a frozen worker blocks once the pipe is full.
            sender = threading.Thread(target=worker.send, args=(request,), daemon=True)
            sender.start()
            while "text" in (message := self._receive(worker, lambda: stopped() and not sender.is_alive())):
                yield message["text"]
            if "error" in message:
                raise DxPilotError(message["error"])
            if "done" not in message:
                self.close()
                raise DxPilotError("The language model stopped unexpectedly. It restarts with the next request.")

    def _receive(self, worker: _Worker, stopped: Stopped) -> dict[str, Any]:
        deadline = time.monotonic() + self._settings.timeout_s
        told = False
        while time.monotonic() < deadline:
            if not told and (told := stopped()):
                worker.send({"stop": True})
            with contextlib.suppress(queue.Empty):
                return worker.messages.get(timeout=0.05)
        self.close()
        raise DxPilotError(
            f"The language model gave nothing for {self._settings.timeout_s:g} s and was stopped. "
            "On a slow machine, raise the setting model.timeout_s."
        )
