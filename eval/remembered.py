"""Keep a model's answers, so that a long run goes on from where it was stopped."""

import hashlib
import json
import threading
from collections.abc import Iterator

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
        request = json.dumps([_FORMAT, self.name, system, user, grammar, max_tokens])
        path = self._folder / f"{hashlib.sha256(request.encode()).hexdigest()[:32]}.txt"
        if not path.exists():
            answer = "".join(self._model.generate(system, user, grammar=grammar, max_tokens=max_tokens, owner=owner))
            write_atomically(path, answer.encode(errors="replace"))
        yield path.read_text(encoding="utf-8", errors="replace")
