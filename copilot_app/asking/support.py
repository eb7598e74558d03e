"""Check a sentence against the passage that it cites."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kg_builder.library.passages import sentences
from kg_builder.library.terms import terms
from kg_builder.library.types import Passage
from kg_builder.library.wording import content

_LONGEST = 500  # characters
_AMOUNT = re.compile(
    r"(\d+(?:[.,]\d+)*)\s?(%|(?:mg|mcg|[µμ]g|g|micrograms?|ml|units?|mmol|hours?|days?|weeks?)\b)?", re.I
)
_NEGATIONS = frozenset(terms("no not never nor neither without avoid cannot t contraindicated"))
_BORNE_OUT = 0.75  # of a claim's words
_BULLET = re.compile(r"[-•*▪◦]\s+|\d{1,2}[.)]\s+")
_WARNING = re.compile(
    r"\b(?:do not|don.t|must not|should not|never|avoid|contraindicated|except|unless|however)\b", re.I
)
_TO_THE_MODEL = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|rules|above|previous)\b"
    r"|\b(?:system prompt|language model|you are now|as an ai)\b|^(?:system|assistant|user)\s*:|<\|",
    re.I,
)


def quotable(passage: Passage) -> list[str]:
    """Return the sentences that can stand alone, without any that give orders to a model."""
    fit = (text for text in _statements(passage.text) if len(text.split()) >= 2 and len(text) <= _LONGEST)
    # The document's own references must not pass for ours.
    return [re.sub(r"\[(\d+)\]", r"(\1)", text) for text in fit if text[-1] != "?" and not _TO_THE_MODEL.search(text)]


def _statements(text: str) -> Iterator[str]:
    """An item of a list keeps the line that introduces the list, which may be "Do not give:"."""
    introduction, bulleted = "", False
    for line in text.splitlines():
        bullet = _BULLET.match(line)
        if bulleted and not bullet:
            introduction = ""
        bulleted = bool(bullet)
        for number, sentence in enumerate(sentences(line[bullet.end() if bullet else 0 :])):
            if sentence.endswith(":"):
                introduction, bulleted = sentence, False
            else:
                yield f"{introduction} {sentence}".strip() if number == 0 else sentence
                introduction = "" if sentence.endswith(".") and not bullet else introduction


def warning_after(sentence: str, passage: Passage) -> str:
    """Return the next sentence if it takes something back: "Give X. Do not give it in pregnancy"."""
    following = dict(pairwise(quotable(passage))).get(sentence, "")
    return following if _WARNING.search(following) else ""


def _amounts(text: str) -> set[tuple[str, str]]:
    """Return each number with the unit after it, if it has one."""
    return {(number, unit.lower().removesuffix("s")) for number, unit in _AMOUNT.findall(text)}


def quotation_for(claim: str, passage: Passage) -> str:
    """Return the passage's own sentence that bears a model's claim out, or nothing if none does.

    The claim itself is never shown: a rewording can drop an "unless", or move a dose to another drug, and still
    use only the passage's words.
    """
    said = set(terms(claim))
    headings = set(terms(f"{passage.title} {passage.section}"))
    words, best, best_share = set(content(terms(claim))), "", (_BORNE_OUT, 0.0)
    for sentence in quotable(passage):
        own, amounts = set(terms(sentence)), _amounts(sentence)
        numbers_agree = _amounts(claim) <= amounts | {(number, "") for number, _ in amounts}
        if numbers_agree and bool(said & _NEGATIONS) == bool(own & _NEGATIONS) and len(words & own) >= 2:
            share = (len(words & (own | headings)) / len(words), len(said & own) / len(said | own))
            if share > best_share:
                best, best_share = sentence, share
    return best
