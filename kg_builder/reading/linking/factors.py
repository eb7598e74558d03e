"""What brings a symptom on, and what eases it."""

from typing import Literal, NamedTuple

from kg_builder.reading.clause import JOINS, Clause, Entity, longest
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_FROM_EFFECT = 7  # tokens: "worse ... on walking"
_TO_EFFECT = 4  # "rest ... helps"
_NEAR = 3
_EFFECTS = ("worse", "better", "not_better")


class _Role(NamedTuple):
    kind: Literal["worse", "better"]
    denied: bool
    factor: Hit


def link_factors(clause: Clause, note: Note) -> None:
    last: _Role | None = None
    for factor in longest([hit for hit in clause.hits["factor"] if clause.is_free(hit)]):
        stop = last.factor.stop if last else 0
        in_list = last if factor.first - stop <= _NEAR and clause.joined(stop, factor.first) else None
        link = _link_before(clause, factor)
        if _is_no_factor(clause, factor, link, bool(in_list)):
            continue
        effect = _effect_on(clause, factor, link, bool(in_list))
        if not (role := _role(clause, factor, link, effect, in_list)):
            continue
        last = role
        for entity in _same_words(clause, factor):
            entity.dropped = "" if entity.kind == "drug" else "what brings on or eases a symptom"
        linker = Linker(clause)
        words = effect if effect and effect.first > factor.first else factor
        linker.add(words, linker.detail(role.kind, factor, role.denied))


def _same_words(clause: Clause, factor: Hit) -> list[Entity]:
    """ "Coughing" is a factor, and a symptom too."""
    return [entity for entity in clause.kept if entity.is_phrase and entity.parts[0][:2] == factor[:2]]


def _link_before(clause: Clause, factor: Hit) -> Hit | None:
    near = (cue for cue in reversed(clause.marked("link")) if 0 <= factor.first - cue.stop <= _NEAR)
    return next((cue for cue in near if not clause.joined(cue.stop, factor.first)), None)


def _is_no_factor(clause: Clause, factor: Hit, link: Hit | None, in_list: bool) -> bool:
    if clause.is_a(factor.first - 1, "names_a_day") or (link and _is_no_trigger(clause, link)):
        return True
    same = _same_words(clause, factor)
    if not same and any(entity.is_phrase and entity.covers(factor.first, factor.stop) for entity in clause.kept):
        return True
    # "Facial pressure" is the symptom.
    if factor.value == "touch" and any(p.stop == factor.first for p in clause.places) and not clause.marked(*_EFFECTS):
        return True
    # So is the cough in "no improvement in the cough", and not in "when she coughs".
    ending = clause.tokens[factor.first].ending
    verb = clause.is_a(factor.first - 1, "subject_pronoun") or ending == "ing" or (in_list and ending == "s")
    return not verb and any(entity.is_symptom for entity in same) and (not link or clause.is_a(link.first, "in"))


def _is_no_trigger(clause: Clause, link: Hit) -> bool:
    """ "Fine in the mornings", "stops her from walking"."""
    words = rules("body")["no_trigger_after"].get(clause.word(link.first), "")
    before = clause.words(max(link.first - _NEAR, clause.item(link.first)[0]), link.first)
    return not listed(words).isdisjoint(before if clause.is_a(link.first, "from") else before[-1:])


def _effect_on(clause: Clause, factor: Hit, link: Hit | None, in_list: bool) -> Hit | None:
    """Return the "worse" or "better" that is said of a factor."""
    effects = longest(clause.marked(*_EFFECTS))
    if before := [effect for effect in effects if _reaches(clause, effect, factor)]:
        gap = clause.words(before[-1].stop, factor.first)
        if link or in_list or not gap or ":" in gap:
            return before[-1]
    after = (effect for effect in effects if 0 <= effect.first - factor.stop <= _TO_EFFECT)
    own = (e for e in after if clause.word(e.first - 1) not in JOINS and not _is_purpose(clause, e))
    return None if link else next(own, None)


def _reaches(clause: Clause, effect: Hit, factor: Hit) -> bool:
    if not 0 <= factor.first - effect.stop <= _FROM_EFFECT or clause.stopped(effect.stop, factor.first):
        return False
    between = (symptom for symptom in clause.symptoms if effect.stop <= symptom.first and symptom.stop <= factor.first)
    return not any(clause.word(symptom.first - 1) in JOINS for symptom in between)


def _is_purpose(clause: Clause, effect: Hit) -> bool:
    """ "Exercises to ease the pain" may not have eased it, but "rest seems to help" has."""
    return clause.is_a(effect.first - 1, "to") and not clause.is_a(effect.first - 2, "seeming")


def _role(clause: Clause, factor: Hit, link: Hit | None, effect: Hit | None, in_list: _Role | None) -> _Role | None:
    if effect:
        denied = effect.value == "not_better" or clause.scopes[effect.first].denied
        return _Role("worse" if effect.value == "worse" else "better", denied, factor)
    if in_list and (not _same_words(clause, factor) or clause.is_a(factor.first - 1, "or")):
        return in_list._replace(factor=factor)
    if link and not _is_second_symptom(clause, factor, link):
        infinitive = factor.value in rules("body")["infinitive_factors"].split()
        return _Role("worse", False, factor) if infinitive or not clause.is_a(link.first, "to") else None
    adjective = any(cue[:2] == factor[:2] for cue in clause.marked("factor_adjective"))
    return _Role("worse", False, factor) if adjective and not clause.is_a(factor.first - 1, "of") else None


def _is_second_symptom(clause: Clause, factor: Hit, link: Hit) -> bool:
    """ "Chest pain with coughing" may be two symptoms, and "on coughing" is one."""
    if not _same_words(clause, factor) or clause.is_a(factor.first - 1, "subject_pronoun"):
        return False
    return clause.tokens[factor.first].ending != "ing" or clause.is_a(link.first, "loose_link")
