"""Each kind of result, with its near misses. All values are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def read(text):
    return default_reader().read(text, near_matches=False)


def values(text, analyte):
    return [m for m in read(text).measurements if m.analyte == analyte]


def status(text, finding):
    said = {mention.status for mention in read(text).mentions if mention.finding == finding}
    return "present" if "present" in said else next(iter(said), None)


@pytest.mark.parametrize(
    ("text", "analyte", "expected"),
    [
        ("Sodium (135-145) 119", "sodium", {"value": 119, "low": 135, "high": 145}),
        ("Urea 2.5 - 7.8 mmol/L 31.0 (HH)", "urea", {"value": 31, "unit": "mmol/L", "high": 7.8, "flag": "high"}),
        ("Hb: 71 g/L (LL) (ref 115-165) (at 09:30)", "hemoglobin", {"canonical": 7.1, "flag": "low", "when": "09:30"}),
        ("TnT 61 H <14 ng/L", "troponin", {"value": 61, "high": 14, "assay": "T", "comparator": None}),
        ("CRP less than 5", "crp", {"comparator": "<", "written": "<5"}),
        ("temp 102.2F", "temperature", {"value": 102.2, "unit": "°F", "canonical": 39.0}),
        ("Creatinine (µmol/L) 177", "creatinine", {"unit": "µmol/L", "canonical": pytest.approx(2.0, abs=0.01)}),
        ("blood pressure 126 over 104", "diastolic", {"value": 104}),
        ("venous gas pH 7.30", "ph", {"specimen": "venous"}),
        ("base excess -9.5", "base_excess", {"canonical": -9.5}),
        ("height 5 ft 6 in", "height", {"canonical": pytest.approx(167.6, abs=0.1)}),
        ("weighs 154 lbs", "weight", {"canonical": pytest.approx(69.9, abs=0.1)}),
        ("SpO2 93% on 4 L", "oxygen_flow", {"canonical": 4}),
        ("SpO2 93% on room air", "oxygen_flow", {"canonical": 0}),
        ("headache 7/10", "pain_score", {"canonical": 7}),
        ("scald, 12% TBSA", "burn_area", {"canonical": 12}),
        ("GCS E2 V3 M5", "gcs", {"canonical": 10}),
        ("pulse 104-138", "pulse", {"value": 138, "written": "104-138"}),
        ("FBC 22.4 > 9.1 / 28 < 64", "platelets", {"value": 64}),
        ("urea and creatinine are 24 and 310", "creatinine", {"value": 310}),
        ("Obs: 38.4, 121, 92/58, 26, 91% RA", "breathing", {"value": 26}),
        ("aim sats 94-98%, currently 87%", "saturation", {"value": 87}),
        ("Two years ago her INR was 8.1", "inr", {"time": "past"}),
        ("Stroke two years ago, INR 8.1", "inr", {"time": "current"}),
        ("usual creatinine 140", "creatinine", {"baseline": True}),
    ],
)
def test_a_measurement_is_kept_as_given(text, analyte, expected):
    (found,) = values(text, analyte)
    assert {name: getattr(found, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("text", "analyte"),
    [
        ("Medications: co-amilozide 75/50", "systolic"),
        ("takes insulin 70/30", "systolic"),
        ("Medications: potassium 8", "potassium"),
        ("gave vitamin K 5", "potassium"),
        ("ionised calcium 1.18", "calcium"),
        ("venous gas: sO2 58%", "saturation"),
        ("ECG: PR 180, QRS 90", "pulse"),
        ("target BP 130/80", "systolic"),
        ("urine sodium 110", "sodium"),
        ("LDL cholesterol 7.0", "cholesterol"),
        ("children aged 20 and 24", "anion_gap"),
        ("return if pulse above 120", "pulse"),
    ],
)
def test_a_number_of_something_else_is_not_read(text, analyte):
    assert values(text, analyte) == []


@pytest.mark.parametrize(
    ("text", "finding", "expected"),
    [
        ("D-dimer >1000", "d_dimer_high", "present"),
        ("D-dimer >300", "d_dimer_high", None),
        ("amylase <250", "lipase_high", "absent"),
        ("TSH <0.01", "tsh_low", "present"),
        ("lipase 250 (ref <300)", "lipase_high", "absent"),
        ("lipase 120 (ref 13-60)", "lipase_high", "present"),
        ("CRP raised at 8", "crp_high", "present"),
        ("CRP rose to 8", "crp_high", "absent"),
        ("K 5.4 (normal)", "potassium_high", "absent"),
        ("K 7.4 (normal)", "potassium_high", "present"),
        ("BP 128/54 (L)", "hypotension", "absent"),
        ("hs-TnT 22 ng/L", "troponin_high", "present"),
        ("60M. hs-TnI 22 ng/L", "troponin_high", "absent"),
        ("60F. hs-TnI 22 ng/L", "troponin_high", "present"),
        ("D-dimer 320 ng/mL DDU", "d_dimer_high", "present"),
        ("D-dimer 320 ng/mL FEU", "d_dimer_high", "absent"),
        ("8 year old, BP 84/50", "hypotension", "present"),
        ("5 year old, BP 84/50", "hypotension", "absent"),
        ("14 year old, BP 88/50", "hypotension", "present"),
        ("30 weeks pregnant, BP 150/112", "severe_hypertension", "present"),
        ("30F, BP 150/112", "severe_hypertension", None),
        ("BP 150/85 supine and 118/70 on standing", "postural_drop", "present"),
        ("BP supine 150/85, standing 144/84", "postural_drop", "absent"),
        ("renal function, LFTs and CRP were normal", "creatinine_high", "absent"),
        ("renal function and LFTs were sent", "creatinine_high", None),
        ("glucose not low", "glucose_high", None),
        ("dipstick clear, WCC 18", "wbc_high", "present"),
        ("dipstick negative for blood and nitrites", "urine_nitrites", "absent"),
        ("dip ketones 3+, glucose 28.4", "glucose_very_high", "present"),
        ("raised blood pressure for ten years", "history_hypertension", "present"),
        ("raised blood pressure for ten years", "high_blood_pressure", None),
    ],
)
def test_what_a_result_shows(text, finding, expected):
    assert status(text, finding) == expected


@pytest.mark.parametrize(
    ("text", "analyte"),
    [
        ("Na 1290", "sodium"),
        ("Hb 7.4 g/L", "hemoglobin"),
        ("lactate off the drip arm 6.2", "lactate"),
        ("potassium 6.8 mg/dL", "potassium"),
        ("checks his glucose 3 times a day", None),
        ("pedal pulses are 2/4", None),
        ("G3 P2", None),
        ("Medications: vitamin D 800", None),
    ],
)
def test_a_number_that_is_not_read_is_listed_with_its_analyte(text, analyte):
    assert [phrase.analyte for phrase in read(text).unread if phrase.analyte] == [analyte] * bool(analyte)


@pytest.mark.parametrize(
    ("text", "analyte", "expected"),
    [
        ("RR 34, after nebulisers 22", "breathing", [34, 22]),
        ("SpO₂ 86% on 15L, up to 95% on CPAP", "saturation", [86, 95]),
        ("Lactate 2.1. Repeat 6.4", "lactate", [2.1, 6.4]),
        ("Na 133 > 121", "sodium", [133, 121]),
        ("eGFR 41 >60", "egfr", [41]),
        ("hs-TnT 0h 12, 3h 450", "troponin", [12, 450]),
        ("K 4.2, pain was 8, now 7", "potassium", [4.2]),
        ("pulse 120, after 40 metres", "pulse", [120]),
        ("creatinine 95 (2019)", "creatinine", [95]),
    ],
)
def test_further_values_of_the_same_analyte(text, analyte, expected):
    assert [measurement.value for measurement in values(text, analyte)] == expected


def test_past_the_limit_on_values_there_is_a_notice(monkeypatch):
    monkeypatch.setattr("kg_builder.reading.measurements.stages._MOST_VALUES", 2)
    reading = read("Na 140. K 4.1. CRP 3.")
    assert len(reading.measurements) == 2
    assert "values of this text were read" in reading.notices[0]
