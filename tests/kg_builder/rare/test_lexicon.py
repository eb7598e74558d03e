import pytest

from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.rare.release import RULES
from kg_builder.runtime.datafiles import read_table


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("has widely spaced eyes", {"widely spaced eyes": "Hypertelorism"}),
        ("her palate is high", {"palate is high": "High palate"}),
        ("palate normal, high fever", {"fever": "Fever"}),
        ("Café-au-lait spots", {"Café-au-lait spots": "Cafe-au-lait spot"}),
        ("Intellectual disability, mild", {"Intellectual disability, mild": "Intellectual disability, mild"}),
        ("a left-to-right shunt", {"left-to-right shunt": "Left-to-right shunt"}),
        ("a right-to-left shunt", {"right-to-left shunt": "Right-to-left shunt"}),
        ("fingers. Long wait", {}),
        ("put eye drops into his mouth, as ordered; ASD", {}),
    ],
)
def test_phrases_are_found_and_near_misses_are_not(text, found):
    names = load_rare_graph().names
    assert {text[slice(*span)]: names[term] for term, span in load_lexicon().matcher.find(text)} == found


@pytest.mark.parametrize(
    ("finding", "term", "is_same"),
    [
        ("fever", "Fever", True),
        ("sodium_low", "Hyponatremia", False),
        ("ecg_long_qt", "Prolonged QT interval", True),
        ("severe_headache", "Headache", False),
    ],
)
def test_findings_map_by_name_synonym_table_and_parent(finding, term, is_same):
    lexicon = load_lexicon()
    assert load_rare_graph().names[lexicon.implied[finding]] == term
    assert (finding in lexicon.same) == is_same


def test_the_table_names_only_findings_that_exist(vocabulary):
    rows = [row for _, row in read_table(RULES / "findings.psv")]
    assert [row["finding"] for row in rows if not vocabulary.resolve(row["finding"])] == []
    kinds = {(row["relation"], bool(row["term"])) for row in rows}
    assert kinds == {("same", True), ("implies", True), ("lumps", True), ("includes", True), ("none", False)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("broad fingers and toes.", ["Broad finger", "Broad toe"]),
        ("a short broad thumb", ["Short thumb", "Broad thumb"]),
        ("short neck and toes all present", ["Short neck"]),
        ("still no words at three", ["Absent speech"]),
        ("says no words.", ["Absent speech"]),
        ("she has no word retrieval trouble", []),
        ("with no word-substitution errors", []),
        ("no head control concerns", []),
    ],
)
def test_a_phrase_is_read_with_its_neighbours(text, expected):
    assert [load_rare_graph().names[term] for term, _ in load_lexicon().matcher.find(text)] == expected
