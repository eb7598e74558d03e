""" "The pain" is the pain that was spoken of before, and a swelling with no site is at the last site."""

from kg_builder.reading.clause import Clause, Detail, Entity
from kg_builder.reading.filters import Filter, apply_filters
from kg_builder.reading.linking.placing import has_site, is_barred, is_local, may_borrow, share_sites
from kg_builder.reading.matching.words import listed, word_class
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_REMEMBERED = 12  # symptoms
_LONGEST_LABEL = 6  # tokens
_SHORT_LIST = 4  # entities


def join_earlier(clause: Clause, note: Note) -> None:
    _note_label(clause)
    apply_filters(clause, [Filter(_lacks_a_site, "a symptom only at a site, and none is named")])
    seen: list[Entity] = []
    for symptom in clause.symptoms:
        sited = has_site(clause.grammar, symptom)
        if earlier := _antecedent(clause, symptom, seen, sited):
            if symptom.bare and symptom.subject == "patient" and not (is_local(symptom) and clause.memory.site):
                earlier.details += symptom.details
                symptom.merged = earlier
                continue
            if not sited and not is_local(symptom):
                share_sites(clause.grammar, symptom, earlier)
        if symptom.bare and not sited:
            _borrow_site(clause, symptom, seen)
        if symptom.status != "absent" and symptom.subject == "patient":
            seen.append(symptom)


def _antecedent(clause: Clause, symptom: Entity, seen: list[Entity], sited: bool) -> Entity | None:
    definite = symptom.bare and clause.tokens[symptom.first].before in word_class("definite")
    if not symptom.head or symptom.status == "absent" or symptom.past or (sited and not definite):
        return None
    return next((earlier for earlier in reversed(clause.memory.symptoms + seen) if earlier.head == symptom.head), None)


def _borrow_site(clause: Clause, symptom: Entity, seen: list[Entity]) -> None:
    kept, there = clause.kept, symptom.status != "absent"
    if any(other.first == symptom.stop and not other.head for other in kept):  # "tender lymphadenopathy"
        return
    if clause.is_a(symptom.first, "also_healthy") and not seen:  # "Warm."
        return
    if not is_local(symptom) and not (there and symptom.head in rules("body")["borrowing_heads"].split()):
        return
    if beside := [other for other in seen if other.head and has_site(clause.grammar, other)]:
        share_sites(clause.grammar, symptom, beside[-1])
    elif (site := _last_site(clause, symptom)) and (there or len(kept) <= _SHORT_LIST):
        symptom.details.append(Detail("site", site, symptom.span))


def _lacks_a_site(clause: Clause, entity: Entity) -> bool:
    """A "fizzy" drink is no tingling."""
    body, word = rules("body"), clause.word(entity.first)
    if not entity.bare or entity.said("site") or word not in listed(body["needs_site"]):
        return False
    return not (word in body["unsited_within"] and _last_site(clause, entity))


def _last_site(clause: Clause, symptom: Entity) -> str:
    """Return the site last spoken of, if it fits. Oedema with no site is in the limbs, and nowhere else."""
    if not clause.memory.site:
        return ""
    here = [p.site for p in clause.places if p.stop <= symptom.first and not p.spread and not p.spared]
    site = here[-1] if here and symptom.head != "pain" else clause.memory.site
    within = rules("body")["unsited_within"].get(clause.word(symptom.first))
    fits = (not within or within in clause.grammar.around(site)) and may_borrow(clause.grammar, symptom, site)
    return site if fits and not is_barred(clause, symptom, site) else ""


def _note_label(clause: Clause) -> None:
    """ "Abdomen:" says where what follows is. "Neuro:" and a new paragraph end that."""
    memory, words = clause.memory, clause.words(0, _LONGEST_LABEL)
    colon = words.index(":") if ":" in words else 0
    systems = clause.marked("system")
    system = any(cue.stop <= colon for cue in systems) if colon else clause.starts(0, "system") and len(words[0]) <= 3
    if place := next((place for place in clause.places if place.stop <= colon), None):
        memory.site = memory.label = place.site
    elif system or clause.sentence.new_block:
        memory.site = memory.label = ""


def remember(clause: Clause, note: Note) -> None:
    """Keep, for the clauses to come, the symptoms and the site that this one spoke of."""
    memory = clause.memory
    own = [e.whole for e in clause.symptoms if e.status != "absent" and e.subject == "patient" and not e.past]
    if own:
        memory.recent = sorted(dict.fromkeys(own), key=lambda symptom: symptom.head != "pain")[:_REMEMBERED]
        memory.symptoms = [e for e in memory.symptoms if e not in own][-_REMEMBERED:] + memory.recent[::-1]
    elif clause.kept:
        memory.recent = []
    _remember_site(clause, own)


def _remember_site(clause: Clause, symptoms: list[Entity]) -> None:
    sites = {place.site for place in clause.places if not place.spread and not clause.scopes[place.first].denied}
    sites = sites or {clause.grammar.site_of(symptom.finding) for symptom in symptoms} - {""}
    kept = clause.kept
    if sites or (kept and not any(entity.bare for entity in kept)):
        clause.memory.site = sites.pop() if len(sites) == 1 else clause.memory.label
