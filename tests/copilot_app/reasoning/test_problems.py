"""All patients here are invented."""

import pytest

from copilot_app.copilot import Copilot
from copilot_app.output.as_text import as_text

INFARCT_AND_BLEED = (
    "66M central chest pressure and sweating, ST elevation, troponin 900 ng/L. Black tarry stools, Hb 68 g/L"
)


@pytest.fixture(scope="module")
def copilot():
    return Copilot("general")


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (INFARCT_AND_BLEED, {"myocardial_infarction", "upper_gi_bleeding"}),
        (
            "88M fainted and fell. Hip pain, leg shortened and externally rotated. Pulse 32, ECG complete heart block",
            {"hip_fracture", "heart_block"},
        ),
        (
            "58F dysuria and urinary frequency. Also a red, hot, swollen big toe since this morning",
            {"cystitis", "gout"},
        ),
        ("24M pain moved from the umbilicus to the right lower quadrant, nausea, fever, rebound", {"appendicitis"}),
        ("70M fever, productive cough, pleuritic chest pain, focal crackles, CRP 180 mg/L. Tired", {"pneumonia"}),
    ],
)
def test_a_further_problem_needs_findings_of_its_own(copilot, note, expected):
    assessment = copilot.assess_text(note)
    assert {problem.condition.id for problem in assessment.problems} == expected
    assert assessment.problems[0].condition == assessment.differential[0].condition
    findings = [finding for problem in assessment.problems for finding in problem.findings]
    assert len(findings) == len(set(findings))


def test_each_problem_has_its_work_up_and_a_clash_is_shown(copilot):
    assessment = copilot.assess_text(INFARCT_AND_BLEED)
    assert ("myocardial_infarction", "upper_gi_bleeding") in [(c.treating.id, c.harms.id) for c in assessment.clashes]
    text = as_text(assessment, copilot)
    assert "Antithrombotic drugs can worsen the bleeding" in text
    assert all(problem.condition.treatment in text for problem in assessment.problems)
