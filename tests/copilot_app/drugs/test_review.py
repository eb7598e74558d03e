import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.drugs import review_drugs, review_json, review_lines
from copilot_app.drugs.formulary import formulary


@pytest.fixture
def review(vocabulary):
    return lambda *messages: review_drugs(build_case(Consultation(tuple(map(Said, messages))), vocabulary), vocabulary)


def suspects(review):
    return {suspect.medicine.name: set(suspect.findings) for suspect in review.suspects}


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("58F loose stools. Takes Glucophage and ramipril.", {"metformin": {"diarrhea"}}),
        ("60M dry cough. On lisinopril and losartan.", {"lisinopril": {"cough"}}),
        ("70F constipated on co-codamol.", {"codeine": {"constipation"}}),
        ("70F, Na 124. On gabapentin and carbamazepine.", {"carbamazepine": {"sodium_low"}}),
        ("70F dry mouth. Takes amitriptiline.", {"amitriptyline": {"dry_mouth"}}),
        ("66M muscle aches, takes a statin.", {"statin": {"myalgia"}}),
        ("58F bloody diarrhoea. Takes metformin.", {}),
        ("58F headache, no diarrhoea. Takes metformin.", {}),
        ("58F diarrhoea. Her husband takes metformin.", {}),
        ("58F diarrhoea. Previously on metformin.", {}),
        ("58F diarrhoea. Allergic to amoxicillin.", {}),
        ("58F nausea. Stopped sertraline last week.", {}),
        ("58F indigestion. Uses diclofenac gel.", {}),
    ],
)
def test_a_current_drug_is_set_against_what_it_can_cause(review, note, expected):
    assert suspects(review(note)) == expected


def test_the_reader_knows_every_ingredient(vocabulary):
    read = {name.lower() for finding in vocabulary.findings.values() for name in finding.synonyms}
    names = {drug.name for each in formulary().by_name.values() for drug in each}
    assert {name for name in names if name not in read} == {"iron"}  # alone, it is a test as often as a drug


def test_a_brand_is_never_taken_for_one_that_is_spelt_like_it(review):
    assert [medicine.name for medicine in review("40F on Norflox").medicines] == ["Norflox"]


def test_stopping_one_drug_leaves_the_other_of_its_class(review):
    medicines = review("70F dizzy, on gabapentin and carbamazepine", "stopped gabapentin").medicines
    assert [medicine.name for medicine in medicines] == ["carbamazepine"]


@pytest.mark.parametrize(
    ("drug", "timing"),
    [
        ("Started metformin 3 weeks ago", "before"),
        ("Started metformin 3 days ago", "after"),
        ("On metformin for 6 years", "long_term"),
        ("Recently started on metformin", "recent"),
        ("Takes metformin", "unknown"),
    ],
)
def test_timing_is_given_where_it_is_known(review, drug, timing):
    assert review(f"58F diarrhoea for 2 weeks. {drug}.").suspects[0].timing == timing


def test_the_drug_whose_timing_fits_comes_first(review):
    found = review("58F diarrhoea for 1 week. On omeprazole for 5 years. Started colchicine 10 days ago.")
    assert list(suspects(found)) == ["colchicine", "omeprazole"]


def test_loads_count_each_ingredient_once(review):
    loads = review_json(review("84F confused. Takes oxybutynin (Ditropan), amitriptyline and zopiclone."))
    assert (loads["anticholinergic_load"]["total"], loads["sedative_load"]["total"]) == (6, 4)


def test_the_answer_says_what_it_did_not_check(review, vocabulary):
    text = " ".join(review_lines(review("50M earache. Takes ramipril and ivermectin."), vocabulary))
    assert "side effect of ramipril." in text
    assert "Not checked: ivermectin." in text
    assert "not an interaction checker" in text


def test_a_drug_is_not_cleared_by_another_symptoms_duration(review):
    found = review("52F back pain for 5 months, also constipated. Started codeine 2 weeks ago.")
    assert (suspects(found), found.suspects[0].timing) == ({"codeine": {"constipation"}}, "recent")
