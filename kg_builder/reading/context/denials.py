"""Findings that a sentence denies without naming them: "no organomegaly", "gait and reflexes are normal"."""

from kg_builder.reading.clause import JOINS, Clause, covered, longest
from kg_builder.reading.context.dating import days_from_onset, is_dated
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note
from kg_builder.reading.periods import number, time_words
from kg_builder.reading.rules import filler_words
from kg_builder.reading.types import Mention, Time

_REACH = 10  # tokens


def report_denials(clause: Clause, note: Note) -> None:
    for hit in clause.hits["broad"] + _checked(clause):
        scope = clause.scopes[hit.stop - 1]
        stated = scope.subject == "patient" and not scope.unreal and hit.first >= clause.asked
        if stated and _is_denied(clause, hit) and not _is_part_of_an_entity(clause, hit):
            clause.read.update(range(hit.first, hit.stop))
            note.mentions.append(_denial(clause, hit))


def _is_test(clause: Clause, hit: Hit) -> bool:
    return clause.grammar.vocabulary[hit.value].kind == "test"


def _checked(clause: Clause) -> list[Hit]:
    """A normal X-ray of the wrist is not every X-ray."""
    outer = longest(clause.hits["checked"])
    return [hit for hit in clause.hits["checked"] if hit in outer or not _is_test(clause, hit)]


def _denial(clause: Clause, hit: Hit) -> Mention:
    span = clause.span(hit.first, hit.stop)
    if not _is_test(clause, hit):
        return Mention(hit.value, "absent", span=span)
    time: Time = "past" if is_dated(clause, hit.first) else "current"
    return Mention(hit.value, "absent", time=time, span=span, duration_days=days_from_onset(clause, hit.stop))


def _is_denied(clause: Clause, hit: Hit) -> bool:
    denied = clause.scopes[hit.stop - 1].denied
    if hit.kind == "broad":
        return denied or clause.is_a(hit.first - 1, "bare_no")
    verdicts = clause.marked("is_normal")
    if _is_test(clause, hit):
        # "CT negative for a bleed" is not a normal CT.
        verdicts = verdicts + [
            c for c in clause.marked("normal_test") if c.first >= hit.stop and clause.is_a(c.stop, "ends_verdict")
        ]
    return not denied and any(_is_said_of(clause, normal, hit) for normal in verdicts)


def _is_part_of_an_entity(clause: Clause, hit: Hit) -> bool:
    return any(
        hit.within(part) and (part.size > hit.size or not entity.is_phrase)
        for entity in clause.entities
        for part in entity.parts
    )


def _is_said_of(clause: Clause, normal: Hit, subject: Hit) -> bool:
    follows = normal.first >= subject.stop
    between = range(subject.stop, normal.first) if follows else range(normal.stop, subject.first)
    negated = clause.scopes[normal.first].denied and normal.size == 1
    if negated or normal.overlaps(subject) or len(between) > _REACH or clause.stopped(between.start, between.stop):
        return False
    if clause.is_a(normal.first, "fine") and any(e.first <= normal.stop < e.stop for e in clause.entities):
        return False  # "fine crackles"
    return _closes_list(clause, normal, between) if follows else _opens_list(clause, normal, between)


def _opens_list(clause: Clause, normal: Hit, between: range) -> bool:
    """ "Normal tone and power". In "pulse normal, gait slow" the word belongs to what stands before it."""
    if any(hit.stop == normal.first for hit in clause.hits["checked"] + clause.hits["site"]):
        return False
    if normal.size > 1 or clause.is_a(normal.first, "verdict_only") or clause.word(normal.stop) in JOINS:
        return False
    listed = covered(clause.hits["checked"])
    return all(index in listed or clause.is_a(index, "and_slash") for index in between)


def _closes_list(clause: Clause, normal: Hit, between: range) -> bool:
    """ "Gait, tone and reflexes are normal"."""
    if any(entity.first in between and not entity.denial for entity in clause.entities):
        return False
    listed = covered(clause.hits["checked"] + clause.marked("investigation"))
    words = {clause.word(index) for index in between if index not in listed}
    if not JOINS.isdisjoint(words):
        plain = words <= word_class("plain_pairing") and clause.word(normal.first - 1) not in JOINS
        if not plain and word_class("said_of_several").isdisjoint(words):
            return False
    return all(word in filler_words() or word in JOINS or word in "():" or _tells_a_time(word) for word in words)


def _tells_a_time(word: str) -> bool:
    return number(word) is not None or word in time_words().units or word in word_class("in_a_time")
