"""A clause as a cue sees it, on its way to the entities that it governs."""

from dataclasses import dataclass
from functools import cached_property

from kg_builder.reading.clause import JOINS, Clause, Entity, covered
from kg_builder.reading.context.rules import NEGATIONS, ContextRule
from kg_builder.reading.matching.lexicon import Hit, Kind

_DETAILS: tuple[Kind, ...] = ("quality", "factor", "site", "group", "finding", "dipstick")
_NO_MEANING: frozenset[str] = frozenset()


class Landmarks:
    """Where a clause's entities and cues lie."""

    def __init__(self, clause: Clause) -> None:
        self.clause, self.entities = clause, clause.kept
        parts = [part for entity in self.entities for part in entity.parts]
        self.starts, self.inside = {part.first for part in parts}, covered(parts)
        self.ends = {entity.stop for entity in self.entities}
        self._meanings = {cue.first: has for cue, has in clause.cues.items()}

    def meanings(self, index: int) -> frozenset[str]:
        return self._meanings.get(index, _NO_MEANING)

    @cached_property
    def details(self) -> set[int]:
        return {hit.first for kind in _DETAILS for hit in self.clause.hits[kind]}

    @cached_property
    def labels(self) -> set[int]:
        return {entity.first for entity in self.entities if self.clause.word(entity.stop) == ":"}

    @cached_property
    def seams(self) -> dict[int, Entity]:
        """Return where one phrase ends and the next starts, with nothing between them, and that next phrase."""
        phrases = [entity for entity in self.entities if not entity.bare]
        spanned = {index for entity in self.entities for index in range(entity.first + 1, entity.stop)}
        ends = {entity.stop for entity in phrases} - spanned
        return {entity.first: entity for entity in reversed(phrases) if entity.first in ends}

    @cached_property
    def site_ends(self) -> set[int]:
        return {site.stop for site in self.clause.hits["site"]}

    @cached_property
    def statements(self) -> set[int]:
        """Return where a part of the body starts with what is said of it, as in "lips cracked"."""
        return {index for entity in self.entities if self._is_stated(entity) for index in self._openings(entity)}

    def _is_stated(self, entity: Entity) -> bool:
        clause, stop = self.clause, entity.stop
        described = clause.tokens[stop - 1].ending == "ed" or clause.follows(stop, "state")
        return described and (clause.is_a(stop, "ends_statement") or stop in self.starts or stop in self.details)

    def _openings(self, entity: Entity) -> list[int]:
        sites = [site.first for site in self.clause.hits["site"] if site.stop < entity.stop <= site.stop + 2]
        return [*sites, entity.first] if entity.stop - entity.first > 1 else sites

    def is_bare_list(self, first: int, stop: int) -> bool:
        """Say whether some tokens are only findings and what joins them."""
        return all(index in self.inside or self.clause.is_a(index, "join") for index in range(first, stop))

    def closed_by_or(self, join: int) -> bool:
        """Say whether the list that goes on here ends with an "or"."""
        clause = self.clause
        for index in range(join + 1, len(clause.tokens)):
            has = self.meanings(index)
            if clause.is_a(index, "alternative"):
                return True
            if index not in self.inside and (has & NEGATIONS or "stop" in has or "verb" in has):
                return False
            if "soft_stop" in has and clause.word(index - 1) in JOINS:
                return False
        return False


@dataclass
class Reach:
    """One cue under one rule."""

    marks: Landmarks
    cue: Hit
    rule: ContextRule
    reached: bool = False  # it has met an entity

    def __post_init__(self) -> None:
        self.clause = self.marks.clause

    @property
    def is_terse(self) -> bool:
        """Say whether a "no" follows another item with no word or mark between: "red eyes no discharge"."""
        first = self.cue.first
        return self.clause.is_a(first, "terse_no") and (first in self.marks.ends or first in self.marks.site_ends)
