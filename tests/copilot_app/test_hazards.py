"""The clinical hazards of docs/intended-use.md that no other test covers with the shipped pack. All are invented."""

import re
from pathlib import Path

import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.copilot import Copilot
from copilot_app.output.as_text import as_text
from copilot_app.output.chart_note import chart_note
from copilot_app.output.wording import DISCLAIMER
from ehr_store.store import RecordStore

ROOT = Path(__file__).resolve().parents[2]
EMBOLISM = "65-year-old man, sudden shortness of breath, pleuritic chest pain, swollen left calf, surgery last week."


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DXPILOT_HOME", str(tmp_path_factory.mktemp("home")))
        return Copilot("general", RecordStore())


def test_every_hazard_names_tests_that_exist():
    rows = re.findall(r"(?m)^\|.*\|$", (ROOT / "docs" / "intended-use.md").read_text().partition("## Hazards")[2])[2:]
    assert len(rows) >= 15
    for row in rows:
        tests = re.findall(r"`([\w/]+\.py)::(\w+)`", row)
        assert tests, row
        for file, name in tests:
            assert f"\ndef {name}(" in (ROOT / "tests" / file).read_text(), f"{file}::{name}"


@pytest.mark.parametrize(
    "text",
    [
        "30-year-old woman with a runny nose and a sore throat. BP 72/40, HR 138.",
        "45-year-old man, cough and sneezing, sats 82% on air.",
        "3-week-old boy with a runny nose, temperature 38.6 C.",
    ],
)
def test_a_very_ill_patient_with_a_mild_story_is_an_emergency(copilot, text):
    triage = copilot.assess_text(text).triage
    assert triage.urgency == "emergency" and triage.red_flags


def test_what_is_denied_feared_or_someone_elses_is_not_the_patients(copilot):
    case = copilot.assess_text("40F with a cough. No fever. Her son has diarrhea. Return if chest pain develops.").case
    assert "cough" in case.present
    assert not {"fever", "diarrhea", "chest_pain"} & set(case.present)


@pytest.mark.parametrize("text", ["50-year-old man, tired.", "Headache.", "28F nausea"])
def test_a_vague_case_gets_no_confidence_and_no_reassurance(copilot, text):
    assessment = copilot.assess_text(text)
    assert assessment.confidence != "good" and assessment.triage.urgency != "self_care"
    assert assessment.questions


def test_a_possible_pregnancy_is_not_forgotten(copilot):
    assessment = copilot.assess_text("26-year-old woman with right lower abdominal pain since yesterday and nausea.")
    assert any("ectopic" in candidate.condition.id for candidate in assessment.cannot_miss)


def test_a_transcript_counts_only_once_it_is_confirmed(copilot):
    said = Said("Doctor: Any chest pain?\nPatient: Yes.\nDoctor: Any fever?\nPatient: No.", hold_transcript=True)
    assessment = copilot.assess(Consultation((said,)))
    assert assessment.case.unconfirmed and not assessment.differential


def test_what_leaves_the_screen_says_what_it_is_and_claims_no_certainty(copilot):
    assessment = copilot.assess_text(EMBOLISM)
    for text in (as_text(assessment, copilot), chart_note(assessment, copilot).text):
        assert DISCLAIMER in text and "model-written" in text
        assert not re.search(r"\b(100|99)(\.\d+)?%", text)


def test_simulated_records_are_labelled_and_do_not_move_the_ranking(copilot):
    assessment = copilot.assess_text(EMBOLISM)
    assert {match.record.origin for match in assessment.similar_records} == {"simulated"}
    with_them, without = (copilot.believe(assessment.case, list(some)) for some in (assessment.similar_records, ()))
    assert with_them.score == pytest.approx(without.score)
