"""Kinds of wording that dictated clinic notes are full of. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def read(text):
    return default_reader().read(text, near_matches=False)


def there_now(text):
    """Return what the patient, or the family, has now, and all that it implies."""
    vocabulary = default_reader().vocabulary
    own = (m for m in read(text).mentions if m.subject == "patient" or vocabulary[m.finding].kind == "family_history")
    return vocabulary.with_ancestors(m.finding for m in own if (m.status, m.time) == ("present", "current"))


@pytest.mark.parametrize(
    ("finding", "hit", "near_miss"),
    [
        # An item of a list
        ("history_osteoarthritis", "PMH: gout, arthritis of both hands", "PMH: gout, septic arthritis"),
        ("history_pneumonia", "Her history includes asthma and pneumonia.", "Cough. Has had the pneumonia vaccine."),
        ("history_epilepsy", "Past history: asthma, seizures", "Past history: asthma, seizure"),
        ("history_cholecystectomy", "Surgical history: gallbladder, knee", "Surgical history: gallbladder drain"),
        ("family_bowel_cancer", "Family history: gout, rectal cancer", "Past history: gout, rectal cancer"),
        ("family_hypertension", "FH: stroke and high blood pressure", "PMH: stroke and high blood pressure"),
        ("history_food_allergy", "Allergies: codeine, shrimp", "Ate rice, shrimp"),
        ("allergy_contrast", "Allergies: iodine", "Allergies: no iodine"),
        # A fact under an assessment
        ("history_gout", "Knee pain.\nImpression: effusion, known gout", "Knee pain.\nImpression: gout"),
        ("history_hypothyroidism", "Cough.\nAssessment: hypothyroidism, stable", "Tired.\nAssessment: hypothyroidism"),
        ("history_vte", "Cough.\nImpression: history of DVT", "Cough.\nImpression: DVT, stable"),
        ("on_anticoagulant", "Cough.\nPlan: we will continue warfarin", "Cough.\nPlan: continue rest and add warfarin"),
        # Denials
        ("tenderness", "Abdomen soft and tender to palpation", "Abdomen soft and nontender on palpation"),
        ("hydronephrosis", "The images demonstrate hydronephrosis", "The images fail to show hydronephrosis"),
        ("wheeze", "Denies fever, only wheeze", "Denies breathlessness on hills only, cough or wheeze"),
        ("vomiting", "(-) fever, vomiting twice", "(-) gut symptoms such as nausea, vomiting"),
        ("cough", "Denies fever, occasional cough", "Denies fever, cough"),
        ("ana_positive", "Ferritin and B12 were normal, ANA positive", "Ferritin, ANA and B12 were normal"),
        ("phalen_tinel_positive", "Positive Tinel test at the wrist", "Negative Tinel test at the wrist"),
        ("night_sweats", "Sure about night sweats", "Unsure about night sweats"),
        # Doses, labels and forms
        ("nausea", "Takes iron b.i.d. Has nausea.", "Meds: Zofran 4 mg q.8 h. p.r.n. nausea."),
        ("allergy_drug", "Allergic to cetirizine", "Has allergies and uses cetirizine"),
        ("on_paracetamol", "Takes co-codamol", "Takes codeine"),
        ("fever", "Fever: 38.6", "Fever: 37.0"),
        ("wheeze", "Wheeze: [yes]", "Wheeze: [Y/N]"),
        (
            "wheeze",
            "SUBJECTIVE: Well.\nO: Heart regular. P: 3+ throughout.\nLungs: wheeze",
            "S: Well.\nP: treat wheeze",
        ),
        ("history_stroke", "Known stroke, on the ward", "Seen by the stroke nurse"),
        # Other people, other times and opinions
        ("history_epilepsy", "Boy who has epilepsy, here with his aunt", "Boy brought by his aunt, who has epilepsy"),
        ("history_asthma", "She was diagnosed with asthma", "Asthma was diagnosed in her brother"),
        ("syncope", "Syncope since 2016", "Syncope in 2016"),
        ("smoker", "Smoked as a student, quit smoking, and smokes again", "Smoked cigars. Quit smoking in 1999."),
        ("on_ssri", "Takes citalopram", "Stopped citalopram"),
        ("opioid_cessation", "Stopped oxycodone", "Used to take oxycodone"),
        ("history_gout", "Toe pain. Known gout.", "Toe pain. Registrar reckons gout."),
        ("history_pancreatitis", "Had pancreatitis", "Pancreatitis is unlikely"),
        # Scans, and words that describe something else
        ("swelling", "Swelling from kidney failure", "There was swelling of the spinal cord"),
        ("lump", "Findings: a firm mass", "Technique: axial images.\nFindings: a firm mass"),
        ("moderate_pain", "Back pain, 5/10", "Back pain. Drinks a moderate amount."),
        ("gradual_onset", "Cough. It began gradually.", "Cough. She was gradually weaned from the drip."),
        ("coma", "Unresponsive, with small pupils", "Pupils are unresponsive"),
        ("hypotension", "Dizzy, 80/50", "Neck rotation 80/50"),
        ("confusion", "He is confused", "His account is confusing"),
        ("clonus", "Clonuss at the ankle", "The conus ends at L1"),
    ],
)
def test_a_wording_and_its_near_miss(finding, hit, near_miss):
    assert finding in there_now(hit)
    assert finding not in there_now(near_miss)


@pytest.mark.parametrize(
    ("text", "latest"),
    [
        ("At 16:00 sodium 119. At 09:30 sodium 131.", 119),
        ("1000 pulse 90. 1300 pulse 140. 0800 pulse 70.", 140),
        ("At 23:30 pulse 80. At 01:00 pulse 135.", 135),
        ("Pulse 80. At 09:00 pulse 135.", 135),
    ],
)
def test_clock_times_put_values_in_order(text, latest):
    assert sorted(read(text).measurements, key=lambda measurement: measurement.order)[-1].value == latest
