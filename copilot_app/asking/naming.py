"""What the words in a question name: conditions, or findings."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from copilot_app.asking.rules import data
from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import Belief
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.names import ConditionNames, name_key
from kg_builder.packs.types import Condition
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.datafiles import split_list

_FILLER = re.compile(
    r"^(?:(?:a patient with|patients with|an?|the|this|that|his|her|their|just|still|maybe|possible|suspected)\s+)+"
    r"|(?:\s+(?:here|then|instead|too|again|now|please|though|at all|in her|in him"
    r"|(?:in|for) (?:this|my|the) (?:patient|case)))+$",
    re.I,
)
_ALTERNATIVES = 4


@dataclass(frozen=True)
class Subject:
    """What some words name. They may name both a condition and a finding, as "jaundice" might."""

    words: str
    conditions: tuple[Condition, ...] = ()  # the likeliest meaning first
    is_condition: bool = False  # false where the words are a finding, and only part of those conditions' names
    finding: str | None = None

    @property
    def condition(self) -> Condition | None:
        return self.conditions[0] if self.conditions and self.is_condition else None


@lru_cache(maxsize=4)
def condition_names(graph: DiagnosticGraph) -> ConditionNames:
    return ConditionNames(graph.pack)


def is_condition(words: str, graph: DiagnosticGraph) -> bool:
    """Say whether these words are the name of a condition, or of a group of conditions."""
    names = condition_names(graph)
    return bool(names.exact(words) or names.under(words) or name_key(words) in _subtypes(graph))


@lru_cache(maxsize=4)
def _subtypes(graph: DiagnosticGraph) -> frozenset[str]:
    return frozenset(name_key(name) for condition in graph.conditions for name in condition.includes)


def usual_names(words: str) -> tuple[str, ...]:
    """Return the names of the conditions that a question may mean by a loose word such as "septic"."""
    return split_list(data("names")["conditions"].get(words.lower(), "")) or (words,)


def subject_named(words: str, graph: DiagnosticGraph, case: Case, belief: Belief) -> Subject:
    words = _FILLER.sub("", words.strip(" ,?.!\"'"))
    names, key = condition_names(graph), name_key(words)
    exact = [found for name in usual_names(words) if (found := names.exact(name) or names.including(name))]
    exact.sort(key=lambda c: -belief.score[graph.column[c.id]])
    near = [c for c in names.near(words, limit=40) if _may_mean(key, c)] if len(key) > 1 and not exact else []
    general = in_system(words, graph) or names.under(words)
    # Of several meanings, such as aortic and carotid dissection, this patient's likeliest comes first.
    ranked = sorted(general or near, key=lambda c: -belief.score[graph.column[c.id]])[:_ALTERNATIVES]
    finding = _finding(words, case)
    # "Syncope" is a symptom, not vasovagal syncope, but "diabetes" is a history and a condition.
    observed = finding is not None and graph.vocabulary[finding].kind != "history"
    return Subject(words, tuple(exact or ranked), bool(exact) or not observed, finding)


def in_system(word: str, graph: DiagnosticGraph) -> list[Condition]:
    """Return the conditions that a word such as "cardiac" or "cancer" stands for."""
    if word.lower() in data("names")["any_cancer"].split():
        return [c for c in graph.conditions if any(code.startswith("C") for code in c.icd10[:1])]
    groups = {group for group, words in data("names")["systems"].items() if word.lower() in words.split()}
    return [c for c in graph.conditions if c.category in groups or c.subcategory in groups] if groups else []


def _may_mean(key: str, condition: Condition) -> bool:
    """Hypo- and hyper- are a letter or two apart, and are no misspelling of each other."""
    names = [name_key(name) for name in (condition.name, *condition.synonyms, *condition.broader, *condition.includes)]
    if any(f" {key} " in f" {name} " and f"non {key}" not in name for name in names):
        return True
    return len(key) > 5 and any(
        OSA.distance(key, name) <= 1 + (len(key) > 12)
        and re.findall(r"hyp(?:o|er)|\b\w\b", key) == re.findall(r"hyp(?:o|er)|\b\w\b", name)
        for name in names
    )


def _finding(words: str, case: Case) -> str | None:
    """Return the one finding that these words are, if they are nothing more."""
    reader = default_reader()
    reading = reader.read(words, patient=case.patient, near_matches=False)
    mentions = [mention for mention in reading.mentions if mention.span]
    if not mentions or reading.unread:
        return None
    findings = {mention.finding for mention in mentions}
    findings -= {ancestor for finding in findings for ancestor in reader.vocabulary.ancestors[finding]}
    covered = {at for mention in mentions if mention.span for at in range(*mention.span)}
    rest = [word for word in re.finditer(r"\w{3,}", words) if word.start() not in covered]
    return findings.pop() if len(findings) == 1 and not rest else None
