"""Red flags: what makes a case urgent whatever the ranking is."""

from collections.abc import Mapping
from typing import Any

from copilot_app.safety.state import State
from copilot_app.safety.triggers import Met, Trigger
from copilot_app.safety.types import RedFlag
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary


def read_flags() -> dict[str, dict[str, Any]]:
    files = sorted((ASSETS / "safety" / "red_flags").glob("*.yaml"))
    return {flag: rule for file in files for flag, rule in read_yaml(file).items()}


class RedFlags:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._rules = [(flag, rule, Trigger.parse(rule, vocabulary)) for flag, rule in read_flags().items()]

    def met(self, state: State) -> list[RedFlag]:
        """Return every flag whose rule is met, the gravest first."""
        flags = [_flag(flag, rule, met, state) for flag, rule, trigger in self._rules if (met := trigger.met(state))]
        return sorted(flags, key=lambda flag: (not flag.immediate, flag.urgency != "emergency"))

    def raised(self, state: State) -> tuple[RedFlag, ...]:
        """Return the flags worth showing: none that repeats a graver one's name, or says less of the same findings."""
        flags: list[RedFlag] = []
        for flag in self.met(state):
            if not any(_adds_nothing(flag, earlier) for earlier in flags):
                flags.append(flag)
        return tuple(flags)


def _flag(flag: str, rule: Mapping[str, Any], met: Met, state: State) -> RedFlag:
    return RedFlag(
        name=rule["name"],
        urgency="urgent" if rule["urgency"] == "urgent" else "emergency",
        findings=tuple(dict.fromkeys((*met.findings, *_judged(met, state)))),
        id=flag,
        values=met.values,
        immediate=rule["urgency"] == "immediate",
        suspects=tuple(rule.get("suspect", "").split()),
        confirms=rule.get("confirms", ""),
        actions=tuple(rule.get("do", "").split()),
    )


def _judged(met: Met, state: State) -> list[str]:
    """Return the findings that the flag's measurements amount to."""
    measured = (mention for mention in state.case.stated.values() if mention.status != "absent")
    return [m.finding for m in measured if m.measurement and m.measurement.analyte in met.analytes]


def _adds_nothing(flag: RedFlag, earlier: RedFlag) -> bool:
    same_findings = bool(flag.findings) and set(flag.findings) <= set(earlier.findings)
    same_values = bool(flag.values) and set(flag.values) <= set(earlier.values) and earlier.urgency == "emergency"
    return flag.name == earlier.name or (flag.urgency != "emergency" and (same_findings or same_values))
