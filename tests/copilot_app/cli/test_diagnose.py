"""The command as users' scripts see it."""

import json
import subprocess
import sys

import pytest

import copilot_app
from copilot_app.api import assess_line

INVENTED = (
    "65-year-old man, sudden shortness of breath, chest pain worse on breathing in, swollen left calf, "
    "surgery last week, no fever"
)
CONTRACT = """schema id pack versions patient findings unread differential cannot_miss urgency confidence differences
    similar_records questions model"""


def dxpilot(*arguments, given=b""):
    return subprocess.run([sys.executable, "-m", "copilot_app", *arguments], input=given, capture_output=True)


@pytest.mark.parametrize("pack", ["general", "ddxplus"])
def test_the_invented_case_gives_pulmonary_embolism_in_the_contracts_form(pack):
    result = dxpilot("diagnose", "-", "--no-llm", "--json", "--pack", pack, given=INVENTED.encode())
    assessment = json.loads(result.stdout)
    assert set(CONTRACT.split()) <= set(assessment)
    assert assessment["differential"][0]["id"] == "pulmonary_embolism"
    assert len(assessment["differential"]) == 10
    assert (assessment["urgency"], assessment["model"]) == ("emergency", None)
    assert assessment["patient"] == {"age_years": 65, "sex": "male"}
    assert {record["origin"] for record in assessment["similar_records"]} == {"simulated"}
    fever = next(finding for finding in assessment["findings"] if finding["id"] == "fever")
    assert fever["status"] == "absent"
    assert "fever" in INVENTED[slice(*fever["span"])]
    assert assessment["questions"]


def test_a_bad_case_in_a_batch_does_not_stop_the_rest(toy_pack):
    lines = '{"id": 1, "text": "cough"}\n{"id": "b"}\nnot json\n{"id": "d", "text": ""}\n'
    result = dxpilot("diagnose", "--batch", "-", "--no-llm", "--pack", "toy", given=lines.encode())
    first, second, third, fourth = map(json.loads, result.stdout.splitlines())
    assert (first["id"], bool(first["differential"])) == (1, True)
    assert (set(second), second["id"], "line 3" in third["error"]) == ({"id", "error"}, "b", True)
    assert (fourth["differential"], fourth["urgency"]) == ([], None)


def test_messages_are_statements_answers_corrections_and_questions(toy_pack):
    messages = ["Cough and fever", "Why not PE?", "actually no fever"]
    lines = "\n".join(json.dumps({"id": n, "messages": m}) for n, m in enumerate([messages, [], ["cough", 3]]))
    result = dxpilot("diagnose", "--batch", "-", "--no-llm", "--pack", "toy", given=lines.encode())
    first, *bad = map(json.loads, result.stdout.splitlines())
    assert {f["id"]: f["status"] for f in first["findings"]} == {"cough": "present", "fever": "absent"}
    assert [(reply["question"], reply["kind"]) for reply in first["answers"]] == [("Why not PE?", "why")]
    assert ['"messages" must be a list' in line["error"] for line in bad] == [True, True]


def test_messages_beside_a_text_are_read_if_it_is_blank_and_else_said_to_be_unread(toy):
    blank, both, callers_own, empty = (
        assess_line(toy, {"text": text, "messages": messages}, use_model=False)
        for text, messages in [(" ", ["fever"]), ("cough", ["fever"]), ("cough", 2), ("", [""])]
    )
    results = (blank, both, callers_own, empty)
    assert [[finding["id"] for finding in each["findings"]] for each in results] == [
        ["fever"],
        ["cough"],
        ["cough"],
        [],
    ]
    assert ['not "messages"' in str(each["notices"]) for each in results] == [False, True, False, False]


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["--pack", "toy"], b"cough " * 20_000, "100,000"),
        (["--pack", "toy"], b"\x89PNG\r\n\x1a\n\x00\x00", "binary"),
        (["--pack", "nonesuch"], b"cough", "no pack named"),
        (["--pack", "toy", "missing.txt"], b"", "missing.txt"),
        (["--wrong"], b"", "--wrong"),
    ],
    ids=["too long", "binary", "unknown pack", "missing file", "unknown flag"],
)
def test_bad_input_gets_one_line_and_exit_2(toy_pack, arguments, given, cause):
    result = dxpilot("diagnose", "--no-llm", *arguments, given=given)
    assert (result.returncode, result.stdout) == (2, b"")
    (line,) = result.stderr.decode().splitlines()
    assert cause in line


def test_a_document_is_written_in_place_of_the_assessment(toy_pack):
    result = dxpilot("diagnose", "--write", "referral", "--pack", "toy", given=b"40F, cough and fever for 2 days")
    assert b"Thank you for seeing this 40-year-old woman with cough and fever for 2 days." in result.stdout


def test_text_with_no_findings_gets_a_request_for_more(toy_pack):
    result = dxpilot("diagnose", "--no-llm", "--pack", "toy", given=b"Good morning")
    assert result.returncode == 0
    assert b"Please give" in result.stdout


def test_the_ddxplus_pack_knows_that_it_does_not_know_appendicitis():
    invented = (
        "19M, periumbilical pain that moved to the right lower quadrant, anorexia, vomiting. RLQ tenderness, rebound."
    )
    assert copilot_app.diagnose(invented, pack="ddxplus", use_model=False)["confidence"] != "good"
    assert copilot_app.diagnose(invented, use_model=False)["differential"][0]["id"] == "appendicitis"


def test_the_python_api_stays_small():
    assert sorted(copilot_app.__all__) == ["DxPilotError", "InputError", "diagnose"]


def test_a_fhir_bundle_is_assessed_as_a_chart():
    saturation = {
        "resourceType": "Observation",
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": "59408-5"}]},
        "valueQuantity": {"value": 82, "unit": "%"},
    }
    entries = [{"resource": {"resourceType": "Patient", "id": "1", "gender": "male"}}, {"resource": saturation}]
    bundle = json.dumps({"resourceType": "Bundle", "entry": entries})
    assessment = copilot_app.diagnose(bundle, use_model=False)
    assert (assessment["patient"]["sex"], assessment["urgency"]) == ("male", "emergency")
    assert "messages" in assessment
