"""The names of drugs, tests and scores, as a question may give them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from copilot_app.asking.rules import data
from copilot_app.scores import score_names
from kg_builder.packs.names import name_key
from kg_builder.reading.rules import table
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import Vocabulary

_SHARED_NOUN = re.compile(r"\b((?:\w+, )*\w+) (?:and|or) \w+ (?=([\w-]+))")


@dataclass(frozen=True)
class Drug:
    finding: str  # its class, as the finding of taking it


@dataclass(frozen=True)
class Investigation:
    names: tuple[str, ...]  # the usual one first
    analyte: str = ""

    def is_in(self, text: str) -> bool:
        """ "Blood and urine cultures" has blood cultures in it."""
        shared = (f"{word} {noun}" for words, noun in _SHARED_NOUN.findall(text) for word in words.split(", "))
        return any(is_said(self.names, each) for each in (text, *shared))


@dataclass(frozen=True)
class ScoreName:
    ids: tuple[str, ...]  # none for a score that DxPilot cannot work out


Entry = Drug | Investigation | ScoreName


def key_of(name: str) -> str:
    return name_key(unicodedata.normalize("NFKC", name))


def is_said(names: Iterable[str], text: str) -> bool:
    return any(f" {key_of(name)} " in f" {key_of(text)} " for name in names if len(name) > 1)


@lru_cache(maxsize=2)
def lexicon(vocabulary: Vocabulary) -> dict[str, Entry]:
    """Return what each name stands for, by its key. Potassium is a test before it is a drug."""
    return {**_drugs(vocabulary), **_investigations(), **_scores()}


def _drugs(vocabulary: Vocabulary) -> dict[str, Drug]:
    classes = {f.id: f.synonyms for f in vocabulary.findings.values() if f.kind == "drug" and f.id.startswith("on_")}
    named = [*classes.items(), *((finding, split_list(words)) for finding, words in data("names")["drugs"].items())]
    return {key_of(name): Drug(finding) for finding, names in named for name in names}


def _investigations() -> dict[str, Investigation]:
    found = [Investigation((row["name"], *split_list(row["words"])), row["id"]) for row in table("measures")]
    by_key = {key_of(name): each for each in reversed(found) for name in each.names}
    for line in data("names")["tests"]:
        names = tuple(split_list(line))
        same = by_key.get(key_of(names[0]))
        by_key |= dict.fromkeys(map(key_of, names), Investigation(names, same.analyte if same else ""))
    return by_key


def _scores() -> dict[str, ScoreName]:
    ids: dict[str, dict[str, None]] = defaultdict(dict)
    for score, names in score_names().items():
        for name in names:
            ids[key_of(name)][score] = None
    others = dict.fromkeys(map(key_of, split_list(data("names")["other_scores"])), ScoreName(()))
    return others | {key: ScoreName(tuple(own)) for key, own in ids.items()}
