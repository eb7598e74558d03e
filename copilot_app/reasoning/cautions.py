"""Which cautions of a condition's usual drugs apply to this patient, and what could not be checked."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.drugs import current_medicines
from copilot_app.drugs.formulary import formulary
from copilot_app.safety.safety import Safety
from copilot_app.safety.state import MAY_BE_PREGNANT, state_of
from kg_builder.packs.types import Condition
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary

Rule = Mapping[str, Any]

_TOPICS = {
    "pregnancy": "pregnancy",
    "allergy": "allergies",
    "age": "age",
    "kidney": "kidney function",
    "anticoagulant": "anticoagulants",
}
_REASONS = {"kidney": "with impaired kidneys", "pregnancy": "in pregnancy"}
_ANY_ALLERGY = "allergy_drug"


@dataclass(frozen=True)
class Cautions:
    apply: tuple[str, ...] = ()
    not_checked: str = ""


@cache
def _rules() -> dict[str, list[Rule]]:
    return dict(read_yaml(ASSETS / "safety" / "cautions.yaml"))


def cautions(condition: Condition, case: Case, safety: Safety) -> Cautions:
    return class_cautions(condition.drug_classes, case, safety)


def has_cautions(drug_class: str) -> bool:
    return drug_class in _rules()


def class_cautions(drug_classes: Sequence[str], case: Case, safety: Safety) -> Cautions:
    if not drug_classes:
        return Cautions()
    vocabulary = safety.vocabulary
    current = state_of(case, vocabulary).current
    if _allergies_are_classed(case):
        current = current - {_ANY_ALLERGY}
    applying: list[Rule] = []
    unknown: list[str] = []
    for drug_class in drug_classes:
        rules = [rule for rule in _rules().get(drug_class, ()) if current.isdisjoint(_ids(rule, "unless", vocabulary))]
        met = [rule for rule in rules if _is_met(rule, case, current, vocabulary)]
        allergic = [rule for rule in met if rule.get("when") == f"allergy_{drug_class}"]
        applying += allergic or met  # how to use a drug is beside the point once it can't be used
        unknown += [_TOPICS[r["topic"]] for r in rules if r not in met and _is_unknown(r, case, current, vocabulary)]
    not_known = f"Not known for this patient: {', '.join(dict.fromkeys(unknown))}. " if unknown else ""
    return Cautions(_texts(applying), f"{not_known}Doses, interactions and local resistance were not checked.")


def _allergies_are_classed(case: Case) -> bool:
    """An allergy to penicillin alone is no reason to doubt a diuretic. A phrase that was not read may name another."""
    return _ANY_ALLERGY not in case.stated and not case.unread


def _ids(rule: Rule, key: str, vocabulary: Vocabulary) -> list[str]:
    return [vocabulary.aliases.get(finding, finding) for finding in str(rule.get(key, "")).split()]


def _is_met(rule: Rule, case: Case, current: Set[str], vocabulary: Vocabulary) -> bool:
    age, findings = case.patient.age_years, _ids(rule, "when", vocabulary)
    if age is not None and (age < rule.get("under_years", 0) or age > rule.get("over_years", 200)):
        return True
    return not current.isdisjoint(findings) and not ("drug" in rule and _takes_another(rule, case, vocabulary))


def _takes_another(rule: Rule, case: Case, vocabulary: Vocabulary) -> bool:
    """A caution about warfarin is not for a patient whose anticoagulant is known to be apixaban."""
    taken = [each for each in current_medicines(case, vocabulary) if each.finding in _ids(rule, "when", vocabulary)]
    return bool(taken) and all(each.name != rule["drug"] and formulary().ingredients(each.name) for each in taken)


def _is_unknown(rule: Rule, case: Case, current: Set[str], vocabulary: Vocabulary) -> bool:
    if rule["topic"] == "pregnancy":
        return MAY_BE_PREGNANT in current
    if rule["topic"] == "allergy":  # naming one allergy, like denying any, is an allergy history
        return _ANY_ALLERGY not in case.status and all(f not in case.status for f in _ids(rule, "when", vocabulary))
    findings = _ids(rule, "when", vocabulary)
    unknown = all(finding not in case.status for finding in findings) if findings else case.patient.age_years is None
    return rule["topic"] in _TOPICS and unknown


def _texts(rules: Sequence[Rule]) -> tuple[str, ...]:
    """Say once that an allergy needs checking, and give a caution's reason where its own words may not."""
    general = [rule for rule in rules if rule.get("when") == _ANY_ALLERGY]
    if len(general) < 2:
        return tuple(dict.fromkeys(map(_with_reason, rules)))
    texts = [_with_reason(rule) for rule in rules if rule not in general]
    return tuple(dict.fromkeys([*texts, "A drug allergy is recorded: check each drug against it."]))


def _with_reason(rule: Rule) -> str:
    text, reason = str(rule["text"]), _REASONS.get(rule["topic"])
    return text.replace(": ", f", {reason}: ", 1) if reason and rule["topic"][:6] not in text.lower() else text
