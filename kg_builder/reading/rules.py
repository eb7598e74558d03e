"""The reader's data files."""

import lzma
from functools import cache
from pathlib import Path
from typing import Any

from kg_builder.runtime.datafiles import read_table, read_yaml
from kg_builder.runtime.paths import ASSETS

SOURCES = (ASSETS / "reading", Path(__file__).parent)  # of whatever is compiled from the reader

FOLDER = ASSETS / "reading"


@cache
def rules(name: str) -> Any:
    return read_yaml(FOLDER / f"{name}.yaml")


@cache
def table(name: str) -> tuple[dict[str, str], ...]:
    return tuple(row for _, row in read_table(FOLDER / f"{name}.psv"))


@cache
def filler_words() -> frozenset[str]:
    lines = (FOLDER / "filler.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


@cache
def english_words() -> frozenset[str]:
    packed = (ASSETS / "deidentification" / "lists" / "english.txt.xz").read_bytes()
    return frozenset(lzma.decompress(packed).decode().split())
