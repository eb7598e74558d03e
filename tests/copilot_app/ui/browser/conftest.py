"""One real server and one Chromium for all the page's tests. Every patient in them is invented."""

import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect

from eval.speed.serving import chromium, find_chromium, served

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@dataclass(frozen=True)
class Site:
    address: str
    home: Path
    log: Path

    def use_model(self, name):
        (self.home / "settings.toml").write_text(f'[model]\nname = "{name}"\n')


class Clinician:
    """A browser of its own, with what a user does in it."""

    def __init__(self, context, site):
        self.page, self.requests, self.errors = context.new_page(), [], []
        context.on("request", lambda request: self.requests.append(request.url))
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.page.goto(site.address)
        expect(self.at(".welcome")).to_be_visible()

    def at(self, selector):
        return self.page.locator(selector)

    def click(self, name, within="body"):
        self.at(within).get_by_role("button", name=name, exact=True).first.click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        expect(self.page.get_by_role("tab", name=name, selected=True)).to_be_visible()

    def go(self, title):
        self.page.get_by_role("link", name=title, exact=True).click()
        expect(self.at("#consult" if title == "Consult" else f".dx h1:has-text('{title}')")).to_be_visible()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def send(self, text):
        box = self.page.get_by_test_id("stChatInputTextArea")
        box.fill(text)
        box.press("Enter")

    def say(self, text):
        turns = self.at(".turn").count()
        self.send(text)
        expect(self.at(".turn").nth(turns)).to_be_attached()

    def upload(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.at("input[type=file]").set_input_files(file)

    def attach(self, name, content):
        with self.page.expect_response(lambda response: response.request.method == "PUT"):
            self.upload(name, content)
        self.page.get_by_test_id("stChatInputSubmitButton").click()

    def download(self, button):
        with self.page.expect_download() as download:
            self.click(button)
        return download.value.path().read_bytes()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    if not find_chromium():
        pytest.skip("Chromium is not on the PATH")
    folder = tmp_path_factory.mktemp("site")
    (folder / "home").mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith("DXPILOT_") or "CACHE" in name}
    Site("", folder / "home", folder / "log").use_model("none")
    with (folder / "log").open("w") as log, served(kept | {"DXPILOT_HOME": str(folder / "home")}, log) as (address, _):
        yield Site(address, folder / "home", folder / "log")


@pytest.fixture(scope="package")
def browser(site):
    with chromium() as launched:
        yield launched


@pytest.fixture
def arrive(browser, site):
    """Opens browsers. Afterwards, none may have met an error or asked another host for anything."""
    clinicians = []

    def open_browser(width=1366, height=768, **options):
        clinicians.append(Clinician(browser.new_context(viewport={"width": width, "height": height}, **options), site))
        return clinicians[-1]

    yield open_browser
    for clinician in clinicians:
        clinician.page.context.close()
    for clinician in clinicians:
        assert clinician.errors == []
        assert [url for url in clinician.requests if not url.startswith((site.address, "blob:", "data:"))] == []
    assert 'File "' not in site.log.read_text()


@pytest.fixture
def user(arrive):
    return arrive()
