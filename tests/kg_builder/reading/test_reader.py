"""What a reading holds besides its findings. All patients are invented."""

import pytest

from kg_builder.reading.reader import NOT_ENGLISH, default_reader
from kg_builder.reading.types import MAX_CHARACTERS, Patient
from kg_builder.runtime.errors import InputError


def read(text, **options):
    return default_reader().read(text, **options)


def mention(text, finding):
    return next(mention for mention in read(text).mentions if mention.finding == finding)


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("58M c/o cough", 58, "male"),
        ("72 y/o female with a fall", 72, "female"),
        ("34yoF, headache", 34, "female"),
        ("F, 45, headache", 45, "female"),
        ("Age: 61\nSex: M\nCough", 61, "male"),
        ("A sixty-two-year-old gentleman", 62, "male"),
        ("10-day-old girl, jaundiced", 10 / 365.25, "female"),
        ("6/12 boy, off feeds", 0.5, "male"),
        ("18 month old boy", 1.5, "male"),
        ("Her 18-year-old sister has asthma. She is 15.", 15, "female"),
        ("Father died at age 52. Cough.", None, None),
        ("Temp 102F, cough", None, None),
        ("cough for 3 years", None, None),
        ("14m old, pulling at ear", 14 / 12, None),
        ("plumber 44 with a stiff elbow", 44, None),
        ("aunt 63 yrs, giddy", 63, "female"),
        ("\x1b[31m58M\x1b[0m, cough", 58, "male"),
        ("37, new cough", 37, None),
        ("7mo, off feeds", 7 / 12, None),
        ("7mo cough", None, None),
        ("patient 3 days unwell", None, None),
        ("lady 2 falls this week", None, "female"),
        ("pt 39 degrees", None, None),
        ("smoker 20/day, cough", None, None),
    ],
)
def test_age_and_sex(text, age, sex):
    patient = read(text).patient
    assert (patient.age_years, patient.sex) == (age and pytest.approx(age, rel=0.02), sex)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("cough x2d", 2),
        ("fever day 5", 5),
        ("tired 4/12", 4 * 30.44),
        ("6 wk boy, vomiting for 2 days", 2),
        ("dizzy 30 sec on turning x3d", 3),
        ("cough 3/52", 21),
        ("a 4-month history of cough", 122),
        ("cough for a couple of weeks", 14),
        ("cough that began 30 minutes ago", 1 / 48),
        ("Cough. It started yesterday.", 1),
        ("cough for 2-4 days, diabetes for 10 years", 3),
        ("cough, bouts last 20 seconds", None),
        ("cough, vomits 3 times a day", None),
    ],
)
def test_the_length_of_the_illness(text, days):
    assert read(text).duration_days == (days and pytest.approx(days, rel=0.02))


def test_past_and_current():
    assert mention("Had a seizure 6 years ago", "seizure").time == "past"
    assert mention("Seizures started 6 years ago", "seizure").time == "current"
    assert mention("3-day history of fever", "fever").time == "current"
    assert mention("Stopped warfarin", "on_anticoagulant").time == "past"


def test_a_value_is_kept_with_its_unit_side_and_place():
    text = "😀 Left calf swollen. Hb 8,2 g/dL"
    low, swelling = mention(text, "hemoglobin_low"), mention(text, "calf_swelling")
    assert (low.value, low.unit, text[slice(*low.span)]) == (8.2, "g/dL", "Hb 8,2 g/dL")
    assert (swelling.side, text[slice(*swelling.span)]) == ("left", "Left calf swollen")


def test_a_relatives_illness_is_a_family_history():
    assert mention("Her father had a heart attack", "family_heart_disease").subject == "family"


def test_a_later_message_does_not_introduce_the_patient():
    assert read("40, maybe more", message=1).patient.age_years is None
    assert read("my mother has asthma", message=1).mentions[0].subject == "family"


def test_an_ambiguous_unit_is_asked_about():
    reading = read("glucose 30")
    assert not reading.mentions
    assert "mmol/L or mg/dL" in reading.notices[0]


def test_an_earlier_messages_age_judges_a_value():
    assert read("HR 150", patient=Patient(age_years=0.2)).mentions[0].status == "absent"


def test_the_notes_own_assessment_is_kept_apart():
    reading = read("Cough and fever.\nAssessment: likely asthma with wheeze")
    assert {mention.finding for mention in reading.mentions} == {"cough", "fever"}
    assert [phrase.text for phrase in reading.working_diagnosis] == ["likely asthma with wheeze"]


def test_only_an_explicit_correction_is_marked():
    assert mention("Correction: no fever", "fever").correction
    assert not mention("No fever", "fever").correction


def test_what_is_not_understood_is_listed():
    assert [phrase.text for phrase in read("Cough, flibbertigibbet wombat").unread] == ["flibbertigibbet wombat"]


def test_a_near_match_is_offered_by_the_real_embedding_model():
    reading = read("Cough. Very sneezy.")
    assert "sneezing" in [found.finding for found in (*reading.suggestions, *reading.mentions)]


@pytest.mark.parametrize(
    "text",
    [
        "Le patient a une douleur thoracique depuis trois jours, pas de fièvre",
        "Der Patient hat seit drei Tagen Husten und kein Fieber",
        "Paciente con dolor abdominal desde hace dos días, sin fiebre",
        "患者三天前开始发烧咳嗽",
    ],
)
def test_another_language_gets_a_message_and_no_finding(text):
    assert (read(text).notices, read(text).mentions) == ((NOT_ENGLISH,), ())


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="100,000"):
        read("a" * (MAX_CHARACTERS + 1))


def test_a_named_value_is_judged():
    judge = default_reader().read_measurement
    assert [m.finding for m in judge("Sodium [Moles/volume] in Serum", 120, "mmol/L", Patient())] == ["sodium_low"]
    assert judge("Glucose [Mass/volume] in Urine", 500, "mg/dL", Patient()) == ()


def test_the_search_box_finds_by_part_of_a_name():
    assert "hemoptysis" in default_reader().find("haemopt")


def test_a_long_note_does_not_go_to_the_embedding_model(monkeypatch):
    reader, asked = default_reader(), []
    monkeypatch.setattr(reader.near, "nearest", asked.append)
    reader.read("Grumbly innards. " + "He has a cough. " * 50)
    assert not asked
    reader.read("Grumbly innards. He has a cough.")
    assert asked == ["grumbly innards"]
