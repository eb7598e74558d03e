"""Which symptom a word describes, in its own sentence or an earlier one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from kg_builder.reading.clause import JOINS, Clause, Detail, DetailKind, Entity, covered, longest
from kg_builder.reading.matching.lexicon import Hit

_STORY_SECTIONS = ("", "complaint", "present", "review")
_MOST_DESCRIBED = 8  # symptoms after a word


class Linker:
    """Gives the details of one clause to their symptoms."""

    def __init__(self, clause: Clause) -> None:
        self.clause, self.entities, self.symptoms = clause, clause.kept, clause.symptoms

    @cached_property
    def qualities(self) -> list[Hit]:
        return [hit for hit in longest(self.clause.hits["quality"]) if self.clause.is_free(hit)]

    @cached_property
    def _describing(self) -> set[int]:
        """Return the tokens that describe a symptom: qualities, places and words of course."""
        clause = self.clause
        course = [entity for entity in clause.entities if clause.grammar.is_course(entity.finding)]
        return covered([*self.qualities, *clause.places, *course])

    def candidates(self, first: int, stop: int) -> Iterator[Entity]:
        """Yield the symptoms that words at this place could describe, the likeliest first."""
        inside = [symptom for symptom in self.symptoms if symptom.covers(first, stop)]
        after = [symptom for symptom in self.symptoms if symptom.first >= stop]
        leads = bool(after) and self._leads_to(stop, after[0].first)
        # "Throbbing" alone is a pain, but before "headache" it describes that.
        if not leads or any((symptom.first, symptom.stop) != (first, stop) for symptom in inside):
            yield from inside
        if leads:
            yield from takewhile(lambda symptom: self._leads_to(stop, symptom.first), after[:_MOST_DESCRIBED])
            return
        before = self._before(first)
        yield from (symptom for symptom in reversed(before) if self._may_follow(symptom, first))
        if not before and after and not self.clause.stopped(stop, after[0].first):
            yield after[0]
        if self._looks_back(before, first):
            yield from self.earlier(first)

    def _before(self, index: int) -> list[Entity]:
        """In "fever, vomiting 2 episodes" the episodes are the vomiting's, whether or not it can use them."""
        before, start = [symptom for symptom in self.symptoms if symptom.stop <= index], self.clause.item(index)[0]
        if any(symptom.first >= start and symptom.status != "absent" and not symptom.bare for symptom in before):
            return [symptom for symptom in before if symptom.stop > start]
        return before

    def _may_follow(self, symptom: Entity, index: int) -> bool:
        """A symptom that is denied takes only what is denied with it."""
        clause = self.clause
        if symptom.status != "absent":
            return True
        same_item = clause.item(index)[0] <= symptom.first
        return same_item and clause.scopes[index].denied and not self._is_listed_after(symptom, index)

    def _looks_back(self, before: list[Entity], index: int) -> bool:
        clause = self.clause
        own = any(s.status != "absent" or (s.head == "pain" and not clause.stopped(s.stop, index)) for s in before)
        return not own and clause.scopes[index].subject == "patient"

    def _is_listed_after(self, entity: Entity, index: int) -> bool:
        """In "no chest pain or pressure", the pressure is a second thing that is denied."""
        return entity.status == "absent" and entity.stop == index - 1 and self.clause.word(entity.stop) in JOINS

    def earlier(self, index: int) -> list[Entity]:
        """Return the symptoms of earlier sentences that this one may go on about."""
        clause, memory = self.clause, self.clause.memory
        if clause.sentence.section not in _STORY_SECTIONS or clause.scopes[index].unreal:
            return []
        if any(cue.first <= index for cue in clause.marked("examining", "investigation", "shows")):
            return []
        if any(cue.first < index for cue in clause.marked("pronoun")):
            return memory.recent + memory.symptoms[::-1]
        return [] if any(not e.is_symptom and e.stop <= index for e in self.entities) else memory.recent

    def _leads_to(self, first: int, stop: int) -> bool:
        """Say whether only more description lies between a word and a symptom: "sudden, severe left chest pain"."""
        clause = self.clause
        for index in range(first, stop):
            if clause.word(index) in JOINS:
                if index + 1 not in self._describing or self._follows_symptom(first):
                    return False
            elif index not in self._attributes and (stop - first > 2 or any(c.first == index for c in clause.cues)):
                return False
        return True

    @cached_property
    def _attributes(self) -> set[int]:
        """Return the tokens that may stand between a word and the symptom that it describes."""
        clause = self.clause
        heads = (symptom for symptom in self.symptoms if symptom.bare and clause.word(symptom.stop) not in JOINS)
        between = {index for index in range(len(clause.tokens)) if clause.is_a(index, "between_attributes")}
        return self._describing | covered(heads) | between

    def _follows_symptom(self, index: int) -> bool:
        first = self.clause.item(index - 1)[0]
        own = any(first <= s.first < index and s.first not in self._describing for s in self.symptoms)
        return own and not self.clause.is_a(index - 2, "adds_a_symptom")

    def add(self, words: Hit, detail: Detail, fits: Callable[[Entity], bool] | None = None) -> list[Entity]:
        """Give a detail to the likeliest symptom that can use it, and to others that have the same words."""

        def takes(symptom: Entity) -> bool:
            return (detail.kind, detail.value) in self.clause.grammar.takes(symptom.finding)

        candidates = list(self.candidates(words.first, words.stop))
        owner = next(filter(fits or takes, candidates), None)
        if owner is None:
            # "No pain on swallowing" does not deny all pain, even if the whole is no finding.
            for denied in candidates[:1]:
                if denied.status == "absent" and detail.kind in ("worse", "is") and denied in self.entities:
                    denied.details.append(detail)
            return []
        chosen = [owner, *self._same_words(owner, words.first)]
        for symptom in chosen:
            symptom.whole.details.append(replace(detail, denied=detail.denied and symptom.whole.status != "absent"))
        self.clause.read.update(range(words.first, words.stop))
        return chosen

    def _same_words(self, owner: Entity, index: int) -> list[Entity]:
        if owner not in self.entities:
            return []
        others = (s for s in self.symptoms if s is not owner and s.overlaps(owner.first, owner.stop))
        return [symptom for symptom in others if not self._is_listed_after(symptom, index)]

    def detail(self, kind: DetailKind, hit: Hit, denied: bool = False) -> Detail:
        span = self.clause.span(hit.first, hit.stop)
        return Detail(kind, hit.value, span, denied or self.clause.scopes[hit.first].denied)

    def listed_with(self, entity: Entity) -> list[Entity]:
        """Return the other entities of the list that this one is in."""
        return next(([other for other in run if other is not entity] for run in self._lists if entity in run), [])

    @cached_property
    def _lists(self) -> list[list[Entity]]:
        runs: list[list[Entity]] = []
        edge = 0
        for entity in self.entities:
            between = range(edge, entity.first)
            joined = all(index in self._describing or self.clause.is_a(index, "within_a_list") for index in between)
            if not (runs and joined and entity.status == runs[-1][-1].status):
                runs.append([])
                edge = 0
            runs[-1].append(entity)
            edge = max(edge, entity.stop)
        return runs
