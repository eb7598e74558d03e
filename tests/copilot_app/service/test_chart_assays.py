"""A laboratory's yes or no, and other shapes that charts have and notes do not. The patient is invented."""

import pytest

from tests.copilot_app.service.test_chart_accounting import scan
from tests.copilot_app.service.test_charts import chart, coded, encounter, in_words, status
from tests.invented_ehr import observation


@pytest.mark.parametrize(
    ("label", "finding"),
    [
        ("Pregnancy test, serum", "pregnancy_test_positive"),
        ("Hepatitis B virus surface Ag [Presence] in Serum", "hepatitis_b_antigen"),
        ("Hep C antibody", "hepatitis_c_positive"),
        ("Syphilis screen", "syphilis_serology"),
        ("C. trachomatis PCR", "chlamydia_test_positive"),
        ("N. gonorrhoeae NAAT", "gonorrhea_test_positive"),
        ("Clostridioides difficile toxin", "c_difficile_toxin"),
        ("Mononucleosis test", "monospot_positive"),
        ("Strep A PCR", "strep_test_positive"),
        ("Flu A antigen", "influenza_test_positive"),
        ("Malaria smear", "malaria_test_positive"),
    ],
)
def test_a_test_is_read_by_its_verdict(label, finding):
    assert status(in_words(label, "REACTIVE"))[finding] == "present"
    negative = status(in_words(label, "None detected"))
    assert negative[finding] == "absent" and "present" not in negative.values()


@pytest.mark.parametrize(
    ("label", "value"), [("Hepatitis B core Ab", "Nonreactive"), ("VDRL", "Indeterminate"), ("Widget PCR", "Detected")]
)
def test_a_verdict_that_does_not_count_is_named(label, value):
    result = in_words(label, value)
    assert not status(result) and chart(result).notices[0].endswith(f": {value}.")


def test_one_strain_does_not_undo_another():
    assert status(in_words("Flu A", "Pos"), in_words("Flu B", "Neg"))["influenza_test_positive"] == "present"


def test_a_linked_reason_is_read_by_its_display_unless_it_was_withdrawn():
    visit = encounter("now", 0, "arrived", reasonReference=[{"reference": "Condition/1", "display": "Headache"}])
    assert chart(visit).texts == ("Reason for visit:\n- Headache",)
    withdrawn = {"resourceType": "Condition", "id": "1", "verificationStatus": coded("entered-in-error")[0]}
    assert chart(visit, withdrawn).texts == ()


@pytest.mark.parametrize(
    ("code", "value", "unit", "read"),
    [("29463-7", 120, "[oz_av]", 3.4), ("8636-3", 0.52, "s", 520), ("6873-4", 50, "mg/dL", 4.8)],
)
def test_a_charts_own_units_are_converted(code, value, unit, read):
    assert chart(observation(code, value, unit)).measurements[0].value == read


def test_a_long_point_without_a_full_stop_does_not_deny_the_next():
    report = "IMPRESSION:\nNo bowel obstruction, free fluid or drainable collection in the pelvis\nAcute appendicitis"
    assert status(scan("CT abdomen", report))["inflamed_appendix_on_imaging"] == "present"


def test_a_screen_for_hiv_is_no_history_of_it_and_no_pulse_of_24():
    assert status(in_words("HIV-1 p24 Ag", "Reactive")) == {"hiv_test_positive": "present"}
    assert status(in_words("HIV-1+2 antibodies", "Nonreactive")) == {"history_hiv": "absent"}
