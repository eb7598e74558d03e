"""One visit has one key, however a spreadsheet spelt it. Every patient here is invented."""

import pytest

from copilot_app.operations.erasure import plan_erasure
from ehr_store.deletion import Target
from ehr_store.keys import patient_key, visit_key
from ehr_store.records import Record
from tests.ehr_store.helpers import delete_patients, load, save_consultation

HEADER = "Visit ID,MRN,Age,Symptoms,Diagnosis\n"


def store_as_first_release(store, visit_id, patient_id):
    patient = patient_key(store.key, "", patient_id)
    store.add([Record(visit_key(store.key, patient, visit_id), "site", patient, "Gout", "gout", 50.0)], index=False)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("columns", "as_text", "from_excel"),
    [
        ("Visit ID,MRN,Name", "000417,0062930,Ida Voss", "417,62930,Ida Voss"),
        ("Visit ID", "0088", "88.0"),
        ("Patient ID,MRN,DOB", "012,0062930,23/04/1961", "12,62930,1961-04-23 00:00:00"),
        ("Name,Phone", "Ida Voss,01632960555", "Ida Voss,1632960555"),
    ],
)
def test_a_visit_from_text_and_from_a_spreadsheet_is_stored_once(store, columns, as_text, from_excel, order):
    for cells in [as_text, from_excel][::order]:
        report = load(store, f"{columns},Symptoms,Diagnosis\n{cells},cough,Pneumonia\n")
    assert (report.unchanged, store.count()) == (1, 1)


@pytest.mark.parametrize(("stored", "given"), [("62930", "00062930"), ("00062930", "62930")])
def test_a_patient_of_the_first_release_is_updated_deleted_and_kept_out_by_either_spelling(store, stored, given):
    store_as_first_release(store, "0041", stored)
    row = HEADER + f"41,{given},50,cough,Pneumonia\n"
    save_consultation("0" * 16, f"MRN {given}. Has a cough.")
    assert plan_erasure(store, [Target(given)]).cases == {"0" * 16}
    assert delete_patients(store, [given]) == 1
    assert (load(store, row).rejected, store.count()) == (1, 0)
    store_as_first_release(store, "0041", stored)
    assert (load(store, row, bring_back=True).updated, store.count()) == (1, 1)


def test_short_ids_that_the_first_release_kept_apart_stay_apart(store):
    store_as_first_release(store, "a", "007")
    store_as_first_release(store, "b", "7")
    assert (delete_patients(store, ["007"]), store.count()) == (1, 1)


def test_an_id_is_deleted_as_it_was_imported(store):
    load(store, HEADER + "0041,003,50,cough,Pneumonia\n0042,004,60,dyspnea,PE\n")
    assert (delete_patients(store, ["003"]), delete_patients(store, ["0042"])) == (1, 1)


def test_an_id_that_a_spreadsheet_has_rounded_joins_nobody(store):
    report = load(store, HEADER + "1,4.85777E+11,50,cough,Pneumonia\n2,4.85777E+11,52,dyspnea,PE\n")
    assert (report.rejected, store.count()) == (2, 0) and "as text" in str(report.rejections[0][1])
