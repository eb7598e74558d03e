"""How often a wording that the classifier was not fitted on is taken rightly."""

import random
from collections import defaultdict

from copilot_app.asking.classifier import example_vectors, fit
from copilot_app.asking.meaning import is_sure, verdict
from copilot_app.asking.rules import STATEMENT, wordings
from eval.intervals import Estimate, proportion
from kg_builder.runtime.embedding import Embedder

_FOLDS = 10


def held_out_scores(embedder: Embedder | None) -> list[tuple[str, str, dict[str, float]]]:
    """Return each wording, its intent, and the scores of a classifier that was fitted without it."""
    examples, vectors = wordings(), example_vectors(embedder)
    distinct = sorted({wording for wording, _ in examples})
    random.Random(0).shuffle(distinct)
    fold_of = {wording: at % _FOLDS for at, wording in enumerate(distinct)}
    scored = []
    for fold in range(_FOLDS):
        kept = [at for at, (wording, _) in enumerate(examples) if fold_of[wording] != fold]
        classifier = fit([examples[at] for at in kept], None if vectors is None else vectors[kept])
        scored += [
            (wording, intent, classifier.scores(wording, None if vectors is None else vectors[at]))
            for at, (wording, intent) in enumerate(examples)
            if fold_of[wording] == fold
        ]
    return scored


def cross_validate(embedder: Embedder | None) -> tuple[dict[str, Estimate], list[dict[str, str]]]:
    """Return the figures, and the wordings that were taken wrongly."""
    outcomes: dict[str, list[bool]] = defaultdict(list)
    misses = []
    for wording, intent, scores in held_out_scores(embedder):
        ranked = [other for other in scores if other != STATEMENT]
        if intent == STATEMENT:
            outcomes["a statement was taken to ask"].append(wrong := verdict(scores) is True)
        else:
            wrong = ranked[0] != intent
            outcomes["intent first"].append(not wrong)
            outcomes["intent among the first three"].append(intent in ranked[:3])
            outcomes["wrong, with no others offered"].append(wrong and is_sure(ranked[0], scores))
            outcomes["known to ask, without a mark or the grammar"].append(verdict(scores) is True)
        if wrong:
            misses.append({"wording": wording, "meant": intent, "taken": ranked[0]})
    return {name: proportion(sum(own), len(own)) for name, own in outcomes.items()}, misses
