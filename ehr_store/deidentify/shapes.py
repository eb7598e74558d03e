"""Identifiers that a pattern finds: dates, numbers, addresses on a network, and those that a record already knows."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from ehr_store.deidentify.findings import is_clinical_here
from ehr_store.deidentify.lexicon import FOLDER, lexicon
from ehr_store.deidentify.note import Note
from ehr_store.deidentify.words import Identifier, split_words
from kg_builder.runtime.datafiles import read_yaml

_PATIENT_NUMBER_RULES = ("patient number after a label", "patient number in groups", "long number")


@cache
def _rules() -> list[tuple[str, str, re.Pattern[str]]]:
    data = read_yaml(FOLDER / "patterns.yaml")

    def expand(pattern: str) -> str:
        return re.sub(r"(?<!\?P)<(\w+)>", lambda match: expand(data["parts"][match[1]]), pattern)

    return [(r["kind"], r["rule"], re.compile(expand(r["pattern"]), re.I | re.X | re.M)) for r in data["rules"]]


def find_shapes(text: str) -> Iterator[Identifier]:
    text = text.translate(_PLAIN)
    for kind, rule, pattern in _rules():
        for match in pattern.finditer(text):
            yield Identifier(*match.span("it" if "it" in pattern.groupindex else 0), kind, rule)


def patient_numbers(text: str) -> Iterator[str]:
    """Yield the numbers that a label or their length marks as a patient's."""
    text = text.translate(_PLAIN)
    for _, rule, pattern in _rules():
        if rule in _PATIENT_NUMBER_RULES:
            yield from (match.groupdict().get("it", match[0]) for match in pattern.finditer(text))


# One character for one, so that offsets hold.
_PLAIN = str.maketrans(dict.fromkeys("\t\u00a0\u2009\u202f", " ") | dict.fromkeys("‐‑‒–−", "-"))


def find_known(note: Note, known: Iterable[str]) -> Iterator[Identifier]:
    """Find a record's own names and numbers, however they are cased, accented or punctuated."""
    cues, keys = lexicon().cues, set()
    for value in known:
        pieces = re.findall(r"[^\W_]+", value)
        if not any(map(str.isdigit, value)):
            parts = [word.key for word in split_words(value)]
            keys |= {key for key in parts if len(key) > 1 and key not in cues["titles"]}
            continue
        characters = "".join(pieces)
        if 4 <= len(characters) <= 200:  # a shorter number could as well be a dose or a pulse
            spelled = r"[\s().,/_-]{0,3}".join(map(re.escape, characters))
            for match in re.finditer(rf"(?<!\d){spelled}(?!\d)", note.text, re.I):
                yield Identifier(*match.span(), "ID", "known number")
        if len(pieces) == 1 or all(re.fullmatch(r"\D{2,}\d+", piece) for piece in pieces):
            keys |= {word.key for word in split_words(re.sub(r"\d+", " ", value)) if len(word.key) > 3}
    for index, word in enumerate(note.words):
        if word.key not in keys or (word.key in cues["grammar"] and not note.proper(index)):
            continue
        in_full_name = any(
            note[i].key in keys and note[max(i, index)].gap in (" ", ", ") for i in (index - 1, index + 1)
        )
        if in_full_name or not is_clinical_here(note, index):
            yield note.identifier(index, index, "NAME", "known name")
