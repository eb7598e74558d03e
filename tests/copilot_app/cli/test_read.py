"""`dxpilot read`. The patient is invented."""

import json

import pytest
from typer.testing import CliRunner

from copilot_app.cli.read import app
from kg_builder.runtime.errors import InputError
from tests.kg_builder.documents.test_as_shown import DOSE, pdf

NOTE = "58M. No fever. Flibbertigibbet wombat. Return if vomiting.\x1b[2J"


def read(tmp_path, *flags):
    (tmp_path / "note.txt").write_text(NOTE)
    result = CliRunner().invoke(app, [str(tmp_path / "note.txt"), *flags])
    assert result.exit_code == 0
    return result.stdout


def test_each_phrase_has_a_line(tmp_path):
    lines = [" ".join(line.split()) for line in read(tmp_path).splitlines()]
    assert {"fever fever: absent", "Flibbertigibbet wombat unread"} <= set(lines)
    assert not any("vomiting" in line or "\x1b" in line for line in lines)


def test_explain_adds_the_rules_and_what_was_set_aside(tmp_path):
    found = json.loads(read(tmp_path, "--explain", "--json"))
    spans = {span["text"]: span for span in found["spans"]}
    assert found["patient"] == {"age_years": 58, "sex": "male"}
    assert (spans["fever"]["finding"]["status"], spans["fever"]["rules"]) == ("absent", ["phrase", 'denial ("no")'])
    assert (spans["vomiting"]["outcome"], NOTE[slice(*spans["vomiting"]["span"])]) == ("set aside", "vomiting")


def test_what_a_pdf_hides_is_said_on_standard_error():
    result = CliRunner().invoke(app, ["--json"], input=pdf(f"1 g {DOSE}"))
    assert json.loads(result.stdout)["spans"]
    assert result.stderr == "The PDF: hidden text was left out of pages: 1.\n"


@pytest.mark.parametrize("fhir", ['{"entry": [],\n "resourceType": "Bundle"}', ' [{"resourceType" : "Patient"}]'])
def test_fhir_is_not_taken_for_a_note(fhir):
    refusal = CliRunner().invoke(app, [], input=fhir).exception
    assert isinstance(refusal, InputError) and "This is FHIR" in str(refusal)
