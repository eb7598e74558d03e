"""Which cues stand. A cue gives way to a finding's own words: "no change" is no cue in "no change in bowel habit"."""

from collections import defaultdict

from kg_builder.reading.clause import Clause, longest
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.rules import rules

# These stand between the words that a pattern gathers, or are among them.
_SHARED = frozenset({"worse", "better", "link", "at", "radiates", "relative", "other_person"})


def set_cues(clause: Clause) -> None:
    words = [part for entity in clause.entities for part in entity.parts]
    phrases = [hit for hit in clause.hits["site"] + clause.hits["head"] if hit.size > 1]
    phrases += [part for part in words if part.kind != "group"]
    meanings: dict[Hit, set[str]] = defaultdict(set)
    for cue in clause.hits["cue"]:
        if cue.value == "mask" or cue.value in rules("markers") or _is_cut(cue, words):
            continue
        holders = phrases if cue.value in _SHARED else phrases + words
        if not any(map(cue.within, holders)) or _goes_on(clause, cue, words):
            meanings[Hit(cue.first, cue.stop, "cue", "")].add(cue.value)
    clause.cues = {cue: frozenset(meanings[cue]) for cue in longest(list(meanings))}


def _is_cut(cue: Hit, words: list[Hit]) -> bool:
    return cue.size > 1 and cue.value != "family" and any(cue.first < part.first < cue.stop for part in words)


def _goes_on(clause: Clause, cue: Hit, words: list[Hit]) -> bool:
    """In "never smoked or used drugs" and "no travel, fever or rash", a phrase's own denial goes on."""
    if cue.value not in ("no", "not"):
        return False
    for opening in (part for part in words if part.kind == "denial" and part.first == cue.first):
        # The first comma may be left out: "no fits faints or falls".
        seconds = [entity.stop for entity in clause.entities if opening.first < entity.first <= opening.stop]
        if clause.is_a(opening.stop, "join" if cue.value == "no" else "or") or any(
            clause.is_a(i, "or") for i in seconds
        ):
            return True
    return False
