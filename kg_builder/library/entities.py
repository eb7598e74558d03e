"""Find the graph's conditions and findings by name in a text."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.library.terms import WORD, term, terms
from kg_builder.library.wording import stop_terms
from kg_builder.packs.types import Condition

_LONGEST_NAME = 8  # words


@dataclass(frozen=True, eq=False)
class Named:
    """Words `start` to `stop` of a text, and what they name."""

    start: int
    stop: int
    conditions: tuple[Condition, ...] = ()
    narrower: tuple[Condition, ...] = ()  # the conditions for which this is a more general name
    synonyms: tuple[str, ...] = ()


def is_abbreviation(name: str) -> bool:
    return name.isalnum() and len(name) <= 6 and sum(map(str.isupper, name)) >= 2


def _key(name: str) -> tuple[str, ...]:
    """Stemming would make ALS of AL, so an abbreviation is kept whole."""
    return ("", name.lower()) if is_abbreviation(name) else terms(name)


def names_of(condition: Condition) -> tuple[str, ...]:
    return (condition.name, *condition.synonyms)


class Entities:
    def __init__(self, graph: DiagnosticGraph) -> None:
        self.graph = graph
        self._conditions: dict[tuple[str, ...], dict[str, Condition]] = defaultdict(dict)
        self._narrower: dict[tuple[str, ...], dict[str, Condition]] = defaultdict(dict)
        for condition in graph.conditions:
            for name in names_of(condition):
                self._conditions[_key(name)][condition.id] = condition
            for name in condition.broader:
                self._narrower[_key(name)][condition.id] = condition
        self._known = self._conditions.keys() | self._narrower.keys()

    @cached_property
    def _synonyms(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        synonyms: dict[tuple[str, ...], tuple[str, ...]] = {}
        for finding in self.graph.vocabulary.findings.values():
            names = (finding.name, *finding.synonyms)
            # A drug's "synonyms" are its whole class, and one anticoagulant's dose is not another's.
            if finding.kind in ("symptom", "sign", "test") and not finding.generated:
                synonyms.update(dict.fromkeys(map(_key, names), names))
            elif finding.kind == "history":
                synonyms.update({_key(name): (finding.name, name) for name in names if is_abbreviation(name)})
        return synonyms

    def find(self, text: str, typed: bool = False) -> list[Named]:
        """Return the longest names. In `typed` text, findings count too, and so may an abbreviation in lower case."""
        words = WORD.findall(text)
        stems, found, at = tuple(map(term, words)), [], 0
        while at < len(words):
            keys = [(stop, stems[at:stop]) for stop in range(min(at + _LONGEST_NAME, len(words)), at, -1)]
            if is_abbreviation(words[at]) or (typed and text[1:].islower() and stems[at] not in stop_terms()):
                keys.insert(
                    len(keys) - 1, (at + 1, ("", words[at].lower().removesuffix("s" * words[at][:-1].isupper())))
                )
            for stop, key in keys:
                if key in self._known or (typed and key in self._synonyms):
                    conditions, narrower = (
                        tuple(by.get(key, {}).values()) for by in (self._conditions, self._narrower)
                    )
                    others = self._synonyms.get(key, ()) if typed and not conditions else ()
                    found.append(Named(at, stop, conditions, narrower, others))
                    at = stop - 1
                    break
            at += 1
        return found

    def conditions_in(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(c.id for text in texts for named in self.find(text) for c in named.conditions))
