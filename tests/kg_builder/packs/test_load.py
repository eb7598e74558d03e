from dataclasses import replace

import pytest

from kg_builder.packs.lint import _shifted_columns, lint
from kg_builder.packs.load import load_pack
from kg_builder.packs.names import ConditionNames
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.load import load_vocabulary
from tests.toy import CONDITIONS, write_pack


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("often: recent_surgery", "often: recent_sorcery", '"recent_sorcery" is not a finding'),
        ("urgency: urgent", "urgency: soon", '"soon" is not one of'),
        ("icd10: J00", "icd10: 460", "not an ICD-10 code"),
        ("duration: 1d-3w", "duration: 3w-1d", "runs backwards"),
        ("treatment: Anticoagulate.", "cure: Anticoagulate.", '"cure" is not a key'),
    ],
)
def test_an_error_names_the_file_and_line(toy_pack, right, wrong, message):
    write_pack(toy_pack, CONDITIONS.replace(right, wrong))
    line = next(n for n, text in enumerate(CONDITIONS.splitlines(), start=1) if right in text)
    with pytest.raises(InputError, match=f"chest.yaml, line {line}: .*{message}"):
        load_pack("toy")


def test_a_pack_saved_on_windows_reads_the_same(toy_pack):
    clean = load_pack("toy")
    (toy_pack / "conditions" / "chest.yaml").write_bytes(CONDITIONS.replace("\n", "\r\n").encode("utf-16"))
    assert load_pack("toy").conditions == clean.conditions


def test_a_newer_pack_is_refused(toy_pack):
    write_pack(toy_pack, about="format: 99")
    with pytest.raises(InputError, match="newer DxPilot"):
        load_pack("toy")


def test_an_unknown_pack_lists_the_known_ones():
    with pytest.raises(InputError, match=r"no pack named.*general"):
        load_pack("nonesuch")


def test_conditions_are_found_by_name_synonym_and_code(toy_pack):
    names = ConditionNames(load_pack("toy"))
    assert names.exact("pe").id == names.by_icd10("I26")[0].id == "embolism"
    assert names.exact("venous thromboembolism") is None
    with pytest.raises(InputError, match="Did you mean: Pneumonia"):
        names.choose("pnemonia")


def test_lint_finds_clashing_names_unreal_codes_and_twins(toy_pack):
    twin = "  twin:\n    name: PE\n    icd10: J00.123\n    subcategory: Infections\n    findings:\n"
    write_pack(toy_pack, CONDITIONS + twin + "      usually: sore_throat sneezing cough\n")
    errors, warnings = (" ".join(map(str, problems)) for problems in lint(toy_pack))
    assert '"PE" names both twin and embolism' in errors
    assert "J00.123 is not an ICD-10-CM code" in errors
    assert "twin can hardly be told from cold" in warnings
    assert "no condition or rule uses" in warnings


def test_lint_warns_of_an_omitted_urgency(toy_pack):
    gout = "  gout:\n    name: Gout\n    subcategory: Joints\n    findings: {usually: joint_pain}\n"
    write_pack(toy_pack, CONDITIONS + gout)
    unrated = [warning.message for warning in lint(toy_pack)[1] if "`urgency`" in warning.message]
    assert "gout has no `urgency`, and so counts as routine." in unrated
    assert not any("embolism" in message for message in unrated)


def test_slips_that_load_are_warned_of_and_refuse_nothing(toy_pack):
    croup = (
        "  croup:\n    name: Croup\n    subcategory: Infectons\n    age: 3mo-6y\n    peak: 12y-36y\n"
        "    findings: {usually: stridor fever, against: [drooling, fever]}\n"
    )
    write_pack(toy_pack, CONDITIONS + croup)
    (toy_pack / "conditions" / "ear.yml").write_text("category: Ear\n")
    errors, warnings = lint(toy_pack)
    assert (errors, "croup" in load_pack("toy").conditions) == ([], True)
    assert {
        "this is not read: only .yaml files in conditions/ are.",
        "croup has its `peak` outside its `age`.",
        'croup is alone in "Infectons". Did you mean "Infections"?',
        "croup has fever in two bands, and only the first counts.",
    } <= {warning.message for warning in warnings}


def test_synonyms_in_the_column_of_the_question_are_an_error():
    vocabulary = load_vocabulary()
    findings = {"cough": replace(vocabulary["cough"], question="hacking; tussis"), "fever": vocabulary["fever"]}
    [error] = _shifted_columns(replace(vocabulary, findings=findings))
    assert "`question` of cough" in error.message


def test_a_file_that_cannot_be_read_is_one_error_however_many_rows_name_its_conditions(toy_pack):
    (toy_pack / "conditions" / "ear.yaml").write_text("category: Ear\nconditions:\n  otitis: {name: [\n")
    (toy_pack / "stories").mkdir(exist_ok=True)
    (toy_pack / "stories" / "ear.psv").write_text("condition | story\notitis | Earache.\notitis | A hot ear.\n")
    assert [error.place.split(",")[0] for error in lint(toy_pack)[0]] == ["ear.yaml"]
    (toy_pack / "conditions" / "ear.yaml").unlink()
    errors = lint(toy_pack)[0]
    assert [error.place.split(",")[0] for error in errors] == ["ear.psv", "ear.psv"]
    assert errors[0].message == '"otitis" is not a condition of this pack.'
