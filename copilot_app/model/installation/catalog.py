"""The models that DxPilot knows by name, and which file the settings choose."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from copilot_app.model.settings import ModelSettings
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.download import sha256_of
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import ASSETS, cache_dir


@dataclass(frozen=True)
class KnownModel:
    name: str
    title: str
    licence: str
    download_mb: int
    repository: str
    revision: str
    files: Mapping[str, str]  # the path in the repository, and its SHA-256
    gguf: str = ""

    @property
    def folder(self) -> Path:
        return cache_dir() / "models" / self.name

    @property
    def converted(self) -> bool:
        return bool(self.gguf) and self.gguf not in self.files

    @property
    def checksum_file(self) -> Path:
        """Where the checksum of a converted file is kept, since that depends on the converter's version."""
        return self.folder / "gguf.sha256"

    @property
    def fetched(self) -> bool:
        return all((self.folder / Path(name).name).is_file() for name in ([self.gguf] if self.gguf else self.files))

    def is_intact(self) -> bool:
        """Read every file and compare it with its checksum."""
        try:
            expected = {self.gguf: self.checksum_file.read_text().strip()} if self.converted else self.files
            return all(sha256_of(self.folder / Path(name).name) == digest for name, digest in expected.items())
        except (OSError, UnicodeError):
            return False


def known_models() -> dict[str, KnownModel]:
    return {name: KnownModel(name, **entry) for name, entry in read_yaml(ASSETS / "models.yaml").items()}


def chosen_file(settings: ModelSettings) -> tuple[str, Path]:
    """Return the name and the file of the embedded model that the settings choose."""
    known = {name: model for name, model in known_models().items() if model.gguf}
    if settings.name == "auto" or settings.name in known:
        for model in known.values():
            if settings.name in ("auto", model.name) and model.fetched:
                return model.title, model.folder / model.gguf
        name = "" if settings.name == "auto" else f" {settings.name}"
        raise DxPilotError(f"The language model is not installed. Run `dxpilot models fetch{name}`.")
    path = Path(settings.name).expanduser()
    if path.is_file():
        return next((model.title for model in known.values() if model.gguf == path.name), path.stem), path.absolute()
    if path.suffix.lower() == ".gguf":
        raise DxPilotError(f"{path}: there is no such model file. Correct the setting model.name.")
    raise InputError(f"The setting model.name must be auto, {', '.join(known)}, none, or the path of a GGUF file.")


def describe_choice(settings: ModelSettings) -> str:
    """Name the language model in use, without loading it or calling its server."""
    if settings.name.lower() == "none":
        return "none"
    if settings.server_url:
        return f"{settings.server_model or 'the model'} on the site's server"
    try:
        return chosen_file(settings)[0]
    except DxPilotError as error:
        return f"none. {error}"
