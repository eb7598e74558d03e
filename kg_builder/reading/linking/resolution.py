"""Symptoms that have gone: "wheeze gone", "no longer vomiting", "the pain lasted an hour, and has now resolved"."""

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note
from kg_builder.reading.types import Mention

_NEAR = 3  # tokens


def mark_resolved(clause: Clause, note: Note) -> None:
    for cue in clause.marked("no_longer"):
        for symptom in clause.symptoms:
            if symptom.status == "absent" and 0 <= symptom.first - cue.stop <= _NEAR:
                symptom.resolved = symptom.span
    for cue in clause.marked("resolved"):
        if _is_for_good(clause, cue):
            _end_result(clause, cue)
            for symptom in _subjects(clause, cue):
                symptom.whole.resolved = clause.span(cue.first, cue.stop)
                # Where nothing else is told of it, it is not today's complaint.
                symptom.past |= symptom.sentence == clause.sentence and _is_all_that_is_said(clause, symptom, cue)


def _end_result(clause: Clause, cue: Hit) -> None:
    """ "The ST elevation has resolved" is still evidence of this illness. "The old effusion has resolved" is none."""
    for result in clause.kept:
        told = result.kind == "test" and result.status == "present" and result.stop <= cue.first
        if told and _is_all_that_is_said(clause, result, cue):
            if result.past:
                result.status = "absent"
            else:
                result.resolved = clause.span(cue.first, cue.stop)


def _is_all_that_is_said(clause: Clause, symptom: Entity, cue: Hit) -> bool:
    return all(clause.is_a(index, "before_resolved") for index in range(symptom.stop, cue.first)) and (
        clause.word(cue.stop) in ("", ",")
    )


def _is_for_good(clause: Clause, cue: Hit) -> bool:
    """It is not if it "has almost gone", "settled with rest" or "came back"."""
    scope = clause.scopes[cue.first]
    if scope.denied or scope.unreal or scope.possible or clause.has_a(cue.first - _NEAR, cue.first, "partly"):
        return False
    recurs = any(again.first >= cue.stop for again in clause.marked("recurred"))
    return clause.is_a(cue.stop, "after_resolved") and not recurs


def _subjects(clause: Clause, cue: Hit) -> list[Entity]:
    linker = Linker(clause)
    before = [entity for entity in linker.entities if entity.stop <= cue.first]
    if not before:
        # "It has gone" is said of the last symptom, and "the symptoms have gone" of them all.
        named = any(0 <= cue.first - pronoun.stop <= _NEAR for pronoun in clause.marked("pronoun"))
        named &= not clause.marked("earlier_episode")
        several = clause.has_a(0, cue.first, "several_symptoms")
        return linker.earlier(cue.first)[: len(clause.memory.recent) if several else 1] if named else []
    last = before[-1]
    if not last.is_symptom or last.status == "absent" or not _refers_back(clause, last.stop, cue.first):
        return []
    # In "chest pain for an hour, sweaty, now settled" it is the timed symptom that has ended.
    timed = [entity for entity in before if entity.is_symptom and entity.status != "absent" and entity.said("days")]
    if timed and last not in timed and "," in clause.words(last.stop, cue.first):
        return timed[-1:]
    together = not clause.joined(last.stop, cue.first) and clause.has_a(last.stop, cue.first, "plural_verb")
    listed = (e for e in linker.listed_with(last) if e.stop <= cue.first and (together or e.stop == last.stop))
    return [last, *listed, *(entity for entity in before[:-1] if entity.span == last.span and entity.is_symptom)]


def _refers_back(clause: Clause, first: int, stop: int) -> bool:
    """Say whether a verb has no subject of its own: "which has now gone", and not "but the bus has gone"."""
    index = stop - 1
    while index >= first and clause.is_a(index, "before_resolved"):
        index -= 1
    return index < first or index in clause.read or clause.is_a(index, "refers_back")


def add_resolved(note: Note) -> None:
    """A symptom that has gone was there, and is now absent. A later message need only say the second."""
    for entity in note.entities:
        there = [m for m in entity.mentions if m.status != "absent" and m.subject == "patient"]
        if entity.resolved and there and entity.salience != "earlier":
            told = note.opens or bool(entity.said("days"))
            gone = [
                Mention(m.finding, "absent", span=entity.resolved if told else m.span, side=m.side, resolved=True)
                for m in there
            ]
            entity.mentions = [*entity.mentions, *gone] if told else gone
