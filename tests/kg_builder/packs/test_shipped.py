"""The packs that ship are whole."""

import pytest
import simple_icd_10_cm

from kg_builder.packs.lint import lint
from kg_builder.packs.load import find_pack, load_pack
from kg_builder.packs.names import ConditionNames
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS


@pytest.fixture(scope="module")
def general():
    return load_pack("general")


@pytest.mark.parametrize("name", ["general", "ddxplus"])
def test_a_shipped_pack_has_no_errors_and_only_real_codes(name):
    assert lint(find_pack(name))[0] == []
    codes = {code for condition in load_pack(name).conditions.values() for code in condition.icd10}
    assert sorted(code for code in codes if not simple_icd_10_cm.is_valid_item(code)) == []


def test_every_condition_is_complete(general):
    keys = ("icd10", "picture", "presents", "duration_days", "tell_apart", "tests", "treatment", "refer", "return_if")
    assert [(c.id, key) for c in general.conditions.values() for key in keys if not getattr(c, key)] == []
    assert [c.id for c in general.conditions.values() if bool(c.exclude_by) != bool(c.not_excluded_by)] == []


def test_the_general_pack_is_large_and_its_findings_can_be_read(general, vocabulary):
    def readable(finding):
        mentions = (
            m for text in (finding.name, *finding.synonyms[:2]) for m in read(text, near_matches=False).mentions
        )
        return any(mention.finding == finding.id for mention in mentions)

    read = default_reader().read
    used = {edge.finding for condition in general.conditions.values() for edge in condition.edges}
    assert len(general.conditions) >= 450
    assert sum(readable(vocabulary[finding]) for finding in used) >= max(1500, 0.97 * len(used))


def test_the_general_pack_has_every_ddxplus_condition(general):
    names = ConditionNames(general)
    missing = [
        condition.name
        for condition in load_pack("ddxplus").conditions.values()
        if not any(
            names.exact(name) or names.under(name) for name in (condition.id, condition.name, *condition.synonyms)
        )
    ]
    assert missing == []


def test_a_severe_attack_is_an_emergency_and_a_mild_one_is_not(general):
    for name in ("asthma_exacerbation", "copd_exacerbation", "heart_failure"):
        condition = general.conditions[name]
        assert (condition.urgency_with({"cough"}), condition.urgency_with({"hypoxia"})) == ("urgent", "emergency")


def test_clashes_name_only_drug_classes_that_exist(general):
    classes = read_yaml(ASSETS / "safety" / "cautions.yaml")
    assert {name for clash in general.treatment_clashes for name in clash.drug_classes} <= set(classes)
