"""The questions that decide urgency, and so come first."""

from collections.abc import Iterator

from copilot_app.consultation.case import Case
from copilot_app.reasoning.assessment import Question
from copilot_app.reasoning.questions import answered
from copilot_app.safety.state import State
from copilot_app.safety.triggers import Trigger
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary, in_sentence


class FirstChecks:
    def __init__(self, vocabulary: Vocabulary) -> None:
        rules = read_yaml(ASSETS / "safety" / "first_checks.yaml")
        self._opening = rules["opening"]
        self._checks = [(rule, Trigger.parse(rule, vocabulary)) for rule in rules["checks"]]
        self._moot = [(rule["findings"].split(), Trigger.parse(rule, vocabulary)) for rule in rules["moot"]]

    def moot(self, state: State) -> frozenset[str]:
        """Return the findings that a clinician would not ask this patient about, though they are unknown."""
        return frozenset(finding for findings, trigger in self._moot if trigger.met(state) for finding in findings)

    def unknown(self, state: State) -> tuple[Question, ...]:
        """Return what decides urgency in this case and is still unknown, whether or not it has been asked."""
        case = state.case
        known = answered(case) | self.moot(state)
        checks = list(_unread_values(case, state.vocabulary))
        for rule, trigger in self._checks:
            findings = rule["findings"].split()
            unknown = tuple(finding for finding in findings if finding not in known)
            is_done = rule.get("choose") == "one" and len(unknown) < len(findings)
            if unknown and not is_done and not case.complete and trigger.met(state):
                wording = "text" if len(unknown) == len(findings) else "text_for_the_rest"
                text = rule[wording] if len(unknown) > 1 else state.vocabulary[unknown[0]].question
                checks.append(Question(rule["id"], text, unknown, rule["why"]))
        return tuple(checks)

    def opening(self, state: State) -> Question | None:
        """Return the question for a case that names no particular complaint, unless it has been asked."""
        case, rule = state.case, self._opening
        vague = rule["vague"].split()
        is_particular = any(mention.finding not in vague for mention in state.symptoms)
        has_other_reason = any(finding in state.new for finding in rule["unless"].split())
        options = tuple(f for f in rule["findings"].split() if f not in case.status and f not in case.skipped)
        if is_particular or has_other_reason or len(options) < 2 or case.complete:
            return None
        return Question("opening", rule["text"], options, rule["why"])


def _unread_values(case: Case, vocabulary: Vocabulary) -> Iterator[Question]:
    """A number that could not be read may be a dangerous one."""
    for analyte_id, phrase in {phrase.analyte: phrase for phrase in case.unread_values}.items():
        analyte = analytes()[analyte_id]
        if findings := analyte.findings:
            asks = vocabulary[findings[0]].question if len(findings) == 1 else "Is it abnormal?"
            text = f"“{phrase.text}” could not be read. {asks}"
            why = f"It may decide how urgent this is. You can type the {in_sentence(analyte.name)} again, or its unit."
            yield Question(f"unread_{analyte_id}", text, findings, why, single=True)
