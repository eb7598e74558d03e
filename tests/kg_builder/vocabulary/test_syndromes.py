"""A hallmark weighs heavily, so an ordinary sentence must not give it. All patients are invented."""

import pytest

from tests.kg_builder.vocabulary.test_wordings import present


@pytest.mark.parametrize(
    ("finding", "hallmark", "ordinary"),
    [
        ("leg_turned_in", "Right leg is shortened and internally rotated.", "Hip pain when internally rotated."),
        (
            "dissociated_sensory_loss",
            "Pain and temperature sensation is reduced.",
            "Pain and temperature reduced after paracetamol.",
        ),
        ("recurs_at_same_spot", "Rash recurs at the same site.", "Headache, always in the same place."),
        ("no_close_friends", "He has no close friends.", "Out with a few friends last night."),
        ("autobiographical_amnesia", "Cannot recall her own name.", "Cannot recall the name of the antibiotic."),
        ("self_induced_illness", "Was secretly injecting insulin.", "Injecting herself with insulin."),
        ("loss_of_skills", "Regression of milestones.", "Lost the ability to speak an hour ago."),
        ("microcephaly", "Microcephalic infant.", "Small head laceration."),
        ("pelvic_radiotherapy", "Had pelvic radiotherapy.", "Flank pain with pelvic radiation."),
        ("rigid_round_back", "Rigid thoracic kyphosis.", "Pain goes round the back."),
        ("ovarian_mass_with_fat", "Scan shows a Rokitansky nodule.", "Knee X-ray shows a fat-fluid level."),
    ],
)
def test_a_hallmark_is_read_and_an_ordinary_sentence_is_not(finding, hallmark, ordinary):
    assert finding in present(hallmark)
    assert finding not in present(ordinary)
