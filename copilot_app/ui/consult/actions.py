"""What each button and form of the consultation page does."""

from collections.abc import Mapping
from typing import Any

from copilot_app.consultation.events import Answered, Confirmed, Paused, Recorded, Removed, RuledOut, SettingChosen
from copilot_app.scores import score_names
from copilot_app.ui.consult import finish, messages
from copilot_app.ui.consult.blanks import typed_value
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.consult.exports import DOCUMENTS
from copilot_app.ui.consult.session import Session
from copilot_app.ui.consult.view import PANES, TABS
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import InputError

_MATCHES = 7
_YEARS = {"years": 1.0, "months": 1 / 12, "weeks": 7 / 365.25, "days": 1 / 365.25}


def act(session: Session, action: Mapping[str, Any]) -> None:
    """Raises DxPilotError, and then nothing has changed."""
    for kind_of_action in (_change_case, _ask, _look, _finish):
        kind_of_action(session, action)


def _change_case(session: Session, action: Mapping[str, Any]) -> None:
    view = session.view
    match action:
        case {"do": "example", "number": number}:
            session.add_note(examples()[int(number)].text)
        case {"do": "answer", "question": question, "answer": answer}:
            _answer(session, question, answer, action.get("ticked", ()))
        case {"do": "set", "finding": finding, "status": status}:
            session.add(Answered(present=(finding,)) if status == "present" else Answered(absent=(finding,)))
            if "searched" in action:
                view.query, view.searches = "", view.searches + 1
        case {"do": "remove", "finding": finding}:
            session.add(Removed(finding, tuple(action.get("also", "").split())))
        case {"do": "pause" | "count" as verb, "finding": finding}:
            session.add(Paused(finding, verb == "pause", tuple(action.get("also", "").split())))
        case {"do": "rule_out" | "rule_in" as verb, "condition": condition}:
            session.add(RuledOut(condition, verb == "rule_out"))
            view.opened = ""
        case {"do": "accept"}:
            session.add(Confirmed())
        case {"do": "patient", "age": age, "unit": unit, "sex": sex}:
            session.add(Recorded(_patient(age, unit, sex)))
        case {"do": "fill_in", "blank": "age", "value": age}:
            session.add(Recorded(_patient(age, "years", "")))
        case {"do": "fill_in", "blank": "sex", "value": sex}:
            session.add(Recorded(_patient("", "years", sex)))
        case {"do": "fill_in", "blank": analyte, "value": value, "unit": unit}:
            session.add(typed_value(analyte, value, unit))
        case {"do": "setting", "setting": "emergency" | "primary_care" as setting}:
            if setting != session.assessment.case.setting:
                session.add(SettingChosen(setting))
        case {"do": "settle_file", "belongs": belongs}:
            messages.settle_file(session, belongs == "yes")
        case {"do": "unit", "unit": unit}:
            session.say(unit)
        case {"do": "undo"}:
            session.undo()


def _ask(session: Session, action: Mapping[str, Any]) -> None:
    match action:
        case {"do": "ask", "question": question}:
            session.ask(question)
        case {"do": "ask_model", "exchange": wanted}:
            for exchange in session.exchanges:
                if exchange.id == wanted:
                    exchange.ask_model(session.owner)


def _look(session: Session, action: Mapping[str, Any]) -> None:
    view = session.view
    match action:
        case {"do": "pane", "pane": pane} if pane in PANES:
            view.pane = pane
        case {"do": "search", "text": text}:
            view.query = text.strip()[:200]
        case {"do": "tab", "tab": tab} if tab in TABS:
            view.pane, view.tab = "assessment", tab
        case {"do": "open", "condition": condition}:
            tab = "differential" if session.assessment.differential else "plan"
            shut = view.tab == tab and view.opened == condition
            view.pane, view.tab, view.opened = "assessment", tab, "" if shut else condition
        case {"do": "score", "score": score} if score in score_names():
            shut = view.tab == "scores" and view.score == score
            view.tab, view.score = "scores", "" if shut else score
            view.keep_scores(score)
        case {"do": "document", "document": document} if document in DOCUMENTS:
            view.document = document
        case {"do": "same_patient"}:
            view.stray = None
        case {"do": "all_ten"}:
            view.all_ten = not view.all_ten


def _finish(session: Session, action: Mapping[str, Any]) -> None:
    view = session.view
    match action:
        case {"do": "save", "title": title}:
            view.done = finish.save(session, title)
        case {"do": "confirm", "diagnosis": diagnosis}:
            view.done = finish.confirm(session, diagnosis)
        case {"do": "withdraw"}:
            view.done = finish.withdraw(session)
        case {"do": "report", "comment": comment}:
            view.done = finish.report(session, comment)


def matches(session: Session) -> list[str]:
    """Return the findings that the search box may mean."""
    return default_reader().find(session.view.query, _MATCHES) if session.view.query else []


def _answer(session: Session, question_id: str, answer: str, ticked: list[str]) -> None:
    """An option that was not ticked stays unknown, and is not asked again. Only "No" denies."""
    asked = next((q.findings for q in session.assessment.questions if q.id == question_id), None)
    if asked is None:
        return  # an earlier click has answered it
    if answer in ("no", "unknown"):
        session.add(Answered(absent=asked) if answer == "no" else Answered(unknown=asked))
        return
    present = asked if len(asked) == 1 else tuple(f for f in asked if f == answer or f in ticked)
    if not present:
        raise InputError('Tick what the patient has, or choose "None of these".')
    session.add(Answered(present=present, unknown=tuple(f for f in asked if f not in present)))


def _patient(age: str, unit: str, sex: str) -> Patient:
    try:
        years = float(age) * _YEARS[unit] if age.strip() else None
    except ValueError:
        years = -1
    if years is not None and not 0 <= years <= 120:
        raise InputError("Give an age from 0 to 120 years.")
    if years is None and not sex:
        raise InputError("Give the age or the sex.")
    return Patient(years, "male" if sex == "male" else "female" if sex == "female" else None)
