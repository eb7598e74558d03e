"""Questions in words that are not among the examples, through the chat's own path. All patients are invented."""

import pytest

from copilot_app.asking import Choices, Quote, Text, site_library
from copilot_app.asking.classifier import fit
from copilot_app.asking.passages import ADULT_DOSE
from copilot_app.asking.reply import reply_text
from copilot_app.asking.rules import STATEMENT, data, offer, wordings
from copilot_app.consultation.stored import decode, encode
from copilot_app.conversation import take_message, take_messages
from copilot_app.copilot import Copilot
from copilot_app.output.as_json import as_json
from kg_builder.graph.graph import load_graph

ABDOMEN = "34F right iliac fossa pain since last night, vomited twice. T 37.9 HR 98 BP 120/70. CRP 60"
SHOCKED = "44F pleuritic chest pain and SOB. On COCP. HR 124 BP 82/50 sats 86%. CTPA: saddle PE"
GUIDELINES = {
    "pe.md": "# Pulmonary embolism (invented)\n## Investigations\nSend FBC, clotting and troponin.\n",
    "cap.md": "# Pneumonia (invented)\n## Antibiotic treatment\nGive amoxicillin 500 mg three times daily. "
    "In penicillin allergy give doxycycline 100 mg daily.\n",
    "uti.md": "# Cystitis (invented)\n## Antibiotic treatment\nGive nitrofurantoin 100 mg twice daily.\n"
    "## Discharge\nWomen with cystitis can go home.\n",
}


@pytest.fixture(scope="module")
def graph():
    return load_graph("general")


@pytest.fixture
def copilot(graph):
    return Copilot(graph)


@pytest.fixture
def ask(copilot):
    return lambda *messages: take_messages(copilot, messages).replies[-1]


@pytest.fixture
def guidelines(graph, tmp_path):
    for name, text in GUIDELINES.items():
        (tmp_path / name).write_text(text)
    site_library(graph).add([tmp_path / name for name in GUIDELINES])


def test_a_question_is_known_without_a_mark_and_adds_nothing(copilot):
    kinds = {
        "so whats ur top diagnosis": "likeliest",
        "any chance of sepsis": "why",
        "rule out ectopic": "rule_out",
        "worth a d-dimer": "tests",
        "how sure r u": "certainty",
        "ok for home": "disposition",
        "surgeons or gynae": "referral",
        "alvarado": "score",
        "can she have ibuprofin": "drug_safety",
        "gout treatment": "care",
        "what if hcg positive": "what_if",
    }
    before = take_messages(copilot, [ABDOMEN])
    turns = {question: take_message(copilot, before, question) for question in kinds}
    assert {question: turn.replies[0].kind for question, turn in turns.items()} == kinds
    assert all(turn.consultation is before.consultation for turn in turns.values())


def test_a_statement_is_not_swallowed(copilot):
    before = take_messages(copilot, [ABDOMEN])
    told = ["vaginal discharge", "anion gap 22", "sick contacts at home", "Was the passenger in a crash", "dont know"]
    assert [text for text in told if take_message(copilot, before, text).replies] == []


def test_a_value_before_an_unmarked_question_is_kept(copilot):
    turn = take_messages(copilot, [ABDOMEN, "K 6.8 what do i do"])
    assert (turn.assessment.case.value("potassium"), turn.replies[0].kind) == (6.8, "actions")


def test_message_and_span_are_those_of_the_text_as_given(copilot):
    messages = ["what can you do?", "61M cough", "why?", "Why not PE? No fever. what now? Has wheeze, CRP 90"]
    found = as_json(take_messages(copilot, messages).assessment, copilot.vocabulary)["findings"]
    read = {each["id"]: (messages[each["message"]][slice(*each["span"])], each["status"]) for each in found}
    assert (read["cough"], read["wheeze"]) == (("cough", "present"), ("wheeze", "present"))
    assert "fever" in read["fever"][0] and "90" in read["crp_high"][0]


@pytest.mark.parametrize("doctor, patient", [("[doctor]", "[patient]"), ("Doctor:", "Patient:")])
def test_a_transcript_asks_nothing(copilot, doctor, patient):
    text = f"{doctor} what is the problem today?\n{patient} i have a cough\n{doctor} is there any fever?\n{patient} no"
    turn = take_messages(copilot, [text])
    assert (turn.replies, turn.assessment.case.status["cough"]) == ((), "present")


def test_every_button_asks_what_it_offers(copilot):
    before = take_messages(copilot, [ABDOMEN])
    offers = {intent: offer(intent) for intent in data("wordings") if offer(intent)}
    assert {intent: take_message(copilot, before, text).replies[0].kind for intent, text in offers.items()} == {
        intent: intent for intent in offers
    }


def test_in_doubt_it_offers_questions_that_can_be_stored(ask):
    reply = ask(ABDOMEN, "zxq blorp wug?")
    assert reply.kind == "unsure"
    assert any(isinstance(part, Choices) and part.questions for part in reply.parts)
    assert decode(encode(reply)) == reply


def test_words_alone_suffice_without_the_embedding_model():
    scores = fit(wordings(), None).scores
    meant = {"is she ok to be sent home": "disposition", "which labs do i send": "tests", "also has FINDING": STATEMENT}
    assert {wording: next(iter(scores(wording))) for wording in meant} == meant


def test_a_score_that_was_asked_for_has_its_items_and_stays_in_the_json(copilot):
    turn = take_messages(copilot, ["67M sore knee. HTN, diabetes", "CHA2DS2-VASc?", "no fever"])
    text = reply_text(turn.replies[0])
    assert "VASc: 3 so far" in text and "67 years" in text and "known heart failure" in text
    assert as_json(turn.assessment, copilot.vocabulary)["scores"][0]["id"] == "cha2ds2_vasc"


def test_a_drug_is_judged_for_this_patient_and_for_what_the_question_adds(ask):
    assert "penicillin allergy" in reply_text(ask("78M cough. Allergic to penicillin", "is amoxicillin alright?"))
    plain, pregnant = (reply_text(ask("30F headache", f"is ramipril safe{more}?")) for more in ("", " in pregnancy"))
    assert "fetal" in pregnant and "fetal" not in plain
    assert "no interaction checker" in plain


def test_what_changed_is_against_the_entry_before(ask):
    text = reply_text(ask(ABDOMEN, "BP now 78/40", "whats different?"))
    assert "low blood pressure" in text.lower() and "120/70" in text


def test_going_home_is_not_endorsed_while_checks_are_open(ask):
    assert "Probably" not in reply_text(ask("70M vomiting", "can he go home?"))


def test_the_library_never_answers_with_another_conditions_passage(ask, guidelines):
    home = ask(SHOCKED, "can she go home?")
    assert home.parts[0].text.startswith("Home? No") and not home.quotes
    assert [quote.passage.source for quote in ask(SHOCKED, "what bloods?").quotes] == ["pe.md"]
    assert not ask(SHOCKED, "what dose of antibiotic?").quotes


def test_a_passage_comes_with_this_patients_warnings(ask, guidelines):
    allergic = ask("78M cough, fever, CXR consolidation. Allergic to penicillin.", "what antibiotic?")
    assert "doxycycline" in allergic.quotes[0].passage.text and "choose another class" in reply_text(allergic)
    child, adult = (ask(f"{age}F dysuria and frequency", "what dose of nitrofurantoin") for age in (6, 36))
    assert child.parts.index(Text(ADULT_DOSE)) < [type(part) for part in child.parts].index(Quote)
    assert adult.quotes and Text(ADULT_DOSE) not in adult.parts


def test_cardiac_does_not_mean_non_cardiac_chest_pain(ask):
    said = ask("58M chest pain, sweaty", "is it cardiac?").parts[0].text
    assert said.startswith('"cardiac" is taken to mean') and "Non-specific" not in said


def test_it_is_the_diagnosis_just_given(ask):
    reply = ask("58M chest pain, sweaty", "I think it's pericarditis, why don't you?")
    assert reply.parts[0].text.startswith("This is an emergency, and myocardial infarction")
    assert reply.parts[1] == Text("Taken to be about Pericarditis, your working diagnosis.")


def test_a_rare_disease_is_listed_once_asked_for(copilot):
    assert take_messages(copilot, [ABDOMEN, "any zebras here", "no fever"]).assessment.rare


def test_an_empty_library_is_not_the_whole_answer(ask):
    assert "model-written outline" in reply_text(ask(ABDOMEN, "what does the local guideline say?"))
