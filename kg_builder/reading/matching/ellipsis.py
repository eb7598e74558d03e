"""Words that take their meaning from the symptom before them: "Earache. No fever or discharge."."""

from collections.abc import Iterator, Sequence

from kg_builder.reading.clause import JOINS, Clause, Thing
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.rules import table
from kg_builder.runtime.datafiles import split_list

_BEFORE = JOINS | {"", "no", "nil", "without", "denies", "with", "some", "any"}
_AFTER = JOINS | {"", "no", "but"}
_LOOK_BACK = 4  # symptoms


def add_elliptic(clause: Clause, grammar: Grammar, earlier: Sequence[Thing]) -> None:
    """Add a thing for each such word that stands alone in a list, and belongs to no other thing."""
    for index, token in enumerate(clause.tokens):
        if clause.word(index - 1) not in _BEFORE or clause.word(index + 1) not in _AFTER or index in clause.taken:
            continue
        rows = [row for row in table("by_context") if token.word in listed(row["words"])]
        if not rows or any(part.first <= index < part.stop for thing in clause.things for part in thing.parts):
            continue
        before = [thing for thing in (*earlier, *clause.things) if thing.span[1] <= token.start]
        if finding := next(_meanings(rows, before, grammar), None):
            hit = Hit(index, index + 1, "finding", finding)
            clause.things.append(Thing(finding, (hit,), (token.start, token.end), clause.sentence))
            clause.things.sort(key=lambda thing: (thing.first, thing.stop))


def _meanings(rows: list[dict[str, str]], before: list[Thing], grammar: Grammar) -> Iterator[str]:
    symptoms = [t for t in before if t.status == "present" and grammar.vocabulary[t.finding].kind == "symptom"]
    for thing in reversed(symptoms[-_LOOK_BACK:]):
        sites = [detail.value for detail in thing.said("site")] + [grammar.site_of(thing.finding)]
        about = grammar.closure(thing.finding) | {f"@{s}" for site in sites if site for s in grammar.around(site)}
        yield from (row["means"] for row in rows if not about.isdisjoint(split_list(row["after"])))
