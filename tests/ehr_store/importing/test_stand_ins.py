"""What stands for a missing patient number joins nobody. Every patient here is invented."""

import pytest

from ehr_store.importing import survey
from tests.ehr_store.helpers import delete_patients, diagnoses, load


def sheet(shared, other="4419027"):
    rows = [f"a1,{shared},41,cough,Pneumonia", f"a2,{other},50,headache,Migraine", f"a3,{shared},47,wheeze,Asthma"]
    return "\n".join(["Visit ID,Patient ID,Age,Symptoms,Diagnosis", *rows])


@pytest.mark.parametrize("shared", ["0", "0000-0000", "999 999 9999", "Pending"])
def test_deleting_a_patient_without_a_number_spares_the_others(store, shared):
    assert "stands for a missing one" in str(load(store, sheet(shared)).notices)
    delete_patients(store, ["a1"])
    assert diagnoses(store) == ["Asthma", "Migraine"]
    again = load(store, sheet(shared))
    assert (again.unchanged, again.rejected) == (2, 1)


def test_patients_may_be_numbered_from_zero(store):
    load(store, sheet("0", other="1"))
    delete_patients(store, ["0"])
    assert diagnoses(store) == ["Migraine"]


def test_a_stand_in_among_second_numbers_does_not_keep_others_out(store):
    header = "Patient ID,MRN,Symptoms,Diagnosis\n"
    load(store, header + "p1,TBA,cough,Pneumonia\n")
    delete_patients(store, ["p1"])
    assert load(store, header + "p2,TBA,wheeze,Asthma\n").added == 1


def test_visits_stored_under_a_stand_in_are_neither_doubled_nor_brought_back(store, monkeypatch):
    with monkeypatch.context() as formerly:
        formerly.setattr(survey, "without_stand_ins", lambda visits, *_: visits)
        load(store, sheet("00000"))
    assert load(store, sheet("00000")).unchanged == 3
    delete_patients(store, ["00000"])
    assert load(store, sheet("00000")).rejected == 2
