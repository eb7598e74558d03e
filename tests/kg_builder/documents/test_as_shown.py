"""The library keeps what a reader of the document sees, and nothing else."""

import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, StreamObject

from copilot_app.consultation.events import Consultation
from copilot_app.consultation.replay import build_case
from copilot_app.consultation.stored import decode, encode
from copilot_app.ui.consult.uploads import upload_events
from kg_builder.documents.extract import text_and_notice
from kg_builder.documents.pdf_fonts import metrics_of
from kg_builder.library.passages import split_file
from tests.guidelines import saved

SEEN = "BT /F 10 Tf 50 700 Td (Start warfarin at 5 mg each evening, and check the INR on the third day.) Tj ET"
DOSE = "BT /F 10 Tf 50 600 Td (then 9 mg.) Tj ET"
CELL = "40 590 200 30 re f"
PICTURE = "q 600 0 0 800 0 0 cm /Picture Do Q"


def read(data, name):
    _, passages, notice = split_file(data, name)
    return "\n".join(passage.text for passage in passages), notice


def pdf_object(value):
    if isinstance(value, dict):
        made = StreamObject() if "data" in value else DictionaryObject()
        made.update({NameObject(f"/{key}"): pdf_object(item) for key, item in value.items() if key != "data"})
        if "data" in value:
            made.set_data(value["data"].encode())
        return made
    if isinstance(value, list):
        return ArrayObject(map(pdf_object, value))
    return NameObject(f"/{value}") if isinstance(value, str) else FloatObject(value)


def pdf(content, form=""):
    """The form is drawn 300 points lower than it says."""
    fonts = {"Font": {"F": {"Type": "Font", "Subtype": "Type1", "BaseFont": "Helvetica"}}}
    drawn = {
        "Picture": {"Subtype": "Image", "data": ""},
        "Form": {"Subtype": "Form", "Matrix": [1, 0, 0, 1, 0, -300], "Resources": fonts, "data": form},
    }
    writer, file = PdfWriter(), io.BytesIO()
    page = writer.add_blank_page(600, 800)
    resources = {**fonts, "XObject": drawn, "ExtGState": {"Clear": {"ca": 0}}}
    page.update(pdf_object({"Resources": resources, "Contents": {"data": f"{SEEN} {content}"}}))
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        f"1 g {DOSE}",
        f"0 0 0 0 k {DOSE}",
        f"1 1 1 rg {CELL} {DOSE}",
        f"40 100 200 30 re f 1 g {DOSE}",
        f"40 590 200 30 re S 1 g {DOSE}",
        f"3 Tr {DOSE}",
        f"/Clear gs {DOSE}",
        "1 g BT /F 10 Tf 50 600 Td [(then) -300 (9 mg.)] TJ ET",
    ],
)
def test_hidden_text_in_a_pdf_is_left_out_and_announced(content):
    text, notice = read(pdf(content), "a.pdf")
    assert text.endswith("third day.")
    assert notice == "a.pdf: hidden text was left out of pages: 1."


@pytest.mark.parametrize(
    "content",
    [
        f"0 0 0.4 rg {CELL} 1 g {DOSE}",
        f"q 2 0 0 2 0 0 cm 20 295 m 120 295 l 120 310 l 20 310 l f Q 1 g {DOSE}",
        f"20 w 40 603 m 240 603 l S 1 g {DOSE}",
        f"{PICTURE} 1 g {DOSE}",
        f"/Gradient sh 1 g {DOSE}",
        f"q 1 g 3 Tr Q {DOSE}",
        f"/Spot cs 1 scn {DOSE}",
        f"1 g 1 Tr {DOSE}",
        f"{DOSE} 1 g BT /F 10 Tf 50 500 Td ( ) Tj ET",
        f"{DOSE} 50 598.5 50 0.5 re f",  # underlined
    ],
)
def test_text_that_can_be_seen_in_a_pdf_stays(content):
    text, notice = read(pdf(content), "a.pdf")
    assert text.endswith("then 9 mg.") and not notice


@pytest.mark.parametrize(("cell", "is_kept"), [("40 290 200 30 re f", True), (CELL, False)])
def test_white_text_in_a_form_is_judged_where_it_lands(cell, is_kept):
    text, _ = read(pdf(f"{cell} /Form Do", form=f"1 g {DOSE}"), "a.pdf")
    assert ("9 mg" in text) == is_kept


@pytest.mark.parametrize("content", [f"3 Tr {DOSE} {PICTURE}", f"80 590 200 30 re f 1 g {DOSE}"])
def test_text_that_may_be_hidden_is_kept_and_announced(content):
    text, notice = read(pdf(content), "a.pdf")
    assert text.endswith("then 9 mg.") and "may be hidden" in notice


@pytest.mark.parametrize("stroke", ["50 602.5 50 0.6 re f", "50 603 m 100 603 l S"])
def test_a_struck_out_line_of_a_pdf_carries_a_warning(stroke):
    text, notice = read(pdf(f"{DOSE} {stroke}"), "a.pdf")
    assert text.endswith("third day. then 9 mg. [partly struck out: see the page]") and "struck-out" in notice


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (f"1 g {DOSE}", "hidden text was left out"),
        (f"3 Tr {DOSE} {PICTURE}", "may be hidden"),
        (f"{DOSE} 50 603 m 100 603 l S", "struck-out text was left out"),
        (f"{DOSE} 50 603 m 70 603 l S", "struck-out text was read like the rest"),
    ],
)
def test_an_uploaded_note_keeps_the_notice_through_a_save_and_without_the_files_name(vocabulary, content, said):
    events = decode(encode(upload_events("Ottoline.pdf", pdf(content))))
    (notice,) = build_case(Consultation(events), vocabulary).notices
    assert said in notice and "Ottoline" not in notice


WORDS = "BT /F 10 Tf 50 600 Td (Has ) Tj (no ) Tj (rash.) Tj ET"  # they begin at 50, 70.6 and 84.5


@pytest.mark.parametrize(
    ("rule", "ending", "said"),
    [
        ("70.6 603 m 82 603 l S", "Has rash.", "was left out"),
        ("50 603 m 84 603 l S", "\nrash.", "was left out"),
        ("10 603 m 590 603 l S", "Has no rash.", "read like the rest"),  # a form's line
        ("93 603 m 100 603 l S", "Has no rash.", "read like the rest"),
        ("70.6 598.5 m 82 598.5 l S", "Has no rash.", ""),  # underlined
    ],
)
def test_a_note_loses_only_the_words_that_a_strike_fits(rule, ending, said):
    text, notice = text_and_notice(pdf(f"{WORDS} {rule}"), "a.pdf")
    assert text.endswith(ending) and said in notice and bool(said) == bool(notice)


def test_a_composite_fonts_widths_are_read_in_both_forms():
    inner = {"DW": 900, "W": [1, [100, 200], 5, 7, 300]}
    metrics = metrics_of(pdf_object({"Subtype": "Type0", "Encoding": "Identity-H", "DescendantFonts": [inner]}))
    assert metrics.width([b"\0\2\0\6", 100, b"\0\4"], 10, 0, 0) == pytest.approx(2 + 3 - 1 + 9)
    assert metrics_of(pdf_object({"Subtype": "Type1", "BaseFont": "Unheard"})) is None


def table(lefts, *rows):
    cells = ((left, 600 - 12 * at, cell) for at, row in enumerate(rows) for left, cell in zip(lefts, row, strict=True))
    drawn = (f"BT /F 10 Tf {left} {height} Td ({cell}) Tj ET" for left, height, cell in cells if cell)
    return read(pdf(" ".join(drawn)), "a.pdf")[0]


def test_narrow_columns_are_known_by_their_alignment():
    rows = ["Medicine", "Oral", "Rectal"], ["Diazepam", "5 mg", "10 mg"], ["Naproxen", "", "0.5 g"]
    assert table((50, 102, 132), *rows, ["Morphine", "5 mg", "15 mg"]).splitlines()[-3:] == [
        "Diazepam | 5 mg | 10 mg",
        "Naproxen | 0.5 g [columns unclear: see the page]",
        "Morphine | 5 mg | 15 mg",
    ]
    steps = [[f"{number}.", "check", "", ""] for number in (1, 2, 3)]
    text = table((50, 64, 200, 300), *steps, *[["Diazepam", "", "5 mg", "10 mg"]] * 3)
    assert "2. check" in text and "unclear" not in text


def test_two_columns_keep_their_rows_and_an_empty_first_cell_but_a_list_is_no_table():
    rows = ["Medicine", "Dose"], ["Digoxin", "125 mcg"], ["", "half if frail"], ["Atenolol", "50 mg"], ["", "or less"]
    assert table((50, 200), *rows).endswith("Digoxin | 125 mcg\n| half if frail\nAtenolol | 50 mg\n| or less")
    assert "|" not in table((50, 90), ["1.", "weigh"], ["2.", "prescribe"], ["3.", "review"])


def test_white_text_in_word_stays_only_on_a_colour():
    document = docx.Document()
    plain, shaded = document.add_table(2, 1).column_cells(0)
    shaded._tc.get_or_add_tcPr().append(parse_xml(f'<w:shd {nsdecls("w")} w:val="clear" w:fill="003087"/>'))
    styled = document.add_table(1, 1, "Light List Accent 1").cell(0, 0)
    for place, words in ((document, "Loose."), (plain, "Plain."), (shaded, "Shaded."), (styled, "Styled.")):
        place.add_paragraph().add_run(words).font.color.rgb = RGBColor(255, 255, 255)
    assert read(saved(document), "a.docx")[0].split() == ["Shaded.", "Styled."]


@pytest.mark.parametrize(
    ("around", "is_kept"),
    [
        ("<div>", False),
        ('<div style="background: navy">', True),
        ("<style>div p {background: navy}</style><div>", True),
        ('<link rel="stylesheet" href="site.css"><div>', True),
    ],
)
def test_white_text_in_html_stays_if_it_may_be_on_a_colour(around, is_kept):
    text, _ = read(f'{around}<p>Rest. <font color="White">Double it.</font>'.encode(), "a.html")
    assert text == ("Rest. Double it." if is_kept else "Rest.")


def test_a_times_sign_in_markdown_is_not_emphasis():
    text, _ = read(b"Give *only* **4**: 3*4 mg, or (age+4)*2 kg.", "a.md")
    assert text == "Give only 4: 3*4 mg, or (age+4)*2 kg."


def test_numbers_on_two_lines_of_a_cell_stay_apart():
    document = docx.Document()
    drug, dose = document.add_table(1, 2).rows[0].cells
    drug.text, dose.text = "Heparin", "Day 1"
    dose.add_paragraph("500 units")
    page = b"<table><tr><td>Heparin<td><p>Day 1</p><p>500 units</p></table>"
    assert read(saved(document), "a.docx")[0] == read(page, "a.html")[0] == "Heparin: Day 1; 500 units"
