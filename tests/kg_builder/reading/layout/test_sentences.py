"""Sections begin and end where a clinician would see them."""

import pytest

from eval.reading.layouts import findings
from kg_builder.reading.layout.sentences import sentences
from kg_builder.reading.reader import default_reader


@pytest.mark.parametrize(
    ("note", "sections"),
    [
        ("MEDICATIONS ON TRANSFER: Aspirin.\nLABORATORY DATA: Normal.", ["drugs", "tests"]),
        ("Meds: aspirin\nCyclizine 50 mg PRN nausea\nChest pain since noon", ["drugs", "drugs", ""]),
        ("Medications\n- aspirin\n- senna", ["drugs", "drugs"]),
        ("Allergies\nPenicillin - rash\nCodeine - nausea\n\nItching all over", ["allergies", "allergies", ""]),
        ("ALLERGIES\nLatex\nABDOMEN: tender", ["allergies", ""]),
        ("FAMILY HISTORY\nMOTHER: stroke", ["family"]),
        ("Obs: Pulse (!) 130", ["exam"]),
    ],
)
def test_sections(note, sections):
    assert [sentence.section for sentence in sentences(note)] == sections


@pytest.mark.parametrize(("note", "first"), [("# L wrist", "# L wrist"), ("# Cough", "Cough"), ("Rt. Leg", "Rt. Leg")])
def test_shorthand_is_not_taken_for_a_bullet_or_a_stop(note, first):
    sentence = sentences(note)[0]
    assert note[sentence.start : sentence.end] == first


@pytest.mark.parametrize(
    ("laid_out", "typed"),
    [
        ("50F\n\t14:00\t09:00\nHR\t135\t125\nRR\t34\t30", "50F. HR 135, RR 34"),
        ("50F\nCough ☒ Yes ☐ No\nVomiting ☐ Yes ☒ No\nRash ☐ Yes ☐ No", "50F. Cough. No vomiting."),
        ("Dr Li: Any cough?\nMs Roe: Yes.\nDr Li: Vomiting?\nMs Roe: No.", "Cough. No vomiting."),
    ],
)
def test_the_reader_finds_the_same_as_in_typed_text(laid_out, typed):
    assert findings(default_reader(), laid_out) == findings(default_reader(), typed) != set()


def test_spans_are_in_the_text_as_given():
    note = "<p>50F</p><p>Denies&nbsp;<b>vomiting</b>.</p>"
    spans = [mention.span for mention in default_reader().read(note, near_matches=False).mentions]
    assert [note[start:end] for start, end in spans] == ["vomiting"]
