"""Every patient here is invented."""

import zipfile
from contextlib import closing

import pytest

from copilot_app.operations import audit, backup
from copilot_app.operations.doctor import examine
from ehr_store.store import RecordStore
from kg_builder.library.library import Library
from tests.ehr_store.helpers import found, save_consultation


def plain_files(home):
    skipped = ("audit", "records", "library")
    paths = (path for path in home.rglob("*") if path.is_file() and path.relative_to(home).parts[0] not in skipped)
    return {path.relative_to(home): path.read_bytes() for path in paths if not path.name.startswith(".")}


@pytest.fixture
def copy(dxpilot, visits, home, tmp_path):
    dxpilot("records", "import", visits)
    (guideline := tmp_path / "pneumonia.txt").write_text("Pneumonia\n\nGive antibiotics within four hours.")
    dxpilot("library", "add", guideline)
    save_consultation("aaaaaaaa", "A cough")
    (home / "settings.toml").write_text("[consultations]\nkeep_days = 9\n")
    assert dxpilot("backup", tmp_path / "copy.zip")[0] == 0
    return tmp_path / "copy.zip"


def test_a_restore_under_an_open_store_brings_all_back_and_keeps_the_later_audit(dxpilot, copy, home):
    before = plain_files(home)
    with closing(RecordStore()) as served:
        dxpilot("records", "delete", "MRN7731")
        save_consultation("bbbbbbbb", "A fever")
        (home / "settings.toml").write_text("")
        assert found(served, "cough") == []
        assert "--replace" in dxpilot("restore", copy)[1]
        code, said = dxpilot("restore", copy, "--replace")
        assert code == 0 and "delete them again" in said
        assert len(found(served, "cough")) == 1 and plain_files(home) == before
    assert "delete_records" in [entry["action"] for entry in audit.entries()]


def test_a_new_home_gets_everything_and_an_unbroken_audit_log(dxpilot, copy, home, tmp_path, monkeypatch):
    exported = dxpilot("records", "export")
    monkeypatch.setenv("DXPILOT_HOME", str(other := tmp_path / "other"))
    assert dxpilot("restore", copy)[0] == 0
    assert plain_files(other) == plain_files(home) and dxpilot("records", "export") == exported
    assert len(Library().documents()) == 1
    actions = [entry["action"] for entry in audit.entries()]
    assert actions[0] == "import_records" and "restore_home" in actions
    assert not any(path.stat().st_mode & 0o077 for path in other.rglob("*.json") if "index" not in path.parts)


def test_a_damaged_backup_changes_nothing_and_none_is_overwritten(dxpilot, copy, home, tmp_path):
    save_consultation("bbbbbbbb", "A fever")
    before, content = plain_files(home), copy.read_bytes()
    (tmp_path / "cut").write_bytes(content[:-40])
    (tmp_path / "spoilt").write_bytes(content[: len(content) // 2] + bytes(50) + content[len(content) // 2 + 50 :])
    zipfile.ZipFile(tmp_path / "unrelated", "w").close()
    for name in ("cut", "spoilt", "unrelated", "missing"):
        assert dxpilot("restore", tmp_path / name, "--replace")[0] == 2
    assert plain_files(home) == before
    assert dxpilot("backup", copy)[0] == 2 and copy.read_bytes() == content


def test_the_doctor_notices_a_restore_that_was_cut_short(dxpilot, copy, monkeypatch):
    def fail(*_):
        raise OSError("cut short")

    with monkeypatch.context() as patched:
        patched.setattr(backup, "_move_in", fail)
        assert dxpilot("restore", copy, "--replace")[0] == 1
    assert "again" in next(examine()).detail
    dxpilot("restore", copy, "--replace")
    assert next(examine()).status == "ok"
