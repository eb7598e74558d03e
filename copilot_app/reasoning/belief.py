"""A probability for each condition, and the terms that add up to its score."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.evidence import OBSERVED, Evidence, Weigher
from copilot_app.reasoning.priors import IMPOSSIBLE, Priors
from copilot_app.reasoning.ranker.calibration import Calibration
from copilot_app.reasoning.weights import Weights
from kg_builder.graph.graph import DiagnosticGraph, Flags, Floats

PREVALENCE = "how common it is"
UNREPORTED = "usual features not reported"

_FULL = 0.75
_UNMET = -6.0  # all that the condition requires is denied
DOUBTED = 0.5
_HALF_FULL_NOTE = 4  # findings
_SIGNS_REPORTED = 0.4  # as a share of symptoms, in a note that has an examination
_EXPLAINED_NATS = 1.0  # a finding this much likelier under a condition is wholly explained by it


def shares(score: Floats) -> Floats:
    odds = np.exp(score - score.max())
    return np.asarray(odds / odds.sum())


@dataclass(frozen=True, eq=False)
class Belief:
    """A condition's score is the sum of its findings' weights and its terms."""

    positive: Evidence
    negative: Evidence
    terms: Mapping[str, Floats]  # by a name that a clinician can read
    there: Flags  # which findings are present or possible
    doubt: float = 0.0
    calibration: Calibration | None = None  # None for a pack that is scored by its own factors

    @cached_property
    def score(self) -> Floats:
        return np.asarray(
            self.positive.weights.sum(axis=0) + self.negative.weights.sum(axis=0) + sum(self.terms.values())
        )

    @cached_property
    def possible(self) -> Flags:
        return self.score > IMPOSSIBLE / 20

    @cached_property
    def probability(self) -> Floats:
        """Some notes mislead, so a share of the probability is spread as if the evidence were much weaker."""
        sure = shares(self.score)
        return (1 - self.doubt) * sure + self.doubt * shares(self.score * DOUBTED) if self.doubt else sure

    def plus(self, name: str, term: Floats) -> "Belief":
        return replace(self, terms={**self.terms, name: term})


class Reasoner:
    def __init__(self, graph: DiagnosticGraph, weights: Weights) -> None:
        self.graph, self.weights = graph, weights
        self.priors, self.weigher = Priors(graph), Weigher(graph, weights)
        self.kinds = np.array([graph.vocabulary[finding].kind for finding in graph.findings])
        self.presents = self.marks("presents")
        self._requires = self.marks("requires")
        self._typical = {kind: np.flatnonzero(graph.listed.any(axis=1) & (self.kinds == kind)) for kind in OBSERVED[:2]}
        self._unreported = {
            kind: np.log1p(-weights.unreported * share * graph.frequency[rows] * graph.listed[rows])
            for (kind, rows), share in zip(self._typical.items(), (1.0, _SIGNS_REPORTED), strict=True)
        }

    def marks(self, key: str) -> Flags:
        marks = np.zeros_like(self.graph.listed)
        for column, condition in enumerate(self.graph.conditions):
            marks[self.graph.rows(getattr(condition, key)), column] = True
        return marks

    def believe(self, case: Case, signals: Mapping[str, Floats] | None = None) -> Belief:
        """Weigh a case. `signals` are further scores, which are tempered like the findings."""
        weights = self.weights
        there = self.there(case)
        positive, negative = self.weigher.positive(case), self.weigher.negative(case, there)
        count = len(positive.findings)
        # The less is known, the more the ranking is that of how common the conditions are.
        fullness = 1 / (1 + (_HALF_FULL_NOTE / max(count, 1e-9)) ** weights.fullness_slope)
        prevalence = weights.prevalence + (1 - weights.prevalence) * max(1 - fullness / _FULL, 0)
        terms = {
            PREVALENCE: prevalence * self.priors.prevalence + weights.history * self.priors.circumstance,
            "age": weights.age * self.priors.age(case.patient.age_years),
            "sex": weights.sex * self.priors.sex(case.patient.sex),
            "length of the illness": weights.time_course * self.priors.time_course(case.duration_days),
            "presenting complaint": self._complaint(case, there),
            UNREPORTED: self._missing(case, there) * fullness,
            "circumstances": self.circumstances(case),
            **{name: term * min(fullness / _FULL, 1) ** 0.5 for name, term in (signals or {}).items()},
        }
        scale = 1 / (weights.temperature * (1 + weights.temperature_growth * np.log(max(count, 1))))
        terms = {name: np.where(term < IMPOSSIBLE / 20, IMPOSSIBLE, term * scale) for name, term in terms.items()}
        terms["ruled out"] = self.ruled_out(case)
        return Belief(
            replace(positive, weights=positive.weights * scale),
            replace(negative, weights=negative.weights * scale),
            terms,
            there,
            weights.doubt,
        )

    def there(self, case: Case) -> Flags:
        there = np.zeros(len(self.graph.findings), dtype=bool)
        there[self.graph.rows(finding for finding, status in case.status.items() if status != "absent")] = True
        return there

    def ruled_out(self, case: Case) -> Floats:
        term = np.zeros(len(self.graph.conditions))
        term[[self.graph.column[id_] for id_ in self.graph.column.keys() & case.ruled_out]] = IMPOSSIBLE
        return term

    def has_usual_complaint(self, there: Flags) -> Flags:
        return np.asarray(self.presents[there].any(axis=0) | self._has_no_complaints)

    @cached_property
    def _has_no_complaints(self) -> Flags:
        return np.array([not condition.presents for condition in self.graph.conditions])

    @cached_property
    def _required_count(self) -> Floats:
        return np.array([len(condition.requires) or np.inf for condition in self.graph.conditions])

    def explained(self, findings: list[str]) -> Floats:
        """Return, from 0 to 1, how far each condition explains each of these findings."""
        graph = self.graph
        rows = np.array([graph.row[finding] for finding in findings], dtype=np.intp)
        # A measured pack says nothing of a finding that it never counted, so that finding's parent stands for it.
        while graph.pack.floor is not None and (uncounted := ~graph.used[rows] & (graph.parent[rows] >= 0)).any():
            rows = np.where(uncounted, graph.parent[rows], rows)
        partly = np.clip(graph.log_ratio[rows] / _EXPLAINED_NATS, 0, 1) * 0.7
        return np.where(graph.described[rows] & (graph.frequency[rows] > 0.04), 1.0, partly)

    def _complaint(self, case: Case, there: Flags) -> Floats:
        term = -self.weights.no_usual_complaint * ~self.has_usual_complaint(there)
        complaints = [
            f for f in case.present if case.stated[f].presenting and self.kinds[self.graph.row[f]] in OBSERVED
        ]
        if complaints and self.weights.unexplained_complaint:
            term = term - self.weights.unexplained_complaint * (1 - self.explained(complaints).mean(axis=0))
        return np.asarray(term)

    def _missing(self, case: Case, there: Flags) -> Floats:
        """A note that says much, and nothing of a condition's usual features, says a little against it."""
        term = np.zeros(len(self.graph.conditions))
        if self.weights.unreported and not case.complete:
            examined = any(self.kinds[self.graph.row[finding]] == "sign" for finding in case.present)
            silent = ~there
            silent[self.graph.rows(finding for finding in case.skipped if finding in self.graph.row)] = False
            for kind in ("symptom", "sign") if examined else ("symptom",):
                term += silent[self._typical[kind]].astype(np.float32) @ self._unreported[kind]
        return term

    def circumstances(self, case: Case) -> Floats:
        denied = self.graph.rows(finding for finding, status in case.status.items() if status == "absent")
        return np.where(self._requires[denied].sum(axis=0) >= self._required_count, _UNMET, 0.0)
