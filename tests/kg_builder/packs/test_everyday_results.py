"""Results that mean one of several conditions. All patients here are invented."""

import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from copilot_app.reasoning.investigations import verdicts


@pytest.fixture(scope="module")
def copilot():
    return Copilot("general")


def results(copilot, note):
    return verdicts(copilot.graph, build_case(Consultation((Said(note),)), copilot.vocabulary))


@pytest.mark.parametrize(
    ("note", "condition"),
    [
        ("68M cough. CXR: right lower lobe consolidation.", "pneumonia"),
        ("61M chest pressure. ECG shows ST elevation.", "myocardial_infarction"),
        ("72F vomiting. CT shows dilated small bowel.", "bowel_obstruction"),
        ("40F red, painful thigh. Ultrasound shows a drainable collection.", "skin_abscess"),
    ],
)
def test_a_shared_result_raises_a_condition_without_confirming_it(copilot, note, condition):
    verdict = results(copilot, note)[condition]
    assert verdict.weight > 0
    assert verdict.state == "open"


def test_a_consolidation_does_not_reopen_an_excluded_embolism(copilot):
    found = results(copilot, "70M breathless. CTPA negative. CXR: right lower lobe consolidation.")
    assert found["pulmonary_embolism"].state == "excluded"


def test_a_head_injury_with_a_low_coma_score_is_not_called_mild(copilot):
    assessment = copilot.assess(Consultation((Said("30F hit her head in a cycling crash. GCS 9."),)))
    leaders = {entry.condition.id for entry in assessment.differential[:3]}
    assert leaders.isdisjoint({"concussion", "minor_head_injury", "head_contusion"})
