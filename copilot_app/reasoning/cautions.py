"""Which cautions of a condition's usual drugs apply to this patient, and what could not be checked."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.safety.safety import Safety
from copilot_app.safety.state import MAY_BE_PREGNANT, state_of
from kg_builder.packs.types import Condition
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

_TOPICS = {
    "pregnancy": "pregnancy",
    "allergy": "allergies",
    "age": "age",
    "kidney": "kidney function",
    "anticoagulant": "anticoagulants",
}


@dataclass(frozen=True)
class Cautions:
    apply: tuple[str, ...] = ()
    not_checked: str = ""


@cache
def _rules() -> dict[str, list[dict[str, Any]]]:
    return dict(read_yaml(ASSETS / "safety" / "cautions.yaml"))


def cautions(condition: Condition, case: Case, safety: Safety) -> Cautions:
    if not condition.drug_classes:
        return Cautions()
    current, age = state_of(case, safety.vocabulary).current, case.patient.age_years
    apply: list[str] = []
    unknown: list[str] = []
    for rule in (rule for drug_class in condition.drug_classes for rule in _rules().get(drug_class, ())):
        if not current.isdisjoint(str(rule.get("unless", "")).split()):
            continue
        findings = [safety.vocabulary.aliases.get(f, f) for f in str(rule.get("when", "")).split()]
        by_age = age is not None and (age < rule.get("under_years", 0) or age > rule.get("over_years", 200))
        if by_age or not current.isdisjoint(findings):
            apply.append(rule["text"])
        elif rule["topic"] == "pregnancy":
            if MAY_BE_PREGNANT in current:
                unknown.append("pregnancy")
        elif rule["topic"] in _TOPICS and (all(f not in case.status for f in findings) if findings else age is None):
            unknown.append(_TOPICS[rule["topic"]])
    not_known = f"Not known for this patient: {', '.join(dict.fromkeys(unknown))}. " if unknown else ""
    return Cautions(
        tuple(dict.fromkeys(apply)), f"{not_known}Doses, interactions and local resistance were not checked."
    )
