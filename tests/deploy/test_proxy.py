"""Sign-in by a header, behind deploy/nginx-proxy-sign-in.conf."""

import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.deploy.rig import Authenticator, consult, dxpilot, free_port, menu, nginx, program
from tests.loopback import serving
from tests.toy import write_pack


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    program("nginx")
    folder, port, front = tmp_path_factory.mktemp("proxy"), free_port(), free_port()
    write_pack(folder / "home" / "packs" / "toy")
    (folder / "home" / "settings.toml").write_text(f"""
        [access]
        sign_in = "proxy"
        url = "https://localhost:{front}"
        administrators = ["group:informatics"]
        proxy_groups_header = "X-Forwarded-Groups"
        proxy_sign_out_url = "/oauth2/sign_out"
    """)
    with serving(Authenticator) as authenticator:
        changes = {":8501": f":{port}", "http://127.0.0.1:4180": authenticator}
        with (
            dxpilot(folder / "home", port, knowledge_pack="toy", model_name="none"),
            nginx("nginx-proxy-sign-in.conf", folder, front, changes),
        ):
            yield SimpleNamespace(url=f"https://localhost:{front}", port=port)


def test_the_role_comes_from_the_proxy_and_not_from_the_browser(site, new_browser):
    page = new_browser(extra_http_headers={"X-Forwarded-User": "ada", "X-Forwarded-Groups": "informatics"})
    page.goto(site.url)
    assert page.get_by_role("heading").inner_text() == "Hospital sign-in"
    page.goto(site.url + "/oauth2/start?user=ben")
    assert "Records" not in menu(page)
    assert page.locator(".who span").inner_text() == "ben"
    page.goto(site.url + "/oauth2/start?user=ada")
    assert "Records" in menu(page)


def test_a_visit_that_missed_the_proxy_is_refused(site, new_browser):
    page = new_browser()
    page.goto(f"http://127.0.0.1:{site.port}")
    page.get_by_text("The proxy did not say who you are").wait_for()
    assert page.locator("textarea").count() == 0


def test_an_idle_browser_is_signed_out_of_the_proxy(site, new_browser):
    page = new_browser()
    page.goto(site.url + "/oauth2/start?user=ben")
    consult(page)
    with page.expect_response(lambda response: "his calf" in (response.request.post_data or "")):
        page.get_by_test_id("stChatInputTextArea").fill("and his calf")
    page.clock.fast_forward("15:01")
    page.get_by_role("heading", name="Hospital sign-in").wait_for()
    assert "Hospital sign-in" in page.goto(site.url).text()
    page.goto(site.url + "/oauth2/start?user=ada")
    page.get_by_text("Describe the patient").wait_for()
    assert "his calf" not in page.content() + page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    page.goto(site.url + "/oauth2/start?user=ben")
    page.locator("#thread").get_by_text("Quillfeather").wait_for()
    expect(page.get_by_test_id("stChatInputTextArea")).to_have_value("and his calf", timeout=60_000)


def test_signing_out_ends_every_tab(site, new_browser):
    first = new_browser()
    first.goto(site.url + "/oauth2/start?user=ada")
    consult(first)
    second = first.context.new_page()
    second.goto(site.url + "/records")
    second.get_by_role("button", name="Sign out").click()
    for page in (second, first):
        page.get_by_role("heading", name="Hospital sign-in").wait_for()


def test_the_next_persons_sign_in_ends_a_tab_that_was_left_open(site, new_browser):
    left_open = new_browser()
    left_open.goto(site.url + "/oauth2/start?user=ada")
    consult(left_open)
    page = left_open.context.new_page()
    page.goto(site.url + "/oauth2/start?user=ben")
    left_open.get_by_role("heading", name="Locked").wait_for()
    left_open.locator("#consult").wait_for(state="detached")
    left_open.get_by_role("button", name="Continue").click()
    left_open.get_by_text("Describe the patient").wait_for()
    assert left_open.locator(".who span").inner_text() == page.locator(".who span").inner_text() == "ben"
    assert "Quillfeather" not in left_open.content()


def test_the_shipped_authenticator_asks_for_credentials_at_every_sign_in():
    shipped = tomllib.loads((Path(__file__).parents[2] / "deploy" / "oauth2-proxy.cfg").read_text())
    assert (shipped["prompt"], shipped["cookie_expire"]) == ("login", "0")
