"""FHIR, Synthea and DDXPlus. Every patient here is invented."""

import base64
import csv
import json
import re

import pytest

from ehr_store.importing.importer import import_records
from ehr_store.importing.plan import ImportOptions
from tests.ehr_store.helpers import all_bytes, load


def resources(status="confirmed"):
    links = {"subject": {"reference": "Patient/p"}, "encounter": {"reference": "Encounter/e"}}
    note = base64.b64encode(b"ottoline has a cough.").decode()

    def measured(name, value, unit, state):
        quantity = {"value": value, "code": unit}
        return {"resourceType": "Observation", "status": state, "code": {"text": name}, "valueQuantity": quantity}

    return [
        {
            "resourceType": "Condition",
            "id": "c",
            "code": {"coding": [{"system": "http://snomed.info/sct", "display": "Pneumonia (disorder)"}]},
            "verificationStatus": {"coding": [{"code": status}]},
            **links,
        },
        {
            "resourceType": "Patient",
            "id": "p",
            "name": [{"given": ["Ottoline"], "family": "Quennell"}],
            "gender": "female",
            "birthDate": "1960-05-01",
        },
        {"resourceType": "Encounter", "id": "e", "subject": links["subject"], "period": {"start": "2020-06-01"}},
        measured("Body temperature", 39.5, "Cel", "final") | links,
        measured("Heart rate", 150, "/min", "entered-in-error") | links,
        {
            "resourceType": "DocumentReference",
            "context": {"encounter": [links["encounter"]]},
            "content": [{"attachment": {"contentType": "text/plain", "data": note}}],
        },
    ]


def bundle(entries):
    return json.dumps({"resourceType": "Bundle", "entry": [{"resource": each} for each in entries]}).encode()


def test_a_bundle_and_bulk_lines_give_the_same_record(store):
    load(store, bundle(resources()), "bundle.json")
    (saved,) = store.records()
    assert (saved.condition, saved.age_years, saved.sex) == ("pneumonia", 60, "female")
    assert saved.note == "[NAME] has a cough."
    assert {"cough", "high_fever"} <= set(saved.present) and "tachycardia" not in saved.present
    assert load(store, "\n".join(map(json.dumps, resources()[::-1])), "all.ndjson").unchanged == 1


@pytest.mark.parametrize("status", ["refuted", "entered-in-error"])
def test_a_withdrawn_diagnosis_takes_its_record_away(store, status):
    load(store, bundle(resources()), "bundle.json")
    report = load(store, bundle(resources(status)), "bundle.json")
    assert (report.removed, store.count()) == (1, 0)


def test_a_malformed_resource_costs_only_itself(store):
    report = load(store, bundle([*resources(), {"resourceType": "Condition", "code": 7}, "text"]), "bundle.json")
    assert report.added == 1
    assert sorted(place for place, _ in report.rejections) == ["bundle.json, entry 7", "bundle.json, entry 8"]


def identifiers_of(patient):
    for name in patient.get("name", []):
        yield from [name.get("family", ""), *name.get("given", [])]
    for address in patient.get("address", []):
        yield from [*address.get("line", []), address.get("city", ""), address.get("postalCode", "")]
    yield from (each.get("value", "") for key in ("identifier", "telecom") for each in patient.get(key, []))
    yield from (patient["id"], patient.get("birthDate", ""))


def test_the_fhir_samples_leave_no_identifier_in_the_home_folder(store, home, shared_data):
    exports = shared_data / "ehr_exports"
    bulk, bundles = exports / "bulk-ndjson", exports / "synthea-r4-bundles"
    patients = [json.loads(line) for line in (bulk / "Patient.000.ndjson").read_text("utf-8").splitlines()]
    patients += [json.loads(path.read_bytes())["entry"][0]["resource"] for path in bundles.glob("*.json")]
    report = import_records(store, [bulk, bundles], ImportOptions(pack="general"))
    assert report.added > 50 and report.rejected == 0 and report.only_social > 0
    assert sum(bool(each.note) for each in store.records()) > 20
    values = {value.lower() for patient in patients for value in identifiers_of(patient) if len(value) > 4}
    values |= {bare for value in values if len(bare := re.sub(r"(?<=[a-z])\d+$", "", value)) > 4}
    written = all_bytes(home).lower()
    # A few figures turn up by chance inside hashes and vectors.
    left = [v for v in values if v.encode() in written and not (v.isdigit() and len(v) < 7)]
    notes = " ".join(each.note for each in store.records()).lower()
    assert len(values) > 100 and left == [] and not any(value in notes for value in values)


def test_synthea_tables_are_joined(store, shared_data):
    folder = shared_data / "ehr_exports" / "synthea-csv"
    report = import_records(store, [folder], ImportOptions(pack="general"))
    with (folder / "encounters.csv").open() as file:
        assert report.added + report.no_diagnosis == len(list(csv.DictReader(file)))
    assert report.added > 20 and all(each.sex and each.age_years is not None for each in store.records())


def test_ddxplus_is_imported_as_complete_records_of_its_own_origin(store, shared_data):
    assert import_records(store, [shared_data / "ddxplus" / "release_train_patients.csv"]).added == 1019
    assert {(each.origin, each.complete) for each in store.records()} == {("ddxplus", True)}


@pytest.mark.parametrize("flag", ["H", "N"])
def test_the_laboratorys_interpretation_decides_a_borderline_result(store, flag):
    result = {
        "resourceType": "Observation",
        "status": "final",
        "subject": {"reference": "Patient/p"},
        "encounter": {"reference": "Encounter/e"},
        "code": {"coding": [{"system": "http://loinc.org", "code": "10839-9"}]},
        "valueQuantity": {"value": 0.02, "code": "ng/mL"},
        "interpretation": [{"coding": [{"code": flag}]}],
    }
    load(store, bundle([*resources(), result]), "bundle.json")
    assert ("troponin_high" in next(store.records()).present) == (flag == "H")


@pytest.mark.parametrize(
    ("given", "number", "rejected"), [("Rosalind", "70412", 1), ("Rosalind", "70411", 0), ("Ottoline", "70412", 0)]
)
def test_twins_under_one_id_are_told_apart_and_one_slip_is_not(store, given, number, rejected):
    first, second = resources(), resources()
    first[1]["identifier"] = [{"value": "70411"}]
    second[1] |= {"name": [{"given": [given], "family": "Quennell"}], "identifier": [{"value": number}]}
    report = import_records(store, [("a.json", bundle(first)), ("b.json", bundle(second))], ImportOptions())
    assert (report.added, len(report.rejections)) == (1, rejected)
