from concurrent.futures import ThreadPoolExecutor

import pytest

from copilot_app.operations import audit
from copilot_app.operations.sign_in import User
from kg_builder.runtime.errors import DxPilotError

ADA = User("ada", "clinician")


def only_file():
    (path,) = audit.audit_dir().glob("*.jsonl")
    return path


def test_commands_are_logged_with_versions_and_without_patients(dxpilot, visits, tmp_path):
    (guide := tmp_path / "guide.md").write_text("# Pneumonia\n\nGive antibiotics within four hours.\n")
    (sheet := tmp_path / "sheet.xlsx").touch()
    for command in (
        ("records", "import", visits),
        ("diagnose", visits, "--no-llm"),
        ("ask", "Why pneumonia?", "--case", visits),
        ("records", "export"),
        ("records", "backup", tmp_path / "backup"),
        ("records", "delete", "MRN7731"),
        ("records", "restore", tmp_path / "backup"),
        ("library", "add", guide),
        ("library", "remove", "guide.md"),
        ("kg", "export", sheet),
        ("kg", "import", sheet),
    ):
        assert dxpilot(*command)[0] == 0
    assert dxpilot("records", "delete", "nobody")[0] == 2

    ended = [entry for entry in audit.entries() if entry["outcome"] != "started"]
    assert " ".join(entry["action"] for entry in ended) == (
        "import_records consult consult export_records back_up_records delete_records restore_records "
        "add_documents remove_document correct_knowledge delete_records"
    )
    assert (ended[0]["counts"]["added"], ended[-1]["outcome"]) == (1, "failed")
    assert ended[5]["counts"] == {"records": 1, "consultations": 0}
    assert all(entry["user"].startswith("shell:") and entry["versions"]["pack"].startswith("toy ") for entry in ended)
    assert not any(word in only_file().read_text().lower() for word in ("quill", "mrn7731", "cough", "pneumonia"))
    assert only_file().stat().st_mode & 0o777 == 0o600


def test_an_entry_takes_no_text(toy):
    with pytest.raises(TypeError):
        audit.note(ADA, "consult", toy.graph.pack, note="cough")
    audit.note(ADA, "consult", toy.graph.pack, "Quillfeather")
    assert [entry["consultation"] for entry in audit.entries()] == [None]


def test_writers_at_once_and_a_crash_leave_one_chain(toy):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: audit.note(ADA, "view_records", toy.graph.pack, records=n), range(20)))
    only_file().write_bytes(only_file().read_bytes()[:-30])
    audit.note(ADA, "consult", toy.graph.pack)
    assert len(list(audit.entries())) == 20


def test_the_chain_crosses_months_and_old_ones_can_be_archived(toy):
    audit.note(ADA, "sign_in", toy.graph.pack)
    old = only_file().rename(audit.audit_dir() / "2001-01.jsonl")
    audit.note(ADA, "consult", toy.graph.pack)
    assert [entry["action"] for entry in audit.entries()] == ["sign_in", "consult"]
    old.write_text(old.read_text().replace("ada", "ben"))
    with pytest.raises(DxPilotError, match="line 1: the entry before this one was changed"):
        list(audit.entries())
    old.unlink()
    assert [entry["action"] for entry in audit.entries()] == ["consult"]


def test_without_a_log_a_change_is_refused_and_a_consultation_goes_on(dxpilot, visits, home, caplog):
    (home / "audit").write_text("in the way")
    code, said = dxpilot("records", "import", visits)
    assert code == 1 and "audit log cannot be written" in said
    assert not (home / "records").exists()
    code, said = dxpilot("diagnose", visits)
    assert code == 0 and "Pneumonia" in said
    assert "audit log cannot be written" in caplog.text
