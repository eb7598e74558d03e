import pytest

from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.measurements.judging import judge
from kg_builder.reading.measurements.named import by_loinc, measured
from kg_builder.reading.types import Measurement, Patient
from kg_builder.runtime.errors import InputError


def shown(analyte, value, age=50, **fields):
    verdict = judge(Measurement(analyte, value, **fields), Patient(age))
    return [finding for finding, status in verdict.findings if status == "present"]


@pytest.fixture
def site(home):
    home.mkdir(parents=True, exist_ok=True)
    return lambda row: (home / "ranges.psv").write_text(f"analyte | low | high | unit | age in years\n{row}\n")


def test_a_sites_range_beats_ours_and_the_laboratorys_beats_both(site):
    assert shown("potassium", 5.4) == ["potassium_high"]
    site("potassium | 3.5 | 5.5 | mmol/L")
    assert shown("potassium", 5.4) == []
    assert shown("potassium", 5.4, high=5.0) == ["potassium_high"]


def test_a_sites_range_is_for_adults_unless_it_says(site):
    site("alp | | 110 | U/L")
    assert (shown("alp", 120), shown("alp", 120, age=10)) == (["alp_high"], [])


def test_a_sites_unit_settles_a_value_without_one(site):
    assert judge(Measurement("glucose", 35), Patient()).in_doubt
    site("glucose | 70 | 140 | mg/dL")
    assert shown("glucose", 35) == ["glucose_low"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("kalium | 3 | 5 | mmol/L", "not an analyte"),
        ("potassium | 3 | 5", "give the unit"),
        ("potassium | 5 | 3 | mmol/L", "below"),
        ("potassium | low | 5 | mmol/L", "must be numbers"),
    ],
)
def test_a_wrong_site_range_names_its_line_and_the_cause(site, row, cause):
    site(row)
    with pytest.raises(InputError, match=f"ranges.psv, line 2.*{cause}"):
        shown("potassium", 4)


def test_abnormality_runs_from_the_limit_to_a_gross_value():
    steps = [judge(Measurement("potassium", value), Patient()).abnormality for value in (4.5, 5.7, 6.5, 9.9)]
    assert steps == [0, pytest.approx(0.4, abs=0.05), 1, 2]


@pytest.mark.parametrize(
    ("code", "value", "unit", "canonical"),
    [
        ("8310-5", 104, "[degF]", 40),
        ("6690-2", 12.5, "10*3/uL", 12.5),
        ("718-7", 80, "g/L", 8),
        ("9269-2", 9, "{score}", 9),
    ],
)
def test_a_coded_value_is_converted(code, value, unit, canonical):
    assert measured(by_loinc()[code], value, unit).canonical == canonical


def test_a_coded_value_in_an_unknown_unit_is_refused():
    assert measured(by_loinc()["718-7"], 80, "furlongs") is None


def test_no_code_belongs_to_two_analytes():
    assert len(by_loinc()) == sum(len(analyte.loinc) for analyte in analytes().values())
