"""How ill a patient is, from complaint, age, vital signs and consciousness. It needs no diagnosis.

Every model here is a logistic regression over named features, so each feature's weight can be read in
assets/fitted/acuity.json. `dxpilot-eval train` fits them.
"""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from copilot_app.safety.state import State
from kg_builder.packs.types import Urgency
from kg_builder.reading.types import Sex
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.runtime.textfile import read_text

SHIPPED = ASSETS / "fitted" / "acuity.json"

Features = dict[str, float]

_MOST_SYMPTOMS = 5  # as many as a sampled visit has reasons
_AGE_STEPS = (1, 5, 15, 30, 45, 60, 75)
_ADULT_YEARS = 45.0
_BACKGROUND = ("history",)


@dataclass(frozen=True)
class Arrival:
    """What is known at the door. The sets hold findings with all that they imply."""

    age_years: float | None
    sex: Sex | None
    complaints: frozenset[str]
    symptoms: frozenset[str]  # the complaints among them
    history: frozenset[str]
    vital_signs: Mapping[str, float]  # by analyte, in its first unit


@cache
def vital_sign_rules() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(ASSETS / "safety" / "acuity.yaml"))


def arrival_of(state: State) -> Arrival:
    vocabulary, patient = state.vocabulary, state.case.patient
    symptoms = vocabulary.with_ancestors(mention.finding for mention in state.symptoms[:_MOST_SYMPTOMS])
    vital_signs = {}
    for analyte, rule in vital_sign_rules().items():
        in_words = [value for finding, value in rule.get("in_words", {}).items() if finding in state.new]
        if reading := state.readings.get(analyte):
            vital_signs[analyte] = reading.canonical or 0.0
        elif in_words:
            vital_signs[analyte] = in_words[0] + _childs_excess(rule, patient.age_years)
    history = frozenset(f for f in state.current if f in vocabulary.findings and vocabulary[f].kind in _BACKGROUND)
    return Arrival(patient.age_years, patient.sex, state.complaints & symptoms, symptoms, history, vital_signs)


def _childs_excess(rule: Mapping[str, Any], age_years: float | None) -> float:
    """Return how far the usual value at this age is from an adult's."""
    by_age = rule.get("usual_at_age")
    if not by_age or age_years is None or age_years >= max(by_age):
        return 0.0
    return float(np.interp(age_years, list(by_age), list(by_age.values())) - by_age[max(by_age)])


def features_of(arrival: Arrival) -> Features:
    """A vital sign counts by how far it is from normal, so whether it was measured at all tells nothing."""
    age = _ADULT_YEARS if arrival.age_years is None else arrival.age_years
    features = {"constant": 1.0, "male": {"male": 1.0, "female": 0.0, None: 0.5}[arrival.sex]}
    features |= {f"age over {step}": min((age - step) / min(step * 2, 15), 1.0) for step in _AGE_STEPS if age > step}
    if age < 0.25:
        features["young infant"] = 1.0
    for group in ("complaints", "symptoms", "history"):
        features |= {f"{group}: {finding}": 1.0 for finding in sorted(getattr(arrival, group))}
    for analyte, value in arrival.vital_signs.items():
        rule = vital_sign_rules()[analyte]
        features |= _steps(analyte, value - _childs_excess(rule, age), rule)
    fever, fast = (features.get(f"vital sign: {step}", 0.0) for step in ("temperature over 37.5", "pulse over 90"))
    if fever and fast:
        features["vital sign: fever with a fast pulse"] = fever * fast
    return features


def _steps(analyte: str, value: float, rule: Mapping[str, Any]) -> Features:
    """Each step rises from 0 at its own value to 1 at the next one."""
    steps = {}
    for side in ("over", "under"):
        limits = rule.get(side, [])
        for start, end in pairwise(limits):
            if (share := (value - start) / (end - start)) > 0:
                steps[f"vital sign: {analyte} {side} {start}"] = min(share, 1.0)
    return steps


def log_odds(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in features.items())


def chance(odds: float) -> float:
    """Turn log odds into a probability."""
    return 1 / (1 + math.exp(-odds))


@dataclass(frozen=True)
class Grader:
    """Turns cues into an urgency, by two regressions that each have a threshold."""

    weights: Mapping[str, Mapping[str, float]]  # for `emergency`, and for `urgent` or worse
    thresholds: Mapping[str, float]

    def odds(self, cues: Features) -> dict[str, float]:
        return {urgency: log_odds(weights, cues) for urgency, weights in self.weights.items()}

    def margin(self, urgency: str, cues: Features) -> float:
        return log_odds(self.weights[urgency], cues) - self.thresholds[urgency]

    def urgency(self, cues: Features) -> Urgency:
        if self.margin("emergency", cues) >= 0:
            return "emergency"
        return "urgent" if self.margin("urgent", cues) >= 0 else "routine"


@dataclass(frozen=True)
class Fitted:
    outcomes: Mapping[str, Mapping[str, float]]  # what became of real visits; `admission` is one
    acuity: Grader
    differential: Grader

    def to_json(self) -> str:
        graders = {"acuity": vars(self.acuity), "differential": vars(self.differential)}
        return json.dumps({**graders, "outcomes": self.outcomes}, indent=0, sort_keys=True) + "\n"


@cache
def load_fitted(path: Path = SHIPPED) -> Fitted:
    saved = json.loads(read_text(path))
    return Fitted(saved["outcomes"], Grader(**saved["acuity"]), Grader(**saved["differential"]))
