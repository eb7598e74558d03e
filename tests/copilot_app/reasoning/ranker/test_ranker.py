"""The shipped ranker, on invented patients."""

from dataclasses import replace

import numpy as np
import pytest

from copilot_app.consultation.events import Consultation, Said, SettingChosen
from copilot_app.copilot import Copilot
from copilot_app.reasoning.ranker import exclusion
from copilot_app.reasoning.ranker.fitted import load_fitted
from copilot_app.reasoning.ranker.paths import PATHS
from copilot_app.reasoning.ranker.seeds import EVIDENCE
from copilot_app.reasoning.ranker.terms import TERMS
from kg_builder.graph.describe import describe_condition
from kg_builder.graph.graph import compile_graph, load_graph
from kg_builder.graph.measured import Lookup, Table
from kg_builder.packs.types import Edge, Origin
from tests.toy import coded, write_pack

REVIEWED = Origin("reviewed", "A reviewer", date="2026-01-01")


@pytest.fixture(scope="module")
def graph():
    return load_graph("general")


def leaders(copilot, text, count=3):
    return [candidate.condition.id for candidate in copilot.assess_text(text).differential[:count]]


def with_condition(graph, condition):
    pack = replace(graph.pack, conditions={**graph.pack.conditions, condition.id: condition}, shipped=False)
    return Copilot(compile_graph(pack, graph.vocabulary))


def test_the_shipped_file_was_fitted_for_this_code():
    for network in load_fitted().networks:
        assert network.seed.shape == (len(EVIDENCE), len(PATHS))
        assert network.weight.shape == (len(PATHS) + len(TERMS),)


def test_a_finding_weighs_what_its_paths_carry(graph):
    evidence = Copilot(graph).assess_text("58M, cough and fever for 3 days, crackles at the right base").belief.positive
    assert sum(evidence.paths.values()) == pytest.approx(evidence.weights, abs=1e-4)
    assert evidence.paths["real visits"].any() and evidence.paths["its own findings"].any()


def test_common_comes_before_rare(graph):
    text = "Runny nose and a dry cough since Monday, 4 days. On ramipril and atorvastatin."
    assert leaders(Copilot(graph), text, 1) == ["common_cold"]


def test_a_reading_is_no_diagnosis(graph):
    belief = Copilot(graph).assess_text("71M with back pain. BP 152/88, pulse 92").belief
    assert belief.probability[graph.column["hypertension"]] < 0.03


def test_a_lesser_condition_gives_way_to_a_grave_finding(graph):
    def term(text):
        return Copilot(graph).assess_text(text).belief.terms[exclusion.GRAVE_TERM]

    shocked = term("45M cut his arm on glass. BP 76/40")
    assert shocked[graph.column["laceration"]] < 0 == shocked[graph.column["sepsis"]]
    assert not term("45M cut his arm on glass. BP 126/80").any()
    assert not term("80M cough and fever. BP 84/50, sats 86%")[graph.column["pneumonia"]]


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("52M thunderclap headache", "subarachnoid_hemorrhage"),
        ("19F, feverish with a headache and a stiff neck", "bacterial_meningitis"),
        ("66M on chemotherapy, rigors", "neutropenic_sepsis"),
    ],
)
def test_in_a_brief_note_a_telling_finding_outweighs_what_is_common(graph, text, condition):
    assert condition in leaders(Copilot(graph), text, 2)


def test_a_condition_is_marked_down_for_a_finding_that_it_leaves_unexplained(graph):
    term = Copilot(graph).assess_text("40M, stiff neck and fever").belief.terms[TERMS["unexplained"]]
    assert term[graph.column["neck_strain"]] < term[graph.column["bacterial_meningitis"]] == 0


def test_a_diagnosis_of_exclusion_gives_way_to_what_it_leaves_unexplained(graph):
    def marked_down(text):
        return Copilot(graph).assess_text(text).belief.terms[exclusion.TERM][graph.column["nonspecific_chest_pain"]]

    worrying = "61F, chest pain, breathless and clammy, pulse 118"
    assert marked_down("25F, chest pain. ECG normal.") == 0 and marked_down(worrying) < -2
    assert "nonspecific_chest_pain" not in leaders(Copilot(graph), worrying)


def test_the_setting_moves_the_prior(graph):
    def chance(setting):
        belief = Copilot(graph).assess(Consultation((Said("30F, rash on the face"), SettingChosen(setting)))).belief
        return belief.probability[graph.column["acne_vulgaris"]]

    assert chance("primary_care") > chance(None) > chance("emergency")


def test_a_sites_correction_overrules_what_was_fitted(graph):
    cystitis = graph.pack.conditions["cystitis"]
    edges = (*(edge for edge in cystitis.edges if edge.finding != "dysuria"), Edge("dysuria", 0.07, REVIEWED))
    before, after = (
        copilot.assess(coded("dysuria")).belief.positive
        for copilot in (Copilot(graph), with_condition(graph, replace(cystitis, edges=edges)))
    )
    column = graph.column["cystitis"]
    assert after.weights[0, column] < before.weights[0, column] - 0.5


def test_a_condition_that_no_case_had_can_come_first(graph):
    findings = ("hiccups", "ear_pain", "calf_pain")
    edges = tuple(Edge(finding, 0.95, REVIEWED) for finding in findings)
    new = replace(graph.pack.conditions["gout"], id="new", name="New", edges=edges, presents=findings, picture="")
    assert with_condition(graph, new).assess(coded(" ".join(findings))).differential[0].condition.id == "new"


def test_another_pack_gets_the_network_but_not_the_tables(toy):
    evidence = toy.assess(coded("cough fever purulent_sputum")).belief.positive
    assert toy.graph.conditions[evidence.weights.sum(axis=0).argmax()].id == "pneumonia"
    assert evidence.paths["its own findings"].any() and not evidence.paths["real visits"].any()


def test_a_pack_that_sets_a_factor_is_scored_by_it(home):
    write_pack(home / "packs" / "own", about="format: 1\nnotice: For tests.\nreasoning: {symptom: 0}\n")
    assert not Copilot("own").assess(coded("cough fever")).belief.positive.weights.any()


def test_a_table_ignores_ids_that_the_graph_lacks(toy):
    table = Table.of(["cough", "fever"], ["gone", "cold"], np.array([[1.0, 2.0], [0.0, 0.0]]))
    rows = Lookup(Table.load(table.arrays("any"), "any"), toy.graph).rows(["fever", "cough", "unknown"])
    assert rows.sum() == rows[1, toy.graph.column["cold"]] == 2


def test_an_edge_shows_the_visits_that_it_was_measured_on(graph):
    lines = describe_condition(graph, graph.pack.conditions["pneumonia"]).splitlines()
    assert any("Cough  [model-written; given in" in line and "visits (NHAMCS" in line for line in lines)
