"""The vocabulary's patterns, arranged for the reader to look up."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kg_builder.reading.matching.lexicon import group_id
from kg_builder.reading.rules import table
from kg_builder.vocabulary.patterns import Pattern, Term
from kg_builder.vocabulary.types import Vocabulary

_COURSE = "course.psv"


class Composed(NamedTuple):
    """A finding that is made of another, and of what is said of that."""

    finding: str
    terms: Pattern  # those left to meet
    needs: tuple[str, str] | None  # a detail without which they cannot be met


def _key(term: Term) -> tuple[str, str]:
    return term.kind, group_id(term.words) if term.kind == "words" else term.value


def _exact(terms: Pattern) -> Iterator[tuple[str, str]]:
    """Yield the terms that only one detail meets. "Unilateral" is met by either side."""
    return (_key(t) for t in terms if t.kind in ("is", "worse", "better", "words") and t.value != "unilateral")


class Grammar:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.of_words: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)  # by their first group
        self.of_finding: dict[str, list[Composed]] = defaultdict(list)
        self.of_relative: dict[str, list[str]] = defaultdict(list)
        self.sited: dict[str, tuple[str, str]] = {}  # the head and site of each finding that has them
        for head in vocabulary.heads:
            for site in vocabulary.sites:
                if found := vocabulary.resolve(f"{site}_{head}"):
                    self.sited.setdefault(found, (head, site))
        for finding in vocabulary.findings.values():
            for pattern in finding.patterns:
                self._file(finding.id, pattern)
        self.events = {(row["finding"], row["event"]): (row["becomes"], bool(row["keeps"])) for row in table("events")}
        self._traits = {row["trait"]: frozenset(row["findings"].split()) for row in table("traits")}
        (self.stand_in,) = self._traits["stand_in"]
        self.closure = cache(self._closure)
        self.head_of = cache(self._head_of)
        self.site_of = cache(self._site_of)
        self.is_course = cache(self._is_course)
        self.takes = cache(self._takes)
        self.words_taken = cache(lambda finding: {value for kind, value in self.takes(finding) if kind == "words"})
        self.around = cache(self._around)

    def _file(self, finding: str, pattern: Pattern) -> None:
        if all(term.kind == "words" for term in pattern):
            groups = tuple(group_id(term.words) for term in pattern)
            self.of_words[groups[0]].append((finding, groups))
        elif pattern[0].kind == "family":
            self.of_relative[pattern[0].value].append(finding)
        elif base := next((term for term in pattern if term.kind in ("at", "finding")), None):
            rest = tuple(term for term in pattern if term is not base)
            self.of_finding[self.named_by(base)].append(Composed(finding, rest, next(_exact(rest), None)))

    def has(self, finding: str, trait: str) -> bool:
        """Say whether a finding is in a row of `traits.psv`."""
        return finding in self._traits[trait]

    def is_diagnosis(self, finding: str) -> bool:
        return self.vocabulary[finding].kind == "history" and not self.has(finding, "circumstance")

    def named_by(self, term: Term) -> str:
        return term.value if term.kind == "finding" else self.vocabulary.at_site(term.value, term.site) or term.value

    def _closure(self, finding: str) -> frozenset[str]:
        """Return a finding and all that it implies. Pain in a knee is also pain in a leg, whose patterns it takes."""
        above = self.vocabulary.ancestors[finding] | {finding}
        wider = {
            self.vocabulary.at_site(self.sited[known][0], site)
            for known in above & self.sited.keys()
            for site in self.around(self.sited[known][1])
        }
        return above | {found for found in wider if found}

    def _around(self, site: str) -> frozenset[str]:
        return frozenset({site}).union(*(self.around(parent) for parent in self.vocabulary.sites[site].parents))

    def _head_of(self, finding: str) -> str:
        above = self.vocabulary.ancestors[finding] | {finding}
        return next((head for head in self.vocabulary.heads if head in above), "")

    def _site_of(self, finding: str) -> str:
        """Return the smallest site that a finding names or implies."""
        ancestors = self.vocabulary.ancestors
        sited = sorted(({finding} | ancestors[finding]) & self.sited.keys())
        return self.sited[max(sited, key=lambda found: len(ancestors[found]))][1] if sited else ""

    def _is_course(self, finding: str) -> bool:
        """Say whether a finding only describes another: "sudden", "at night"."""
        return self.vocabulary[finding].place.startswith(_COURSE) and not self.head_of(finding)

    def related(self, one: str, other: str) -> bool:
        return one in self.closure(other) or other in self.closure(one)

    def _takes(self, finding: str) -> frozenset[tuple[str, str]]:
        """Return the details that could make more of a finding. A head's site may still be to come."""
        bases = self.closure(finding)
        if head := self.head_of(finding):
            bases |= {found for found, (its_head, _) in self.sited.items() if its_head == head}
        terms = (term for base in bases for pattern in self.of_finding.get(base, ()) for term in pattern.terms)
        return frozenset(map(_key, terms))
