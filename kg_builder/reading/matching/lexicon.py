"""Every phrase that the reader knows, and where each occurs in a sentence."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from kg_builder.reading.matching.tokens import GLUED, Token, tokenize
from kg_builder.reading.matching.words import inflection, word_class, word_set
from kg_builder.reading.rules import rules, table
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import Vocabulary

Kind = Literal[
    "finding",
    "denial",
    "broad",
    "checked",
    "listed",
    "head",
    "site",
    "quality",
    "factor",
    "cue",
    "group",
    "measure",
    "dipstick",
]

_ENTRIES, _LINK = "", "<link>"
_EPONYM = re.compile(r"([A-Z][a-z]+)(?:'s)? sign")
_RIVALS = ("finding", "denial", "head")
_Row = tuple[Sequence[str], Kind, str]  # phrases, their kind, and what they stand for
_OPPOSITE: dict[Kind, Kind] = {"finding": "denial", "denial": "finding"}
_form = attrgetter("word", "stem", "ending", "capitals", "titled", "before", "after")
_MOST_SKIPPED = 2
_DENIALS: tuple[tuple[str, Kind], ...] = (("denied", "broad"), ("normal", "checked"))


class Hit(NamedTuple):
    first: int
    stop: int  # one past the last token
    kind: Kind
    value: str

    def within(self, other: "Hit") -> bool:
        return other.first <= self.first and self.stop <= other.stop

    def overlaps(self, other: "Hit") -> bool:
        return self.first < other.stop and other.first < self.stop

    @property
    def size(self) -> int:
        return self.stop - self.first


class _Entry(NamedTuple):
    kind: Kind
    value: str
    words: tuple[str, ...]
    ending: str
    before: str
    after: str
    capitals: bool
    plurals: frozenset[str]  # "swollen legs" is not "swollen leg"
    turned: bool = False


def group_id(words: tuple[str, ...]) -> str:
    return "/".join(words)


def _finding_rows(vocabulary: Vocabulary) -> Iterator[_Row]:
    groups: set[tuple[str, ...]] = set()
    for finding in vocabulary.findings.values():
        named = () if finding.generated or finding.id in vocabulary.heads else (finding.name,)
        yield tuple(dict.fromkeys((*finding.synonyms, *named))), "finding", finding.id
        for eponym in filter(None, map(_EPONYM.fullmatch, finding.synonyms)):  # "Rovsing's positive"
            yield [f"{eponym[1]} {word}" for word in word_class("positive")], "finding", finding.id
            yield [f"{eponym[1]} {word}" for word in word_class("negative")], "denial", finding.id
        yield finding.denials, "denial", finding.id
        groups.update(term.words for pattern in finding.patterns for term in pattern if term.kind == "words")
    for words in sorted(groups):
        yield words, "group", group_id(words)


def _part_rows(vocabulary: Vocabulary) -> Iterator[_Row]:
    for head in vocabulary.heads.values():
        for phrase in head.words:
            yield [phrase.lstrip("!")], "denial" if phrase.startswith("!") else "head", head.id
    for site in vocabulary.sites.values():
        yield site.words, "site", site.id
    for modifier in vocabulary.modifiers.values():
        yield modifier.words, "quality" if modifier.role == "quality" else "factor", modifier.id


def _rule_rows(vocabulary: Vocabulary) -> Iterator[_Row]:
    for meaning, phrases in (rules("cues") | rules("markers")).items():
        if isinstance(phrases, str):
            yield split_list(phrases), "cue", meaning
    for name, kind in _DENIALS:
        for row in table(name):
            for finding_id in filter(vocabulary.resolve, split_list(row["denies"])):
                yield split_list(row["phrases"]), kind, finding_id
                if vocabulary[finding_id].kind == "test":  # "X-ray of the left wrist"
                    ends = [phrase.rpartition(" ") for phrase in split_list(row["phrases"]) if " " in phrase]
                    yield (
                        [f"{a} {side} {b}" for a, _, b in ends for side in word_class("left_or_right")],
                        kind,
                        finding_id,
                    )
    for row in table("by_section"):
        if vocabulary.resolve(row["means"]):
            yield split_list(row["words"]), "listed", f"{row['list']} {row['means']}"
    for row in table("measures"):
        yield split_list(row["words"]), "measure", row["id"]
    for finding_id, phrases in rules("units")["dipstick"].items():
        yield split_list(phrases), "dipstick", finding_id


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._root: dict[str, Any] = {}
        self._skippable, self._links = word_set("skippable"), word_set("links")
        self._sides = word_class("left_or_right")
        self._tokens = cache(tokenize)
        paired = f"{rules('body')['paired']} {rules('body')['also_paired']}"
        self._paired = {inflection(word)[0] for word in paired.split()}
        self.words: set[str] = set()
        for phrases, kind, value in (*_finding_rows(vocabulary), *_part_rows(vocabulary), *_rule_rows(vocabulary)):
            for phrase in phrases:
                self._add(phrase, kind, value)
                if GLUED.search(phrase):  # "NovoLog" is also written "Novolog"
                    self._add(phrase.lower(), kind, value)
        starts = (self._tokens(words) for site in vocabulary.sites.values() for words in site.words)
        self._site_stems = {tokens[0].stem for tokens in starts} | {inflection(w)[0] for w in word_class("side")}
        del self._tokens

    def is_site(self, word: str) -> bool:
        return inflection(word)[0] in self._site_stems

    def _add(self, phrase: str, kind: Kind, value: str) -> None:
        if not (tokens := self._tokens(phrase)):
            return
        words = tuple(token.word for token in tokens)
        self.words.update(words)
        capitals = len(words) == 1 and tokens[0].capitals and words[0] in word_set("capitals_only")
        before = tokens[0].before if len(words) == 1 else ""
        plurals = frozenset(t.stem for t in tokens if t.ending == "s" and t.stem in self._paired and kind != "site")
        parts = (kind, value, words, tokens[0].ending, before, tokens[-1].after, capitals, plurals)
        stems = [token.stem for token in tokens]
        self._insert(stems, _Entry(*parts))
        if kind in ("finding", "denial") and 2 <= len(words) <= 3 and all(map(_turns, words)):
            self._insert([*stems[1:], _LINK, stems[0]], _Entry(*parts, turned=True))

    def _insert(self, stems: list[str], entry: _Entry) -> None:
        node = self._root
        for stem in stems:
            node = node.setdefault(stem, {})
        node.setdefault(_ENTRIES, []).append(entry)

    def find(self, tokens: Sequence[Token]) -> dict[Kind, list[Hit]]:
        """Return every phrase in the tokens, overlapping or not, by kind and in order."""
        hits: dict[Kind, list[Hit]] = defaultdict(list)
        for first, token in enumerate(tokens):
            if node := self._root.get(token.stem):
                found: list[Hit] = []
                self._walk(node, tokens, first, first + 1, 0, False, found)
                for hit in dict.fromkeys(found):
                    hits[hit.kind].append(hit)
        return hits

    @cached_property
    def _of_word(self) -> Callable[..., list[_Entry]]:
        """A common word has a hundred entries, so those that fit it are remembered."""

        @lru_cache(maxsize=8192)
        def fitting(*form: Any) -> list[_Entry]:
            token = Token(0, 0, *form)
            return _fitting(self._root[token.stem][_ENTRIES], [token], 0)

        return fitting

    def _walk(
        self,
        node: dict[str, Any],
        tokens: Sequence[Token],
        first: int,
        stop: int,
        skipped: int,
        denied: bool,
        found: list[Hit],
    ) -> None:
        if _ENTRIES in node:
            one = stop - first == 1
            entries = (
                self._of_word(*_form(tokens[first])) if one else _fitting(node[_ENTRIES], tokens[first:stop], skipped)
            )
            found += [Hit(first, stop, _OPPOSITE[e.kind] if denied else e.kind, e.value) for e in entries]
        for index in range(stop, min(stop + _MOST_SKIPPED - skipped + 1, len(tokens))):
            token, now = tokens[index], skipped + index - stop
            if following := node.get(token.stem):
                self._walk(following, tokens, first, index + 1, now, denied, found)
            if _LINK in node and token.word in self._links:
                negated = index + 1 < len(tokens) and tokens[index + 1].word in word_class("not")
                self._walk(node[_LINK], tokens, first, index + 1 + negated, now, negated, found)
            if token.word not in self._skippable and not self._may_pass(node, tokens, index):
                break

    def _may_pass(self, node: dict[str, Any], tokens: Sequence[Token], index: int) -> bool:
        """A phrase goes on over the side in "arthritis of the left knee", and not in "pain in the left side"."""
        word = tokens[index].word
        if word in self._sides and index + 1 < len(tokens):
            following = tokens[index + 1]
            return following.stem in self._site_stems and following.word not in word_class("side")
        return _LINK in node and word in word_class("have")


def _turns(word: str) -> bool:
    """A "bulging can" is not "can feel a bulge"."""
    return len(word) > 2 and word not in word_set("never_turned")


def _fitting(entries: list[_Entry], tokens: Sequence[Token], skipped: int) -> list[_Entry]:
    """Keep the entries whose form fits. Among findings, one that is written exactly so beats the rest."""
    words = tuple(token.word for token in tokens)
    fitting = [entry for entry in entries if _has_form(entry, tokens, words, skipped) and _has_marks(entry, tokens)]
    if len(fitting) > 1:
        rivals = [entry for entry in fitting if entry.kind in _RIVALS]
        if any(entry.words == words for entry in rivals):
            return [entry for entry in fitting if entry.kind not in _RIVALS or entry.words == words]
        if not all(entry.turned for entry in rivals):
            return [entry for entry in fitting if not entry.turned]
    return fitting


def _has_form(entry: _Entry, tokens: Sequence[Token], words: tuple[str, ...], skipped: int) -> bool:
    if entry.kind == "listed":  # one seizure is no epilepsy
        return not skipped and words in (entry.words, (*entry.words[:-1], f"{entry.words[-1]}s"))
    if entry.kind == "cue":
        return entry.words == words or (entry.value == "mask" and not skipped) or _same_word(entry, tokens)
    if len(tokens) == 1:
        return entry.words == words or _inflects(entry, tokens[0])
    return not skipped or entry.kind in (*_RIVALS, "broad", "group")


def _has_marks(entry: _Entry, tokens: Sequence[Token]) -> bool:
    """Say whether the tokens have the articles, capitals and plurals that the entry asks for."""
    return (
        (not entry.before or entry.before == tokens[0].before)
        and (not entry.after or entry.after == tokens[-1].after)
        and (not entry.capitals or tokens[0].capitals)
        and (not entry.plurals or not any(token.stem in entry.plurals and not token.ending for token in tokens))
    )


def _same_word(entry: _Entry, tokens: Sequence[Token]) -> bool:
    return len(tokens) == 1 and entry.value == "relative" and not tokens[0].ending


def _inflects(entry: _Entry, token: Token) -> bool:
    """ "Coughing" is a form of "cough", but "faint" is no form of "fainted", nor "heading" of "head"."""
    if entry.kind in ("site", "measure", "dipstick", "checked"):
        return token.ending in ("", "s") and len(token.word) > 3
    if entry.kind == "quality":
        return token.ending == entry.ending or bool(token.ending and entry.ending)
    if entry.kind == "factor":
        return True
    if entry.kind == "group":
        return len(token.word) > 3
    if entry.ending == "s":
        return token.ending == "s" or len(token.word) >= 7
    if entry.ending:
        return token.ending in ("ed", "ing") or token.word == entry.words[0] + "s"
    return len(entry.words[0]) > 3 or token.ending == "s"
