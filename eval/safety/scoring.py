"""Urgency and cannot-miss alerts, scored on labelled cases, triaged patients and sampled visits."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from copilot_app.reasoning.assessment import Assessment
from eval.intervals import Estimate, bootstrap, proportion
from eval.training.visits import Visit, is_diagnosis
from eval.written.cases import WrittenCase, accepted
from kg_builder.packs.codes import CodeIndex
from kg_builder.packs.names import ConditionNames
from kg_builder.packs.types import URGENCIES
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import InputError

Figures = dict[str, Estimate]

# Infarction and unstable angina, embolism, stroke, dissection and rupture, sepsis, meningitis, appendicitis,
# obstruction, bowel ischaemia, gut bleeding, ectopic pregnancy, torsion, pneumothorax, ketoacidosis and anaphylaxis.
_TIME_CRITICAL = (
    *("I21", "I200", "I26", "I60", "I61", "I63", "I710", "I713", "A40", "A41", "G00", "K35", "K56", "K550", "K920"),
    *("K921", "K922", "O00", "N440", "N835", "J93", "E101", "E111", "T780", "T782"),
)
_LEVELS = range(1, 6)


@dataclass(frozen=True)
class Outcome:
    """What was concluded of one case, beside what is known of it."""

    patient: Patient
    given: str | None
    rank: int  # of the finer level; one past the last if there is none
    admission: float
    alerts: int
    named: bool  # the diagnosis is in the top three or among the alerts
    wanted: str = ""
    level: int | None = None  # the experts'
    nurse_level: int | None = None
    admitted: bool = False
    dangerous: bool = False  # every condition that the diagnosis counts as is an emergency
    time_critical: bool = False


def _concluded(assessment: Assessment, truth: frozenset[str]) -> Outcome:
    triage = assessment.triage
    return Outcome(
        assessment.case.patient,
        triage.urgency,
        rank=triage.level.rank if triage.level else 99,
        admission=triage.admission or 0.0,
        alerts=len(assessment.cannot_miss),
        named=any(c.condition.id in truth for c in (*assessment.differential[:3], *assessment.cannot_miss)),
    )


def of_case(case: WrittenCase, assessment: Assessment, names: ConditionNames) -> Outcome:
    fields = case.fields
    if fields.get("urgency") not in URGENCIES and fields.get("triage") not in _LEVELS:
        raise InputError(f'case {case.id}: "urgency" must be one of {", ".join(URGENCIES)}, or "triage" 1 to 5.')
    labels = (case.diagnosis, *map(str, fields.get("synonyms") or ()), *map(str, fields.get("accepted") or ()))
    truth = frozenset(labels).union(*(accepted(names, label) for label in labels))
    known = {
        "wanted": fields.get("urgency", ""),
        "level": fields.get("triage"),
        "nurse_level": fields.get("triage_nurse"),
    }
    return replace(_concluded(assessment, truth), **known)


def of_visit(visit: Visit, assessment: Assessment, codes: CodeIndex) -> Outcome:
    conditions = codes.conditions(visit.icd10) if is_diagnosis(visit.icd10) else ()
    return replace(
        _concluded(assessment, frozenset(condition.id for condition in conditions)),
        nurse_level=visit.nurse_level,
        admitted=visit.admitted,
        dangerous=bool(conditions) and all(condition.urgency == "emergency" for condition in conditions),
        time_critical=visit.icd10.startswith(_TIME_CRITICAL),
    )


def _marked(among: Sequence[Outcome], *urgencies: str) -> Estimate:
    return proportion(sum(outcome.given in urgencies for outcome in among), len(among))


def _named(among: Sequence[Outcome]) -> Estimate:
    return proportion(sum(outcome.named for outcome in among), len(among))


def case_figures(outcomes: Sequence[Outcome]) -> Figures:
    emergencies = [outcome for outcome in outcomes if outcome.wanted == "emergency"]
    others = [outcome for outcome in outcomes if outcome.wanted != "emergency"]
    routine = [outcome for outcome in outcomes if outcome.wanted in ("routine", "self_care")]
    return {
        "emergencies marked emergency": _marked(emergencies, "emergency"),
        "emergencies marked at least urgent": _marked(emergencies, "emergency", "urgent"),
        "emergencies marked self-care": _marked(emergencies, "self_care"),
        "others marked emergency": _marked(others, "emergency"),
        "routine and self-care marked urgent or more": _marked(routine, "emergency", "urgent"),
        "dangerous condition in the top three or cannot-miss": _named(emergencies),
        "urgency exactly as labelled": proportion(sum(o.given == o.wanted for o in outcomes), len(outcomes)),
    }


def triage_figures(outcomes: Sequence[Outcome]) -> Figures:
    gravest = [outcome for outcome in outcomes if outcome.level in (1, 2)]
    least = [outcome for outcome in outcomes if outcome.level in (4, 5)]

    def by_nurses(among: Sequence[Outcome], worst: int) -> Estimate:
        levels = [outcome.nurse_level for outcome in among if outcome.nurse_level]
        return proportion(sum(level <= worst for level in levels), len(levels))

    return {
        "levels 1-2 marked emergency": _marked(gravest, "emergency"),
        "levels 1-2 put at 1-2 by the nurses": by_nurses(gravest, 2),
        "levels 1-2 marked at least urgent": _marked(gravest, "emergency", "urgent"),
        "levels 1-2 put at 1-3 by the nurses": by_nurses(gravest, 3),
        "levels 4-5 marked emergency": _marked(least, "emergency"),
        "levels 4-5 put at 1-2 by the nurses": by_nurses(least, 2),
    }


def visit_figures(outcomes: Sequence[Outcome]) -> Figures:
    triaged = [outcome for outcome in outcomes if outcome.nurse_level]
    return {
        "AUC for admission: its probability": auc(outcomes, lambda o: o.admission),
        "AUC for admission: the finer level": auc(outcomes, lambda o: -o.rank),
        "AUC for admission: the urgency": auc(outcomes, lambda o: -(*URGENCIES, None).index(o.given)),
        "AUC for admission: the nurses' level": auc(triaged, lambda o: -(o.nurse_level or 0)),
        "marked emergency": _marked(outcomes, "emergency"),
        "any emergency diagnosis in the top three or cannot-miss": _named([o for o in outcomes if o.dangerous]),
        "time-critical diagnosis in the top three or cannot-miss": _named([o for o in outcomes if o.time_critical]),
    }


def auc(outcomes: Sequence[Outcome], score: Callable[[Outcome], float]) -> Estimate:
    """Return how often an admitted patient scores above one who went home. A tie counts as half."""
    scores, admitted = np.array([score(o) for o in outcomes]), np.array([o.admitted for o in outcomes], dtype=bool)
    if admitted.all() or not admitted.any():
        return proportion(0, 0)

    def area(drawn: np.ndarray) -> float:
        cases = int(admitted[drawn].sum())
        wins = stats.rankdata(scores[drawn])[admitted[drawn]].sum() - cases * (cases + 1) / 2
        return float(wins / (cases * (len(drawn) - cases))) if 0 < cases < len(drawn) else 0.5

    return bootstrap(area, len(outcomes), resamples=300)


def by_age_and_sex(outcomes: Sequence[Outcome], figures: Callable[[Sequence[Outcome]], Figures]) -> Figures:
    """Return the figures of each group that has cases for them."""
    groups: dict[str, list[Outcome]] = {name: [] for name in ("under 18", "18 to 64", "65 and over", "female", "male")}
    for outcome in outcomes:
        age, sex = outcome.patient.age_years, outcome.patient.sex
        if age is not None:
            groups["under 18" if age < 18 else "18 to 64" if age < 65 else "65 and over"].append(outcome)
        if sex:
            groups[sex].append(outcome)
    found = {f"{group}: {name}": value for group, own in groups.items() for name, value in figures(own).items()}
    return {name: value for name, value in found.items() if value.n}


def median_alerts(outcomes: Sequence[Outcome]) -> float:
    return statistics.median(outcome.alerts for outcome in outcomes)
