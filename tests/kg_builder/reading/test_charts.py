"""What record systems print, and what stands around a result. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def read(text):
    return default_reader().read(text, near_matches=False)


def values(text, analyte):
    """Return an analyte's values as written, oldest first."""
    own = [m for m in read(text).measurements if m.analyte == analyte]
    return [m.written for m in sorted(own, key=lambda m: m.order)]


def said(text, finding):
    return {(m.status, m.subject, m.time) for m in read(text).mentions if m.finding == finding}


@pytest.mark.parametrize(
    ("text", "analyte", "expected"),
    [
        ("Heart Rate:  [64-141] 133", "pulse", ["64", "141", "133"]),
        ("Temp: [36.1 °C (97 °F)-38.4 °C (101.1 °F)] 36.9 °C (98.4 °F)", "temperature", ["36.1", "38.4", "36.9"]),
        ("BP: (96-150)/(50-88) 101/55", "systolic", ["96/50", "150/88", "101/55"]),
        ("OBX|3|NM|2951-2^Sodium^LN||119|mmol/L^^UCUM|135-145|LL|||F", "sodium", ["119"]),
        ("OBX|4|SN|1988-5^CRP^LN||<^5|mg/L|0-5|N|||F", "crp", ["<5"]),
        ("Creatinine\n\nNormal range: 0.6 - 1.1 mg/dL\nValue\n2.9", "creatinine", ["2.9"]),
        ("Calcium 02 12.9 High mg/dL 8.7-10.2", "calcium", ["12.9"]),
        ("Calcium 12.9 High mg/dL", "magnesium", []),
        ("Serum ferritin (XE24r) 7 ug/L", "ferritin", ["7"]),
        ("eGFR (MDRD) per 1.73 m2 22", "egfr", ["22"]),
        ("Ketones, Urine Large (A) Negative", "urine_ketones", ["large"]),
        ("MEWS 6: RR 2, HR 3, temp 1", "breathing", []),
        ("NEWS 8, RR 3, HR 48", "breathing", ["3"]),
        ("amylase 5 x the upper limit of normal", "amylase", ["raised"]),
        ("TPR: 101.2, 96, 20", "pulse", ["96"]),
        ("QT/QTcB 480/515 ms", "qtc", ["515"]),
        ("gas: H+ 72", "hydrogen", ["72"]),
        ("P96 S88%", "saturation", ["88"]),
        ("Time\t08:00\t12:00\nRR\t18\t26\nO2\tAir\t6L", "oxygen_flow", ["none (air)", "6"]),
        ("platelets fell by 90 to 60", "platelets", ["60"]),
        ("platelets fell by 90", "platelets", []),
        ("SpO2 95% on 4 L, was 82% on air", "saturation", ["82", "95"]),
        ("Discharge bloods: CRP 12\nCRP 210", "crp", ["210", "12"]),
        ("CSF glucose 1.4 (plasma 7.2)", "csf_glucose", ["1.4"]),
        ("potassium, 5.9 mEq/L; urea nitrogen, 44 mg/dL", "bun", ["44"]),
        ("Weight, 7 kg down", "weight", []),
        ("albumin was somewhat low, at 24 g/L", "albumin", ["24"]),
        ("hyperkalaemia of 6.6 mmol/litre", "potassium", ["6.6"]),
        ("Urine was turbid. White cells 20-50", "wbc", []),
        ("new pt: 19M, earache", "prothrombin", []),
        ("BP 104/62 (80-150/44-90)", "systolic", ["80/44", "150/90", "104/62"]),
        ("Resp  Avg: 21  Min: 14  Max: 34", "breathing", ["14", "34"]),
        ("Hb 74 (11/28/2025)\nHb 131 (04/19/2025)", "hemoglobin", ["131", "74"]),
        ("K 6.4 (2025-06-02 14:10)\nK 4.8 (2025-06-02 06:00)", "potassium", ["4.8", "6.4"]),
        ("RV peak systolic pressure of 48 mmHg", "systolic", []),
        ("pulmonary oedema, systolic pressure 78", "systolic", ["78"]),
        ("urinalysis: blood 1+, protein nil, potassium 6.3", "potassium", ["6.3"]),
        ("urinalysis: blood 1+, pH 7.0, bilirubin negative", "ph", []),
        ("urinalysis: blood 1+, urine potassium 9", "potassium", []),
        # Limits at which to act, and a laboratory's comments.
        ("Notify doctor for SBP <95, HR >130 or temp >38.5. Temp 36.4", "temperature", ["36.4"]),
        ("Withhold digoxin when pulse below 60", "pulse", []),
        ("Emergency call for pulse <40", "pulse", ["<40"]),
        ("BNP 40 pg/mL. BNP >400 is consistent with heart failure", "bnp", ["40"]),
        ("BNP >400 is consistent with heart failure", "bnp", [">400"]),
    ],
)
def test_values(text, analyte, expected):
    assert values(text, analyte) == expected


NOW, DENIED = {("present", "patient", "current")}, {("absent", "patient", "current")}
PAST = {("present", "patient", "past")}


@pytest.mark.parametrize(
    ("text", "finding", "expected"),
    [
        ("lying and standing BP: 150/84, 118/70", "postural_drop", NOW),
        ("Wheeze? Yes, Vomiting? No, Headache? Yes", "headache", NOW),
        ("Wheeze? Yes, Vomiting? No, Headache? Yes", "vomiting", DENIED),
        ("A1c 5.2%\nPrediabetes: 5.7 - 6.4\nDiabetes: >6.4", "history_diabetes", set()),
        ("Diabetes: 12 years", "history_diabetes", NOW),
        ("BP 150/100, protein 2+", "urine_protein", NOW),
        ("Smoking status: never", "smoker", DENIED),
        ("Safety netted re vomiting and drowsiness. Has earache", "vomiting", set()),
        ("Meds stopped: lisinopril, ibuprofen (ulcer), warfarin", "on_anticoagulant", PAST),
        ("MRI brain: old right cerebellar infarct", "imaging_brain_infarct", PAST),
        ("CT head in an 80 year old shows infarct", "imaging_brain_infarct", NOW),
        ("Managed without glasses until recently when she noticed a headache", "headache", NOW),
        ("Avoids dairy and is still on omeprazole", "on_ppi", NOW),
        ("pulse 134 (70-140)", "tachycardia", NOW),
        ("pulse 134 (ref 100-160)", "tachycardia", DENIED),
        ("[+] wheeze [-] headache", "headache", DENIED),
        ("[+] wheeze [-] headache", "wheeze", NOW),
        ("°wheeze °headache", "headache", DENIED),
        ("cough, 0 headache", "headache", DENIED),
        ("T 38.9 °celsius headache", "headache", NOW),
        ("no stools since Monday, nausea", "nausea", NOW),
        ("no wet diapers, drowsy", "reduced_consciousness", NOW),
        ("no bloody stools, nausea", "nausea", DENIED),
        ("Had no headache until an hour ago", "headache", NOW),
        ("No headache till date", "headache", DENIED),
        ("No wheeze earlier but does now", "wheeze", NOW),
        ("If he stands up he is dizzy", "dizziness", NOW),
        ("Family history\nFather:\n- gout\nExamination:\nRR 32", "tachypnea", NOW),
        ("Last admission was for pleurisy, D-dimer 210 ng/mL", "d_dimer_high", {("absent", "patient", "past")}),
        ("Worse since last admission, D-dimer 210 ng/mL", "d_dimer_high", DENIED),
        ("Previous admission with DKA, ketones 5.5", "ketones_high", NOW),
        ("Skin: no abnormalities, itching or jaundice", "jaundice", DENIED),
        ("ECG no abnormalities, jaundice", "jaundice", NOW),
        ("Negative Homans, Kernig and Babinski signs", "babinski_sign", DENIED),
        ("I did not appreciate any wheeze", "wheeze", DENIED),
        ("Some question of jaundice", "jaundice", {("possible", "patient", "current")}),
        ("Reduced temperature sensation in the feet", "hypothermia", set()),
        ("Her urine was dark, and her creatinine was 6.2 mg/dL", "creatinine_high", NOW),
        ("Bloods notable for sodium of 119", "sodium_low", NOW),
        ("Had never fainted until now", "syncope", NOW),
        ("31F, acuity is 20/40 on the left", "late_pregnancy", set()),
        ("31F blurred vision at 20/40", "late_pregnancy", NOW),
        ("He read online about jaundice", "jaundice", set()),
        ("no teeth, walks with a limp", "limp", NOW),
        ("She hardly ever coughs", "cough", DENIED),
        ("Jaundice (paternal uncle)", "jaundice", {("present", "family", "current")}),
        ("Jaundice (father reports)", "jaundice", NOW),
        ("Afraid she might develop jaundice", "jaundice", set()),
        ("DISCHARGE DIAGNOSIS: Gastritis.\nCOURSE IN HOSPITAL: He had heartburn.", "heartburn", NOW),
        ("Chest X-ray\nFindings:\nHeart size normal.\nImpression: left basal consolidation", "xray_consolidation", NOW),
        ("Chest X-ray normal\nFindings: crackles\nImpression: early consolidation", "xray_consolidation", set()),
    ],
)
def test_findings(text, finding, expected):
    assert said(text, finding) == expected


@pytest.mark.parametrize(
    ("text", "age"), [("Bay 2 F, 81 year old, fell", 81), ("Bay 2 81F, fell", 81), ("Mr Ash Doe, 67, has a cough", 67)]
)
def test_a_bed_is_no_age(text, age):
    assert read(text).patient.age_years == age


@pytest.mark.parametrize(
    ("text", "is_complaint"),
    [
        ("64F heart attack", True),
        ("64F. PMH diabetes. She is having a heart attack", True),
        ("64F previous heart attack", False),
        ("64F heart attack 2011", False),
        ("64F asthma check", False),
    ],
)
def test_a_diagnosis_alone_is_the_complaint(text, is_complaint):
    assert any(mention.salience == "complaint" for mention in read(text).mentions) == is_complaint


@pytest.mark.parametrize("end", ["\n", ". "])
def test_the_rest_of_too_many_sentences_is_announced(monkeypatch, end):
    limits = ["layout.page.MAX_LINES"] if end == "\n" else ["reader.MAX_SENTENCES", "layout.sentences.MAX_SENTENCES"]
    for limit in limits:
        monkeypatch.setattr(f"kg_builder.reading.{limit}", 2)
    reading = read(end.join(["Cough", "Wheeze", "Jaundice"]))
    assert [mention.finding for mention in reading.mentions] == ["cough", "wheeze"]
    assert "Send the rest" in reading.notices[0]
    assert not read(end.join(["Cough", "Wheeze"])).notices


def test_a_rewritten_form_points_at_the_text_as_given():
    text = "Unwell.\nOBX|1|NM|718-7^Hemoglobin^LN||6.1|g/dL|12-16|LL|||F"
    (measurement,) = read(text).measurements
    assert text[slice(*measurement.span)].startswith("Hemoglobin^LN||6.1")
    assert (measurement.low, measurement.flag) == (12, "low")


def test_a_number_beside_results_is_shown_as_unread():
    assert any("77" in phrase.text for phrase in read("pH 7.31 Q 77").unread)
