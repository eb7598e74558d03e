"""Hospitals' FHIR, as records and as an uploaded case. The patients are invented."""

import base64
import json
from pathlib import Path

import pytest

from copilot_app.consultation.events import Consultation
from copilot_app.consultation.replay import build_case
from copilot_app.ui.consult.uploads import upload_events
from ehr_store.importing.importer import import_records
from ehr_store.importing.plan import ImportOptions
from kg_builder.runtime.errors import InputError
from tests.ehr_store.helpers import load
from tests.ehr_store.importing.test_exports import bundle, resources
from tests.kg_builder.documents.test_as_shown import pdf

FILES = Path(__file__).with_name("fhir")


@pytest.fixture
def uploaded(vocabulary):
    return lambda content: build_case(Consultation(upload_events("bundle.json", content)), vocabulary)


def there(case):
    return {finding for finding, status in case.status.items() if status == "present"}


@pytest.mark.parametrize(
    ("name", "present", "not_present"),
    [
        ("loinc_names", {"troponin_high", "d_dimer_high"}, set()),
        ("comparator", {"d_dimer_high"}, {"troponin_high"}),
        ("normal_gcs_and_map", {"sore_throat"}, {"reduced_consciousness", "hypotension"}),
        ("binary_note", {"chest_pressure", "sweating"}, set()),
        ("rtf_note", {"chest_pressure", "sweating"}, set()),
        ("versioned_reference", {"severe_hypoxia"}, set()),
    ],
)
def test_a_record_and_an_upload_read_the_same(store, uploaded, vocabulary, name, present, not_present):
    content = (FILES / f"fhir_{name}.json").read_bytes()
    load(store, content, "bundle.json")
    (record,) = store.records()
    assert present | not_present <= vocabulary.findings.keys()
    for found in (there(uploaded(content)), vocabulary.with_ancestors(record.present)):
        assert present <= found and not_present.isdisjoint(found)


def test_results_that_have_a_code_and_no_name_each_count(store, uploaded):
    content = json.loads((FILES / "fhir_loinc_names.json").read_bytes())
    for resource in (entry["resource"] for entry in content["entry"]):
        if resource["resourceType"] == "Observation":
            resource["code"] = {"coding": [{**coding, "display": None} for coding in resource["code"]["coding"]]}
    data = json.dumps(content).encode()
    load(store, data, "bundle.json")
    for found in (there(uploaded(data)), set(next(store.records()).present)):
        assert {"troponin_high", "d_dimer_high"} <= found


def struck_out_chart():
    note = pdf("BT /F 10 Tf 50 600 Td (Haemoptysis.) Tj ET 50 603 m 111 603 l S")
    content = json.loads((FILES / "fhir_rtf_note.json").read_bytes())
    for resource in (entry["resource"] for entry in content["entry"]):
        if resource["resourceType"] == "DocumentReference":
            attachment = {"contentType": "application/pdf", "data": base64.b64encode(note).decode()}
            resource["content"] = [{"attachment": attachment}]
    return json.dumps(content).encode()


def test_an_imported_pdf_loses_its_struck_out_words_and_the_import_says_so(store):
    report = load(store, struck_out_chart(), "bundle.json")
    assert next(store.records()).note.endswith("third day.")
    assert any("struck-out" in notice for notice in report.notices)


def test_a_chart_says_that_its_pdf_had_struck_out_words(uploaded):
    case = uploaded(struck_out_chart())
    assert "hemoptysis" not in there(case) and any("struck-out" in notice for notice in case.notices)


def test_results_inside_their_reports_are_imported(store):
    content = json.loads((FILES / "fhir_loinc_names.json").read_bytes())
    for entry in content["entry"]:
        if (result := entry["resource"])["resourceType"] == "Observation":
            shared = {key: result.pop(key) for key in ("id", "subject", "encounter", "effectiveDateTime")}
            status = "entered-in-error" if shared["id"] == "o8" else "final"  # the D-dimer's
            entry["resource"] = {"resourceType": "DiagnosticReport", "status": status, "contained": [result], **shared}
    load(store, json.dumps(content).encode(), "bundle.json")
    present = next(store.records()).present
    assert "troponin_high" in present and "d_dimer_high" not in present


def test_a_reports_conclusion_is_its_text(store):
    load(store, (FILES / "fhir_conclusion.json").read_bytes(), "bundle.json")
    assert "CT head shows" in next(store.records()).note


def test_the_final_diagnosis_is_stored_and_not_the_admissions_guess_or_the_problem_list(store):
    load(store, (FILES / "hospital.json").read_bytes(), "bundle.json")
    assert {record.diagnosis for record in store.records()} == {"Pulmonary embolism", "Pneumonia", "Ovarian torsion"}


def test_a_resolved_embolism_is_history_and_an_old_visit_says_so(uploaded):
    case = uploaded((FILES / "fhir_resolved_history.json").read_bytes())
    assert "history_vte" in there(case) and any("years old" in notice for notice in case.notices)


def test_an_uploads_own_diagnosis_is_no_evidence_and_a_past_seizure_is_not_todays(uploaded):
    earlier = [{"resourceType": "Condition", "code": {"text": name}} for name in ("Asthma", "Seizure")]
    case = uploaded(bundle([*resources(), *earlier]))
    assert {"history_asthma", "high_fever", "cough"} <= there(case)
    assert not any("pneumonia" in finding for finding in case.status) and "ottoline" not in "".join(case.texts).lower()
    assert all(mention.time == "past" for mention in case.mentions if mention.finding == "seizure")


def test_a_result_in_an_unknown_unit_is_named_and_not_guessed(uploaded):
    entries = resources()
    entries[3]["valueQuantity"]["code"] = "K"
    case = uploaded(bundle(entries))
    assert "fever" not in case.status and any("Body temperature 39.5" in notice for notice in case.notices)


@pytest.mark.parametrize(("folder", "added", "rejected"), [("fhir-same-ids", 1, 1), ("fhir-same-condition-id", 2, 0)])
def test_two_people_are_never_merged(store, folder, added, rejected):
    report = import_records(store, [FILES / folder], ImportOptions(), lambda *_: None)
    assert (report.added, len(report.rejections)) == (added, rejected)
    assert all(("headache" in record.note) == (record.sex == "female") for record in store.records())


def test_a_bulk_exports_log_is_passed_over(store):
    files = [
        ("all.ndjson", "\n".join(map(json.dumps, resources())).encode()),
        ("log.ndjson", b'{"eventId": "kickoff"}'),
    ]
    report = import_records(store, files, ImportOptions(), lambda *_: None)
    assert (report.added, report.rejections) == (1, [])


@pytest.mark.parametrize(
    "content",
    [b"", b"a,b", b"\x00\x01" * 99, bundle(resources() * 2), bundle([{"resourceType": "Patient", "gender": 1}])],
    ids=range(5),
)
def test_what_is_not_one_patients_bundle_is_refused(content):
    with pytest.raises(InputError, match=r"^bundle\.json"):
        upload_events("bundle.json", content)
