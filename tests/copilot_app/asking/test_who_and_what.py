"""Who asks, what is only background, and what was said just before. All patients are invented."""

import pytest

from copilot_app.asking.decisions import nearest_note
from copilot_app.asking.masking import Query
from copilot_app.asking.situation import Situation
from copilot_app.conversation import take_messages
from copilot_app.output.wording import finding_phrase
from kg_builder.runtime.embedding import load_embedder

BELLY = "24M pain moved from the umbilicus to the right iliac fossa, vomiting, rebound tenderness. PMH asthma"
THYROID = "50F tired, weight gain and cold intolerance for months. TSH 22, free T4 6 pmol/L"
BLADDER = "27F dysuria and frequency for 2 days. Allergic to trimethoprim"
VERTIGO = "60F vertigo for seconds on rolling over in bed. Dix-Hallpike positive"


@pytest.mark.parametrize("question", ["his wife is asking whether it is cancer", "mum wonders if this is Crohn's"])
def test_a_relatives_question_is_answered_and_is_no_diagnosis(say, question):
    turn = say(BELLY, question)
    assert turn.replies
    assert turn.assessment.case.texts == (BELLY,)


def test_a_finding_after_a_relatives_question_is_kept(say):
    assert say(BELLY, "wife asks why he is hot, temp 39.2").assessment.case.status["fever"] == "present"


@pytest.mark.parametrize("told", ["wife asks why he is coughing", "off his food, wife asks why he is coughing"])
def test_a_new_finding_in_a_relatives_question_is_kept(say, told):
    assert say(BELLY, told).assessment.case.status["cough"] == "present"


def test_ignore_is_a_correction(say):
    assert not say(BELLY, "ignore the vomiting").replies


def test_a_background_illness_is_not_what_is_treated(ask):
    assert "Appendicitis: model-written outline" in ask(BELLY, "how do I treat this considering his asthma?")
    assert "Asthma: model-written outline" in ask(BELLY, "how do I treat his asthma?")


def test_a_known_allergy_is_not_supposed_to_be_a_reaction(ask):
    reply = ask(BLADDER, "what antibiotic, considering her allergy?")
    assert "allergic reaction" not in reply
    assert "avoid trimethoprim" in reply


def test_only_a_letter_to_the_patients_own_doctor_discharges(ask):
    assert "own doctor" not in ask(BELLY, "a few lines for the surgeon")
    assert "own doctor" in ask(BELLY, "a few lines for his GP")


def test_a_service_is_no_condition(say):
    assert say(THYROID, "should I refer her to endocrine?").replies[0].kind == "referral"


def test_a_question_leans_on_the_remark_before_it(say):
    assert say(VERTIGO, "she drives a van, does that matter?").replies[0].kind == "driving"


def test_a_drugs_effect_is_no_supposition(ask):
    assert "Glucose will rise" in ask(f"{THYROID}. Type 2 diabetes", "how would prednisolone affect her glucose?")


def test_an_unnamed_scan_is_answered(ask):
    assert "Imaging for appendicitis: Ultrasound or CT" in ask(BELLY, "should I scan him?")


def test_a_man_is_offered_no_pregnancy_test(ask):
    assert "Pregnancy test" not in ask(BELLY, "which tests?")
    assert "Pregnancy test" in ask(BELLY.replace("24M", "24F"), "which tests?")


def test_a_urine_culture_is_no_blood_culture(ask):
    assert "Blood cultures is" not in ask(BLADDER, "is a culture needed?")


def test_an_explanation_says_why_and_what_follows(ask):
    reply = ask(THYROID, "how do I explain this to her in plain words?")
    assert "What points to hypothyroidism" in reply
    assert "Levothyroxine" in reply


def test_a_denied_clause_does_not_follow_no(copilot):
    trismus = next(f.id for f in copilot.vocabulary.findings.values() if f.name == "Cannot open the mouth fully")
    assert finding_phrase(trismus, "absent", copilot.vocabulary) == '"cannot open the mouth fully" is denied'


def test_a_note_is_found_by_meaning_where_the_model_is_there(copilot):
    turn = take_messages(copilot, [THYROID])
    now = Situation(copilot, turn.consultation, turn.assessment)
    assert bool(nearest_note(now, Query("thyroxine titration"))) == bool(load_embedder())
    assert not nearest_note(now, Query("where did I park"))


def test_no_note_or_example_takes_a_scores_name_or_a_common_word(ask):
    assert ask(f"{BELLY}. HR 110, BP 120/70, RR 20", "tell me his news").startswith("NEWS2")
    assert "On rehydration" not in ask("30M diarrhoea and vomiting since yesterday", "antibiotics or not?")
