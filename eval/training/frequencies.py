"""What real visits add to the written figures: how common each condition is, in whom, and with which reasons."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from copilot_app.reasoning.affirmed import affirmed, stems
from copilot_app.reasoning.belief import Reasoner
from copilot_app.reasoning.ranker.terms import INTERCEPT, age_key, word_keys, word_share
from copilot_app.reasoning.text_similarity import Query
from eval.training.examples import columns, read_texts
from eval.training.labels import Labeller, is_symptom_code
from eval.training.regression import design, fit_residual, marked
from eval.training.visits import INJURIES, SYMPTOMS, Visit
from kg_builder.graph.graph import Floats
from kg_builder.graph.measured import Table
from kg_builder.reading.types import Patient

_SYMPTOM_CODE_WEIGHT = 0.05  # such a code says that no diagnosis was reached at the visit, not that there was none
_NO_COMPLAINT_WEIGHT = 0.2  # the first reason is a diagnosis, a test or a treatment
_LATER_REASON = 0.6
_PRIOR_VISITS = 3.0  # how many visits the written figure is worth
_WRITTEN_SHARE = 0.5  # of a written log-likelihood ratio, which the fit is shrunk towards
_SHRINKAGE = 1.5
_LEAST_VISITS = 5
_LEAST_WEIGHT = 0.03
_AGE_GROUPS = ((1, "6-month-old"), (5, "3-year-old"), (12, "8-year-old"), (200, "40-year-old"))


def visit_weight(visit: Visit) -> float:
    has_complaint = visit.first_reason in SYMPTOMS or visit.first_reason in INJURIES
    return (1.0 if has_complaint else _NO_COMPLAINT_WEIGHT) * (
        _SYMPTOM_CODE_WEIGHT if is_symptom_code(visit.icd10) else 1
    )


def _phrases(visit: Visit) -> list[str]:
    """The visit's words, in pieces that recur: reading each distinct piece once is twenty times quicker."""
    age = next(words for limit, words in _AGE_GROUPS if visit.age_years < limit)
    return [
        *visit.reasons,
        *(f"{age} patient. {sign}" for sign in visit.vital_signs),
        *(f"History of {illness}" for illness in visit.history),
    ]


class Survey:
    """The visits whose diagnosis the pack has, as arrays."""

    def __init__(self, visits: Sequence[Visit], reasoner: Reasoner) -> None:
        self.reasoner, graph = reasoner, reasoner.graph
        labeller = Labeller(graph.pack)
        self.visits = [visit for visit in visits if labeller.by_code(visit.icd10)]
        self.truth = marked([columns(graph, labeller.by_code(v.icd10)) for v in self.visits], len(graph.conditions))
        self.weights = np.array([visit_weight(visit) for visit in self.visits], np.float32)
        phrases = sorted({phrase for visit in visits for phrase in _phrases(visit)})
        cases = dict(zip(phrases, read_texts("phrases", phrases, graph.vocabulary), strict=True))
        self._findings = {p: [f for f, s in case.status.items() if s != "absent"] for p, case in cases.items()}
        reasons = {reason for visit in visits for reason in visit.reasons}
        self._words = {reason: stems(affirmed(cases[reason], graph.vocabulary)) for reason in reasons}
        self.keys, self.features = design([self._features(visit) for visit in self.visits], _LEAST_VISITS)
        self._settings = design([{f"#{visit.setting}": 1} for visit in self.visits])
        self._ages = design([{age_key(Patient(visit.age_years, visit.sex)): 1} for visit in self.visits])

    def _features(self, visit: Visit) -> dict[str, float]:
        first, *others = _phrases(visit)
        features = {finding: _LATER_REASON for phrase in others for finding in self._findings[phrase]}
        features |= dict.fromkeys(self._findings[first], 1.0)
        query = Query(tuple({word for reason in visit.reasons for word in self._words[reason]}))
        return features | dict.fromkeys(word_keys(query), word_share(query) / 2) | {INTERCEPT: 1.0}

    def _shares(self, kept: np.ndarray) -> Floats:
        """Share each visit among the conditions of its code, by their written prevalence."""
        shares = self.truth * np.exp(self.reasoner.priors.prevalence).astype(np.float32)
        return np.asarray(shares * (kept / shares.sum(axis=1))[:, None].astype(np.float32))

    def _written_by_age(self) -> Floats:
        priors, (_, ages) = self.reasoner.priors, self._ages
        typical = []
        for members in ages.T.tocsr():
            group = [self.visits[index] for index in members.indices]
            typical.append(priors.age(float(np.median([v.age_years for v in group]))) + priors.sex(group[0].sex))
        return np.maximum(typical, -12)

    def fit(self, kept: np.ndarray) -> Table:
        """Return the natural logarithms that the `kept` visits add to the written figures."""
        graph, priors = self.reasoner.graph, self.reasoner.priors
        (setting_keys, settings), (age_keys, ages) = self._settings, self._ages
        shares = self._shares(kept * self.weights)
        written = priors.prevalence + priors.circumstance
        seen = settings.T @ shares
        by_setting = _shrunk(seen, seen.sum(axis=1, keepdims=True) * np.exp(written) / np.exp(written).sum())
        seen, written_by_age = ages.T @ shares, self._written_by_age()
        expected = seen.sum(axis=1, keepdims=True) * np.exp(written_by_age)
        by_age = _shrunk(seen, expected * seen.sum(axis=0) / expected.sum(axis=0))

        given = settings[kept] @ (written + by_setting).astype(np.float32)
        given += ages[kept] @ (written_by_age + by_age).astype(np.float32)
        given += self.features[kept] @ self._written_weights()
        residual = fit_residual(self.features[kept], given, self.truth[kept], self.weights[kept], _SHRINKAGE, epochs=4)
        keys, ids = [*setting_keys, *age_keys, *self.keys], [condition.id for condition in graph.conditions]
        return Table.of(keys, ids, np.vstack([by_setting, by_age, residual]), _LEAST_WEIGHT)

    def _written_weights(self) -> Floats:
        graph = self.reasoner.graph
        weights = np.zeros((len(self.keys), len(graph.conditions)), np.float32)
        findings = [index for index, key in enumerate(self.keys) if key in graph.row]
        added = self.reasoner.weigher.added(np.array([graph.row[self.keys[index]] for index in findings]))
        weights[findings] = _WRITTEN_SHARE * np.maximum(added, added / 3)
        return weights

    def counts(self) -> Table:
        """Return how many visits had each condition, and how many of those gave each finding."""
        graph, shares = self.reasoner.graph, self._shares(np.ones(len(self.visits)))
        (setting_keys, settings), findings = self._settings, [i for i, key in enumerate(self.keys) if key in graph.row]
        given = csr_array(self.features[:, findings] > 0, dtype=np.float32)
        keys, ids = [*setting_keys, *(self.keys[i] for i in findings)], [c.id for c in graph.conditions]
        return Table.of(keys, ids, np.vstack([settings.T @ shares, given.T @ shares]).round(), _LEAST_VISITS - 1)


def _shrunk(seen: Floats, expected: Floats) -> Floats:
    """Return the log of observed over expected, under a gamma prior: near 0 where both are few."""
    return np.asarray(np.log((seen + _PRIOR_VISITS) / (expected + _PRIOR_VISITS)))
