import threading
import time
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from copilot_app.consultation.events import Consultation, Said
from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import ModelOpinion, Question
from copilot_app.ui.comparison import compare, moves
from copilot_app.ui.consult import session as session_module
from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.chat import marked, thread
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.consult.view import TABS
from copilot_app.ui.jobs import Job
from copilot_app.ui.open_sessions import OpenSessions
from copilot_app.ui.render import render
from kg_builder.runtime.errors import InputError

VITALS = Question("vitals", "Is any vital sign abnormal?", ("fever", "tachycardia", "hypoxia"), "")


def asking(session, question):
    session.say("50-year-old man with a cough")
    session._assessment = replace(session._assessment, questions=(question,))


def test_an_option_that_is_not_ticked_is_not_denied(session):
    asking(session, VITALS)
    act(session, {"do": "answer", "question": "vitals", "answer": "yes", "ticked": ["fever"]})
    case = session.assessment.case
    assert case.status["fever"] == "present"
    assert "hypoxia" not in case.status
    assert "hypoxia" in case.skipped


def test_a_bare_yes_to_several_options_asks_which(session):
    asking(session, VITALS)
    with pytest.raises(InputError, match="several answers"):
        session.say("yes")
    session.say("yes, tachycardia")
    assert session.assessment.case.status["tachycardia"] == "present"
    assert "hypoxia" not in session.assessment.case.skipped


def test_a_typed_answer_says_what_it_was_taken_to_answer(session):
    asking(session, Question("fever", "Any fever?", ("fever",), ""))
    session.say("yes, since Monday")
    assert thread(session)[-1].line == "Yes: fever"


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        *((text, True) for text in ("no", "Nope.", "no he doesn't")),
        *(
            (text, False)
            for text in ("No recent zorbing", "No, but he keeps zorbs", "No known allergies", "no chest pain")
        ),
    ],
)
def test_only_a_no_that_stands_alone_answers_the_question(session, text, denied):
    asking(session, VITALS)
    session.say(text)
    assert ("hypoxia" in session.assessment.case.absent) == denied


def test_a_click_on_a_question_that_has_gone_does_nothing(session):
    session.say("cough")
    act(session, {"do": "answer", "question": "no_longer_asked", "answer": "no"})
    assert len(session.consultation.events) == 1


def test_a_question_adds_no_finding_and_is_undone_first(session):
    session.say("She has a cough. What if she has a fever?")
    assert "fever" not in session.assessment.case.status
    assert thread(session)[-1].exchange.reply.kind == "what_if"
    session.undo()
    assert (session.exchanges, session.assessment.case.present) == ([], ("cough",))
    session.undo()
    assert thread(session) == []


@pytest.mark.parametrize("text", ["", " \n", "cough " * 17_000], ids=["empty", "blank", "long"])
def test_a_refused_message_changes_nothing(session, text):
    session.say("cough")
    with pytest.raises(InputError):
        session.say(text)
    assert session.assessment.case.texts == ("cough",)


@pytest.mark.parametrize("age", ["-1", "400", "nan", "old"])
def test_an_impossible_age_is_refused(session, age):
    with pytest.raises(InputError, match="age from 0"):
        act(session, {"do": "patient", "age": age, "unit": "years", "sex": ""})


def test_a_new_message_cancels_the_explanation_and_never_shows_it(session, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def slow(model, assessment, vocabulary, *, cancel, owner):
        started.set()
        release.wait(10)
        yield ModelOpinion("fake", None, f"Messages: {len(assessment.case.texts)}.", None)

    monkeypatch.setattr(session_module, "load_model", lambda: None)
    monkeypatch.setattr(session_module, "stream_opinion", slow)
    session.say("cough")
    first = session.explanation
    assert started.wait(10)
    session.say("fever")
    assert first.cancel.is_set()
    release.set()
    assert first.finished.wait(10)
    assert session.explanation.finished.wait(10)
    assert session.assessment.model.reasoning == "Messages: 2."


def test_a_jobs_crash_is_logged_without_its_message(caplog):
    secret = "Mrs " + "Quillfeather"
    job = Job(lambda _: [{}[secret]])
    assert job.finished.wait(10)
    assert "KeyError" in caplog.text
    assert secret not in caplog.text + job.error


WORDS = [
    "no ",
    "fever",
    "chest pain",
    " worse on breathing in",
    ", ",
    ". ",
    "\r\n",
    "😀",
    "<b>",
    "?",
    "zorb ",
    "Plan: ",
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map("".join))
def test_the_marked_pieces_are_the_message(toy, text):
    case = toy.assess(Consultation((Said(text),))).case
    assert "".join(piece.text for piece in marked(case, 0, toy.vocabulary)) == text


def test_the_comparison_puts_what_is_known_first(session, toy):
    session.say("Breathless, with purulent sputum")
    rows = compare(
        toy.graph, [toy.graph.pack.conditions[c] for c in ("embolism", "pneumonia")], session.assessment.case
    )
    assert (rows[0].finding, rows[0].status) == ("purulent_sputum", "present")
    assert [cell.word for cell in rows[0].cells] == ["argues against", "usually"]
    assert rows[-1].status is None


def test_moves_follow_the_last_answer(session):
    session.say("60-year-old man, short of breath")
    assert moves(session.previous, session.assessment) == {}
    session.say("Recent surgery and hemoptysis. No cough or fever.")
    moved = moves(session.previous, session.assessment)
    assert moved["embolism"].up
    assert not moved["pneumonia"].up


@pytest.mark.parametrize("tab", TABS)
def test_every_tab_draws_every_example(session, tab):
    for number in range(len(examples())):
        session.show(Consultation())
        act(session, {"do": "example", "number": number})
        act(session, {"do": "accept"})
        act(session, {"do": "open", "condition": "pneumonia"})
        act(session, {"do": "tab", "tab": tab})
        assert f'id="tab-{tab}"' in render("consult", **screen(session))


def test_the_benchmark_pack_is_labelled():
    copilot = Copilot("ddxplus")
    assert "For benchmarks only" in render("consult", **screen(session_module.Session(lambda: copilot, "ada")))


def test_an_open_consultation_is_its_owners_and_expires(toy_pack, monkeypatch):
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    sessions = OpenSessions()
    session = sessions.new_session("ada")
    assert sessions.session(session.token, "ada") is session
    assert sessions.session(session.token, "ben") is None
    session.used_at = time.time() - 13 * 3600
    assert sessions.session(session.token, "ada") is None
