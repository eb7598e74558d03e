"""All patients are invented."""

import json

import pytest

from copilot_app.consultation.events import Consultation
from copilot_app.consultation.stored import decode, encode
from copilot_app.rare.phenopacket import as_phenopacket, read_phenopacket
from copilot_app.ui.consult.uploads import upload_events
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import InputError

FEATURES = [
    {"type": {"id": "HP:0001083", "label": "Ectopia lentis"}},
    {"type": {"id": "HP:0000767"}},
    {"type": {"id": "HP:0002616"}},
    {"type": {"id": "HP:0002069", "label": "Bilateral tonic-clonic seizure"}},
    {"type": {"id": "HP:0001945", "label": "Fever"}, "excluded": True},
]
SUBJECT = {"id": "MRN-77", "sex": "FEMALE", "timeAtLastEncounter": {"age": {"iso8601duration": "P14Y6M"}}}


def packet(**changes):
    return json.dumps({"id": "p", "subject": SUBJECT, "phenotypicFeatures": FEATURES, **changes})


def test_a_phenopacket_is_a_case_for_both_lists(copilot):
    assessment = copilot.assess_text(packet())
    assert assessment.case.patient == Patient(14.5, "female")
    assert (assessment.case.status["seizure"], assessment.case.status["fever"]) == ("present", "absent")
    assert "ORPHA:558" in [disease.id for disease in assessment.rare]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_can_be_stored_whole(copilot, encoding):
    events = upload_events("case.json", packet().encode(encoding))
    assert decode(json.loads(json.dumps(encode(events)))) == events
    assert events[0].patient_numbers == ("MRN-77",)
    assert copilot.assess(Consultation(events)).rare


def test_version_1_and_a_familys_proband_are_read():
    proband = {
        "subject": {"sex": "MALE", "ageAtCollection": {"age": "P3Y"}},
        "phenotypic_features": [{"type": {"id": "HP:0001945"}, "negated": True}],
    }
    event = read_phenopacket(json.dumps({"proband": proband, "relatives": [json.loads(packet())]}))
    assert (event.patient, event.phenotypes) == (Patient(3, "male"), (("HP:0001945", "absent"),))


def test_what_is_not_read_is_named():
    features = [*FEATURES, {"type": {"id": "HP:9999999", "label": "Newer term"}}]
    notices = " ".join(read_phenopacket(packet(phenotypicFeatures=features, measurements=[{}])).notices)
    assert "Newer term (HP:9999999)" in notices
    assert "measurements" in notices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (packet()[:-9], "one JSON object"),
        ("phenotypicFeatures:\n- type:\n    id: HP:0001945\n  excluded: true", "one JSON object"),
        (packet(phenotypicFeatures=[{"type": "HP:0001945"}]), "phenotypicFeatures.0.type"),
        (packet(phenotypicFeatures=[]), "no phenotypic feature"),
        (packet(phenotypicFeatures=FEATURES * 100), "at most 300"),
        (packet(subject={"timeAtLastEncounter": {"age": {"iso8601duration": "14"}}}), "iso8601duration"),
        (json.dumps({"members": [json.loads(packet())]}), "cohort"),
    ],
    ids=["cut short", "YAML", "bare id", "empty", "too long", "bad age", "cohort"],
)
def test_a_bad_phenopacket_is_refused_with_its_cause(copilot, text, cause):
    with pytest.raises(InputError, match=cause):
        copilot.assess_text(text)


def test_a_phenopacket_comes_out_as_it_went_in(copilot):
    written = as_phenopacket(copilot.assess_text(packet()).case)
    again, first = read_phenopacket(json.dumps(written)), read_phenopacket(packet())
    assert (again.patient, set(again.phenotypes)) == (first.patient, set(first.phenotypes))


def test_an_export_has_the_patients_own_certain_features_and_no_text(copilot):
    note = "Zed Quill, 2-week-old boy. Hypertelorism. Possible cleft palate. No polydactyly. Mother has ptosis."
    written = as_phenopacket(copilot.assess_text(note).case)
    features = {f["type"]["label"]: f.get("excluded", False) for f in written["phenotypicFeatures"]}
    assert features == {"Hypertelorism": False, "Polydactyly": True}
    assert written["subject"]["timeAtLastEncounter"] == {"age": {"iso8601duration": "P14D"}}
    assert "Quill" not in json.dumps(written)


@pytest.mark.parametrize(
    ("feature", "notice"),
    [
        ({"type": {"id": "HP:0000252", "label": "Macrocephaly"}}, "HP:0000252 is Microcephaly, not Macrocephaly"),
        ({"type": {"id": "HP:0001945"}}, "both present and excluded, and read as present: Fever"),
    ],
)
def test_a_contradiction_is_named(feature, notice):
    assert notice in " ".join(read_phenopacket(packet(phenotypicFeatures=[*FEATURES, feature])).notices)


@pytest.mark.parametrize("label", ["Small head", "Mikrozephalie"])
def test_a_synonym_or_a_translation_is_no_contradiction(label):
    features = [{"type": {"id": "HP:0000252", "label": label}}]
    assert label not in " ".join(read_phenopacket(packet(phenotypicFeatures=features)).notices)


def test_null_is_a_field_that_is_not_set():
    features = [{"type": {"id": "HP:0001945", "label": None}, "excluded": None}]
    event = read_phenopacket(packet(subject=None, diseases=None, phenotypicFeatures=features))
    assert event.phenotypes == (("HP:0001945", "present"),)


def test_a_sex_is_read_or_named_as_unread():
    assert read_phenopacket(packet(subject={"sex": " male "})).patient.sex == "male"
    assert "not MALE or FEMALE: boy" in " ".join(read_phenopacket(packet(subject={"sex": "boy"})).notices)


@pytest.mark.parametrize(
    ("subject", "given"),
    [
        ({"dateOfBirth": "2001-05-04T00:00:00Z"}, "a date of birth with no date of encounter"),
        ({"timeAtLastEncounter": {"gestationalAge": {"weeks": 31}}}, "a gestational age"),
        ({"timeAtLastEncounter": {"age": {"iso8601duration": "P300Y"}}}, "an impossible age"),
    ],
)
def test_an_age_that_cannot_be_used_is_named(subject, given):
    assert f"Age not read, since the phenopacket gives: {given}." in read_phenopacket(packet(subject=subject)).notices


@pytest.mark.parametrize(("status", "is_named"), [("DECEASED", True), ("ALIVE", False)])
def test_a_death_is_named_in_a_notice(status, is_named):
    event = read_phenopacket(packet(subject={**SUBJECT, "vitalStatus": {"status": status}}))
    assert any("DECEASED" in notice for notice in event.notices) == is_named


def test_what_has_resolved_goes_out_and_comes_back_as_over(copilot):
    written = as_phenopacket(copilot.assess_text("6-year-old girl. Splenomegaly. Jaundice, now resolved.").case)
    ended = {f["type"]["label"]: f["resolution"] for f in written["phenotypicFeatures"] if "resolution" in f}
    assert ended == {"Jaundice": {"ageRange": {"start": {"iso8601duration": "P0D"}, "end": {"iso8601duration": "P6Y"}}}}
    case = copilot.assess_text(json.dumps(written)).case
    assert (case.stated["jaundice"].time, case.stated["splenomegaly"].time) == ("past", "current")
    assert as_phenopacket(case)["phenotypicFeatures"] == written["phenotypicFeatures"]


def test_past_history_is_not_exported_as_resolved(copilot):
    written = as_phenopacket(copilot.assess_text("Boy of 9. PMH: cataracts, scoliosis.").case)
    assert [set(feature) for feature in written["phenotypicFeatures"]] == [{"type"}] * 2


def test_an_excluded_term_is_contradicted_by_a_form_of_it():
    features = [{"type": {"id": "HP:0010442"}, "excluded": True}, {"type": {"id": "HP:0001162"}}]
    assert "read as present: Polydactyly." in " ".join(read_phenopacket(packet(phenotypicFeatures=features)).notices)


def test_what_has_stopped_goes_out_as_resolved_and_not_as_excluded(copilot):
    written = as_phenopacket(copilot.assess_text("Boy of 9. No longer has myoclonus. No ptosis on the right.").case)
    [feature] = written["phenotypicFeatures"]
    assert (feature["type"]["label"], set(feature)) == ("Myoclonus", {"type", "description", "resolution"})


@pytest.mark.parametrize(
    ("term", "findings"),
    [
        ("HP:0000979", {"non_blanching_rash", "bleeding_tendency"}),
        ("HP:0100665", {"face_swelling"}),
        ("HP:0001695", {"cardiac_arrest_signs"}),
        ("HP:0012032", set()),
        ("HP:0001636", {"history_congenital_heart_disease"}),
        ("HP:0002718", {"recurrent_infections"}),
    ],
    ids=["purpura", "angioedema", "cardiac arrest", "lipoma", "tetralogy of Fallot", "recurrent bacterial infections"],
)
def test_a_code_gives_the_finding_of_its_name_and_no_history_from_above(term, findings):
    event = read_phenopacket(packet(phenotypicFeatures=[{"type": {"id": term}}]))
    assert {mention.finding for mention in event.mentions} == findings


def test_a_finding_that_covers_several_codes_changes_none_of_them(copilot):
    features = [
        {"type": {"id": "HP:0000465", "label": "Webbed neck"}, "excluded": True},
        {"type": {"id": "HP:0000914", "label": "Shield chest"}},
        {"type": {"id": "HP:0002301", "label": "Hemiplegia"}},
    ]
    written = as_phenopacket(copilot.assess_text(packet(phenotypicFeatures=features)).case)
    assert sorted(written["phenotypicFeatures"], key=lambda feature: feature["type"]["id"]) == features
