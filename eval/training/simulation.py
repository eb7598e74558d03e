"""Patients simulated from the graph, with gaps and noise, to pre-train the network on."""

import numpy as np

from copilot_app.consultation.events import Consultation, Recorded
from copilot_app.consultation.replay import build_case
from copilot_app.reasoning.ranker.ranker import Ranker
from copilot_app.reasoning.text_similarity import Query
from eval.training.descent import Shortlist, shortlist
from eval.training.dropout import ANOTHER_PACK, without
from kg_builder.reading.types import Mention, Patient

_REPORTED = (0.15, 0.7)  # the least and the most of a patient's findings that are told
_NOISE = 2.0  # findings that have nothing to do with the condition
_DENIALS = 3.0


def simulate(ranker: Ranker, count: int) -> list[Shortlist]:
    graph, random = ranker.graph, np.random.default_rng(0)
    tempered = np.sqrt([condition.prevalence for condition in graph.conditions])
    usual = graph.background * graph.listed.any(axis=1)
    usual = usual / usual.sum()
    cases = []
    for column in random.choice(len(tempered), count, p=tempered / tempered.sum()):
        condition, has = graph.conditions[column], random.random(len(usual)) < graph.frequency[:, column]
        told = has & graph.listed[:, column] & (random.random(len(usual)) < random.uniform(*_REPORTED))
        told |= random.random(len(usual)) < _NOISE * usual
        denied = ~has & ~told & (random.random(len(usual)) < _DENIALS * usual)
        mentions = [Mention(graph.findings[row]) for row in np.flatnonzero(told)]
        mentions += [Mention(graph.findings[row], "absent") for row in np.flatnonzero(denied)]
        patient = Patient(
            random.uniform(*condition.peak_years), "female" if random.random() < condition.female_share else "male"
        )
        case = build_case(Consultation((Recorded(patient, tuple(mentions)),)), graph.vocabulary)
        limits = np.sum(list(ranker.terms.limits(case).values()), axis=0)
        if told.any() and limits[column] == 0:
            inputs = ranker.inputs(case, (Query(), Query()))
            cases.append(without(shortlist(inputs, limits, np.array([column]), 1.0, random), ANOTHER_PACK))
    return cases
