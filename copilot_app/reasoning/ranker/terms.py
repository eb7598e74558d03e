"""What counts for a condition apart from single findings: its frequency, the course, and the text retrieved for it."""

from collections.abc import Mapping

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import PREVALENCE, UNREPORTED, Reasoner
from copilot_app.reasoning.priors import IMPOSSIBLE
from copilot_app.reasoning.ranker.seeds import Focus
from copilot_app.reasoning.text_similarity import TERM as LIKENESS
from copilot_app.reasoning.text_similarity import Query, TextSimilarity
from kg_builder.graph.graph import Flags, Floats
from kg_builder.graph.measured import Lookup
from kg_builder.reading.types import Patient

_WORDING = "wording of visits and cases"

# Each term, with the name under which "why?" shows it.
TERMS = {
    "prevalence": PREVALENCE,
    "circumstance": PREVALENCE,
    "emergency visits": PREVALENCE,
    "office visits": PREVALENCE,
    "visits intercept": PREVALENCE,
    "cases intercept": PREVALENCE,
    "cases among notes": PREVALENCE,
    "emergency": PREVALENCE,
    "age": "age",
    "age in visits": "age",
    "sex": "sex",
    "course": "length of the illness",
    "symptoms unreported": UNREPORTED,
    "signs unreported": UNREPORTED,
    "unexplained": "the most telling finding that it leaves unexplained",
    "words": LIKENESS,
    "topic": LIKENESS,
    "opening words": LIKENESS,
    "meaning": LIKENESS,
    "nearest meaning": LIKENESS,
    "name meaning": LIKENESS,
    "aligned meaning": LIKENESS,
    "visits words": _WORDING,
    "cases words": _WORDING,
}
TRAITS = ("edges", "long-lasting", "unfitted", "no text", "no meaning")  # of a condition; they steer the gates

INTERCEPT, AMONG_NOTES = "#all", "#notes"
AGE_BANDS = (1, 5, 12, 18, 30, 45, 60, 75)  # years, at which each next band begins

_USUAL_PREVALENCE = np.log(1e-3)
_REPORTED = 0.5  # the chance that a note reports a usual feature that is there
_WORDS_SCALE, _MEANING_SCALE = 0.2, 10.0  # these only bring each to about the size of a log-likelihood ratio
_LONG_DAYS = 180


def age_key(patient: Patient) -> str:
    if patient.age_years is None or patient.sex is None:
        return ""
    return f"#{patient.sex} {np.searchsorted(AGE_BANDS, patient.age_years, side='right')}"


def word_keys(query: Query) -> list[str]:
    return [f"'{word}" for word in query.words]


def word_share(query: Query) -> float:
    """In a long note each word says less."""
    return float(2 / np.sqrt(max(len(query.words), 4)))


class Terms:
    def __init__(
        self, reasoner: Reasoner, text: TextSimilarity, fitted: Mapping[str, Lookup], alignment: Floats | None
    ) -> None:
        self.reasoner, self.text, self.fitted, self.alignment = reasoner, text, fitted, alignment
        graph = reasoner.graph
        conditions = graph.conditions
        visits, cases = fitted["visits"], fitted["cases"]
        # What a site has corrected stands as the site gave it.
        open_to_fit = np.array(["prevalence" not in condition.reviewed for condition in conditions])
        self._age_is_open = np.array([not {"age", "peak", "female_share"} & c.reviewed.keys() for c in conditions])
        self._by_setting = {key: visits.row(f"#{key}") * open_to_fit for key in ("emergency", "primary_care")}
        self._constant = {
            "prevalence": reasoner.priors.prevalence - _USUAL_PREVALENCE,
            "circumstance": reasoner.priors.circumstance,
            "visits intercept": visits.row(INTERCEPT) * open_to_fit,
            "cases intercept": cases.row(INTERCEPT) * open_to_fit,
            "cases among notes": cases.row(AMONG_NOTES) * open_to_fit,
            "emergency": np.array([condition.urgency == "emergency" for condition in conditions]),
        }
        lasting = [(condition.duration_days or (0, 0))[1] > _LONG_DAYS for condition in conditions]
        self._traits = [np.log((1 + graph.listed.sum(axis=0)) / 30), lasting, ~cases.covered]
        self._usual = {}
        for kind in ("symptom", "sign"):
            rows = np.flatnonzero(graph.listed.any(axis=1) & (reasoner.kinds == kind))
            missing = np.log1p(-_REPORTED * graph.frequency[rows] * graph.listed[rows])
            self._usual[kind] = (rows, missing, missing.sum(axis=0))

    def traits(self, query: Query) -> Floats:
        """Return [condition, trait]."""
        no_text = ~(self.text.has_text & self.text.described)
        return np.array([*self._traits, no_text, no_text | (query.vector is None)], np.float32).T

    def limits(self, case: Case) -> dict[str, Floats]:
        """Return what is not learned: the impossible, and what the clinician has ruled out."""
        priors = self.reasoner.priors
        return {
            "age": IMPOSSIBLE * (priors.age(case.patient.age_years) <= IMPOSSIBLE),
            "sex": IMPOSSIBLE * (priors.sex(case.patient.sex) <= IMPOSSIBLE),
            "circumstances": self.reasoner.circumstances(case),
            "ruled out": self.reasoner.ruled_out(case),
        }

    def of(self, case: Case, there: Flags, focus: Focus, queries: tuple[Query, Query]) -> Floats:
        """Return [condition, term]."""
        priors, (whole, opening) = self.reasoner.priors, queries
        age, sex = priors.age(case.patient.age_years), priors.sex(case.patient.sex)
        nearest, name = self.text.by_nearest(whole)
        terms = {
            **self._constant,
            "emergency visits": self._by_setting[case.setting or "emergency"],
            "office visits": self._by_setting[case.setting or "primary_care"],
            "age": age * (age > IMPOSSIBLE),
            "age in visits": self.fitted["visits"].row(age_key(case.patient)) * self._age_is_open,
            "sex": sex * (sex > IMPOSSIBLE),
            "course": priors.time_course(case.duration_days),
            "symptoms unreported": self._unreported("symptom", case, there),
            "signs unreported": self._unreported("sign", case, there),
            "unexplained": self._unexplained(there, focus),
            "words": _WORDS_SCALE * self.text.by_words(whole),
            "topic": _MEANING_SCALE * self.text.by_topic(case),
            "opening words": _WORDS_SCALE * self.text.by_words(opening),
            "meaning": _MEANING_SCALE * self.text.by_meaning(whole),
            "nearest meaning": _MEANING_SCALE * nearest,
            "name meaning": _MEANING_SCALE * name,
            "aligned meaning": _MEANING_SCALE * self._aligned(whole, opening),
            "visits words": self.fitted["visits"].rows(word_keys(opening)).sum(axis=0) * word_share(opening),
            "cases words": self.fitted["cases"].rows(word_keys(whole)).sum(axis=0) * word_share(whole),
        }
        return np.array([terms[name] for name in TERMS], np.float32).T

    def _aligned(self, whole: Query, opening: Query) -> Floats:
        return (self.text.by_meaning(whole, self.alignment) + self.text.by_meaning(opening, self.alignment)) / 2

    def _unexplained(self, there: Flags, focus: Focus) -> Floats:
        today = [self.reasoner.graph.findings[row] for row in np.flatnonzero(there)[focus.today]]
        left = (1 - self.reasoner.explained(today)) * focus.information[focus.today, None]
        return np.asarray(-left.max(axis=0, initial=0) / 2)

    def _unreported(self, kind: str, case: Case, there: Flags) -> Floats:
        """A note that says nothing of a condition's usual features says a little against it."""
        rows, missing, total = self._usual[kind]
        if case.complete:
            return np.zeros_like(total)
        graph, told = self.reasoner.graph, there.copy()
        told[graph.rows(finding for finding in case.skipped if finding in graph.row)] = True
        return np.asarray(total - missing[told[rows]].sum(axis=0))
