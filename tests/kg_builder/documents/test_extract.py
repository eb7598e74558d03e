"""Every format gives the same passages, and a file that cannot be read says why."""

import gzip
import io
import json
import tracemalloc
import zipfile

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF
from hypothesis import given
from hypothesis import strategies as st

from kg_builder.documents import extract
from kg_builder.documents.extract import document_text
from kg_builder.documents.markup import without_markup
from kg_builder.documents.word import MAX_UNPACKED_BYTES
from kg_builder.library.passages import MOST_WORDS, split_file
from kg_builder.runtime.errors import InputError
from tests.guidelines import EMBOLISM, SECTIONS, TITLE, as_pdf, saved, word_document

HTML = (
    f"<!DOCTYPE html><title>Intranet</title><script>var x</script><nav>Home</nav><h1>{TITLE}</h1>"
    + "".join(f"<h2>{heading}</h2><p>{text}" for heading, text in SECTIONS)
    + '<div style="display: none"><div>Give 100 mg.</div></div>'
)
PLAIN = "\n\n".join([TITLE, *(f"{heading}\n{text}" for heading, text in SECTIONS)])


def passages(data, name):
    return split_file(data.encode() if isinstance(data, str) else data, name)[1]


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.md", EMBOLISM.encode),
        ("a.MD", lambda: EMBOLISM.replace("\n", "\r\n").encode("utf-16")),
        ("a.md.gz", lambda: gzip.compress(EMBOLISM.encode())),
        ("a.html", HTML.encode),
        ("misnamed.txt", HTML.encode),
        ("a.txt", PLAIN.encode),
        ("a.txt", lambda: PLAIN.replace("\n", "\r").encode("utf-8-sig")),
        ("a.docx", lambda: saved(word_document())),
        ("a.pdf", lambda: as_pdf((*SECTIONS, ("Audit", "Yearly.")))),
        ("restricted.pdf", lambda: as_pdf((*SECTIONS, ("Audit", "Yearly.")), password="")),
    ],
)
def test_each_format_splits_by_section(name, make):
    found = [(p.title, p.section, " ".join(p.text.split())) for p in passages(make(), name) if p.section != "Audit"]
    assert found == [(TITLE, *section) for section in SECTIONS]


def test_a_pdf_keeps_its_pages_and_names_those_that_are_pictures():
    _, found, notice = split_file(as_pdf(scanned_pages=1), "a.pdf")
    assert [passage.page for passage in found] == [1, 2]
    assert notice == "a.pdf: pages that are only a picture were not read: 3."


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.pdf", lambda: as_pdf((), scanned_pages=2), "may be a scan"),
        ("a.pdf", lambda: as_pdf(password="secret"), "encrypted"),
        ("a.pdf", lambda: as_pdf()[:300], "broken"),
        ("a.pdf", lambda: b"", "broken"),
        ("a.docx", lambda: saved(word_document())[:2000], "broken"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0" + bytes(100), "old or encrypted"),
        ("a.txt", lambda: b"\x89PNG" + bytes(100), "binary"),
        ("a.md", lambda: b" \n", "no text"),
        ("a.jsonl", lambda: b'{"question": "Why?"}', "no line"),
        ("a.jsonl.gz", lambda: gzip.compress(b'{"answer": "Rest."}')[:-9], "cut short"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(name, make, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        split_file(make(), name)


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(extract, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="over the limit"):
        document_text(EMBOLISM.encode(), "a.md")


def test_a_table_row_carries_its_columns_names():
    table = "| Drug | Dose | Days |\n|-|-|-|\n| Amoxicillin | 500 mg | 5 |\n| Doxycycline | | 7 |"
    rows = passages(table, "a.md")[0].text.splitlines()
    assert rows[1:] == ["Drug: Amoxicillin; Dose: 500 mg; Days: 5", "Drug: Doxycycline; Days: 7"]


@pytest.mark.parametrize(
    "header",
    [
        "<tr><th rowspan=2>Drug<th colspan=2>Under 12<th colspan=2>Older<tr><th>Dose<th>Days<th>Dose<th>Days",
        "<tr><td rowspan=2>Drug<td colspan=2>Under 12<td colspan=2>Older<tr><td>Dose<td>Days<td>Dose<td>Days",
        "<tr><td><td colspan=2>Under 12<td colspan=2>Older<tr><td>Drug<td>Dose<td>Days<td>Dose<td>Days",
        "<thead><tr><td>Drug<td colspan=2>Under 12<td colspan=2>Older<tr><td><td>Dose<td>Days<td>Dose<td>Days</thead>",
    ],
)
def test_a_column_under_a_group_carries_both_names(header):
    page = f"<table>{header}<tr><td>Aciclovir<td>200 mg<td>5<td>800 mg<td>7</table>"
    row = "Drug: Aciclovir; Under 12, Dose: 200 mg; Under 12, Days: 5; Older, Dose: 800 mg; Older, Days: 7"
    assert passages(page, "a.html")[0].text.splitlines()[-1] == row


@pytest.mark.parametrize("first", ["<td>Gout<td>Naproxen<td>Colchicine", "<td><td>500 mg<td>1 g"])
def test_a_first_row_of_data_under_a_wide_heading_is_no_header(first):
    page = f"<table><tr><th>Illness<th colspan=2>Choices<tr>{first}<tr><td>Acne<td>Adapalene<td>Lymecycline</table>"
    assert passages(page, "a.html")[0].text.endswith("Illness: Acne; Choices: Adapalene; Choices: Lymecycline")


def test_a_word_table_keeps_its_groups_of_columns():
    document = word_document()
    table = document.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Drug"
    table.cell(0, 1).merge(table.cell(0, 2)).text = "eGFR"
    for cell, text in zip(
        [*table.rows[1].cells[1:], *table.rows[2].cells], ["30+", "<30", "Enoxaparin", "40", "20"], strict=True
    ):
        cell.text = text
    assert passages(saved(document), "a.docx")[-1].text.endswith("Drug: Enoxaparin; eGFR, 30+: 40; eGFR, <30: 20")


def test_word_reads_as_it_is_shown():
    document = word_document()
    runs = (
        "<w:r><w:t>Give </w:t></w:r><w:del><w:r><w:delText>50</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>5 </w:t></w:r></w:ins>"
        '<w:r><w:sym w:font="Symbol" w:char="F06D"/><w:t>g if over 10</w:t></w:r>'
        '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>9</w:t></w:r>'
    ).replace("<w:t>", '<w:t xml:space="preserve">')
    document.paragraphs[-1]._p.addnext(parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    mixed = document.add_paragraph("Or 2 ")
    mixed.add_run("m").font.name = "Symbol"
    mixed.add_run("g")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Fever", "No"
    document.add_paragraph().add_run("Never give it intrathecally").bold = True
    ending = "Give 5 µg if over 10^9\nOr 2 µg\nFever: No\nNever give it intrathecally"
    assert passages(saved(document), "a.docx")[-1].text.endswith(ending)


def test_a_note_keeps_its_text(tmp_path):
    (tmp_path / "note.md").write_text("# Note\nFever <39, *no* cough")
    assert document_text(tmp_path / "note.md") == "# Note\nFever <39, *no* cough"
    assert "Assessment\nUse the two-level" in document_text(as_pdf(), "note.pdf")


def test_a_collection_keeps_answers_and_never_questions():
    entry = {"focus": "Gout", "qtype": "treatment", "question": "Zebra?", "answer": "Rest it.", "synonyms": ["Podagra"]}
    _, found, notice = split_file(gzip.compress(f"{json.dumps(entry)}\nnot JSON\n".encode()), "a.jsonl.gz")
    assert [(p.title, p.section, p.text, p.synonyms) for p in found] == [
        ("Gout", "treatment", "Rest it.", ("Podagra",))
    ]
    assert "Zebra" not in repr(found)
    assert notice.endswith("the first being line 2.")


@pytest.mark.parametrize(
    "text", ['[{"text": "Rest."},\n {"text": "Drink."}]', '{"text": "Rest."},\r\n{"text": "Drink."},']
)
def test_a_collection_may_be_an_array_or_have_its_commas(text):
    assert [passage.text for passage in passages(text, "a.jsonl")] == ["Rest.", "Drink."]


@given(st.lists(st.sampled_from(["Give", "it", "2.5 mg.", "Stop.", "e.g.", "-", "\n"]), min_size=1), st.integers(1, 90))
def test_splitting_loses_no_word(words, times):
    text = "Start " + " ".join(words * times)
    found = passages(json.dumps({"text": text}), "a.jsonl")
    assert " ".join(passage.text for passage in found).split() == text.split()
    assert all(len(passage.text) <= 2000 for passage in found)
    assert len(found) <= 2 + 2 * len(text.split()) / MOST_WORDS


@given(
    st.sampled_from(["a.html", "a.md", "a.txt"]),
    st.lists(st.sampled_from([*"<>![-#|\n\f\x1b", "<table>", "<td>", "</tr>", "<h1>", "<li>", "Aa"])),
)
def test_odd_markup_is_read_or_refused(name, pieces):
    try:
        found = passages("".join(pieces), name)
    except InputError as error:
        assert str(error).startswith(name)
    else:
        assert found and all(passage.text and "\x1b" not in passage.text for passage in found)


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ('Give 5 <span style="font-family: Symbol">m</span>g', "Give 5 µg"),
        ('Give 5 <font face="Symbol"><b>m</b></font>g', "Give 5 µg"),
        ("<style>.s{font-family:Symbol}</style>If <span class=s>³</span> 2 mg", "If ≥ 2 mg"),
        ("<span style=\"font-family:'Segoe UI Symbol'\">5 mg</span>", "5 mg"),
        ("Under 10<sup>9</sup>/L", "Under 10^9/L"),
        ("Give <p hidden>50</p><i style='visibility:hidden'>60</i><b style='font-size:0'>70</b>5 mg", "Give\n5 mg"),
        ("<style><!-- p.old, #x {display:none} --></style><p class=old>50 mg<p>5 mg<p id=x>6 mg", "5 mg"),
        ("<style>@media print {.dose {display:none}}</style><p class=dose>5 mg", "5 mg"),
        ("<table><tr><td rowspan=2>Aspirin<td>300 mg<tr><td>75 mg</table>", "Aspirin: 300 mg\nAspirin: 75 mg"),
        ("<table><tr><td>Rest<table><tr><td>Ice<td>hourly</table><td>Review</table>", "Rest\nIce: hourly\nReview"),
        ("Take 2<sup>1</sup>/<sub>2</sub> or <sup>3</sup>/<sub>4</sub>", "Take 2 1/2 or 3/4"),
        ("75 mg/m<sup>2</sup>/3 weeks, 10<sup>3</sup>/4 mL", "75 mg/m^2/3 weeks, 10^3/4 mL"),
        ('If eGFR <img alt="≥">30, 50 <img alt="micro">g<img alt=logo>', "If eGFR ≥30, 50 [picture: micro]g"),
        ("<details><summary>Age 2</summary>5 mg</details>", "Age 2\n5 mg"),
        (
            "<dl><dt>Digoxin<dd>125 µg<dt>Bisoprolol<dd>5 mg",
            "Digoxin\n- Digoxin: 125 µg\nBisoprolol\n- Bisoprolol: 5 mg",
        ),
        ("<ul><li>Morphine:<ul><li>2 mg</ul><li>Rest</ul>Review", "- Morphine:\n- Morphine: 2 mg\n- Rest\nReview"),
        ("<table><tr><td><th>Oral<th>IV<tr><td>Load<td>1 g<td>2 g</table>", "Oral | IV\nLoad; Oral: 1 g; IV: 2 g"),
        ("<body>Rest</body></html><p>Review", "Rest\nReview"),
    ],
)
def test_a_web_page_reads_as_it_is_shown(markup, shown):
    assert "\n".join(passage.text for passage in passages(markup, "a.html")) == shown


def test_a_pdf_keeps_a_superscript_apart_from_its_number():
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Helvetica", size=11)
    pdf.write_html("<p>Treat under 2 x 10<sup>9</sup>/L or 40<sup>12</sup>, if SpO<sub>2</sub> is low.</p>")
    assert passages(bytes(pdf.output()), "a.pdf")[0].text == "Treat under 2 x 10^9/L or 40^12, if SpO2 is low."


def test_a_pdf_printed_by_a_browser_keeps_its_larger_superscripts():
    pdf, left = FPDF(unit="pt"), 40
    pdf.add_page()
    for text, rise in [("Platelets under 50 x 10", 0), ("9", 4.5), ("/L, or low PaO", 0), ("2", -3), (" at rest.", 0)]:
        pdf.set_font("Helvetica", size=10 if rise else 12)
        pdf.text(left, 100 - rise, text)
        left += pdf.get_string_width(text)
    assert document_text(bytes(pdf.output()), "a.pdf") == "Platelets under 50 x 10^9/L, or low PaO2 at rest."


def test_a_pdf_table_shows_its_columns_and_warns_of_a_row_that_lacks_one():
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Helvetica", size=11)
    pdf.multi_cell(120, 6, "Give one of these drugs, by mouth if possible, and review the patient in the morning.")
    pdf.ln()
    with pdf.table(first_row_as_headings=False, v_align="TOP") as table:
        for row in (
            ["Drug", "Oral", "Intravenous"],
            ["Labetalol", "200 mg", "20 mg\nslowly"],
            ["Hydralazine", "", "5 mg"],
        ):
            table.row(row)
    assert passages(bytes(pdf.output()), "a.pdf")[0].text.splitlines() == [
        "Give one of these drugs, by mouth if possible, and review the patient in the morning.",
        "Drug | Oral | Intravenous",
        "Labetalol | 200 mg | 20 mg",
        "slowly",
        "Hydralazine | 5 mg [columns unclear: see the page]",
    ]


def test_an_indented_item_in_word_carries_the_one_above_it():
    document = word_document()
    for text, style in [("Warfarin", ""), ("3 mg at night", " 2"), ("Stockings", "")]:
        document.add_paragraph(text, style=f"List Bullet{style}")
    level = f'<w:numPr {nsdecls("w")}><w:ilvl w:val="1"/></w:numPr>'
    document.add_paragraph("knee length", style="List Paragraph")._p.pPr.append(parse_xml(level))
    ending = "- Warfarin\n- Warfarin: 3 mg at night\n- Stockings\n- Stockings: knee length"
    assert passages(saved(document), "a.docx")[-1].text.endswith(ending)


def math(tag, **parts):
    """Word's markup for a fraction, a power or the like. A part is markup, or plain text."""
    marked = {name: text if text[0] == "<" else f"<m:r><m:t>{text}</m:t></m:r>" for name, text in parts.items()}
    return f"<m:{tag}>{''.join(f'<m:{name}>{text}</m:{name}>' for name, text in marked.items())}</m:{tag}>"


@pytest.mark.parametrize(
    ("equation", "line"),
    [
        ("<m:r><m:t>≥2.5</m:t></m:r>", "≥2.5"),
        ("<m:r><m:t>1</m:t></m:r>" + math("f", num="1", den="2"), "1 1/2"),
        (math("f", num="140-age", den="72"), "(140-age)/72"),
        (math("f", num="QT", den=math("rad", e="RR")), "QT/(√RR)"),
        (math("sSup", e=math("d", e="a+b"), sup="2"), "(a+b)^2"),
    ],
)
def test_word_keeps_an_equation(equation, line):
    document = word_document()
    document.add_paragraph("Use ")._p.append(parse_xml(f"<m:oMath {nsdecls('m')}>{equation}</m:oMath>"))
    assert passages(saved(document), "a.docx")[-1].text.endswith(f"Use {line}")


def test_word_saved_as_strict_open_xml_reads_the_same():
    usual, strict = saved(word_document()), io.BytesIO()
    names = b"schemas.openxmlformats.org/wordprocessingml/2006", b"purl.oclc.org/ooxml/wordprocessingml"
    with zipfile.ZipFile(io.BytesIO(usual)) as source, zipfile.ZipFile(strict, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(*names))
    assert passages(strict.getvalue(), "a.docx") == passages(usual, "a.docx")


def test_an_accent_that_is_stored_apart_joins_its_letter():
    assert document_text("<p>Me\u0301nie\u0300re".encode(), "a.html") == "M\u00e9ni\u00e8re"


def test_word_keeps_cells_in_content_controls_and_merged_cells_and_drops_a_hidden_style():
    document = word_document()
    table = document.add_table(3, 2)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Aspirin"
    table.cell(0, 1).text, table.cell(1, 1).text = "300 mg", "75 mg"
    table.cell(2, 0).text, table.cell(2, 1).text = "Heparin", "5000 units"
    row, control = table.rows[2]._tr, parse_xml(f"<w:sdt {nsdecls('w')}><w:sdtContent/></w:sdt>")
    row.addprevious(control)
    control[0].append(row)
    document.styles.add_style("Draft", 1).font.hidden = True
    document.add_paragraph("Give ten times that.", "Draft")
    assert passages(saved(document), "a.docx")[-1].text.endswith("Aspirin: 300 mg\nAspirin: 75 mg\nHeparin: 5000 units")


def test_a_word_note_keeps_its_page_header_and_its_empty_cells():
    document = word_document()
    document.sections[0].header.paragraphs[0].text = "Age: 80"
    cells = document.add_table(1, 3).rows[0].cells
    cells[0].text, cells[2].text = "Rash", "X"
    text = document_text(saved(document), "note.docx")
    assert text.startswith("Age: 80\n") and text.endswith("\nRash\t\tX")
    assert "Age" not in repr(passages(saved(document), "a.docx"))


def test_a_word_file_that_unpacks_hugely_is_refused_before_it_is_unpacked():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b" " * (MAX_UNPACKED_BYTES + 1))
    tracemalloc.start()
    with pytest.raises(InputError, match="unpacked, its text is over"):
        document_text(packed.getvalue(), "a.docx")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ("CRP <5, Hb >10, U&Es; D&V", "CRP <5, Hb >10, U&Es; D&V"),
        ("Doesn&#39;t smoke &amp; is well", "Doesn't smoke & is well"),
        ("<p>No rash.</p><p>CRP <5, Hb >10</p>", "No rash.\nCRP <5, Hb >10"),
        ("<b>No</b> rash\nFever", "No rash\nFever"),
        (r"Seen. {\rtf1\ansi{\fonttbl{\f0 Arial;}}Can\rquote t eat{\v  or drink}. 39\'b0C}", "Seen. Can’t eat. 39°C"),
        (r"{\rtf1 Pain in the \strike left \strike0 right knee}", "Pain in the right knee"),
        (r"{\rtf1 {\b\striked1\f0 No {\i known} }allergy to latex}", "allergy to latex"),
        (r"{\rtf1 Pulse \v\'b1 140\u8805? \{x\}\rquote\plain 80{\deleted\revauthdel1 , irregular}}", "Pulse 80"),
        (r"{\rtf1 \strike Pale {\strike0 Flushed}\v \strike0 cold\par\v0 Alert}", "Flushed\nAlert"),
        (r"{\rtf1{\stylesheet{\s1\strike Old;}}\viewkind4 See C:\\v and \\strike}", r"See C:\v and \strike"),
        (r"{\rtf1\trowd WBC\cell 3 x 10{\super 9}\cell\row}", "WBC\t3 x 10^9\t\n"),
    ],
)
def test_markup_is_taken_out_of_a_note(given, text):
    assert without_markup(given) == text
