"""Which symptom a word describes, in its own sentence or an earlier one."""

from collections.abc import Callable, Iterator
from typing import Literal

from kg_builder.reading.clause import JOINS, Clause, Detail, Entity, longest
from kg_builder.reading.linking.sites import has_site, is_barred, may_borrow, share_sites
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_REMEMBERED = 12


def join_earlier(clause: Clause, note: Note) -> None:
    if clause.sentence.new_block:
        clause.memory.site = clause.memory.label = ""
    Linker(clause).join_earlier()


def remember(clause: Clause, note: Note) -> None:
    Linker(clause).remember()


class Linker:
    def __init__(self, clause: Clause) -> None:
        grammar, memory, places = clause.grammar, clause.memory, clause.places
        self.clause, self.grammar, self.memory, self.places = clause, grammar, memory, places
        self.entities = [t for t in clause.entities if not t.dropped and not grammar.is_course(t.finding)]
        self.symptoms = [t for t in self.entities if self.is_symptom(t)]
        self.qualities = [hit for hit in longest(clause.hits["quality"]) if clause.is_free(hit)]
        self._describing = {i for hit in self.qualities for i in range(hit.first, hit.stop)}
        self._describing |= {i for place in places for i in range(place.first, place.stop)}
        self._describing |= {i for t in clause.entities if grammar.is_course(t.finding) for i in range(t.first, t.stop)}

    def is_symptom(self, entity: Entity) -> bool:
        return self.grammar.vocabulary[entity.finding].kind in ("symptom", "sign") or bool(entity.head)

    def join_earlier(self) -> None:
        """ "The pain" is the pain that was spoken of before. A swelling with no site is at the last site."""
        local = rules("body")["local_heads"].split()
        self._note_label()
        self._drop_siteless()
        seen: list[Entity] = []
        for entity in self.symptoms:
            sited = has_site(self.grammar, entity)
            definite = self.clause.tokens[entity.first].before in ("the", "his", "her", "my", "your")
            if (
                entity.head
                and entity.status != "absent"
                and (not sited or (definite and entity.bare))
                and not entity.past
            ):
                same = (t for t in reversed(self.memory.symptoms + seen) if t.head == entity.head)
                if (earlier := next(same, None)) and (not sited or not has_site(self.grammar, earlier) or definite):
                    if entity.bare and entity.subject == "patient" and not (entity.head in local and self.memory.site):
                        earlier.details += entity.details
                        entity.merged = earlier
                        continue
                    if not sited and entity.head not in local:
                        share_sites(self.grammar, entity, earlier)
            if (
                not sited
                and entity.bare
                and not any(t.first == entity.stop and not t.head for t in self.entities)  # "tender lymphadenopathy"
                and (entity.head in local or (entity.head in ("pain", "lump") and entity.status != "absent"))
            ):
                beside = [t for t in seen if t.head and has_site(self.grammar, t)]
                if beside:
                    share_sites(self.grammar, entity, beside[-1])
                elif (site := self._last_site(entity)) and (entity.status != "absent" or len(self.entities) <= 4):
                    entity.details.append(Detail("site", site, entity.span))
            if entity.status != "absent" and entity.subject == "patient":
                seen.append(entity)

    def _drop_siteless(self) -> None:
        """A "fizzy" drink is no tingling: some words are a symptom only at a site."""
        words = listed(rules("body")["needs_site"])
        for entity in [t for t in self.symptoms if t.bare and not t.said("site")]:
            word = self.clause.word(entity.first)
            if word in words and not (word in rules("body")["unsited_within"] and self._last_site(entity)):
                entity.dropped = "no site"
                self.symptoms.remove(entity)
                self.entities.remove(entity)

    def _last_site(self, entity: Entity) -> str:
        """Return the site last spoken of, if it fits. Oedema with no site is in the limbs, and nowhere else."""
        if not self.memory.site:
            return ""
        here = [p.site for p in self.places if p.stop <= entity.first and not p.spread and not p.spared]
        site = here[-1] if here and entity.head != "pain" else self.memory.site
        within = rules("body")["unsited_within"].get(self.clause.word(entity.first))
        fits = (not within or within in self.grammar.around(site)) and may_borrow(self.grammar, entity, site)
        return site if fits and not is_barred(self.clause, entity, site) else ""

    def _note_label(self) -> None:
        words = self.clause.words(0, 6)
        if ":" in words and (place := next((p for p in self.places if p.stop <= words.index(":")), None)):
            self.memory.site = self.memory.label = place.site
        elif any(
            cue.stop <= words.index(":") if ":" in words else not cue.first and len(words[0]) <= 3
            for cue in self.clause.marked("system")
        ):
            self.memory.site = self.memory.label = ""

    def of(self, first: int, stop: int) -> Iterator[Entity]:
        """Yield the entities that words at this place could describe, the likeliest first."""
        clause = self.clause
        inside = [t for t in self.symptoms if t.first <= first and stop <= t.stop]
        after = [t for t in self.symptoms if t.first >= stop]
        # "Throbbing" alone is a pain, but before "headache" it describes that.
        alone = all((entity.first, entity.stop) == (first, stop) for entity in inside)
        if not (alone and after and self._leads_to(stop, after[0].first)):
            yield from inside
        if after and self._leads_to(stop, after[0].first):
            yield from (t for t in after if t.first == after[0].first or self._leads_to(stop, t.first))
            return
        before = [t for t in self.symptoms if t.stop <= first]
        # In "fever, vomiting 2 episodes" the episodes are the vomiting's, whether or not it can use them.
        start = clause.item(first)[0]
        if any(entity.first >= start and entity.status != "absent" and not entity.bare for entity in before):
            before = [entity for entity in before if entity.stop > start]
        for entity in reversed(before):
            if entity.status == "absent" and (clause.item(first)[0] > entity.first or not clause.scopes[first].denied):
                continue
            if not self._is_listed_after(entity, first):
                yield entity
        if not before and after and not clause.stopped(stop, after[0].first):
            yield after[0]
        denied_pain = any(t.head == "pain" and not clause.stopped(t.stop, first) for t in before)
        if not (denied_pain or any(t.status != "absent" for t in before)) and clause.scopes[first].subject == "patient":
            yield from self.earlier(first)

    def _is_listed_after(self, entity: Entity, index: int) -> bool:
        """In "no chest pain or pressure", the pressure is a second entity that is denied."""
        return entity.status == "absent" and entity.stop == index - 1 and self.clause.word(entity.stop) in JOINS

    def earlier(self, index: int) -> list[Entity]:
        clause = self.clause
        if clause.sentence.section not in ("", "complaint", "present", "review") or clause.scopes[index].unreal:
            return []
        if any(cue.first <= index for cue in clause.marked("examining", "investigation", "shows")):
            return []
        if any(cue.first < index for cue in clause.marked("pronoun")):
            return self.memory.recent + self.memory.symptoms[::-1]
        return [] if any(not self.is_symptom(t) and t.stop <= index for t in self.entities) else self.memory.recent

    def _leads_to(self, first: int, stop: int) -> bool:
        """Say whether only more description lies between a word and an entity: "sudden, severe left chest pain"."""
        clause = self.clause
        inside = {
            i for t in self.symptoms if t.bare and clause.word(t.stop) not in JOINS for i in range(t.first, t.stop)
        }
        for index in range(first, stop):
            word = clause.word(index)
            if word in JOINS:
                if index + 1 not in self._describing or self._follows_entity(first):
                    return False
            elif (
                index not in self._describing | inside
                and word
                not in (
                    "onset",
                    "of",
                    "sided",
                    "to",
                    "type",
                    "like",
                    "episodes",
                )
                and (stop - first > 2 or any(cue.first == index for cue in clause.cues))
            ):
                return False
        return True

    def _follows_entity(self, index: int) -> bool:
        first = self.clause.item(index - 1)[0]
        return any(
            first <= t.first < index and t.first not in self._describing for t in self.symptoms
        ) and self.clause.word(index - 2) not in (
            "and",
            "with",
        )

    def add(self, first: int, stop: int, detail: Detail, fits: Callable[[Entity], bool] | None = None) -> list[Entity]:
        """Give a detail to the likeliest entity that can use it, and to others that have the same words."""

        def takes(entity: Entity) -> bool:
            return (detail.kind, detail.value) in self.grammar.takes(entity.finding)

        owners = list(self.of(first, stop))
        owner = next((entity for entity in owners if (fits or takes)(entity)), None)
        if owner is None:
            # "No pain on swallowing" does not deny all pain, even if the whole is no finding.
            if (
                owners
                and owners[0].status == "absent"
                and detail.kind in ("worse", "is")
                and owners[0] in self.entities
            ):
                owners[0].details.append(detail)
            return []
        chosen = [owner] + [
            t
            for t in self.symptoms
            if t is not owner and owner in self.entities and t.first < owner.stop and owner.first < t.stop
            if not self._is_listed_after(t, first)
        ]
        for entity in chosen:
            whole = entity.whole
            whole.details.append(
                Detail(detail.kind, detail.value, detail.span, detail.denied and whole.status != "absent", detail.days)
            )
        self.clause.read.update(range(first, stop))
        return chosen

    def detail(self, kind: Literal["is", "worse", "better", "to", "words"], hit: Hit, denied: bool = False) -> Detail:
        return Detail(
            kind, hit.value, self.clause.span(hit.first, hit.stop), denied or self.clause.scopes[hit.first].denied
        )

    def listed_with(self, entity: Entity) -> list[Entity]:
        """Return the other entities of the list that this one is in."""
        if entity not in self.entities:
            return []
        runs: list[list[Entity]] = []
        for other in self.entities:
            edge = max(t.stop for t in runs[-1]) if runs else 0
            between = range(edge, other.first)
            joined = all(
                i in self._describing or self.clause.word(i) in JOINS or self.clause.word(i) in ("in", "of", "with")
                for i in between
            )
            if runs and joined and other.status == runs[-1][-1].status:
                runs[-1].append(other)
            else:
                runs.append([other])
        return next([t for t in run if t is not entity] for run in runs if entity in run)

    def remember(self) -> None:
        memory = self.memory
        own = [
            t.whole
            for t in self.symptoms
            if t.status != "absent" and t.subject == "patient" and not t.past and not t.dropped
        ]
        if own:
            memory.recent = sorted(dict.fromkeys(own), key=lambda entity: entity.head != "pain")
            memory.symptoms = [t for t in memory.symptoms if t not in own][-_REMEMBERED:] + memory.recent[::-1]
        elif self.entities:
            memory.recent = []
        sites = [p.site for p in self.places if not p.spread and not self.clause.scopes[p.first].denied]
        sites += [site for t in own if not sites and (site := self.grammar.site_of(t.finding))]
        if sites or (self.entities and not any(t.bare for t in self.entities)):
            memory.site = sites[-1] if len(set(sites)) == 1 else memory.label
