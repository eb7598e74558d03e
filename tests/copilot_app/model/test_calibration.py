import pytest

from copilot_app.model import calibration
from copilot_app.model.calibration import Ballot, fit_weight
from copilot_app.model.explanation.vote_weights import vote_weight
from ehr_store.records import Record
from tests.fakes import FakeModel


def ballots(right):
    return [Ballot([0.5, 0.5], [0.8, 0.2], [n < right, n >= right]) for n in range(100)]


def test_a_model_that_is_as_right_as_it_says_counts_in_full():
    assert fit_weight(ballots(80)) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("right", [20, 55])
def test_a_vote_no_better_than_chance_gets_no_weight(right):
    assert fit_weight(ballots(right)) == 0


def test_the_sites_records_calibrate_a_model(toy, monkeypatch):
    records = [Record(str(n), "site", str(n), "Pneumonia", "pneumonia", present=("cough",)) for n in range(20)]
    monkeypatch.setattr(toy.store, "records", lambda origins: records)
    monkeypatch.setattr(calibration, "load_model", lambda: FakeModel(prefers="Pneumonia"))
    assert "now counts" in str(calibration.calibrate_on_records(toy, lambda *_: None))
    assert vote_weight("toy", "fake").weight > 0
