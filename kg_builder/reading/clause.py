"""A sentence as the stages of the reader see it, and the entities that they find in it."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit, Kind
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.periods import Period
from kg_builder.reading.types import Mention, Salience, Span, Status, Subject

CONJUNCTIONS = word_class("conjunction")
JOINS = CONJUNCTIONS | {","}
BE = word_class("be")

DetailKind = Literal["site", "is", "worse", "better", "to", "words", "days"]


class SetAside(NamedTuple):
    """Words that were understood, and are no evidence."""

    span: Span
    reason: str


@dataclass(frozen=True)
class Detail:
    """Something said of a symptom: the term of a pattern that it can meet, and where it was said."""

    kind: DetailKind
    value: str
    span: Span
    denied: bool = False
    days: float = 0.0
    elapsed: bool = False  # the days are those since the last period, and no length of illness


@dataclass(eq=False)
class Entity:
    """A symptom or other finding that the text speaks of, with all that is said of it, in any sentence."""

    finding: str
    kind: str  # the finding's
    parts: tuple[Hit, ...]  # its words, in the sentence where it first appears
    span: Span
    sentence: Sentence
    rules: tuple[str, ...]  # the one that found it, then those that set its context
    denial: bool = False  # its own words say that it is absent
    head: str = ""  # the head whose sites it takes
    bare: bool = False  # a head word alone
    status: Status = "present"
    subject: Subject = "patient"
    past: bool = False
    event: str = ""  # what became of a drug or a habit
    dropped: str = ""  # why it is no evidence
    correction: bool = False
    asked: bool = False  # named in a question that got no yes or no
    merged: "Entity | None" = None  # the earlier entity that this is another mention of
    details: list[Detail] = field(default_factory=list)
    salience: Salience = "today"
    announced: bool = False  # it is told as new, or as what the patient came with
    known: bool = False  # a diagnosis that is told as old, or as established
    left_over: bool = False  # from an old illness, and so never the complaint
    presenting: bool = False
    resolved: Span | None = None  # the words that say that it has gone
    mentions: list[Mention] = field(default_factory=list)  # what it became
    first: int = field(init=False)
    stop: int = field(init=False)

    def __post_init__(self) -> None:
        self.first, self.stop = self.parts[0].first, self.parts[-1].stop

    @property
    def whole(self) -> "Entity":
        return self.merged or self

    @property
    def is_symptom(self) -> bool:
        return self.kind in ("symptom", "sign") or bool(self.head)

    @property
    def is_phrase(self) -> bool:
        """Say whether its words stand together, and were not gathered by a pattern."""
        return len(self.parts) == 1

    def said(self, kind: DetailKind) -> list[Detail]:
        return [detail for detail in self.details if detail.kind == kind]

    def overlaps(self, first: int, stop: int) -> bool:
        return self.first < stop and first < self.stop

    def covers(self, first: int, stop: int) -> bool:
        return self.first <= first and stop <= self.stop


@dataclass(slots=True)
class Scope:
    """What the cues say of one token."""

    denied: bool = False
    possible: bool = False
    unreal: bool = False
    past: bool = False
    subject: Subject = "patient"
    event: str = ""
    rules: tuple[str, ...] = ()  # the context rules that reached it, each with its cue

    def copy(self) -> "Scope":
        return Scope(self.denied, self.possible, self.unreal, self.past, self.subject, self.event, self.rules)


@dataclass(eq=False)
class Place:
    """A site with the words that qualify it."""

    first: int
    stop: int
    site: str
    sides: tuple[str, ...]
    spread: bool = False  # what a pain radiates to
    spared: bool = False  # said to be free of the symptom
    claimed: bool = False


@dataclass
class Memory:
    """What earlier sentences spoke of."""

    symptoms: list[Entity] = field(default_factory=list)  # the patient's, present, the latest last
    recent: list[Entity] = field(default_factory=list)  # those of the last sentence that had any, if it was close
    site: str = ""  # the site last spoken of, in this block
    label: str = ""  # the site that is being examined: "Abdominal examination:"
    days: float | None = None  # the first duration that was given for no symptom in particular
    earlier_stay: bool = False  # the last sentence told of one
    stress_test: bool = False  # one is being told of
    list_scope: Scope = field(default_factory=Scope)  # of the line that opened a list: "Denies:"


@dataclass
class Clause:
    """One statement. The fields from `hits` on are filled by the stages, in the order of `pipeline.STAGES`."""

    sentence: Sentence
    tokens: list[Token]
    grammar: Grammar
    memory: Memory
    answer: Status | None = None  # the reply, if this is a question
    asked: int = 0  # this many tokens are a question that got no yes or no

    hits: dict[Kind, list[Hit]] = field(default_factory=dict)
    periods: list[Period] = field(default_factory=list)
    results: list[Any] = field(default_factory=list)  # what `measurements` found
    entities: list[Entity] = field(default_factory=list)
    cues: dict[Hit, frozenset[str]] = field(default_factory=dict)  # each cue, with all its meanings
    scopes: list[Scope] = field(default_factory=list)
    earlier_stay: range = range(0)  # the tokens that tell of one
    places: list[Place] = field(default_factory=list)

    taken: set[int] = field(default_factory=set)  # tokens that mean nothing on their own: masks, measures
    read: set[int] = field(default_factory=set)  # tokens that were understood
    aside: list[SetAside] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._words = [token.word for token in self.tokens]
        self._commas = [index for index, word in enumerate(self._words) if word == ","]

    def word(self, index: int) -> str:
        return self._words[index] if 0 <= index < len(self._words) else ""

    def words(self, first: int, stop: int) -> list[str]:
        return self._words[max(first, 0) : max(stop, 0)]

    def is_a(self, index: int, name: str) -> bool:
        """Say whether a token is in a class of `word_classes.psv`."""
        return (self._words[index] if 0 <= index < len(self._words) else "") in word_class(name)

    def has_a(self, first: int, stop: int, name: str) -> bool:
        return not word_class(name).isdisjoint(self.words(first, stop))

    def joined(self, first: int, stop: int) -> bool:
        """Say whether a comma or a conjunction lies between two tokens."""
        return not JOINS.isdisjoint(self.words(first, stop))

    def span(self, first: int, stop: int) -> Span:
        return self.tokens[first].start, self.tokens[stop - 1].end

    def meaning(self, *meanings: str) -> list[Hit]:
        """Return the cues that have one of these meanings."""
        return [cue for cue, has in self.cues.items() if not has.isdisjoint(meanings)]

    def marked(self, *meanings: str) -> list[Hit]:
        """Like `meaning`, but also the cues that lie inside a longer cue or a finding's phrase."""
        if len(meanings) == 1:
            return self._by_meaning.get(meanings[0], [])
        if self._by_meaning.keys().isdisjoint(meanings):
            return []
        return [hit for hit in self.hits["cue"] if hit.value in meanings]

    @cached_property
    def _by_meaning(self) -> dict[str, list[Hit]]:
        """The lexicon's cues, which are settled by the first stage."""
        found: dict[str, list[Hit]] = {}
        for hit in self.hits["cue"]:
            found.setdefault(hit.value, []).append(hit)
        return found

    def starts(self, index: int, *meanings: str) -> bool:
        """Say whether a cue with one of these meanings starts at a token."""
        return any(cue.first == index for cue in self.marked(*meanings))

    def follows(self, index: int, *meanings: str) -> bool:
        """Say whether a cue with one of these meanings ends just before a token."""
        return any(cue.stop == index for cue in self.marked(*meanings))

    def stopped(self, first: int, stop: int) -> bool:
        """Say whether a new statement starts between two tokens."""
        return any(first <= cue.first < stop and "stop" in has for cue, has in self.cues.items())

    def is_free(self, hit: Hit) -> bool:
        return self.taken.isdisjoint(range(hit.first, hit.stop))

    def item(self, index: int) -> tuple[int, int]:
        """Return the stretch between commas that holds a token."""
        before = bisect_left(self._commas, index)
        first = self._commas[before - 1] + 1 if before else 0
        return first, self._commas[before] if before < len(self._commas) else max(len(self._words), index)

    @cached_property
    def in_qualities(self) -> set[int]:
        return covered(self.hits["quality"])

    @property
    def corrects(self) -> bool:
        closes = any(self.word(cue.stop) in ("", ",") for cue in self.marked("apology")) and not self.sentence.speaker
        return closes or any(cue.first <= 1 for cue in self.marked("correction"))

    @property
    def kept(self) -> list[Entity]:
        """Return the entities that no filter has dropped, but for those that only describe another: "sudden"."""
        return [entity for entity in self.entities if not entity.dropped and not self.grammar.is_course(entity.finding)]

    @property
    def symptoms(self) -> list[Entity]:
        return [entity for entity in self.kept if entity.is_symptom]

    def new_entity(self, finding: str, parts: tuple[Hit, ...], rule: str, *, bare: bool = False) -> Entity:
        kind, head = self.grammar.vocabulary[finding].kind, self.grammar.head_of(finding)
        span = self.span(parts[0].first, parts[-1].stop)
        return Entity(finding, kind, parts, span, self.sentence, (rule,), parts[0].kind == "denial", head, bare)

    def add(self, entity: Entity) -> None:
        self.entities.append(entity)
        self.entities.sort(key=lambda entity: (entity.first, entity.stop))

    def set_aside(self, first: int, stop: int, reason: str) -> None:
        """Record why some tokens are no evidence."""
        self.read.update(range(first, stop))
        self.aside.append(SetAside(self.span(first, stop), reason))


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


def covered(hits: Iterable[Hit | Place | Entity]) -> set[int]:
    return {index for hit in hits for index in range(hit.first, hit.stop)}
