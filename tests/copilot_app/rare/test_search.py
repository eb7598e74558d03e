import pytest

from copilot_app.rare.search import diseases_named, terms_named
from kg_builder.rare.release import RULES
from kg_builder.runtime.datafiles import read_table, split_list


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("behcet", "Behçet disease"),
        ("Gaucher's disease", "Gaucher disease"),
        ("haemophilia a", "Hemophilia A"),
        ("McArdle's", "Glycogen storage disease due to muscle glycogen phosphorylase deficiency"),
        ("cri-du-chat", "Monosomy 5p syndrome"),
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


def test_a_whole_word_comes_before_a_part_of_one():
    assert diseases_named("ALS")[0].name == "Amyotrophic lateral sclerosis"


def test_every_other_name_finds_its_disease():
    for _, row in read_table(RULES / "names.psv"):
        assert row["disease"] in [disease.id for disease in diseases_named(split_list(row["names"])[0])]


@pytest.mark.parametrize(("query", "name"), [("floppy", "Hypotonia"), ("stretchy", "Hyperextensible skin")])
def test_a_feature_is_found_by_a_word_of_its_lay_names(query, name):
    assert name in dict(terms_named(query)).values()
