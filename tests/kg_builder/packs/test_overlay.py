import pytest

from kg_builder.packs.lint import lint
from kg_builder.packs.load import load_pack
from kg_builder.packs.overlay import Correction, add_corrections, overlay_path, read_overlay, undo_correction
from kg_builder.runtime.errors import InputError
from tests.toy import CONDITIONS, write_pack


def correct(vocabulary, *changes):
    corrections = [Correction("cold", "invented reviewer", "2026-01-05", **change) for change in changes]
    return add_corrections(load_pack("toy"), corrections, vocabulary)


def edges(condition_id):
    return {edge.finding: edge for edge in load_pack("toy").conditions[condition_id].edges}


def test_corrections_change_the_pack_and_say_who_made_them(toy_pack, vocabulary):
    before = load_pack("toy").version
    changes = [
        {"finding": "fever", "value": "20%"},
        {"finding": "cough", "value": "remove"},
        {"key": "urgency", "value": "routine"},
    ]
    assert correct(vocabulary, *changes) == 3
    assert correct(vocabulary, *changes) == 0
    pack = load_pack("toy")
    assert pack.version != before
    assert pack.conditions["cold"].urgency == "routine"
    assert "cough" not in {*edges("cold"), *pack.conditions["cold"].presents}
    assert edges("cold")["fever"].frequency == 0.2
    assert str(edges("cold")["fever"].origin) == "reviewed by invented reviewer on 2026-01-05"
    assert edges("cold")["sneezing"].origin.kind == "model-written"


def test_one_bad_correction_stores_none(toy_pack, vocabulary):
    with pytest.raises(InputError, match='"mostly" is not one of'):
        correct(vocabulary, {"finding": "fever", "value": "often"}, {"finding": "cough", "value": "mostly"})
    assert read_overlay("toy") == []


def test_a_correction_follows_a_renamed_condition(toy_pack, vocabulary):
    correct(vocabulary, {"finding": "fever", "value": "often"})
    write_pack(toy_pack, CONDITIONS.replace("  cold:", "  coryza:"), "format: 1\naliases: {cold: coryza}")
    assert edges("coryza")["fever"].origin.kind == "reviewed"


def test_a_correction_to_a_dropped_condition_is_kept_and_reported(toy_pack, vocabulary):
    correct(vocabulary, {"finding": "fever", "value": "often"})
    write_pack(toy_pack, CONDITIONS.replace("  cold:", "  coryza:").replace("caused_by: cold", "caused_by: coryza"))
    assert "fever" not in edges("coryza")
    assert len(read_overlay("toy")) == 1
    assert any("is not applied" in warning.message for warning in lint(toy_pack)[1])


def test_newer_corrections_are_refused(toy_pack, vocabulary):
    correct(vocabulary, {})
    overlay_path("toy").write_text(overlay_path("toy").read_text().replace('"format": 1', '"format": 2'))
    with pytest.raises(InputError, match="newer DxPilot"):
        load_pack("toy")


@pytest.mark.parametrize("away", ["remove", "against"])
@pytest.mark.parametrize(("finding", "back"), [("cough", "usually"), ("fever", "remove")])
def test_setting_a_value_back_restores_all_that_went_with_it(toy_pack, vocabulary, finding, away, back):
    def facts():
        cold = load_pack("toy").conditions["cold"]
        return cold.requires, cold.presents, [(edge.finding, edge.frequency) for edge in cold.edges]

    write_pack(toy_pack, CONDITIONS.replace("urgency: self_care", "urgency: self_care\n    requires: cough fever"))
    before = facts()
    correct(vocabulary, {"finding": finding, "value": "often"}, {"finding": finding, "value": "against"})
    assert finding not in facts()[0]
    correct(vocabulary, {"finding": finding, "value": away})
    correct(vocabulary, {"finding": finding, "value": back})
    assert facts() == before


def test_undoing_brings_back_what_was_replaced_and_keeps_the_history(toy_pack, vocabulary):
    shipped = load_pack("toy")
    correct(vocabulary, {"finding": "cough", "value": "often"}, {"finding": "cough", "value": "remove"})
    undo_correction("toy", 2, "Ben")
    assert edges("cold")["cough"].band == "often"
    undo_correction("toy", 1, "Ben")
    assert (load_pack("toy").conditions, load_pack("toy").version) == (shipped.conditions, shipped.version)
    assert [correction.undone_by for correction in read_overlay("toy")] == ["Ben", "Ben"]
    for number, reason in [(1, "Ben undid"), (0, "no correction 0"), (3, "no correction 3")]:
        with pytest.raises(InputError, match=reason):
            undo_correction("toy", number, "Ada")
    assert correct(vocabulary, {"finding": "cough", "value": "remove"}) == 1
