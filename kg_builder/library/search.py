"""Search by keywords and meaning, guided by the graph, in at most three rounds for each part of a question."""

import math
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

import numpy as np

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.library import database
from kg_builder.library.entities import Entities, names_of
from kg_builder.library.index import Index
from kg_builder.library.query_expansion import as_asked, by_hierarchy, for_names
from kg_builder.library.scoring import SUPPORTING_COVERAGE, Hit, run_probe
from kg_builder.library.subquestions import Part, split_question
from kg_builder.library.terms import terms
from kg_builder.library.types import Found, Passage
from kg_builder.library.walk import Walker, has_placeholder, is_two_step, outer_aspects
from kg_builder.library.wording import content, is_on_aspect
from kg_builder.packs.types import Condition

_WALKED = 3
_MOST_PROBES = 8
_PENALTY = {"walk": 0.3, "start of a walk": 0.4, "same topic": 0.5, "hierarchy": 0.4}
_PENALTY_PER_NAT = 0.15
_ON_TOPIC = 0.5
_FAR_LESS_LIKELY = 0.2
_CANDIDATES = 50
_UNDER_BROADER_NAME = 0.1


class Searcher:
    def __init__(self, path: Path, graph: DiagnosticGraph) -> None:
        self._path = path
        self.entities = Entities(graph)
        self._walker = Walker(self.entities)
        self._index: Index | None = None
        self._loading = threading.Lock()

    @contextmanager
    def session(self) -> Iterator[tuple[sqlite3.Connection, Index]]:
        with database.opened(self._path) as db:
            revision = db.execute("SELECT token FROM revision").fetchone()[0]
            with self._loading:
                if self._index is None or self._index.revision != revision:
                    self._index = Index(db, revision)
                index = self._index
            yield db, index

    def search(self, question: str, limit: int) -> Found:
        parts = split_question(question, self.entities)
        with self.session() as (db, index):
            if not index.size:
                return Found(unsupported=(question,))
            ranked = [self._rounds(db, index, part, limit) for part in parts]
            chosen: dict[int, Hit] = {}
            for hit in (hit for tier in zip_longest(*ranked) for hit in tier if hit):
                if (hit.row in chosen and hit.supports) or (hit.row not in chosen and len(chosen) < limit):
                    chosen[hit.row] = hit
            hits = list(chosen.values())
            passages = database.passages_by_id(db, [int(index.ids[hit.row]) for hit in hits])
        return Found(
            tuple(
                replace(self._tagged(p), score=h.score, supports=h.supports)
                for p, h in zip(passages, hits, strict=True)
            ),
            tuple(part.text for part, own in zip(parts, ranked, strict=True) if not any(hit.supports for hit in own)),
            tuple(dict.fromkeys(hit.step for hit in hits if hit.step)),
        )

    def _tagged(self, passage: Passage) -> Passage:
        """Tags are worked out on reading, so they follow the pack in use and its corrections."""
        return replace(passage, conditions=self.entities.conditions_in([passage.title, passage.section, passage.text]))

    def _rounds(self, db: sqlite3.Connection, index: Index, part: Part, limit: int) -> list[Hit]:
        """Search as asked; then take a second step; then, while nothing supports the part, narrow and widen."""
        two_step = is_two_step(part, self.entities)
        if two_step:
            part = replace(part, aspects=outer_aspects(part))
        names = self.entities.find(part.subject, typed=True) if part.aspects else []
        about = [condition for named in names for condition in named.conditions]
        asked = self._checked(index, run_probe(db, index, as_asked(part, self.entities), limit), about)
        if two_step and asked and not has_placeholder(part):
            two_step = asked[0].coverage < 0.99 or index.on_aspects(part.aspects)[asked[0].row] < 0
        second: list[Hit] = []
        for condition, odds, linked in self._walker.reach(part, _WALKED) if two_step else ():
            step = f"Took the question to be about {condition.name}."
            penalty = _PENALTY["walk"] - _PENALTY_PER_NAT * math.log(odds)
            probe = for_names(names_of(condition), part, penalty, step, condition.broader)
            reached = [
                hit for hit in self._checked(index, run_probe(db, index, probe, limit), [condition]) if hit.supports
            ][:2]
            if reached and linked and not second:
                asked = [replace(hit, score=hit.score - _PENALTY["start of a walk"]) for hit in asked]
            # A far less likely condition never goes first only because its passage is the better worded.
            ceiling = second[0].score if second and odds < _FAR_LESS_LIKELY else math.inf
            second += [replace(hit, score=min(hit.score, ceiling)) for hit in reached]
        hits = asked + second + self._same_topic(db, index, part, asked)
        if not any(hit.supports for hit in hits):
            for probe in by_hierarchy(part, self.entities, _PENALTY["hierarchy"])[:_MOST_PROBES]:
                hits += [hit for hit in run_probe(db, index, probe, limit) if hit.coverage >= SUPPORTING_COVERAGE]
        best: dict[int, Hit] = {}
        for hit in sorted(hits, key=lambda hit: -hit.score):
            if best.setdefault(hit.row, hit).supports < hit.supports:
                best[hit.row] = replace(hit, score=best[hit.row].score)
        return list(best.values())[:limit]

    def _checked(self, index: Index, hits: list[Hit], about: list[Condition]) -> list[Hit]:
        """The treatment of a cold may mention pneumonia, and is no answer on treating pneumonia."""

        def on_another(hit: Hit) -> bool:
            title, section, _ = index.headings[index.group[hit.row]]
            names = [named for heading in (title, *section.split(" > ")) for named in self.entities.find(heading)]
            if any(condition in named.conditions + named.narrower for named in names for condition in about):
                return False
            return hit.topic < _ON_TOPIC and bool(index.in_collection[hit.row] or any(n.conditions for n in names))

        return [replace(hit, supports=False) if about and hit.supports and on_another(hit) else hit for hit in hits]

    def _same_topic(self, db: sqlite3.Connection, index: Index, part: Part, hits: list[Hit]) -> list[Hit]:
        """Where the best passage is on the right thing and the wrong aspect, look under its title for the right one."""
        if not part.aspects or not hits or hits[0].coverage < SUPPORTING_COVERAGE:
            return []
        on_aspect = index.on_aspects(part.aspects) > 0
        if on_aspect[hits[0].row] or not index.in_collection[hits[0].row]:
            return []
        title = index.headings[index.group[hits[0].row]][0]
        probe = for_names([title], part, _PENALTY["same topic"], f"Looked further under {title}.")
        found = run_probe(db, index, probe, 2) if terms(title) else []
        return [h for h in found if on_aspect[h.row] and index.headings[index.group[h.row]][0].lower() == title.lower()]

    def about(self, condition: Condition, aspect: str, limit: int) -> list[Passage]:
        """Use no embeddings, so that showing a condition's care loads no model."""
        with self.session() as (db, index):
            phrases = {terms(name) for name in names_of(condition)} - {()}
            if not index.size or not phrases:
                return []
            on_aspect = index.on_aspects([aspect])
            mentioned = np.max([index.keyword(db, phrase) for phrase in phrases], axis=0) > 0
            rows = np.flatnonzero(mentioned & (on_aspect >= 0)).tolist()
            fits = {group: self._fit(index.headings[group], condition) for group in set(index.group[rows].tolist())}
            # A collection has an entry for every subtype, and "Lipoid pneumonia" is not guidance on pneumonia.
            rows = [row for row in rows if fits[index.group[row]] >= (1 if index.in_collection[row] else 0.01)]
            rows = [row for row in rows if on_aspect[row] or not index.in_collection[row]]
            rows.sort(key=lambda row: (index.in_collection[row], -on_aspect[row], -fits[index.group[row]]))
            rows = rows[:_CANDIDATES]
            passages = map(self._tagged, database.passages_by_id(db, index.ids[rows].tolist()))
            wanted = (
                passage
                for passage, row in zip(passages, rows, strict=True)
                if condition.id in passage.conditions and (on_aspect[row] or is_on_aspect(passage.text, aspect))
            )
            return list(islice(wanted, limit))

    def _fit(self, headings: tuple[str, str, str], condition: Condition) -> float:
        """The nearest heading that names any condition decides. The less else it says, the better it fits."""
        for heading in reversed([headings[0], *headings[1].split(" > ")]):
            if names := self.entities.find(heading):
                own = [named for named in names if condition in named.conditions]
                words = terms(heading)
                rest = content(words, (at for named in own for at in range(named.start, named.stop)))
                broader = any(condition in named.narrower for named in names)
                return 1 / (1 + len(rest)) if own else _UNDER_BROADER_NAME * broader
        return 0.0
