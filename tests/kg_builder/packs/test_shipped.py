"""The packs that ship are whole."""

import pytest

from kg_builder.packs.lint import lint
from kg_builder.packs.load import find_pack, load_pack
from kg_builder.packs.names import ConditionNames
from kg_builder.reading.reader import default_reader


@pytest.fixture(scope="module")
def general():
    return load_pack("general")


def test_the_benchmarks_pack_has_no_errors():
    assert lint(find_pack("ddxplus")) == ([], [])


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
