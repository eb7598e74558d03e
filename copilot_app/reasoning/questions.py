"""Which question is expected to tell most, and when to stop asking."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.assessment import Question
from copilot_app.reasoning.belief import Belief, Reasoner
from kg_builder.graph.graph import Flags, Floats
from kg_builder.packs.types import Condition, QuestionGroup
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import in_sentence

_LEADERS = 40
_RIVALS = 4
_DANGER = 2.0  # a dangerous condition is worth ruling out even when it is unlikely
_STAGE = {"sign": 0.55, "test": 0.3}  # history comes before examination, and examination before tests
_OPTIONS_COUNTED = 6  # a question's options overlap, so only its best few count
_CONTENDERS = 8
_CONTENDS = 0.15  # as a share of the leader's probability
_TELLING = 2.0  # a likelihood ratio
_USUAL = 0.4  # a finding this frequent in a condition says something when it is missing
_WORTH_EXCLUDING_BITS = 0.05
_LEAST_BITS = 0.005
_SETTLED_BITS = 0.03


def _entropy_bits(chance: Floats) -> Floats:
    chance = np.clip(chance, 1e-9, 1 - 1e-9)
    return np.asarray(-(chance * np.log2(chance) + (1 - chance) * np.log2(1 - chance)))


def answered(case: Case) -> frozenset[str]:
    """Return the findings that are known either way. A measurement answers every question about its analyte."""
    measured = (analytes()[analyte] for analyte, series in case.series.items() if series.latest)
    return frozenset((*case.status, *(limit.finding for analyte in measured for limit in analyte.limits)))


class Interviewer:
    def __init__(self, reasoner: Reasoner) -> None:
        self.reasoner = reasoner
        graph = reasoner.graph
        self._danger = np.array([_DANGER if condition.exclude_by else 1.0 for condition in graph.conditions])
        self._stage = np.array([_STAGE.get(kind, 1.0) for kind in reasoner.kinds])
        self._circumstance = np.isin(reasoner.kinds, ("exposure", "drug", "allergy"))
        # "Is the cough dry?" makes sense only after "Any cough?". "Any calf pain?" needs no "Any leg pain?".
        broad = np.array([graph.vocabulary[f].generated or f in graph.vocabulary.heads for f in graph.findings])
        self._stands_alone = (graph.parent < 0) | broad[graph.parent] | (reasoner.kinds != "symptom")
        rules = read_yaml(ASSETS / "safety" / "first_checks.yaml")
        self._stands_alone &= ~np.isin(graph.findings, rules["only_after_its_parent"].split())
        never = {*graph.vocabulary.heads, *rules["never_asked"].split()}
        self._never_asked = np.array([finding in never for finding in graph.findings])
        groups = graph.pack.questions
        self._options = np.full((len(groups), max((len(group.findings) for group in groups), default=0)), -1)
        for index, group in enumerate(groups):
            self._options[index, : len(group.findings)] = graph.rows(group.findings)

    def questions(self, case: Case, belief: Belief, limit: int = 3) -> list[Question]:
        """Return the open questions that are expected to narrow the differential most."""
        if case.complete:
            return []
        if telling := self._best(case, belief, belief.probability * self._danger, limit):
            return telling
        # The leader may only look certain, so offer what would tell it from its nearest rivals. None is expected to.
        by_rank = np.zeros(len(belief.score))
        nearest = np.argsort(-belief.score, kind="stable")[:_RIVALS]
        by_rank[nearest] = belief.possible[nearest] / np.arange(1, len(nearest) + 1)
        checks = self._best(case, belief, by_rank, 3 * limit) if by_rank.any() else []
        checks.sort(key=lambda question: len(question.findings) > 1)  # a yes or no is the quicker check
        return [replace(question, gain_bits=0.0) for question in checks[:limit]]

    def to_exclude(
        self, case: Case, belief: Belief, dangers: Sequence[Condition], asked: Sequence[Question]
    ) -> list[Question]:
        """Return the one question that tells most about the first dangerous condition that has one left."""
        graph = self.reasoner.graph
        askable = self._unknown(case) & self._askable(belief) & ~self._circumstance
        askable[graph.rows(finding for question in asked for finding in question.findings)] = False
        for condition in dangers:
            column = graph.column[condition.id]
            rows = np.flatnonzero(askable & graph.listed[:, column] & (graph.frequency[:, column] >= _USUAL))
            if not len(rows):
                continue
            chance = self.reasoner.weigher.chances(rows, belief.there)[0]
            others = np.delete(belief.probability, column) + 1e-12
            own, otherwise = chance[:, column], np.delete(chance, column, axis=1) @ (others / others.sum())
            bits = _entropy_bits((own + otherwise) / 2) - (_entropy_bits(own) + _entropy_bits(otherwise)) / 2
            worth = bits * self._stage[rows] ** 2 * (own > _TELLING * otherwise)
            if worth.max() >= _WORTH_EXCLUDING_BITS:
                finding = graph.vocabulary[graph.findings[rows[worth.argmax()]]]
                return [Question(finding.id, finding.question, (finding.id,), f"{condition.name} is not excluded.")]
        return []

    def _unknown(self, case: Case) -> Flags:
        graph = self.reasoner.graph
        known = case.status if graph.pack.questions else answered(case)
        unknown = np.ones(len(graph.findings), dtype=bool)
        unknown[graph.rows(f for f in (*known, *case.skipped) if f in graph.row)] = False
        return unknown

    def _askable(self, belief: Belief) -> Flags:
        return np.asarray(~self._never_asked & (self._stands_alone | belief.there[self.reasoner.graph.parent]))

    def _best(self, case: Case, belief: Belief, weighted: Floats, limit: int) -> list[Question]:
        graph = self.reasoner.graph
        unknown = self._unknown(case)
        rows = np.flatnonzero(unknown & graph.used)
        leaders = np.argsort(-weighted)[:_LEADERS]
        share = weighted[leaders] / weighted[leaders].sum()
        chance = self.reasoner.weigher.chances(rows, belief.there, leaders)[0]
        gain = _entropy_bits(chance @ share) - _entropy_bits(chance) @ share
        by_row = np.zeros(len(graph.findings) + 1)  # the last is for padding
        by_row[rows] = gain

        chosen: list[Question] = []
        covered: set[str] = set()
        if graph.pack.questions:
            offers = self._groups(by_row, unknown, belief)
        else:
            offers = self._singles(by_row[:-1] * self._to_the_point(belief, weighted), belief)
        for bits, group in offers:
            if len(chosen) == limit or bits < _LEAST_BITS:
                break
            if covered.isdisjoint(group.findings):
                best = max((graph.row[finding] for finding in group.findings), key=by_row.__getitem__)
                why = self._why(chance[np.searchsorted(rows, best)], share, leaders)
                chosen.append(Question(group.id, group.text, group.findings, why, group.single, bits))
                covered |= graph.vocabulary.with_ancestors(group.findings)
                covered |= graph.vocabulary.with_descendants(group.findings)
        return chosen

    def _groups(self, gain: Floats, unknown: Flags, belief: Belief) -> Iterator[tuple[float, QuestionGroup]]:
        """Yield the pack's own questions, best first, with the options that are still open."""
        graph = self.reasoner.graph
        bits = np.sort(gain[self._options], axis=1)[:, -_OPTIONS_COUNTED:].sum(axis=1)
        for index in np.argsort(-bits, kind="stable"):
            group = graph.pack.questions[index]
            if not group.needs or belief.there[graph.rows(group.needs)].any():
                options = [f for f in group.findings if unknown[graph.row[f]] and graph.used[graph.row[f]]]
                if not group.single:  # a scale keeps its order, and a long list shows its most telling options first
                    options.sort(key=lambda finding: -gain[graph.row[finding]])
                yield float(bits[index]), replace(group, findings=tuple(options))

    def _to_the_point(self, belief: Belief, weighted: Floats) -> Flags:
        """Ask only about the leading conditions, and about a circumstance such as submersion only if one contends."""
        graph = self.reasoner.graph
        leaders = np.argsort(-weighted, kind="stable")[:_CONTENDERS]
        close = leaders[belief.probability[leaders] >= _CONTENDS * belief.probability.max()]
        # Whoever had been pulled from water would have said so.
        contenders = [column for column in close if not graph.conditions[column].requires]
        of_leaders, of_contenders = graph.listed[:, leaders].any(axis=1), graph.listed[:, contenders].any(axis=1)
        return np.where(self._circumstance, of_contenders, of_leaders)

    def _singles(self, gain: Floats, belief: Belief) -> Iterator[tuple[float, QuestionGroup]]:
        graph = self.reasoner.graph
        worth = gain * self._stage * self._askable(belief)
        for row in np.argsort(-worth, kind="stable"):
            finding = graph.vocabulary[graph.findings[row]]
            yield float(worth[row]), QuestionGroup(finding.id, finding.question, (finding.id,))

    def _why(self, chance: Floats, share: Floats, leaders: np.ndarray) -> str:
        moved = share * (chance - chance @ share)
        up, down = (self.reasoner.graph.conditions[leaders[index]].name for index in (moved.argmax(), moved.argmin()))
        return f"Tells {in_sentence(up)} from {in_sentence(down)}."

    def settled(self, belief: Belief, questions: list[Question]) -> bool:
        """Stop once one condition is likely enough, or no answer is expected to change much."""
        wanted = self.reasoner.weights.settled_probability
        little_bits = min(_SETTLED_BITS, 10 * (1 - wanted))  # a pack that wants more certainty asks for less gain
        return bool(belief.probability.max() >= wanted) or not questions or questions[0].gain_bits < little_bits
