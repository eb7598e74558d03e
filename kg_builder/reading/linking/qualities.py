"""Give each symptom its qualities, its side and its score out of ten."""

from kg_builder.reading.clause import JOINS, Clause, Entity
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.linking.places import SIDES
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed, word_class
from kg_builder.reading.note import Note
from kg_builder.reading.periods import number
from kg_builder.reading.rules import filler_words, rules

_NEAR = 4  # tokens
_TOP_SCORE = 10


def link_qualities(clause: Clause, note: Note) -> None:
    linker = Linker(clause)
    for quality in linker.qualities:
        if _is_spoken_for(linker, quality) or _has_another_sense(linker, quality):
            continue
        if quality.value in SIDES:
            _add_side(linker, quality)
        else:
            _add_quality(linker, quality)
    for index, token in enumerate(clause.tokens):
        if (score := number(token.word)) is not None and score <= _TOP_SCORE and index not in clause.taken:
            _add_score(linker, index, score)


def _is_spoken_for(linker: Linker, quality: Hit) -> bool:
    """ "Heavy" in "heavy meal" and "burning" in "burning on urination" are parts of other phrases."""
    clause = linker.clause
    if quality.value in SIDES and any(place.first <= quality.first < place.stop for place in clause.places):
        return True
    if any(quality.within(factor) and factor.size > quality.size for factor in clause.hits["factor"]):
        return True
    return any(e.is_phrase and not e.is_symptom and e.covers(quality.first, quality.stop) for e in linker.entities)


def _has_another_sense(linker: Linker, quality: Hit) -> bool:
    clause = linker.clause
    if quality.value not in SIDES and _describes_another_noun(linker, quality):
        return True
    linked = clause.starts(quality.stop, "link")
    if quality.value == "progressive":  # neither "increased by walking" nor "with increased use" is a worsening
        return linked or (clause.follows(quality.first, "link") and clause.tokens[quality.first].ending == "ed")
    if quality.value == "intermittent":  # "episodes of tonsillitis" says nothing of the pain in the sentence before
        return not linker.symptoms and (bool(linker.entities) or clause.is_a(quality.stop, "of"))
    return linked and clause.is_a(quality.first, "superlative")  # "worst on waking" is no severity


def _describes_another_noun(linker: Linker, quality: Hit) -> bool:
    """Neither "mild exertion" nor "severe asthma" says how bad the pain is."""
    clause, noun = linker.clause, quality.stop
    if any(symptom.overlaps(quality.first, noun + _NEAR) and symptom.stop >= noun for symptom in linker.symptoms):
        return False
    word = clause.word(noun)
    if clause.is_a(noun, "not_described") or (clause.tokens[quality.first].before and clause.is_a(noun, "a_region")):
        return True
    known = any(hit.first == noun for hit in clause.hits["quality"] + clause.hits["site"] + clause.hits["cue"])
    plain = (
        word in filler_words()
        or clause.is_a(noun, "after_a_quality")
        or word.endswith(tuple(word_class("adverb_ending")))
    )
    return word.isalpha() and not known and not plain and not clause.tokens[noun].before and word not in JOINS


def _add_quality(linker: Linker, quality: Hit) -> None:
    detail = linker.detail("is", quality)
    holders = [e for e in linker.entities if e.stop - e.first > quality.size and any(map(quality.within, e.parts))]

    def is_held(symptom: Entity) -> bool:
        return any(
            symptom.sentence == holder.sentence and symptom.overlaps(holder.first, holder.stop) for holder in holders
        )

    found = linker.add(quality, detail, is_held if holders else None)
    # In "sudden headache and vomiting" both are sudden.
    shared = quality.value in rules("body")["shared_qualities"].split()
    if shared and not holders and found and found[0].first >= quality.stop:
        for entity in linker.listed_with(found[0]):
            entity.whole.details.append(detail)


def _add_side(linker: Linker, side: Hit) -> None:
    near = [s for s in linker.symptoms if min(abs(s.first - side.stop), abs(side.first - s.stop)) <= _NEAR]
    if linker.clause.is_a(side.first - 1, "toward") and not any(symptom.stop == side.first - 1 for symptom in near):
        pains = [s for s in linker.symptoms if s.head == "pain" and s.status != "absent" and s.stop <= side.first]
        near = pains[-1:] or near
    if near or not linker.entities:
        linker.add(side, linker.detail("is", side), lambda symptom: not near or symptom in near)


def _add_score(linker: Linker, index: int, score: float) -> None:
    """Read "8/10", or the last number after "how severe is it?"."""
    clause, limits = linker.clause, rules("units")["pain_score"]
    scales = listed(rules("body")["out_of_ten"])
    size = next((size for size in (3, 4) if " ".join(clause.words(index + 1, index + size)) in scales), 0)
    answers = bool(clause.marked("scale")) and index == len(clause.tokens) - 1 and clause.word(index - 1) == ":"
    if not size and not answers:
        return
    if score == 0:
        _deny_pain(linker, index, index + (size or 1))
        return
    quality = "severe" if score >= limits["severe"] else "mild" if score <= limits["mild"] else "moderate"
    hit = Hit(index, min(index + (size or 1), len(clause.tokens)), "quality", quality)
    if not linker.add(hit, linker.detail("is", hit), lambda symptom: symptom.head == "pain"):
        clause.set_aside(hit.first, hit.stop, "a score that is said of no pain")


def _deny_pain(linker: Linker, first: int, stop: int) -> None:
    """ "Pain 0/10"."""
    for symptom in linker.symptoms:
        if symptom.head == "pain" and not symptom.merged and 0 <= first - symptom.stop <= 1:
            symptom.status = "absent"
    linker.clause.read.update(range(first, stop))
