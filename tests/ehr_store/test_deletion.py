"""Every patient here is invented."""

import gc
import sqlite3
import threading
import time

import pytest

from copilot_app.consultation.kept import kept_cases
from copilot_app.operations.erasure import erase, is_erased, plan_erasure
from ehr_store.deletion import Target
from ehr_store.importing import confirmed
from ehr_store.sources.findings import read_phrase
from ehr_store.store import RecordStore
from kg_builder.runtime.errors import InputError
from tests.ehr_store.helpers import all_bytes, diagnoses, found, load, save_consultation

NUMERIC = "visit_id,patient_id,symptoms,diagnosis\n1,3,cough,Pneumonia\n3,1,dyspnea,PE\n4,1,sneezing,Common cold\n"
BOTH = "Patient ID,MRN,Symptoms,Diagnosis\n77,MRN5501,cough,Pneumonia\n77,MRN5501,dyspnea,PE\n78,MRN5502,fever,Gout\n"


def delete(store, given, kind="either", source=None):
    return erase(store, plan_erasure(store, [Target(given, kind)], source))


def test_an_id_of_both_a_patient_and_anothers_visit_is_asked_about(store, dxpilot):
    load(store, NUMERIC)
    code, said = dxpilot("records", "delete", "3")
    assert code == 2 and "--patient ID or --visit ID" in said
    assert "Records to delete: 2." in dxpilot("records", "delete", "--patient", "1", "--dry-run")[1]
    assert store.count() == 3
    dxpilot("records", "delete", "--visit", "3")
    assert diagnoses(store) == ["Common cold", "Pneumonia"]
    dxpilot("records", "delete", "--patient", "3")
    assert diagnoses(store) == ["Common cold"]


@pytest.mark.parametrize(
    ("content", "given"),
    [
        (BOTH, "mrn-5501"),
        (BOTH.replace("Patient ID,MRN", "Patient #,Ward"), "77"),
        (BOTH.replace("MRN5501", "943 476 5919"), "9434765919"),
        (BOTH.replace("77,", "00412345,"), "412345"),
    ],
)
def test_a_patient_is_deleted_by_any_of_their_numbers(store, content, given):
    load(store, content)
    assert (delete(store, given), diagnoses(store)) == (2, ["Gout"])


def test_an_id_that_two_sources_use_needs_its_source(store):
    load(store, "id,symptoms,diagnosis\n1,cough,Pneumonia\n")
    load(store, "id,symptoms,diagnosis\n1,dyspnea,PE\n2,fever,Gout\n", source="feb")
    with pytest.raises(InputError, match="--source"):
        delete(store, "1")
    assert (delete(store, "1", source="feb"), delete(store, "2"), diagnoses(store)) == (1, 1, ["Pneumonia"])


def test_a_visit_that_arrives_after_the_plan_goes_with_its_patient(store):
    load(store, BOTH)
    planned = plan_erasure(store, [Target("78")])
    load(store, BOTH + "78,MRN5502,sneezing,Common cold\n")
    assert (erase(store, planned), store.count()) == (2, 2)


def test_the_same_export_brings_a_patient_back_only_when_told(store):
    load(store, BOTH)
    delete(store, "77")
    report = load(store, BOTH)
    assert (report.added, report.deleted_earlier) == (0, 2) and "--bring-back" in str(report.rejections[0][1])
    assert load(store, BOTH, bring_back=True).added == 2
    assert load(store, BOTH).unchanged == 3


def test_saved_work_earlier_versions_and_half_restored_files_go_with_the_patient(store, home):
    load(store, "id,MRN,note,diagnosis\n1,MRN5501,Cough. Keeps ferrets.,Pneumonia\n2,MRN5502,Fever,Gout\n")
    load(store, "id,MRN,note,diagnosis\n1,MRN5501,Cough. Keeps stoats.,Pneumonia\n")
    save_consultation("aaaaaaaa", "MRN5501 is back, with a cough. Keeps weasels.")
    confirmed.add_confirmed_case(store, "aaaaaaaa", "pneumonia", text="Cough. Keeps weasels.")
    save_consultation("bbbbbbbb", "MRN5502, cough for 1 day")
    (home / ".staging").mkdir()
    for left_by_a_kill in ("records/.records.sqlite.partial", ".staging/copy", "consultations/x/.aaaaaaaa.json.tmp"):
        (home / left_by_a_kill).parent.mkdir(exist_ok=True)
        (home / left_by_a_kill).write_text("Keeps minks.")
    opened_at = time.time()
    assert delete(store, "1") == 2
    assert not any(animal in all_bytes(home) for animal in (b"ferrets", b"stoats", b"weasels", b"minks", b"MRN5501"))
    assert [case_id for case_id, _ in kept_cases()] == ["bbbbbbbb"]
    assert is_erased(store, "aaaaaaaa") and is_erased(store, "cccccccc", "mrn 1; MRN5501", opened_at)
    assert not is_erased(store, "cccccccc", "MRN5501 attends again", time.time())


def test_a_patient_who_is_only_in_a_saved_consultation_can_be_deleted(store):
    save_consultation("aaaaaaaa", "Hospital number 48213. Platelets 250000.")
    with pytest.raises(InputError, match="No record"):
        delete(store, "250000")
    delete(store, "48213")
    assert not list(kept_cases())


@pytest.mark.parametrize("written", ["pt no. 615204", "URN 615204", "Unit number: 615204", "Ann Lee (615204)"])
def test_a_consultation_is_found_by_its_number_however_that_is_labelled(store, written):
    save_consultation("aaaaaaaa", f"{written}, cough.")
    save_consultation("bbbbbbbb", "Vomiting, hCG 615204.")
    delete(store, "615204")
    assert [case_id for case_id, _ in kept_cases()] == ["bbbbbbbb"]


def test_no_text_stays_in_memory(store):
    load(store, "id,note,symptoms,diagnosis\n1,Cough. Keeps ferrets.,ferret bite,Pneumonia\n")
    assert found(store, "cough")
    delete(store, "1")
    gc.collect()
    assert read_phrase.cache_info().currsize == 0
    assert not [
        each for each in gc.get_objects() if type(each).__name__ in ("Record", "Visit") and "ferret" in each.note
    ]


def test_searches_go_on_while_a_deletion_rewrites_the_file(store, monkeypatch):
    load(store, BOTH)
    answers, connect = [], sqlite3.connect

    def search_meanwhile(statement):
        if statement.startswith("VACUUM"):
            for searcher in (store, RecordStore()):
                clinician = threading.Thread(target=lambda s=searcher: answers.append(found(s, "fever")))
                clinician.start()
                clinician.join(20)
            answers.append("rewritten")

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(search_meanwhile)
        return connection

    store.close()
    monkeypatch.setattr(sqlite3, "connect", traced)
    delete(store, "77")
    (left,) = store.records()
    assert answers == [[left.id], [left.id], "rewritten"]


def test_a_confirmed_diagnosis_must_be_known_can_be_left_out_and_can_be_withdrawn(store):
    with pytest.raises(InputError, match="does not know"):
        confirmed.add_confirmed_case(store, "case-1", "asdf", present=["cough"], known_only=True)
    saved = confirmed.add_confirmed_case(store, "case-1", "Gaucher disease", present=["cough"], known_only=True)
    assert found(store, "cough") == [saved.id] == [confirmed.case_record_id(store, "case-1")]
    assert found(store, "cough", without=[saved.id]) == []
    assert confirmed.withdraw_confirmed_case(store, "case-1") and not confirmed.confirmed_case(store, "case-1")


def test_a_number_under_a_bare_patient_heading_deletes_their_visits_and_keeps_them_out(store):
    sheet = "visit_id,Pt,symptoms,diagnosis\n1,RX440917,cough,Pneumonia\n2,RX440917,fever,Gout\n3,RX440918,cough,PE\n"
    load(store, sheet)
    delete(store, "RX440917")
    load(store, sheet + "4,RX440917,sneezing,Common cold\n")
    assert store.count() == 1


@pytest.mark.parametrize("cell", ["Ada Quill", "12"])
def test_a_name_or_a_rows_number_under_a_bare_patient_heading_names_nobody(store, cell):
    load(store, f"visit_id,Patient,symptoms,diagnosis\n1,{cell},cough,Pneumonia\n")
    with pytest.raises(InputError, match="No record has"):
        delete(store, cell)


def test_an_mrn_whose_zeros_a_spreadsheet_dropped_is_deleted_too(store):
    header = "visit_id,MRN,symptoms,diagnosis\n"
    load(store, header + "1,0058204,cough,Pneumonia\n2,58204,fever,Gout\n3,58205,sneezing,Common cold\n")
    delete(store, "0058204")
    assert store.count() == 1


@pytest.mark.parametrize(("first", "later"), [("0058204", "58204"), ("58204", "0058204")])
def test_a_deleted_patient_stays_out_with_or_without_leading_zeros(store, first, later):
    header = "visit_id,MRN,symptoms,diagnosis\n"
    load(store, header + f"1,{first},cough,Pneumonia\n")
    delete(store, first)
    load(store, header + f"1,{later},cough,Pneumonia\n3,58205,sneezing,Common cold\n")
    assert store.count() == 1


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("KH203918", "Hospital number: KH 203918, 61M"),
        ("KH203918", "mrn kh/203918"),
        ("KH203918", "URN KH 203 918"),
        ("203918", "MRN 20 39 18 61 yo"),
        ("2039/18", "Unit no. 2039/18"),
    ],
)
def test_a_number_typed_in_groups_is_scrubbed_and_found(store, stored, typed):
    load(store, f"MRN,Symptoms,Diagnosis\n{stored},cough,Pneumonia\n")
    text = f"{typed} with cough"
    save_consultation("ab12cd34", text)
    note = confirmed.add_confirmed_case(store, "ab12cd34", "Pneumonia", text=text).note
    assert "20" not in note and "18" not in note and note.endswith("with cough")
    erasure = plan_erasure(store, [Target(stored)])
    assert erasure.describe()[0] == "Records to delete: 2. Patients: 1."
    erase(store, erasure)
    assert (store.count(), list(kept_cases())) == (0, [])
