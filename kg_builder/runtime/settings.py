"""The settings. Each stage describes its own section as a `Section` with defaults."""

import difflib
import os
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BeforeValidator, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import home_dir
from kg_builder.runtime.textfile import read_text

_MISSPELT = 0.8  # how alike two names must be


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_split)]  # a list, or text with commas


class Section(BaseSettings):
    model_config = SettingsConfigDict(frozen=True, extra="forbid", enable_decoding=False, allow_inf_nan=False)
    guarded: ClassVar[tuple[str, ...]] = ()  # keys that protect patients, and so are refused in any other place

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[PydanticBaseSettingsSource, ...]:
        """Only `load_section` reads the site's settings. A section made in code has the defaults."""
        return (sources["init_settings"],)


S = TypeVar("S", bound=Section)


def settings_path() -> Path:
    return home_dir() / "settings.toml"


def read_settings() -> dict[str, Any]:
    path = settings_path()
    try:
        return tomllib.loads(read_text(path)) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {error}.") from error


def load_section(name: str, section: type[S]) -> S:
    """Return `[name]` of the settings file, with `DXPILOT_NAME_KEY` in the environment overriding `key`.

    It is loaded once, and again only when the file or those variables have changed.
    """
    path, prefix = settings_path(), f"DXPILOT_{name}_".upper()
    stamp = (status := path.stat()).st_mtime_ns + status.st_size if path.exists() else None
    variables = tuple((variable, os.environ[variable]) for variable in os.environ if variable.startswith(prefix))
    loaded: S = _load(name, section, (path, stamp, variables))
    return loaded


@lru_cache(maxsize=32)
def _load(name: str, section: type[Section], _state: object) -> Any:
    settings, prefix = read_settings(), f"DXPILOT_{name}_".upper()
    _refuse_strays(settings, name, section)
    written = settings.get(name, {})
    if not isinstance(written, dict):
        raise InputError(f"{settings_path()}: {name} must be a section, [{name}].")
    if unknown := [key for key in written if key not in section.model_fields]:
        known = ", ".join(section.model_fields)
        raise InputError(f"{settings_path()}: {name}.{unknown[0]} is not a setting. [{name}] takes {known}.")
    overrides = EnvSettingsSource(section, env_prefix=prefix)()
    try:
        return section(**written | overrides)
    except ValidationError as error:
        first = error.errors()[0]
        key = str(first["loc"][0])
        place = prefix + key.upper() if key in overrides else settings_path()
        # The error itself quotes the value, which may be a secret.
        raise InputError(f"{place}: {name}.{key} is wrong. {first['msg']}.") from None


def _refuse_strays(settings: dict[str, Any], name: str, section: type[Section]) -> None:
    """Refuse what was plainly meant for this section, whose defaults would else apply unnoticed. Pass over the rest."""
    for written in settings:
        if written != name and (written in section.model_fields or _nearest(written.lower(), [name])):
            raise InputError(f"{settings_path()}: {written} is not a section. Write [{name}] above its settings.")
    prefix, keys = f"DXPILOT_{name}_".upper(), [key.upper() for key in section.model_fields]
    for written in (variable.removeprefix(prefix) for variable in os.environ if variable.startswith(prefix)):
        if written not in keys and (key := _nearest(written, keys)):
            raise InputError(f"{prefix}{written} is not a setting. Unset it, or use {prefix}{key}.")
    others = [table for written, table in settings.items() if written != name and isinstance(table, dict)]
    for key in section.guarded:
        if any(key in table for table in others) or f"DXPILOT_{key.upper()}" in os.environ:
            raise InputError(f"{key} is set in the wrong place. Put it under [{name}], or set {prefix}{key.upper()}.")


def _nearest(written: str, names: list[str]) -> str | None:
    return next(iter(difflib.get_close_matches(written, names, 1, _MISSPELT)), None)
