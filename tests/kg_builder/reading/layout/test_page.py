"""Each layout becomes the same plain lines, and what only looks like one is left alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_builder.reading.layout.page import lay_out

OBSERVATIONS = "Temp: 38.1\nHR: 122\nBP: 90/60"
SODIUM = "Sodium: 121 mmol/L (L) (ref 133-146)"
ANSWERS = "Rash: no\nVomiting: yes"
TALK = "Doctor: Any rash?\nPatient: No."


def lines(text):
    return "\n".join(filter(None, (line.strip() for line in lay_out(text).text.splitlines())))


@pytest.mark.parametrize(
    ("table", "plain"),
    [
        ("Temp\tHR\tBP\n38.1\t122\t90/60", OBSERVATIONS),
        ("| Temp | HR | BP |\n|---|---|---|\n| 38.1 | 122 | 90/60 |", OBSERVATIONS),
        ("Temp   RR   HR    BP\n38.1        122   90/60", OBSERVATIONS),
        ("Temp,HR,BP\n38.1,122,90/60", OBSERVATIONS),
        (
            "HR Temp src BP RR\n02/03/25 0900 (!) 122 Oral -- 30",
            "HR: 122 (!) (at 02/03/25 0900)\nTemp src: Oral\nRR: 30 (at 02/03/25 0900)",
        ),
        ("Symptom\tPresent\nRash\tNo", "Symptom: Present\nRash: No"),
        ("Symptom\tYes\tNo\nRash\t\tX\nShe is well.  No cough.", "Rash: no\nShe is well.  No cough."),
        ("Rash ✗\nCough ✓", "Rash: no\nCough"),
        ("Temp HR BP\n38.1 122 90/60", OBSERVATIONS),
        ("Temp\nHR\nBP\n38.1\n122\n90/60", OBSERVATIONS),
        ("Temp\n38.1\nHR\n122\nBP\n90/60", OBSERVATIONS),
        ("Temp\t38.1\tHR\t122\tBP\t90/60", OBSERVATIONS),
        ("<table><tr><th>Temp<th>HR<th>BP</tr><tr><td>38.1<td>122<td>90/60</td></table>", OBSERVATIONS),
        ("Test\tResult\tFlag\tUnits\tRange\nSodium\t121\tLow\tmmol/L\t133-146", SODIUM),
        ("Test\tLow\tHigh\tResult\nSodium (mmol/L)\t133\t146\t121 L", SODIUM),
        ("Component Ref Range & Units Value\nSodium 133-146 mmol/L 121 (L)", SODIUM),
        ("Sodium   121 mmol/L   [133-146]; Below range", SODIUM),
        ("\tSodium\nResult\t121\nUnits\tmmol/L\nRange\t133-146\nFlag\tL", SODIUM),
        ("Test Today Previous\nTemp 39.4 C 36.8 C", "Temp: 36.8 C (at Previous)\nTemp: 39.4 C (at Today)"),
        ("Component Ref Range Value\nTroponin <14 <5", "Troponin: <5 (ref <14)"),
        ("Component Value Ref Range\nNitrite Positive (A) Negative", "Nitrite: Positive"),
        ("Drug\tDose\tIndication\nCyclizine\t50 mg\tnausea", "Medications:\n- Cyclizine 50 mg nausea"),
    ],
)
def test_a_table_becomes_one_line_a_value(table, plain):
    assert lines(table) == plain


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("06:00", "10:00"),
        ("2300", "0300"),
        ("31/01/25", "01/02/25"),
        ("01/31/25 0900", "02/01/25 0600"),
        ("2025-01-12", "2025-02-01"),
        ("9 Jan 2025", "10 Jan 2025"),
        ("Day 2", "Day 10"),
        ("2 wk ago", "3 d ago"),
        ("Previous", "Today"),
    ],
)
def test_values_come_oldest_first_whichever_way_the_times_run(earlier, later):
    plain = f"HR: 70 (at {earlier})\nHR: 140 (at {later})"
    assert lines(f"\t{earlier}\t{later}\nHR\t70\t140") == plain
    assert lines(f"\t{later}\t{earlier}\nHR\t140\t70") == plain
    assert lines(f"Time\tHR\n{later}\t140\n{earlier}\t70") == plain
    assert lines(f"Date\tTest\tResult\n{later}\tHR\t140\n{earlier}\tHR\t70") == plain


def test_dates_may_have_their_times_on_the_next_line():
    plain = "K: 4.0 (at 05/20/25 0800)\nK: 6.9 (!) (at 05/21/25 0512)"
    assert lines("Test 05/21/25\n0512 05/20/25\n0800\nK 6.9* 4.0") == plain
    assert lines("\t05/21/25\t05/20/25\n\t0512\t0800\nK\t6.9*\t4.0") == plain


@pytest.mark.parametrize(
    "form",
    [
        "Rash ☐ Yes ☒ No\nVomiting ☑ Yes ☐ No\nCough ☐ Yes ☐ No",
        "Rash: Y [ ] N [x]   Vomiting: Y [X] N [ ]",
        "( ) Yes (x) No  Rash\n(x) Yes ( ) No  Vomiting",
        "Rash\n○ Yes ● No\nVomiting\n● Yes ○ No",
        "\tNo\tYes\nRash\t✓\nCough\nVomiting\t\t✓",
        "Symptom     Yes   No   Unsure\nRash              x\nCough                  x\nVomiting     x",
        "Symptom\tYes\tNo\tSymptom\tYes\tNo\nRash\t☐\t☒\tVomiting\t☒\t☐",
    ],
)
def test_ticks_become_answers_and_an_unanswered_question_says_nothing(form):
    assert lines(form) == ANSWERS


@pytest.mark.parametrize("form", ["☐ Cough ☒ Rash", "Cough [ ] Rash [x]", "□ Cough\n■ Rash"])
def test_only_the_ticked_items_of_a_list_are_kept(form):
    assert lines(form) == "Rash"
    assert [form[start:end] for (start, end), _ in lay_out(form).set_aside] == ["Cough"]


def test_a_grid_that_has_lost_its_columns_is_not_guessed_at():
    page = lay_out("Symptom Yes No\nRash X\nVomiting X")
    assert not page.text and "lost its columns" in page.notices[0]


@pytest.mark.parametrize(
    "pasted",
    [
        "She is off her food today. She hasn't had\nrigors, loin pain or any blood in the\nurine.",
        "She is off her food today. She hasn´t had\r\r\nrigors, loin pain or any blood in the urine.",
        ">> She is off her food today. She hasn`t had\n>> rigors, loin pain or any blood in the urine.",
        "She is off her food today. She hasn’t had\n\nrigors, loin pain or any blood in the\n\nurine.",
        "She is off her food today. She hasnâ€™t had rig-\nors, loin\xa0pain or any blood in the urine.",
        "<p>She is off her <b>food</b> today. She hasn&rsquo;t had rigors, loin pain or any blood in the urine.</p>",
        r"{\rtf1{\fonttbl{\f0 Arial;}}She is off her food today. She hasn\'92t had rigors, loin pain or any blood in the urine.}",  # noqa: E501
        "From: Ward 7\nCc: Dr Cough\n\nShe is off her food today. She hasn't had rigors, loin pain or any blood in the urine.",  # noqa: E501
    ],
)
def test_pasted_text_reads_as_typed_and_keeps_its_places(pasted):
    page = lay_out(pasted)
    assert page.text.strip() == "She is off her food today. She hasn't had rigors, loin pain or any blood in the urine."
    start = page.text.index("any blood")
    given_start, given_end = page.source_span((start, start + 9))
    assert pasted[given_start:given_end] == "any blood"
    assert page.page_span((given_start, given_end)) == (start, start + 9)


@pytest.mark.parametrize(
    "transcript",
    [
        "Nurse Okafor: Any rash?\nMrs Lind: No.",
        "[00:01:02] Speaker 1: Any rash?\n[00:01:05] Speaker 2: No.",
        "SPEAKER_01 (0:02): Any rash?\nSPEAKER_00 (0:05): No.",
        "[doctor] Any rash?\n[patient] No.",
        "GP: Any rash?\nAnna: No.",
        "WEBVTT\n\n1\n00:01.000 --> 00:03.000\n<v Dr Li>Any rash?</v>\n\n2\n00:03.000 --> 00:04.000\n<v Mr Ray>No.</v>",
    ],
)
def test_speakers_get_their_roles(transcript):
    assert lines(transcript) == TALK


@pytest.mark.parametrize(
    "template",
    [
        "Falls risk: high",
        "VTE risk assessment done",
        "GI prophylaxis:",
        "Chest pain Y/N",
        "Syncope: ***",
        "Page 1 of 2",
    ],
)
def test_a_templates_words_are_set_aside(template):
    page = lay_out(f"Cough\n{template}")
    assert page.text.strip() == "Cough"
    assert page.set_aside[0][0] == (6, 6 + len(template))


@pytest.mark.parametrize(
    "note",
    [
        "no chest pain or shortness of breath\nfever for 3 days and productive cough\nvomited twice",
        "Chest pain denied\nFever since Monday",
        "Has had hepatitis A\nno rash",
        "Labs 03/04/25\nNa 130 K 5.1",
        "Lab results\nHb 9 WCC 14",
        "History today\nvomited 3 times",
        "Test\tWard\tClinic\nHb\t9\t12",
        "eGFR\n>90",
        "□ cough\n□ fever",
        "BP: 120/80\nHR: 80 ?regular\nBP: 90/60\nHR: 120",
        "Mother: diabetes\nFather: ?stroke",
        "Falls at home, risk of more",
        "CRP <5 and Hb >10",
    ],
)
def test_what_only_looks_like_a_layout_is_left_alone(note):
    assert lay_out(note).text == note


def test_a_value_far_from_its_name_points_at_its_own_cell():
    table = "Temp\tPulse\n39.4\t138"
    page = lay_out(table)
    start, end = page.source_span((page.text.index("Pulse"), len(page.text)))
    assert table[start:end] == "138"


PIECES = [
    *"\t\t\n\n\n |☐☒>-:?X(*",
    "  ",
    "Yes",
    "No",
    "Result",
    "Time",
    "HR",
    "12",
    "08:00",
    "3/4",
    "1-2",
    "<p>",
    "H",
    "Dr A:",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_is_laid_out_with_places_inside_it(text):
    page = lay_out(text)
    assert len(page.laid_out.origins) == len(page.text)
    spans = [*filter(None, page.laid_out.origins), *(span for span, _ in page.set_aside)]
    assert all(0 <= start < end <= len(text) for start, end in spans)
