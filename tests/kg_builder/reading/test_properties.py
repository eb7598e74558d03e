"""What holds for any text."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import MAX_CHARACTERS

PIECES = """no not denies without and or but , , . ; : ? ( ) - + / ++ \n pain swelling tender left right chest knee
    abdomen lower in of to radiating worse better with on rest fever cough mother has if for 3 38.5 120/80 days ago
    since old year T BP Hb urine blood normal high Doctor: Patient: yes Plan: PMH: it the a x
    % 1,000 ° stopped insulin allergic last night İ ß ½"""
NOTE_LIKE = st.lists(st.sampled_from(PIECES.split(" ")), max_size=30).map(" ".join)
ORDINARY = [
    "65-year-old man with sudden shortness of breath",
    "No fever, chills or night sweats",
    "Chest pain radiating to the left arm, worse on exertion",
    "Cough: no",
    "T 39.2 C, HR 128, BP 82/50",
    "Father had asthma, but she has a wheeze",
    "pain and swelling of the right knee for 3 days",
    "PMH: HTN, COPD",
]


def findings(text):
    return {(m.finding, m.status, m.subject) for m in default_reader().read(text, near_matches=False).mentions}


@settings(max_examples=600)
@given(st.one_of(st.text(), NOTE_LIKE, NOTE_LIKE.map(lambda text: text.replace(" ", "", 9))))
def test_no_text_crashes_the_reader_and_spans_lie_in_it(text):
    reading = default_reader().read(text, near_matches=False)
    for found in (*reading.mentions, *reading.unread, *reading.working_diagnosis):
        assert found.span is None or 0 <= found.span[0] < found.span[1] <= len(text)


@given(
    st.lists(st.sampled_from(ORDINARY), min_size=1, max_size=5),
    st.sampled_from([str.upper, str.lower, str]),
    st.sampled_from([" ", "  ", " \u00a0"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_case_spaces_and_line_ends_change_nothing(lines, change_case, space, line_end):
    changed = line_end.join(change_case(line).replace(" ", space) for line in lines)
    assert findings(changed) == findings("\n".join(lines))


@pytest.mark.parametrize("piece", ["a", " ", "\n", "1", "1,", "-", "(", "no pain, ", "Pain. It is sharp. "])
def test_the_longest_text_of_one_piece_is_read_to_its_end(piece):
    text = (piece * MAX_CHARACTERS)[: MAX_CHARACTERS - 20] + ".\n\nHas a cough."
    assert ("cough", "present", "patient") in findings(text)


VALUES = [
    *("T 38.4", "HR 112", "BP 84/50", "RR 28", "sats 88", "GCS 12", "Na 122", "K 6.4", "Cr 310", "Hb 7.1", "WBC 19"),
    *("Plt 60", "CRP 140", "glucose 2.1", "pH 7.1", "lactate 5", "ALT 900", "INR 4", "Ca 3.2", "D-dimer 2000"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(VALUES), min_size=2, max_size=6, unique=True))
def test_values_read_alike_with_and_without_commas(values):
    assert findings(" ".join(values)) == set().union(*map(findings, values))


CLINICAL = """pain swelling tender chest knee abdomen fever cough vomiting rash asthma warfarin amoxicillin troponin BP
    sats hepatomegaly xanthochromia sharp severe 3 38.5 120/80 2015 7.1 500"""
AROUND = """no not denies and or but , , . : ? ( ) with in for if will mother prn like possible previous stopped
    resolved days ago mg normal wants CT shows risk Plan: Meds: Allergies: \n"""
CLINICAL_WORD = re.compile("|".join(rf"(?<!\S){re.escape(word)}(?!\S)" for word in CLINICAL.split()))


@settings(max_examples=400, derandomize=True)
@given(st.lists(st.sampled_from([*CLINICAL.split(), *AROUND.split(" ")]), min_size=1, max_size=14).map(" ".join))
def test_nothing_vanishes(text):
    """Each number and clinical word is read, set aside for a stated reason, or unread."""
    _, steps = default_reader().explain(text, near_matches=False)
    assert all(step.rules for step in steps if step.outcome == "set aside")
    spans = [step.span for step in steps if step.span]
    lost = [
        word[0]
        for word in CLINICAL_WORD.finditer(text)
        if not any(a < word.end() and word.start() < b for a, b in spans)
    ]
    assert lost == []
