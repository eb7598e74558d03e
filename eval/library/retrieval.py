"""Score the search against keywords alone and embeddings alone. All three read the same passages and headings."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from eval.intervals import Estimate, mean, proportion
from eval.library import sets
from eval.library.sets import Query
from kg_builder.graph.graph import load_graph
from kg_builder.library.index import Scores
from kg_builder.library.library import Library, Progress
from kg_builder.library.terms import terms
from kg_builder.library.wording import content
from kg_builder.runtime.embedding import load_embedder
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import home_dir

DEPTH = 10  # of the ranking that MRR is taken over
_BASELINES = ("keywords", "embeddings")
_MARGINS = {"clinicians": 0.10}  # of recall@5 over the better baseline
_TIMED = 100

Method = Callable[[str], list[int]]


@dataclass
class Report:
    figures: dict[str, Estimate] = field(default_factory=dict)
    short_of: list[str] = field(default_factory=list)
    misses: list[dict[str, str]] = field(default_factory=list)
    search_ms: dict[str, int] = field(default_factory=dict)


def methods(library: Library) -> dict[str, Method]:
    """Each returns the entries that it finds, the best first."""
    searcher, embedder = library.searcher(), load_embedder()
    if embedder is None:
        raise DxPilotError("The embedding model is missing. Run `dxpilot models fetch`.")

    def ranked(scores: Scores, entries: np.ndarray) -> list[int]:
        rows = np.argsort(-scores, kind="stable")[: DEPTH * 30]
        return _distinct(int(entries[row]) & 0xFFFFFFFF for row in rows if scores[row] > 0)

    def keywords(text: str) -> list[int]:
        with searcher.session() as (db, index):
            scores = sum((index.keyword(db, (word,)) for word in set(content(terms(text)))), np.zeros(index.size, "f"))
            return ranked(scores, index.entries)

    def embeddings(text: str) -> list[int]:
        with searcher.session() as (db, index):
            return ranked(index.similarity(db, embedder.name, embedder.embed([text])[0]), index.entries)

    def ours(text: str) -> list[int]:
        return _distinct(passage.entry for passage in library.search(text, DEPTH).passages)

    return {"keywords": keywords, "embeddings": embeddings, "ours": ours}


def _distinct(entries: Iterable[int]) -> list[int]:
    return list(dict.fromkeys(entries))[:DEPTH]


def marks(query: Query, ranking: Sequence[int]) -> tuple[float, float, float]:
    """Return recall@1, recall@5 and the reciprocal rank, each averaged over the question's parts."""
    ranks = np.array([next((n for n, e in enumerate(ranking, 1) if e in target), np.inf) for target in query.targets])
    return float(np.mean(ranks <= 1)), float(np.mean(ranks <= 5)), float(np.mean(1 / ranks))


def _estimate(values: np.ndarray) -> Estimate:
    return proportion(int(values.sum()), len(values)) if set(values.tolist()) <= {0, 1} else mean(values.tolist())


def score_set(name: str, library: Library, queries: list[Query], report: Report, progress: Progress) -> None:
    results = {}
    for method, search in methods(library).items():
        rows = []
        for done, query in enumerate(queries):
            progress(f"{name}, {method}", done, len(queries))
            rows.append(marks(query, search(query.text)))
        results[method] = np.array(rows).reshape(-1, 3)
        for at, measure in enumerate(("recall@1", "recall@5", "MRR")):
            report.figures[f"{name}, {method}, {measure}"] = _estimate(results[method][:, at])
    if not queries:
        return
    for at, measure in enumerate(("recall@1", "recall@5", "MRR")):
        better = max((results[method][:, at] for method in _BASELINES), key=np.sum)
        lead = report.figures[f"{name}, lead in {measure}"] = mean((results["ours"][:, at] - better).tolist())
        if lead.value < (_MARGINS.get(name, 0.0) if measure == "recall@5" else 0.0):
            report.short_of.append(f"{name}, {measure}")
    kinds = np.array([query.kind for query in queries])
    for kind in sorted(set(kinds.tolist()) - {""}):
        for method, rows_of in results.items():
            report.figures[f"{name} ({kind}), {method}, recall@5"] = _estimate(rows_of[kinds == kind, 1])
    missed = (query for query, row in zip(queries, results["ours"], strict=True) if row[1] < 1)
    report.misses += [{"set": name, "question": query.text} for query in missed]


def _time(library: Library, queries: list[Query]) -> dict[str, int]:
    """Time questions that have not been asked before, once the index and the reader are loaded."""
    library.search("How is the condition with fever and cough treated?")
    times_ms = []
    for query in queries[:_TIMED]:
        start = time.perf_counter()
        library.search(query.text)
        times_ms.append((time.perf_counter() - start) * 1000)
    return {"median": round(np.median(times_ms)), "p95": round(np.percentile(times_ms, 95)), "n": len(times_ms)}


def measure(data: Path, study: bool, limit: int, progress: Progress) -> Report:
    """The two libraries are kept in the home folder, apart from the site's, so they are embedded only once."""
    graph, report = load_graph(), Report()
    entries = sets.read_medquad(data / "medquad.jsonl.gz")
    collection, questions = sets.pubmedqa(data / "pubmedqa.json", study, limit)
    abstracts, pages = (Library(graph, home_dir() / "evaluation" / name) for name in ("pubmedqa", "medquad"))
    outcomes = [
        abstracts.add_upload("pubmedqa.jsonl", collection, progress),
        *pages.add([data / "medquad.jsonl.gz"], progress),
    ]
    if failed := next((outcome for outcome in outcomes if outcome.result == "skipped"), None):
        raise InputError(failed.notice)
    written = sets.clinician_queries(entries, study, limit)
    report.search_ms = _time(pages, written)
    score_set("PubMedQA", abstracts, questions, report, progress)
    score_set("MedQuAD", pages, sets.medquad_queries(entries, study, limit), report, progress)
    score_set("clinicians", pages, written, report, progress)
    return report
