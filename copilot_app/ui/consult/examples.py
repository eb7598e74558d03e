"""The invented cases that the empty page offers."""

from dataclasses import dataclass
from functools import cache

from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS


@dataclass(frozen=True)
class Example:
    title: str
    text: str


@cache
def examples() -> tuple[Example, ...]:
    return tuple(Example(title, text.strip()) for title, text in read_yaml(ASSETS / "pages" / "examples.yaml").items())
