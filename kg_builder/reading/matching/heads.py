"""Find the heads: words such as "pain" and "swelling", which become a finding once they have a site."""

from kg_builder.reading.clause import Clause, Entity, longest
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note

_NEAR = 2  # tokens


def find_heads(clause: Clause, note: Note) -> None:
    named = list(clause.entities)
    # "Soft and nontender to palpation" does not end in a tenderness.
    denied = {index for entity in named if entity.denial for index in range(entity.first + 1, entity.stop)}
    for hit in longest(clause.hits["head"]):
        if clause.word(hit.first).isdigit() and not clause.marked("strength"):  # "4/5" may be a date
            continue
        holders = [entity for entity in named if any(map(hit.within, entity.parts))]
        phrases = [holder.parts[0] for holder in holders if holder.parts[0].kind != "group"]
        phrases += [phrase for phrase in clause.hits["finding"] if phrase[:2] == hit[:2] and holders]
        in_phrase = not all(clause.grammar.is_course(p.value) or _leaves_its_head(clause, hit, p) for p in phrases)
        patterns = [holder for holder in holders if not holder.is_phrase]
        in_phrase |= hit.first in denied
        if clause.is_free(hit) and not in_phrase and not (patterns and _is_used_up(clause, hit, patterns)):
            clause.entities.append(clause.new_entity(_head_of(clause, hit), (hit,), "head", bare=True))
    clause.entities.sort(key=lambda entity: (entity.first, entity.stop))


def _leaves_its_head(clause: Clause, head: Hit, phrase: Hit) -> bool:
    """In "RUQ pain after fatty food" the longer phrase takes no site, so the pain stands too."""
    opens = phrase.kind == "finding" and phrase.first == head.first and phrase.size > head.size
    sited = any(site.stop == head.first for site in clause.hits["site"])
    return opens and sited and head.value == "pain" and not clause.grammar.head_of(phrase.value)


def _head_of(clause: Clause, hit: Hit) -> str:
    """In "palpation of the calf elicits pain" the pain is a tenderness."""
    if hit.value == "pain" and clause.starts(0, "palpating") and not clause.joined(0, hit.first):
        return "tenderness"
    return hit.value


def _is_used_up(clause: Clause, head: Hit, patterns: list[Entity]) -> bool:
    """In "swollen glands" the head is used up; in "hot swollen knee" it also has a site."""
    # A red rash on the elbow is not a red elbow.
    if head.value == "redness" and any(pattern.head == "rash" and pattern.first == head.first for pattern in patterns):
        return True
    sites = clause.hits["site"]
    sited = any(pattern.overlaps(site.first - _NEAR, site.stop + _NEAR) for site in sites for pattern in patterns)
    return not sited and not any(pattern.head == head.value for pattern in patterns)
