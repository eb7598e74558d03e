"""Words that look like one finding and mean another. All patients are invented."""

import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from kg_builder.reading.reader import default_reader


def read(text):
    return default_reader().read(text, near_matches=False)


def statuses(text):
    return {mention.finding: mention.status for mention in read(text).mentions if mention.subject == "patient"}


@pytest.fixture
def case_of(vocabulary):
    return lambda text: build_case(Consultation((Said(text),)), vocabulary)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 y boy, no words, tremor, seizures", {"tremor": "present", "seizure": "present"}),
        ("Woman of 40, no cough, headache, vomiting, rash", {"cough": "absent", "rash": "present"}),
        ("Woman of 40, no cough, headache or rash", {"headache": "absent", "rash": "absent"}),
        ("No cough, headache, vomiting, rash", {"rash": "absent"}),
        ("CXR: no foreign material, pleural effusion", {"xray_pleural_effusion": "present"}),
        ("HIV-1/2 antigen/antibody combo: Nonreactive", {"history_hiv": "absent"}),
        ("HIV p24 antigen negative", {"history_hiv": "absent", "bradycardia": None}),
        ("Hepatitis C virus antibody: Non-reactive", {"hepatitis_c_positive": "absent"}),
        ("Chlamydia trachomatis DNA, urine: not detected", {"chlamydia_test_positive": "absent"}),
        ("HIV 1/2 Ab: Reactive (Non-reactive)", {"history_hiv": "present"}),
        ("HIV, cryptococcal antigen negative", {"history_hiv": "present"}),
        ("Known HIV, PCR negative", {"history_hiv": "present"}),
        ("HIV viral load not detected", {"history_hiv": "present"}),
        ("HBsAg - non-reactive", {"hepatitis_b_antigen": "absent"}),
        (
            "Numb round the bottom, struggles to pass urine",
            {"saddle_anesthesia": "present", "voiding_difficulty": "present"},
        ),
        ("No heaves, murmurs", {"heart_murmur": "absent"}),
        ("Numb around the bottom of the heel", {"saddle_anesthesia": None}),
        ("Throat and ears are normal", {"red_eardrum": "absent", "throat_redness": "absent"}),
        ("Aspirate: no bacteria seen, urate crystals seen", {"urate_crystals": "present"}),
        ("Knee fluid: no organisms, urate crystals seen", {"urate_crystals": "present"}),
        ("ECG: ST elevation, acute inferior MI", {"ecg_st_elevation": "present", "history_mi": None}),
        ("Acute MI in 2012, ECG normal", {"history_mi": "present"}),
        ("CXR: old pleural effusion has cleared", {"xray_pleural_effusion": "absent"}),
        ("CXR: pleural effusion has not resolved", {"xray_pleural_effusion": "present"}),
        ("Cough. ACVPU [alert/confused/voice/pain/unresponsive]", {"cough": "present", "coma": None, "pain": None}),
        ("AVPU (Alert, Verbal, Pain, Unresponsive): Unresponsive", {"coma": "present"}),
        ("Felt to be at imminent risk of suicide", {"high_suicide_risk": "present"}),
        ("Risk of suicide: high", {"high_suicide_risk": "present"}),
        ("Belly is no longer soft", {"rigid_abdomen": "possible"}),
        ("Trops were normal at baseline and 6 h", {"troponin_high": "absent", "repeat_troponin_high": "absent"}),
        ("0/2 hour troponin negative", {"repeat_troponin_high": "absent"}),
        ("Spat blood twice. Tonsils out 5 days ago.", {"tonsil_bed_bleeding": "present", "hemoptysis": None}),
        ("Tonsillectomy as a child. Spitting blood.", {"hemoptysis": "present"}),
        ("Fainted when sprinting for a bus", {"syncope": "present", "sprint_injury": None}),
        ("Thigh pain when sprinting", {"sprint_injury": "present"}),
        ("The tremor worsens during fevers.", {"tremor": "present", "fever": "possible"}),
        ("Cough getting worse with fever.", {"fever": "present"}),
        ("Had a lip piercing on Monday", {"blood_exposure": "present", "sharp_pain": None}),
        ("Epigastric pain. Ultrasound shows multiple stones.", {"gallstones_on_imaging": "present"}),
        ("RUQ pain. USS: calculi", {"gallstones_on_imaging": "present"}),
        ("Flank pain. USS: stones", {"urinary_stone_on_imaging": "present", "gallstones_on_imaging": None}),
    ],
)
def test_what_the_words_mean(text, expected):
    found = statuses(text)
    assert {finding: found.get(finding) for finding in expected} == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [("Enterovirus PCR: detected", "Enterovirus PCR"), ("Forearm no longer soft", "Forearm no longer soft")],
)
def test_a_result_or_a_change_that_is_not_known_is_unread(text, words):
    assert [phrase.text for phrase in read(text).unread] == [words]


@pytest.mark.parametrize(
    ("text", "resolved"),
    [
        ("Initially hypotensive. Repeat BP 126/78", True),
        ("Shocked at triage. Following 1 L saline BP 118/70", True),
        ("Hypotensive on arrival. BP 104/60", False),
        ("On pressors. BP now 118/70", False),
    ],
)
def test_shock_is_over_only_when_a_later_pressure_is_normal(case_of, text, resolved):
    assert case_of(text).stated["hypotension"].resolved is resolved


def test_a_symptom_takes_the_duration_of_the_illness_and_not_of_another_symptom(case_of):
    case = case_of("Back pain for 8 months, now incontinent of urine")
    assert case.duration_of("back_pain") > 200
    assert case.duration_of("urinary_incontinence") is None
    spread = case_of("Low back pain, now pain down the leg and tingling since yesterday")
    assert spread.stated["lower_back_pain"].duration_days is None
    assert case_of("Headache and vomiting for 3 days").duration_of("headache") == 3


@pytest.mark.parametrize(
    "text", ["30F, 7 weeks since LMP, pelvic pain since yesterday", "30F, period is late. LMP 35 days ago"]
)
def test_a_missed_period_is_not_disputed_by_another_time(case_of, text):
    case = case_of(text)
    assert (case.status["missed_period"], case.conflicts) == ("present", ())
