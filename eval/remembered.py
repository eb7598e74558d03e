"""Keep a model's answers, so that a long run goes on from where it was stopped."""

import hashlib
import json
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from copilot_app.model.backends.interface import LanguageModel
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically

_FORMAT = 1


class RememberedModel:
    """Decoding is greedy, so a model answers a request the same way each time. Requests are kept only as hashes."""

    def __init__(self, model: LanguageModel) -> None:
        self.name = model.name
        self._model = model
        self._folder = private_dir(home_dir() / "model_answers")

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
        path = self._path(system, user, grammar, max_tokens)
        if not path.exists():
            answer = "".join(self._model.generate(system, user, grammar=grammar, max_tokens=max_tokens, owner=owner))
            write_atomically(path, answer.encode(errors="replace"))
        yield path.read_text(encoding="utf-8", errors="replace")

    def first_token(
        self, system: str, user: str, labels: Sequence[str], *, cancel: threading.Event | None = None, owner: str = ""
    ) -> list[float]:
        path = self._path(system, user, list(labels))
        if not path.exists():
            write_atomically(path, json.dumps(self._model.first_token(system, user, labels, owner=owner)).encode())
        return list(json.loads(path.read_bytes()))

    def _path(self, *request: object) -> Path:
        digest = hashlib.sha256(json.dumps([_FORMAT, self.name, *request]).encode())
        return self._folder / f"{digest.hexdigest()[:32]}.txt"
