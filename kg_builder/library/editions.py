"""Tell a guideline's new edition from another guideline that has the same file name."""

import re
from collections.abc import Sequence

from kg_builder.library.passages import title_from_name
from kg_builder.library.terms import terms
from kg_builder.library.types import Document, Passage
from kg_builder.library.wording import subject_terms

_EDITION = re.compile(r"\b(?:(?:19|20)\d\d|(?:v|version|edition|revision) ?\d[\d.]*|updated|revised)\b|[(),:–-]", re.I)
_SHARED_WORDS = 0.4  # of the words in either
_FEW_WORDS = 100  # with fewer, a title of its own is enough


def is_edition(stored: Document, stored_text: str, title: str, passages: Sequence[Passage]) -> bool:
    """The titles must agree, but for a year or a version. So must the words, as a title may be only the hospital's."""
    if _subject(stored.title) != _subject(title):
        return False
    old, new = set(terms(stored_text)), {word for passage in passages for word in terms(passage.text)}
    if len(old | new) < _FEW_WORDS and title != title_from_name(stored.name) and subject_terms(title):
        return True
    return len(old & new) >= _SHARED_WORDS * len(old | new)


def _subject(title: str) -> str:
    return " ".join(_EDITION.sub("", title).casefold().split())


def said_of(namesakes: Sequence[Document], replaced: Sequence[Document]) -> str:
    """Say what became of the documents that had the new one's name."""
    if replaced:
        return " ".join(f'{d.name}: this replaced "{d.title}", added {d.added}.' for d in replaced)
    return " ".join(
        f'{d.name}: "{d.title}" (number {d.id}) has the same file name and was kept. Remove it if it is out of date.'
        for d in namesakes
    )
