"""What a language model's vote adds to the score."""

import numpy as np

from copilot_app.reasoning.assessment import ModelOpinion
from copilot_app.reasoning.belief import Belief
from kg_builder.graph.graph import DiagnosticGraph, Floats


def model_term(graph: DiagnosticGraph, belief: Belief, opinion: ModelOpinion) -> Floats:
    """The vote shares out again what the options had between them. It knows nothing of the other conditions."""
    term = np.zeros(len(graph.conditions))
    if opinion.weighs == "choice":
        term[graph.column[str(opinion.choice)]] = opinion.weight
        return term
    columns = [graph.column[option.id] for option in opinion.options]
    added = opinion.weight * np.log([max(option.probability, 1e-4) for option in opinion.options])
    before = belief.score[columns]
    term[columns] = added + np.logaddexp.reduce(before) - np.logaddexp.reduce(before + added)
    return term
