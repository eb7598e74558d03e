import pytest

from kg_builder.packs.load import check_pack
from tests.toy import write_pack

NORMAL = "name | needs | unless | excludes | sensitivity\n"
FAMILIES = "id | name | members\n"


def test_tables_follow_aliases_and_families(tmp_path, vocabulary):
    folder = write_pack(tmp_path / "pack", about="format: 1\naliases: {clot: embolism}\n")
    (folder / "families.psv").write_text(FAMILIES + "infection | Chest infection | cold pneumonia")
    (folder / "normal_results.psv").write_text(NORMAL + "Scan | -ct_pulmonary_embolus under=6h | | clot | cold 0.5")
    (folder / "treatment_clashes.psv").write_text("drug_classes | conditions | text\nnsaid | infection | Take care.")
    pack, problems = check_pack(folder, vocabulary)
    assert problems == []
    (result,) = pack.normal_results
    assert (result.excludes, result.sensitivity, result.under_days) == (
        ("embolism",),
        {"cold": 0.5},
        pytest.approx(0.25, abs=1e-3),
    )
    assert pack.treatment_clashes[0].conditions == ("cold", "pneumonia")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("normal_results.psv", NORMAL + "Scan | fever", '"fever" must start with'),
        ("normal_results.psv", NORMAL + "Scan | -feverr", '"feverr" is not a finding'),
        ("normal_results.psv", NORMAL + "Scan | under=6h", "names no finding"),
        ("normal_results.psv", NORMAL + "Scan | -fever under=soon", "is not a period"),
        ("normal_results.psv", NORMAL + "Scan | -fever | | flu", '"flu" is not a condition'),
        ("normal_results.psv", NORMAL + "Scan | -fever | | | cold 1.0", "a share below 1"),
        ("confirming_results.psv", "finding\nfever", "needs `conditions`"),
        ("families.psv", FAMILIES + "a | A | cold pneumonia\nb | B | cold embolism", "already in another family"),
    ],
)
def test_a_bad_row_is_named_with_its_line(tmp_path, vocabulary, name, text, message):
    folder = write_pack(tmp_path / "pack")
    (folder / name).write_text(text)
    (problem,) = check_pack(folder, vocabulary)[1]
    assert problem.place == f"{name}, line {len(text.splitlines())}"
    assert message in problem.message
