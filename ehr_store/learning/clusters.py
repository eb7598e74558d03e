"""Group conditions into subcategories and categories, by their findings, their names and their descriptions."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ehr_store.learning.tallies import Tally
from ehr_store.search.similarity import Floats
from kg_builder.packs.load import load_pack
from kg_builder.packs.names import ConditionNames, name_key
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.embedding import load_embedder
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_PER_SUBCATEGORY = 3


@dataclass(frozen=True)
class Place:
    category: str
    subcategory: str


def describe(names: Sequence[str], shares: Sequence[dict[str, float]], with_text: bool = False) -> Floats:
    """Return a unit vector for each condition, in equal parts of its findings, its name and any text retrieved for it.

    Without the embedding model there is no text, and names are compared by their letters.
    """
    if embedder := load_embedder():
        embedded = [embedder.embed(texts) for texts in ([names, _retrieved(names)] if with_text else [names])]
        parts = [_unit(vectors - vectors.mean(axis=0) * (len(names) > 2)) for vectors in embedded]
    else:
        keys = [f" {name_key(name)} " for name in names]
        parts = [_telling([{key[i : i + 4]: 1.0 for i in range(len(key) - 3)} for key in keys])]
    parts.append(_telling(shares))
    return np.hstack(parts) / math.sqrt(len(parts))


def _retrieved(names: Sequence[str]) -> list[str]:
    """Return each name, with the usual picture of the general pack's condition that it most nearly names."""
    known = ConditionNames(load_pack("general"))
    found = [known.exact(name) or next(iter(known.near(name)), None) for name in names]
    return [f"{name}. {match.picture}" if match else name for name, match in zip(names, found, strict=True)]


def shares_of(tally: Tally) -> dict[str, float]:
    return {finding: seen / tally.records for finding, seen in tally.present.items()}


def cluster(vectors: Floats) -> tuple[list[int], list[int]]:
    """Return each condition's category and subcategory as numbers. Both are cuts of one tree, so they nest."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(vectors) < 2:
        return [1] * len(vectors), [1] * len(vectors)
    tree, categories = linkage(vectors, "ward"), round(math.sqrt(len(vectors)))
    subcategories = max(categories, round(len(vectors) / _PER_SUBCATEGORY))
    return fcluster(tree, categories, "maxclust").tolist(), fcluster(tree, subcategories, "maxclust").tolist()


def arrange(tallies: Sequence[Tally], vocabulary: Vocabulary) -> list[Place]:
    vectors = describe([tally.name for tally in tallies], list(map(shares_of, tallies)), with_text=True)
    categories, subcategories = cluster(vectors)
    category_names = _names(tallies, categories, "chapter", vocabulary)
    subcategory_names = _names(tallies, subcategories, "block", vocabulary)
    return [Place(category_names[a], subcategory_names[b]) for a, b in zip(categories, subcategories, strict=True)]


def _names(tallies: Sequence[Tally], groups: list[int], level: str, vocabulary: Vocabulary) -> dict[int, str]:
    """Name each group by the part of ICD-10 that holds most of it, or else by the finding that marks it."""
    names: dict[int, str] = {}
    for group, size in Counter(groups).most_common():
        members = [tally for tally, own in zip(tallies, groups, strict=True) if own == group]
        titles = Counter(_title(code, level) for tally in members for code, _ in tally.codes.most_common(1))
        title = next((title for title, n in titles.most_common(1) if title and n > size / 2), "")
        marks = [f"{title or 'Conditions'} with {mark}" for mark in _marks(members, tallies, vocabulary)]
        options = [title, *marks, f"{marks[0]} ({group})"]
        names[group] = next(name for name in options if name and name not in names.values())
    return names


def _marks(members: Sequence[Tally], everyone: Sequence[Tally], vocabulary: Vocabulary) -> list[str]:
    def share(finding: str, tallies: Sequence[Tally]) -> float:
        return sum(tally.present[finding] / tally.records for tally in tallies) / len(tallies)

    seen = sorted({finding for tally in members for finding in tally.present})
    seen.sort(key=lambda f: (vocabulary[f].kind not in ("symptom", "sign"), share(f, everyone) - share(f, members)))
    return [in_sentence(vocabulary[finding].name) for finding in seen[:3]]


@cache
def _blocks() -> list[dict[str, str]]:
    return [row for _, row in read_table(ASSETS / "records" / "icd10_blocks.psv")]


def _title(code: str, level: str) -> str:
    return next((r["title"] for r in _blocks() if r["level"] == level and r["first"] <= code[:3] <= r["last"]), "")


def _telling(features: Sequence[dict[str, float]]) -> Floats:
    """Lay features out as unit vectors in which one that few conditions have counts for more."""
    column = {name: number for number, name in enumerate(sorted({name for each in features for name in each}))}
    table = np.zeros((len(features), len(column)), np.float32)
    for row, each in enumerate(features):
        table[row, [column[name] for name in each]] = list(each.values())
    return _unit(np.sqrt(table) * np.log1p(len(features) / (1 + table.sum(axis=0))))


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
