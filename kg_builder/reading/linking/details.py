"""Give each symptom what is said of it: radiation, triggers, relief and quality."""

from functools import cache, partial
from typing import Literal

from kg_builder.reading.clause import JOINS, Clause, Detail, Entity, longest
from kg_builder.reading.linking.linker import Linker
from kg_builder.reading.linking.places import SIDES
from kg_builder.reading.linking.sites import give
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed as word_list
from kg_builder.reading.note import Note
from kg_builder.reading.periods import number
from kg_builder.reading.rules import filler_words, rules
from kg_builder.runtime.datafiles import split_list

_WORD_REACH = 10


def describe(clause: Clause, note: Note) -> None:
    linker = Linker(clause)
    _free_places(linker)
    _factors(linker)
    _add_qualities(linker)
    _pain_score(linker)
    _words(linker)


def _free_places(linker: Linker) -> None:
    clause = linker.clause
    for place in linker.places:
        denied = clause.scopes[place.first].denied
        if place.spread:
            found = [
                t
                for t in linker.of(place.first, place.first)
                if (t.head and t.first < place.first) or t not in linker.entities
            ]
            owner = next(
                (t.whole for t in found if t.head or linker.grammar.vocabulary[t.finding].kind == "symptom"), None
            )
            if owner and owner.head not in ("pain", ""):
                give(clause, linker.grammar, owner, place, denied)
            elif owner:
                span = clause.span(place.first, place.stop)
                owner.details.append(Detail("to", place.site, span, denied and owner.status != "absent"))
                clause.read.update(range(place.first, place.stop))
        elif (
            not place.claimed
            and not place.spared
            and not denied
            and not any(cue.first == place.stop for cue in clause.marked("examining"))
            and not any(t.first < place.stop and place.first < t.stop for t in linker.entities)
        ):
            own = [t for t in linker.entities if t.stop <= place.first]
            says_where = any(0 <= place.first - cue.stop <= 2 for cue in clause.marked("at"))
            after = clause.word(place.stop)  # "calf soft" says nothing of the last symptom
            says_where |= not linker.entities and (
                _is_plain(after) or any(q.first == place.stop for q in linker.qualities)
            )
            pronoun = any(
                cue.first < min(place.first, 6) and clause.word(cue.first) != "that" for cue in clause.marked("pronoun")
            ) or (place.first <= 3 and all(map(_is_plain, clause.words(0, place.first))))
            spared = clause.marked("normal_after", "normal") or any(
                c.first == place.stop for c in clause.meaning("not")
            )
            if says_where and pronoun and not own and not spared:
                owner = next((t for t in linker.earlier(place.first) if t.head), None)
                if owner:
                    give(clause, linker.grammar, owner, place)
    for cue in clause.marked("radiates"):
        if clause.word(cue.first).startswith("radiat") and not any(p.spread for p in linker.places):
            hit = Hit(cue.first, cue.stop, "cue", "")
            linker.add(cue.first, cue.stop, linker.detail("to", hit), lambda entity: entity.head == "pain")


def _is_plain(word: str) -> bool:
    """ "Mostly in the toes" goes on about the last symptom, and "tinea between the toes" does not."""
    return not word.isalpha() or word in filler_words() or word in _locating_words()


@cache
def _locating_words() -> frozenset[str]:
    cues = rules("cues")
    phrases = (phrase for name in ("at", "worse", "onset", "radiates") for phrase in split_list(cues[name]))
    return frozenset(word for phrase in phrases for word in phrase.split()) | word_list(cues["locating"])


def _factors(linker: Linker) -> None:
    clause = linker.clause
    effects = longest(clause.marked("worse", "better", "not_better"))
    links = clause.marked("link")
    last: tuple[int, Literal["worse", "better"], bool] | None = None
    for hit in longest([hit for hit in clause.hits["factor"] if clause.is_free(hit)]):
        before = [e for e in effects if 0 <= hit.first - e.stop <= 7 and not clause.stopped(e.stop, hit.first)]
        before = [
            e
            for e in before
            if not any(
                e.stop <= t.first and t.stop <= hit.first and clause.word(t.first - 1) in JOINS for t in linker.symptoms
            )
        ]
        after = [
            e
            for e in effects
            if 0 <= e.first - hit.stop <= 4 and JOINS.isdisjoint(clause.words(hit.stop, e.first)[-1:])
            if not _is_purpose(clause, e)
        ]
        link = next(
            (
                cue
                for cue in reversed(links)
                if 0 <= hit.first - cue.stop <= 3 and JOINS.isdisjoint(clause.words(cue.stop, hit.first))
            ),
            None,
        )
        if link and _is_no_trigger(clause, link):
            continue
        listed = (
            last is not None and hit.first - last[0] <= 3 and not JOINS.isdisjoint(clause.words(last[0], hit.first))
        )
        if before and (
            link or listed or ":" in clause.words(before[-1].stop, hit.first) or hit.first == before[-1].stop
        ):
            effect: Hit | None = before[-1]
        else:
            effect = after[0] if after and not link else None
        named = [t for t in linker.entities if t.first <= hit.first and hit.stop <= t.stop and len(t.parts) == 1]
        same = [t for t in named if t.parts[0][:2] == hit[:2]]
        # In "no improvement in the cough", the cough is the symptom and not what acts on one.
        acts = clause.word(hit.first - 1) in ("he", "she", "i")  # "when she coughs"
        verb = acts or clause.tokens[hit.first].ending in (("ing", "s") if listed else ("ing",))
        symptom = any(map(linker.is_symptom, same)) and not verb
        if hit.value == "touch" and any(place.stop == hit.first for place in linker.places) and not effects:
            continue  # "facial pressure" is the symptom
        if symptom and (not link or clause.word(link.first) == "in"):
            continue
        if effect:
            role: Literal["worse", "better"] = "worse" if effect.value == "worse" else "better"
            denied = effect.value == "not_better" or clause.scopes[effect.first].denied
        elif listed and last and (not same or clause.word(hit.first - 1) == "or"):
            role, denied = last[1], last[2]
        elif link and not (
            same
            and not acts
            and (clause.tokens[hit.first].ending != "ing" or clause.word(link.first) in ("with", "from", "to", "by"))
        ):
            role, denied = "worse", False
            if clause.word(link.first) == "to" and hit.value not in (
                "touch",
                "walking",
                "swallowing",
                "breathing",
                "movement",
                "chewing",
            ):
                continue
        elif (
            any(cue[:2] == hit[:2] for cue in clause.marked("factor_adjective")) and clause.word(hit.first - 1) != "of"
        ):
            role, denied = "worse", False
        else:
            continue
        if clause.word(hit.first - 1) in ("last", "this", "yesterday") or (named and not same):
            continue
        last = (hit.stop, role, denied)
        for entity in same:
            if linker.grammar.vocabulary[entity.finding].kind != "drug":
                entity.dropped = "a trigger"
                linker.symptoms = [t for t in linker.symptoms if t is not entity]
        place = hit if not (effect and effect.first > hit.first) else effect
        linker.add(place.first, place.stop, linker.detail(role, hit, denied))


def _is_purpose(clause: Clause, effect: Hit) -> bool:
    """ "Exercises to ease the pain" may not have eased it, but "rest seems to help" has."""
    return clause.word(effect.first - 1) == "to" and not clause.word(effect.first - 2).startswith(("seem", "tend"))


def _is_no_trigger(clause: Clause, link: Hit) -> bool:
    """ "Fine in the mornings", "stops her from walking"."""
    words = rules("body")["no_trigger_after"].get(clause.word(link.first), "")
    before = clause.words(max(link.first - 3, clause.item(link.first)[0]), link.first)
    return not word_list(words).isdisjoint(before if clause.word(link.first) == "from" else before[-1:])


def _add_qualities(linker: Linker) -> None:
    clause = linker.clause
    for hit in linker.qualities:
        if hit.value in SIDES and any(p.first <= hit.first < p.stop for p in linker.places):
            continue
        if any(
            t.first <= hit.first and hit.stop <= t.stop and len(t.parts) == 1 and t not in linker.symptoms
            for t in linker.entities
        ):
            continue
        # Neither "increased by walking" nor "worse with increased use" is a worsening over time.
        linked = any(
            cue.first == hit.stop or (cue.stop == hit.first and clause.tokens[hit.first].ending == "ed")
            for cue in clause.marked("link")
        )
        if hit.value == "progressive" and linked:
            continue
        if clause.word(hit.first) == "worst" and any(cue.first == hit.stop for cue in clause.marked("link")):
            continue  # "worst on waking" is no severity
        # "Episodes of tonsillitis" says nothing of the pain in the sentence before.
        if hit.value == "intermittent" and not linker.symptoms and (linker.entities or clause.word(hit.stop) == "of"):
            continue
        detail = linker.detail("is", hit)
        # "Heavy" in "heavy meal" and "burning" in "burning on urination" are spoken for.
        if any(hit.within(factor) and factor.size > hit.size for factor in clause.hits["factor"]):
            continue
        holders = [t for t in linker.entities if t.stop - t.first > hit.size and any(map(hit.within, t.parts))]
        if holders and hit.value not in SIDES:
            linker.add(hit.first, hit.stop, detail, partial(_overlaps_any, holders))
            continue
        if hit.value in SIDES:
            near = [t for t in linker.symptoms if min(abs(t.first - hit.stop), abs(hit.first - t.stop)) <= 4]
            pains = [t for t in linker.symptoms if t.head == "pain" and t.status != "absent" and t.stop <= hit.first]
            if clause.word(hit.first - 1) in ("on", "to") and not any(t.stop == hit.first - 1 for t in near):
                near = pains[-1:] or near
            if near or not linker.entities:
                linker.add(hit.first, hit.stop, detail, lambda entity, near=near: not near or entity in near)  # type: ignore[misc]
            continue
        found = linker.add(hit.first, hit.stop, detail)
        if hit.value in ("sudden", "gradual", "intermittent", "progressive") and found and found[0].first >= hit.stop:
            for entity in linker.listed_with(found[0]):
                entity.whole.details.append(detail)


def _overlaps_any(holders: list[Entity], entity: Entity) -> bool:
    return any(entity.sentence == t.sentence and entity.first < t.stop and t.first < entity.stop for t in holders)


def _pain_score(linker: Linker) -> None:
    clause, limits = linker.clause, rules("units")["pain_score"]
    asked = clause.marked("scale")
    for index, token in enumerate(clause.tokens):
        following = clause.words(index + 1, index + 4)
        size = (
            3 if following[:2] == ["/", "10"] else 4 if following in (["out", "of", "10"], ["out", "of", "ten"]) else 0
        )
        size = size or int(bool(asked) and index == len(clause.tokens) - 1 and clause.word(index - 1) == ":")
        if size and (score := number(token.word)) is not None and score <= 10 and index not in clause.taken:
            quality = "severe" if score >= limits["severe"] else "mild" if 0 < score <= limits["mild"] else ""
            hit = Hit(index, index + size, "quality", quality)
            if quality:
                linker.add(hit.first, hit.stop, linker.detail("is", hit), lambda entity: entity.head == "pain")


def _words(linker: Linker) -> None:
    clause, grammar = linker.clause, linker.grammar
    wanted = set().union(*(grammar.takes(t.finding) for t in (*linker.entities, *linker.memory.recent)))
    for hit in clause.hits["group"]:
        if ("words", hit.value) not in wanted or not clause.is_free(hit) or clause.scopes[hit.first].unreal:
            continue
        holders = [t for t in linker.entities if any(hit.within(part) for part in t.parts)]
        # The phrase has used up its own negation: a "non-productive cough" is not productive.
        if any(t.first <= cue.first and cue.stop == hit.first for t in holders for cue in clause.marked("no", "not")):
            continue

        def fits(entity: Entity, hit: Hit = hit, holders: list[Entity] = holders) -> bool:
            if ("words", hit.value) not in grammar.takes(entity.finding):
                return False
            if entity not in linker.entities:
                return (
                    entity in linker.memory.recent
                    and not holders
                    and bool(clause.marked("pronoun") or not linker.entities)
                )
            first, stop = min(entity.stop, hit.stop), max(entity.first, hit.first)
            between = clause.words(first, stop)
            foreign = [t for t in holders if t is not entity and not grammar.related(t.finding, entity.finding)]
            if foreign and (
                not JOINS.isdisjoint(between)
                or any(len(t.parts) == 1 and t.parts[0].size > hit.size and not t.head for t in foreign)
            ):
                return False
            if entity.status == "absent" and not JOINS.isdisjoint(between) and (holders or "," in between):
                return False
            item = clause.item(hit.first)
            crowded = "," in between and any(item[0] <= t.first < item[1] and t not in holders for t in linker.entities)
            return len(between) <= _WORD_REACH and not crowded

        if not linker.add(hit.first, hit.stop, linker.detail("words", hit), fits):
            nearest = sorted((t for t in linker.entities if fits(t)), key=lambda t: abs(t.first - hit.first))
            if nearest and JOINS.isdisjoint(
                clause.words(min(nearest[0].stop, hit.stop), max(nearest[0].first, hit.first))
            ):
                denied = clause.scopes[hit.first].denied and nearest[0].status != "absent"
                nearest[0].whole.details.append(Detail("words", hit.value, clause.span(hit.first, hit.stop), denied))
                clause.read.update(range(hit.first, hit.stop))
