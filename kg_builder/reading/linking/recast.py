"""A relative's illness is a family history, and a drug that the patient is allergic to is an allergy."""

from dataclasses import replace

from kg_builder.reading.clause import Entity
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.types import Mention


def recast(mention: Mention, entity: Entity, grammar: Grammar) -> list[Mention]:
    if grammar.vocabulary[mention.finding].kind == "family_history":
        return [replace(mention, subject="family", time="current")]
    if mention.subject != "patient":
        return (_inherited(mention, grammar) or [mention]) + _caught(mention, entity, grammar)
    return _after_event(mention, entity, grammar)


def _inherited(mention: Mention, grammar: Grammar) -> list[Mention]:
    if mention.subject != "family":
        return []
    implied = sorted(grammar.closure(mention.finding)) if mention.status != "absent" else [mention.finding]
    findings = dict.fromkeys(finding for known in implied for finding in grammar.of_relative.get(known, ()))
    return [
        replace(mention, finding=finding, subject="family" if is_family else "patient", time="current")
        for finding in findings
        for is_family in [grammar.vocabulary[finding].kind == "family_history"]
    ]


def _caught(mention: Mention, entity: Entity, grammar: Grammar) -> list[Mention]:
    """Somebody else's cough is the patient's sick contact."""
    if mention.status != "present" or entity.past or entity.sentence.section == "family":
        return []
    changes = (grammar.events.get((known, "contact")) for known in sorted(grammar.closure(mention.finding)))
    return [Mention(change[0]) for change in changes if change]


def _after_event(mention: Mention, entity: Entity, grammar: Grammar) -> list[Mention]:
    kind, there = grammar.vocabulary[mention.finding].kind, mention.status != "absent"
    event = entity.event or ("past" if entity.past and mention.status == "present" else "")
    change = grammar.events.get((mention.finding, event))
    if not change and kind == "drug" and (there or event == "missed"):
        change = grammar.events.get(("*", event))
    if change:
        becomes, keeps = change
        return [replace(mention, finding=becomes, time="current"), *[mention] * (keeps and there)]
    if event == "stopped" and kind in ("drug", "exposure", "symptom"):
        return [replace(mention, time="past")]
    is_allergy = kind == "allergy" or grammar.has(mention.finding, "allergic")
    if event == "allergic" and not is_allergy and (kind == "drug" or entity.sentence.section == "allergies"):
        return []
    return [replace(mention, time="current") if kind in ("history", "allergy") else mention]
