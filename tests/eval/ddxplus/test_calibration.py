import json
import math
import re

import pytest

from copilot_app.model.explanation.votes import vote_weight
from eval.calibration import Vote, calibrate, fit_weight
from kg_builder.runtime.errors import InputError
from tests.fakes import FakeModel


def test_the_weight_is_the_log_odds_that_the_choice_adds():
    assert fit_weight([Vote(0.5, n < 80) for n in range(100)]) == pytest.approx(math.log(4), abs=0.05)


@pytest.mark.parametrize("right", [20, 55])
def test_a_choice_no_better_than_chance_gets_none(right):
    assert fit_weight([Vote(0.5, n < right) for n in range(100)]) == 0


def written(folder, count):
    case = {"text": "Invented: a 40-year-old man with a cough.", "diagnosis": "Pneumonia"}
    (folder / "cases.jsonl").write_text(f"{json.dumps(case)}\n" * count)
    return folder / "cases.jsonl"


def test_a_model_that_knows_better_gains_a_weight(toy_pack, tmp_path):
    results = calibrate(FakeModel("Diagnosis: Pneumonia\n"), written(tmp_path, 20), "toy", 200, lambda *_: None)
    assert vote_weight("toy", "fake") == results["weight"] > 1
    assert [figure.value for figure in results["figures"].values()] == [0, 1, 1]


def test_too_few_cases_store_nothing(toy_pack, tmp_path):
    with pytest.raises(InputError, match="Only 3 cases"):
        calibrate(FakeModel(), written(tmp_path, 3), "toy", 200, lambda *_: None)
    assert vote_weight("toy", "fake") is None


def test_a_model_that_takes_the_first_name_is_no_help_on_ddxplus(sample):
    model = FakeModel(lambda user: f"Diagnosis: {re.search('Candidates: ([^;]+)', user)[1]}\n")
    results = calibrate(model, sample, None, 30, lambda *_: None)
    assert results["figures"]["ranking alone"].n == 30 and vote_weight("ddxplus", "fake") == 0
