"""A slip in a rule file is named, with its file and line."""

import shutil

import pytest

from copilot_app import lint
from copilot_app.safety.triggers import Trigger
from kg_builder.packs.load import find_pack
from kg_builder.runtime.paths import ASSETS
from kg_builder.runtime.shapes import ShapeCheck
from kg_builder.vocabulary.load import load_vocabulary

FLAGS = "safety/red_flags/new.yaml"
CONDITIONS = "packs/general/conditions/breast.yaml"
# What is added at the end of a file, the line of it that is at fault, and what is said.
SLIPS = [
    (FLAGS, "a:\n  name: A\n  urgency: urgent\n  when: [fever]\n  doo: ecg\n", 5, 'not a key here. Did you mean "do"?'),
    (FLAGS, "b:\n  name: B\n  urgency: urgent\n  when: [fever]\n  do: ecg ekg\n", 5, '"ekg" is not a known action'),
    (FLAGS, "c:\n  name: C\n  urgency: urgent\n  when: [cough -feverr]\n", 4, 'finding. Did you mean "fever"?'),
    (FLAGS, "d:\n  name: D\n  when: [fever]\n", 2, "needs `urgency`"),
    (FLAGS, "e:\n  name: E\n  urgency: soon\n  when: [fever]\n", 3, '"soon" is not `immediate` or `emergency`'),
    (FLAGS, "f:\n  name: F\n  urgency: urgent\n  when: fever\n", 4, "expected a list"),
    (FLAGS, "g:\n  name: G\n  urgency: urgent\n  when: [potasium>6]\n", 4, '"potasium" is not a known analyte'),
    (FLAGS, "h:\n  name: H\n  urgency: urgent\n  when: [fever]\n  over_years: 5y\n", 5, "expected number"),
    (FLAGS, "i:\n  name: I\n  urgency: urgent\n  when: [fever]\n  when: [cough]\n", 5, '"when" is given twice'),
    ("safety/presentations.yaml", "- {name: J, when: [fever], list: sepsys}\n", 1, '"sepsys" is not a known condition'),
    ("safety/first_actions.psv", "ecg | Again.\n", 1, "ecg is already defined in safety/first_actions.psv, line"),
    ("scores.yaml", "  k: {offered: \"considered('goat')\"}\n", 1, '"goat" is not a known condition'),
    ("scores.yaml", "  l: {offered: agee > 3}\n", 1, '"agee" is not a known finding or a known analyte'),
    ("scores.yaml", "  m: {offered: age == 3}\n", 1, "an operator that a score cannot use"),
    ("scores.yaml", "  n: {offered: age >}\n", 1, "cannot be read"),
    ("reading/cues.yaml", "posible: maybe\n", 1, 'Did you mean "possible"?'),
    ("reading/forms.yaml", "o: {needs: a, pattern: (a, write: b}\n", 1, "not a regular expression"),
    ("reading/lone_words.psv", "off colour\n", 1, "the row needs `means`"),
    ("reading/context.psv", "p | no | | denied | sideways\n", 1, '"sideways" is not a known direction'),
    ("asking/wordings.yaml", "q: {wording: why}\n", 1, "needs `wordings`"),
    ("asking/aftercare.yaml", "  - {for: gout, drivng: No.}\n", 1, 'Did you mean "driving"?'),
    ("rare/reading.yaml", "r: [\n", 2, "did not find expected"),
    (
        CONDITIONS,
        "  s: {name: S, subcategory: Breast, findings: {usually: fever}}\n",
        1,
        "needs `urgency`",
    ),
]


@pytest.fixture(scope="module")
def slipped(tmp_path_factory):
    """The errors in a copy of the assets that has every slip, and the line at which each slip starts."""
    root = shutil.copytree(ASSETS, tmp_path_factory.mktemp("lint") / "assets")
    starts = {}
    for name, text, _, _ in SLIPS:
        path = root / name
        before = path.read_text() if path.exists() else ""
        starts[text] = before.count("\n")
        path.write_text(before + text)
    (root / "safety" / "red_flags" / "ward.yml").write_text("a: b\n")
    (root / "safety" / "more.yaml").write_text("a: b\n")
    (root / "reading" / "panels.psv").write_text("words | analytes | rised\nlytes | sodium\n")
    return [str(error) for error in lint.rule_errors(lint.read_assets(root))], starts


def test_the_shipped_knowledge_has_no_errors_and_no_warnings():
    assert lint.lint_knowledge(find_pack("general")) == ([], [])


@pytest.mark.parametrize(("name", "text", "line", "said"), SLIPS, ids=[said for *_, said in SLIPS])
def test_a_slip_is_named_with_its_file_and_line(slipped, name, text, line, said):
    errors, starts = slipped
    assert any(error.startswith(f"{name}, line {starts[text] + line}: ") and said in error for error in errors)


def test_a_misspelt_column_and_a_file_with_no_shape_are_named(slipped):
    errors, _ = slipped
    assert "safety/more.yaml: this file needs a shape, in assets/shapes/." in errors
    assert "safety/red_flags/ward.yml: this file is not read. End its name with .yaml." in errors
    assert 'reading/panels.psv: "rised" is not a column here. Did you mean "raised"?' in errors
    assert "reading/panels.psv: the header needs `raised`." in errors


def test_a_flag_for_no_age_is_named(tmp_path):
    flags = tmp_path / "safety" / "red_flags"
    flags.mkdir(parents=True)
    (flags / "new.yaml").write_text(
        "nobody: {when: [fever], over_years: 65, under_years: 1}\n"
        "teen: {when: [fever], over_years: 12, under_years: 20}\n"
    )
    (tmp_path / "safety" / "first_checks.yaml").write_text("checks: []\n")
    check = ShapeCheck(tmp_path)
    check.defined["<red flag>"] = {"nobody": "line 1", "teen": "line 2"}
    assert list(map(str, lint._safety_errors(check))) == ["line 1: nobody needs `over_years` below `under_years`."]


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ({"when": ["cough", "-cough"]}, "both needs and rules out cough"),
        ({"when": ["fever", "rash headache"], "unless": "headache rash"}, "both needs and rules out rash headache"),
        ({"when": ["temperature.worst>104"]}, "in °C"),
        ({"when": ["temperature<95"]}, "in °C"),
        ({"when": ["glucose<50"]}, "in mmol/L"),
        ({"when": ["saturation<0.9"]}, "in %"),
        ({"when": ["fever", "rash headache"], "unless": "rash"}, None),
        ({"when": ["cough", "-cough fever"]}, None),
        ({"when": ["temperature.rise>=2 glucose<3"]}, None),
    ],
)
def test_a_flag_that_would_never_or_always_fire_is_named(rule, said):
    faults = list(lint._faults(Trigger.parse(rule, load_vocabulary())))
    assert [said in fault for fault in faults] == ([True] if said else [])
