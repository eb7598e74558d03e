"""Turn an entity and its details into mentions of findings."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from kg_builder.reading.clause import Detail, Entity, SetAside
from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.linking.recast import recast
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import group_id
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Leftover, Note
from kg_builder.reading.patient import unfitting
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Span, Status
from kg_builder.vocabulary.patterns import Term

_CLOSE = 90  # characters; a detail further off gets a span of its own
_RADIATION = "radiation"
_ROUNDS = 3

Found = dict[str, tuple[Span, bool]]  # each finding, with its words and whether a detail of it is denied


def compose_mentions(note: Note) -> None:
    grammar = note.grammar
    beside: dict[Sentence, set[str]] = defaultdict(set)
    for entity in note.entities:
        if entity.status != "absent":
            beside[entity.sentence] |= grammar.closure(entity.finding)
    standing = {e.finding for e in note.entities if (e.status, e.subject, e.kind) == ("present", "patient", "history")}
    for entity in note.entities:
        entity.mentions = _mentions_of(entity, grammar, frozenset(beside[entity.sentence] | standing))
        if not entity.mentions and (entity.kind, entity.status) == ("sign", "absent") and entity.said("worse"):
            # "No stridor at rest" is an observation that no finding holds.
            span = _joined(entity, [detail.span for detail in entity.said("worse")])
            note.unread.append(Leftover(span, denied=True, current=False, whole=False))
        elif not entity.mentions:
            note.aside.append(SetAside(entity.span, "no finding of the vocabulary, as it is said here"))


def filter_mentions(note: Note) -> None:
    vocabulary = note.grammar.vocabulary
    there = vocabulary.with_ancestors(m.finding for e in note.entities for m in e.mentions if m.status == "present")
    heads = there & vocabulary.heads.keys()
    others = vocabulary.with_descendants(filter(vocabulary.resolve, unfitting(note.patient)))
    # "The rash is not painful" says nothing about the headache.
    _keep(note, lambda m: m.status != "absent" or m.finding not in heads or m.correction, "present at another site")
    _keep(note, lambda m: m.finding not in others, "does not fit the patient's age or sex")


def drop_given_up(note: Note) -> None:
    """ "He smoked for years. He quit in 1990"."""
    grammar, tenses = note.grammar, word_class("past_habit")
    if not any(m.status == "present" and grammar.has(m.finding, "given_up") for e in note.entities for m in e.mentions):
        return
    for entity in note.entities:
        words = note.text[entity.sentence.start : entity.sentence.end].lower().split()
        if (
            grammar.has(entity.finding, "habit")
            and not tenses.isdisjoint(words)
            and word_class("habit_now").isdisjoint(words)
        ):
            note.aside += [
                SetAside(entity.span, "a habit that was given up")
                for m in entity.mentions
                if m.finding == entity.finding
            ]
            entity.mentions = [mention for mention in entity.mentions if mention.finding != entity.finding]


def _keep(note: Note, counts: Callable[[Mention], bool], reason: str) -> None:
    for entity in note.entities:
        note.aside += [SetAside(m.span or entity.span, reason) for m in entity.mentions if not counts(m)]
        entity.mentions = list(filter(counts, entity.mentions))


def _mentions_of(entity: Entity, grammar: Grammar, beside: frozenset[str]) -> list[Mention]:
    """`beside` holds the findings that are present in the same sentence, and the patient's history."""
    entity.details = list(dict.fromkeys(entity.details))
    found, heads = _findings(entity, grammar, beside), grammar.vocabulary.heads
    implied = frozenset().union(*(grammar.vocabulary.ancestors[f] for f, (_, denied) in found.items() if not denied))
    mentions: list[Mention] = []
    for finding, (span, denied) in found.items():
        if finding in implied and (finding in heads or denied):
            continue
        status: Status = "absent" if denied else "possible" if _is_one_limb(finding, entity, grammar) else entity.status
        if status == "absent":
            finding = grammar.events.get((finding, "denied"), (finding,))[0]
        elif entity.bare and len(found) == 1:
            finding = rules("body")["bare_heads"].get(finding, finding)
        if finding:
            mentions += recast(_mention(entity, finding, status, span), entity, grammar)
    return mentions


def _mention(entity: Entity, finding: str, status: Status, span: Span) -> Mention:
    days = next((detail.days for detail in entity.said("days") if detail.value != "lasting"), None)
    return Mention(
        finding,
        status,
        entity.subject,
        "past" if entity.past else "current",
        span=span,
        side=_side(entity.details),
        duration_days=round(days, 4) if days is not None and status != "absent" else None,
        correction=entity.correction,
        resolved=entity.status == "absent" and bool(entity.resolved),
    )


def _findings(entity: Entity, grammar: Grammar, beside: frozenset[str]) -> Found:
    details = entity.details
    found = _at_sites(entity, details, grammar)
    if entity.status != "absent":
        return _with_composed(entity, details, grammar, beside, found)
    if not entity.denial:
        # "No weakness in the legs" denies it of either leg.
        used = [detail for detail in details if (detail.kind, detail.value) != ("is", "bilateral")]
        if entity.is_phrase and not entity.bare:
            # The words of "paroxysmal nocturnal dyspnea" say no more than the phrase does.
            used = [detail for detail in used if not entity.span[0] <= detail.span[0] < entity.span[1]]
        found = _with_composed(entity, used, grammar, beside, found)
    return _denied_whole(entity, grammar, found)


def _joined(entity: Entity, spans: list[Span]) -> Span:
    start, end = min(span[0] for span in (entity.span, *spans)), max(span[1] for span in (entity.span, *spans))
    within = entity.sentence.start <= start and end <= entity.sentence.end
    return (start, end) if within and end - start <= _CLOSE else max(spans, default=entity.span)


def _at_sites(entity: Entity, details: list[Detail], grammar: Grammar) -> Found:
    vocabulary, found = grammar.vocabulary, {entity.finding: (entity.span, False)}
    # An itchy rash on the hand is both an itch and a rash there.
    implied = vocabulary.ancestors[entity.finding] if entity.status != "absent" else frozenset()
    heads = [head for head in vocabulary.heads if head == entity.head or head in implied]
    for detail in [*details, *_sided_regions(entity, details, grammar)]:
        if detail.kind == "site":
            for sited in filter(None, (vocabulary.at_site(head, detail.value) for head in heads)):
                if sited not in found or found[sited][1]:
                    found[sited] = (_joined(entity, [detail.span]), detail.denied)
        elif detail.kind == "to" and (entity.head == "pain" or not detail.denied):
            spread = vocabulary.at_site(_RADIATION, detail.value) if detail.value else _RADIATION
            found |= {spread: (detail.span, detail.denied)} if spread else {}
    return found


def _sided_regions(entity: Entity, details: list[Detail], grammar: Grammar) -> list[Detail]:
    """ "In the lower abdomen, more on the left" is the left lower quadrant."""
    if not (side := _side(details)):
        return []
    sites = [detail for detail in details if detail.kind == "site"]
    sites.append(Detail("site", grammar.site_of(entity.finding), entity.span))
    regions = {at: to for at, words, to in rules("body")["regions"] if words == side}
    return [replace(site, value=regions[site.value]) for site in sites if site.value in regions]


def _with_composed(
    entity: Entity, details: list[Detail], grammar: Grammar, beside: frozenset[str], plain: Found
) -> Found:
    """Add the findings whose patterns are met. One that is added can meet the pattern of another."""
    found, tried = dict(plain), frozenset[str]()
    said = {None, *((detail.kind, detail.value) for detail in details)}
    for _round in range(_ROUNDS):
        known = frozenset().union(*(grammar.closure(finding) for finding, (_, denied) in found.items() if not denied))
        near = known | beside
        patterns = (pattern for base in sorted(known - tried) for pattern in grammar.of_finding.get(base, ()))
        for finding, terms, _ in (pattern for pattern in patterns if pattern.needs in said):
            if (finding in found and not found[finding][1]) or (not terms and finding in grammar.sited):
                continue
            met = list(takewhile(bool, (_meets(term, details, grammar, near, entity) for term in terms)))
            if len(met) == len(terms) and not _is_misplaced(finding, entity, grammar):
                found[finding] = _evidence(entity, list(filter(None, met)))
        tried |= known
    return found


def _evidence(entity: Entity, details: list[Detail]) -> tuple[Span, bool]:
    return _joined(entity, [detail.span for detail in details]), any(detail.denied for detail in details)


def _is_misplaced(finding: str, entity: Entity, grammar: Grammar) -> bool:
    """Two swollen knees are not swollen legs, and a weak right hand is no hemiparesis."""
    if not (barred := rules("body")["not_at"].get(finding)):
        return False
    sites = [detail.value for detail in entity.said("site")] or [grammar.site_of(entity.finding)]
    return all(site and not grammar.around(site).isdisjoint(barred.split()) for site in sites)


def _is_one_limb(finding: str, entity: Entity, grammar: Grammar) -> bool:
    """A weak arm may be the start of a weak side, and is not yet one."""
    parts = rules("body")["whole_side"].get(finding, "").split()
    if not parts or finding == entity.finding or entity.status == "absent":
        return False
    sites = {detail.value for detail in entity.said("site")} | {grammar.site_of(entity.finding)} - {""}
    return sum(any(part in grammar.around(site) for site in sites) for part in parts) == 1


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


def _denied_whole(entity: Entity, grammar: Grammar, found: Found) -> Found:
    """ "No chest pain on exertion" denies neither chest pain nor every pain on exertion."""
    ancestors = grammar.vocabulary.ancestors
    plain = _at_sites(entity, entity.said("site"), grammar)
    composed = {finding: value for finding, value in found.items() if finding not in plain}
    if not composed and (entity.said("worse") or entity.said("better")):
        return {}
    # "No fracture of the wrist" does not deny an injury to it.
    if not composed and _is_a_kind_of_head(entity, grammar):
        return {entity.finding: found[entity.finding]}
    kept = composed or plain
    if len(plain) > 1 or grammar.site_of(entity.finding):
        kept = {f: v for f, v in kept.items() if grammar.site_of(f) or not grammar.head_of(f)} or plain
    return {finding: value for finding, value in kept.items() if not any(finding in ancestors[other] for other in kept)}


def _is_a_kind_of_head(entity: Entity, grammar: Grammar) -> bool:
    return entity.head not in ("", entity.finding) and not grammar.site_of(entity.finding)


def _side(details: list[Detail]) -> Literal["left", "right", "both"] | None:
    said = {detail.value for detail in details if detail.kind == "is" and not detail.denied}
    if "bilateral" in said or {"left", "right"} <= said:
        return "both"
    return "left" if "left" in said else "right" if "right" in said else None
