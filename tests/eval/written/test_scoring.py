import json

import pytest

from eval.written import vignettes
from eval.written.cases import accepted, read_cases
from kg_builder.packs.names import ConditionNames
from kg_builder.runtime.errors import InputError

EMBOLISM = "Invented: 60-year-old man, short of breath, pleuritic chest pain, coughing up blood, surgery last week."


def cases(tmp_path, *rows):
    path = tmp_path / "cases.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    return read_cases(path)


@pytest.mark.parametrize(
    ("label", "counts"),
    [
        ("pulmonary embolism", True),
        ("Pulmonary Embolism (PE)", True),
        ("Venous thromboembolism", True),
        ("Septic pulmonary embolism", False),
        ("Pulmonary", False),
    ],
)
def test_only_a_name_a_synonym_or_a_more_general_name_counts(toy, label, counts):
    assert accepted(ConditionNames(toy.graph.pack), label) == ({"embolism"} if counts else set())


def test_a_label_outside_the_pack_is_a_miss(toy, tmp_path):
    rows = {"text": EMBOLISM, "diagnosis": "PE"}, {"text": EMBOLISM, "diagnosis": "Gout"}
    outcomes = vignettes.run(toy, cases(tmp_path, *rows))
    top = vignettes.figures(outcomes)["top-10"]
    assert (top.value, top.n) == (0.5, 2)
    assert vignettes.misses(outcomes)["causes"] == {"label outside the pack": 1}


def test_the_conditions_that_a_case_accepts_count_as_its_diagnosis(toy, tmp_path):
    rows = [{"text": EMBOLISM, "diagnosis": "A clot", "accepted": ids} for ids in (["embolism", "gout"], ["cold"], [])]
    assert [outcome.rank == 1 for outcome in vignettes.run(toy, cases(tmp_path, *rows))] == [True, False, False]


def test_a_line_without_a_diagnosis_is_named(tmp_path):
    with pytest.raises(InputError, match="line 2"):
        cases(tmp_path, {"text": "cough", "diagnosis": "Cold"}, {"text": "cough"})
