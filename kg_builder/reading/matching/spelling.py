"""Correct misspellings, without turning one real word into its neighbour."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.matching.words import inflection, word_set
from kg_builder.reading.rules import english_words, rules

_SHORTEST, _LONGEST = 5, 30
_TWO_SLIPS_FROM = 8
_LONG_NAME = 9
_ALIKE = ("aeiouy", "cksz", "mn", "fv", "gj")  # any other changed letter makes another word: dysphagia, dysphasia


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = frozenset(words)
        self._stems = frozenset(inflection(word)[0] for word in self._words)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._words):
            if len(word) >= _SHORTEST:
                self._by_initial[word[0]].append(word)
        self.correct = lru_cache(maxsize=16384)(self._correct)

    def knows(self, word: str) -> bool:
        return (
            word in self._words
            or inflection(word)[0] in self._stems
            or word in english_words()
            or word in word_set("spelt_right")
        )

    def correct_all(self, tokens: list[Token]) -> None:
        """A capital in mid-sentence marks a name, of a person or a brand, which is left as it is."""
        self._join_brands(tokens)
        in_prose = sum(token.titled for token in tokens) * 2 < len(tokens)
        for before, token in zip([None, *tokens], tokens, strict=False):
            is_name = token.titled and in_prose and before is not None and before.word != ":"
            if not (is_name and len(token.word) < _LONG_NAME) and (word := self.correct(token.word)) != token.word:
                token.respell(word)

    def _join_brands(self, tokens: list[Token]) -> None:
        """Words are cut before an inner capital, which "MiraLax" must not be."""
        cuts = [i for i in range(1, len(tokens)) if tokens[i].titled and tokens[i].start == tokens[i - 1].end]
        for index in reversed(cuts):
            first, second = tokens[index - 1], tokens[index]
            if first.titled and first.word + second.word in self._words:
                first.respell(first.word + second.word)
                first.end = tokens.pop(index).end

    def _correct(self, word: str) -> str:
        if not _SHORTEST <= len(word) <= _LONGEST or not word.isalpha() or self.knows(word):
            return word
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        near = process.extract(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips)
        fair = [(distance, other) for other, distance, _ in near if _is_slip(word, other, int(distance))]
        best = [other for distance, other in fair if distance == fair[0][0]]
        return best[0] if len({inflection(other)[0][:-1] for other in best}) == 1 else word


def _is_slip(word: str, other: str, distance: int) -> bool:
    for pair in rules("words")["opposites"]:
        if any(word.startswith(a) and other.startswith(b) and not other.startswith(a) for a, b in (pair, pair[::-1])):
            return False
    if sorted(word) == sorted(other):
        return True
    changed = 0
    for edit in Levenshtein.editops(word, other):
        if edit.tag == "replace":
            if not any(word[edit.src_pos] in letters and other[edit.dest_pos] in letters for letters in _ALIKE):
                return False
        else:
            source, place = (word, edit.src_pos) if edit.tag == "delete" else (other, edit.dest_pos)
            letter = source[place]
            changed += letter not in "aeiouyh" and letter not in source[place - 1 : place] + source[place + 1 :][:1]
    # Among short words, one consonant more is often another word: conus, clonus.
    return changed == 0 or (distance == 1 and len(word) > _SHORTEST)
