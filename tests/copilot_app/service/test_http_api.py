import jsonschema
import pytest

from copilot_app.operations import audit
from copilot_app.service import tokens
from tests.invented_ehr import PATIENT, bundle, observation

PATH = "/api/v1/assessments"
CASE = {"id": 7, "text": "Invented: woman of 60, breathless, pleuritic chest pain, recent surgery"}


def test_a_line_is_assessed_as_described_audited_and_not_kept(client, home):
    assessment = client.post(PATH, json=CASE).json()
    described = client.get("/api/v1/openapi.json").json()
    jsonschema.validate(assessment, described | {"$ref": "#/components/schemas/Assessment"})
    assert (assessment["id"], assessment["differential"][0]["id"]) == (7, "embolism")
    assert [(entry["user"], entry["action"]) for entry in audit.entries()] == [("api:local", "call_api")]
    kept = [path for path in home.rglob("*") if path.is_file() and "packs" not in path.parts]
    assert kept and not any(b"pleuritic" in path.read_bytes() for path in kept)
    assert client.get("/api/v1/health").json()["versions"] == assessment["versions"]


def test_a_bundle_is_assessed_by_its_codes(client):
    assessment = client.post(PATH, json=bundle(PATIENT, observation("59408-5", 82, "%"))).json()
    assert (assessment["patient"]["sex"], assessment["urgency"]) == ("female", "emergency")


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ({"content": b"{"}, 400, "not JSON"),
        ({"json": []}, 400, "object"),
        ({"json": {"text": 3}}, 422, '"text"'),
        ({"json": bundle()}, 422, "0 patients"),
        ({"content": b" " * 10_000_001}, 413, "10 MB"),
        ({"json": CASE, "headers": {"Origin": "https://elsewhere.invalid"}}, 403, "another site"),
        ({"json": CASE, "headers": {"Host": "rebound.invalid"}}, 401, "tokens issue"),
        ({"json": CASE, "headers": {"X-Forwarded-For": "10.0.0.9"}}, 401, "tokens issue"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(client, options, status, cause):
    response = client.post(PATH, **options)
    assert response.status_code == status and cause in response.json()["error"]


def test_with_sign_in_a_token_is_needed_until_it_is_revoked(client, home, monkeypatch):
    monkeypatch.setenv("DXPILOT_ACCESS_SIGN_IN", "proxy")
    monkeypatch.setenv("DXPILOT_ACCESS_URL", "https://dxpilot.invalid")
    token = tokens.issue("triage")
    assert token not in (home / "api_tokens.json").read_text()

    def status(**headers):
        return client.post(PATH, json=CASE, headers=headers).status_code

    assert (status(), status(Authorization=f"Bearer {token}")) == (401, 200)
    tokens.revoke("triage")
    assert status(Authorization=f"Bearer {token}") == 401


def test_past_its_rate_a_caller_is_told_when_to_return(client, monkeypatch):
    monkeypatch.setenv("DXPILOT_API_REQUESTS_PER_MINUTE", "1")
    first, second = (client.post(PATH, json=CASE) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429) and int(second.headers["Retry-After"]) > 0


def test_a_mistyped_address_is_an_error_and_not_the_page(client):
    response = client.get("/api/v2/health")
    assert response.status_code == 404 and "no such address" in response.json()["error"]
