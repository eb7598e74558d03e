"""Which of a case's features are unusual, and stay unexplained by what the pack knows."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from copilot_app.consultation.case import Case
from copilot_app.rare.phenotypes import Phenotype, coded, mapped, overlap, wordings
from copilot_app.rare.scoring import load_rules
from copilot_app.reasoning.assessment import Assessment
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.names import name_key
from kg_builder.packs.types import PREVALENCES
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon, term_of
from kg_builder.rare.release import RULES
from kg_builder.reading.types import Mention, Phrase
from kg_builder.runtime.datafiles import read_yaml, split_list

_JUST_ONE = re.compile(
    r"\b(?:one|1|single|solitary|isolated)\s(?:(?:small|tiny|faint|\d\s?[cm]m)\s){0,2}$", re.IGNORECASE
)
_JUST_ONE_REACH = 30  # characters


def unusual_terms(assessment: Assessment, graph: DiagnosticGraph, phenotypes: Iterable[Phenotype]) -> set[str]:
    notable = (p for p in phenotypes if not _is_a_lone_mark(p, assessment.case))
    terms = unexplained_terms(assessment, graph, notable).difference(load_lexicon().everyday)
    return terms - _conditions_as_terms(graph) if terms else terms


def unexplained_terms(assessment: Assessment, graph: DiagnosticGraph, phenotypes: Iterable[Phenotype]) -> set[str]:
    """Return the terms, everyday or not, that neither the leader nor a known condition accounts for."""
    # A leader that is itself very rare has close rivals among the rare diseases, so it explains nothing away.
    leaders = (leader.condition for leader in assessment.differential[:1])
    explaining = [*assessment.known_conditions, *(c for c in leaders if c.prevalence > PREVALENCES["very_rare"])]
    columns = [graph.column[condition.id] for condition in explaining]

    def is_explained(phenotype: Phenotype) -> bool:
        return any(graph.described[graph.row[finding], columns].any() for finding in _whole_findings(phenotype))

    return {p.term for p in phenotypes if p.status == "present" and not is_explained(p)}


def explained_by_forms(assessment: Assessment, terms: Iterable[str], leaders: Sequence[int]) -> set[str]:
    """Return the terms that Orphanet lists for a form of a common leader, such as its hereditary or juvenile one."""
    if not assessment.differential or assessment.differential[0].condition.prevalence <= PREVALENCES["rare"]:
        return set()
    graph, leader = load_rare_graph(), set(name_key(assessment.differential[0].condition.name).split())
    qualifiers = set(name_key(load_rules().form_words).split())
    forms = [column for column in leaders if set(name_key(graph.diseases[column].name).split()) - qualifiers == leader]
    return {term for term in terms if graph.frequency(term)[forms].any()}


def at_a_glance(case: Case) -> list[Phenotype]:
    """Return the terms that seem to hold, going by the reading that the case already has."""
    phrases = wordings(case)
    affirmed: list[Mention | Phrase] = [
        *(mention for mention in case.mentions if mention.status == "present" and mention.subject == "patient"),
        *(phrase for phrase in case.unread if phrase.affirmed),
    ]
    seen: list[Mention | Phrase] = [*case.mentions, *case.unread]

    def is_likely(phrase: Phenotype) -> bool:
        """The reader passes over some phrases of plain words, such as "heart on the right side"."""
        return any(overlap(said, phrase) for said in affirmed) or not any(overlap(said, phrase) for said in seen)

    likely = filter(is_likely, phrases)
    return [*coded(case), *likely, *mapped(case, phrases)]


def _is_a_lone_mark(phenotype: Phenotype, case: Case) -> bool:
    """Many healthy people have one birthmark of a kind that is telling in numbers."""
    if phenotype.term not in _everyday_if_single() or phenotype.message is None or phenotype.span is None:
        return False
    start = phenotype.span[0]
    return bool(_JUST_ONE.search(case.texts[phenotype.message], max(start - _JUST_ONE_REACH, 0), start))


@cache
def _everyday_if_single() -> frozenset[str]:
    names = split_list(read_yaml(RULES / "reading.yaml")["everyday_if_single"])
    return frozenset(term_of(name, load_lexicon().matcher, "reading.yaml") for name in names)


def _whole_findings(phenotype: Phenotype) -> list[str]:
    """Our "weakness" in HPO's "scapuloperoneal weakness" is only a part of it."""
    lexicon = load_lexicon()
    term = phenotype.term
    whole = {lexicon.read_as.get(term), *lexicon.lumped}
    return [f for f in phenotype.findings if f in whole or term == lexicon.implied.get(f)]


@lru_cache(maxsize=8)
def _conditions_as_terms(graph: DiagnosticGraph) -> frozenset[str]:
    """HPO has terms for many common diseases, such as appendicitis. A malformation is still a feature of syndromes."""
    matcher, inborn = load_lexicon().matcher, tuple(load_rules().inborn_codes)
    acquired = (c for c in graph.conditions if not any(code.startswith(inborn) for code in c.icd10))
    names = (name for condition in acquired for name in (condition.name, *condition.synonyms))
    return frozenset(filter(None, map(matcher.term_named, names)))
