"""How far a denial, a site or a relative reaches in its sentence. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def statuses(text):
    mentions = default_reader().read(text, near_matches=False).mentions
    return {mention.finding: mention.status for mention in mentions if mention.subject == "patient"}


@pytest.mark.parametrize(
    "text",
    [
        "Cough, jaundice and wheeze: nil",
        "Cough, jaundice, or wheeze: none",
        "Checked for cough, jaundice, wheeze: none seen.",
        "Examined for cough, jaundice and wheeze: none found",
        "Cough, jaundice and wheeze were sought but not found.",
    ],
)
def test_a_closing_denial_reaches_a_whole_list(text):
    assert statuses(text) == {"cough": "absent", "jaundice": "absent", "wheeze": "absent"}


@pytest.mark.parametrize(
    "text",
    [
        "Cough, fever, wheeze: none",
        "Cough and fever, wheeze: none",
        "Cough and fever, jaundice and wheeze: none",
        "Presents with cough, fever and wheeze: none",
        "Has a cough, checked for wheeze: none",
        "He was examined for cough",
        "Checked for cough: present",
    ],
)
def test_a_complaint_is_not_lost_by_guess(text):
    assert statuses(text)["cough"] == "present"


@pytest.mark.parametrize("search", ["Looked for", "Examined for", "She was checked for"])
def test_a_search_with_no_outcome_states_nothing(search):
    assert statuses(f"Fever. {search} jaundice, tremor and wheeze.") == {"fever": "present"}


@pytest.mark.parametrize(
    ("text", "status"), [("Stiff neck and a rash", "present"), ("No neck stiffness or rash", "absent")]
)
def test_a_rash_does_not_borrow_the_site_inside_a_phrase(text, status):
    assert statuses(text) == {"neck_stiffness": status, "rash": status}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Just like his father he has a tremor", {"tremor": "present"}),
        ("She, unlike her sister, has a tremor", {"tremor": "present"}),
        ("It sounds like his father has a tremor", {}),
    ],
)
def test_a_likeness_to_a_relative_is_the_patients(text, expected):
    assert statuses(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No fits on lamotrigine", {"seizure": "absent", "on_anticonvulsant": "present"}),
        ("Denies melaena while on aspirin and warfarin", {"on_anticoagulant": "present"}),
        ("Denies headache on warfarin, cough or fever", {"on_anticoagulant": "present", "fever": "absent"}),
        ("No bruising or bleeding on apixaban", {"on_anticoagulant": "present"}),
        ("No side effects on metformin", {"on_metformin": "present"}),
        ("No headache, not on warfarin", {"on_anticoagulant": "absent"}),
        ("No headache or warfarin", {"on_anticoagulant": "absent"}),
    ],
)
def test_a_symptom_denied_on_a_drug_leaves_the_drug(text, expected):
    assert statuses(text).items() >= expected.items()
