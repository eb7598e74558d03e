"""Add the list of rare diseases to an assessment."""

from dataclasses import replace

from copilot_app.rare.diagnosed import explained_by_diagnoses
from copilot_app.rare.entries import entries
from copilot_app.rare.phenotypes import Phenotype, phenotypes_of
from copilot_app.rare.scoring import Scores, load_rules, score
from copilot_app.rare.unusual import at_a_glance, unusual_terms
from copilot_app.reasoning.assessment import Assessment
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.names import name_key
from kg_builder.packs.types import PREVALENCES
from kg_builder.rare.graph import load_rare_graph

_LISTED = 10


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
    fit = _best_fit(scores, leaders, unusual)
    is_unsure = assessment.confidence != "good"
    if not (asked or fit >= rules.shown_from or (is_unsure and _has_hallmark(scores, unusual))):
        return assessment
    listed = replace(assessment, rare=entries(load_rare_graph(), scores, leaders))
    if fit >= rules.clearly_better_from and listed.confidence == "good" and not _lists_agree(listed):
        return _doubted(listed)
    return listed


def _may_fit(assessment: Assessment, graph: DiagnosticGraph) -> bool:
    """Most notes end here, before the rare graph is loaded, or at least before the text is read a second time."""
    rules, phenotypes = load_rules(), at_a_glance(assessment.case)
    unusual = unusual_terms(assessment, graph, phenotypes)
    if len(unusual) >= rules.least_unusual:
        scores = score(load_rare_graph(), map(Phenotype, sorted(unusual)))
        if scores.total.max() >= rules.shown_from:
            return True
    if not unusual or assessment.confidence == "good":
        return False
    return _has_hallmark(score(load_rare_graph(), phenotypes), unusual)


def _has_hallmark(scores: Scores, unusual: set[str]) -> bool:
    """Whether one unusual feature says much for the first disease, and the rest of the case fits that closely too."""
    rules, first = load_rules(), scores.leaders(1)[0]
    support = scores.support[:, first]
    hallmark = support[[term in unusual for term in scores.present]].max(initial=0)
    close_fit = max(rules.close_fit_from, rules.close_fit_each * len(support))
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


def _lists_agree(assessment: Assessment) -> bool:
    """The pack knows a few rare diseases itself. Orphanet may name a form of one: Steinert myotonic dystrophy."""
    leader, first = assessment.differential[0].condition, name_key(assessment.rare[0].name)
    is_a_form = leader.prevalence <= PREVALENCES["rare"] and f" {name_key(leader.name)} " in f" {first} "
    return is_a_form or first in map(name_key, (leader.name, *leader.synonyms))
