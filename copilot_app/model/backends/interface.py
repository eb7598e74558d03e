"""What a language model must do, and the one that the settings choose."""

import atexit
import importlib.util
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from copilot_app.model.installation.background import installation_step
from copilot_app.model.installation.catalog import chosen_file
from copilot_app.model.settings import ModelSettings, model_settings
from kg_builder.runtime.errors import DxPilotError

if TYPE_CHECKING:
    from copilot_app.model.backends.embedded import EmbeddedModel
    from copilot_app.model.backends.server import ServerModel


class LanguageModel(Protocol):
    name: str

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
        """Yield the answer a token at a time, held to a GBNF grammar if one is given. Raises DxPilotError.

        Setting `cancel` ends it quietly. Requests of different owners take turns.
        """
        ...

    def first_token(
        self, system: str, user: str, labels: Sequence[str], *, cancel: threading.Event | None = None, owner: str = ""
    ) -> list[float]:
        """Return how likely the answer is to start with each label, as logarithms. Empty if it was cancelled."""
        ...


_loaded: "dict[object, EmbeddedModel | ServerModel]" = {}
_loading = threading.RLock()


def load_model() -> LanguageModel:
    """Return the model, which is loaded once and again only if its settings or file change. Raises DxPilotError."""
    settings = model_settings()
    if settings.name.lower() == "none":
        raise DxPilotError("The language model is turned off by the setting model.name.")
    key = settings if settings.server_url else (settings, _installed_file(settings))
    with _loading:
        if key not in _loaded:
            unload_model()
            _loaded[key] = _open(settings)
        return _loaded[key]


def _installed_file(settings: ModelSettings) -> tuple[str, Path]:
    try:
        importlib.invalidate_caches()  # it may have been installed since the server started
        if importlib.util.find_spec("llama_cpp") is None:
            raise DxPilotError("llama-cpp-python is not installed, so there is no language model. Run `make install`.")
        return chosen_file(settings)
    except DxPilotError as error:
        if step := installation_step():
            raise DxPilotError(step) from error
        raise


def _open(settings: ModelSettings) -> "EmbeddedModel | ServerModel":
    if settings.server_url:
        from copilot_app.model.backends.server import ServerModel

        return ServerModel(settings)
    from copilot_app.model.backends.embedded import EmbeddedModel

    return EmbeddedModel(*chosen_file(settings), settings)


@atexit.register
def unload_model() -> None:
    # Without the lock, so that an exit never waits for a model that is still loading.
    while _loaded:
        _loaded.popitem()[1].close()
