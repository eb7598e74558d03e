"""Every release opens the home folders of all earlier ones."""

import tarfile
from importlib.metadata import version
from pathlib import Path

import pytest

from copilot_app.consultation.error_reports import open_error_reports
from copilot_app.consultation.saved import saved_by
from copilot_app.copilot import Copilot
from copilot_app.model.installation import health
from copilot_app.operations import audit
from copilot_app.operations.doctor import examine
from copilot_app.operations.sign_in import access_settings, from_headers
from copilot_app.ui.consult import finish
from copilot_app.ui.consult.session import Session
from kg_builder.library.library import Library
from kg_builder.packs.load import load_pack
from tests.ehr_store.helpers import delete_patients

HERE = Path(__file__).parent


def test_this_release_has_left_one():
    assert (HERE / f"{version('dxpilot')}.tar.xz").exists(), "Run `python -m tests.homes.make`."


@pytest.mark.parametrize("archive", sorted(HERE.glob("*.tar.xz")), ids=lambda path: path.name)
def test_all_of_it_opens(archive, home, monkeypatch):
    with tarfile.open(archive) as packed:
        packed.extractall(home.parent, filter="data")
    home.chmod(0o700)
    monkeypatch.setattr(health, "known_models", dict)
    ada = from_headers(lambda _: ["ada@example.org"], access_settings())
    assert ada.role == "administrator"

    copilot = Copilot()
    assert copilot.store.count() == 24
    corrected = copilot.graph.pack.conditions["pulmonary_embolism"]
    assert corrected.refer == "Call ward 7."
    assert "pulmonary_embolism" in load_pack("site").conditions
    assert "within four hours" in Library(copilot.graph).search("treatment of pneumonia").passages[0].text

    (kept,), problems = saved_by(ada.name)
    session = Session(lambda: copilot, ada.name)
    finish.reopen(session, kept.id)
    case = session.assessment.case
    assert (kept.title, problems, kept.shown["differential"][0]["id"]) == ("An invented case", [], corrected.id)
    assert "hemoptysis" in case.present and "fever" in case.absent and "pneumothorax" in case.ruled_out
    assert session.assessment.similar_records[0].record.condition == corrected.id
    assert [review.comment for review in open_error_reports()[0]] == ["It did not ask about the calf."]

    assert delete_patients(copilot.store, ["Pne0"]) == 1  # the key to the ids has come too
    audit.note(ada, "sign_in", copilot.graph.pack)
    actions = [entry["action"] for entry in audit.entries()]
    assert (actions[0], actions[-2:]) == ("import_records", ["consult", "sign_in"])
    copilot.store.close()
    assert [check for check in examine() if check.status == "problem"] == []
