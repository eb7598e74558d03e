"""One spelling and one stem for each word. Only inflections are removed: "tender" and "tenderness" stay apart."""

import re
import unicodedata
from functools import cache, lru_cache

from kg_builder.reading.rules import rules, table
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.spelling import american

_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")  # hop, spin: an "e" after these changes the word


@lru_cache(maxsize=65536)
def normal(word: str) -> str:
    """Lower the case, and drop accents and British spelling."""
    word = word.lower()
    if not word.isascii() and word.isalpha():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c)).lower()
    return american(word)


@cache
def word_set(name: str) -> frozenset[str]:
    """Return one of the lists of `words.yaml`."""
    return frozenset(normal(word) for word in rules("words")[name].split())


@cache
def word_class(name: str) -> frozenset[str]:
    """Return a row of `word_classes.psv`. The edge of a sentence is the empty word."""
    words = {row["class"]: row["words"] for row in table("word_classes")}[name]
    return frozenset("" if word == "$" else normal(word) for word in words.split())


@cache
def listed(text: str) -> frozenset[str]:
    """Return the words of a `;` list."""
    return frozenset(normal(word) for word in split_list(text))


@lru_cache(maxsize=65536)
def inflection(word: str) -> tuple[str, str]:
    """Split a normal word into its stem and its ending: "", "s", "ed" or "ing"."""
    stem, ending = _strip(word)
    return _same().get(stem, stem), ending


@cache
def _same() -> dict[str, str]:
    sets = [[_strip(normal(word))[0] for word in line.split()] for line in rules("words")["same"]]
    return {stem: stems[0] for stems in sets for stem in stems}


def _strip(word: str) -> tuple[str, str]:
    if base := rules("words")["irregular"].get(word):
        return _without_e(base), "s" if word.endswith(("s", "ae", "eet", "eeth")) else "ed"
    if len(word) < 4 or not word.isalpha() or word in word_set("invariant"):
        return _without_e(word) if word in word_set("short_stems") else word, ""
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y", "s" if word[-1] == "s" else "ed"
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return _strip(word[:-1])[0], "s"
    for ending in ("ing", "ed"):
        stem = word.removesuffix(ending)
        if stem != word and not word.endswith("eed") and re.search("[aeiouy]", stem) and len(stem) > 1:
            return _restored(stem), ending
    return _one_l(_without_e(word)), ""


def _restored(stem: str) -> str:
    """Undo what an ending did to its stem: "stopp" is "stop", and "smok" is "smoke"."""
    if stem[-1] == stem[-2] and stem[-1] not in "lsfze":
        return stem[:-1]
    return stem + "e" if _SHORT.fullmatch(stem) and len(stem) > 2 else _one_l(stem)


def _without_e(word: str) -> str:
    if word.endswith("e") and not word.endswith("ee") and not (len(word) > 3 and _SHORT.fullmatch(word[:-1])):
        return word[:-1]
    return word


def _one_l(stem: str) -> str:
    return stem[:-1] if len(stem) > 6 and stem.endswith("ll") else stem
