"""Split a compound question into parts, each with a subject and what is asked about it."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from kg_builder.library.entities import Entities
from kg_builder.library.terms import WORD, term
from kg_builder.library.wording import content, find_cues, optional_terms, rules

MOST_PARTS = 4
_SHORT = 4  # terms in a subject that is only a name
_NEXT_QUESTION = re.compile(
    r"(?<=\w)\?+\s+|;\s+|,?\s+and\s+(?=(?:also\s+)?(?:how|what|which|who|why|when|where|of|for)\b)", re.I
)
_JOINED = re.compile(r",?\s+(?:and|or|versus|vs\.?)\s+", re.I)
_CONJUNCTIONS = ("and", "or", "plus")


@dataclass(frozen=True)
class Part:
    text: str
    subject: str  # its words, without those that only name an aspect
    aspects: frozenset[str] = frozenset()
    named: bool = False  # the aspects were named, not only hinted at

    @property
    def asked(self) -> str:
        return " and ".join(rules()["aspects"][aspect]["as"] for aspect in sorted(self.aspects))


def split_question(question: str, entities: Entities) -> list[Part]:
    pieces = [piece for piece in _NEXT_QUESTION.split(question) if WORD.search(piece)] or [question]
    parts = [part for piece in pieces for part in _split(piece.strip(), entities)]
    for at, part in enumerate(parts):
        others = [*reversed(parts[:at]), *parts[at + 1 :]]
        # "How is PE diagnosed, and how is it treated?"
        lender = next((other for other in others if entities.find(other.subject, typed=True)), None)
        lender = lender or next((other for other in others if _terms(other.subject)), None)
        if lender and not _has_subject(part, entities) and lender.subject not in part.subject:
            subject = f"{lender.subject} {part.subject}".strip()
            parts[at] = part = replace(part, text=f"{part.text} ({' '.join(_words(lender.subject))})", subject=subject)
        # "How is Crohn's treated, and what about UC?"
        if not part.aspects and at and len(_terms(part.subject)) <= _SHORT:
            parts[at] = replace(part, aspects=parts[at - 1].aspects, named=parts[at - 1].named)
    return list(dict.fromkeys(parts))[:MOST_PARTS]


def _words(text: str) -> list[str]:
    return [word for word in WORD.findall(text) if content((term(word),)) or word.isupper()]


def _terms(text: str) -> list[str]:
    return content(tuple(map(term, WORD.findall(text))))


def _has_subject(part: Part, entities: Entities) -> bool:
    if re.search(r"(?i)\b(?:it|its|they|them|this)\b", part.text):
        return False
    names = entities.find(part.subject, typed=True)
    own = [word for word in _terms(part.subject) if word not in optional_terms()]
    return (
        any(n.conditions or n.narrower for n in names)
        or len(own) > 2
        or bool(own and re.search(r"(?i)\b(?:of|for|about)\b", part.text))
    )


def _split(text: str, entities: Entities) -> list[Part]:
    words = WORD.findall(text)
    stems = tuple(map(term, words))
    names = [named for named in entities.find(text, typed=True) if named.conditions or named.narrower]
    inside = {at for named in names for at in range(named.start, named.stop)}
    cues = [cue for cue in find_cues(stems) if cue[0] not in inside]
    dropped = {at for start, stop, _, named in cues if named for at in range(start, stop)}

    def part(kept: range | set[int], aspects: list[str], label: bool) -> Part:
        subject = " ".join(word for at, word in enumerate(words) if at in kept and at not in dropped)
        whole = Part(text, subject, frozenset(aspects), any(cue[3] and cue[2] in aspects for cue in cues))
        return replace(whole, text=f"{' '.join(_words(subject))}: {whole.asked}") if label else whole

    everything = range(len(words))
    aspects = [cue[2] for cue in cues if cue[3]] or [cue[2] for cue in cues]
    if len(content(stems, dropped | inside)) <= _SHORT:
        # "Symptoms and workup of celiac disease"
        for first, second in pairwise(cues):
            if first[2] != second[2] and first[1] < second[0] <= first[1] + 4 and stems[first[1]] in _CONJUNCTIONS:
                return [part(everything, [aspect], True) for aspect in dict.fromkeys(cue[2] for cue in cues)]
        # "Treatment of gout and osteoarthritis"
        if aspects and len(names) == 2 and _JOINED.fullmatch(f" {' '.join(words[names[0].stop : names[1].start])} "):
            shared = set(everything) - inside - {names[0].stop}
            return [part(shared | set(range(named.start, named.stop)), aspects, True) for named in names]
    return [part(everything, aspects, False)]
