"""Walk the graph to the condition that a question describes and does not name."""

import math
import re
from collections import defaultdict
from functools import cached_property

import numpy as np

from kg_builder.graph.graph import Flags, Floats
from kg_builder.library.entities import Entities, names_of
from kg_builder.library.subquestions import Part
from kg_builder.library.terms import terms
from kg_builder.library.wording import content, rules
from kg_builder.packs.types import Condition

_LINKED = 4.0  # in nats, like the findings' weights
_PER_WORD = 0.5
_PREVALENCE = 0.4
_ENOUGH = 2.0
_WITHIN_NATS = 2.5
_RELATIONS = {"causes", "complications"}


def is_two_step(part: Part, entities: Entities) -> bool:
    """Such a question asks one thing, such as a treatment, of something that it reaches by a link or a description."""
    patterns, text = rules()["two_step"], part.text.lower()
    links = [found.start() for kind in ("effect", "cause") if (found := re.search(patterns[kind], text))]
    if not (part.named and part.aspects - _RELATIONS and (links or re.search(patterns["described"], text))):
        return False
    # "A patient with asthma" and "pneumonia caused by legionella" have named their subject.
    before = part.text[: min(links, default=len(text))]
    return has_placeholder(part) or not any(named.conditions for named in entities.find(before, typed=True))


def has_placeholder(part: Part) -> bool:
    return bool(re.search(rules()["two_step"]["placeholder"], part.text.lower()))


def outer_aspects(part: Part) -> frozenset[str]:
    return part.aspects - _RELATIONS or part.aspects


class Walker:
    def __init__(self, entities: Entities) -> None:
        self.entities, self.graph = entities, entities.graph

    @cached_property
    def _described_by(self) -> dict[str, list[int]]:
        columns = defaultdict(list)
        for column, c in enumerate(self.graph.conditions):
            for word in set(content(terms(" ".join([*names_of(c), *c.broader, c.category, c.subcategory, c.picture])))):
                columns[word].append(column)
        return dict(columns)

    def reach(self, part: Part, limit: int) -> list[tuple[Condition, float, bool]]:
        """Return the likeliest conditions, each with its odds against the first, and whether a link led to it."""
        graph = self.graph
        text, patterns = part.text.lower(), rules()["two_step"]
        links = {kind: found.start() for kind in ("effect", "cause") if (found := re.search(patterns[kind], text))}
        # The reader takes "tests for a fever" for a plan, so it is given only the description.
        described = re.split(patterns["description"], part.text, maxsplit=1, flags=re.I)
        fit = self._by_findings(described[-1]) + self._by_words(part.subject)
        after = len(terms(text[: min(links.values())])) if links else math.inf
        linked = np.zeros(len(fit), bool)
        for named in self.entities.find(part.text, typed=True):
            starts = {condition.id for condition in named.conditions + named.narrower}
            neighbours = self._linked(starts, "effect" in links)
            if named.start >= after and neighbours.any():
                linked |= neighbours
                fit[[graph.column[start] for start in starts]] = -math.inf
        fit += _LINKED * linked
        score = fit + _PREVALENCE * np.log([condition.prevalence for condition in graph.conditions])
        best = [int(column) for column in np.argsort(-score)[:limit] if fit[column] >= _ENOUGH]
        best = [column for column in best if score[column] >= score[best[0]] - _WITHIN_NATS]
        return [(graph.conditions[c], math.exp(score[c] - score[best[0]]), bool(linked[c])) for c in best]

    def _linked(self, starts: set[str], forward: bool) -> Flags:
        """Mark the complications of these conditions, or their causes. Either end may state the link."""
        onward, back = ("complications", "caused_by") if forward else ("caused_by", "complications")
        stated = {other for start in starts for other in getattr(self.graph.pack.conditions[start], onward)}
        linked = np.array([c.id in stated or not starts.isdisjoint(getattr(c, back)) for c in self.graph.conditions])
        as_risk = self.graph.rows(
            {f for start in starts for f in self.graph.pack.conditions[start].known_as if forward}
        )
        return np.asarray(linked | (self.graph.listed[as_risk] & (self.graph.log_ratio[as_risk] > 0)).any(axis=0))

    def _by_findings(self, text: str) -> Floats:
        from kg_builder.reading.reader import default_reader

        reading = default_reader().read(text.replace("?", "."), near_matches=False)
        named = {mention.finding for mention in reading.mentions if mention.status != "absent"}
        named -= {ancestor for finding in named for ancestor in self.graph.vocabulary.ancestors[finding]}
        rows = self.graph.rows(named)
        # What a condition only borrows from its look-alikes does not describe it.
        ratios = self.graph.log_ratio[rows]
        return np.asarray(np.where(self.graph.described[rows], ratios, np.minimum(ratios, 0)).sum(axis=0), float)

    def _by_words(self, text: str) -> Floats:
        score = np.zeros(len(self.graph.conditions))
        for word in set(content(terms(text))) - set(terms(rules()["two_step"]["empty_words"])):
            if columns := self._described_by.get(word):
                score[columns] += _PER_WORD * math.log(len(score) / len(columns))
        return score
