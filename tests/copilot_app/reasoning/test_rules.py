"""The rules in assets/ name only findings that exist: a misspelt id would silently never fire."""

from copilot_app.safety.state import MAY_BE_PREGNANT
from kg_builder.packs.load import load_pack
from kg_builder.runtime.datafiles import read_table, read_yaml
from kg_builder.runtime.paths import ASSETS


def unknown(vocabulary, texts):
    return {f for text in texts for f in text.split() if f != MAY_BE_PREGNANT and not vocabulary.resolve(f)}


def test_related_findings(vocabulary):
    rows = read_table(ASSETS / "vocabulary" / "related.psv")
    assert unknown(vocabulary, [row["findings"] for _, row in rows]) == set()


def test_every_drug_class_has_cautions(vocabulary):
    classes = read_yaml(ASSETS / "safety" / "cautions.yaml")
    texts = [rule.get(key, "") for rules in classes.values() for rule in rules for key in ("when", "unless")]
    assert unknown(vocabulary, texts) == set()
    assert {name for c in load_pack("general").conditions.values() for name in c.drug_classes} <= set(classes)
