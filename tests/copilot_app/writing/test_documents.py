"""Every patient here is invented."""

import re
from dataclasses import replace

import pytest

from copilot_app.consultation.events import Answered, Consultation, Said, SettingChosen
from copilot_app.copilot import Copilot
from copilot_app.writing import KINDS, write
from copilot_app.writing.impression import impression
from copilot_app.writing.prose import none_of, plain

PNEUMONIA = (
    "78M cough and fever for 3 days. PMH COPD. On apixaban. Allergic to penicillin (anaphylaxis). No haemoptysis. "
    "HR 112, BP 96/58, RR 28, sats 89%. CXR consolidation. Troponin <0.04 ng/mL, creatinine 190 umol/L (baseline 90)."
)
CYSTITIS = "24F dysuria and frequency for 2 days. No fever, no flank pain. Pregnancy test negative. Nitrites positive."
TRANSCRIPT = "\n".join(
    ["Doctor: What brings you in?", "Patient: I have chest pain.", "Doctor: Any fever?", "Patient: Yes, I have."] * 2
)


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DXPILOT_HOME", str(tmp_path_factory.mktemp("home")))
        return Copilot("general")


@pytest.fixture
def written(copilot):
    return lambda kind, note: write(kind, copilot.assess_text(note), copilot)


@pytest.mark.parametrize("kind", ["plan", "sbar", "referral"])
def test_a_clinicians_document_has_the_case_as_given(written, kind):
    text = written(kind, PNEUMONIA)
    assert "78-year-old man with cough and fever for 3 days" in text
    for fact in ("96/58", "<0.04 ng/mL", "usually 90", "penicillin (anaphylaxis)", "apixaban", "Priority: emergency"):
        assert fact in text
    leader = re.search("(?:Possible|is possible) (sepsis|pneumonia)", text)[1]
    other = "sepsis" if leader == "pneumonia" else "pneumonia"
    assert re.search(f"Not yet excluded: [^.]*{other}", text)
    assert not re.search(r"(about|over) \d+%", text)


def test_what_was_not_said_is_a_blank_and_never_normal(written):
    text = written("referral", CYSTITIS)
    assert "Allergies: [fill in]" in text and "[Vital signs]" in text
    assert "No known drug allergies" not in text
    assert "No known drug allergies" in written("referral", f"{CYSTITIS} NKDA.")


def test_a_relatives_illness_is_not_the_patients(written):
    assert "vomiting" not in written("sbar", f"{CYSTITIS} Her son is vomiting.")


def test_a_missed_drug_is_part_of_the_story(written):
    assert "Of note: missed insulin" in written("sbar", "19F with type 1 diabetes, vomiting. Ran out of insulin.")


def test_doubt_is_stated(written):
    text = written("plan", "45M tired")
    assert "Likely" not in text
    assert "not yet clear" in text or "not established" in text


def test_the_plan_names_a_suspect_drug_and_only_the_cautions_that_apply(written):
    assert "Metformin can cause diarrhea" in written("plan", "58F diarrhoea for a week. Takes metformin.")
    text = written("plan", PNEUMONIA)
    assert "penicillin allergy" in text and "warfarin" not in text


def test_an_emergency_is_never_advised_to_wait_at_home(written):
    text = written("advice", PNEUMONIA)
    assert "do not go home" in text and "no better in" not in text
    assert "no better in" in written("advice", CYSTITIS)


def test_advice_does_not_break_bad_news(written):
    note = "68M progressive dysphagia to solids for 3 months, weight loss, heavy smoker, food sticking"
    assert "cancer" in written("referral", note)
    assert "cancer" not in re.sub(r"\[.*?\]", "", written("advice", note))


@pytest.mark.parametrize("kind", KINDS)
def test_an_unconfirmed_transcript_is_mentioned_and_not_used(copilot, kind):
    for events in ([Said(CYSTITIS)], []):
        assessment = copilot.assess(Consultation((*events, Said(TRANSCRIPT, hold_transcript=True))))
        text = write(kind, assessment, copilot)
        assert "transcript has not been confirmed" in text
        assert "with chest pain" not in text


def test_a_notes_words_are_never_a_template(written):
    assert "49" not in written("plan", f"{CYSTITIS} Allergic to penicillin ({{{{ 7 * 7 }}}}).")


def test_a_denial_reaches_each_item():
    assert none_of(["fever", "cough"]) == "no fever or cough"
    assert none_of(["fever", "pus or blood"]) == "no fever; no pus or blood"


def test_advice_is_in_plain_words():
    assert plain("Rigors or jaundice.") == "shaking chills or yellow skin or eyes."


@pytest.mark.parametrize(
    ("note", "opening"),
    [
        ("49F hoarse for 2 months", "woman with hoarseness for 2 months."),
        ("33M diarrhoea for 5 weeks, and tired", "man with diarrhea for 5 weeks. Other symptoms: fatigue."),
        ("62F pounding R temporal headache for 2 hours", "woman with pounding R temporal headache for 2 hours."),
        ("58M heavy chest pain for 3 hours going to the jaw", "man with heavy chest pain "),
        ("84M banged his head", "man with head injury."),
        ("27F cat bite 3 days ago. Hand is swollen", "woman with hand swelling. Of note: cat bite (3 days)."),
    ],
)
def test_a_complaint_is_told_once_with_no_borrowed_duration(written, note, opening):
    assert opening in written("sbar", note)


def test_a_saturation_on_oxygen_is_no_recovery(copilot):
    notes = ("70M breathless. Sats 84% on air", "Now sats 95% on 6 L")
    text = write("sbar", copilot.assess(Consultation(tuple(map(Said, notes)))), copilot)
    assert "95% (earlier 84%), on oxygen at 6 L/min (earlier on air)" in text


def test_a_handover_has_every_suspect_drug_and_the_alcohol(written):
    text = written("sbar", "66F vomiting blood. On ibuprofen and warfarin. Drinks 50 units a week. INR 6.1")
    assert "Ibuprofen can cause" in text and "Warfarin can cause" in text and "heavy drinking" in text
    assert not re.search("Unexplained[^.]*INR", text)


def test_an_answer_to_a_score_is_not_history(copilot):
    events = (Said("60M chest pain"), Answered(present=("story_highly_cardiac",)))
    assert "Background: [fill in]" in write("plan", copilot.assess(Consultation(events)), copilot)


def test_a_score_that_is_no_number_is_quoted_in_words(written):
    assert "Blood gas: acute respiratory acidosis." in written("sbar", "60M drowsy. pH 7.21, pCO2 9.5 kPa, HCO3 26")


@pytest.mark.parametrize(("setting", "sent"), [("emergency", False), ("primary_care", True)])
def test_nobody_is_sent_to_where_they_are(copilot, setting, sent):
    events = (SettingChosen(setting), Said("50M suddenly breathless. CTPA shows a pulmonary embolus."))
    assert ("emergency department" in write("plan", copilot.assess(Consultation(events)), copilot)) == sent


def test_a_slow_recovery_is_no_reason_for_help_straight_away(copilot):
    found = replace(impression(copilot.assess_text(CYSTITIS), copilot), warnings=("Fever, or no better in a week.",))
    assert (found.danger_signs, found.review_after) == (("Fever.",), "a week")


def test_an_emergencys_advice_has_the_conditions_own_warnings(written):
    assert "fluid from the nose or ear" in written("advice", "80M bumped his head on a shelf. On apixaban. GCS 15")


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("40M earache since this afternoon", "pain since this afternoon"),
        ("40M cough since Tuesday", "cough since Tuesday"),
        ("40M cough overnight", "cough since last night"),
        ("40M cough for a few days", "cough for a few days"),
        ("40M cough for weeks", "cough for weeks"),
        ("40M cough for 5 hours", "cough for 5 hours"),
        ("40M cough for the last week", "cough for 7 days"),
        ("40M cough for 3 days. Saw a pharmacist on Monday", "cough for 3 days"),
        ("40M cough for 2 weeks. Vomiting since last night", "vomiting (since last night)"),
    ],
)
def test_a_time_is_no_more_exact_than_the_note_gave_it(written, note, expected):
    assert expected in written("referral", note)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("He is not taking any medicines.", "none."),
        ("Fit and well, nil regular meds, NKDA", "none regularly."),
        ("\nMeds: none\nAllergies: none", "none."),
        ("\nDH:\nNil\n", "none."),
        ("No medication allergies.", "[fill in]."),
        ("No tablets helped.", "[fill in]."),
        ("His wife is well, on no medication.", "[fill in]."),
        ("No regular meds. Takes ibuprofen.", "ibuprofen"),
    ],
)
def test_taking_nothing_is_no_blank(written, said, expected):
    assert f"Drugs: {expected}" in written("referral", f"40M cough for 2 days. {said}")
