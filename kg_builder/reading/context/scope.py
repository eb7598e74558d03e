"""Give each token its scope: negation, doubt, advice, the past, other people, and what became of a drug."""

import re

from kg_builder.reading.clause import Clause, Scope
from kg_builder.reading.context.conditions import CONDITIONS
from kg_builder.reading.context.directions import DIRECTIONS
from kg_builder.reading.context.reach import Landmarks, Reach
from kg_builder.reading.context.rules import rules_for
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note

# The `sets` column of `context.psv`, as a field of a scope and its value.
_EFFECTS: dict[str, tuple[str, bool | str]] = {
    **{flag: (flag, True) for flag in ("denied", "possible", "unreal", "past")},
    **{event: ("event", event) for event in ("stopped", "missed", "allergic")},
    **{subject: ("subject", subject) for subject in ("family", "other")},
}
_TO_ADVICE = 60  # characters
_TO_CHOICE = 4  # tokens from "or" to the second choice


def mark_scopes(clause: Clause, note: Note) -> None:
    if clause.sentence.new_block:
        clause.memory.list_scope = Scope()
    inherited = _inherited(clause, note)
    clause.scopes = [inherited.copy() for _ in clause.tokens]
    marks = Landmarks(clause)
    for cue, meanings in clause.cues.items():
        if inherited.denied and not meanings.isdisjoint(("stop", "verb")):
            _affirm(clause, range(cue.first, len(clause.tokens)))
        _apply_rules(marks, cue, meanings)
    if clause.answer:
        _apply_answer(clause)
    # "Denies:" governs the lines under it.
    if clause.tokens[-1].word == ":":
        clause.memory.list_scope = clause.scopes[-1].copy()
    elif not clause.sentence.listed:
        clause.memory.list_scope = Scope()


def _inherited(clause: Clause, note: Note) -> Scope:
    """Return what a clause's section or list says of all of it."""
    section, listed = clause.sentence.section, clause.sentence.listed and clause.tokens[-1].word != ":"
    scope = clause.memory.list_scope.copy() if listed else Scope()
    if section == "family" and not clause.is_a(0, "patient"):
        scope.subject = "family"
    scope.unreal |= bool(note.entities) and clause.starts(0, "unreal_opening")
    scope.unreal |= bool(clause.marked("risks")) and _lists_risks(clause)
    if clause.starts(0, "warning_signs") and note.entities:
        scope.unreal |= _warns(clause, note)
        scope.possible |= not clause.marked("outcome")
    scope.past |= section == "past"
    if section == "allergies":
        scope.event = "allergic"
    if section in ("family", "past", "allergies"):
        scope.rules += (f"{section} section",)
    return scope


def _warns(clause: Clause, note: Note) -> bool:
    """ "Red flags explained: ...", or a bare list of them straight after some advice."""
    if clause.marked("advised"):
        return not any(clause.word(cue.first - 1) == ":" for cue in clause.marked("outcome"))
    before = note.text[max(clause.sentence.start - _TO_ADVICE, 0) : clause.sentence.start]
    return not clause.marked("outcome") and not word_class("advice").isdisjoint(re.findall("[a-z]+", before.lower()))


def _lists_risks(clause: Clause) -> bool:
    """ "The risks, including bleeding and infection, were discussed", and not "complications included a fever"."""
    said = clause.marked("discussed")
    return any(not clause.is_a(cue.first, "including") for cue in said) or bool(said and clause.has_a(0, 2, "risks"))


def _apply_rules(marks: Landmarks, cue: Hit, meanings: frozenset[str]) -> None:
    """Of the rules that set the same thing, follow the first that fits."""
    clause, done = marks.clause, set()
    for rule in rules_for(meanings):
        if rule.sets in done or (rule.opening and clause.word(cue.first) not in rule.opening):
            continue
        reach = Reach(marks, cue, rule)
        if not all(CONDITIONS[name](reach) for name in rule.conditions):
            continue
        tokens = DIRECTIONS[rule.direction](reach)
        if tokens or rule.lists:
            done.add(rule.sets)
        (name, value), why = _EFFECTS[rule.sets], f'{rule.name} ("{" ".join(clause.words(cue.first, cue.stop))}")'
        for index in tokens:
            setattr(clause.scopes[index], name, value)
            clause.scopes[index].rules += (why,)
        if rule.lists == "close":
            _spare_the_symptom(marks, cue, tokens)
        if rule.sets == "denied" and rule.lists:
            _spare_the_drugs(marks, tokens)


def _affirm(clause: Clause, tokens: range) -> None:
    for index in tokens:
        clause.scopes[index].denied = False


def _spare_the_symptom(marks: Landmarks, cue: Hit, tokens: range) -> None:
    """ "Rest does not relieve the pain" denies the relief, and not the pain."""
    for effect in marks.clause.marked("worse", "better"):
        if effect.first in tokens and effect.first - cue.stop <= 2:
            for entity in marks.entities:
                if entity.first >= effect.stop and entity.first in tokens and entity.parts[0].kind != "group":
                    _affirm(marks.clause, range(entity.first, entity.stop))


def _spare_the_drugs(marks: Landmarks, tokens: range) -> None:
    """ "No seizures on valproate" denies the seizures, and not the drug."""
    clause = marks.clause
    reached = [entity for entity in marks.entities if entity.first in tokens]
    ends = {entity.stop for entity in reached if entity.is_symptom}
    ends |= {index + 1 for index in tokens if clause.is_a(index, "unnamed_trouble")}
    links = {end + clause.is_a(end, "meanwhile") for end in ends}
    starts = {start for link in links if clause.is_a(link, "on_a_drug") for start in (link, link + 1)}
    for drug in sorted(reached, key=lambda entity: entity.first):
        if drug.kind == "drug" and drug.first in starts:
            _affirm(clause, range(drug.first, drug.stop))
            if clause.is_a(drug.stop, "and"):
                starts.add(drug.stop + 1)


def _apply_answer(clause: Clause) -> None:
    possible = clause.answer == "possible" or (clause.answer == "present" and _offers_a_choice(clause))
    for scope in clause.scopes:
        scope.unreal, scope.possible = False, possible
        scope.denied |= clause.answer == "absent"
        scope.rules += ("answer to a question",)
    # "Is the pain worse on breathing?" takes the pain for granted.
    for entity in clause.entities:
        if entity.bare and entity.first <= 2 and clause.tokens[entity.first].before in word_class("definite"):
            for scope in clause.scopes[entity.first : entity.stop]:
                scope.denied = scope.possible = False


def _offers_a_choice(clause: Clause) -> bool:
    """ "Yes" to "any cough or wheeze?" does not say which."""
    named = {entity.finding for entity in clause.kept}
    implied = {finding for other in named for finding in clause.grammar.closure(other) if finding != other}
    return len(named - implied) > 1 and any(
        clause.is_a(index, "or")
        and any(entity.stop <= index for entity in clause.entities)
        and any(0 < entity.first - index <= _TO_CHOICE for entity in clause.entities)
        for index in range(len(clause.tokens))
    )
