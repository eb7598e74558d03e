"""Today's problem: tell this visit's complaint from what is long-standing or over, and from the review of systems."""

from dataclasses import replace

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.context.dating import YEAR, is_dated
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Salience
from kg_builder.runtime.datafiles import split_list

_STORY = ("", "complaint", "present")  # sections
_BACKGROUND = ("past", "family", "social", "drugs", "allergies")
_STANDING_KINDS = ("history", "family_history", "drug", "allergy")
_ORDER: tuple[Salience, ...] = ("complaint", "today", "review", "chronic", "earlier")
_CHRONIC_DAYS = 180
_ANOTHER_ILLNESS_DAYS = 60
_NEAR = 3  # tokens
_TO_COMPLAINT = 14
_OPENING = 3  # sentences with a symptom, among which the complaint is looked for
_PRESENTING = 3
_FEW_WORDS = 3


def frame_entities(clause: Clause, note: Note) -> None:
    """Give each entity the part that its own sentence gives it."""
    other_times = _other_times(clause) if clause.sentence.section in _STORY else []
    for entity in clause.entities:
        entity.salience = _part(clause, entity, other_times)
        entity.announced = _is_announced(clause, entity)
        entity.known = entity.kind == "history" and _is_known(clause, entity)
        entity.left_over = not entity.announced and _is_beside(clause, entity, "left_over")


def _is_known(clause: Clause, diagnosis: Entity) -> bool:
    """ "Known epilepsy", "stroke 2019", "angina, stable"."""
    named = any(cue.first < diagnosis.first for cue in clause.marked("known_illness", "established"))
    reviewed = bool(clause.marked("kept_in_check")) or clause.is_a(diagnosis.stop, "routine_visit")
    return named or reviewed or is_dated(clause, diagnosis.first)


def _is_announced(clause: Clause, entity: Entity) -> bool:
    """Say whether the words bring it forward: "presents with", "now", "for two days"."""
    recent = any(detail.days < _ANOTHER_ILLNESS_DAYS and detail.value != "lasting" for detail in entity.said("days"))
    presented = any(0 <= entity.first - cue.stop <= _TO_COMPLAINT for cue in clause.marked("complaint"))
    return recent or presented or _is_new(clause, entity)


def _part(clause: Clause, entity: Entity, other_times: list[int]) -> Salience:
    section = clause.sentence.section
    if entity.kind in _STANDING_KINDS:
        recent = clause.grammar.has(entity.finding, "present_state") or (
            entity.kind == "drug" and _is_new(clause, entity)
        )
        recent |= entity.kind == "history" and not entity.past and clause.is_a(entity.first - 1, "in_the_midst_of")
        return "earlier" if entity.past and entity.kind == "drug" else "today" if recent else "chronic"
    if section == "past" or (section in _BACKGROUND and not _is_symptom(entity)):
        return "chronic"
    if (entity.past and not entity.resolved) or _is_another_time(clause, entity, other_times):
        return "earlier"
    if _is_long_standing(clause, entity) and not _is_new(clause, entity):
        return "chronic"
    return "review" if section == "review" else "today"


def _is_beside(clause: Clause, entity: Entity, meaning: str) -> bool:
    first, stop = clause.item(entity.first)
    return any(
        first <= cue.first < stop and entity.overlaps(cue.first - _NEAR, cue.stop + _NEAR)
        for cue in clause.marked(meaning)
    )


def _is_new(clause: Clause, entity: Entity) -> bool:
    if entity.kind == "drug":
        return _is_beside(clause, entity, "new") or _is_beside(clause, entity, "onset")
    # "Back pain, worse today" goes on about the pain.
    goes_on = any(cue.first == entity.stop + 1 for cue in clause.marked("changed"))
    return goes_on or _is_beside(clause, entity, "new")


def _is_long_standing(clause: Clause, entity: Entity) -> bool:
    if entity.status == "absent" or not entity.is_symptom:
        return False
    lasted = any(detail.days >= _CHRONIC_DAYS and detail.value != "lasting" for detail in entity.said("days"))
    return lasted or _is_beside(clause, entity, "long_standing")


def _other_times(clause: Clause) -> list[int]:
    """Return where a clause dates itself to another illness: "in 2015", "at the last visit"."""
    starts = [cue.first for cue in clause.marked("earlier_episode")]
    starts += [p.first for p in clause.periods if p.kind == "ago" and p.days >= _ANOTHER_ILLNESS_DAYS]
    starts += [i for i, token in enumerate(clause.tokens) if YEAR.fullmatch(token.word) and clause.is_a(i - 1, "in")]
    return [] if clause.marked("onset") else starts


def _is_another_time(clause: Clause, entity: Entity, starts: list[int]) -> bool:
    if entity.status == "absent" or not starts:
        return False
    now = [cue.first for cue in clause.marked("new", "complaint")]
    return not any(index < entity.first for index in now) and any(
        not clause.stopped(*sorted((start, entity.first))) for start in starts
    )


def mark_complaint(note: Note) -> None:
    """Choose the complaint, and give all the mentions of a finding the nearest part that any of them has."""
    complaint = _complaint(note)
    if note.opens and len(complaint) == 1 and complaint[0].kind == "history":
        _add_its_symptom(note, complaint[0])
    starts = sorted({entity.span[0] for entity in complaint if _is_symptom(entity)})[:_PRESENTING]
    for entity in complaint:
        entity.salience, entity.presenting = "complaint", _is_symptom(entity) and entity.span[0] in starts
    nearest: dict[tuple[str, str], Salience] = {}
    for entity in sorted(note.entities, key=lambda entity: _ORDER.index(entity.salience)):
        for mention in entity.mentions:
            nearest.setdefault((mention.finding, mention.status), entity.salience)
    for entity in note.entities:
        entity.mentions = [
            replace(
                mention,
                presenting=entity.presenting and mention.status == "present",
                salience=_salience(entity, mention, nearest),
            )
            for mention in entity.mentions
        ]


def _add_its_symptom(note: Note, diagnosis: Entity) -> None:
    """A patient who comes with "migraine" has a headache."""
    if change := note.grammar.events.get((diagnosis.finding, "complaint")):
        symptom, keeps = change
        diagnosis.kind = "symptom"
        diagnosis.mentions = [replace(diagnosis.mentions[0], finding=symptom), *diagnosis.mentions * keeps]
        diagnosis.rules += ("a diagnosis as the complaint",)


def _salience(entity: Entity, mention: Mention, nearest: dict[tuple[str, str], Salience]) -> Salience:
    if mention.time == "past":
        return entity.salience if entity.resolved or entity.salience == "chronic" else "earlier"
    salience = nearest[mention.finding, mention.status]
    return "today" if salience == "complaint" and mention.status == "absent" else salience


def _is_symptom(entity: Entity) -> bool:
    return entity.kind in ("symptom", "sign")


def _told(note: Note) -> list[Entity]:
    """Return what the story says that the patient has now."""
    return [
        entity
        for entity in note.entities
        if (entity.status, entity.subject, entity.past) == ("present", "patient", False)
        and entity.sentence.section in _STORY
        and not note.grammar.is_course(entity.finding)
    ]


def _complaint(note: Note) -> list[Entity]:
    """It stands under its own heading, or else in the first sentence that has a symptom of today."""
    told = [entity for entity in _told(note) if entity.mentions and not entity.left_over]
    labelled = [entity for entity in told if entity.sentence.section == "complaint"]
    if any(map(_is_symptom, labelled)):
        return labelled
    symptoms = list(filter(_is_symptom, told))
    opening = list(dict.fromkeys(entity.sentence for entity in symptoms))[:_OPENING]
    candidates = [entity for entity in symptoms if entity.sentence in opening]
    if not candidates:
        opening_entity = [entity for entity in told[:1] if entity.salience == "today" or _is_all(note, entity)]
        return labelled or opening_entity or [e for e in told if (e.kind, e.salience) == ("history", "today")][:1]
    return labelled + _first_of_today(note.grammar, told, candidates)


def _of_today(told: list[Entity], newer: bool) -> list[Entity]:
    """An old symptom is today's problem, unless something newer is told beside it."""
    return [e for e in told if e.salience == "today" or (e.salience == "chronic" and (e.announced or not newer))]


def _first_of_today(grammar: Grammar, told: list[Entity], candidates: list[Entity]) -> list[Entity]:
    current = _of_today(told, newer=any(entity.announced and entity.salience == "today" for entity in candidates))
    first = next((entity for entity in candidates if entity in current), candidates[0])
    # "Unwell for a week" is followed by what the matter is.
    definite = next((e for e in candidates if e in current and not grammar.has(e.finding, "vague")), first)
    sentences = (first.sentence, definite.sentence)
    return [e for e in current if e.sentence in sentences and e.kind not in _STANDING_KINDS] or [first]


def _is_all(note: Note, entity: Entity) -> bool:
    """Say whether a note without symptoms opens with a diagnosis, and not as known: "70M having a stroke".

    One that stands for a symptom must be all that is said: "45F migraine".
    """
    if (entity.finding, "complaint") in note.grammar.events:
        return len(note.entities) == 1 and len(note.text.split()) <= _FEW_WORDS
    standing = entity.known or note.grammar.has(entity.finding, "background")
    return note.opens and note.grammar.is_diagnosis(entity.finding) and not standing


def illness_days(note: Note) -> float | None:
    """Return the length of the presenting illness."""
    grammar = note.grammar
    named = {entity.finding for entity in note.entities if entity.presenting}
    told = (e for e in _told(note) if _is_symptom(e) and (e.salience in ("complaint", "today") or e.finding in named))
    ranked = sorted(told, key=lambda entity: named.isdisjoint(grammar.closure(entity.finding)))
    said = (detail for entity in ranked for detail in entity.said("days"))
    days = (detail.days for detail in said if detail.value != "lasting" and not detail.elapsed)
    return next(days, note.memory.days or _days_since_cause(note))


def _days_since_cause(note: Note) -> float | None:
    causes = split_list(rules("time")["starts_illness"])
    opening = (e for e in note.entities if e.sentence == note.entities[0].sentence and not e.past)
    events = (entity for entity in opening if not note.grammar.closure(entity.finding).isdisjoint(causes))
    return next((detail.days for entity in events for detail in entity.said("days")), None)
