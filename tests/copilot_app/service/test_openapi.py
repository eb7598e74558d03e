"""Requests that Schemathesis makes up from the API's own description, valid and not, get the answers it describes."""

import json

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode, checks
from schemathesis.specs.openapi import checks as openapi_checks

CHECKS = (
    checks.not_a_server_error,
    openapi_checks.status_code_conformance,
    openapi_checks.content_type_conformance,
    openapi_checks.response_schema_conformance,
)


@pytest.mark.parametrize(("mode", "expected"), [(GenerationMode.POSITIVE, 200), (GenerationMode.NEGATIVE, 422)])
def test_every_answer_is_as_described(client, monkeypatch, mode, expected):
    monkeypatch.setenv("DXPILOT_MODEL_NAME", "none")
    described = client.get("/api/v1/openapi.json").json()
    del described["paths"]["/api/v1/assessments"]["post"]["security"]  # a made-up token would only be refused
    operation = schemathesis.openapi.from_dict(described)["/api/v1/assessments"]["POST"]
    statuses = set()

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))  # seeded by the profile in conftest.py
    @given(operation.as_strategy(generation_mode=mode))
    def answers_as_described(case):
        content = case.body if isinstance(case.body, bytes) else json.dumps(case.body)
        response = client.post(case.path, params=case.query, content=content)
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    answers_as_described()
    assert expected in statuses
