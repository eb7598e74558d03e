"""What an import may replace and remove, and undoing it. Every patient here is invented."""

import base64
import io
import json
import sys

import pytest

from ehr_store import history
from ehr_store.importing.importer import preview
from ehr_store.importing.plan import ImportOptions
from kg_builder.runtime.errors import InputError
from tests.ehr_store.helpers import all_bytes, diagnoses, load

HEADER = "ID,Name,Age,Sex,Symptoms,Diagnosis\n"
JANUARY = HEADER + "1,Ann Reed,34,F,dyspnea,PE\n2,Bob Stone,61,M,cough,Pneumonia\n"
FEBRUARY = HEADER + "1,Dee Marsh,70,F,sneezing,Common cold\n2,Ed Lyle,25,M,headache,Migraine\n3,Fay Wu,45,F,fever,Flu\n"


@pytest.fixture(autouse=True)
def fixed_key(store):
    """A name's mark is one byte, which two names share under one key in 256."""
    with store.database.writing() as connection:
        connection.execute("UPDATE meta SET value = '00' WHERE name = 'secret'")


def undo(store):
    history.undo_import(store.database, history.last_import(store.database))
    store.update_index()


def test_next_months_sheet_is_refused_until_it_has_a_source(store):
    load(store, JANUARY)
    before = list(store.records())
    with pytest.raises(InputError, match=r"row 2 has another name, age and illness .* --source"):
        load(store, FEBRUARY)
    assert list(store.records()) == before
    assert (load(store, FEBRUARY, source="feb").added, store.count()) == (3, 5)


@pytest.mark.parametrize(
    ("row", "refused"),
    [
        ("1,Ann Reed,43,F,dyspnea,PE", False),
        ("1,Ann Reed,34,F,cough,Pneumonia", False),
        ("1,Ann Read,34,F,dyspnea;cough,PE", False),
        ("1,Joy Bell,34,F,cough,Pneumonia", True),
        ("1,,70,M,dyspnea,PE", True),
        ("1,,52,F,hemoptysis,PE", True),
    ],
)
def test_one_difference_is_a_correction_and_two_are_another_person(store, row, refused):
    load(store, JANUARY)
    seen = preview([("visits.csv", (HEADER + row).encode())]).report
    assert (seen.updated, bool(seen.refusal)) == (1, refused)


VISITS = "Visit ID,Patient ID,MRN,Name,Age,Sex,Symptoms,Diagnosis\n"
FIRST_VISIT = "v1,7,3141592,Una Frost,28,F,cough,Pneumonia\n"
NAMESAKE = "v2,7,2718281,Rex Dale,30,M,dyspnea,PE\n"


@pytest.mark.parametrize(
    ("row", "refused"),
    [
        (NAMESAKE, True),
        ("v2,7,2718281,Ivy Dale,28,F,dyspnea,PE", True),
        ("v2,7,,,75,M,dyspnea,PE", True),
        ("v2,7,3141592,Una Dale,36,F,dyspnea,PE", False),
        ("v2,7,3141592,Una Frost,61,F,dyspnea,PE", False),
        ("v2,7,,,,,dyspnea,PE", False),
    ],
)
def test_a_new_visit_joins_a_stored_patient_only_if_it_could_be_theirs(store, row, refused):
    load(store, VISITS + FIRST_VISIT)
    assert bool(preview([("visits.csv", (VISITS + row).encode())]).report.refusal) == refused


@pytest.mark.parametrize(("way_out", "patients"), [({"source": "annex"}, 2), ({"replace": True}, 1)])
def test_another_person_under_a_patients_id_goes_in_only_as_told(store, way_out, patients):
    load(store, VISITS + FIRST_VISIT)
    with pytest.raises(InputError, match=r"row 2 has another name, patient number and sex than the stored patient"):
        load(store, VISITS + NAMESAKE)
    assert load(store, VISITS + NAMESAKE, **way_out).added == 1
    assert len({record.patient_key for record in store.records()}) == patients


def test_within_one_import_the_second_person_is_rejected_each_time(store):
    for added in (1, 0):
        report = load(store, VISITS + FIRST_VISIT + NAMESAKE)
        assert (report.added, report.rejected, diagnoses(store)) == (added, 1, ["Pneumonia"])


def test_a_sheet_that_does_not_say_who_is_refused_if_most_of_its_rows_are_unrelated(store):
    def sheet(diagnosis, symptom):
        return "id,diagnosis,symptoms\n" + "".join(f"{n},{diagnosis},{symptom}\n" for n in range(4))

    load(store, sheet("PE", "dyspnea"))
    with pytest.raises(InputError, match="--source"):
        load(store, sheet("Pneumonia", "cough"))


def test_imports_are_undone_one_by_one_and_leave_no_trace(store, home):
    load(store, JANUARY)
    january = set(store.records())
    seen = preview([("visits.csv", FEBRUARY.encode())], ImportOptions(replace=True)).report
    assert load(store, FEBRUARY, replace=True).totals == seen.totals
    load(store, FEBRUARY)  # changes nothing, so there is nothing of it to undo
    assert history.last_import(store.database).counts == {"added": 1, "replaced": 2, "removed": 0}
    undo(store)
    assert set(store.records()) == january and b"Migraine" not in all_bytes(home)
    undo(store)
    assert (store.count(), history.last_import(store.database)) == (0, None)


def test_a_ruled_out_row_removes_only_the_diagnosis_that_it_names(store):
    load(store, "id,diagnosis,symptoms\n1,Pneumonia,cough\n1,PE ruled out,cough\n2,PE,dyspnea\n3,?PE,cough\n")
    assert store.count() == 3
    report = load(store, "id,diagnosis,symptoms\n1,PE ruled out,cough\n2,Pulmonary embolism excluded,\n3,No PE,\n")
    assert (report.removed, diagnoses(store)) == (2, ["Pneumonia"])
    undo(store)
    assert store.count() == 3


def test_a_ruled_out_row_of_another_person_removes_nothing(store):
    load(store, JANUARY)
    report = load(store, HEADER + "1,Ed Lyle,25,M,cough,PE ruled out\n")
    assert (report.removed, report.rejected, store.count()) == (0, 1, 2)


def test_a_partial_fhir_update_leaves_the_fuller_record(store):
    links = {"subject": {"reference": "Patient/p"}, "encounter": {"reference": "Encounter/e"}}
    condition = {"resourceType": "Condition", "id": "c", "code": {"text": "Pneumonia"}, **links}
    patient = {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1960-05-01"}
    encounter = {"resourceType": "Encounter", "id": "e", "period": {"start": "2020-06-01"}, "subject": links["subject"]}
    load(store, "\n".join(map(json.dumps, [condition, patient, encounter])), "all.ndjson")
    before = list(store.records())
    report = load(store, json.dumps(condition), "Condition.ndjson")
    assert "fuller" in str(report.rejections[0][1]) and list(store.records()) == before
    assert load(store, json.dumps(condition), "Condition.ndjson", replace=True).updated == 1


def fhir_visit(diagnosis, note):
    links = {"subject": {"reference": "Patient/p"}, "encounter": {"reference": "Encounter/e"}}
    document = {
        "resourceType": "DocumentReference",
        "subject": links["subject"],
        "context": {"encounter": [links["encounter"]]},
        "content": [{"attachment": {"contentType": "text/plain", "data": base64.b64encode(note.encode()).decode()}}],
    }
    resources = [
        {"resourceType": "Patient", "id": "p", "gender": "male", "birthDate": "1948-02-01"},
        {"resourceType": "Encounter", "id": "e", "period": {"start": "2021-03-01"}, "subject": links["subject"]},
        {"resourceType": "Condition", "id": "c", "code": {"text": diagnosis}, **links},
        document,
    ]
    return "\n".join(map(json.dumps, resources))


@pytest.mark.parametrize("later_note", ["Telephoned about a rash and itching.", "Cough, fever: better."])
def test_a_fhir_update_with_only_a_later_note_leaves_the_record(store, later_note):
    note = "Came in from his allotment with a cough and a fever, and was seen on the ward."
    load(store, fhir_visit("Pneumonia", note), "all.ndjson")
    before = list(store.records())
    assert load(store, fhir_visit("Gout", later_note), "since.ndjson").rejected == 1
    assert list(store.records()) == before
    assert load(store, fhir_visit("Influenza", f"{note} {later_note}"), "all.ndjson").updated == 1


def test_keeping_no_text_keeps_none_for_undoing(store, home):
    content = "id,diagnosis,note\n1,Pneumonia,Cough. Keeps seventeen ferrets.\n"
    load(store, content)
    assert load(store, content, keep_notes=False).updated == 1
    assert b"ferrets" not in all_bytes(home)


def test_choices_are_remembered_for_the_same_layout_and_said(store, dxpilot):
    choices = {"mapping": {"Krankheit": "diagnosis", "Verlauf": "symptoms"}, "matches": {"Lungenfieber": "pneumonia"}}
    load(store, "Krankheit,Verlauf\nLungenfieber,cough\n", **choices)
    report = load(store, "Verlauf,Krankheit\nfever,Lungenfieber\n")
    assert diagnoses(store) == ["Pneumonia", "Pneumonia"]
    assert report.remembered == {"krankheit": "diagnosis", "verlauf": "symptoms", "lungenfieber": "Pneumonia"}
    with pytest.raises(InputError, match="--map"):
        load(store, "Krankheit,Verlauf,Station\nLungenfieber,cough,7\n")
    assert "lungenfieber=pneumonia" in dxpilot("records", "choices")[1]
    dxpilot("records", "choices", "--forget")
    with pytest.raises(InputError, match="--map"):
        load(store, "Krankheit,Verlauf\nLungenfieber,cough\n")


def test_a_visit_stored_before_its_patient_column_was_known_is_not_doubled(store):
    content = "Patient #,Age,Symptoms,Diagnosis\nP-1001,34,cough,Pneumonia\nP-1001,34,dyspnea,PE\n"
    load(store, content, mapping={"Patient #": "identifier"})
    with store.database.writing() as connection:
        connection.execute("UPDATE records SET import_number = NULL, row_mark = ''")
    history.forget_choices(store.database)
    load(store, content)
    assert (store.count(), len({each.patient_key for each in store.records()})) == (2, 1)


def test_a_script_is_told_the_plan_and_only_a_terminal_is_asked(store, dxpilot, tmp_path, monkeypatch):
    load(store, JANUARY)
    (file := tmp_path / "corrected.csv").write_text(JANUARY.replace("34", "43"))
    with monkeypatch.context() as patched:
        patched.setattr("copilot_app.cli.terminal.at_terminal", lambda: True)
        patched.setattr(sys, "stdin", io.StringIO("n\n"))
        code, said = dxpilot("records", "import", file)
    assert code == 1 and "Go ahead?" in said and {each.age_years for each in store.records()} == {34, 61}
    code, said = dxpilot("records", "import", file)
    assert code == 0 and "adds 0, replaces 1 and removes 0" in said and "Go ahead?" not in said
    assert dxpilot("records", "undo")[0] == 0 and {each.age_years for each in store.records()} == {34, 61}


@pytest.mark.parametrize(
    ("name", "refused"),
    [("Thea Lomax", True), ("Mrs T. Gail Lomax", True), ("Mrs Una Lomax", False), ("FROST, Oona", False)],
)
def test_a_name_with_no_word_in_common_is_another_person_under_the_same_mrn(store, name, refused):
    load(store, VISITS + FIRST_VISIT.replace("Una", "Mrs T. Una"))
    row = f'v2,7,3141592,"{name}",31,F,dyspnea,PE'
    assert bool(preview([("visits.csv", (VISITS + row).encode())]).report.refusal) == refused


def unnamed(people, month, id_column="Patient ID"):
    rows = (f"{number},2024-{month:02}-09,{person},cough,Pneumonia\n" for number, person in enumerate(people, start=1))
    return f"{id_column},Date,Age,Sex,Symptoms,Diagnosis\n" + "".join(rows)


@pytest.mark.parametrize("id_column", ["Patient ID", "Visit ID"])
def test_a_renumbered_sheet_without_names_is_refused_though_each_row_differs_in_one_way(store, id_column):
    load(store, unnamed(["30,F", "72,M", "55,F", "41,M"], 5, id_column))
    june = unnamed(["66,F", "72,F", "18,F", "41,M"], 6, id_column)
    with pytest.raises(InputError, match=r"row 2 has another age .* --source"):
        load(store, june)
    load(store, june, source="june")
    assert len({record.patient_key for record in store.records()}) == 8


def test_renumbered_sheets_are_refused_when_they_come_together(store):
    files = [("may.csv", unnamed(["30,F", "72,M"], 5).encode()), ("june.csv", unnamed(["33,M", "20,M"], 6).encode())]
    assert "june.csv, row 2 has another sex" in str(preview(files).report.refusal)


def test_unnamed_patients_may_return_despite_one_slip_and_the_import_says_what_it_assumed(store):
    load(store, unnamed(["30,F"] * 6, 5))
    report = load(store, unnamed(["31,F"] * 5 + ["31,M"], 6))
    assert (report.added, len({record.patient_key for record in store.records()})) == (6, 6)
    assert "only a short id ties to a stored patient, with no name or MRN: 6" in "".join(report.describe())


@pytest.mark.parametrize(
    "row", ["v1,,F,cough,Asthma", "v1,52,,cough,Asthma", "v1,52,F,coding amended,Pneumonia", "v1,,,cough,Pneumonia"]
)
def test_an_amendment_does_not_empty_a_record_unasked(store, row):
    header = "Visit ID,Age,Sex,Note,Diagnosis\n"
    load(store, header + "v1,52,F,cough,Pneumonia")
    before = list(store.records())
    assert (load(store, header + row).rejected, list(store.records())) == (1, before)
    assert load(store, header + row, replace=True).updated == 1


def test_impossible_values_and_stray_notes_are_counted(store):
    rows = "a;cough;86;70;Asthma\nb;cough;0,91;71;Asthma\n;and at night;;;\nc;cough;0,88;72;Asthma\n"
    assert load(store, "ID;Note;SpO2;Pulse;Diagnosis\n" + rows).notices == [
        'Values under "SpO2" are impossible or in an unknown unit, and were left out: 2. '
        "The first is in visits.csv, row 3.",
        "Rows that hold only a note may continue the row above, and were left out: 1. "
        "The first is in visits.csv, row 4.",
    ]


def test_a_disposal_or_a_ditto_is_no_diagnosis(store):
    report = load(store, "Note,Diagnosis\ncough,LWBS\nfever,Ditto\nrash,See letter\nwheeze,PMHx asthma\n")
    assert (report.added, report.no_diagnosis) == (0, 4)


def test_a_subtype_keeps_its_own_code(store):
    load(store, "Note,Diagnosis\nchest pain,nstemi\nsweating,Heart attack\n", pack="general")
    assert sorted(each.icd10 for each in store.records()) == ["I21.4", "I21.9"]
