"""Add the list of rare diseases to an assessment."""

from dataclasses import replace

import numpy as np

from copilot_app.rare.diagnosed import explained_by_diagnoses
from copilot_app.rare.entries import entries
from copilot_app.rare.phenotypes import Phenotype, phenotypes_of
from copilot_app.rare.scoring import Scores, load_rules, score
from copilot_app.rare.search import column_named
from copilot_app.rare.signatures import Signature, is_news, signatures_in
from copilot_app.rare.unusual import at_a_glance, explained_by_forms, unexplained_terms, unusual_terms
from copilot_app.reasoning.assessment import Assessment
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.names import name_key
from kg_builder.packs.types import PREVALENCES
from kg_builder.rare.graph import load_rare_graph

_LISTED = 10
_LIKELY = 0.5
_NO_MATCH = "No rare disease matches what was read."


def with_rare(assessment: Assessment, graph: DiagnosticGraph, *, asked: bool = False) -> Assessment:
    """Fill `rare` if it was asked for, or if a rare disease matches unusual findings that stay unexplained.

    A case given in HPO's codes has asked. A benchmark's pack describes no real patients, and gets no list.
    """
    if "ddxplus" in graph.pack.record_origins:
        return assessment
    rules, asked = load_rules(), asked or bool(assessment.case.phenotypes)
    if not asked and not _may_fit(assessment, graph):
        return assessment
    phenotypes = phenotypes_of(assessment.case)
    scores = score(load_rare_graph(), phenotypes)
    leaders = scores.leaders(_LISTED)
    unusual = unusual_terms(assessment, graph, phenotypes)
    unusual -= explained_by_diagnoses(assessment.case, unusual, leaders)
    unusual -= explained_by_forms(assessment, unusual, leaders)
    unexplained = unexplained_terms(assessment, graph, phenotypes)
    unifying = _unifying_fit(assessment, scores, unexplained, unusual)
    fit = max(_best_fit(scores, leaders, unusual), unifying)
    is_unsure = assessment.confidence != "good"
    signatures = signatures_in(phenotypes)
    has_news = any(is_news(signature, assessment) for signature in signatures)
    if not (asked or has_news or fit >= rules.shown_from or (is_unsure and _has_hallmark(scores, unusual))):
        return assessment
    columns = _with_own_leader(assessment, scores, _signed_first(signatures, leaders))
    listed = replace(assessment, rare=entries(load_rare_graph(), scores, columns))
    if not listed.rare and _NO_MATCH not in listed.notices:
        return replace(listed, notices=(*listed.notices, _NO_MATCH))
    if has_news and not is_unsure:
        return _doubted(listed)
    if is_unsure or fit < rules.clearly_better_from:
        return listed
    lists_agree = _is_leader(assessment, listed.rare[0].name) and unifying < rules.clearly_better_from
    return listed if lists_agree else _doubted(listed)


def _signed_first(signatures: list[Signature], leaders: list[int]) -> list[int]:
    signed = (load_rare_graph().column[signature.disease] for signature in signatures)
    return list(dict.fromkeys([*signed, *leaders]))[:_LISTED]


def _with_own_leader(assessment: Assessment, scores: Scores, columns: list[int]) -> list[int]:
    """A likely rare leader of the differential takes the last place, if Orphanet's features alone leave it out."""
    graph, leader = load_rare_graph(), next(iter(assessment.differential), None)
    if not leader or leader.probability < _LIKELY or leader.condition.prevalence > PREVALENCES["rare"]:
        return columns
    if any(_is_leader(assessment, graph.diseases[column].name) for column in columns):
        return columns
    own = column_named(leader.condition.name)
    if own is None or own in columns or not (scores.support[:, own] > 0).any():
        return columns
    return [*columns[: _LISTED - 1], own]


def _may_fit(assessment: Assessment, graph: DiagnosticGraph) -> bool:
    """Most notes end here, before the rare graph is loaded, or at least before the text is read a second time."""
    rules, phenotypes = load_rules(), at_a_glance(assessment.case)
    if signatures_in(phenotypes):
        return True
    unusual = unusual_terms(assessment, graph, phenotypes)
    if len(unusual) >= rules.least_unusual:
        scores = score(load_rare_graph(), map(Phenotype, sorted(unusual)))
        if scores.total.max() >= rules.shown_from:
            return True
    if not unusual:
        return False
    if assessment.confidence != "good":
        return _has_hallmark(score(load_rare_graph(), phenotypes), unusual)
    unexplained = unexplained_terms(assessment, graph, phenotypes)
    if len(unexplained) < rules.least_unified:
        return False
    scores = score(load_rare_graph(), phenotypes)
    return _unifying_fit(assessment, scores, unexplained, unusual) >= rules.shown_from


def _has_hallmark(scores: Scores, unusual: set[str]) -> bool:
    """Whether one unusual feature says much for the first disease, and the rest of the case fits that closely too.

    Less is asked of a disease that is far ahead of the next.
    """
    rules, (first, second) = load_rules(), scores.leaders(2)
    support = scores.support[:, first]
    hallmark = support[[term in unusual for term in scores.present]].max(initial=0)
    close_fit = max(rules.close_fit_from, rules.close_fit_each * len(support))
    if scores.total[first] - scores.total[second] >= rules.far_ahead_by:
        return bool(hallmark >= rules.telling_from and scores.total[first] >= rules.close_fit_from)
    return bool(hallmark >= rules.hallmark_from and scores.total[first] >= close_fit)


def _doubted(assessment: Assessment) -> Assessment:
    """Self-care is advised only with good confidence."""
    triage = assessment.triage
    if triage.urgency == "self_care":
        triage = replace(triage, urgency="routine", reason="A rare disease fits better than the minor conditions do.")
    return replace(assessment, confidence="low", triage=triage)


def _best_fit(scores: Scores, leaders: list[int], unusual: set[str]) -> float:
    """Return the most that the unusual features say for one leading disease which matches enough of them."""
    support = scores.support[[term in unusual for term in scores.present]][:, leaders]
    enough = (support > 0).sum(axis=0) >= load_rules().least_unusual
    return float(support.sum(axis=0)[enough].max(initial=0))


def _unifying_fit(assessment: Assessment, scores: Scores, unexplained: set[str], unusual: set[str]) -> float:
    """Return the most that the unexplained features say for a leading disease that ties the whole case together.

    It matches every one of them, an unusual one strongly, and also some of what the leading condition explains.
    This challenges only a confident leader, and not a very rare one, which explains nothing away.
    """
    if assessment.confidence != "good" or assessment.differential[0].condition.prevalence <= PREVALENCES["very_rare"]:
        return 0.0
    rules, leaders = load_rules(), np.array(scores.leaders(_LISTED))
    support = scores.support[:, leaders]
    left_over = support[[term in unexplained for term in scores.present]]
    if len(left_over) < rules.least_unified:
        return 0.0
    explained = support[[term not in unexplained for term in scores.present]]
    telling = support[[term in unusual for term in scores.present]] >= rules.telling_from
    unifies = (left_over > 0).all(axis=0) & telling.any(axis=0) & (explained > 0).any(axis=0)
    if any(_is_leader(assessment, load_rare_graph().diseases[column].name) for column in leaders[unifies]):
        return 0.0
    return float(left_over.sum(axis=0)[unifies].max(initial=0))


def _is_leader(assessment: Assessment, disease: str) -> bool:
    """The pack knows a few rare diseases itself. Orphanet may name a form of one: Steinert myotonic dystrophy."""
    leader, name = assessment.differential[0].condition, name_key(disease)
    is_a_form = leader.prevalence <= PREVALENCES["rare"] and f" {name_key(leader.name)} " in f" {name} "
    return is_a_form or name in map(name_key, (leader.name, *leader.synonyms))
