import pytest

from kg_builder.packs.codes import CodeIndex
from kg_builder.packs.load import load_pack


@pytest.fixture(scope="module")
def index():
    return CodeIndex(load_pack("general"))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("I26.99", ["pulmonary_embolism"]),
        ("s612", ["hand_laceration"]),  # cut short
        ("S61.512A", ["hand_laceration"]),  # below a further code
        ("R10.13", ["nonspecific_abdominal_pain"]),
        ("R10.83", ["infantile_colic"]),  # its own code beats the category
        ("J45.41", ["asthma_exacerbation"]),
        ("Z53.21", []),
        ("S", []),
        ("", []),
    ],
)
def test_a_code_finds_the_conditions_that_it_counts_as(index, code, expected):
    assert [condition.id for condition in index.conditions(code)] == expected
