"""A word that a list shares: "reduced appetite, energy and concentration"."""

from collections.abc import Iterator

from kg_builder.reading.clause import JOINS, Clause, covered
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.note import Note


def add_shared(clause: Clause, note: Note) -> None:
    if not clause.has_a(0, len(clause.tokens), "shared_degree"):
        return
    for first in (index for index in range(len(clause.tokens)) if clause.is_a(index, "shared_degree")):
        noun = first + 1 + clause.is_a(first + 1, "of")
        for index in _listed_after(clause, noun):
            for finding in _named_by([*clause.tokens[first:noun], clause.tokens[index]], note)[:1]:
                hit = Hit(index, index + 1, "finding", finding)
                clause.add(clause.new_entity(finding, (hit,), "a word that its list shares"))


def _listed_after(clause: Clause, noun: int) -> Iterator[int]:
    """Yield the items that follow, while each is one word, if they mean nothing alone."""
    named, index = covered(part for entity in clause.entities for part in entity.parts), noun + 1
    while noun in named and clause.word(index) in JOINS:
        index += 1 + (clause.word(index + 1) in JOINS)
        if index >= len(clause.tokens) or not clause.is_a(index + 1, "after_a_shared_item"):
            return
        if index not in named and index not in clause.taken:
            yield index
        index += 1


def _named_by(tokens: list[Token], note: Note) -> list[str]:
    """Return the findings that these words would name if they stood together."""
    hits, size = note.lexicon.find(tokens), len(tokens)
    phrases = [hit.value for hit in hits["finding"] if hit.size == size]
    whole = {hit.value for hit in hits["group"] if hit.size == size}
    phrases += [f for group in sorted(whole) for f, groups in note.grammar.of_words.get(group, ()) if len(groups) == 1]
    leads = {hit.value for hit in hits["group"] if hit.first == 0}
    nouns = {hit.value for hit in hits["group"] if hit.first == size - 1}
    patterns = (pattern for group in sorted(leads | nouns) for pattern in note.grammar.of_words.get(group, ()))
    return phrases + [
        finding
        for finding, groups in patterns
        if len(groups) == 2 and not leads.isdisjoint(groups) and not nouns.isdisjoint(groups)
    ]
