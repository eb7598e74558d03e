"""British spelling, turned into American wherever words are compared."""

import re
from functools import cache, lru_cache

from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    rows = read_yaml(ASSETS / "vocabulary" / "parts" / "spelling.yaml")["american"]
    return [(re.compile(pattern), replacement) for pattern, replacement in rows]


@lru_cache(maxsize=65536)
def american(word: str) -> str:
    """Respell a lower-case word: "haemorrhage" and "hemorrhage" come out the same. The result is only for comparing."""
    for pattern, replacement in _rules():
        word = pattern.sub(replacement, word)
    return word
