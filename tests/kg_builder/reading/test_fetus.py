"""All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


@pytest.mark.parametrize(
    ("text", "finding", "subject"),
    [
        ("Morphology scan found a pericardial effusion, and hydronephrosis.", "hydronephrosis", "other"),
        ("Her baby has ventriculomegaly.", "imaging_large_ventricles", "other"),
        ("Morphology scan found ascites and placenta praevia.", "low_placenta", "patient"),
        ("Anomaly scan showed maternal hydronephrosis.", "hydronephrosis", "patient"),
        ("Anomaly scan normal, renal ultrasound shows hydronephrosis.", "hydronephrosis", "patient"),
        ("Anomaly scan fine, admitted with a pleural effusion.", "xray_pleural_effusion", "patient"),
        ("Baby has been moving well, tense ascites.", "ascites", "patient"),
        ("Anomaly scan showed talipes, CXR shows cardiomegaly.", "xray_cardiomegaly", "patient"),
        ("Ultrasound shows hydronephrosis.", "hydronephrosis", "patient"),
    ],
)
def test_what_is_seen_in_the_fetus_is_not_the_mothers(text, finding, subject):
    mentions = default_reader().read(f"27F, 26 weeks pregnant. {text}").mentions
    assert {mention.subject for mention in mentions if mention.finding == finding} == {subject}
