"""Which of a case's features are unusual, and stay unexplained by what the pack knows."""

from collections.abc import Iterable
from functools import lru_cache

from copilot_app.rare.phenotypes import Phenotype, coded, mapped, overlap, wordings
from copilot_app.reasoning.assessment import Assessment
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.reading.types import Mention, Phrase


def unusual_terms(assessment: Assessment, graph: DiagnosticGraph, phenotypes: Iterable[Phenotype]) -> set[str]:
    everyday = load_lexicon().everyday
    explaining = [*assessment.known_conditions, *(leader.condition for leader in assessment.differential[:1])]
    columns = [graph.column[condition.id] for condition in explaining]

    def is_explained(phenotype: Phenotype) -> bool:
        return any(graph.described[graph.row[finding], columns].any() for finding in _whole_findings(phenotype))

    terms = {p.term for p in phenotypes if p.status == "present" and p.term not in everyday and not is_explained(p)}
    return terms - _conditions_as_terms(graph) if terms else terms


def unusual_at_a_glance(assessment: Assessment, graph: DiagnosticGraph) -> set[str]:
    """Return the terms that may be unusual, going by the reading that the case already has."""
    case = assessment.case
    phrases = wordings(case)
    affirmed: list[Mention | Phrase] = [
        *(mention for mention in case.mentions if mention.status == "present" and mention.subject == "patient"),
        *(phrase for phrase in case.unread if phrase.affirmed),
    ]
    likely = [phrase for phrase in phrases if any(overlap(said, phrase) for said in affirmed)]
    return unusual_terms(assessment, graph, [*coded(case), *likely, *mapped(case, phrases)])


def _whole_findings(phenotype: Phenotype) -> list[str]:
    """Our "weakness" in HPO's "scapuloperoneal weakness" is only a part of it."""
    lexicon = load_lexicon()
    term = phenotype.term
    whole = {lexicon.read_as.get(term), *lexicon.lumped}
    return [f for f in phenotype.findings if f in whole or term == lexicon.implied.get(f)]


@lru_cache(maxsize=8)
def _conditions_as_terms(graph: DiagnosticGraph) -> frozenset[str]:
    """HPO has terms for many common diseases, such as appendicitis."""
    matcher = load_lexicon().matcher
    names = (name for condition in graph.conditions for name in (condition.name, *condition.synonyms))
    return frozenset(filter(None, map(matcher.term_named, names)))
