"""Every patient here is invented."""

import gzip
import io
import json
import zipfile

import openpyxl
import pytest

from ehr_store.importing.importer import preview
from ehr_store.importing.plan import ImportOptions
from kg_builder.runtime.errors import InputError, on_page
from tests.ehr_store.helpers import all_bytes, load, run

ROWS = [
    ["id", "age", "sex", "diagnosis", "note"],
    ["1", "61", "M", "Pneumonia", "Cough and fever, no headache. Café owner."],
    ["2", "1.5", "F", "Common cold", "Sneezing"],
]


def text(rows=ROWS, delimiter=",", end="\n"):
    return "".join(delimiter.join(f'"{cell}"' for cell in row) + end for row in rows)


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Visits, March"], [], *ROWS[:2], [2, 1.5, *ROWS[2][2:]]]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def archive():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as zipped:
        zipped.writestr("export/visits.csv", text())
        zipped.writestr("export/readme.txt", "Exported for review.")
    return file.getvalue()


def read(content, name="visits.csv", **options):
    data = content.encode() if isinstance(content, str) else content
    seen = preview([(name, data)], ImportOptions(**options), examples=100)
    return seen.report, [example.record for example in seen.examples]


def facts(records):
    return [(r.age_years, r.sex, r.condition, r.present, r.absent, r.note) for r in records]


@pytest.mark.parametrize(
    "content",
    [
        text(delimiter=";").replace("1.5", "1,5"),
        text(delimiter="\t").encode("utf-16"),
        text(end="\r\n").encode("utf-8-sig"),
        text(end="\r").encode("cp1252"),
        "Visits in March\n\n" + text(end="\n,,,,\n"),
        text([["Visit ID", "AGE (years)", "Gender", "Final Diagnosis", "Clinical Notes"], *ROWS[1:]]),
        text().replace('"M"', '"male"').replace("Pneumonia", "PNEUMONIA").replace("1.5", "18 months"),
        "\n".join(json.dumps(dict(zip(ROWS[0], row, strict=True))) for row in ROWS[1:]),
        json.dumps([dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]], indent=2),
        gzip.compress(text().encode()),
        workbook(),
        archive(),
        text().replace("Sneezing", "Sneezing\0"),
    ],
    ids=range(13),
)
def test_a_file_reads_the_same_however_it_was_saved(store, content):
    report, records = read(content)
    assert report.rejected == 0
    assert facts(records) == [
        (61, "male", "pneumonia", ("cough", "fever"), ("headache",), ROWS[1][4]),
        (1.5, "female", "cold", ("sneezing",), (), "Sneezing"),
    ]


def test_importing_twice_changes_nothing_and_a_changed_row_updates(store):
    assert load(store, text()).added == 2
    revision = store.revision()
    assert (load(store, text(delimiter=";")).unchanged, store.revision()) == (2, revision)
    assert load(store, text().replace("Sneezing", "Sore throat")).updated == 1
    without_ids = text([row[1:] for row in ROWS])
    assert (load(store, without_ids).added, load(store, without_ids).added) == (2, 0)


def test_bad_rows_are_placed_without_their_content_and_the_rest_go_in(store):
    rows = 'id,age,diagnosis,symptoms\n1,400,Secretitis,cough\n2,30,PE\n3,30,PE,"cough\n4,30,PE,cough\n5,30,,cough\n'
    report = load(store, rows + "4,31,PE,fever\n")
    assert (report.added, report.no_diagnosis) == (1, 1)
    assert [place for place, _ in report.rejections] == [f"visits.csv, row {row}" for row in (2, 3, 4, 7)]
    assert "Secretitis" not in json.dumps(report.to_json())


def test_columns_of_findings_and_measurements(store):
    _, (saved,) = read("age;diagnosis;Cough;Sore throat;Temperature (C);Heart rate\n40;Pneumonia;yes;0;39,4;128\n")
    assert {"cough", "high_fever", "tachycardia"} <= set(saved.present)
    assert "sore_throat" in saved.absent
    _, (cool, hot) = read("diagnosis,Fever,Headache,Nausea\nPneumonia,36.6,3,severe\nPneumonia,39.6,0,\n")
    assert "fever" not in cool.present and {"headache", "nausea"} <= set(cool.present)
    assert "high_fever" in hot.present and hot.absent == ("headache",)


def test_a_note_saved_as_html_reads_as_its_text(store):
    _, (marked, plain) = read("diagnosis,note\nPE,<p>No <b>fever</b></p><p>Cough</p>\nPE,CRP <5 and Hb >10\n")
    assert (marked.present, marked.absent, plain.note) == (("cough",), ("fever",), "CRP <5 and Hb >10")


def test_a_note_saved_as_rtf_reads_as_its_text(store):
    note = r"{\rtf1\ansi{\colortbl;\red0;}\pard Seen by Dr\~Brown.\par Cough. She doesn\rquote t have fever.\par}"
    _, (saved,) = read(f'diagnosis,note\nPE,"{note}"\n')
    assert (saved.present, saved.absent) == (("cough",), ("fever",))
    assert "Brown" not in saved.note and "rtf" not in saved.note


@pytest.mark.parametrize(
    "content",
    [
        'id,sex,diagnosis,note\nV1,F,PE,"Breathless.\nV2,F,Gout,Hot toe.\nV3,M,Pneumonia,Cough. Height 5\'10"\n',
        'id,note,age,diagnosis\nV1,"Breathless,40,PE\nV2,Hot toe,50,Gout\nV3,Cough. Scar of 2",20,Pneumonia\n',
    ],
)
def test_an_unclosed_quote_costs_its_own_row_and_swallows_no_other(store, content):
    report, records = read(content)
    assert [place for place, _ in report.rejections] == ["visits.csv, row 2"]
    assert [each.diagnosis for each in records] == ["Gout", "Pneumonia"]


def test_a_note_of_several_lines_with_commas_is_one_row(store):
    report, records = read('id,note,diagnosis\n1,"Cough, fever\n2 days, worse, at night",Pneumonia\n')
    assert (report.rejected, len(records)) == (0, 1)


def test_other_columns_take_a_mapping(store):
    content = "Krankheit,Verlauf\nPneumonia,cough\n"
    with pytest.raises(InputError, match="--map") as refusal:
        read(content)
    assert on_page(refusal.value.message).endswith('have a column read as "diagnosis".')
    assert read(content, mapping={"Krankheit": "diagnosis", "Verlauf": "note"})[1][0].present == ("cough",)


def test_an_ambiguous_date_is_refused_until_the_file_or_a_flag_settles_it(store):
    content = "dob,date,diagnosis,symptoms\n03/04/1980,2021-03-20,PE,dyspnea\n"
    with pytest.raises(InputError, match=r"row 2.*--day-first"):
        read(content)
    assert read(content, day_first=False)[1][0].age_years == 41
    assert read(content + "25/04/1980,2021-03-20,PE,dyspnea\n")[1][0].age_years == 40


def test_no_identifier_is_written(store, home):
    header = "mrn,name,phone,favourite,age,diagnosis,note\n"
    load(store, header + "A7731905,Hope Long,555-0142,marzipan,97,PE,hope long (a7731905) is breathless\n")
    (saved,) = store.records()
    assert (saved.age_years, saved.present) == (90, ("dyspnea",))
    assert "hope" not in saved.note and "long" not in saved.note
    assert not any(trace in all_bytes(home) for trace in (b"7731905", b"555-0142", b"marzipan"))


def test_a_site_can_keep_findings_and_no_text(store, home):
    load(store, text(), keep_notes=False)
    assert next(store.records()).present == ("cough", "fever")
    assert b"owner" not in all_bytes(home)


@pytest.mark.parametrize(
    ("stated", "condition"),
    [("J18.9", "pneumonia"), ("pe", "embolism"), ("Pneumonia (disorder)", "pneumonia"), ("i2699", "embolism")],
)
def test_diagnoses_match_by_code_name_or_synonym(store, stated, condition):
    assert read(f"diagnosis,symptoms\n{stated},cough\n")[1][0].condition == condition


def test_doubtful_and_unknown_diagnoses_keep_their_names_and_social_facts_are_skipped(store):
    names = ["Pnuemonia", "?PE", "Pneumonia after surgery", "Gout", "Full-time employment (finding)", "PE ruled out"]
    content = "diagnosis,symptoms\n" + "".join(f"{name},cough\n" for name in names)
    report, records = read(content)
    assert [(each.diagnosis, each.condition) for each in records] == [(name, None) for name in names[:4]]
    assert (list(report.doubtful), list(report.unknown), report.no_diagnosis) == (names[:3], ["Gout"], 2)
    assert read(content, matches={"Pnuemonia": "pneumonia"})[1][0].condition == "pneumonia"


def test_an_unknown_diagnosis_keeps_its_eponym_and_loses_the_patients_name(store):
    rows = "name,diagnosis,symptoms\nAda Quennell,Glanzmann's thrombasthenia,cough\nAda Quennell,Ada's colitis,cough\n"
    assert [each.diagnosis for each in read(rows)[1]] == ["Glanzmann's thrombasthenia", "[NAME]'s colitis"]


def test_a_notes_own_diagnosis_is_no_finding(store):
    _, (own, other) = read("diagnosis,note\nAsthma,Cough. Has asthma.\nPneumonia,Cough. Has asthma.\n")
    assert (own.present, other.present) == (("cough",), ("cough", "history_asthma"))


@pytest.mark.parametrize("content", [b"", bytes(range(256)) * 9, b"PK\x03\x04cut", b"a,b\n1,2\n", b'{"a": ['])
def test_what_holds_no_records_is_refused_in_one_line(store, content):
    with pytest.raises(InputError, match=r"^visits\.csv[^\n]+$"):
        load(store, content)
    assert not store.folder.exists()


def test_a_dry_run_shows_each_column_and_writes_nothing(store):
    result = run("import", "-", "--dry-run", input="age,diagnosis,symptoms,ward\n40,PE,dyspnea,7\n")
    assert "ward       dropped" in result.stdout and "would be imported: 1." in result.stdout
    assert not store.folder.exists()


def test_a_negative_test_and_a_relatives_illness_are_not_the_patients_diagnosis():
    names = ["Influenza swab negative", "Sister had pneumonia", "FHx asthma", "Meningitis gram negative"]
    report, records = read("diagnosis,symptoms\n" + "".join(f"{name},cough\n" for name in names))
    assert ([each.diagnosis for each in records], report.no_diagnosis) == (names[3:], 3)


def test_a_ruled_out_row_counts_as_skipped_only_if_nothing_else_came_of_its_visit(store):
    header = "id,diagnosis,symptoms\n"
    first = load(store, header + "1,PE excluded,cough\n1,Pneumonia,cough\n2,PE excluded,cough\n")
    assert (first.added, first.no_diagnosis) == (1, 1)
    later = load(store, header + "1,Pneumonia ruled out,cough\n")
    assert (later.removed, later.describe()) == (1, ["Records that the source has withdrawn or superseded: 1."])


def test_a_workbooks_row_is_rejected_if_a_cell_that_is_read_is_struck_out(store):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append([*row, "Porter booked"])
    book.active["D2"].font = book.active["F3"].font = openpyxl.styles.Font(strike=True)
    book.save(file)
    report = load(store, file.getvalue(), "ward.xlsx")
    ((place, reason),) = report.rejections
    assert report.added == 1 and place.endswith("row 2") and "struck out" in reason


def oximetry(value, number_format):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["age", "diagnosis", "note", "Oxygen saturation"])
    book.active.append([58, "Asthma", "Wheezy", value])
    book.active["D2"].number_format = number_format
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(("value", "number_format"), [(0.855, "0.0%"), (85, '0"%"'), (85, r"0\%"), (85, "General")])
def test_a_workbooks_percentage_is_read_as_it_is_shown(store, value, number_format):
    load(store, oximetry(value, number_format), "clinic.xlsx")
    assert "hypoxia" in next(store.records()).present


def test_a_row_without_an_id_that_was_stored_with_its_percentage_as_a_fraction_is_not_added_again(store):
    load(store, oximetry(0.83, "General"), "clinic.xlsx")
    report = load(store, oximetry(0.83, "0%"), "clinic.xlsx")
    (record,) = store.records()
    assert report.updated == 1 and "hypoxia" in record.present
