"""What became of real visits, as regressions on what was known at the door."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.safety.acuity import Arrival, features_of
from copilot_app.safety.state import state_of
from eval.safety.regression import Design
from eval.training.visits import Visit
from kg_builder.vocabulary.types import Vocabulary

_ANALYTES = {"pulse": "pulse", "respr": "breathing", "bpsys": "systolic", "popct": "saturation", "tempf": "temperature"}
_LEAST_VISITS = 12
_SHRINKAGE = 6.0


def arrivals(visits: Sequence[Visit], vocabulary: Vocabulary) -> list[Arrival]:
    """Read each reason and each item of history once, and put the visits together from them."""

    @cache
    def read(text: str) -> tuple[frozenset[str], frozenset[str]]:
        state = state_of(build_case(Consultation((Said(text),)), vocabulary), vocabulary)
        history = (f for f in state.current if f in vocabulary.findings and vocabulary[f].kind == "history")
        return vocabulary.with_ancestors(mention.finding for mention in state.symptoms), frozenset(history)

    def arrival(visit: Visit) -> Arrival:
        reasons = [read(f"Patient. {reason}.") for reason in visit.reasons]
        history = [read(f"History of {item}.")[1] for item in visit.history] + [each[1] for each in reasons]
        symptoms = [each[0] for each in reasons]
        complaints = next(filter(None, symptoms), frozenset())
        told, known = frozenset().union(*symptoms), frozenset().union(*history)
        return Arrival(visit.age_years, visit.sex, complaints, told, known, _vital_signs(visit))

    return [arrival(visit) for visit in visits]


def _vital_signs(visit: Visit) -> dict[str, float]:
    values = {analyte: visit.values[column] for column, analyte in _ANALYTES.items() if column in visit.values}
    if "temperature" in values:
        values["temperature"] = (values["temperature"] - 32) / 1.8
    return values


def fit_outcomes(visits: Sequence[Visit], vocabulary: Vocabulary) -> dict[str, dict[str, float]]:
    """Return each outcome's weights. No abnormal vital sign may make a patient look less ill."""
    design = Design([features_of(arrival) for arrival in arrivals(visits, vocabulary)], _LEAST_VISITS)
    in_emergency = np.array([visit.setting == "emergency" for visit in visits])
    level = np.array([visit.nurse_level or 0 for visit in visits])
    outcomes = {
        "admission": (np.array([visit.admitted for visit in visits]), in_emergency),
        "nurse's level 1 or 2": (level <= 2, level > 0),
        "nurse's level 1 to 3": (level <= 3, level > 0),
        "emergency department rather than office": (in_emergency, np.ones(len(visits), dtype=bool)),
    }
    fitted = {}
    for name, (outcome, known) in outcomes.items():
        # An office records fewer vital signs and another history, which says nothing of the patient.
        unused = ("vital sign", "history") if "office" in name else ()

        def bounds(feature: str, unused: tuple[str, ...] = unused) -> tuple[float | None, float | None]:
            return (0, 0) if feature.startswith(unused) else (0 if feature.startswith("vital sign") else None, None)

        fitted[name] = design.named(design.fit(outcome.astype(float), known.astype(float), _shrinkage, bounds))
    return fitted


def _shrinkage(feature: str) -> float:
    return _SHRINKAGE if feature.startswith(("complaints", "symptoms", "history")) else 1.0
