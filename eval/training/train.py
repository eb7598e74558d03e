"""All the fitting, in order. Each stage is fitted on what earlier stages make of cases that they have not seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from copilot_app.reasoning.belief import DOUBTED, Belief, Reasoner, shares
from copilot_app.reasoning.confidence import judge_fit
from copilot_app.reasoning.ranker.calibration import Calibration
from copilot_app.reasoning.ranker.fitted import Fitted
from copilot_app.reasoning.ranker.network import Network
from copilot_app.reasoning.ranker.ranker import Ranker
from copilot_app.reasoning.text_similarity import TextSimilarity
from eval.training.cases import INVENTED
from eval.training.confidence import Ranked, calibrate
from eval.training.corpus import Corpus, is_held_out
from eval.training.descent import Schedule, Shortlist, descend, shortlist
from eval.training.dropout import deprived
from eval.training.examples import FOLDS, Example, with_setting
from eval.training.frequencies import Survey
from eval.training.labels import is_symptom_code
from eval.training.wording import Casebook
from kg_builder.graph.measured import Table

# Real notes are few, and are what the product is for.
CASE_WEIGHTS = {
    "notes": 2.5,
    "named notes": 0.7,
    "vignettes": 2.0,
    "exams": 1.8,
    "invented": 0.25,
    "contrasting": 0.4,
    "dictated": 0.6,
    "emergency visits": 0.7,
    "injury visits": 0.3,
    "office visits": 0.4,
}
# Some sets favour rare conditions. This share of the log-prevalence is taken off their scores while fitting, so that
# the network does not learn from them that a telling finding makes rarity count for little.
_FAVOURS_RARE = {"contrasting": 0.4, "exams": 0.15}
_NETWORKS = 4
_SETTING_GIVEN = 4  # in one case out of this many, the network is told the setting


@dataclass(frozen=True, eq=False)
class Trained:
    fitted: Fitted
    counts: Table
    rankings: Sequence[Ranked]  # by cross-validation


def case_weight(example: Example) -> float:
    """A case that ended with only a symptom's code counts less: most of all a visit, of which we lack the work-up."""
    source = example.label.source
    unresolved = 0.05 if source.endswith("visits") else 0.5
    return CASE_WEIGHTS[source] * (unresolved if is_symptom_code(example.label.icd10) else 1)


def rank_of(belief: Belief, example: Example) -> int | None:
    return int((belief.score > belief.score[example.right].max()).sum()) + 1 if len(example.right) else None


class Training:
    def __init__(self, corpus: Corpus, reasoner: Reasoner, text: TextSimilarity, say: Callable[[str], None]) -> None:
        self.reasoner, self.text, self.say = reasoner, text, say
        self.examples = [*corpus.written, *corpus.held_out_visits]
        say("Measuring frequencies on the visits.")
        self.survey = Survey(corpus.visits, reasoner)
        visits = self.survey.fit(np.array([not is_held_out(visit) for visit in self.survey.visits]))
        say("Learning the wording of the cases, fold by fold.")
        self.casebook = Casebook([example for example in corpus.written if len(example.truth)], reasoner)
        folds = np.array([example.fold for example in self.casebook.examples])
        self.by_fold = [self.tables(visits, folds != fold) for fold in range(FOLDS)]
        say("Passing each case's messages.")
        self.shortlists = self.shortlist(self.by_fold)

    def tables(self, visits: Table, kept: np.ndarray) -> Fitted:
        assert self.text.vectors is not None
        tables = {"visits": visits, "cases": self.casebook.fit(kept)}
        return Fitted((), self.reasoner.graph.pack.name, tables, self.casebook.align(kept, self.text.vectors))

    def shortlist(self, by_fold: Sequence[Fitted]) -> dict[Example, Shortlist]:
        """Leave out a case whose diagnosis the pack lacks, or holds to be impossible in that patient."""
        random, shortlists = np.random.default_rng(0), {}
        rankers = [Ranker(self.reasoner, self.text, fitted) for fitted in by_fold]
        commonness = self.reasoner.priors.prevalence - self.reasoner.priors.prevalence.min()
        for number, example in enumerate(self.examples):
            ranker = rankers[example.fold]
            told = number % _SETTING_GIVEN == 0 and not example.label.source.endswith("notes")
            case = with_setting(example).case if told else example.case
            limits = np.sum(list(ranker.terms.limits(case).values()), axis=0)
            if len(example.truth) and limits[example.truth].max() == 0:
                inputs = ranker.inputs(case, example.queries)
                offset = limits - _FAVOURS_RARE.get(example.label.source, 0) * commonness
                shortlists[example] = shortlist(inputs, offset, example.truth, case_weight(example), random)
        return shortlists

    def network(self, without_fold: int | None, seed: int = 0) -> Network:
        own = [own for example, own in self.shortlists.items() if example.fold != without_fold]
        return descend([*own, *deprived(own)], Schedule(), seed)

    def cross_validate(self) -> list[Ranked]:
        """Rank each real case as the product would, had it been fitted without that case's fold."""
        rankings = []
        for fold, fitted in enumerate(self.by_fold):
            ranker = Ranker(self.reasoner, self.text, replace(fitted, networks=(self.network(fold),)))
            for example in (e for e in self.examples if e.fold == fold and e.label.source not in INVENTED):
                belief = replace(ranker.weigh(example.case, example.queries), calibration=Calibration.lenient())
                chances = np.array([shares(belief.score), shares(belief.score * DOUBTED)])
                leader, truth = chances.max(axis=1), chances[:, example.right].sum(axis=1)
                fit = judge_fit(self.reasoner, example.case, belief)
                rankings.append(Ranked(example, rank_of(belief, example), leader, truth, fit, case_weight(example)))
        return rankings

    def finish(self) -> Trained:
        self.say("Cross-validating, and calibrating on the result.")
        rankings = self.cross_validate()
        self.say("Fitting on everything.")
        visits = self.survey.fit(np.ones(len(self.survey.visits), dtype=bool))
        fitted = replace(
            self.tables(visits, np.ones(len(self.casebook.examples), dtype=bool)),
            networks=tuple(self.network(None, seed) for seed in range(_NETWORKS)),
            calibration=calibrate(rankings),
        )
        return Trained(fitted, self.survey.counts(), rankings)
