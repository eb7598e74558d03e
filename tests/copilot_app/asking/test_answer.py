"""Answers from the graph, on the toy pack and invented patients."""

import pytest

from copilot_app.asking import Quote, Table, answer, guidance, site_library
from copilot_app.asking.reply import reply_text
from copilot_app.consultation.events import Answered, Consultation, RuledOut
from copilot_app.output.as_text import as_text
from copilot_app.output.wording import chance
from kg_builder.runtime.errors import InputError
from tests.toy import coded

CASE = coded("dyspnea pleuritic_chest_pain recent_surgery", "fever")
KINDS = {
    "Why pneumonia?": "why",
    "ok but why not pe": "why",
    "Could this be pnemonia?": "why",
    "Why?": "why",
    "Pneumonia or PE?": "compare",
    "PE, pneumonia or common cold?": "compare",
    "Why PE and not pneumonia?": "compare",
    "What if she had a fever?": "what_if",
    "How do I rule out embolism?": "rule_out",
    "How is common cold related to fever?": "related",
    "What causes haemoptysis?": "causes",
    "What causes pneumonia?": "causes",
    "Tell me about pneumonia.": "about",
    "How is PE treated?": "care",
    "What should I ask next?": "next",
    "Why is this an emergency?": "urgency",
    "What do our guidelines say about PE?": "library",
    "Why not sarcoidosis?": "library",
}


def table(reply, title):
    return next(part for part in reply.parts if isinstance(part, Table) and title in part.title)


def by_name(found):
    return {row[0]: row[1:] for row in found.rows}


def test_each_kind_of_question_is_known(stocked):
    assert {question: answer(stocked, CASE, question).kind for question in KINDS} == KINDS


def test_every_question_has_an_answer_before_there_is_a_patient(toy):
    replies = {question: reply_text(answer(toy, Consultation(), question)) for question in KINDS}
    assert not any(" ranks " in text for text in replies.values())
    assert replies["Why pneumonia?"].startswith("No findings have been given yet")
    assert "There is no sputum." in replies["Pneumonia or PE?"]


@pytest.mark.parametrize(("question", "condition"), [("Why PE?", "embolism"), ("Why not pneumonia?", "pneumonia")])
def test_the_weights_add_up_to_the_score_that_ranks(toy, question, condition):
    assessment, reply = toy.assess(CASE), answer(toy, CASE, question)
    weights = {name: float(row[0]) for name, row in by_name(table(reply, "score")).items()}
    score = weights.pop("Score")
    assert sum(weights.values()) == pytest.approx(score, abs=0.005 * (len(weights) + 1))  # each row is rounded
    assert all(abs(weight) < 0.15 for name, weight in weights.items() if name.startswith("Weights under"))
    assert score == pytest.approx(toy.believe(assessment.case, []).score[toy.graph.column[condition]], abs=0.006)
    rank, shown = next((n, c) for n, c in enumerate(assessment.differential, 1) if c.condition.id == condition)
    is_warned = reply.parts[0].text.startswith("This is an emergency, and pulmonary embolism")
    assert is_warned == (condition == "pneumonia")
    assert f"ranks {rank} of 4, at {chance(shown.probability)}" in reply.parts[1 if is_warned else 0].text
    assert {round(w.weight, 2) for w in shown.supporting + shown.opposing} <= set(weights.values())


def test_an_impossible_condition_gives_the_reason(toy):
    assert "because of the patient's sex" in reply_text(answer(toy, coded("dyspnea", sex="male"), "Why not ectopic?"))
    assert "because you ruled it out" in reply_text(answer(toy, CASE.then(RuledOut("embolism")), "Why not PE?"))


def test_a_condition_outside_the_pack_is_not_passed_off_as_weighed(toy):
    assert answer(toy, CASE, "Why not sarcoidosis?").parts[0].text.startswith('The pack has no condition named "sarc')


def test_a_comparison_says_what_is_still_unknown(toy):
    rows = by_name(table(answer(toy, CASE, "Pneumonia or PE?"), "apart"))
    assert rows[toy.vocabulary["fever"].name] == ("Pneumonia", "usually", "not a feature", "absent")
    assert rows[toy.vocabulary["purulent_sputum"].name] == ("Pneumonia", "usually", "argues against", "not known")


def test_a_what_if_equals_making_the_change_and_does_not_make_it(toy):
    case = coded("cough", "fever purulent_sputum")
    reply = answer(toy, case, "What if he had a fever and purulent sputum?")
    changed = toy.assess(case.then(Answered(present=("fever", "purulent_sputum"))))
    then = {name: row[1] for name, row in by_name(table(reply, "Conditions")).items()}
    for rank, candidate in enumerate(changed.differential[:2], start=1):
        assert then[candidate.condition.name] == f"{chance(candidate.probability)} (rank {rank})"
    assert f"The urgency would become: {changed.triage.urgency}" in reply_text(reply)
    assert "male" not in reply.parts[0].text
    assert "Infections" in by_name(table(reply, "Subcategories"))
    assert "Chest" in by_name(table(reply, "Categories"))
    assert toy.assess(case).case.status["fever"] == "absent"


def test_a_what_if_that_is_not_understood_says_so(toy):
    assert reply_text(answer(toy, CASE, "What if the flurble is wonky?")).startswith("No finding was recognised")


def test_ruling_out_gives_the_pathway_and_only_unknown_findings(toy):
    reply = answer(toy, CASE, "How do I rule out PE?")
    assert "To exclude pulmonary embolism: A CT pulmonary angiogram." in reply_text(reply)
    assert set(by_name(table(reply, "unknown"))) == {toy.vocabulary[f].name for f in ("hemoptysis", "tachycardia")}


def test_a_path_has_each_steps_origin(toy):
    path = table(answer(toy, Consultation(), "How is common cold related to fever?"), "Path 1, a chain")
    steps = ("Common cold can lead to pneumonia.", "Pneumonia has fever (usually).")
    assert path.rows == tuple((step, "model-written") for step in steps)
    assert "no short path" in reply_text(answer(toy, Consultation(), "How is sneezing related to ectopic pregnancy?"))


def test_causes_are_the_conditions_that_list_the_finding(toy):
    assert list(by_name(table(answer(toy, Consultation(), "What causes fever?"), "Causes"))) == [
        "Pneumonia",
    ]


def test_the_sites_passages_come_before_the_model_written_outline(stocked):
    parts = answer(stocked, CASE, "How is PE treated?").parts
    quotes = [(at, part.number, part.passage.section) for at, part in enumerate(parts) if isinstance(part, Quote)]
    assert [quote[1:] for quote in quotes] == [(1, "Assessment"), (2, "Treatment")]
    assert quotes[-1][0] < next(at for at, part in enumerate(parts) if "model-written" in getattr(part, "title", ""))
    report = as_text(stocked.assess(CASE), stocked)
    assert report.index("apixaban 10 mg") < report.index("(model-written outline)")


def test_without_support_it_says_so(stocked):
    reply = answer(stocked, CASE, "What is the dose of rivaroxaban for PE?")
    assert reply.parts[0].text == "Nothing in the library answers this."
    assert not reply.model_can_answer


def test_a_damaged_library_stops_nothing(stocked):
    site_library(stocked.graph).path.write_bytes(b"not a database" * 100)
    assert "damaged" in guidance(stocked.graph.conditions[0], stocked.graph).notice
    for question in ("How is PE treated?", "What do our guidelines say about PE?"):
        text = reply_text(answer(stocked, CASE, question))
        assert "could not be read" in text and "Anticoagulate." in text


@pytest.mark.parametrize("question", ["?", "why " * 300])
def test_an_empty_or_long_question_is_refused(toy, question):
    with pytest.raises(InputError):
        answer(toy, CASE, question)
