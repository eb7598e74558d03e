"""What is needed to read HPO's terms in a case. It loads without the graph, since every note is scanned."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.matcher import Matcher
from kg_builder.rare.release import RULES, data_folder, kept, read_ontology
from kg_builder.runtime.compiled import CODE
from kg_builder.runtime.datafiles import read_table, read_yaml, split_list
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import Finding, Vocabulary

_MAPPED_KINDS = ("symptom", "sign", "test", "history")
_STEMMING = (CODE / "reading" / "matching" / "words.py", ASSETS / "reading" / "words.yaml")


class _Link(NamedTuple):
    term: str
    relation: str

    @property
    def is_lumped(self) -> bool:
        return self.relation in ("lumps", "includes")


@dataclass(frozen=True, eq=False)
class Lexicon:
    matcher: Matcher
    same: Mapping[str, str]  # the term that means the same as each of our findings
    implied: Mapping[str, str]  # that, or else the nearest term that the finding implies
    read_as: Mapping[str, str]  # the finding that has a term's wording as its name or as a synonym
    lumped: frozenset[str]  # findings whose synonyms mean several terms
    everyday: frozenset[str]  # terms that say nothing unusual of a patient


@cache
def load_lexicon() -> Lexicon:
    return kept("lexicon", _build, RULES / "reading.yaml", RULES / "findings.psv", RULES / "wordings.psv", *_STEMMING)


def _build() -> Lexicon:
    rules, vocabulary, graph = read_yaml(RULES / "reading.yaml"), load_vocabulary(), load_rare_graph()
    release = read_ontology(data_folder() / "hp.obo")
    matcher = Matcher(release, rules["skipped"].split(), rules["shapes"].split())
    findings = [finding for finding in vocabulary.findings.values() if finding.kind in _MAPPED_KINDS]
    written = _written(vocabulary, matcher)
    listed = [term_of(name, matcher, "reading.yaml") for name in split_list(rules["everyday"])]
    wordings = list(_wordings(matcher))
    matcher.forget(split_list(rules["misleading"]))
    links = {finding.id: written.get(finding.id) or _matched(finding, matcher) for finding in findings}
    same, implied = _terms_of(findings, links)
    by_synonym = {matcher.term_named(text): finding.id for finding in findings for text in finding.synonyms}
    read_as = {term: finding for term, finding in by_synonym.items() if term}
    read_as |= {term: finding for finding, term in reversed(same.items())}
    everyday = [term for finding, term in implied.items() if vocabulary[finding].rate >= rules["everyday_rate"]]
    lumped = frozenset(finding for finding, link in links.items() if link.is_lumped)
    for wording, term in wordings:
        matcher.learn(wording, term)
    return Lexicon(matcher, same, implied, read_as, lumped, frozenset(graph.implied([*everyday, *listed])))


def _wordings(matcher: Matcher) -> Iterator[tuple[str, str]]:
    """Spell out each pattern, such as "(big/large) tongue", with its term."""
    for place, row in read_table(RULES / "wordings.psv"):
        term = term_of(row["term"], matcher, place)
        for pattern in split_list(row["wordings"]):
            choices = [part.split("/") for part in re.split(r"[()]", pattern)]
            yield from ((" ".join(words), term) for words in product(*choices))


def _written(vocabulary: Vocabulary, matcher: Matcher) -> dict[str, _Link]:
    return {
        vocabulary[row["finding"]].id: _Link(row["term"] and term_of(row["term"], matcher, place), row["relation"])
        for place, row in read_table(RULES / "findings.psv")
        if vocabulary.resolve(row["finding"])
    }


def _terms_of(findings: Sequence[Finding], links: Mapping[str, _Link]) -> tuple[dict[str, str], dict[str, str]]:
    """A finding with no term of its own takes its parent's, unless the parent covers several things."""
    same: dict[str, str] = {}
    implied: dict[str, str] = {}
    for finding in findings:
        link = links[finding.id]
        if link.relation in ("same", "lumps"):
            same[finding.id] = link.term
        inherited = (implied[parent] for parent in finding.parents if parent in implied and not links[parent].is_lumped)
        if term := link.term or next(inherited, ""):
            implied[finding.id] = term
    return same, implied


def _matched(finding: Finding, matcher: Matcher) -> _Link:
    """A finding such as "Sunken or pigeon chest" does not imply the term of any one of its synonyms."""
    if term := matcher.term_named(finding.name):
        return _Link(term, "same")
    terms = Counter(filter(None, map(matcher.term_named, (finding.id.replace("_", " "), *finding.synonyms))))
    term = max(terms, key=terms.__getitem__, default="")
    return _Link(term, "includes" if term and " or " in finding.name else "implies")


def term_of(name: str, matcher: Matcher, place: str) -> str:
    if term := matcher.term_named(name):
        return term
    raise InputError(f'{place}: HPO has no term "{name}".')
