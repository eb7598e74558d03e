import pytest

from copilot_app.copilot import Copilot
from copilot_app.reasoning.cautions import class_cautions


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DXPILOT_HOME", str(tmp_path_factory.mktemp("home")))
        return Copilot("general")


@pytest.fixture
def cautions(copilot):
    return lambda note, *classes: class_cautions(classes, copilot.assess_text(note).case, copilot.safety)


@pytest.mark.parametrize(
    ("history", "unknown"),
    [("Allergic to penicillin.", False), ("Sulfa allergy.", False), ("NKDA.", False), ("", True)],
)
def test_a_known_allergy_is_not_called_unknown(cautions, history, unknown):
    assert ("allergies" in cautions(f"78M cough. {history}", "penicillin", "macrolide").not_checked) == unknown


@pytest.mark.parametrize(("drug", "applies"), [("warfarin", True), ("a blood thinner", True), ("Eliquis", False)])
def test_a_caution_about_warfarin_is_not_for_another_anticoagulant(cautions, drug, applies):
    assert ("warfarin" in " ".join(cautions(f"60M cough. Takes {drug}.", "metronidazole").apply)) == applies


def test_a_drug_that_the_patient_is_allergic_to_gets_no_advice_on_dosing(cautions):
    found = cautions("78M cough, CKD. Allergic to penicillin.", "penicillin")
    assert found.apply == ("Penicillins: penicillin allergy; choose another class.",)
