"""Findings that a sentence denies without naming them: "no organomegaly", "gait and reflexes are normal"."""

from collections.abc import Iterator

from kg_builder.reading.clause import JOINS, Clause
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.rules import filler_words

_REACH = 10
_PLURALS = frozenset({"are", "were", "have", "show", "reveal", "all"})


def unnamed_denials(clause: Clause) -> Iterator[Hit]:
    """Yield each such phrase, with the finding that it denies as its value."""
    for hit in clause.hits["broad"] + clause.hits["checked"]:
        scope = clause.scopes[hit.stop - 1]
        if hit.kind == "broad":
            denied = scope.denied or clause.word(hit.first - 1) == "no"
        else:
            denied = not scope.denied and any(_is_said_of(clause, cue, hit) for cue in clause.marked("is_normal"))
        named = any(
            hit.within(part) and (part.size > hit.size or len(thing.parts) > 1)
            for thing in clause.things
            for part in thing.parts
        )
        if denied and scope.subject == "patient" and not (scope.unreal or named):
            yield hit


def _is_said_of(clause: Clause, normal: Hit, subject: Hit) -> bool:
    follows = normal.first >= subject.stop
    between = range(subject.stop, normal.first) if follows else range(normal.stop, subject.first)
    negated = clause.scopes[normal.first].denied and normal.size == 1
    if negated or normal.overlaps(subject) or len(between) > _REACH or clause.stopped(between.start, between.stop):
        return False
    if clause.word(normal.first) == "fine" and any(t.first <= normal.stop < t.stop for t in clause.things):
        return False  # "fine crackles"
    listed = {i for hit in clause.hits["checked"] for i in range(hit.first, hit.stop)}
    words = [clause.word(index) for index in between if index not in listed]
    if not follows:
        # In "pulse normal, gait slow" the word belongs to what stands before it.
        if any(hit.stop == normal.first for hit in clause.hits["checked"] + clause.hits["site"]):
            return False
        if clause.word(normal.first) in ("fine", "ok", "okay", "nad"):
            return False
        return normal.size == 1 and clause.word(normal.stop) not in JOINS and set(words) <= {"and", "/"}
    listed |= {i for cue in clause.marked("investigation") for i in range(cue.first, cue.stop)}
    words = [clause.word(index) for index in between if index not in listed]
    if any(thing.first in between and not thing.denial for thing in clause.things):
        return False
    if not JOINS.isdisjoint(words):
        plain = set(words) <= JOINS | {"is", "was"} and "," not in words and clause.word(normal.first - 1) not in JOINS
        if not plain and _PLURALS.isdisjoint(words):
            return False
    return all(word in filler_words() or word in JOINS or word in "():" for word in words)
