"""Where a word belongs to a finding, so that a patient named Pain or Black keeps chest pain and black stools."""

from functools import cache
from itertools import product

from ehr_store.deidentify.note import Note
from ehr_store.deidentify.words import Word, split_words
from kg_builder.vocabulary.load import load_vocabulary

_LONGEST = 4
_KINDS = ("symptom", "sign", "test", "history")


@cache
def _phrases() -> frozenset[tuple[str, ...]]:
    vocabulary = load_vocabulary()
    findings = [finding for finding in vocabulary.findings.values() if finding.kind in _KINDS]
    texts = [text for finding in findings for text in (finding.name, *finding.synonyms)]
    texts += [text for head in vocabulary.heads.values() for text in head.words]
    for first, second in (pattern for finding in findings for pattern in finding.patterns if len(pattern) == 2):
        texts += [text for a, b in product(first.words, second.words) for text in (f"{a} {b}", f"{b} {a}")]
    return frozenset(_singular(split_words(text)) for text in texts)


def _singular(words: list[Word]) -> tuple[str, ...]:
    return tuple(word.key.removesuffix("s") for word in words)


def finding_length(note: Note, index: int) -> int:
    """Return the number of words in the longest name of a finding that takes this word in, or 0."""
    for length in range(_LONGEST, 0, -1):
        for first in range(index - length + 1, index + 1):
            run = [note[i] for i in range(first, first + length)]
            if all(word.joined for word in run[1:]) and _singular(run) in _phrases():
                return length
    return 0


def is_clinical_here(note: Note, index: int) -> bool:
    """Say whether a word that is somebody's name elsewhere is, in this place, an eponym or part of a finding."""
    if note.cue(index - 1, "titles") and note.follows(index):
        return False
    if index in note.eponyms:
        return True
    if note.proper(index) or note[index].possessive or note.cue(index + 1, "personal_verbs"):
        return False
    ordinary = note[index].key in note.lists.everyday or note[index].key in note.lists.english
    return ordinary and finding_length(note, index) > 0
