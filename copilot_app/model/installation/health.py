"""Whether the models work, for `dxpilot doctor`."""

from dataclasses import dataclass

from copilot_app.model.backends.embedded import EmbeddedModel
from copilot_app.model.backends.grammar import literal
from copilot_app.model.backends.interface import load_model
from copilot_app.model.installation.catalog import known_models
from copilot_app.model.settings import model_settings
from kg_builder.runtime.errors import DxPilotError

_SYSTEM = "You are a helpful assistant."


@dataclass(frozen=True)
class Health:
    subject: str
    ok: bool
    detail: str  # when it is not ok, this says how to mend it


def check() -> list[Health]:
    """Compare the fetched files with their checksums, and have the language model write under a grammar."""
    results = []
    for model in known_models().values():
        if model.fetched or not model.gguf:
            state = "intact" if model.is_intact() else "damaged" if model.fetched else "not installed"
            mend = "" if state == "intact" else f" Run `dxpilot models fetch {model.name}`."
            results.append(Health(f"Model files ({model.name})", not mend, f"{model.title} is {state}.{mend}"))
    try:
        results.append(Health("Language model", True, _try_model()))
    except DxPilotError as error:
        results.append(Health("Language model", False, str(error)))
    return results


def _try_model() -> str:
    settings = model_settings()
    if settings.name.lower() == "none":
        return "Turned off by the setting model.name."
    model = load_model()
    answer = "".join(model.generate(_SYSTEM, "Say hello.", grammar=f"root ::= {literal('Ready')}", max_tokens=8))
    if answer.strip() != "Ready":
        raise DxPilotError(f"{model.name} ignores grammars. Use a server that takes GBNF, such as llama.cpp's.")
    if isinstance(model, EmbeddedModel) and settings.gpu_layers and not model.can_use_gpu:
        raise DxPilotError("model.gpu_layers is set, but llama-cpp-python has no GPU to use. Rebuild it, or set 0.")
    return f"{model.name} answers."
