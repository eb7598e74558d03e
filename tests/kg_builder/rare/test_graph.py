import pytest

from kg_builder.rare.graph import band, compile_rare_graph, load_rare_graph
from kg_builder.rare.release import read_diseases, read_ontology

TERMS = {
    "HP:0000001": "name: All",
    "HP:0000118": "name: Phenotypic abnormality\nis_a: HP:0000001",
    "HP:2": "name: Long fingers\nalt_id: HP:92\nis_a: HP:4 ! Hand",
    "HP:3": "name: Short fingers\nis_a: HP:4",
    "HP:4": "name: Hand\nis_a: HP:5",
    "HP:5": "name: Limbs\nis_a: HP:0000118",
    "HP:6": "name: Dominant\nis_a: HP:0000001",
    "HP:7": "name: obsolete Stubby fingers\nis_obsolete: true\nreplaced_by: HP:3",
}
ROWS = [
    ("ORPHA:1", "First", "", "HP:92", "HP:0040282"),
    ("ORPHA:1", "First", "", "HP:3", "HP:0040283"),
    ("ORPHA:1", "First", "", "HP:6", ""),
    ("ORPHA:2", "Second", "", "HP:7", "HP:0040281"),
    ("ORPHA:2", "Second", "NOT", "HP:2", ""),
    ("OMIM:3", "Third", "", "HP:2", "1/2"),
]


@pytest.fixture
def graph(tmp_path):
    stanzas = "".join(f"\n\n[Term]\nid: {term}\n{tags}" for term, tags in TERMS.items())
    (tmp_path / "obo").write_text(f"data-version: hp/releases/2020-02-02{stanzas}")
    rows = ["\t".join([*row[:4], "", "", "", row[4], "", "", "P"]) for row in ROWS]
    (tmp_path / "hpoa").write_text("\n".join(rows))
    release = read_ontology(tmp_path / "obo")
    return compile_rare_graph(release, read_diseases(tmp_path / "hpoa", release))


def test_only_orphanets_diseases_are_kept_each_under_its_organ_system(graph):
    assert graph.diseases == (("ORPHA:1", "First", "Limbs", "Hand"), ("ORPHA:2", "Second", "Limbs", "Hand"))
    assert "2020-02-02" in graph.citation


def test_a_general_term_is_there_through_any_of_its_forms(graph):
    assert graph.frequency("HP:4") == pytest.approx([1 - 0.455 * 0.83, 0.895])
    assert not graph.listed("HP:4").any()


def test_an_excluded_term_is_told_from_an_unlisted_one(graph):
    assert graph.excludes("HP:2").tolist() == [False, True]
    bands = {term: band(share) for term, share in graph.features(1).items()}
    assert bands == {"HP:3": "very frequent", "HP:2": "excluded"}


@pytest.mark.parametrize(("given", "term"), [("HP:92", "HP:2"), ("HP:7", "HP:3"), ("HP:6", None), ("HP:404", None)])
def test_a_former_id_gives_todays_term(graph, given, term):
    assert graph.resolve(given) == term


def test_the_installed_release_is_read_whole():
    graph = load_rare_graph()
    assert len(graph.diseases) > 4000
    assert "Ectopia lentis" in {graph.names[term] for term in graph.features(graph.column["ORPHA:558"])}
