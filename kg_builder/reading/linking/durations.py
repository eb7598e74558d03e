"""Give each length of time to the findings that it is said of."""

from kg_builder.reading.clause import Clause, Detail, Entity
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.note import Note
from kg_builder.reading.periods import Period

_ONE_EFFORT_DAYS = 0.02
_OVER_BY_NOW_DAYS = 5
_LONG_AGO_DAYS = 150
_NEVER_RECENT_DAYS = 100


def _is_of_a_trigger(clause: Clause, period: Period) -> bool:
    """ "After walking for five minutes" is no length of illness."""
    linked = {cue.stop for cue in clause.marked("link")}
    efforts = (hit for hit in clause.hits["factor"] if clause.tokens[hit.first].ending == "ing")
    return any(hit.first in linked and 0 <= period.first - hit.stop <= 3 for hit in efforts)


def add_periods(clause: Clause, note: Note) -> None:
    for period in clause.periods:
        add_period(Linker(clause), period)


def add_period(linker: Linker, period: Period) -> None:
    clause = linker.clause
    if period.first in clause.taken or clause.scopes[period.first].unreal:
        return
    clause.read.update(range(period.first, period.stop))
    if period.kind == "for" and period.days < _ONE_EFFORT_DAYS and _is_of_a_trigger(clause, period):
        return
    before = [t for t in linker.entities if t.first <= period.first]
    after = [t for t in linker.entities if t.first >= period.stop]
    leads = clause.word(period.stop) in ("history", "of") or (
        after and after[0].first == period.stop and period.days >= 100
    )
    item = clause.item(period.first)
    in_item = [t for t in after if t.first < item[1]]
    if after and (leads or not before or (in_item and before[-1].stop <= item[0])):
        owner: Entity | None = after[0]
    else:
        owner = before[-1] if before else None
    if (
        owner
        and owner.first < period.first
        and (period.first - owner.stop > 14 or "," in clause.words(owner.stop, period.first - 3))
    ):
        owner = owner if linker.is_symptom(owner) and period.kind == "for" else None
    # "A fever three weeks ago" is no three-week fever.
    once = period.kind == "ago" and period.days >= _OVER_BY_NOW_DAYS and not clause.marked("onset")
    detail = Detail("days", "once" if once else period.kind, clause.span(period.first, period.stop), days=period.days)
    if owner is None:
        if period.kind != "lasting" and not before and (period.kind == "for" or clause.marked("onset")):
            for entity in linker.earlier(period.first)[:1]:
                entity.details.append(detail)
            if linker.memory.days is None and clause.sentence.section in ("", "complaint", "present"):
                linker.memory.days = period.days
        return
    for entity in (
        owner,
        *(t for t in linker.listed_with(owner) if (t.first < owner.first) == (owner.first < period.first)),
    ):
        if entity is not owner and (entity.said("days") or linker.is_symptom(entity) != linker.is_symptom(owner)):
            continue
        kind = linker.grammar.vocabulary[entity.finding].kind
        limit = _LONG_AGO_DAYS if kind in ("symptom", "sign", "test") else _NEVER_RECENT_DAYS
        if period.kind == "ago" and period.days > limit and kind != "history" and not clause.marked("onset"):
            entity.past = True
        elif period.kind == "for" and kind == "symptom" and clause.sentence.section != "past":
            entity.past = entity.past and any(cue.first > entity.first for cue in clause.meaning("past_after"))
        entity.whole.details.append(detail)
