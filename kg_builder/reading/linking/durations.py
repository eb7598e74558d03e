"""Give each length of time to the findings that it is said of."""

from kg_builder.reading.clause import Clause, Detail, Entity
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.note import Note
from kg_builder.reading.periods import Period

_ONE_EFFORT_DAYS = 0.02
_OVER_BY_NOW_DAYS = 5
_LONG_AGO_DAYS = 150
_NEVER_RECENT_DAYS = 100
_REACH = 14  # tokens
_NEAR = 3
_TO_EVENT = 4


def add_periods(clause: Clause, note: Note) -> None:
    linker = Linker(clause)
    for period in clause.periods:
        if period.first in clause.taken or clause.scopes[period.first].unreal:
            continue
        clause.read.update(range(period.first, period.stop))
        if _is_of_a_trigger(clause, period):
            clause.set_aside(period.first, period.stop, "how long an effort lasts, and not the illness")
        elif _is_a_window(linker, period):
            clause.set_aside(period.first, period.stop, "the time that was asked about, and no length of illness")
        elif _is_since_an_event(clause, period):
            _add_to_event(linker, period)
        elif _is_since_last_period(clause, period) and not _owns_its_item(linker, period):
            clause.set_aside(period.first, period.stop, "the time since an event, and not the length of the illness")
        elif owner := _owner(linker, period):
            for entity in (owner, *_sharing(linker, owner, period)):
                _add(clause, entity, period)
        else:
            _add_to_illness(linker, period)


def _is_of_a_trigger(clause: Clause, period: Period) -> bool:
    """ "After walking for five minutes"."""
    if period.kind != "for" or period.days >= _ONE_EFFORT_DAYS:
        return False
    efforts = (hit for hit in clause.hits["factor"] if clause.tokens[hit.first].ending == "ing")
    return any(clause.follows(hit.first, "link") and 0 <= period.first - hit.stop <= _NEAR for hit in efforts)


def _is_a_window(linker: Linker, period: Period) -> bool:
    """ "Any fever in the past 21 days?" asks about a fever of any length, and "no fever in the last week" denies it."""
    clause = linker.clause
    if not clause.has_a(period.first - 2, period.first + 1, "opens_a_window") or period.days < _OVER_BY_NOW_DAYS:
        return False
    owner = _owner(linker, period)
    return owner is not None and owner.kind == "symptom" and (bool(clause.answer) or owner.status == "absent")


def _is_since_last_period(clause: Clause, period: Period) -> bool:
    """ "LMP 7 weeks ago" and "7 weeks since LMP", but not "spotting for 7 weeks since LMP"."""
    if clause.is_a(period.stop, "since") and clause.starts(period.stop + 1, "last_period"):
        return not clause.is_a(period.first - 1, "opens_a_duration")
    cues = clause.marked("last_period")
    return any(0 <= period.first - cue.stop <= _NEAR and not clause.joined(cue.stop, period.first) for cue in cues)


def _owns_its_item(linker: Linker, period: Period) -> bool:
    """Say whether the time's owner is the missed period itself, and not a symptom before "LMP"."""
    owner = _owner(linker, period)
    return owner is not None and any(owner.overlaps(c.first, c.stop) for c in linker.clause.marked("last_period"))


def _is_since_an_event(clause: Clause, period: Period) -> bool:
    """ "Ten days since her operation". In "cough ten days since her operation" the time is the cough's."""
    if not clause.is_a(period.stop, "since") or clause.is_a(period.first - 1, "opens_a_duration"):
        return False
    if clause.starts(period.stop + 1, "last_period"):
        return True
    first, stop = clause.item(period.first)
    named = clause.has_a(period.stop, min(stop, period.stop + _TO_EVENT), "dated_event")
    return named and not any(symptom.overlaps(first, period.first) for symptom in clause.symptoms)


def _add_to_event(linker: Linker, period: Period) -> None:
    clause = linker.clause
    stop = min(clause.item(period.first)[1], period.stop + _TO_EVENT)
    near = (entity for entity in linker.entities if entity.overlaps(period.stop, stop))
    if event := next((entity for entity in near if not entity.is_symptom or entity.first <= period.stop + 1), None):
        _add(clause, event, period)
    else:
        clause.set_aside(period.first, period.stop, "the time since an event, and not the length of the illness")


def _owner(linker: Linker, period: Period) -> Entity | None:
    clause = linker.clause
    before = next((entity for entity in reversed(linker.entities) if entity.first <= period.first), None)
    after = next((entity for entity in linker.entities if entity.first >= period.stop), None)
    if after and (not before or _leads_to(clause, period, before, after)):
        return after
    if before and (period.first - before.stop > _REACH or "," in clause.words(before.stop, period.first - _NEAR)):
        return before if before.is_symptom and period.kind == "for" else None
    return before


def _leads_to(clause: Clause, period: Period, before: Entity, after: Entity) -> bool:
    """ "A 3-day history of cough", "30 years smoker", "fever, 2 days vomiting"."""
    first, stop = clause.item(period.first)
    qualifies = after.first == period.stop and period.days >= _NEVER_RECENT_DAYS
    return clause.is_a(period.stop, "period_leads") or qualifies or (after.first < stop and before.stop <= first)


def _sharing(linker: Linker, owner: Entity, period: Period) -> list[Entity]:
    """ "Cough and fever for 3 days" is said of both."""
    if _is_since_last_period(linker.clause, period):
        return []
    precedes = owner.first < period.first
    listed = (entity for entity in linker.listed_with(owner) if (entity.first < owner.first) == precedes)
    alike = (entity for entity in listed if not entity.said("days") and entity.is_symptom == owner.is_symptom)
    # In "back pain, now pain in the leg and numbness since noon" the time is not that of the pain as a whole.
    return [entity for entity in alike if not (entity.merged and linker.clause.is_a(entity.first - 1, "now"))]


def _detail(clause: Clause, period: Period) -> Detail:
    """ "A fever three weeks ago" is no three-week fever."""
    once = period.kind == "ago" and period.days >= _OVER_BY_NOW_DAYS and not clause.marked("onset")
    span, elapsed = clause.span(period.first, period.stop), _is_since_last_period(clause, period)
    return Detail("days", "once" if once else period.kind, span, days=period.days, elapsed=elapsed)


def _add(clause: Clause, entity: Entity, period: Period) -> None:
    limit = _LONG_AGO_DAYS if entity.kind in ("symptom", "sign", "test") else _NEVER_RECENT_DAYS
    if period.kind == "ago" and period.days > limit and entity.kind != "history" and not clause.marked("onset"):
        entity.past = True
        entity.rules += ("long ago",)
    elif period.kind == "for" and entity.kind == "symptom" and clause.sentence.section != "past":
        # A "history of cough for a week, with fever" is today's.
        for symptom in (symptom for symptom in clause.symptoms if _is_told_with(clause, entity, symptom)):
            symptom.past &= any(cue.first > entity.first for cue in clause.meaning("past_after"))
    entity.whole.details.append(_detail(clause, period))


def _is_told_with(clause: Clause, entity: Entity, other: Entity) -> bool:
    anew = any(entity.first < cue.first < other.first for cue in clause.meaning("past"))
    return other is entity or (other.first > entity.first and not anew and "long ago" not in other.rules)


def _add_to_illness(linker: Linker, period: Period) -> None:
    """ "It started yesterday"."""
    clause = linker.clause
    begins = period.kind == "for" or (period.kind == "ago" and bool(clause.marked("onset")))
    if not begins or any(entity.first <= period.first for entity in linker.entities):
        clause.set_aside(period.first, period.stop, "a time that is said of no finding")
        return
    for symptom in linker.earlier(period.first)[:1]:
        symptom.details.append(_detail(clause, period))
    if clause.memory.days is None and clause.sentence.section in ("", "complaint", "present"):
        clause.memory.days = period.days
