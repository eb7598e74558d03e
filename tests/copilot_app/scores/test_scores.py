"""All patients are invented."""

import pytest

from copilot_app.consultation.events import Answered, Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from copilot_app.scores import fill, offered_scores
from copilot_app.scores.facts import Facts
from eval.calculators import coded, problems


@pytest.fixture
def scored(vocabulary):
    def score(score_id, text, *events):
        return fill(score_id, Facts(build_case(Consultation((Said(text), *events)), vocabulary), vocabulary))

    return score


@pytest.mark.parametrize(
    ("score_id", "text", "value", "highest", "meaning"),
    [
        ("news2", "70M. RR 24, sats 93% on air, BP 105/70, HR 112, T 38.4, GCS 15", 8, 8, "High risk"),
        ("news2", "70M. RR 16, sats 98% on air, BP 125/70, HR 38, T 37, GCS 15", 3, 3, "One sign"),
        ("news2", "70M. RR 16, sats 98% on air, BP 125/70", 0, 9, "Incomplete"),
        ("qsofa", "80F confused, RR 22, BP 101/60", 2, 2, "is high"),
        ("curb_65", "66M, not confused. Urea 7.1 mmol/L, RR 29, BP 120/60", 3, 3, "Severe"),
        ("cha2ds2_vasc", "75F with AF and a previous stroke", 5, 9, "recommended"),
        ("cha2ds2_vasc", "80M with AF, vomiting blood", 2, 8, "Bleeding or a head injury now comes first"),
        ("cha2ds2_vasc", "60M with AF. His face drooped for ten minutes", 0, 6, "a stroke or a TIA, add 2"),
        ("alvarado", "20M nausea, RIF tenderness, T 37.5, WCC 12", 6, 10, "Incomplete"),
        ("ottawa_ankle", "30M twisted his ankle, cannot weight bear", 1, 3, "X-ray the"),
        ("canadian_ct_head", "40M head injury, on warfarin, GCS 15", 0, 5, "does not apply"),
        ("anion_gap", "Na 140, Cl 100, bicarb 12", 28, 28, "Raised"),
        ("anion_gap", "Na 140, bicarb 12", None, None, "Incomplete"),
        ("corrected_calcium", "calcium 8.0 mg/dL, albumin 2.0 g/dL", 9.6, 9.6, "usual range"),
        (
            "blood_gas",
            "ABG pH 7.25, pCO2 27 mmHg, HCO3 12, lactate 6",
            7.25,
            7.25,
            "with respiratory compensation. The lac",
        ),
        ("blood_gas", "ABG pH 7.22, pCO2 9.3 kPa, HCO3 27", 7.22, 7.22, "Acute respiratory acidosis"),
    ],
)
def test_a_score_is_filled_in_from_the_note(scored, score_id, text, value, highest, meaning):
    score = scored(score_id, text)
    assert (score.value, score.highest) == (value, highest) and meaning in score.meaning


def test_what_is_missing_is_not_normal_until_it_is_answered(scored):
    text = "30F pleuritic chest pain. HR 80, sats 99%"
    score = scored("perc", text)
    assert (score.value, score.highest) == (0, 5) and "no test" not in score.meaning
    assert score.items[1].given == ("Pulse 80",)
    answered = scored("perc", text, Answered(absent=tuple(f for item in score.missing for f in item.ask)))
    assert answered.missing == () and "no test" in answered.meaning


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DXPILOT_HOME", str(tmp_path_factory.mktemp("home")))
        return Copilot("general")


@pytest.mark.parametrize(("scan", "offered"), [("", True), ("CTPA shows a saddle embolus.", False)])
def test_a_score_for_a_diagnosis_goes_once_that_is_confirmed(copilot, scan, offered):
    assessment = copilot.assess_text(f"61M suddenly breathless, coughing blood, hip replaced last week. {scan}")
    assert ("wells_pe" in {score.id for score in offered_scores(assessment, copilot.vocabulary)}) == offered


def test_scores_that_fit_are_offered_and_others_are_not(copilot):
    assessment = copilot.assess_text("78M cough, fever, green sputum, crackles. CXR consolidation. RR 28, HR 104")
    offered = {score.id for score in offered_scores(assessment, copilot.vocabulary)}
    assert {"news2", "curb_65"} <= offered and offered.isdisjoint({"alvarado", "anion_gap", "has_bled"})


def test_the_arithmetic_agrees_with_the_verified_benchmark(shared_data):
    verified = list(problems(shared_data / "calculators" / "verified.csv"))
    assert len(verified) == 14 and [each.score for each in verified if not each.is_solved_by(coded(each))] == []
