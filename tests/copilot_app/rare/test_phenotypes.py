"""All patients are invented."""

import pytest

from copilot_app.consultation.events import Answered, Consultation, Paused, Removed, Said
from copilot_app.consultation.replay import build_case
from copilot_app.rare.phenotypes import phenotypes_of
from kg_builder.rare.graph import load_rare_graph


@pytest.fixture
def terms(vocabulary):
    def read(*events):
        case = build_case(Consultation(tuple(Said(e) if isinstance(e, str) else e for e in events)), vocabulary)
        return {load_rare_graph().names[p.term]: p.status for p in phenotypes_of(case)}

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hypertelorism. No polydactyly.", {"Hypertelorism": "present", "Polydactyly": "absent"}),
        ("Possible hypertelorism.", {"Hypertelorism": "possible"}),
        ("His mother has polydactyly.", {}),
        ("Return if she develops opisthotonus.", {}),
        ("Absent speech.", {"Absent speech": "present"}),
        ("Na 121 mmol/L", {"Hyponatremia": "present"}),
    ],
)
def test_terms_follow_the_readers_context_rules(terms, text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize("event", [Removed("splenomegaly"), Paused("splenomegaly")])
def test_a_finding_that_is_taken_back_takes_its_term_with_it(terms, event):
    assert terms("Splenomegaly and telecanthus.", event) == {"Telecanthus": "present"}


def test_a_later_word_stands(terms):
    assert terms("Splenomegaly.", Answered(absent=("splenomegaly",))) == {"Splenomegaly": "absent"}
    assert terms("Telecanthus.", "Actually there is no telecanthus.") == {"Telecanthus": "absent"}


@pytest.mark.parametrize("text", ["Covered in freckles.", "A redhead who burns easily."])
def test_a_complexion_is_no_loss_of_pigment(terms, text):
    assert "Generalized hypopigmentation" not in terms(f"{text} Telecanthus.")
    assert "Telecanthus" in terms(f"{text} Telecanthus.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She scarcely ever sweats.", {"Hypohidrosis": "present"}),
        ("He doesn’t speak at all.", {"Absent speech": "present"}),
        ("Her tongue is too big.", {"Macroglossia": "present"}),
        ("No extra fingers.", {"Hand polydactyly": "absent"}),
        ("His aunt has pointy teeth.", {}),
        ("Some words lost in translation.", {}),
    ],
)
def test_parents_wordings_are_read_in_their_context(terms, text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Sunsetting eyes.", "Macrocephaly"),
        ("Rash over the knuckles.", "Heliotrope rash"),
        ("One eye drifts.", "Vertical orbital dystopia"),
        ("Not crawling yet.", "Global developmental delay"),
    ],
)
def test_a_broad_finding_gives_no_term_that_the_text_does_not_say(terms, text, wrong):
    assert wrong not in terms(f"Telecanthus. {text}")


def test_a_broad_finding_that_is_ticked_gives_the_term_that_it_is_named_after(terms):
    assert terms("Telecanthus.", Answered(absent=("large_head",)))["Macrocephaly"] == "absent"


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Hysterectomy in 2019.", "Aplasia of the uterus"),
        ("Lipase 2400 U/L.", "Hyperamylasemia"),
        ("Known liver disease.", "Hepatic failure"),
        ("Arcus cornealis.", "Xanthomatosis"),
        ("Raised serum ACE.", "Non-caseating epithelioid cell granulomatosis"),
        ("Puffy fingers.", "Scleroderma"),
        ("Oral thrush.", "Oral leukoplakia"),
        ("Atrophic kidneys on ultrasound.", "Renal hypoplasia"),
        ("Solitary pulmonary nodule.", "Popcorn calcification"),
        ("Hooded foreskin.", "Chordee"),
        ("Multiple ring-enhancing lesions.", "Brain neoplasm"),
        ("Overgrowth of the gums.", "Overgrowth"),
    ],
)
def test_a_finding_gives_no_term_that_merely_goes_with_it(terms, text, wrong):
    read = terms(f"Telecanthus. {text}")
    assert "Telecanthus" in read
    assert wrong not in read


def test_a_finding_that_only_includes_a_term_gives_it_by_wording_and_not_by_a_tick(terms):
    assert terms("Xanthomata.") == {"Xanthomatosis": "present"}
    assert terms("Telecanthus.", Answered(present=("xanthomas",))) == {"Telecanthus": "present"}


@pytest.mark.parametrize(
    ("text", "is_hers"),
    [
        ("31F, 24 weeks pregnant. The baby has micrognathia and polydactyly.", False),
        ("31F, 24 weeks pregnant. Anatomy scan shows polydactyly.", False),
        ("31F, 24 weeks pregnant. The baby has micrognathia, and she has polydactyly.", True),
        ("31F, 24 weeks pregnant. The baby has micrognathia. Polydactyly on examination.", True),
        ("2 days old. The baby has polydactyly.", True),
    ],
)
def test_the_features_of_a_fetus_are_not_the_mothers(terms, text, is_hers):
    assert ("Polydactyly" in terms(text)) == is_hers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pale optic discs.", {"Optic disc pallor": "present"}),
        ("Spasms brought on by touch. No crystals in the cornea.", {"Corneal crystals": "absent"}),
        ("No lens dislocation.", {"Ectopia lentis": "absent"}),
    ],
)
def test_clinicians_wordings_give_their_own_terms(terms, text, expected):
    read = terms(text)
    assert expected.items() <= read.items()
    assert "Trismus" not in read


def test_a_denied_dislocation_of_the_lens_says_nothing_of_contact_lenses(copilot):
    assert copilot.assess_text("Tall, no lens dislocation.").case.status.get("contact_lens_use") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Head circumference 41 cm (below the 3rd percentile).", {"Microcephaly": "present"}),
        ("HC 99.6th centile, ht -3.1 SD.", {"Macrocephaly": "present", "Short stature": "present"}),
        ("Birth weight on the 2nd centile.", {"Small for gestational age": "present"}),
        ("Height 50th centile, weight above the 2nd centile, OFC below the 98th centile.", {}),
        ("Height on the 3rd centile.", {}),
        ("Fundal height <3rd centile.", {}),
        ("His father's height is below the 2nd centile.", {}),
    ],
)
def test_growth_is_read_from_centiles_and_deviations(terms, text, expected):
    assert terms(text) == expected


def test_what_a_thing_only_resembles_is_not_certain(terms):
    assert terms("Ichthyosis-like changes on the shins.")["Ichthyosis"] == "possible"
    assert terms("Has ichthyosis. Ichthyosis-like changes on the scalp too.")["Ichthyosis"] == "present"


@pytest.mark.parametrize(
    ("text", "unsaid"),
    [
        ("She is limping.", "Antalgic gait"),
        ("Obtunded.", "Coma"),
        ("Swelling behind the knee.", "Popliteal synovial cyst"),
        ("Ground glass appearance of the left tibia.", "Pulmonary infiltrates"),
        ("Two stroke-like events.", "Stroke"),
    ],
)
def test_a_term_says_no_more_than_the_note(terms, text, unsaid):
    assert unsaid not in terms(text)


def test_the_bare_word_pain_does_not_hide_where_it_is(terms):
    assert "Abdominal pain" in terms("Pain all over the tummy.")


@pytest.mark.parametrize(
    "text",
    [
        "No nystagmus, myoclonus or opisthotonus since the dose was raised.",
        "Denies nosebleeds in the past 6 months.",
        "No new angiokeratomas.",
        "No coloboma on the left.",
        "No telangiectasia over the chest.",
        "No marked kyphosis.",
    ],
)
def test_a_denial_with_a_limit_excludes_nothing(terms, text):
    assert terms(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "No nystagmus since birth.",
        "No nystagmus on examination.",
        "No nystagmus, unsteady for 3 weeks.",
        "Left ptosis but no nystagmus. Worse since Monday.",
        "No nystagmus, no new headache.",
    ],
)
def test_a_limit_of_something_else_leaves_a_denial_whole(terms, text):
    assert terms(text)["Nystagmus"] == "absent"


def test_a_later_denial_with_a_limit_takes_nothing_back(terms):
    assert terms("Myoclonus.", "No myoclonus this week.") == {"Myoclonus": "present"}


def test_a_given_name_is_no_feature(terms):
    assert terms("Alexia has telecanthus. Seen with her friend amelia.") == {"Telecanthus": "present"}
    assert terms("Amelia of the right leg.") == {"Amelia": "present"}
