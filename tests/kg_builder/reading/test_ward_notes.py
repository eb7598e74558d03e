"""Hurried notes, each beside a near miss. All patients are invented."""

import pytest

from kg_builder.reading.types import Patient
from tests.kg_builder.reading.test_charts import read, said, values

NOW = {("present", "patient", "current")}
PAST = {("present", "patient", "past")}
DENIED = {("absent", "patient", "current")}
MAYBE = {("possible", "patient", "current")}
RELATIVES = {("present", "family", "current")}
OTHERS = {("present", "other", "current")}


@pytest.mark.parametrize(
    ("text", "finding", "expected"),
    [
        ("cardiac hx. chest pain at rest", "chest_pain", NOW),
        ("no temp. vomiting all night", "vomiting", NOW),
        ("no pain in abdo. diarrhoea", "diarrhea", NOW),
        ("no wt. loss", "weight_loss", DENIED),
        ("denies abdo. pain", "abdominal_pain", DENIED),
        ("Cough. Has a hx. of syncope", "syncope", PAST),
        ("Back pain. Red flags: fever yes, night sweats no", "fever", NOW),
        ("Back pain. Red flags: no fever", "fever", DENIED),
        ("Back pain. Red flags: fever, weight loss", "fever", MAYBE),
        ("Back pain. Red flags explained: fever, weight loss", "fever", set()),
        ("Back pain. Advice given. Red flags: fever, weight loss", "fever", set()),
        ("Dad rang, 5yo wheezy", "wheeze", NOW),
        ("father regarding 9 month old, vomiting", "vomiting", NOW),
        ("5yo. Dad wheezy", "wheeze", RELATIVES),
        ("Seen with wife (who has diarrhoea), vomiting since noon", "diarrhea", OTHERS),
        ("Seen with wife (who has diarrhoea), vomiting since noon", "vomiting", NOW),
        ("Seen with wife (who has noticed jaundice)", "jaundice", NOW),
        ("Tired. Looks after her mother, who has jaundice", "jaundice", RELATIVES),
        ("28F 30 weeks pregnant, baby has ascites", "ascites", OTHERS),
        ("28F 30 weeks pregnant, baby has reduced movements", "reduced_fetal_movement", NOW),
        ("Meds: apixaban 5 mg bd (stopped), ramipril", "on_anticoagulant", PAST),
        ("Meds: apixaban 5 mg bd (stopped), ramipril", "on_ace_inhibitor", NOW),
        ("levetiracetam 500 bd - ran out", "missed_medication", NOW),
        ("on warfarin, bleeding stopped", "on_anticoagulant", NOW),
        ("Cough. Start 4L O2", "on_supplemental_oxygen", set()),
        ("Cough. Started 4L O2", "on_supplemental_oxygen", NOW),
        ("pain 3/10 post fentanyl", "on_opioid", set()),
        ("RR 6 post fentanyl", "on_opioid", NOW),
        ("gave insulin and dextrose", "on_insulin", set()),
        ("Cough.\nPlan: home. Addendum: vomited in the car park", "vomiting", NOW),
        ("Cough.\nPlan: home. Antiemetic for vomiting", "vomiting", set()),
        ("Known migraine. This attack is not like the others, began in seconds", "thunderclap_headache", NOW),
        ("Mother has migraine. This episode began in seconds", "headache", set()),
        ("☒ cough ☐ wheeze. Vomited twice", "vomiting", NOW),
        ("☒ cough ☐ Abdo. pain", "pain", set()),
        ("JVP +6cm", "raised_jvp", NOW),
        ("JVP +2", "raised_jvp", DENIED),
        ("BM: 24, thirsty", "glucose_very_high", NOW),
        ("the wound has burst", "wound_opened", NOW),
        ("a 3 minute fit at nursery", "seizure", NOW),
        ("last drink was Friday", "alcohol_cessation", NOW),
        ("insists she couldn't be pregnant", "pregnant", set()),
        ("D2 post laparotomy", "recent_surgery", NOW),
        ("Does not vape and does not drink alcohol", "alcohol_use", DENIED),
        ("Not eating or drinking well", "reduced_intake", NOW),
        ("Smoking: he has never smoked", "smoker", set()),
        ("Drug use:\nAlcohol: none", "recreational_drug_use", set()),
        ("Smoker:\nyes", "smoker", NOW),
        ("Wheeze:\nno\nCough:\nyes", "wheeze", DENIED),
        ("Tobacco: she does not smoke cigarettes", "smoker", DENIED),
        ("Boyfriend punched her repeatedly, now vomiting", "vomiting", NOW),
        ("Husband pushed her yesterday, has a headache", "headache", NOW),
        ("Mother hit her head, vomiting", "vomiting", RELATIVES),
        ("Attacker choked him", "airway_or_neck_compression", NOW),
        ("choked himself on a grape", "choking_episode", NOW),
        ("Father re-admitted with jaundice", "jaundice", RELATIVES),
        ("Known hypertension. This episode began at rest", "high_blood_pressure", set()),
        ("Known migraine. This episode of vertigo began at rest", "headache", set()),
        ("spastic CP, cough", "chest_pain", set()),
    ],
)
def test_findings(text, finding, expected):
    assert said(text, finding) == expected


@pytest.mark.parametrize(
    ("text", "analyte", "oldest_first"),
    [
        ("K 4.4 repeat K 6.9", "potassium", ["4.4", "6.9"]),
        ("HR 88 rechecked 140", "pulse", ["88", "140"]),
        ("HR 88 (repeat), was 140", "pulse", ["140", "88"]),
        ("IOP L 14, R 48", "eye_pressure", ["14", "48"]),
        ("IOP R 48 L 14", "breathing", []),
        ("BP 120/80 R 18", "breathing", ["18"]),
        ("Time  HR   RR\n09:00 92   18\n11:30 131  30", "pulse", ["92", "131"]),
        ("Frequency, dipstick\nNit   Prot  Gluc\npos   neg   neg", "urine_nitrites", ["pos"]),
        ("EKG: NSR 64.", "pulse", ["64"]),
    ],
)
def test_values(text, analyte, oldest_first):
    assert values(text, analyte) == oldest_first


@pytest.mark.parametrize(
    ("text", "patient"),
    [("M71 haematuria", Patient(71, "male")), ("6y earache", Patient(6)), ("6y hx of earache", Patient())],
)
def test_an_age_that_opens_the_note(text, patient):
    assert read(text).patient == patient


def test_the_time_since_a_period_is_not_the_symptoms():
    mentions = read("19F vomiting, LMP 8 weeks ago").mentions
    assert {m.finding: m.duration_days for m in mentions} == {"vomiting": None, "missed_period": 56}


def test_both_symptoms_of_one_abbreviation_resolve():
    assert {m.finding for m in read("N&V last week, now resolved").mentions if m.resolved} == {"nausea", "vomiting"}


@pytest.mark.parametrize("text", ["64M mumps", "64 year old with pneumonia"])
def test_a_diagnosis_beside_the_age_does_not_vanish(text):
    assert [phrase.text for phrase in read(text).unread] == text.split()[-1:]


def test_a_record_number_is_no_result():
    assert read("Hosp no: K204411. Cough").unread == ()
