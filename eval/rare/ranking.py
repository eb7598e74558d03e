"""Where each way of ranking puts a published patient's disease."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from copilot_app.copilot import Copilot
from copilot_app.rare.listing import with_rare
from copilot_app.rare.phenotypes import Phenotype, phenotypes_of
from copilot_app.rare.scoring import score
from eval.intervals import Estimate, mean, proportion
from eval.rare.learned import LearnedRanker
from eval.rare.resnik import Resnik
from eval.written.cases import WrittenCase
from kg_builder.graph.graph import Floats
from kg_builder.rare.graph import RareGraph, load_rare_graph
from kg_builder.reading.types import Status
from kg_builder.runtime.errors import InputError

SHIPPED = "likelihood ratios, from the text (the product)"
_UNASKED = "the product, unasked"
_CUTS = {"first": 1, "first ten": 10}

Ranks = Mapping[str, Sequence[float]]  # for each way, each case's rank; infinite if it was not ranked


def ranks(copilot: Copilot, cases: Iterable[WrittenCase], hpo3: Path | None) -> Ranks:
    graph = load_rare_graph()
    learned, resnik = LearnedRanker(graph), Resnik(graph, hpo3) if hpo3 else None
    found = defaultdict(list)
    for case in cases:
        if not isinstance(disease := case.fields.get("orpha"), str):
            raise InputError(f'case {case.id}: "orpha" must be an id such as "ORPHA:558".')
        assessment = copilot.assess_text(case.text)
        for way, listed in ((SHIPPED, with_rare(assessment, copilot.graph, asked=True)), (_UNASKED, assessment)):
            ids = [entry.id for entry in listed.rare]
            found[way].append(ids.index(disease) + 1 if disease in ids else np.inf)
        read, coded = score(graph, phenotypes_of(assessment.case)), score(graph, _coded(graph, case))
        by_way = {
            "learned ranker, from the text": learned.score(read) if read.present else None,
            "likelihood ratios, from the codes": coded.total if coded.present else None,
        }
        if resnik:
            by_way["Resnik, from the codes"] = resnik.score(coded.present) if coded.present else None
        for way, scores in by_way.items():
            found[way].append(_rank(scores, graph.column.get(disease)))
    return found


def figures(found: Ranks, diseases: Sequence[str]) -> dict[str, Estimate]:
    """Patients with one disease resemble each other, so the first ten are also given as a mean over the diseases."""
    table = {}
    of_disease = np.array(diseases)
    for way, own in found.items():
        for cut, most in _CUTS.items():
            table[f"{way}: {cut}"] = proportion(sum(rank <= most for rank in own), len(own))
        hits = np.array(own) <= _CUTS["first ten"]
        shares = np.array([hits[of_disease == disease].mean() for disease in sorted(set(diseases))])
        table[f"{way}: first ten, by disease"] = mean(shares.tolist())
    return table


def _coded(graph: RareGraph, case: WrittenCase) -> list[Phenotype]:
    keys: dict[str, Status] = {"hpo_absent": "absent", "hpo": "present"}
    return [
        Phenotype(term, status)
        for key, status in keys.items()
        for given in case.fields.get(key) or []
        if (term := graph.resolve(str(given)))
    ]


def _rank(scores: Floats | None, column: int | None) -> float:
    """A tie counts against the right disease."""
    return np.inf if scores is None or column is None else int((scores >= scores[column]).sum())
