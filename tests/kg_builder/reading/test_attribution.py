"""Whose a finding is, and whether it is one at all. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def read(text):
    return default_reader().read(text, near_matches=False)


def present(text):
    return {m.finding for m in read(text).mentions if (m.subject, m.status) == ("patient", "present")}


@pytest.mark.parametrize(
    ("text", "weeks"),
    [
        ("33F with shingles. Her daughter is 24 weeks pregnant", None),
        ("Rash. Partner's now 16 weeks pregnant", None),
        ("31F, shares a flat with a friend who is 32/40", None),
        ("31F attends with her mother, 24 weeks pregnant", 24),
        ("First time mother 38 weeks pregnant", 38),
        ("My sister is 26 weeks pregnant and has a headache", 26),
        ("29F. Her sister is 30 weeks pregnant. She is 10 weeks pregnant", 10),
    ],
)
def test_weeks_of_pregnancy_are_the_patients_own(text, weeks):
    assert read(text).patient.gestation_weeks == weeks


@pytest.mark.parametrize(
    ("finding", "without", "twin"),
    [
        ("ascites", "Scan: fetal ascites", "Fetal movements felt, has ascites"),
        ("jaundice", "Has been googling jaundice", "Googled his jaundice"),
        ("syncope", "Handout on syncope", "Handout given, syncope today"),
        ("imaging_brain_mass", "Scared he has a brain tumor", "MRI shows a brain tumor"),
        ("rash", "No drug allergies apart from plasters (rash)", "No drug allergies, has a rash"),
        ("history_tuberculosis", "Exposed to a TB patient", "Had TB in 2009"),
        ("missed_medication", "Forgot to mention warfarin", "Forgot his warfarin"),
        ("long_journey", "Works as an HGV driver", "Just back from a long drive"),
        ("hot_swollen_joint", "Cellulitis over the elbow, hot and swollen", "Elbow hot and swollen, no cellulitis"),
        ("history_vte", "CT pulmonary angiography: pulmonary embolus", "Pulmonary embolus in 2018"),
        ("smoker", "Tobacco Use\nSmoking status: Never", "Tobacco Use\nSmoking status: Every day"),
        ("smoker", "Smoking status - Never smoker", "Smoking status - Current smoker"),
        ("on_supplemental_oxygen", "No longer needs oxygen", "Requiring 6L O2"),
        ("on_supplemental_oxygen", "SpO2 97% on air", "Needing 3 L oxygen"),
        ("fecal_occult_blood", "Had a fit 15 minutes ago", "Tired, FIT 85"),
        ("fecal_occult_blood", "qFIT 6", "qFIT 46"),
        ("tachycardia", "AF with RVR 100 mg metoprolol", "Atrial fibrillation with RVR to 162"),
        ("suicidal_intent", "No plans to shoot herself", "She plans to drown herself"),
        ("troponin_high", "Troponin 6 ng/L, at 2 hours 7 ng/L", "Troponin 6 ng/L, at 2 hours 95 ng/L"),
        ("combustion_exposure", "Husband has headaches too", "Husband has headaches too, old gas heater"),
        ("weight_gain", "Weight 80 kg", "Weight up 9 lbs"),
    ],
)
def test_a_finding_and_its_near_miss(finding, without, twin):
    assert finding not in present(without)
    assert finding in present(twin)


def test_a_saturation_on_air_does_not_contradict_the_oxygen_that_follows():
    mentions = read("SpO2 86% on room air. Placed on oxygen.").mentions
    assert {m.status for m in mentions if m.finding == "on_supplemental_oxygen"} == {"present"}


@pytest.mark.parametrize(
    ("finding", "indication", "result"),
    [
        ("ct_pulmonary_embolus", "CTPA requested for PE", "CT thorax: bilateral pulmonary emboli"),
        ("inflamed_appendix_on_imaging", "USS booked re appendicitis", "MRI for pain confirmed appendicitis"),
        ("ct_aortic_dissection", "CTA given past aortic dissection", "CTA: type B dissection"),
        ("diverticulitis_on_imaging", "CT awaited for diverticulitis", "CT abdomen and pelvis: sigmoid diverticulitis"),
    ],
)
def test_the_reason_for_a_scan_is_not_its_result(finding, indication, result):
    assert finding not in present(indication)
    assert finding in present(result)


def test_a_missing_faculty_denies_nothing_after_it():
    assert {"seizure", "ataxia"} <= present("Boy of 5, no language, seizures, ataxia")
    assert "seizure" in present("No head control, seizures")
    assert "seizure" not in present("No speech, visual or gait problems, or seizures")
    assert "seizure" not in present("No speech problems, seizures")
