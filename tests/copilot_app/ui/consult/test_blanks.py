import pytest

from copilot_app.scores.facts import definitions, inputs_of
from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.blanks import typed_value
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.render import render
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.errors import InputError

SCORES = definitions()["scores"]


def analytes_of_scores():
    expressions = [each for score in SCORES.values() for points in score.get("items", {}).values() for each in points]
    expressions += [score["formula"] for score in SCORES.values() if "formula" in score]
    return [analytes()[name] for name in sorted(set(inputs_of(expressions)) & set(analytes()))]


@pytest.mark.parametrize("analyte", analytes_of_scores(), ids=lambda analyte: analyte.id)
def test_whatever_a_score_asks_for_can_be_typed_in_each_unit(analyte):
    usual = analyte.units[0]
    canonical = usual.lowest + 0.8 * (usual.highest - usual.lowest)
    for unit in analyte.units:
        value = float(f"{(canonical - unit.offset) / unit.factor:.2g}")
        said = typed_value(analyte.id, f"{value:f}".rstrip("0").rstrip("."), unit.name)
        read = {each.analyte: each.canonical for each in default_reader().read(said.text).measurements}
        assert read[analyte.id] == pytest.approx(unit.convert(value), rel=0.01), said.text


@pytest.mark.parametrize(("value", "cause"), [("fast, and chest pain", "as a number"), ("2200", "not a believable")])
def test_a_bad_value_adds_nothing(session, value, cause):
    session.say("70-year-old woman with a cough")
    with pytest.raises(InputError, match=cause):
        act(session, {"do": "fill_in", "blank": "breathing", "value": value, "unit": "/min"})
    assert len(session.consultation.events) == 1


def test_every_score_can_be_opened_on_a_case_that_has_none_of_its_items(session):
    session.say("A cough")
    for score in SCORES:
        act(session, {"do": "score", "score": score})
        assert f'id="item-{score}-1"' in render("consult", **screen(session))


def test_age_and_sex_are_filled_in_one_at_a_time(session):
    session.say("A cough")
    act(session, {"do": "fill_in", "blank": "age", "value": "70", "unit": "years"})
    act(session, {"do": "fill_in", "blank": "sex", "value": "female"})
    patient = session.assessment.case.patient
    assert (patient.age_years, patient.sex) == (70, "female")


def test_a_score_that_is_asked_for_opens_and_stays_listed(session):
    session.say("70-year-old woman with a cough")
    session.say("What is her HAS-BLED?")
    session.say("Fever since yesterday")
    assert 'id="item-has_bled-1"' in render("consult", **screen(session))
