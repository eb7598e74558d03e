"""Lists, sentences and plain words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import in_sentence


@cache
def rules() -> Mapping[str, Any]:
    return dict(read_yaml(ASSETS / "writing" / "words.yaml"))


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Return "a, b and c", with semicolons if an item has a comma of its own."""
    *first, last = list(items) or [""]
    if not first:
        return last
    if any("," in re.sub(r"\(.*?\)", "", item) for item in (*first, last)):
        return f"{'; '.join(first)}; {conjunction} {last}"
    return f"{', '.join(first)} {conjunction} {last}"


def none_of(items: Sequence[str]) -> str:
    """Return "no a, b or c", or repeat the "no" where an item's own "or" would blur its reach."""
    if any(" or " in item or "," in item for item in items):
        return "; ".join(f"no {item}" for item in items)
    return f"no {listed(items, 'or')}" if items else ""


def sentence(text: str) -> str:
    """Give a text its capital and its full stop. "pH" and "eGFR" keep their small letter."""
    text = text.strip()
    if not text:
        return ""
    opening = text if text[1:2].isupper() else text[0].upper() + text[1:]
    return opening if opening.endswith((".", "?")) else f"{opening}."


def lowered(text: str) -> str:
    """Return a name or a sentence as it is written within another sentence."""
    return f"a {text[2:]}" if text.startswith("A ") else in_sentence(text)


def reworded(line: str) -> str:
    """Return a measurement as a clinician would write it: "on air"."""
    for ours, usual in rules()["reworded"].items():
        line = line.replace(ours, usual)
    return line


def plain(text: str) -> str:
    """Put a patient's words in place of a clinician's."""
    words = rules()["plain"]
    pattern = rf"\b({'|'.join(sorted(words, key=len, reverse=True))})\b"
    return re.sub(pattern, lambda found: str(words[found[0].lower()]), text, flags=re.IGNORECASE)
