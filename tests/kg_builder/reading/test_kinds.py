"""Each kind of wording. The cases are model-labelled, and their patients invented."""

from types import SimpleNamespace

import pytest

from eval.reading.cases import passes, read_phrase_cases
from eval.reading.negation import score_negation
from eval.written.cases import DATA
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Reading

CASES = read_phrase_cases(DATA / "reading_kinds.jsonl")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_kind_of_wording(case):
    assert passes(default_reader(), case), (case["text"], default_reader().read(case["text"]).mentions)


def test_no_case_passes_when_nothing_is_read(vocabulary):
    blind = SimpleNamespace(vocabulary=vocabulary, read=lambda text: Reading())
    assert [case["id"] for case in CASES if passes(blind, case)] == []


def test_negation_in_reports(shared_data):
    cases = read_phrase_cases(shared_data / "negation" / "negex.jsonl")
    assert score_negation(default_reader(), cases)["negation F1"].value >= 0.94
