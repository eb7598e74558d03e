"""A sentence as the stages of the reader see it, and the things that they find in it."""

from dataclasses import dataclass, field
from typing import Literal

from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.matching.lexicon import Hit, Kind
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.types import Span, Status, Subject

CONJUNCTIONS = frozenset({"and", "or", "nor", "/"})
JOINS = CONJUNCTIONS | {","}
BE = frozenset({"is", "are", "was", "were"})


@dataclass(frozen=True)
class Detail:
    """Something said of a symptom: the term of a pattern that it can meet, and where it was said."""

    kind: Literal["site", "is", "worse", "better", "to", "words", "days"]
    value: str
    span: Span
    denied: bool = False
    days: float = 0.0


@dataclass(eq=False)
class Thing:
    """A symptom or other finding that the text speaks of, with all that is said of it, in any sentence."""

    finding: str
    parts: tuple[Hit, ...]  # its words, in the sentence where it first appears
    span: Span
    sentence: Sentence
    denial: bool = False  # its own words say that it is absent
    head: str = ""  # the head whose sites it takes
    bare: bool = False  # a head word alone
    status: Status = "present"
    subject: Subject = "patient"
    past: bool = False
    event: str = ""
    dropped: bool = False
    correction: bool = False
    asked: bool = False  # named in a question that got no yes or no
    merged: "Thing | None" = None  # the earlier thing that this is another mention of
    details: list[Detail] = field(default_factory=list)

    @property
    def first(self) -> int:
        return self.parts[0].first

    @property
    def stop(self) -> int:
        return self.parts[-1].stop

    @property
    def whole(self) -> "Thing":
        return self.merged or self

    def said(self, kind: str) -> list[Detail]:
        return [detail for detail in self.details if detail.kind == kind]


@dataclass
class Scope:
    """What the cues say of one token."""

    denied: bool = False
    possible: bool = False
    unreal: bool = False
    past: bool = False
    subject: Subject = "patient"
    event: str = ""


@dataclass
class Clause:
    sentence: Sentence
    tokens: list[Token]
    hits: dict[Kind, list[Hit]]
    cues: dict[Hit, frozenset[str]] = field(default_factory=dict)  # each cue, with all its meanings
    things: list[Thing] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)
    taken: set[int] = field(default_factory=set)  # tokens that mean nothing on their own: masks, measures
    read: set[int] = field(default_factory=set)  # tokens that were understood

    def word(self, index: int) -> str:
        return self.tokens[index].word if 0 <= index < len(self.tokens) else ""

    def words(self, first: int, stop: int) -> list[str]:
        return [token.word for token in self.tokens[max(first, 0) : max(stop, 0)]]

    def span(self, first: int, stop: int) -> Span:
        return self.tokens[first].start, self.tokens[stop - 1].end

    def meaning(self, *meanings: str) -> list[Hit]:
        """Return the cues that have one of these meanings."""
        return [cue for cue, has in self.cues.items() if not has.isdisjoint(meanings)]

    def marked(self, *meanings: str) -> list[Hit]:
        """Like `meaning`, but also the cues that lie inside a longer cue or a finding's phrase."""
        return [hit for hit in self.hits["cue"] if hit.value in meanings]

    def stopped(self, first: int, stop: int) -> bool:
        """Say whether a new statement starts between two tokens."""
        return any(first <= cue.first < stop and "stop" in has for cue, has in self.cues.items())

    def is_free(self, hit: Hit) -> bool:
        return self.taken.isdisjoint(range(hit.first, hit.stop))

    def item(self, index: int) -> tuple[int, int]:
        """Return the stretch between commas that holds a token."""
        first = stop = index
        while first > 0 and self.tokens[first - 1].word != ",":
            first -= 1
        while stop < len(self.tokens) and self.tokens[stop].word != ",":
            stop += 1
        return first, stop


def longest(hits: list[Hit]) -> list[Hit]:
    """Drop each hit that lies inside a longer one."""
    if len(hits) < 2:
        return list(hits)
    outer, reach = set(), 0
    for first, stop in sorted({hit[:2] for hit in hits}, key=lambda span: (span[0], -span[1])):
        if stop > reach:
            outer.add((first, stop))
            reach = stop
    return [hit for hit in hits if hit[:2] in outer]
