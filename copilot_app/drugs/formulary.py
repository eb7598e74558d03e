"""The ingredients that DxPilot knows, and the names that they go by."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from kg_builder.runtime.datafiles import read_table, read_yaml, split_list
from kg_builder.runtime.paths import ASSETS


@dataclass(frozen=True)
class Drug:
    """An ingredient, or a class of them."""

    name: str
    causes: tuple[str, ...] = ()  # ids of findings
    anticholinergic: int = 0
    sedative: int = 0


@dataclass(frozen=True, eq=False)
class Formulary:
    by_name: Mapping[str, tuple[Drug, ...]]  # a combination's name has several ingredients
    by_finding: Mapping[str, Drug]  # the class that one of the reader's findings stands for

    def ingredients(self, written: str) -> tuple[Drug, ...]:
        """Return the ingredients of a name that the reader took for a drug: "Zestoretic" or "pred 40"."""
        words = _words(written)
        for length in range(len(words), 0, -1):
            for start in range(len(words) - length + 1):
                if found := self.by_name.get(" ".join(words[start : start + length])):
                    return found
        return ()


@cache
def rules() -> Mapping[str, Any]:
    return dict(read_yaml(ASSETS / "drugs" / "review.yaml"))


@cache
def formulary() -> Formulary:
    classes, by_finding = {"": Drug("")}, {}
    for _, row in read_table(ASSETS / "drugs" / "classes.psv"):
        classes[row["id"]] = _drug(row["id"], row["causes"], row, classes[""])
        if row["read_as"]:
            by_finding[row["read_as"]] = classes[row["id"]]
    by_name: dict[str, tuple[Drug, ...]] = {}
    for _, row in read_table(ASSETS / "drugs" / "ingredients.psv"):
        ingredient = _drug(row["name"], row["also_causes"], row, classes[row["class"]])
        for name in (row["name"], *split_list(row["other_names"])):
            key = " ".join(_words(name))
            by_name[key] = (*by_name.get(key, ()), ingredient)
    return Formulary(by_name, by_finding)


def _drug(name: str, causes: str, row: Mapping[str, str], inherits: Drug) -> Drug:
    return Drug(
        name,
        (*causes.split(), *inherits.causes),
        int(row["anticholinergic"] or inherits.anticholinergic),
        int(row["sedative"] or inherits.sedative),
    )


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]+", name.lower())
