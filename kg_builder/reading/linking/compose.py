"""Turn an entity and its details into mentions of findings."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from kg_builder.reading.clause import Detail, Entity, SetAside
from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import group_id
from kg_builder.reading.note import Note
from kg_builder.reading.patient import unfitting
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Span, Status
from kg_builder.vocabulary.patterns import Term

_CLOSE = 90  # characters; a detail further off gets a span of its own
_RADIATION = "radiation"
_ROUNDS = 3


def compose_mentions(note: Note) -> None:
    grammar, vocabulary = note.grammar, note.grammar.vocabulary
    beside: dict[Sentence, set[str]] = defaultdict(set)
    for entity in note.entities:
        if entity.status != "absent":
            beside[entity.sentence] |= grammar.closure(entity.finding)
    standing = {e.finding for e in note.entities if (e.status, e.subject, e.kind) == ("present", "patient", "history")}
    for entity in note.entities:
        entity.mentions = mentions_of(entity, grammar, frozenset(beside[entity.sentence] | standing))
        if not entity.mentions:
            note.aside.append(SetAside(entity.span, "too general to be a finding"))
    there = vocabulary.with_ancestors(m.finding for e in note.entities for m in e.mentions if m.status == "present")
    heads = there & vocabulary.heads.keys()
    others = vocabulary.with_descendants(filter(vocabulary.resolve, unfitting(note.patient)))
    # "The rash is not painful" says nothing about the headache.
    _keep(note, lambda m: m.status != "absent" or m.finding not in heads or m.correction, "present at another site")
    _keep(note, lambda m: m.finding not in others, "does not fit the patient's age or sex")


def _keep(note: Note, counts: Callable[[Mention], bool], reason: str) -> None:
    for entity in note.entities:
        note.aside += [SetAside(m.span or entity.span, reason) for m in entity.mentions if not counts(m)]
        entity.mentions = list(filter(counts, entity.mentions))


def mentions_of(entity: Entity, grammar: Grammar, beside: frozenset[str]) -> list[Mention]:
    """`beside` holds the findings that are present in the same sentence, and the patient's history."""
    details = list(dict.fromkeys(entity.details))
    found = _at_sites(entity, details, grammar)
    if entity.status == "absent" and entity.denial:
        found = {entity.finding: (entity.span, False)} | found
    else:
        # "No weakness in the legs" denies it of either leg.
        used = [d for d in details if entity.status != "absent" or (d.kind, d.value) != ("is", "bilateral")]
        if entity.status == "absent" and len(entity.parts) == 1 and not entity.bare:
            # The words of "paroxysmal nocturnal dyspnea" say no more than the phrase does.
            used = [d for d in used if not entity.span[0] <= d.span[0] < entity.span[1]]
        _add_composed(entity, used, grammar, beside, found)
    if entity.status == "absent":
        found = _denied_whole(entity, details, grammar, found)
    implied = frozenset().union(*(grammar.vocabulary.ancestors[f] for f, (_, denied) in found.items() if not denied))
    days = next((d.days for d in details if d.kind == "days" and d.value != "lasting"), None)
    mentions: list[Mention] = []
    for finding, (span, denied) in found.items():
        if finding in implied and (finding in grammar.vocabulary.heads or denied):
            continue
        status: Status = "absent" if denied else entity.status
        if finding in grammar.vocabulary.heads and entity.bare and len(found) == 1:
            finding = rules("body")["bare_heads"].get(finding, finding) if status != "absent" else finding
        if status == "absent" and (wider := grammar.events.get((finding, "denied"))):
            finding = wider[0]
        if finding:
            mention = Mention(
                finding,
                status,
                entity.subject,
                "past" if entity.past else "current",
                span=span,
                side=_side(details),
                duration_days=round(days, 4) if days is not None and status != "absent" else None,
                correction=entity.correction,
                presenting=entity.presenting and status == "present",
                salience=entity.salience,
            )
            mentions += _recast(mention, entity, grammar)
    return mentions


def _joined(entity: Entity, spans: list[Span]) -> Span:
    start, end = min(span[0] for span in (entity.span, *spans)), max(span[1] for span in (entity.span, *spans))
    within = entity.sentence.start <= start and end <= entity.sentence.end
    return (start, end) if within and end - start <= _CLOSE else max(spans, default=entity.span)


def _at_sites(entity: Entity, details: list[Detail], grammar: Grammar) -> dict[str, tuple[Span, bool]]:
    found = {entity.finding: (entity.span, False)}
    side = _side(details)
    # "In the lower abdomen, more on the left" is the left lower quadrant.
    sided = [
        (d, to)
        for d in details
        if d.kind == "site"
        for at, words, to in rules("body")["regions"]
        if (at, words) == (d.value, side)
    ]
    if own := grammar.site_of(entity.finding):
        sided += [
            (Detail("site", own, entity.span), to)
            for at, words, to in rules("body")["regions"]
            if (at, words) == (own, side)
        ]
    # An itchy rash on the hand is both an itch and a rash there.
    implied = grammar.vocabulary.ancestors[entity.finding] if entity.status != "absent" else frozenset()
    heads = [head for head in grammar.vocabulary.heads if head == entity.head or head in implied]
    for detail in [*details, *(replace(detail, value=to) for detail, to in sided)]:
        if detail.kind == "site":
            for sited in (grammar.vocabulary.at_site(head, detail.value) for head in heads):
                if sited and (sited not in found or found[sited][1]):
                    found[sited] = (_joined(entity, [detail.span]), detail.denied)
        elif detail.kind == "to" and (entity.head == "pain" or not detail.denied):
            spread = grammar.vocabulary.at_site(_RADIATION, detail.value) if detail.value else _RADIATION
            if spread:
                found[spread] = (detail.span, detail.denied)
    return found


def _add_composed(
    entity: Entity, details: list[Detail], grammar: Grammar, beside: frozenset[str], found: dict[str, tuple[Span, bool]]
) -> None:
    tried: set[str] = set()
    for _ in range(_ROUNDS):
        known = frozenset().union(*(grammar.closure(finding) for finding, (_, denied) in found.items() if not denied))
        near = known | beside
        for base in sorted(known - tried):
            for finding, rest in grammar.of_finding.get(base, ()):
                if (finding in found and not found[finding][1]) or (not rest and finding in grammar.sited):
                    continue
                if _is_misplaced(finding, entity, grammar):
                    continue
                met = [_meets(term, details, grammar, near, entity) for term in rest]
                if all(met):
                    used = [detail for detail in met if detail]
                    found[finding] = (_joined(entity, [d.span for d in used]), any(d.denied for d in used))
        if known <= tried:
            break
        tried |= known


def _is_misplaced(finding: str, entity: Entity, grammar: Grammar) -> bool:
    """Two swollen knees are not swollen legs, and a weak right hand is no hemiparesis."""
    if not (barred := rules("body")["not_at"].get(finding)):
        return False
    sites = [detail.value for detail in entity.said("site")] or [grammar.site_of(entity.finding)]
    return all(site and not grammar.around(site).isdisjoint(barred.split()) for site in sites)


def _meets(term: Term, details: list[Detail], grammar: Grammar, known: frozenset[str], entity: Entity) -> Detail | None:
    if term.kind in ("finding", "at"):
        return Detail("words", "", entity.span) if grammar.named_by(term) in known else None
    fitting = [detail for detail in details if _is(term, detail, grammar)]
    if term.kind == "is" and term.value == "unilateral" and _side(details) == "both":
        return None
    return min(fitting, key=lambda detail: detail.denied, default=None)


def _is(term: Term, detail: Detail, grammar: Grammar) -> bool:
    if term.kind in ("over", "under"):
        if term.kind == "over" and detail.value == "once":
            return False
        return detail.kind == "days" and (detail.days >= term.days if term.kind == "over" else detail.days < term.days)
    if term.kind != detail.kind:
        return False
    if term.kind == "to":
        return bool(detail.value) and term.value in grammar.around(detail.value)
    if term.kind == "words":
        return detail.value == group_id(term.words)
    return detail.value == term.value or (term.value == "unilateral" and detail.value in ("left", "right"))


def _denied_whole(
    entity: Entity, details: list[Detail], grammar: Grammar, found: dict[str, tuple[Span, bool]]
) -> dict[str, tuple[Span, bool]]:
    """ "No chest pain on exertion" denies neither chest pain nor every pain on exertion."""
    ancestors = grammar.vocabulary.ancestors
    plain = _at_sites(entity, [detail for detail in details if detail.kind == "site"], grammar)
    composed = {finding: value for finding, value in found.items() if finding not in plain}
    if not composed and any(detail.kind in ("worse", "better") for detail in details):
        return {}
    kept = composed or plain
    if len(plain) > 1 or grammar.site_of(entity.finding):
        kept = {f: v for f, v in kept.items() if grammar.site_of(f) or not grammar.head_of(f)} or plain
    return {finding: value for finding, value in kept.items() if not any(finding in ancestors[other] for other in kept)}


def _side(details: list[Detail]) -> Literal["left", "right", "both"] | None:
    said = {detail.value for detail in details if detail.kind == "is" and not detail.denied}
    if "bilateral" in said or {"left", "right"} <= said:
        return "both"
    return "left" if "left" in said else "right" if "right" in said else None


def _recast(mention: Mention, entity: Entity, grammar: Grammar) -> Iterator[Mention]:
    """A relative's illness is a family history, and a drug that the patient is allergic to is an allergy."""
    vocabulary = grammar.vocabulary
    kind = vocabulary[mention.finding].kind
    implied = sorted(grammar.closure(mention.finding)) if mention.status != "absent" else [mention.finding]
    if kind == "family_history":
        yield replace(mention, subject="family", time="current")
    elif mention.subject != "patient":
        inherited = (
            [f for known in implied for f in grammar.of_relative.get(known, ())] if mention.subject == "family" else []
        )
        for finding in dict.fromkeys(inherited):
            own = vocabulary[finding].kind != "family_history"
            yield replace(mention, finding=finding, subject="patient" if own else "family", time="current")
        if mention.status == "present" and not entity.past and entity.sentence.section != "family":
            for known in implied:
                if caught := grammar.events.get((known, "contact")):
                    yield Mention(caught[0])
        if not inherited:
            yield mention
    else:
        event = entity.event or ("past" if entity.past and mention.status == "present" else "")
        change = grammar.events.get((mention.finding, event)) or (kind == "drug" and grammar.events.get(("*", event)))
        if change and (mention.status != "absent" or (mention.finding, event) in grammar.events or event == "missed"):
            yield replace(mention, finding=change[0], time="current")
            if change[1] and mention.status != "absent":
                yield mention
        elif event == "stopped" and kind in ("drug", "exposure", "symptom"):
            yield replace(mention, time="past")
        elif event != "allergic" or kind == "allergy" or (entity.sentence.section != "allergies" and kind != "drug"):
            yield replace(mention, time="current") if kind in ("history", "allergy") else mention
