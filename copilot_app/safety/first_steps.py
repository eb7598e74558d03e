"""How soon, where, and what to do first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.safety.presentations import Presentation
from copilot_app.safety.state import MAY_BE_PREGNANT, State, patient_rules
from copilot_app.safety.triggers import Line
from copilot_app.safety.types import PRESSING, Action, Alert, Disposition, Level, Reason, RedFlag
from kg_builder.packs.types import Condition, Urgency
from kg_builder.runtime.datafiles import read_table, read_yaml
from kg_builder.runtime.paths import ASSETS

_MOST_ACTIONS = 6
_REFERRAL = "urgent_referral"
_SETTLED_DAYS = 7  # a newer symptom may be an acute illness
_PREGNANCY_TEST = "Pregnancy test"  # as the packs name it
_LIKELIER_THAN_NOT = 0.5


@dataclass(frozen=True)
class Likely:
    """A condition that calls for something before any further test."""

    because: str
    actions: tuple[str, ...]
    hurry: bool


@cache
def _levels() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(ASSETS / "safety" / "levels.yaml"))


@cache
def read_actions() -> dict[str, dict[str, str]]:
    return {row["id"]: row for _, row in read_table(ASSETS / "safety" / "first_actions.psv")}


@cache
def _referrals() -> dict[str, str]:
    return {row["refer"]: row["in_emergency_department"] for _, row in read_table(ASSETS / "safety" / "referrals.psv")}


@cache
def _likely_rules() -> dict[str, dict[str, str]]:
    return {row["condition"]: row for _, row in read_table(ASSETS / "safety" / "likely_conditions.psv")}


def likely_conditions(alerts: Sequence[Alert], leader: Condition | None, probability: float) -> list[Likely]:
    """Return what is confirmed, and the leader if its `probability` is high enough, where a rule says what to do."""
    found = {
        alert.condition.id: f"{alert.condition.name} is confirmed" for alert in alerts if alert.state == "confirmed"
    }
    if leader and probability >= _LIKELIER_THAN_NOT:
        found.setdefault(leader.id, f"{leader.name} is likely")
    rules = ((because, _likely_rules().get(condition)) for condition, because in found.items())
    return [Likely(because, tuple(rule["do"].split()), rule["hurry"] == "true") for because, rule in rules if rule]


def level_of(urgency: Urgency, flags: Sequence[RedFlag], likely: Sequence[Likely], admission: float) -> Level:
    """Return the first of an urgency's levels whose terms the case meets. Its last level has none."""
    gravest = {"immediate" if flag.immediate else flag.urgency for flag in flags}
    gravest |= {urgency for condition in likely if condition.hurry}
    return next(
        Level(rank, level, rule["name"], urgency)
        for rank, (level, rule) in enumerate(_levels().items(), start=1)
        if rule["urgency"] == urgency
        and ("flag" not in rule or rule["flag"] in gravest or admission >= rule.get("or_admission", 2))
    )


def referral_level(state: State, reasons: Sequence[Reason]) -> Level | None:
    """Return the level of a stable patient whose only haste is a suspected cancer."""
    pressing = [reason for reason in reasons if reason.urgency in PRESSING]
    named = [reason.condition for reason in pressing if reason.condition]
    if not named or not all(map(_is_referred_cancer, named)):
        return None
    if any(reason.urgency == "emergency" or reason.source == "red_flag" for reason in pressing):
        return None
    acute_illness = Line.parse(patient_rules()["cancer_referral"]["not_with"], state.vocabulary)
    if state.is_said("acutely_worse") or acute_illness.met(state, state.new):
        return None
    if any(0 < state.days(mention.finding) < _SETTLED_DAYS for mention in state.symptoms):
        return None
    return Level(list(_levels()).index(_REFERRAL) + 1, _REFERRAL, _levels()[_REFERRAL]["name"], "urgent")


def _is_referred_cancer(condition: Condition) -> bool:
    """ICD-10's chapter C holds the cancers."""
    cannot_wait = tuple(patient_rules()["cancer_referral"]["not_for"].split())
    return any(code.startswith("C") and not code.startswith(cannot_wait) for code in condition.icd10[:1])


def disposition(level: Level, case: Case) -> Disposition:
    """Unless the patient is known to be in an emergency department, say where to send them."""
    rule = _levels()[level.id]
    return Disposition(rule["in_hospital" if case.setting == "emergency" else "send_to"], rule["name"])


def referral(condition: Condition, case: Case) -> str:
    """Return a condition's referral. It doesn't send a patient to where they are already."""
    return _referrals().get(condition.refer, condition.refer) if case.setting == "emergency" else condition.refer


def first_actions(
    state: State,
    urgency: Urgency,
    flags: Sequence[RedFlag],
    likely: Sequence[Likely],
    presentations: Sequence[Presentation],
    alerts: Sequence[Alert],
    leader: Condition | None,
) -> tuple[Action, ...]:
    """Return what the red flags call for, then a likely condition, the complaint and a pressing cannot-miss entry."""
    if urgency not in PRESSING:
        return ()
    called_for = [(action, flag.name) for flag in flags for action in flag.actions]
    called_for += [(action, condition.because) for condition in likely for action in condition.actions]
    open_entries = {alert.condition.id for alert in alerts if alert.state == "open"}
    for presentation in presentations:
        if presentation.is_complaint and not open_entries.isdisjoint(presentation.conditions):
            called_for += [(action, presentation.name) for action in presentation.actions]
    actions: dict[str, Action] = {}
    for action, because in called_for:
        row = read_actions()[action]
        if not any(_is_known(state.case, name) for name in row["done_if_known"].split()):
            actions.setdefault(action, Action(row["text"], because))
    chosen = list(actions)[: _MOST_ACTIONS - 1]
    steps = [actions[action] for action in chosen]
    covered = {test for action in chosen for test in read_actions()[action]["covers"].split("; ")}
    if alerts and (urgency == "emergency" or alerts[0].state == "confirmed" or alerts[0].condition is leader):
        steps.append(_next_step(alerts[0], state, covered))
    return tuple(step for step in steps if step.text)


def _is_known(case: Case, name: str) -> bool:
    """`name` is a finding's or an analyte's."""
    mention = case.stated.get(name)
    return case.value(name) is not None or (name in case.status and (mention is None or mention.time == "current"))


def _next_step(alert: Alert, state: State, covered: set[str]) -> Action:
    """`covered` are the tests that an earlier action asks for."""
    condition = alert.condition
    if alert.state == "confirmed":
        return Action(referral(condition, state.case), f"{condition.name} is confirmed")
    is_in_doubt = MAY_BE_PREGNANT in state.current and "pregnant" not in state.current
    tests = [test for test in condition.tests if is_in_doubt or test != _PREGNANCY_TEST]
    done = [words for name, words in patient_rules()["done_if_known"].items() if _is_known(state.case, name)]
    tests = [test for test in tests if test not in covered and not any(re.fullmatch(words, test) for words in done)]
    return Action("; ".join(tests) + "." * bool(tests), f"{condition.name} is not excluded")
