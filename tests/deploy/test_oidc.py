"""Sign-in through a real OpenID provider, behind deploy/nginx.conf."""

from types import SimpleNamespace

import httpx
import pytest

from copilot_app.operations import audit
from tests.deploy.provider import openid_provider
from tests.deploy.rig import RECORDS, consult, dxpilot, free_port, menu, nginx, program
from tests.toy import write_pack

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
PEOPLE = {"ada": ["informatics"], "ben": ["doctors"], "cy": ["doctors"], "dot": ["porters"]}  # all invented
ADMINISTRATORS_PAGES = {"Records", "Error reports", "Status"}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    program("nginx")
    folder, port, front = tmp_path_factory.mktemp("oidc"), free_port(), free_port()
    write_pack(folder / "home" / "packs" / "toy")
    with openid_provider({name: {"email": f"{name}@example.org", "groups": PEOPLE[name]} for name in PEOPLE}) as issuer:
        (folder / "home" / "settings.toml").write_text(f"""
            [access]
            sign_in = "oidc"
            url = "https://localhost:{front}"
            administrators = ["group:informatics"]
            clinicians = ["group:doctors"]
            oidc_issuer = "{issuer}"
            oidc_client_id = "dxpilot"
            oidc_client_secret = "for-tests"
        """)
        with (
            dxpilot(folder / "home", port, knowledge_pack="toy", model_name="none"),
            nginx("nginx.conf", folder, front, {":8501": f":{port}"}),
        ):
            yield SimpleNamespace(url=f"https://localhost:{front}", port=port, folder=folder)


@pytest.fixture
def site(running, monkeypatch):
    monkeypatch.setenv("DXPILOT_HOME", str(running.folder / "home"))
    return running


def sign_in(page, name):
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/authorize?*prompt=login*")
    page.get_by_role("button", name=name, exact=True).first.click()


def done_by(name):
    return [e for e in audit.entries() if e["user"] == f"{name}@example.org" and e["outcome"] == "done"]


def test_nobody_gets_past_the_door_without_a_role(site, new_browser):
    page = new_browser()
    page.goto(site.url + "/records")
    page.get_by_role("heading", name="Sign in").wait_for()
    assert page.locator("input[type=file], textarea, [data-testid=stTopNavLink]").count() == 0
    page.goto(site.url + "/oauth2callback?error=access_denied")
    page.get_by_text("The sign-in did not succeed").wait_for()
    sign_in(page, "dot")
    page.get_by_text("dot@example.org may not use DxPilot").wait_for()
    assert page.locator("textarea").count() == 0
    assert [entry["action"] for entry in done_by("dot")] == ["refuse"]
    upload = httpx.put(f"http://127.0.0.1:{site.port}/_stcore/upload_file/some-session/1", content=b"x")
    assert (upload.status_code, upload.text) == (403, "Sign in first.")


def test_an_administrator_imports_and_deletes_and_all_is_logged(site, new_browser):
    page = new_browser()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(site.url)
    sign_in(page, "ada")
    assert menu(page) > ADMINISTRATORS_PAGES
    assert all(cookie["secure"] for cookie in page.context.cookies(site.url) if "streamlit" in cookie["name"])
    page.get_by_role("link", name="Records").click()
    page.get_by_test_id("stFileUploaderDropzoneInput").set_input_files(
        {"name": "Quillfeather.csv", "mimeType": "text/csv", "buffer": RECORDS.encode()}
    )
    page.get_by_role("button", name="Import 3 visits").click()
    page.get_by_role("button", name="Delete all 3 site records").wait_for()
    page.get_by_label("Patient or visit to delete").fill("v0")
    page.get_by_role("button", name="Show what would go").click()
    page.get_by_role("button", name="Delete for good").click()
    page.get_by_text("Records deleted: 1").wait_for()
    page.get_by_role("link", name="Consult").click()
    consult(page)
    page.get_by_role("tab", name="Similar records").click()
    page.locator("article.record").first.wait_for()
    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("button", name="End session").click()
    page.get_by_role("heading", name="Sign in").wait_for()

    assert [(entry["action"], entry["counts"]) for entry in done_by("ada")] == [
        ("sign_in", {}),
        ("import_records", {"added": 3, "updated": 0, "unchanged": 0, "rejected": 0}),
        ("delete_records", {"records": 1}),
        ("consult", {}),
        ("view_records", {"records": 2}),
        ("sign_out", {}),
    ]
    assert all(entry["versions"]["pack"].startswith("toy ") for entry in done_by("ada"))
    logs = [*audit.audit_dir().iterdir(), *site.folder.glob("*.log")]
    assert not [path for path in logs if "quillfeather" in path.read_text().lower() or "pleuritic" in path.read_text()]


def test_a_clinician_has_no_administrators_page_and_an_idle_browser_locks(site, new_browser):
    page = new_browser()
    page.goto(site.url)
    sign_in(page, "ben")
    assert not menu(page) & ADMINISTRATORS_PAGES
    page.goto(site.url + "/records")
    page.get_by_text("Describe the patient").wait_for()
    assert page.get_by_test_id("stFileUploaderDropzoneInput").count() == 0
    page.get_by_text("Only an administrator can open that page").wait_for()
    consult(page)

    page.clock.fast_forward("10:00")
    page.mouse.move(300, 300)
    page.clock.fast_forward("10:00")
    page.get_by_role("tab", name="Write up").click()  # 20 minutes on, but not idle for 15
    page.locator("#tab-note").wait_for()
    page.clock.fast_forward("15:01")
    page.get_by_role("heading", name="Locked").wait_for()
    page.locator("#consult").wait_for(state="detached")
    assert "Quillfeather" not in page.content()
    page.reload()
    page.get_by_role("heading", name="Locked").wait_for()

    sign_in(page, "ben")
    page.locator("#thread").get_by_text("Quillfeather").wait_for()
    assert [entry["action"] for entry in done_by("ben")] == ["sign_in", "refuse", "consult", "lock", "sign_in"]

    page.clock.fast_forward("15:01")
    sign_in(page, "cy")
    page.get_by_text("Describe the patient").wait_for()
    assert "Quillfeather" not in page.content()
