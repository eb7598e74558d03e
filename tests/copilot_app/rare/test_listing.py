"""All patients are invented."""

from dataclasses import replace

import pytest

from copilot_app.conversation import take_messages
from copilot_app.copilot import Copilot
from copilot_app.output.as_json import as_json
from copilot_app.output.as_text import as_text
from copilot_app.rare import listing
from copilot_app.rare.listing import with_rare
from copilot_app.rare.signatures import load_signatures
from kg_builder.rare.graph import load_rare_graph

MARFAN = "19M, tall and thin, chest pain. Long fingers, pectus excavatum, a high palate, ectopia lentis. No scoliosis."
ORDINARY = "24F, right lower abdominal pain for a day, fever, vomiting. No splenomegaly, petechiae or clubbing."
ONLY_HPO = "Telecanthus; toe syndactyly; clinodactyly of the 5th finger; anal atresia."


def names(features):
    return [feature.name for feature in features]


def test_an_entry_says_what_matches_what_does_not_and_what_to_look_for(copilot):
    listed = copilot.assess_text(MARFAN).rare
    marfan = next(disease for disease in listed[:3] if disease.id == "ORPHA:558")
    assert len(listed) == 10
    assert names(marfan.matched)[0] == "Ectopia lentis"
    assert "Scoliosis (denied, but frequent in it)" in map(str, marfan.unmatched)
    assert "Aortic root aneurysm" in names(marfan.look_for)
    assert not {"Scoliosis", "Pectus excavatum"} & set(names(marfan.look_for))


def test_a_near_term_matches_in_part(copilot):
    listed = copilot.assess_text(ONLY_HPO.replace("toe syndactyly", "4-5 toe syndactyly")).rare
    star = next(disease for disease in listed if disease.id == "ORPHA:140952")
    assert "4-5 toe syndactyly (in part, as toe syndactyly)" in map(str, star.matched)


def test_an_ordinary_note_gets_no_list_and_does_not_load_the_graph(copilot, monkeypatch):
    monkeypatch.setattr(listing, "load_rare_graph", lambda: pytest.fail("loaded"))
    assert copilot.assess_text(ORDINARY).rare == ()


def test_asking_gives_the_list_and_leaves_the_confidence(copilot):
    before = replace(copilot.assess_text(ORDINARY), confidence="good")
    after = with_rare(before, copilot.graph, asked=True)
    assert after.rare
    assert after.confidence == "good"


def test_asking_with_no_term_gives_nothing(copilot):
    assert with_rare(copilot.assess_text("45M. No fever."), copilot.graph, asked=True).rare == ()


def test_a_better_fit_ends_good_confidence_and_self_care(copilot):
    assessment = copilot.assess_text(f"6F with a runny nose and sneezing. {ONLY_HPO}")
    sure = replace(assessment, confidence="good", triage=replace(assessment.triage, urgency="self_care"))
    doubted = with_rare(sure, copilot.graph)
    assert (doubted.confidence, doubted.triage.urgency) == ("low", "routine")


def test_a_case_that_only_hpo_reads_gets_its_list_in_text_and_json(copilot):
    assessment = copilot.assess_text(ONLY_HPO)
    assert not assessment.differential
    assert as_json(assessment, copilot.vocabulary)["rare"][0]["id"] == "ORPHA:140952"
    text = as_text(assessment, copilot)
    assert "ORPHA:140952" in text
    assert "Human Phenotype Ontology, release 20" in text


def test_the_benchmarks_pack_has_no_list():
    copilot = Copilot("ddxplus")
    assert with_rare(copilot.assess_text(MARFAN), copilot.graph, asked=True).rare == ()


@pytest.mark.parametrize(
    ("diagnosis", "is_listed"),
    [
        ("Has trisomy 21.", False),
        ("Known Down's syndrome.", False),
        ("Possible trisomy 21.", True),
        ("Her cousin has Down syndrome.", True),
        ("Has trisomy 21. Ectopia lentis, polydactyly, aniridia and a cleft palate.", True),
    ],
)
def test_a_stated_diagnosis_explains_its_own_features_only(copilot, diagnosis, is_listed):
    note = f"2F with a cough. Upslanted palpebral fissures, epicanthus, sandal gap, a short neck. {diagnosis}"
    assert bool(copilot.assess_text(note).rare) == is_listed


def test_a_form_of_the_leading_condition_is_no_rival(copilot):
    note = "41M with grip myotonia, frontal balding, cataracts, bilateral ptosis, distal weakness and heart block."
    sure = with_rare(replace(copilot.assess_text(note), confidence="good"), copilot.graph)
    assert sure.rare[0].name == "Steinert myotonic dystrophy"
    assert (sure.differential[0].condition.name, sure.confidence) == ("Myotonic dystrophy", "good")


def test_a_form_of_a_listed_feature_is_never_called_unlisted(copilot):
    assessment = copilot.assess_text("Anterior lenticonus, haematuria, bilateral sensorineural hearing impairment.")
    alport = next(d for d in with_rare(assessment, copilot.graph, asked=True).rare if d.name == "Alport syndrome")
    assert "Bilateral sensorineural hearing impairment" in names(alport.matched)


@pytest.mark.parametrize(
    ("rest", "confidence", "is_listed"),
    [
        ("Bronchiectasis, productive cough, nasal polyps, glue ear.", "low", True),
        ("Bronchiectasis, productive cough, nasal polyps, glue ear.", "good", False),
        ("Knee pain, heartburn, headache, constipation.", "low", False),
    ],
)
def test_one_hallmark_brings_the_list_if_the_rest_fits_and_nothing_common_does(copilot, rest, confidence, is_listed):
    assessment = replace(copilot.assess_text(f"20M with situs inversus. {rest}"), confidence=confidence, rare=())
    assert bool(with_rare(assessment, copilot.graph).rare) == is_listed


@pytest.mark.parametrize(
    ("rest", "is_doubted"),
    [("Bruises easily. Has albinism and nystagmus.", True), ("Has albinism, heartburn and knee pain.", False)],
)
def test_a_disease_that_matches_all_that_is_left_over_ends_good_confidence(copilot, rest, is_doubted):
    note = f"61M, breathless for a year, dry cough. Fine crackles at both bases. CT shows honeycombing. {rest}"
    assessment = with_rare(replace(copilot.assess_text(note), confidence="good", rare=()), copilot.graph)
    assert (assessment.confidence == "low") == is_doubted
    assert ("Hermansky-Pudlak syndrome" in names(assessment.rare)) == is_doubted


def test_a_disease_far_ahead_of_the_next_needs_only_one_unusual_feature(copilot):
    note = (
        "31M with diabetes, migraine, hearing loss and a seizure. Stroke-like episodes, raised lactate. "
        "Muscle shows ragged-red fibers. Also heartburn, knee pain and a cough."
    )
    assessment = with_rare(replace(copilot.assess_text(note), confidence="low", rare=()), copilot.graph)
    assert names(assessment.rare[:1]) == ["MELAS"]


def test_a_hereditary_form_of_a_common_leader_does_not_bring_the_list(copilot):
    note = "66F, loss of smell. Shuffling gait, masked face, cogwheel rigidity, rest tremor, small handwriting."
    assessment = copilot.assess_text(note)
    assert (assessment.differential[0].condition.name, assessment.rare) == ("Parkinson's disease", ())


@pytest.mark.parametrize(
    ("message", "is_listed"),
    [
        ("I don't think it's anything rare", False),
        ("unlikely to be something exotic", False),
        ("forget the rare causes", False),
        ("nothing common fits, anything rare", True),
        ("you don't think it's anything rare?", True),
    ],
)
def test_turning_the_list_down_does_not_ask_for_it(copilot, message, is_listed):
    assert bool(take_messages(copilot, [ORDINARY, message]).assessment.rare) == is_listed


def test_a_very_rare_leader_is_not_doubted_for_its_other_name_in_orphanet(copilot):
    note = "4M with kidney stones, hyperuricaemia, dystonia and developmental delay. He bites his fingers and lips."
    assessment = with_rare(replace(copilot.assess_text(note), confidence="good"), copilot.graph)
    assert (assessment.differential[0].condition.name, assessment.confidence) == ("Lesch-Nyhan syndrome", "good")


@pytest.mark.parametrize(
    ("skin", "is_doubted"),
    [
        ("Biopsy of a neck papule: fibrofolliculoma.", True),
        ("No fibrofolliculomas.", False),
        ("Her father has fibrofolliculomas.", False),
        ("Known Birt-Hogg-Dube with fibrofolliculomas.", False),
    ],
)
def test_a_signature_ends_good_confidence_in_another_condition(copilot, skin, is_doubted):
    note = f"37F, sudden pleuritic pain and breathlessness. Pneumothorax on the film. {skin}"
    assessment = with_rare(replace(copilot.assess_text(note), confidence="good", rare=()), copilot.graph)
    assert (assessment.confidence == "low") == is_doubted
    assert (names(assessment.rare[:1]) == ["Birt-Hogg-Dubé syndrome"]) == is_doubted
    assert not is_doubted or "Fibrofolliculoma" in names(assessment.rare[0].matched)


def test_a_signature_of_the_leading_condition_leaves_its_confidence(copilot):
    note = "19M, tremor, dysarthria and jaundice. Kayser-Fleischer rings. Low ceruloplasmin."
    assessment = with_rare(replace(copilot.assess_text(note), confidence="good"), copilot.graph)
    assert "Wilson" in assessment.differential[0].condition.name
    assert assessment.confidence == "good"


def test_every_signature_names_a_disease_of_the_release():
    assert {signature.disease for signature in load_signatures().values()} <= load_rare_graph().column.keys()


def test_an_empty_list_that_was_asked_for_says_so_once(copilot):
    assessment = copilot.assess_text("30F. No cough.")
    twice = with_rare(with_rare(assessment, copilot.graph, asked=True), copilot.graph, asked=True)
    assert twice.notices == (*assessment.notices, "No rare disease matches what was read.")


@pytest.mark.parametrize(
    ("marks", "is_unusual"), [("A solitary cafe-au-lait spot", False), ("Cafe-au-lait spots", True)]
)
def test_a_lone_birthmark_is_not_unusual(copilot, marks, is_unusual):
    assessment = copilot.assess_text(f"2 year old, brief generalised convulsion, temp 39.4, coryza. {marks}. Big head.")
    unusual = listing.unusual_terms(
        replace(assessment, differential=()), copilot.graph, listing.phenotypes_of(assessment.case)
    )
    assert ("HP:0000957" in unusual) == is_unusual


def test_a_rare_leader_of_the_differential_is_on_the_list(copilot):
    assessment = copilot.assess_text("11F, intussusception, hamartomatous polyps, perioral freckling.")
    leader = assessment.differential[0].condition.name
    assert leader == "Peutz-Jeghers syndrome"
    scores = listing.score(load_rare_graph(), listing.phenotypes_of(assessment.case))
    columns = listing._with_own_leader(assessment, scores, list(range(10)))
    assert columns[:9] == list(range(9))
    assert load_rare_graph().diseases[columns[9]].name == leader


def test_common_incidental_findings_do_not_bring_the_list_up(copilot):
    note = "36F, band-like headache for a week. MRI: pineal cyst, cavum septum pellucidum and an arachnoid cyst."
    assert not copilot.assess_text(note).rare
