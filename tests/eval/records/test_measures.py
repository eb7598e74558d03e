import json

import pytest

from eval.deidentification import scoring
from eval.deidentification.queries import Query
from eval.records import learning, search
from eval.speed import records as speed
from eval.written.cases import DATA
from kg_builder.runtime.embedding import load_embedder


def test_agreement_ignores_labels_and_corrects_for_chance():
    assert learning.agreement("aabbcc", "xxyyzz").value == 1
    assert learning.agreement("aabb", "xxyz").value == pytest.approx(4 / 7)


def test_a_learnt_pack_diagnoses_ddxplus(shared_data, home):
    figures, _ = learning.measure(shared_data / "ddxplus", "validate")
    assert figures["validate rows, top-1"].value > 0.94
    assert not home.exists()


def test_search_is_scored_without_the_case_itself_or_its_copies(tmp_path):
    if not load_embedder():
        pytest.skip("the embedding model has not been fetched")
    cases = [
        ("Chest thing", "Cough with fever since Monday."),
        ("Chest thing", "Coughing, febrile, feels rough."),
        ("Gut thing", "Diarrhea and vomiting overnight."),
        ("Gut thing", "Diarrhea and vomiting overnight again."),
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(json.dumps({"diagnosis": d, "text": t}) for d, t in cases))
    figures, _ = search.measure(tmp_path / "cases.jsonl")
    assert (figures["both, top-1"].value, figures["both, top-1"].n) == (1, 2)


def test_an_identifier_of_which_any_word_is_left_is_a_miss():
    query = Query("Mr Quennell has a cough", (("NAME", "Mr Quennell"), ("NAME", "Quennell has")))
    assert scoring.survivors(query) == ["Quennell has"]


def test_the_de_identifier_meets_its_targets(shared_data):
    queries, notes = shared_data / "deidentification" / "asq_phi.jsonl", shared_data / "vignettes" / "tune.jsonl"
    report = scoring.measure(queries, notes, DATA / "deidentification.jsonl", study=False)
    assert report.short_of == []


def test_the_speed_benchmark_imports_and_searches(toy_pack):
    figures = speed.measure(100, 4, 0, "toy", lambda step: None)
    assert (figures["import"]["n"], figures["search"]["recall"]["value"]) == (100, 1)
    assert "Recall@10" in speed.describe(figures)
