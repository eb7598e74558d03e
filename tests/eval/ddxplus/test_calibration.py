import json

import pytest

from copilot_app.model.explanation.vote_weights import vote_weight
from eval.calibration import calibrate, score_vote
from kg_builder.runtime.errors import InputError
from tests.fakes import FakeModel


def written(folder, count):
    case = {"text": "Invented: a 40-year-old man with a cough.", "diagnosis": "Pneumonia"}
    (folder / "cases.jsonl").write_text(f"{json.dumps(case)}\n" * count)
    return folder / "cases.jsonl"


def test_a_model_that_knows_better_gains_a_weight(toy_pack, tmp_path):
    results = calibrate(FakeModel(prefers="Pneumonia"), written(tmp_path, 20), "toy", 200, lambda *_: None)
    assert vote_weight("toy", "fake").weight == results["weight"] > 1
    assert [figure.value for figure in results["figures"].values()] == [0, 1, 1]
    scored = score_vote(FakeModel(prefers="Pneumonia"), written(tmp_path, 5), "toy", 200, lambda *_: None)
    assert scored["figures"]["gain, paired"].value == 1


def test_too_few_cases_store_nothing(toy_pack, tmp_path):
    with pytest.raises(InputError, match="Only 3 cases"):
        calibrate(FakeModel(), written(tmp_path, 3), "toy", 200, lambda *_: None)
    assert vote_weight("toy", "fake") is None


def test_a_model_that_takes_the_first_name_is_no_help_on_ddxplus(sample):
    results = calibrate(FakeModel(), sample, None, 30, lambda *_: None)
    assert results["figures"]["ranking alone"].n == 30 and vote_weight("ddxplus", "fake").weight == 0
