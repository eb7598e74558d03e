"""Read and check one file of conditions."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from kg_builder.packs.types import BANDS, PREVALENCES, URGENCIES, Condition, Edge, Origin
from kg_builder.runtime.datafiles import Problem, read_yaml_nodes, split_ids, split_list
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.load import ID
from kg_builder.vocabulary.patterns import parse_days
from kg_builder.vocabulary.types import Vocabulary

_ICD10 = re.compile(r"[A-Z]\d[0-9A-Z](\.[0-9A-Z]{1,4})?")


def _days(text: str) -> tuple[float, float]:
    low, dash, high = text.partition("-")
    if not dash:
        raise ValueError(f'"{text}" is not a range such as 2d-3w')
    days = 0.0 if low.strip() == "0" else parse_days(low), parse_days(high)
    if days[0] > days[1]:
        raise ValueError(f'the range "{text}" runs backwards')
    return days


def _years(text: str) -> tuple[float, float]:
    low, high = _days(text)
    return low / 365.25, high / 365.25


def _share(text: str) -> float:
    if not re.fullmatch(r"[\d.]+(e-\d+)?", text) or not 0 <= float(text) <= 1:
        raise ValueError(f'"{text}" is not a number from 0 to 1')
    return float(text)


def _one_of(*choices: str) -> Callable[[str], str]:
    def choose(text: str) -> str:
        if text not in choices:
            raise ValueError(f'"{text}" is not one of {", ".join(choices)}')
        return text

    return choose


def _prevalence(text: str) -> float:
    return max(_share(text), 1e-9) if text[:1].isdigit() else PREVALENCES[_one_of(*PREVALENCES)(text)]


def _codes(text: str) -> tuple[str, ...]:
    for code in split_ids(text):
        if not _ICD10.fullmatch(code):
            raise ValueError(f'"{code}" is not an ICD-10 code')
    return split_ids(text)


_TEXTS = ("name", "subcategory", "picture", "treatment", "refer", "return_if", "exclude_by", "not_excluded_by")
# For each key whose value is one piece of text: the field that it fills, and how it is read.
FIELDS: dict[str, tuple[str, Callable[[str], Any]]] = {
    **{key: (key, str.strip) for key in _TEXTS},
    **{key: (key, split_list) for key in ("synonyms", "broader", "includes", "tests")},
    **{key: (key, split_ids) for key in ("drug_classes", "complications", "caused_by")},
    "icd10": ("icd10", _codes),
    "also_coded": ("also_coded", _codes),
    "prevalence": ("prevalence", _prevalence),
    "age": ("age_years", _years),
    "peak": ("peak_years", _years),
    "age_shares": ("age_shares", lambda text: tuple(map(_share, split_ids(text)))),
    "female_share": ("female_share", _share),
    "onset": ("onset", _one_of("sudden", "gradual", "either")),
    "duration": ("duration_days", _days),
    "urgency": ("urgency", _one_of(*URGENCIES)),
}


class _File:
    def __init__(self, path: Path, vocabulary: Vocabulary, problems: list[Problem]) -> None:
        self.path, self.vocabulary, self.problems = path, vocabulary, problems

    def place(self, node: Any) -> str:
        return f"{self.path.name}, line {node.start_mark.line + 1}"

    def report(self, node: Any, message: str) -> None:
        self.problems.append(Problem(self.place(node), f"{message}."))

    def entries(self, node: Any) -> Iterator[tuple[str, Any, Any]]:
        if not isinstance(node, yaml.MappingNode):
            if node.value:
                self.report(node, "expected indented `key: value` lines")
            return
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                self.report(key, f'"{key.value}" is given twice')
            else:
                seen.add(str(key.value))
                yield str(key.value), key, value

    def text(self, node: Any) -> str:
        if isinstance(node, yaml.SequenceNode):
            return "; ".join(self.text(item) for item in node.value)
        if isinstance(node, yaml.MappingNode):
            raise ValueError("expected text")
        return str(node.value)

    def findings(self, node: Any) -> tuple[str, ...]:
        known = []
        for word in split_ids(self.text(node)):
            if current := self.vocabulary.resolve(word):
                known.append(current)
            else:
                self.report(node, f'"{word}" is not a finding')
        return tuple(dict.fromkeys(known))

    def condition(self, key: Any, body: Any, category: str, source: str) -> Condition | None:
        fields: dict[str, Any] = {}
        written: dict[str, float] = {}
        measured: dict[str, float] = {}
        patients = None
        for name, name_node, node in self.entries(body):
            try:
                if name in FIELDS:
                    fields[FIELDS[name][0]] = FIELDS[name][1](self.text(node))
                elif name in ("presents", "requires", "known_as", "emergency_if"):
                    fields[name] = self.findings(node)
                elif name == "tell_apart":
                    fields[name] = {other: self.text(note) for other, _, note in self.entries(node)}
                elif name == "n":
                    patients = int(self.text(node))
                elif name == "findings":
                    for band, _, listed in self.entries(node):
                        frequency = BANDS[_one_of(*BANDS)(band)]
                        written = dict.fromkeys(self.findings(listed), frequency) | written
                elif name == "measured":
                    for _, finding, share in self.entries(node):
                        node = share
                        measured |= dict.fromkeys(self.findings(finding), _share(self.text(share)))
                else:
                    self.report(name_node, f'"{name}" is not a key of a condition')
            except ValueError as error:
                self.report(node, str(error))
        if not (ID.fullmatch(key.value) and fields.get("name") and fields.get("subcategory") and (written or measured)):
            self.report(key, f'"{key.value}" needs a lower-case id, a name, a subcategory and findings')
            return None
        counted, model = Origin("measured", source, patients), Origin("model-written")
        edges = [Edge(f, share, counted if f in measured else model) for f, share in (written | measured).items()]
        return Condition(
            id=key.value,
            category=category,
            edges=tuple(sorted(edges, key=lambda edge: -edge.frequency)),
            origin=model if written else counted,
            place=self.place(key),
            **fields,
        )


def read_conditions(path: Path, vocabulary: Vocabulary, source: str, problems: list[Problem]) -> list[Condition]:
    """Return the file's conditions. `source` names the data behind its measured frequencies."""
    file = _File(path, vocabulary, problems)
    try:
        root = read_yaml_nodes(path)
    except InputError as error:
        problems.append(Problem(*str(error).split(": ", 1)))
        return []
    top = {name: node for name, _, node in file.entries(root)} if root else {}
    if set(top) != {"category", "conditions"}:
        problems.append(
            Problem(f"{path.name}, line 1", "the file needs `category` and `conditions`, and no other key.")
        )
        return []
    category = str(top["category"].value)
    read = (file.condition(key, body, category, source) for _, key, body in file.entries(top["conditions"]))
    return [condition for condition in read if condition]
