"""Tell English from other languages."""

from kg_builder.reading.matching.spelling import Speller
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.matching.words import word_set

_FEWEST_WORDS = 3


def is_english(tokens: list[Token], text: str, speller: Speller) -> bool:
    letters = [] if text.isascii() else [c for c in text[:4000] if c.isalpha()]
    if len(letters) > 5 and sum(c > "\u024f" for c in letters) > len(letters) / 2:
        return False
    words = [token.word for token in tokens[:600] if token.is_word]
    foreign = sum(word in word_set("foreign") for word in words)
    if len(words) < _FEWEST_WORDS or not foreign:
        return True
    long = [word for word in words if len(word) > 3]
    unknown = sum(not speller.knows(word) for word in long)
    return unknown + foreign < 0.45 * len(words) or unknown < 0.4 * len(long)
