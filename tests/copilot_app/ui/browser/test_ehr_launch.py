"""The doors on the real server, and a launch in a real browser."""

import httpx
from playwright.sync_api import expect

from tests.invented_ehr import invented_ehr


def test_a_launch_opens_a_new_case_whose_name_is_shown_and_not_stored(site, user):
    user.say("Invented: 30M with a sprained ankle")
    with invented_ehr(site.home, '[model]\nname = "none"\n') as ehr:
        user.page.goto(f"{site.address}/smart/launch?iss={ehr.url}&launch=context")
        expect(user.at("#banner")).to_contain_text("Ottoline Quennell")
    user.requests[:] = [url for url in user.requests if "/authorize?" not in url]  # the one step at the EHR
    expect(user.at("#urgency")).to_contain_text("Emergency")
    expect(user.at("#consult")).not_to_contain_text("ankle")
    assert "launch=" not in user.page.url and {method for method, _ in ehr.asked} == {"GET"}
    user.tab("Save or close")
    user.click("Save consultation")
    expect(user.at("#done")).to_contain_text("Saved until")
    assert not any(b"Quennell" in path.read_bytes() for path in [site.log, *site.home.rglob("*")] if path.is_file())


def test_the_api_and_discovery_answer_on_the_pages_port(site):
    with httpx.Client(base_url=site.address, trust_env=False, timeout=60) as client:
        assert client.post("/api/v1/assessments", json={"text": "Invented: 30M, cough"}).json()["differential"]
        assert client.get("/cds-services").json()["services"][0]["hook"] == "patient-view"
        assert client.get("/api/v1/assessments").status_code == 405
