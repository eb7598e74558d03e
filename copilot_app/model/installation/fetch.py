"""Get the models. A model that is already here and intact causes no network traffic."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from copilot_app.model.installation.catalog import KnownModel, known_models
from copilot_app.model.settings import model_settings
from kg_builder.runtime.download import Refused, download, sha256_of
from kg_builder.runtime.errors import DxPilotError, InputError

Say = Callable[[str], None]


def fetch_models(name: str | None, say: Say) -> list[KnownModel]:
    """Get the embedding model and a language model: the one named, else the one that the settings need."""
    known = known_models()
    if name is not None and name not in known:
        raise InputError(f"There is no model named {name}. Choose from {', '.join(known)}.")
    settings = model_settings()
    if name is None:
        name = "embeddings" if settings.server_url else settings.name
    if name == "auto":
        name = next((model.name for model in known.values() if model.gguf and model.fetched), "auto")
    ready = [_fetch(known["embeddings"], say)]
    if name == "auto":
        try:
            ready.append(_fetch(known["default"], say))
        except Refused as refusal:
            say(f"{refusal} Getting the small model instead. To try again later, run `dxpilot models fetch default`.")
            ready.append(_fetch(known["small"], say))
    elif name in known and known[name].gguf:
        ready.append(_fetch(known[name], say))
    return ready


def _fetch(model: KnownModel, say: Say) -> KnownModel:
    if model.is_intact():
        return model
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    folder = model.folder / "source" if model.converted else model.folder
    try:
        model.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(model.folder / ".fetch.lock"):
            if model.is_intact():  # another process got it while this one waited
                return model
            say(f"Getting {model.title} ({model.download_mb:,} MB, {model.licence}).")
            for path, digest in model.files.items():
                target = folder / Path(path).name
                url = f"{endpoint}/{model.repository}/resolve/{model.revision}/{path}"
                download(url, target, digest)
            if model.converted:
                from copilot_app.model.installation.convert import convert_to_gguf

                say(f"Converting {model.title} to GGUF.")
                draft = folder / model.gguf
                convert_to_gguf(folder, draft, model.title)
                model.checksum_file.write_text(sha256_of(draft) + "\n")
                draft.replace(model.folder / model.gguf)
                shutil.rmtree(folder)
    except OSError as error:
        raise DxPilotError(
            f"{model.folder}: {error.strerror or error}. Free some space, or set DXPILOT_CACHE to another folder."
        ) from error
    return model
