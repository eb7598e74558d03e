import json
import shutil
from types import SimpleNamespace

import pytest

from copilot_app.model.installation import health
from tests.deploy.rig import Authenticator
from tests.loopback import serving


@pytest.fixture
def complaints(dxpilot, monkeypatch):
    monkeypatch.setattr(health, "known_models", dict)  # hashing them is slow, and has tests of its own

    def examine():
        code, said = dxpilot("doctor", "--json")
        report = json.loads(said)
        assert code == (0 if report["ok"] else 1)
        found = {c["subject"]: f"{c['status']} {c['detail']}" for c in report["checks"] if c["status"] != "ok"}
        return {subject: said for subject, said in found.items() if subject != "Vocabulary index"}

    return examine


def test_a_new_installation_is_well_and_is_left_as_it_was(complaints, home):
    before = sorted(home.rglob("*"))
    assert complaints() == {}
    assert sorted(home.rglob("*")) == before


def test_a_damaged_index_is_mended_as_the_doctor_says(complaints, dxpilot, visits, home):
    dxpilot("records", "import", visits)
    assert complaints() == {}
    shutil.rmtree(home / "records" / "index")
    assert "Run `dxpilot records reindex`" in complaints()["Records index"]
    dxpilot("records", "reindex")
    assert complaints() == {}


@pytest.mark.parametrize(
    ("file", "content", "subject", "advice"),
    [
        ("settings.toml", "[model", "Settings", "settings.toml"),
        ("settings.toml", "[modle]", "Settings", "modle is not a section"),
        ("settings.toml", "[records]\nkeep_note = false", "Settings", "records.keep_note is not a setting"),
        (
            "settings.toml",
            '[model]\nthreads = "many"',
            "Settings",
            "model.threads is wrong. Input should be a valid integer",
        ),
        ("records/records.sqlite", "not a database " * 20, "Records", "dxpilot records restore"),
        ("library/library.sqlite", "not a database " * 20, "Library", "add the documents again"),
        ("overlays/toy.jsonl", "{}", "Knowledge", "Mend or delete the line"),
        ("consultations/someone/0123abcd.json", "{", "Consultations", "Restore the file"),
        ("audit/2026-01.jsonl", '{"previous": ""}\n{"previous": ""}\n', "Audit log", "changed or removed"),
    ],
)
def test_a_fault_is_told_once_with_its_remedy(complaints, home, file, content, subject, advice):
    (home / file).parent.mkdir(parents=True, exist_ok=True)
    (home / file).write_text(content)
    found = complaints()
    assert list(found) == [subject] and advice in found[subject]


def test_an_open_home_a_full_disk_a_mistyped_variable_and_no_model(complaints, home, tmp_path, monkeypatch):
    home.chmod(0o755)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    monkeypatch.setenv("DXPILOT_ACCESS_SIGNIN", "oidc")
    monkeypatch.setenv("DXPILOT_MODEL_NAME", "auto")
    monkeypatch.setenv("DXPILOT_CACHE", str(tmp_path / "empty"))
    found = complaints()
    assert "chmod 700" in found["Home folder"]
    assert found["Disk"].startswith("problem")
    assert "use DXPILOT_ACCESS_SIGN_IN" in found["Settings"]
    assert "dxpilot models fetch" in found["Language model"]


def test_an_issuer_that_is_no_provider(complaints, home):
    with serving(Authenticator) as address:
        (home / "settings.toml").write_text(
            f'[access]\nsign_in = "oidc"\nurl = "https://localhost"\noidc_issuer = "{address}"\n'
            'oidc_client_id = "a"\noidc_client_secret = "b"'
        )
        assert "not an OpenID provider. Check the setting access.oidc_issuer" in complaints()["Sign-in"]


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_database_is_a_problem(complaints, dxpilot, visits, home, lose):
    dxpilot("records", "import", visits)
    lose(home / "records" / "records.sqlite")
    assert complaints()["Records"].startswith("problem") and "empty or gone" in complaints()["Records"]


def test_records_that_were_all_deleted_are_no_problem(complaints, dxpilot, visits):
    dxpilot("records", "import", visits)
    dxpilot("records", "delete", "--origin", "site")
    assert complaints() == {}
