"""Cut a sentence into the pieces that measurements are made of: names, numbers, ranges, times and cue words.

This works on the characters, because the reader's tokens leave out what matters here: signs, arrows and flag marks.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from operator import attrgetter
from string import Template
from typing import NamedTuple

from kg_builder.reading.matching.words import normal
from kg_builder.reading.measurements.analytes import Analyte, analytes
from kg_builder.reading.rules import rules, table
from kg_builder.runtime.datafiles import split_list

MEASURING = ("name", "panel", "number", "urine", "csf")  # a sentence with no such piece has no measurement

_DIGIT = re.compile(r"[\d₂₃]")
_ATOM = re.compile(r"[^\W\d_₂₃]+|\d+(?:[.,]\d+)*|(?<![\w.])\.\d+|-{1,2}>|=>|[<>]=|\++|\S")
_LETTERS = re.compile(r"[^\W\d_₂₃]+")
_NUMBER = re.compile(r"(?:\d+(?:[.,]\d+)*|\.\d+)")
_SILENT = re.compile(r"(?<=[^\W\d_])[-‐‑.](?=[^\W_])|(?<=\w)[’'](?=s\b)")  # the hyphen of "D-dimer" and of "HR-88"
_PER_VOLUME = re.compile(r"/[dmuµμ]?l\b", re.I)
_SUBSCRIPTS = {"₂": "2", "₃": "3"}


@dataclass(frozen=True)
class Name:
    analyte: Analyte
    role: str = ""
    implies: str = ""  # an assay or a specimen
    unless: re.Pattern[str] | None = None


@dataclass(frozen=True)
class Panel:
    analytes: tuple[str, ...]
    raised: tuple[str, ...]


@dataclass
class _Entry:
    meanings: set[str] = field(default_factory=set)
    names: list[Name] = field(default_factory=list)
    panel: Panel | None = None


class Piece(NamedTuple):
    start: int
    end: int
    text: str
    meanings: frozenset[str] = frozenset()  # `number`, `name`, `panel`, `reference`, `when`, or a cue's. None: unknown
    names: tuple[Name, ...] = ()
    panel: Panel | None = None
    match: re.Match[str] | None = None  # of a reference or a time

    def means(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)


END = Piece(-1, -1, "", frozenset({"end"}))


class Pieces(list[Piece]):
    def at(self, index: int) -> Piece:
        return self[index] if 0 <= index < len(self) else END

    def after(self, place: int, index: int = 0) -> int:
        """Return the index of the first piece that starts at or after a place in the text."""
        return bisect_left(self, place, min(index, len(self)), key=attrgetter("start"))


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """Fill in the `parts` of measure_patterns.yaml."""
    parts = {**rules("measure_patterns")["parts"], "spelt": "|".join(rules("time")["numbers"])}
    filled = Template(Template(pattern).safe_substitute(parts)).safe_substitute(parts)
    return re.compile(filled, re.I)


def _atoms(text: str, start: int, end: int) -> list[re.Match[str]]:
    return [
        atom for atom in _ATOM.finditer(text, start, end) if atom[0].isalnum() or not _SILENT.match(text, atom.start())
    ]


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(normal(atom[0]) for atom in _atoms(phrase, 0, len(phrase)))


def _names() -> Iterator[tuple[str, Name]]:
    known = analytes()
    for row in table("measures"):
        yield row["words"], Name(known[row["id"]])
    for row in table("measure_names"):
        unless = re.compile(row["unless"].replace("¦", "|")) if row["unless"] else None
        yield row["words"], Name(known[row["analyte"]], row["role"], row["is"], unless)
    for pad, words in rules("units")["dipstick"].items():
        yield words, Name(known[pad])


def _entries() -> dict[tuple[str, ...], _Entry]:
    entries: dict[tuple[str, ...], _Entry] = defaultdict(_Entry)
    for words, name in _names():
        for key in set(map(_key, split_list(words))):
            entries[key].meanings.add("name")
            entries[key].names.append(name)
    for row in table("panels"):
        for key in map(_key, split_list(row["words"])):
            entries[key].meanings.add("panel")
            entries[key].panel = Panel(tuple(row["analytes"].split()), tuple(row["raised"].split()))
    for meaning, phrases in rules("measure_words")["meanings"].items():
        for key in map(_key, split_list(phrases)):
            entries[key].meanings.add(meaning)
    return dict(entries)


class _Phrases:
    def __init__(self) -> None:
        self.entries = entries = _entries()
        self.prefixes = {key[:size] for key in entries for size in range(1, len(key) + 1)}
        self.words = {word for key in entries for word in key}
        plain = (key for key, entry in entries.items() if any(name.role != "terse" for name in entry.names))
        self.plurals = {f"{key[-1]}s": key[-1] for key in plain if len(key[-1]) > 2}
        named = (key for key, entry in entries.items() if not entry.meanings.isdisjoint(MEASURING))
        self.name_starts = {tuple(filter(_LETTERS.fullmatch, key))[:2] for key in named}
        self.in_a_pattern = compile_pattern(rules("measure_patterns")["in_a_reference_or_when"])
        self.patterns = [
            (kind, compile_pattern(rf"(?:(?<![\w.,/])|(?=[(\[])){pattern}"))
            for kind in ("reference", "when")
            for pattern in rules("measure_patterns")[kind]
        ]

    def word(self, atom: re.Match[str], respelt: Mapping[int, str]) -> str:
        word = normal(_SUBSCRIPTS.get(atom[0], atom[0]))
        if word in self.words:
            return word
        return self.plurals.get(word) or respelt.get(atom.start(), word)

    def longest(self, atoms: list[re.Match[str]], words: list[str], first: int) -> tuple[int, _Entry] | None:
        """A digit is part of a name only if it touches it: "T4", but not "T 4"."""
        found = None
        for stop in range(first + 1, len(atoms) + 1):
            key, atom = tuple(words[first:stop]), atoms[stop - 1]
            apart = stop > first + 1 and atom[0].isdigit() and atom.start() > atoms[stop - 2].end()
            if key not in self.prefixes or (apart and len(words[stop - 2]) < 3):
                break
            if key in self.entries:
                found = stop, self.entries[key]
        return found


_phrases = cache(_Phrases)


def may_measure(text: str, start: int, end: int, respelt: Mapping[int, str]) -> bool:
    """A quick look: most sentences have neither a number nor the first two words of a test's name."""
    if _DIGIT.search(text, start, end):
        return True
    phrases = _phrases()
    words = [phrases.word(atom, respelt) for atom in _LETTERS.finditer(text, start, end)]
    return not phrases.name_starts.isdisjoint((*zip(words), *pairwise(words)))


def cut(text: str, start: int, end: int, respelt: Mapping[int, str] | None = None) -> Pieces:
    """`respelt` has the right spelling of the words that start at some places."""
    phrases, atoms = _phrases(), _atoms(text, start, end)
    words = [phrases.word(atom, respelt or {}) for atom in atoms]
    whole: dict[int, Piece] = {}
    for kind, pattern in phrases.patterns if phrases.in_a_pattern.search(text, start, end) else ():
        for match in pattern.finditer(text, start, end):
            place = match.end() - len(match[0].lstrip())
            whole.setdefault(place, Piece(place, match.end(), match[0].strip(), frozenset({kind}), match=match))
    pieces, sentence = Pieces(), text[start:end]
    for index, atom in enumerate(atoms):
        if pieces and atom.start() < pieces[-1].end:
            continue
        if atom.start() in whole:
            pieces.append(whole[atom.start()])
        elif found := phrases.longest(atoms, words, index):
            pieces.append(_known(text, atom.start(), atoms[found[0] - 1].end(), found[1], sentence))
        else:
            meanings = frozenset({"number"} if _NUMBER.fullmatch(atom[0]) else ())
            pieces.append(Piece(atom.start(), atom.end(), atom[0], meanings))
    return pieces


def _known(text: str, start: int, end: int, entry: _Entry, sentence: str) -> Piece:
    if not entry.names:
        return Piece(start, end, text[start:end], frozenset(entry.meanings), (), entry.panel)
    names = tuple(name for name in entry.names if not (name.unless and name.unless.search(sentence)))
    if _PER_VOLUME.match(text, end):  # the "mg" of "mg/dL"
        names = ()
    meanings = entry.meanings if names else entry.meanings - {"name"}
    return Piece(start, end, text[start:end], frozenset(meanings), names, entry.panel)


def numbers_in(written: str) -> list[float]:
    """Return what a number can mean. "12,500" has a thousands mark, and "12,5" a decimal comma."""
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){1,3}(\.\d{1,6})?|[1-9]\d?,\d\d,\d{3}", written):
        return [float(written.replace(",", ""))]
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3}){2,3}|[1-9]\d{0,2}\.\d00", written):
        return [float(written.replace(".", ""))] + ([float(written)] if written.count(".") == 1 else [])
    return [float(written.replace(",", "."))] if re.fullmatch(r"\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9}", written) else []
