"""Inpatient notes, reports and checklists, each beside a near miss. All patients are invented."""

import pytest

from tests.kg_builder.reading.test_charts import said, values
from tests.kg_builder.reading.test_ward_notes import DENIED, NOW, OTHERS, PAST

PROBLEMS = "Past Medical History:\nDiagnosis    Date\n• Syncope\n• Asthma\n"
REPORT = "CT chest\nHistory: tachycardia\nComparison: none\nImpression:\nSegmental pulmonary emboli."


@pytest.mark.parametrize(
    ("text", "finding", "expected"),
    [
        (PROBLEMS + "Ms Roe is a 51-year-old woman who presents with vomiting.", "vomiting", NOW),
        (PROBLEMS + "Ms Roe is a 51-year-old woman who presents with vomiting.", "syncope", PAST),
        ("Cough.\nProblem List/Past Medical History\nHistorical\nSyncope", "syncope", PAST),
        (REPORT, "ct_pulmonary_embolus", NOW),
        (REPORT.replace("Segmental", "Clear.\nImpression: segmental"), "ct_pulmonary_embolus", set()),
        ("Neither the vomiting nor the headache is any better", "headache", NOW),
        ("He has neither vomiting nor headache", "headache", DENIED),
        ("I can't hear a murmur", "heart_murmur", DENIED),
        ("He cannot feel any of his toes", "toe_numbness", NOW),
        ("She is not toxic-looking or jaundiced", "jaundice", DENIED),
        ("No rash:", "rash", DENIED),
        ("Head injury within the past 3 months: No", "head_injury", DENIED),
        ("Head injury within the past 3 days: no vomiting", "head_injury", NOW),
        ("Pain score: 6\nLocation: left flank", "flank_pain", NOW),
        ("Pain: 0/10, Site: left flank", "flank_pain", set()),
        ("Lay on the kitchen floor for about 9 hours", "long_lie", NOW),
        ("Slipped on the floor 9 hours ago", "long_lie", set()),
        ("Chest pain. Notify the resident for pulse >120", "tachycardia", set()),
        ("Chest pain. Pulse >120", "tachycardia", NOW),
        ("Serum digoxin 3.1 nmol/L", "drug_level_high", NOW),
        ("Urine output 15 mL/h", "oliguria", NOW),
        ("3 month old. Urine output 15 mL/h", "oliguria", set()),
        ("UOP 0.2 cc/kg/hr", "oliguria", NOW),
        ("MAP 52", "hypotension", NOW),
        ("MAP 70", "hypotension", set()),
        ("Dipstick: protein 2+. Creatinine 410", "creatinine_high", NOW),
        ("Splash in the eye from a known HIV+ patient", "history_hiv", OTHERS),
        ("Splash in the eye from a known HIV+ patient, now has a fever", "fever", NOW),
        ("Loin tender. Dip leuks positive", "finger_joint_tenderness", set()),
        ("CT pulmonary angiography negative for thrombus", "ct_pulmonary_embolus", DENIED),
        ("MRI abdomen normal", "abdominal_tenderness", set()),
        ("MRI awaited, abdomen normal", "abdominal_tenderness", DENIED),
        ("Awoke with total deafness on the right", "sudden_hearing_loss", NOW),
    ],
)
def test_findings(text, finding, expected):
    assert said(text, finding) == expected


@pytest.mark.parametrize(
    ("text", "analyte", "expected"),
    [
        ("Obs 38.2, 117, 26, 96/54", "pulse", ["117"]),
        ("Obs 38.2 - 117 - 26 - 96/54", "breathing", ["26"]),
        ("troponin 11 at 0 hours and 96 at 2 hours", "troponin", ["11", "96"]),
        ("Given fluids, and an hr later 120", "pulse", []),
        ("1 hr later HR 120", "pulse", ["120"]),
        ("Weight 81 kg, dry weight 76 kg", "weight", ["81"]),
    ],
)
def test_values(text, analyte, expected):
    assert values(text, analyte) == expected
