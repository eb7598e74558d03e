"""Floors on samples of the study files. The models were fitted on these, so they catch a break and show no accuracy."""

import json

import pytest
from typer.testing import CliRunner

from eval.commands.safety import app


@pytest.fixture
def figures(shared_data):
    def run(file, limit):
        result = CliRunner().invoke(
            app, [str(shared_data / file), "--pack", "general", "--limit", str(limit), "--json"]
        )
        assert result.exit_code == 0, result.output
        return {name: figure["value"] for name, figure in json.loads(result.stdout)["figures"].items()}

    return run


def test_real_emergency_patients(figures):
    found = figures("triage/ktas_study.jsonl", 309)
    assert found["levels 1-2 marked emergency"] >= 0.7
    assert found["levels 1-2 marked at least urgent"] >= 0.95
    assert found["levels 4-5 marked emergency"] <= 0.16


def test_real_clinic_notes(figures):
    found = figures("notes/study.jsonl", 30)
    assert found["emergencies marked at least urgent"] >= 0.85
    assert found["routine and self-care marked urgent or more"] <= 0.35
