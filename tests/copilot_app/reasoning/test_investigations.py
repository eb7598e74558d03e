"""All patients here are invented."""

import math

import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from copilot_app.reasoning.investigations import ONLY_JUST, OVERRULED, verdicts

PLEURITIC = "51M sharp chest pain on breathing in, short of breath, HR 108"
THUNDERCLAP = "45M thunderclap headache 2 hours ago"
CHEST = "60M chest pressure for 4 hours"
PELVIC = "27F lower abdominal pain and vaginal bleeding"


@pytest.fixture(scope="module")
def copilot():
    return Copilot("general")


def consultation(*messages):
    return Consultation(tuple(map(Said, messages)))


def verdict(copilot, condition, *messages):
    return verdicts(copilot.graph, build_case(consultation(*messages), copilot.vocabulary)).get(condition)


@pytest.mark.parametrize(
    ("condition", "messages", "state"),
    [
        ("pulmonary_embolism", [PLEURITIC, "CT pulmonary angiogram was normal"], "excluded"),
        ("pulmonary_embolism", [PLEURITIC, "CTPA shows a saddle embolus"], "confirmed"),
        ("pulmonary_embolism", [PLEURITIC, "CTPA pending"], "open"),
        ("pulmonary_embolism", [PLEURITIC, "CTPA not done"], "open"),
        ("pulmonary_embolism", [PLEURITIC, "If CTPA negative, can go home"], "open"),
        ("pulmonary_embolism", [PLEURITIC, "CTPA negative last year"], "open"),
        ("pulmonary_embolism", [PLEURITIC, "D-dimer negative"], "open"),
        ("pulmonary_embolism", [PLEURITIC, "Wells score 1.5. D-dimer negative"], "excluded"),
        ("pulmonary_embolism", [PLEURITIC, "Wells score 7. D-dimer negative"], "open"),
        ("pneumothorax", [PLEURITIC, "CXR normal"], "excluded"),
        ("pneumothorax", ["30M chest injury in a fall, breathless. CXR normal"], "open"),
        ("subarachnoid_hemorrhage", [THUNDERCLAP, "Head CT normal at 4 hours"], "excluded"),
        ("subarachnoid_hemorrhage", [THUNDERCLAP, "Head CT normal at 14 hours"], "open"),
        ("subarachnoid_hemorrhage", [THUNDERCLAP, "Head CT normal"], "open"),
        ("subarachnoid_hemorrhage", ["45M thunderclap headache 3 days ago. CT head normal"], "open"),
        ("subarachnoid_hemorrhage", ["45M thunderclap headache 3 days ago. CT head normal. LP normal"], "excluded"),
        ("subarachnoid_hemorrhage", [THUNDERCLAP, "CT head normal at 4 hours", "LP: xanthochromia"], "confirmed"),
        ("myocardial_infarction", [CHEST, "ECG normal, troponin 4 ng/L"], "open"),
        ("myocardial_infarction", [CHEST, "ECG normal, troponin 4 ng/L", "troponin 5 ng/L"], "excluded"),
        ("myocardial_infarction", [CHEST, "ECG normal, troponin 4 ng/L", "troponin 400 ng/L"], "open"),
        ("myocardial_infarction", [CHEST, "troponin 4 ng/L", "troponin 5 ng/L"], "open"),
        ("ectopic_pregnancy", [PELVIC, "pregnancy test negative"], "excluded"),
        ("ectopic_pregnancy", [PELVIC, "says she is not pregnant"], "open"),
        ("placental_abruption", [PELVIC, "9 weeks pregnant"], "excluded"),
        ("placental_abruption", [PELVIC, "33 weeks pregnant"], "open"),
        ("appendicitis", ["22F right lower quadrant pain. Appendix removed as a child"], "excluded"),
        ("appendicitis", ["22F right lower quadrant pain. Her brother had an appendectomy"], "open"),
        ("hypoglycemia", ["70M confused, glucose 2.1 mmol/L", "glucose 6.5 mmol/L"], "open"),
        ("hip_fracture", ["84F fell, hip pain, cannot bear weight. Hip X-ray normal"], "open"),
    ],
)
def test_only_a_proper_result_excludes_or_confirms(copilot, condition, messages, state):
    found = verdict(copilot, condition, *messages)
    assert (found.state if found else "open") == state


def test_an_x_ray_counts_only_against_what_it_would_show(copilot):
    note = "80F fell, wrist pain and hip pain. X-ray of the wrist was normal"
    assert verdict(copilot, "hip_fracture", note) is None
    scaphoid, radius = (verdict(copilot, name, note).weight for name in ("scaphoid_fracture", "distal_radius_fracture"))
    assert radius < scaphoid < 0


def test_a_late_troponin_counts_for_more_than_an_early_one(copilot):
    early, late = (
        verdict(copilot, "myocardial_infarction", f"60M chest pressure for {hours} hours. Troponin normal").weight
        for hours in (2, 12)
    )
    assert late < early < 0


def test_a_normal_result_is_a_reason_with_its_own_weight(copilot):
    assessment = copilot.assess(consultation("19M twisted his ankle, ankle pain and swelling", "Ankle X-ray normal"))
    negative, column = assessment.belief.negative, copilot.graph.column["ankle_fracture"]
    weight = negative.weights[negative.findings.index("xray_ankle_abnormal"), column]
    assert weight == pytest.approx(math.log(1 - 0.98), abs=1e-3)
    assert assessment.differential[0].condition.id == "ankle_sprain"


def test_an_excluded_condition_leaves_the_leaders(copilot):
    note = f"{PLEURITIC}. Knee replacement last week."
    assert copilot.assess(consultation(note)).differential[0].condition.id == "pulmonary_embolism"
    after = copilot.assess(consultation(note, "CTPA negative"))
    assert after.differential[0].condition.id != "pulmonary_embolism"


@pytest.mark.parametrize(
    ("condition", "note", "is_excluded"),
    [
        ("benign_prostatic_hyperplasia", "69M weak stream. Robotic prostatectomy in 2017", True),
        ("benign_prostatic_hyperplasia", "69M weak stream. TURP in 2017", False),
        ("diverticulitis", "58F left lower quadrant pain. Previous total colectomy", True),
        ("diverticulitis", "58F left lower quadrant pain. Previous right hemicolectomy", False),
        ("ovarian_torsion", "31F sudden pelvic pain. Previous bilateral salpingo-oophorectomy", True),
        ("ovarian_torsion", "31F sudden pelvic pain. Previous right salpingo-oophorectomy", False),
    ],
)
def test_only_the_removal_of_the_whole_organ_excludes(copilot, condition, note, is_excluded):
    found = verdict(copilot, condition, note)
    assert bool(found and found.state == "excluded") == is_excluded


@pytest.mark.parametrize(
    ("messages", "is_mild"),
    [
        (["Na 132"], True),
        (["Na 126"], False),
        (["Her sodium is low"], False),
        (["Na 116 on arrival, now Na 133"], False),
        (["Na 116", "repeat Na 133"], False),
    ],
)
def test_a_value_is_mild_only_if_it_was_never_worse(copilot, messages, is_mild):
    assert bool(verdict(copilot, "hyponatremia", "74F drowsy, with a headache", *messages)) == is_mild


def test_a_mild_value_counts_for_less_than_a_grave_one_and_still_counts(copilot):
    column = copilot.graph.column["hyponatremia"]
    mild, grave = (copilot.assess(consultation(f"74F drowsy, with a headache. Na {na}")).belief for na in (133, 118))
    assert mild.probability[column] < grave.probability[column] / 2
    assert mild.positive.weights[mild.positive.findings.index("sodium_low"), column] > 0
    assert mild.terms[ONLY_JUST][column] < 0


def test_a_textbook_picture_does_not_outvote_a_good_test(copilot):
    note = "63M colicky abdominal pain, bilious vomiting, distension, no flatus. Previous laparotomy."
    column = copilot.graph.column["bowel_obstruction"]
    before, after = (copilot.assess(consultation(note, *more)) for more in ([], ["CT showed no SBO"]))
    assert before.belief.probability[column] > 0.8
    assert after.belief.probability[column] < 0.35
    assert after.belief.terms[OVERRULED][column] < 0
    assert OVERRULED not in before.belief.terms
    assert after.confidence != "good"
