from dataclasses import replace

import pytest

from copilot_app.reasoning.families import FamilyShare
from copilot_app.reasoning.problems import Clash, Problem
from copilot_app.safety.types import Alert
from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.render import render
from kg_builder.packs.types import Family


@pytest.fixture
def conditions(session, toy):
    session.say("60-year-old man, short of breath, with a cough")
    return toy.graph.pack.conditions["embolism"], toy.graph.pack.conditions["pneumonia"]


def drawn(session, **changes):
    session._assessment = replace(session._assessment, **changes)
    return render("consult", **screen(session))


@pytest.mark.parametrize("tab", ["differential", "plan"])
def test_each_problem_is_shown_with_a_clash_of_their_treatments(session, conditions, tab):
    first, second = conditions
    act(session, {"do": "tab", "tab": tab})
    problems = (Problem(first, 0.6, ("dyspnea",)), Problem(second, 0.45, ("cough",)))
    page = drawn(session, problems=problems, clashes=(Clash(first, second, "An invented clash."),))
    assert "An invented clash." in page and "about 45%" in page


def test_a_family_is_shown_with_its_total_and_its_members(session, conditions):
    family = Family("chest", "Chest disease", tuple(condition.id for condition in conditions))
    page = drawn(session, families=(FamilyShare(family, 0.85, tuple(zip(conditions, (0.5, 0.35), strict=True))),))
    shown = page.partition('id="family-chest"')[2].partition("</div>")[0]
    assert "about 85%" in shown and "pneumonia, about 35%" in shown


def test_a_confirmed_entry_is_told_from_an_open_one(session, conditions):
    first, second = conditions
    alerts = (Alert(first, "confirmed", "", "A scan"), Alert(second, "open", ""))
    page = drawn(session, triage=replace(session.assessment.triage, alerts=alerts))
    assert f"{first.name}: confirmed" in page and f"{second.name}: confirmed" not in page
