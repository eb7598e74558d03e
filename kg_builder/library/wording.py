"""The words that say what a question asks about its subject, and the words that say nothing."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from kg_builder.library.terms import terms
from kg_builder.runtime.datafiles import read_yaml, split_list
from kg_builder.runtime.paths import ASSETS

_LONGEST_CUE = 4  # words


@cache
def rules() -> dict[str, Any]:
    return dict(read_yaml(ASSETS / "library" / "search.yaml"))


@cache
def stop_terms() -> frozenset[str]:
    return frozenset(terms(rules()["stop_words"]))


@cache
def optional_terms() -> frozenset[str]:
    """Terms that a passage may lack and still answer: "dose", when it gives one, or "initial"."""
    hints = " ".join(words.get("hints", "") for words in rules()["aspects"].values())
    return frozenset(terms(f"{hints} {rules()['qualifiers']}"))


@cache
def _cues() -> dict[tuple[str, ...], tuple[str, bool]]:
    return {
        terms(cue): (aspect, kind == "names")
        for aspect, words in rules()["aspects"].items()
        for kind in ("hints", "names")
        for cue in split_list(words.get(kind, ""))
    }


def find_cues(words: tuple[str, ...]) -> list[tuple[int, int, str, bool]]:
    """Return each cue's start, stop and aspect, and whether it names the aspect or only hints at it."""
    found, at, cues = [], 0, _cues()
    while at < len(words):
        stop = next((s for s in range(min(at + _LONGEST_CUE, len(words)), at, -1) if words[at:s] in cues), None)
        if stop:
            found.append((at, stop, *cues[words[at:stop]]))
        at = stop or at + 1
    return found


def aspects_in(words: tuple[str, ...]) -> frozenset[str]:
    cues = find_cues(words)
    return frozenset([aspect for *_, aspect, named in cues if named] or [aspect for *_, aspect, _ in cues])


def gives_dose(text: str) -> bool:
    return bool(re.search(r"\d ?(?:mg|g|mcg|micrograms?|units)\b(?!/d?l)", text, re.I))


def is_on_aspect(text: str, aspect: str) -> bool:
    """Judge a passage that has no heading to go by."""
    return (aspect == "treatment" and gives_dose(text)) or any(cue[2] == aspect for cue in find_cues(terms(text)))


def subject_terms(text: str) -> list[str]:
    """Return a text's terms without those that only name an aspect: "Management of gout" is about gout."""
    words = terms(text)
    return content(words, (at for start, stop, _, named in find_cues(words) if named for at in range(start, stop)))


def content(words: tuple[str, ...], without: Iterable[int] = ()) -> list[str]:
    left_out, stop = set(without), stop_terms()
    return [word for at, word in enumerate(words) if at not in left_out and word not in stop]
