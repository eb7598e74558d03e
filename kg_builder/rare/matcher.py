"""Find HPO's names, synonyms and lay terms in a text. Whether they are affirmed is for the reader to say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kg_builder.rare.release import ROOT, Release
from kg_builder.reading.matching.words import inflection, normal
from kg_builder.reading.types import Span

_TOKEN = re.compile(r"[^\W_]+|[,;:.!?|\n]")
_PUNCTUATION = frozenset(",;:.!?|\n")
_NEXT_PART = re.compile(r" (?:and|or|&) (\w+)(?= *(?:[,;.\n]|$)| (?:and|with)\b)", re.IGNORECASE)
_SHAPE_BEFORE = re.compile(r"\b(\w+)(?: and)? $", re.IGNORECASE)
_NO = re.compile(r"\bno\b", re.IGNORECASE)
_PHRASE_END = re.compile(r"(?!-\w)(?![ \t]*\w)| (?:and|but|yet|at|by|on|in|since|until|with|despite)\b", re.IGNORECASE)
_SHAPE_REACH = 20  # characters
_LONGEST = 14  # words
_LONGEST_ABBREVIATION = 5


class Match(NamedTuple):
    term: str
    span: Span


class Matcher:
    """The order of the words does not matter, so "the palate is high" is HPO's "High palate".

    A phrase with punctuation in it, or whose words make another term in another order, must stand as HPO has it.
    """

    def __init__(self, release: Release, skipped: Iterable[str], shapes: Iterable[str] = ()) -> None:
        self._skipped = frozenset(map(_stem, skipped))
        self._shapes = frozenset(map(_stem, shapes))
        self._any_order: dict[str, str] = {}
        self._in_order: dict[str, str] = {}
        self._words: set[str] = set()
        terms = [term for term in release.terms.values() if term.id != ROOT]
        wordings = [(term.name, term.id) for term in terms]
        wordings += [(text, term.id) for term in terms for text in term.synonyms]
        wordings += [(text, term.id) for term in terms for text in term.related]
        for text, term in wordings:
            if not (text.isupper() and len(text) <= _LONGEST_ABBREVIATION):
                self._add(self._stems(text), term)
        self._in_order = {key: term for key, term in self._in_order.items() if not self._is_found_anyway(key, term)}

    def learn(self, phrase: str, term: str) -> None:
        """Add a wording whose words must keep their order."""
        stems = self._stems(phrase)
        self._words.update(stems)
        self._in_order[" ".join(stems)] = term

    def forget(self, phrases: Iterable[str]) -> None:
        for stems in map(self._stems, phrases):
            self._any_order.pop(_unordered(stems), None)
            self._in_order.pop(" ".join(stems), None)

    def term_named(self, phrase: str) -> str | None:
        return self._look_up(self._stems(phrase))

    def terms_with(self, words: str) -> list[str]:
        """Return the terms that have all of these words in one wording, the shortest wordings first."""
        stems = set(self._stems(words)) - _PUNCTUATION
        if not stems or not stems <= self._words:
            return []
        wordings = (*self._any_order.items(), *self._in_order.items())
        found = sorted((len(key), term) for key, term in wordings if stems.issubset(key.split()))
        return list(dict.fromkeys(term for _, term in found))

    def find(self, text: str) -> list[Match]:
        """Return the longest phrases that do not overlap, in the order of the text."""
        found: list[Match] = []
        for stems, spans in self._runs(text):
            taken: set[int] = set()
            for length in range(min(len(stems), _LONGEST), 0, -1):
                for first in range(len(stems) - length + 1):
                    stop = first + length
                    term, span = self._look_up(stems[first:stop]), (spans[first][0], spans[stop - 1][1])
                    if term and taken.isdisjoint(range(first, stop)) and not _denies_more(text, span):
                        taken.update(range(first, stop))
                        found.append(Match(term, span))
        return sorted([*found, *self._sharing_a_word(text, found)], key=lambda match: match.span)

    def _sharing_a_word(self, text: str, found: Sequence[Match]) -> Iterator[Match]:
        """Yield the feet of "small hands and feet", and the long of "long thin face", each as a term of its own."""
        for match in found:
            start, end = match.span
            stems = self._stems(text[start:end])
            if len(stems) != 2 or stems[0] not in self._shapes:
                continue
            shape, part = stems
            shared = []
            if after := _NEXT_PART.match(text, end):
                shared.append((self._look_up([shape, _stem(after[1])]), after.span(1)))
            before = _SHAPE_BEFORE.search(text, max(start - _SHAPE_REACH, 0), start)
            if before and _stem(before[1]) in self._shapes:
                shared.append((self._look_up([_stem(before[1]), part]), before.span(1)))
            for term, span in shared:
                if term and not any(other.span[0] < span[1] and span[0] < other.span[1] for other in found):
                    yield Match(term, span)

    def _runs(self, text: str) -> Iterator[tuple[list[str], list[Span]]]:
        """Yield each stretch of words that some phrase has. Only a comma or a colon may stand within one."""
        stems: list[str] = []
        spans: list[Span] = []
        for token in _TOKEN.finditer(text):
            stem = _stem(token[0])
            if stem in self._words:
                stems.append(stem)
                spans.append(token.span())
            elif stems and stem not in self._skipped:
                yield stems, spans
                stems, spans = [], []
        yield stems, spans

    def _stems(self, text: str) -> list[str]:
        return [stem for stem in map(_stem, _TOKEN.findall(text)) if stem not in self._skipped]

    def _add(self, stems: Sequence[str], term: str) -> None:
        words = [stem for stem in stems if stem not in _PUNCTUATION]
        if words:
            self._words.update(stem for stem in stems if stem in (*words, ",", ":"))
            self._any_order.setdefault(_unordered(words), term)
            self._in_order.setdefault(" ".join(stems), term)

    def _is_found_anyway(self, key: str, term: str) -> bool:
        stems = key.split()
        return _PUNCTUATION.isdisjoint(stems) and self._any_order.get(_unordered(stems), term) == term

    def _look_up(self, stems: Sequence[str]) -> str | None:
        return self._in_order.get(" ".join(stems)) or self._any_order.get(_unordered(stems))


def _denies_more(text: str, span: Span) -> bool:
    """The lack in "has no words" is a feature only if the phrase ends there: not in "has no word-finding trouble"."""
    return bool(_NO.search(text, *span)) and not _PHRASE_END.match(text, span[1])


def _stem(word: str) -> str:
    """Only a plural's ending goes, since HPO's "mouthing" is no mouth."""
    stem, ending = inflection(normal(word))
    return stem + ending if ending in ("ed", "ing") else stem


def _unordered(stems: Iterable[str]) -> str:
    return " ".join(sorted(stems))
