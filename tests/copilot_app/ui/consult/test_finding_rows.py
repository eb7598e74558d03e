"""All patients are invented."""

import pytest

from copilot_app.consultation.events import Consultation, Removed, Said
from copilot_app.consultation.replay import build_case
from copilot_app.ui.consult.finding_rows import finding_groups


@pytest.fixture
def groups(vocabulary):
    return lambda *events: finding_groups(build_case(Consultation(events), vocabulary), vocabulary)


def test_a_finding_that_another_implies_has_no_row_of_its_own(groups):
    found = groups(Said("Pleuritic chest pain. No fever. Her mother has asthma."))
    assert [row.findings[0] for row in found["Symptoms"]] == ["pleuritic_chest_pain"]
    assert [row.findings for row in found["Absent or normal"]] == [("fever",)]


@pytest.mark.parametrize(
    "text", ["sudden severe throbbing left-sided headache", "obs normal", "U&E normal", "BP 210/130", "T 39.6"]
)
def test_one_phrase_is_one_row(groups, text):
    (rows,) = groups(Said(text)).values()
    assert len(rows) == 1
    assert len(rows[0].findings) > 1


def test_two_phrases_are_two_rows(groups):
    assert len(groups(Said("cough and vomiting"))["Symptoms"]) == 2


def test_removing_a_row_removes_all_its_findings(groups):
    said = Said("T 39.6")
    (row,) = groups(said)["Signs and tests"]
    assert groups(said, Removed(row.findings[0], row.findings[1:])) == {}


@pytest.mark.parametrize(
    ("text", "label", "details"),
    [
        ("BP 124/108", "Blood pressure 124/108", "raised blood pressure reading"),
        ("eGFR >60", "eGFR >60", ""),
        ("CRP <5 mg/L", "CRP <5 mg/L", ""),
        ("Na 131 -> 122", "Sodium 122", "low sodium; falling from 131"),
        ("weight 81 kg", "Weight 81 kg", ""),
    ],
)
def test_a_value_is_shown_as_given(groups, text, label, details):
    ((row,),) = groups(Said(text)).values()
    assert (row.label, row.details) == (label, details)


def test_a_class_of_drug_names_the_drugs_that_were_read(groups):
    rows = groups(Said("Takes Eliquis and metformin"))["Background"]
    assert [(row.label, row.details) for row in rows] == [
        ("Taking an anticoagulant", "Eliquis"),
        ("Taking metformin", ""),
    ]
