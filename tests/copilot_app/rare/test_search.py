import pytest

from copilot_app.rare.search import diseases_named, terms_named


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("behcet", "Behçet disease"),
        ("Gaucher's disease", "Gaucher disease"),
        ("haemophilia a", "Hemophilia A"),
        ("orpha 558", "Marfan syndrome"),
    ],
)
def test_a_disease_is_found_however_it_is_spelled(query, name):
    assert name in [disease.name for disease in diseases_named(query)]


def test_a_feature_is_found_by_a_part_of_its_name():
    assert ("HP:0009737", "Lisch nodules") in terms_named("lisch")


@pytest.mark.parametrize("query", ["", "?!"])
def test_a_query_with_no_word_finds_nothing(query):
    assert (diseases_named(query), terms_named(query)) == ([], [])
