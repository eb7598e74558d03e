"""The words that a finding's pattern asks for beside a symptom: the "green" of "cough, with green sputum"."""

from dataclasses import replace
from functools import partial

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note

_REACH = 10  # tokens


def link_words(clause: Clause, note: Note) -> None:
    linker = Linker(clause)
    findings = {entity.finding for entity in (*linker.entities, *clause.memory.recent)}
    wanted = frozenset().union(*map(clause.grammar.words_taken, findings))
    for hit in clause.hits["group"]:
        if hit.value in wanted and clause.is_free(hit) and not clause.scopes[hit.first].unreal:
            _link(linker, hit)


def _link(linker: Linker, hit: Hit) -> None:
    clause = linker.clause
    holders = [entity for entity in linker.entities if any(map(hit.within, entity.parts))]
    # The phrase has used up its own negation: a "non-productive cough" is not productive.
    if any(e.first <= cue.first and cue.stop == hit.first for e in holders for cue in clause.marked("no", "not")):
        return
    fits, detail = partial(_fits, linker, hit, holders), linker.detail("words", hit)
    if linker.add(hit, detail, fits):
        return
    nearest = min(filter(fits, linker.entities), key=lambda entity: abs(entity.first - hit.first), default=None)
    if nearest and not clause.joined(*_gap(nearest, hit)):
        nearest.whole.details.append(replace(detail, denied=detail.denied and nearest.status != "absent"))
        clause.read.update(range(hit.first, hit.stop))


def _gap(entity: Entity, hit: Hit) -> tuple[int, int]:
    return min(entity.stop, hit.stop), max(entity.first, hit.first)


def _fits(linker: Linker, hit: Hit, holders: list[Entity], entity: Entity) -> bool:
    """`holders` are the entities that have the words as their own."""
    clause = linker.clause
    if ("words", hit.value) not in clause.grammar.takes(entity.finding):
        return False
    if entity not in linker.entities:
        goes_on = bool(clause.marked("pronoun")) or not linker.entities
        return goes_on and not holders and entity in clause.memory.recent
    between, joined = clause.words(*_gap(entity, hit)), clause.joined(*_gap(entity, hit))
    if len(between) > _REACH or _is_anothers(clause, hit, holders, entity):
        return False
    if entity.status == "absent" and joined and (holders or "," in between):
        return False
    first, stop = clause.item(hit.first)
    return "," not in between or not any(first <= e.first < stop and e not in holders for e in linker.entities)


def _is_anothers(clause: Clause, hit: Hit, holders: list[Entity], entity: Entity) -> bool:
    foreign = [h for h in holders if h is not entity and not clause.grammar.related(h.finding, entity.finding)]
    in_phrase = any(holder.is_phrase and holder.parts[0].size > hit.size and not holder.head for holder in foreign)
    return in_phrase or (bool(foreign) and clause.joined(*_gap(entity, hit)))
