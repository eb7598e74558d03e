from datetime import date

import pytest

from ehr_store.sources.values import age_between, read_age_years, read_dates

APRIL, MARCH = date(1961, 4, 3), date(1961, 3, 4)


@pytest.mark.parametrize(
    "cell",
    ["1961-04-03", "1961/4/3", "1961-04-03T23:10:00+02:00", "3 April 1961", "Apr 3rd, 1961", "03-APR-61", "19610403"],
)
def test_a_plain_date_has_one_reading(cell):
    assert read_dates(cell) == (APRIL, APRIL)


@pytest.mark.parametrize("cell", ["03/04/1961", "3.4.61", "03-04-1961 9:05 PM", "Mon 03/04/1961"])
def test_an_ambiguous_date_has_two(cell):
    assert read_dates(cell) == (APRIL, MARCH)


def test_an_impossible_order_is_no_reading():
    assert read_dates("25/04/1961") == (date(1961, 4, 25), None)


@pytest.mark.parametrize("cell", ["", "soon", "April", "10:30", "31/31/1961", "9" * 50 + " m"])
def test_what_is_no_date_is_not_completed_from_today(cell):
    assert read_dates(cell) == (None, None)


@pytest.mark.parametrize(("cell", "years"), [("9/12", 0.75), ("30/12", 2.5), ("6/52", 0.115), ("4 / 7", 0.011)])
def test_an_age_in_the_wards_shorthand(cell, years):
    assert read_age_years(cell) == pytest.approx(years, abs=0.001)


def test_a_databases_empty_birth_date_gives_no_age():
    assert age_between(date(1900, 1, 1), date(2019, 6, 1)) is None
    assert age_between(date(1920, 1, 1), date(2019, 6, 1)) == 99
