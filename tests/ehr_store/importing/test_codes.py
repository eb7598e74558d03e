import pytest

from ehr_store.importing.diagnoses import DiagnosisMatcher
from ehr_store.sources.visits import StatedDiagnosis
from kg_builder.packs.load import load_pack
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.paths import ASSETS


@pytest.fixture
def matcher():
    return DiagnosisMatcher(load_pack("general"))


def test_a_symptoms_code_or_a_catch_all_is_not_the_rare_condition_that_carries_it(matcher):
    for code in ("R11.2", "R05.3", "R07.2", "R10.84", "R06.2", "R56.9", "I49.8", "E23.6", "M04.8"):
        match = matcher.match(StatedDiagnosis(icd10=code))
        assert match.condition is None or match.condition.name.lower() in match.name.lower(), code
    assert matcher.match(StatedDiagnosis(icd10="R11.2")).name == "Nausea with vomiting, unspecified"


def test_a_name_is_believed_beside_such_a_code(matcher):
    for name, code in (("Brugada syndrome", "I49.8"), ("Appendicitis", "R10.84")):
        assert matcher.match(StatedDiagnosis(name, code)).condition is matcher.match(StatedDiagnosis(name)).condition


def test_a_narrower_code_a_who_code_and_a_snomed_code_find_their_condition(matcher):
    for stated, name in (
        (StatedDiagnosis(icd10="I21.4"), "NSTEMI"),
        (StatedDiagnosis(icd10="I63.412"), "Ischaemic stroke"),
        (StatedDiagnosis(icd10="I64"), "Ischaemic stroke"),
        (StatedDiagnosis(icd10="I71.01"), "Aortic dissection"),
        (StatedDiagnosis(icd10="I82.401"), "Deep vein thrombosis"),
        (StatedDiagnosis(icd10="I26.09"), "Pulmonary embolism"),
        (StatedDiagnosis(snomed="233604007"), "Pneumonia"),
    ):
        expected = matcher.match(StatedDiagnosis(name)).condition
        assert expected and matcher.match(stated).condition is expected, stated


def test_a_common_snomed_concept_needs_no_display_text(matcher):
    for concept, name in (("85189001", "Appendicitis"), ("128053003", "DVT"), ("38341003", "Hypertension")):
        expected = matcher.match(StatedDiagnosis(name)).condition
        assert expected and matcher.match(StatedDiagnosis(snomed=concept)).condition is expected
    assert matcher.match(StatedDiagnosis(snomed="85189001", provisional=True)).name == "Suspected Acute appendicitis"


def test_each_named_snomed_concept_is_a_diagnosis_that_the_pack_has_or_has_candidates_for(matcher):
    for _, row in read_table(ASSETS / "records" / "snomed_names.psv"):
        match = matcher.match(StatedDiagnosis(snomed=row["snomed"]))
        assert match.condition or match.candidates, row


def test_a_name_at_odds_with_its_code_is_doubtful(matcher):
    assert matcher.match(StatedDiagnosis("Gout", "J18.9")).outcome == "doubtful"


@pytest.mark.parametrize(("name", "word"), [("uti", "cystitis"), ("Otitis media", "otitis media")])
def test_a_general_name_is_offered_its_own_kinds_and_no_lookalike(matcher, name, word):
    match = matcher.match(StatedDiagnosis(name))
    offered = [condition.name.lower() for condition in match.candidates]
    assert match.outcome == "doubtful" and word in offered[0]
    assert not {"common cold", "ear barotrauma"} & set(offered)


def test_a_general_name_may_be_confirmed_and_a_misspelt_one_may_not(matcher):
    assert matcher.is_known(matcher.match(StatedDiagnosis("Ear infection")))
    assert not matcher.is_known(matcher.match(StatedDiagnosis("Pnuemonia")))
