"""Check hand-edited files against their shapes. assets/shapes/README.md describes how a shape is written."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from kg_builder.runtime.datafiles import Problem, read_table, read_yaml_nodes, split_list
from kg_builder.runtime.errors import InputError

Notation = Callable[[str], Iterable[tuple[str, str]]]  # gives each word of a text with its shape, or raises ValueError

_ANYTHING = "<anything>"
_NEW_ID = re.compile(r"<new (.+)>")
_TYPES = {"<number>": ("int", "float"), "<true or false>": ("bool",), "<text or number>": ("str", "int", "float")}
_FORMS: dict[type, str] = {
    dict: "`key: value` lines",
    list: "a list with something in it",
    str: "one value, with no brackets",
}
_IF_NEW = " If it is new, add it to the file's shape, in assets/shapes/."
_FREE = ("<text>", "<pattern>", *_TYPES)


@dataclass(frozen=True)
class Word:
    """A word that must be one of its shape's choices, or an id of one of its kinds."""

    place: str
    text: str
    shape: str


class ShapeCheck:
    """Reads files, keeping the ids that they define and the words that they use, which may be defined further on."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.problems: list[Problem] = []
        self.defined: dict[str, dict[str, str]] = defaultdict(dict)  # the place of each id, by kind
        self.words: list[Word] = []
        self.keys: dict[str, set[str]] = defaultdict(set)  # by file

    def read(self, path: Path, shape: Any) -> None:
        if shape == _ANYTHING:
            return
        name = path.relative_to(self.root).as_posix()
        try:
            if path.suffix == ".psv":
                self._table(name, path, shape)
            else:
                self._node(name, read_yaml_nodes(path) or yaml.ScalarNode("null", ""), shape)
        except InputError as error:
            place, message = str(error).split(": ", 1)
            self.problems.append(Problem(place.replace(path.name, name), message))

    def spell_out(self, notations: Mapping[str, Notation]) -> None:
        """Replace each text that is in a notation of its own, such as an expression, by the words in it."""
        texts, self.words = self.words, []
        for text in texts:
            try:
                parts = notations[text.shape](text.text) if text.shape in notations else [(text.text, text.shape)]
                self.words += [Word(text.place, *part) for part in parts]
            except (SyntaxError, ValueError) as error:
                self._report(text.place, f'"{text.text}" cannot be read: {str(error).rstrip(".")}')

    def unknown_words(self, known: Mapping[str, Collection[str]]) -> Iterator[Problem]:
        """`known` has the ids of the kinds that no file here defines."""
        kinds = {**self.defined, **known}
        named = {choice for word in self.words for choice in _split(word.shape) if _is_kind(choice)}
        if not self.problems:
            yield from (Problem("shapes", f"nothing defines the kind {kind}.") for kind in sorted(named - kinds.keys()))
        for word in self.words:
            choices = {choice: kinds.get(choice, ()) if _is_kind(choice) else [choice] for choice in _split(word.shape)}
            # A kind with no ids comes from a file that could not be read, which has been reported.
            if all(choices.values()) and not any(word.text in ids for ids in choices.values()):
                wanted = " or ".join(f"a known {c[1:-1]}" if _is_kind(c) else f"`{c}`" for c in choices)
                hint = _hint(word.text, [each for ids in choices.values() for each in ids])
                yield Problem(word.place, f'"{word.text}" is not {wanted}.{hint}')

    def _report(self, place: str, message: str, hint: str = "") -> None:
        self.problems.append(Problem(place, f"{message}.{hint}"))

    def _table(self, name: str, path: Path, shape: Mapping[str, str]) -> None:
        columns, required, _ = _keys(shape)
        for place, row in read_table(path):
            place = place.replace(path.name, name)
            if row.keys() != columns.keys():
                for column in sorted(row.keys() - columns.keys()):
                    self._report(name, f'"{column}" is not a column here', _hint(column, columns) or _IF_NEW)
                for column in sorted(columns.keys() - row.keys()):
                    self._report(name, f"the header needs `{column}`")
                return
            for column, cell in row.items():
                if cell:
                    self._scalar(place, cell, _type_of_cell(cell, columns[column]), columns[column])
                elif column in required:
                    self._report(place, f"the row needs `{column}`")

    def _node(self, name: str, node: yaml.Node, shape: Any) -> None:
        if shape == _ANYTHING:
            return
        place = _place(name, node)
        if isinstance(shape, dict) and isinstance(node, yaml.MappingNode):
            self._mapping(name, node, shape, place)
        elif isinstance(shape, list) and isinstance(node, yaml.SequenceNode) and node.value:
            for item in node.value:
                self._node(name, item, shape[0])
        elif isinstance(shape, str) and isinstance(node, yaml.ScalarNode):
            self._scalar(place, node.value, node.tag.rpartition(":")[2], shape)
        else:
            self._report(place, f"expected {_FORMS[type(shape)]}")

    def _mapping(self, name: str, node: yaml.MappingNode, shape: Mapping[str, Any], place: str) -> None:
        named, required, other_key = _keys(shape)
        seen: set[str] = set()
        for key_node, value in node.value:
            key, key_place = str(key_node.value), _place(name, key_node)
            if key in seen:
                self._report(key_place, f'"{key}" is given twice')
            elif key in named:
                self._node(name, value, named[key])
            elif other_key:
                self._scalar(key_place, key, _type_of_cell(key, other_key), other_key)
                self._node(name, value, shape[other_key])
            else:
                self._report(key_place, f'"{key}" is not a key here', _hint(key, named) or _IF_NEW)
            seen.add(key)
        self.keys[name] |= seen
        for key in required:
            if key not in seen:
                self._report(place, f"this entry needs `{key}`")

    def _scalar(self, place: str, text: str, type_: str, shape: str) -> None:
        if type_ not in _TYPES.get(shape, ("str",)):
            self._report(place, f'expected {shape[1:-1] if shape in _TYPES else "text"}, and found "{text}"')
        elif new := _NEW_ID.fullmatch(shape):
            ids = self.defined[f"<{new[1]}>"]
            if text in ids:
                self._report(place, f"{text} is already defined in {ids[text]}")
            ids.setdefault(text, place)
        elif shape == "<pattern>":
            try:
                re.compile(text)
            except re.error as error:
                self._report(place, f"this is not a regular expression: {error}")
        elif shape.endswith("; ..."):
            self.words += [Word(place, word, shape.removesuffix("; ...")) for word in split_list(text)]
        elif shape.endswith(" ..."):
            self.words += [Word(place, word, shape.removesuffix(" ...")) for word in text.split()]
        elif shape not in _FREE:
            self.words.append(Word(place, text, shape))


def _keys(shape: Mapping[str, Any]) -> tuple[dict[str, Any], list[str], str | None]:
    """Return the shape of each named key's value, the keys that are required, and the shape of any other key."""
    other = next(filter(_is_kind, shape), None)
    named = {key: value for keys, value in shape.items() if keys != other for key in _split(keys.strip("()"))}
    required = [key for keys in shape if keys != other and not keys.startswith("(") for key in _split(keys)]
    return named, required, other


def _split(choices: str) -> list[str]:
    return [choice.strip() for choice in choices.split("|")]


def _is_kind(shape: str) -> bool:
    return re.match(r"<[@a-z]", shape) is not None


def _type_of_cell(text: str, shape: str) -> str:
    return "float" if shape == "<number>" and re.fullmatch(r"-?\d*\.?\d+(e-?\d+)?", text) else "str"


def _place(name: str, node: yaml.Node) -> str:
    return f"{name}, line {node.start_mark.line + 1 if node.start_mark else 1}"


def _hint(word: str, known: Iterable[str]) -> str:
    return "".join(f' Did you mean "{close}"?' for close in get_close_matches(word, known, n=1))
