"""A diagnosis that the patient already has, such as Down syndrome, explains its own features."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from copilot_app.consultation.case import Case
from copilot_app.consultation.statements import without
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.rare.release import RULES
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.datafiles import read_table, split_list


def explained_by_diagnoses(case: Case, terms: Iterable[str], leaders: Sequence[int]) -> set[str]:
    """Return the terms that belong to a diagnosis of `diagnosed.psv`, or a leading disease, that the text states."""
    graph, matcher = load_rare_graph(), load_lexicon().matcher
    columns = [column for column in leaders if is_stated(case, [graph.diseases[column].name])]
    general: set[str | None] = set()
    for names, features in _diagnoses():
        if is_stated(case, names):
            columns += [graph.column[feature] for feature in features if feature in graph.column]
            general |= set(map(matcher.term_named, features))
    return {
        term for term in terms if graph.frequency(term)[columns].any() or not general.isdisjoint(graph.ancestors(term))
    }


@cache
def _diagnoses() -> list[tuple[Sequence[str], Sequence[str]]]:
    return [(split_list(row["names"]), split_list(row["explains"])) for _, row in read_table(RULES / "diagnosed.psv")]


def is_stated(case: Case, names: Sequence[str]) -> bool:
    """Whether the patient is said to have it. One that is suspected, denied or a relative's explains nothing."""
    wordings = (r"(?:['’]?s)?[ -]".join(map(re.escape, name.split())) for name in names)
    pattern = re.compile(rf"\b(?:{'|'.join(wordings)})\b", re.IGNORECASE)
    for message, text in enumerate(case.texts):
        opinions = [phrase.span for phrase in case.working_diagnosis if phrase.message == message]
        spans = [match.span() for match in pattern.finditer(without(text, opinions))]
        for context in default_reader().context_of(text, spans) if spans else ():
            if context.status == "present" and context.subject == "patient" and not context.set_aside:
                return True
    return False
