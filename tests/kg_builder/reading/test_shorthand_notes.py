"""Other occasions, lists and record systems' labels in everyday notes. All patients are invented."""

import pytest

from tests.kg_builder.reading.test_asides import current, read


@pytest.mark.parametrize(
    ("finding", "other", "today"),
    [
        ("sodium_low", "During her previous admission sodium was 119.", "Since her previous admission sodium is 119."),
        ("vomiting", "Hospitalised in May with vomiting. Attends with a limp.", "Hospitalised in May with vomiting."),
        ("tachycardia", "Admitted 3 years ago. At the time HR 140. Now well.", "Admitted 3 days ago. HR 140 now."),
        ("confusion", "Admitted in June with falls and confusion, well today", "Admitted in June, confused today"),
        ("cough", "Inpatient in April with cough. Now itchy.", "Inpatient in April with cough since. Now itchy."),
        ("severe_hypertension", "At last visit BP was 200/120, now 130/80", "At last visit BP was 130/80, now 200/120"),
        ("tachycardia", "Bruce protocol, achieved a pulse of 150", "Bruce protocol booked. Pulse 150"),
        ("hypotension", "Stress echo: peak BP 170/80", "Stress echo: peak BP 70/40"),
        ("chronic_cough", "Any cough within the last 10 weeks? Yes", "Cough for the last 10 weeks? Yes"),
        ("rash_after_amoxicillin", "Allergic to amoxicillin (rash), earache", "Rash after amoxicillin"),
        ("history_cancer", "PMH: asthma (HHS-HCC), gout (HCC)", "PMH: liver cancer (HCC)"),
        ("urine_ketones", "Urine ketones (POC): Negative", "Urine ketones (POC): Positive"),
        ("tonsil_tenderness", "Exudate on tonsils, tender cervical nodes", "Tonsils red, tender"),
        (
            "imaging_subdural",
            "Labs:\n- Na 140\nImpression: subdural hematoma",
            "Imaging:\n- Impression: subdural hematoma",
        ),
        ("smoker", "Tobacco smoking status: Ex-smoker", "Tobacco smoking status: Current smoker"),
        ("ct_pulmonary_embolus", "CT angiogram chest: no pulmonary embolus", "CT angiogram chest: pulmonary embolus"),
        ("hair_shedding", "Scalp hurts when brushing hair", "Hair comes out on brushing"),
    ],
)
def test_only_the_second_wording_states_it_of_today(finding, other, today):
    assert current(other).get(finding) != "present"
    assert current(today)[finding] == "present"


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("No headache, fainted twice", "syncope", "headache"),
        ("Bumped head. No amnesia, vomited", "vomiting", "amnesia"),
        ("No cough, swollen ankles", "", "cough ankle_swelling"),
        ("Vomiting within the past 2 weeks? No", "", "vomiting"),
        ("Rash. No fever in the last 10 days", "rash", "fever"),
        ("Poor sleep, energy and concentration", "insomnia fatigue poor_concentration", ""),
        ("Excessive thirst and urination for a month", "polydipsia polyuria", ""),
        ("Tender blisters on the back", "blisters painful_rash", ""),
        ("Violent vomiting", "vomiting retching", ""),
        ("Two days post tonsillectomy", "recent_surgery", ""),
        ("The headache began over a few seconds", "thunderclap_headache", ""),
        ("Epigastric pain after fatty food", "epigastric_pain pain_after_fatty_food", ""),
        ("Tight chest when jogging", "exertional_chest_pain", ""),
        ("GCS 11", "obtundation", ""),
        ("Vomiting, distended", "abdominal_distension", ""),
        ("Blood cultures: E coli", "blood_culture_positive", ""),
        ("MRI brain:\nNarrative: Motion artefact.\nImpression: Subdural hematoma.", "imaging_subdural", ""),
    ],
)
def test_what_is_stated_and_denied(text, present, absent):
    expected = dict.fromkeys(present.split(), "present") | dict.fromkeys(absent.split(), "absent")
    assert expected.items() <= current(text).items()


@pytest.mark.parametrize("text", ["Smokes 10 a day. He quit in 2015.", "Social history: quit 5 years ago"])
def test_a_lone_quit_is_said_of_smoking(text):
    assert {mention.finding for mention in read(text).mentions} == {"ex_smoker"}


@pytest.mark.parametrize("text", ["SH: quit her job in 2015", "SH: drinks heavily. Quit 5 years ago."])
def test_to_quit_something_else_is_not_to_quit_smoking(text):
    assert "ex_smoker" not in {mention.finding for mention in read(text).mentions}


def test_one_negative_pad_is_no_negative_dipstick():
    assert current("Urinalysis: ketones negative") == {"urine_ketones": "absent"}
    assert current("Urinalysis negative")["urine_blood"] == "absent"


def test_the_timed_symptom_is_the_one_that_has_settled():
    gone = {m.finding for m in read("Palpitations for an hour, dizzy, now resolved").mentions if m.resolved}
    assert gone == {"palpitations"}
