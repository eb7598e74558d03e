"""From a consultation to an assessment. The page, the commands and the evaluations all come through here."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from importlib.metadata import version

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.opinions import opinions_in_note
from copilot_app.consultation.replay import build_case
from copilot_app.rare.listing import with_rare
from copilot_app.reasoning import reasons
from copilot_app.reasoning.also_consider import AlsoConsider, AlsoConsiderFromStore
from copilot_app.reasoning.assessment import Assessment, Candidate, ModelOpinion
from copilot_app.reasoning.belief import Belief, Reasoner
from copilot_app.reasoning.confidence import judge_fit
from copilot_app.reasoning.families import split_families
from copilot_app.reasoning.fusion import records_vote
from copilot_app.reasoning.investigations import with_results
from copilot_app.reasoning.model_vote import model_term
from copilot_app.reasoning.problems import Problem, find_problems, treatment_clashes
from copilot_app.reasoning.ranker.ranker import Ranker
from copilot_app.reasoning.text_similarity import TextSimilarity
from copilot_app.reasoning.weights import Weights, load_weights
from copilot_app.safety.safety import Safety
from copilot_app.structured import structured_events
from ehr_store.records import SimilarRecord
from ehr_store.simulated import search_simulated
from ehr_store.store import RecordStore
from kg_builder.graph.graph import DiagnosticGraph, load_graph
from kg_builder.reading.types import MAX_CHARACTERS
from kg_builder.runtime.errors import DxPilotError

_DIFFERENTIAL = 10
_VOTERS = 10
_RECORDS_SHOWN = 5

NEEDS_MORE = (
    "No finding was recognised. Please give the patient's age, sex and main symptoms, and how long they have lasted."
)


class Copilot:
    """Holds a pack and a store, and no patient: one serves any number of consultations and threads."""

    def __init__(
        self,
        pack: str | DiagnosticGraph | None = None,
        store: RecordStore | None = None,
        weights: Weights | None = None,
    ) -> None:
        self.store = store or RecordStore()
        self.store.open_early()  # on another core, while the knowledge loads
        self.graph = pack if isinstance(pack, DiagnosticGraph) else load_graph(pack)
        self.vocabulary = self.graph.vocabulary
        self.reasoner = Reasoner(self.graph, weights or load_weights(self.graph.pack))
        self.text_similarity = TextSimilarity(self.graph, self.reasoner.weights)
        self.ranker = Ranker(self.reasoner, self.text_similarity)
        self.learnt_differential: Callable[[], AlsoConsider | None] = AlsoConsiderFromStore(self.graph, self.store)
        self.safety = Safety(self.reasoner)
        self._without: tuple[str, ...] = ()
        self.versions: Mapping[str, str] = {"dxpilot": version("dxpilot"), "pack": self.graph.pack.version}

    def assess_text(self, text: str) -> Assessment:
        """Assess a note, a FHIR chart or a phenopacket."""
        if events := structured_events(text):
            return self.assess(Consultation(events))
        opinions = opinions_in_note(text, self._is_condition) if len(text) <= MAX_CHARACTERS else ()
        return self.assess(Consultation((Said(text, opinions=opinions),)))

    def _is_condition(self, words: str) -> bool:
        from copilot_app.asking.naming import is_condition  # which imports this module

        return is_condition(words, self.graph)

    def assess(self, consultation: Consultation) -> Assessment:
        return self.assess_case(build_case(consultation, self.vocabulary))

    def assess_case(self, case: Case) -> Assessment:
        assessment = with_rare(self._assess_in_pack(case), self.graph)
        if assessment.belief or assessment.rare:
            return assessment
        return replace(assessment, notices=(*assessment.notices, NEEDS_MORE))

    def _assess_in_pack(self, case: Case) -> Assessment:
        assessment = Assessment(case, self.graph.pack.name, self.versions, notices=case.notices)
        if all(mention.status == "absent" for mention in case.stated.values()):
            triage = self.safety.triage(case)
            questions = self.safety.questions(case, None, triage)[0]
            return replace(assessment, triage=triage, questions=questions)
        try:
            similar = self.similar_records(case)
        except DxPilotError as error:
            similar, assessment = [], replace(assessment, notices=(*case.notices, f"No similar records: {error}"))
        return self._conclude(assessment, self.believe(case, similar), similar)

    def with_vote(self, assessment: Assessment, opinion: ModelOpinion) -> Assessment:
        """Attach the model's opinion. Its vote moves the ranking only if calibration has given it a weight."""
        assessment = replace(assessment, model=opinion)
        if opinion.choice is None or not opinion.weight or assessment.belief is None:
            return assessment
        similar = [match for match in assessment.similar_records if match.record.origin != "simulated"]
        term = model_term(self.graph, assessment.belief, opinion)
        voted = self._conclude(assessment, assessment.belief.plus("the model", term), similar)
        voted = with_rare(voted, self.graph, asked=bool(assessment.rare))
        # What keeps the patient safe is not the model's to change.
        return replace(voted, triage=assessment.triage, cannot_miss=assessment.cannot_miss)

    def without_record(self, record_id: str) -> "Copilot":
        """Return a copilot that passes over one record, so that a case does not vote for itself."""
        other = copy.copy(self)
        other._without = (record_id,)
        return other

    def similar_records(self, case: Case) -> list[SimilarRecord]:
        """Return the site's records that are most like the case. Without any, there are none."""
        origins = self.graph.pack.record_origins
        if not self.store.count(origins):
            return []
        text = case.evidence_text
        return self.store.search(
            case.present, case.absent, case.patient, origins=origins, limit=_VOTERS, text=text, without=self._without
        )

    def believe(self, case: Case, similar: list[SimilarRecord]) -> Belief:
        belief = with_results(self.graph, case, self.ranker.believe(case))
        return belief.plus("similar records", self.reasoner.weights.records * records_vote(self.graph, similar))

    def _problems(self, case: Case, ranked: Sequence[Candidate]) -> tuple[Problem, ...]:
        if not ranked:
            return ()
        first = ranked[0]
        return find_problems(self.graph, case, first.condition, first.probability, lambda rest: self.believe(rest, []))

    def _conclude(self, assessment: Assessment, belief: Belief, similar: list[SimilarRecord]) -> Assessment:
        graph, case = self.graph, assessment.case
        fit = judge_fit(self.reasoner, case, belief)
        known = reasons.known_conditions(graph, case)
        order = [int(c) for c in np.argsort(-belief.score, kind="stable")[:_DIFFERENTIAL] if belief.possible[c]]
        leaders = [graph.conditions[column] for column in order]
        ranked = tuple(
            reasons.candidate(graph, case, belief, column, fit.in_pack, [*known, *leaders[: min(rank, 2)]])
            for rank, column in enumerate(order)
        )
        problems = self._problems(case, ranked)
        explained = {finding for problem in problems[1:] for finding in problem.findings}
        triage = self.safety.triage(case, belief, fit.confidence, problems)
        questions, settled = self.safety.questions(case, belief, triage)
        learnt_differential = self.learnt_differential() if similar else None
        if not similar and not self.store.count(graph.pack.record_origins):
            among = [condition.id for condition in leaders[:_RECORDS_SHOWN]]
            similar = search_simulated(graph.pack, case.present, case.absent, case.patient, _RECORDS_SHOWN, among)
        return replace(
            assessment,
            belief=belief,
            in_pack=fit.in_pack,
            differential=ranked,
            subcategories=reasons.leading_subcategories(graph, belief, fit.in_pack),
            cannot_miss=tuple(
                reasons.candidate(graph, case, belief, graph.column[alert.condition.id], fit.in_pack, known)
                for alert in triage.alerts
            ),
            triage=triage,
            confidence=fit.confidence,
            unexplained=tuple(finding for finding in fit.unexplained if finding not in explained),
            problems=problems,
            clashes=treatment_clashes(graph.pack, problems),
            families=split_families(graph, belief.probability * fit.in_pack),
            known_conditions=known,
            differences=reasons.leading_differences(graph, case, ranked),
            similar_records=tuple(similar[:_RECORDS_SHOWN]),
            also_consider=learnt_differential.also_consider(graph, case, belief) if learnt_differential else (),
            questions=questions,
            settled=settled,
        )
