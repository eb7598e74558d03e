import json

import pytest

from ehr_store import upkeep
from ehr_store.importing.confirmed import add_confirmed_case
from ehr_store.importing.exported import to_json
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import DxPilotError, InputError
from tests.ehr_store.helpers import all_bytes, delete_patients, load, record, run

VISITS = "visit id,patient id,diagnosis,symptoms\nv1,p1,PE,dyspnea\nv2,p1,Pneumonia,cough\nv3,p2,Pneumonia,fever\n"


def test_counts(store):
    assert upkeep.stats(store).records == 0
    load(store, VISITS)
    counts = upkeep.stats(store)
    assert (counts.records, counts.patients, counts.origins) == (3, 2, {"site": 3})
    assert counts.diagnoses[0] == upkeep.DiagnosisCount("Pneumonia", "pneumonia", 2)


def test_a_visits_id_deletes_its_patient_and_an_unknown_id_deletes_nothing(store):
    load(store, VISITS)
    with pytest.raises(InputError, match="nothing was deleted"):
        delete_patients(store, ["p2", "nobody"])
    assert delete_patients(store, ["v1"]) == 2
    assert [each.present for each in store.records()] == [("fever",)]


def test_a_deletion_that_was_cut_short_is_finished_later(store, monkeypatch):
    load(store, VISITS)
    build = store.index.state().build
    with monkeypatch.context() as patched:
        patched.setattr(store, "update_index", lambda progress: None)
        delete_patients(store, ["p1"])
    load(store, "diagnosis,symptoms\nPneumonia,cough")
    assert not (store.index.folder / build).exists()
    assert "deletion" not in store.database.meta()


def test_a_restore_overwrites_only_when_told_and_mends_a_damaged_store(store, tmp_path):
    store.add([record("a", "cough")], index=False)
    upkeep.backup(store, tmp_path / "copy")
    with pytest.raises(InputError, match="exists already"):
        upkeep.backup(store, tmp_path / "copy")
    with pytest.raises(InputError, match="--replace"):
        upkeep.restore(store, tmp_path / "copy")
    (tmp_path / "cut").write_bytes((tmp_path / "copy").read_bytes()[:5000])
    with pytest.raises(InputError, match="not a backup"):
        upkeep.restore(store, tmp_path / "cut", replace=True)
    store.close()
    store.database.path.write_bytes(b"x" * 9000)
    with pytest.raises(DxPilotError, match="damaged"):
        store.count()
    assert upkeep.restore(store, tmp_path / "copy", replace=True).records == store.count() == 1


def test_an_export_imports_as_it_was(store):
    load(store, VISITS)
    exported = "\n".join(json.dumps(to_json(each)) for each in store.records())
    assert load(store, exported, "export.jsonl").totals == {"added": 0, "updated": 0, "unchanged": 3, "rejected": 0}


def test_a_confirmed_case_is_saved_de_identified_once_and_can_be_deleted(store, home):
    text = "Mrs Quennell, MRN 8841207, has a cough and fever."
    add_confirmed_case(store, "case-1", "cold", text=text, patient=Patient(93, "female"))
    saved = add_confirmed_case(store, "case-1", "pneumonia", text=text, patient=Patient(93), present=["cough"])
    assert list(store.records()) == [saved]
    assert (saved.condition, saved.present, saved.age_years) == ("pneumonia", ("cough",), 90)
    assert not any(trace in all_bytes(home) for trace in (b"Quennell", b"8841207", b"case-1"))
    assert delete_patients(store, ["case-1"]) == 1


def test_the_command_de_identifies_a_batch():
    result = run("deidentify", "--batch", "-", input='{"id": 1, "text": "Mr Quennell has a cough"}\nnot JSON\n')
    good, bad = map(json.loads, result.stdout.splitlines())
    assert good == {"id": 1, "text": "Mr [NAME] has a cough"} and "error" in bad


def test_a_backup_is_not_put_in_the_home_folder(store, home):
    store.add([record("a", "cough")], index=False)
    with pytest.raises(InputError, match="inside the home folder"):
        upkeep.backup(store, home / "copy")
