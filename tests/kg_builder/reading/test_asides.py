"""What a note says beside today's illness: other times, other people and corrections. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def read(text):
    return default_reader().read(text, near_matches=False)


def current(text):
    own = (m for m in read(text).mentions if (m.subject, m.time) == ("patient", "current"))
    return {mention.finding: mention.status for mention in own}


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("9 weeks since last period, vomiting", None),
        ("Nausea. Last period 8 weeks ago.", None),
        ("12 days since the laparotomy. Vomiting.", None),
        ("5 weeks since childbirth, headache for 2 days", 2),
        ("Vomiting for 4 days since the operation", 4),
        ("It is 3 days since the cough began", 3),
    ],
)
def test_the_time_since_an_event_is_not_the_length_of_the_illness(text, days):
    assert read(text).duration_days == days


@pytest.mark.parametrize(
    ("finding", "aside", "stated"),
    [
        ("hives", "Sulfa allergy: hives and itching", "Sulfa allergy. Hives and itching"),
        ("vomiting", "Morphine allergy (vomiting)", "Morphine allergy, vomiting"),
        ("rash", "Allergic to codeine - rash", "Allergic to codeine - rash since yesterday"),
        ("wheeze", "Aspirin allergy - wheeze", "Peanut allergy - wheeze"),
        ("pregnant", "My boss is pregnant", "A manager is pregnant"),
        ("cough", "His nanny has a cough", "His nanny has noticed a cough"),
        ("echo_reduced_ef", "Echocardiogram in 2018 showed EF 25%", "Echocardiogram showed EF 25%"),
        ("ecg_st_elevation", "ECG in 2015: ST elevation", "ECG 2015: ST elevation"),
        ("on_beta_blocker", "HR 88 after esmolol", "HR 88 on labetalol"),
    ],
)
def test_an_aside_is_no_finding_of_today(finding, aside, stated):
    assert finding not in current(aside)
    assert current(stated)[finding] == "present"


@pytest.mark.parametrize("text", ["Sulfa allergy: hives", "Allergic to sulfa - rash"])
def test_a_drug_named_with_its_reaction_is_not_taken(text):
    assert current(text) == {"allergy_sulfonamide": "present"}


@pytest.mark.parametrize("text", ["Groin lump, won't go back, nausea", "The bulge doesn't go back, nausea"])
def test_a_lump_that_stays_out_denies_nothing(text):
    assert current(text).items() >= {"irreducible_lump": "present", "nausea": "present"}.items()


def test_a_finding_can_be_taken_back():
    (mention,) = read("Please disregard the headache").mentions
    assert (mention.finding, mention.status, mention.correction) == ("headache", "absent", True)
    assert current("He tends to ignore the headache") == {"headache": "present"}


def test_short_words_of_health_are_read():
    assert current("Alert, eats normally") == {"reduced_consciousness": "absent", "appetite_loss": "absent"}
    assert "reduced_consciousness" not in current("Sepsis alert")


def test_a_sign_that_is_denied_only_at_times_is_listed_as_unread():
    reading = read("Without stridor at rest")
    assert (len(reading.unread), reading.mentions) == (1, ())
