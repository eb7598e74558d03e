"""Score every passage for one probe, and judge which of the best support it."""

import sqlite3
from dataclasses import dataclass

import numpy as np

from kg_builder.library.index import Index, Phrase, Scores
from kg_builder.library.query_expansion import Probe
from kg_builder.library.wording import content, optional_terms, rules
from kg_builder.runtime.embedding import load_embedder

_SYNONYM = 0.9
_EXTRA = 0.5
_OVERVIEW = 0.3  # of the aspect's weight, where the question asks for none
_SAME_ENTRY_PENALTY = 0.4
SUPPORTING_COVERAGE = 0.7
_NEAR = {"coverage": 0.3, "meaning": 0.5, "topic": 0.75, "best score": 0.5}


@dataclass(frozen=True)
class Hit:
    row: int
    score: float
    supports: bool
    coverage: float  # the share of what was asked about that it mentions, rarer words counting for more
    topic: float  # how nearly a heading names it
    step: str


def _concept(db: sqlite3.Connection, index: Index, wordings: tuple[Phrase, ...]) -> tuple[Scores, Scores]:
    """Return each passage's keyword score for a concept, and how far it mentions the concept."""
    words = [index.keyword(db, (word,)) for word in content(wordings[0]) or wordings[0]]
    # Squared, because half of "pulmonary embolism" is not half of its meaning.
    score, mentioned = np.sum(words, axis=0), np.mean([own > 0 for own in words], axis=0, dtype=np.float32) ** 2
    for wording in wordings[1:]:
        other = index.keyword(db, wording)
        score, mentioned = np.maximum(score, _SYNONYM * other), np.maximum(mentioned, other > 0)
    return score, np.asarray(mentioned)


def _meaning(db: sqlite3.Connection, index: Index, text: str) -> Scores:
    embedder = load_embedder()
    if embedder is None:
        return np.zeros(index.size, np.float32)
    cosines = index.similarity(db, embedder.name, embedder.embed([text])[0])
    return np.nan_to_num(cosines, nan=0.0)


def run_probe(db: sqlite3.Connection, index: Index, probe: Probe, limit: int) -> list[Hit]:
    keywords, coverage, extra = (np.zeros(index.size, np.float32) for _ in range(3))
    concepts = [wordings for wordings in probe.concepts if wordings]
    definite = [c for c in concepts if not optional_terms().issuperset(c[0])]
    required = definite or concepts
    wanted = 0.0
    for wordings in concepts:
        score, mentioned = _concept(db, index, wordings)
        rarity = index.rarity(int(np.count_nonzero(mentioned == 1))) * (wordings in required)
        keywords, coverage, wanted = keywords + score, coverage + rarity * mentioned, wanted + rarity
        extra += score * (wordings not in required)
    for word in probe.extra:
        score = index.keyword(db, (word,))
        keywords, extra = keywords + _EXTRA * score, extra + score
    meaning, topic = _meaning(db, index, probe.text), index.topics.likeness(probe.subjects)[index.group]
    coverage = np.maximum(coverage / (wanted or 1.0), (topic > 0.85) & (len(required) == 1))
    aspect = index.on_aspects(probe.aspects) if probe.aspects else _OVERVIEW * (index.on_aspects(["overview"]) > 0)
    # A section on something else answers only if it has the question's very words.
    on_point = (aspect >= 0) | (extra > 0) | (len(required) > 1)
    # "Which antibiotic?" has no subject, unless a heading makes that its subject.
    on_point &= bool(definite) | (topic >= _NEAR["topic"] / 2)
    supports = (coverage >= SUPPORTING_COVERAGE) & on_point & probe.can_support
    weights = rules()["weights"]
    score = (
        weights["keywords"] * keywords / (keywords.max() or 1.0)
        + weights["meaning"] * meaning
        + weights["topic"] * topic**2
        + weights["aspect"] * np.maximum(aspect, 0)
        + weights["own"] * (supports & ~index.in_collection)
        - probe.penalty
    )
    partly = (coverage >= _NEAR["coverage"]) & ((meaning >= _NEAR["meaning"] / 2) | (meaning == 0))
    close = supports | partly | (meaning >= _NEAR["meaning"]) | (topic >= _NEAR["topic"])
    near = np.flatnonzero(close | (score >= _NEAR["best score"] * score[close].max(initial=-np.inf)) & close.any())
    hits, seen = [], set()
    for row in near[np.argsort(-score[near], kind="stable")[: limit * 6]].tolist():
        repeats = _SAME_ENTRY_PENALTY * (index.entries[row] in seen)
        measures = float(coverage[row]), float(topic[row])
        hits.append(Hit(row, float(score[row] - repeats), bool(supports[row]), *measures, probe.step))
        seen.add(index.entries[row])
    return sorted(hits, key=lambda hit: -hit.score)[:limit]
