"""The safety rules name only what exists: a misspelt id would silently never fire."""

import re

import pytest

from copilot_app.safety.first_steps import read_actions
from copilot_app.safety.red_flags import read_flags
from copilot_app.safety.state import MAY_BE_PREGNANT, patient_rules
from copilot_app.safety.triggers import Line, Trigger
from kg_builder.packs.load import load_pack
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

CHECKS = read_yaml(ASSETS / "safety" / "first_checks.yaml")
RULES = [*read_flags().values(), *read_yaml(ASSETS / "safety" / "presentations.yaml"), *CHECKS["checks"]]


def words(*keys, rules=RULES):
    return {word for rule in rules for key in keys for word in rule.get(key, "").split()}


@pytest.fixture(scope="module")
def lines(vocabulary):
    triggers = [Trigger.parse(rule, vocabulary) for rule in RULES]
    named = words(
        "findings",
        "vague",
        "unless",
        "never_asked",
        "no_complaint",
        "only_after_its_parent",
        rules=[*CHECKS["checks"], CHECKS["opening"], CHECKS, patient_rules()],
    )
    asked = Line.parse(" ".join(named), vocabulary)
    return [asked, *(line for trigger in triggers for line in (*trigger.when, trigger.unless))]


def test_every_finding_exists(lines, vocabulary):
    named = {finding for line in lines for finding in (*line.findings, *line.denied)}
    assert named - set(vocabulary.findings) == {MAY_BE_PREGNANT}


def test_every_analyte_exists(lines):
    assert {test.analyte for line in lines for test in line.tests} - set(analytes()) == set()


def test_every_condition_exists():
    assert (
        words("suspect", "confirms", "list", "obvious", "time_critical", rules=[*RULES, patient_rules()])
        - set(load_pack("general").conditions)
        == set()
    )


def test_every_action_exists_and_is_used(vocabulary):
    assert words("do") == set(read_actions())
    assert words("done_if_known", rules=read_actions().values()) - {*vocabulary.findings, *analytes()} == set()


def test_every_threshold_has_a_source():
    unsourced = [
        flag for flag, rule in read_flags().items() if {"<", ">"} & set("".join(rule["when"])) and "source" not in rule
    ]
    assert unsourced == []


def test_no_rule_has_a_misspelt_key():
    shared = {"when", "unless", "over_years", "under_years", "under_days", "sex", "chronic", "foremost"}
    own = {
        "id",
        "name",
        "urgency",
        "suspect",
        "confirms",
        "list",
        "at_least",
        "do",
        "source",
        "text",
        "text_for_the_rest",
        "why",
        "findings",
        "choose",
    }
    assert {key for rule in RULES for key in rule} <= shared | own


def test_no_question_is_made_from_a_name_that_is_a_clause(vocabulary):
    verbs = "cannot|unable|not|no|on|too|will|needs|avoids|feels|hears|lives|works|drinks|uses|sits|stops|recently"
    clumsy = re.compile(rf"\bany (?:{verbs}) |show no |not specified|not given", re.IGNORECASE)
    assert [f.question for f in vocabulary.findings.values() if clumsy.search(f.question)] == []
