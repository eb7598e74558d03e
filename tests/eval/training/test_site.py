import pytest

from copilot_app.copilot import Copilot
from copilot_app.reasoning.ranker.fitted import site_path
from ehr_store.records import Record
from eval.training.site import refit
from kg_builder.runtime.errors import DxPilotError, InputError
from tests.toy import coded


def add(copilot, count, condition, findings):
    """Invented records."""
    ids = [f"{condition}-{number}" for number in range(count)]
    copilot.store.add(
        [Record(id_, "site", id_, condition, condition, 50, "female", findings) for id_ in ids], index=False
    )


def leader(findings):
    copilot = Copilot("toy")
    return copilot.graph.conditions[copilot.believe(copilot.assess(coded(findings)).case, []).score.argmax()].id


def test_a_refit_that_helps_is_kept_and_used(toy, monkeypatch):
    monkeypatch.setattr(Copilot, "similar_records", lambda self, case: [])
    assert leader("cough sneezing") == "cold"
    add(toy, 110, "pneumonia", ("cough", "sneezing"))
    result = refit(toy, limit=1000)
    assert result.kept and result.figures["top-1, refitted"].value > result.figures["top-1, as shipped"].value
    assert leader("cough sneezing") == "pneumonia"


def test_a_refit_that_does_not_help_is_dropped(toy, monkeypatch):
    add(toy, 110, "cold", ("cough", "sneezing"))
    monkeypatch.setattr("eval.training.site._SHRINKAGE", 1e15)
    assert not refit(toy, limit=1000).kept and not site_path("toy").exists()


def test_too_few_records_are_refused(toy):
    add(toy, 5, "cold", ("cough",))
    with pytest.raises(InputError, match="Only 5 records"):
        refit(toy, limit=1000)


def test_a_damaged_refit_is_named(toy_pack):
    site_path("toy").parent.mkdir()
    site_path("toy").write_bytes(b"not an archive")
    with pytest.raises(DxPilotError, match=r"toy\.npz: the file is damaged"):
        Copilot("toy")
