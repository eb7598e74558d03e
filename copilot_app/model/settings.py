"""The `[model]` section of the settings."""

from typing import Literal

from pydantic import Field

from kg_builder.runtime.settings import Section, load_section


class ModelSettings(Section):
    name: str = "auto"  # auto, default, medium, small, none, or the path of a GGUF file
    wording: Literal["auto", "framed", "free"] = "auto"  # auto is framed for `small`, and free for any other
    threads: int = Field(0, ge=0, le=512)  # 0 fits the machine
    gpu_layers: int = Field(0, ge=-1, le=10_000)  # -1 is all
    context_tokens: int = Field(4096, ge=1024, le=262_144)
    timeout_s: float = Field(120.0, ge=0.1, le=86_400)  # the longest silence before the model counts as stalled
    queue_limit: int = Field(8, ge=0, le=1000)
    queue_timeout_s: float = Field(90.0, ge=0.1, le=86_400)
    server_url: str = ""
    server_model: str = ""
    server_key: str = Field("", repr=False, pattern="^[ -~]*$")


def model_settings() -> ModelSettings:
    return load_section("model", ModelSettings)
