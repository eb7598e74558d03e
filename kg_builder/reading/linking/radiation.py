"""The places that no symptom of their own clause took: where a pain spreads to, or where the last symptom is."""

from functools import cache

from kg_builder.reading.clause import BE, Clause, Detail, Place
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.linking.placing import give
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import filler_words, rules
from kg_builder.runtime.datafiles import split_list

_OPENING = 6  # tokens


def link_places(clause: Clause, note: Note) -> None:
    linker = Linker(clause)
    for place in clause.places:
        if place.spread:
            _add_spread(linker, place)
        elif _is_free(linker, place) and _says_where(linker, place) and _goes_on(clause, place):
            for symptom in [symptom for symptom in linker.earlier(place.first) if symptom.head][:1]:
                give(clause, symptom, place)
    if not any(place.spread for place in clause.places):
        for cue in clause.marked("radiates"):
            if clause.is_a(cue.first, "radiating"):
                linker.add(cue, linker.detail("to", cue._replace(value="")), lambda symptom: symptom.head == "pain")


def _add_spread(linker: Linker, place: Place) -> None:
    """A pain radiates to a place. A rash that spreads there is there."""
    clause, denied = linker.clause, linker.clause.scopes[place.first].denied
    candidates = linker.candidates(place.first, place.first)
    before = (s for s in candidates if (s.head and s.first < place.first) or s not in linker.entities)
    owner = next((symptom.whole for symptom in before if symptom.head or symptom.kind == "symptom"), None)
    if owner and owner.head not in ("pain", ""):
        give(clause, owner, place, denied)
    elif owner:
        span = clause.span(place.first, place.stop)
        owner.details.append(Detail("to", place.site, span, denied and owner.status != "absent"))
        clause.read.update(range(place.first, place.stop))


def _is_free(linker: Linker, place: Place) -> bool:
    """Say whether a place is nobody's, and is not examined, denied or called normal."""
    clause = linker.clause
    if place.claimed or place.spared or clause.scopes[place.first].denied or clause.starts(place.stop, "examining"):
        return False
    if clause.word(place.stop) in BE and place.first <= 1:  # "Her breasts are healthy"
        return False
    normal = clause.marked("normal_after", "normal") or any(cue.first == place.stop for cue in clause.meaning("not"))
    return not normal and not any(entity.first < place.stop for entity in linker.entities)


def _says_where(linker: Linker, place: Place) -> bool:
    """ "Calf soft" says nothing of the last symptom."""
    clause = linker.clause
    if any(0 <= place.first - cue.stop <= 2 for cue in clause.marked("at")):
        return True
    alone = _is_plain(clause.word(place.stop)) or any(hit.first == place.stop for hit in linker.qualities)
    return alone and not linker.entities


def _goes_on(clause: Clause, place: Place) -> bool:
    """ "It is in the toes" and "mostly in the toes" go on about the last symptom, and "tinea of the toes" does not."""
    pronouns = (cue for cue in clause.marked("pronoun") if not clause.is_a(cue.first, "that"))
    pronouns = (cue for cue in pronouns if not clause.starts(cue.first, "empty_it"))
    opens = place.first <= 3 and all(map(_is_plain, clause.words(0, place.first)))
    return opens or any(cue.first < min(place.first, _OPENING) for cue in pronouns)


def _is_plain(word: str) -> bool:
    return not word.isalpha() or word in filler_words() or word in _locating_words()


@cache
def _locating_words() -> frozenset[str]:
    cues = rules("cues")
    phrases = (phrase for name in ("at", "worse", "onset", "radiates") for phrase in split_list(cues[name]))
    return frozenset(word for phrase in phrases for word in phrase.split()) | listed(cues["locating"])
