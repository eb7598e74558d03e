from pathlib import Path

import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.safety.red_flags import RedFlags, read_flags
from copilot_app.safety.state import state_of
from copilot_app.safety.triggers import Trigger
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.errors import InputError

ROWS = {row["flag"]: row for _, row in read_table(Path(__file__).with_name("red_flags.psv"))}


@pytest.fixture(scope="module")
def rules(vocabulary):
    return RedFlags(vocabulary)


def state(text, vocabulary):
    return state_of(build_case(Consultation((Said(text),)), vocabulary), vocabulary)


def test_every_flag_has_a_firing_case_and_a_near_miss():
    assert {flag for flag, row in ROWS.items() if row["fires"] and row["near miss"]} == set(read_flags())


@pytest.mark.parametrize("flag", ROWS)
def test_a_flag_fires_on_its_case_and_not_on_its_near_miss(flag, rules, vocabulary):
    assert flag in {met.id for met in rules.met(state(ROWS[flag]["fires"], vocabulary))}
    assert flag not in {met.id for met in rules.met(state(ROWS[flag]["near miss"], vocabulary))}


def test_a_flag_gives_its_value_once(rules, vocabulary):
    (flag,) = rules.raised(state("60M K 4.1 -> 7.0", vocabulary))
    assert (flag.name, flag.values) == ("Dangerous potassium", ("potassium 7",))


def test_what_is_only_possible_raises_a_flag_and_silences_none(rules, vocabulary):
    assert rules.raised(state("60M possible melaena", vocabulary))
    assert "airway" in {
        flag.id for flag in rules.met(state("3 year old boy, stridor, possibly a barking cough", vocabulary))
    }


def test_a_rule_without_its_brackets_is_refused_and_not_left_silent(vocabulary):
    with pytest.raises(InputError, match="square brackets"):
        Trigger.parse({"when": "fever rash"}, vocabulary)
