"""Find the slips in a pack and in the hand-edited files of `assets/`. Only `dxpilot kg lint` pays for this."""

import ast
import math
from collections.abc import Collection, Iterator
from dataclasses import fields
from functools import partial
from pathlib import Path

from copilot_app.reasoning.weights import Weights
from copilot_app.safety.triggers import Line, Trigger, ValueTest
from copilot_app.scores.expressions import FUNCTIONS, evaluate, names_in
from kg_builder.packs.lint import lint as lint_pack
from kg_builder.packs.load import check_pack
from kg_builder.packs.types import Pack
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.reading.context.conditions import CONDITIONS
from kg_builder.reading.context.directions import DIRECTIONS
from kg_builder.reading.context.lists import LISTS
from kg_builder.reading.context.terminators import TERMINATORS
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import Problem, read_table, read_yaml, split_list
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS
from kg_builder.runtime.shapes import ShapeCheck
from kg_builder.vocabulary.load import check_vocabulary
from kg_builder.vocabulary.types import Vocabulary

_CHECKED = (".yaml", ".psv")
_UNDER_ALL = ("vocabulary/", "reasoning.yaml")  # no pack can be checked without these
_NO_USE = ("reading/", "rare/findings.psv", "vocabulary/aliases.psv")  # these name a finding, and do nothing with it
_ARGUMENTS = {
    "considered": "<condition>",
    "suspected": "<condition>",
    "baseline": "<analyte>",
    "times_limit": "<analyte>",
}


def lint_knowledge(pack: Path) -> tuple[list[Problem], list[Problem]]:
    """Return the errors, and the warnings."""
    check = read_assets(ASSETS)
    if any(problem.place.startswith(_UNDER_ALL) for problem in check.problems):
        return check.problems, []
    errors = rule_errors(check) or list(_rare_errors(check.root))
    used = {word.text for word in check.words if "<finding>" in word.shape and not word.place.startswith(_NO_USE)}
    pack_errors, warnings = lint_pack(pack, used)
    return [*errors, *pack_errors], warnings


def read_assets(root: Path) -> ShapeCheck:
    check = ShapeCheck(root)
    shapes = sorted((root / "shapes").glob("*.yaml"))
    unread = {path for path in root.rglob("*") if path.suffix in _CHECKED}.difference(shapes)
    for file in shapes:
        for pattern, shape in read_yaml(file).items():
            paths = sorted(root.glob(pattern))
            unread.difference_update(paths)
            if not paths:
                check.problems.append(Problem(pattern, f"there is no such file, but shapes/{file.name} names it."))
            for path in paths:
                check.read(path, shape)
    for path in sorted(unread):
        check.problems.append(Problem(str(path.relative_to(root)), "this file needs a shape, in assets/shapes/."))
    for path in sorted(root.rglob("*.yml")):
        check.problems.append(Problem(str(path.relative_to(root)), "this file is not read. End its name with .yaml."))
    return check


def rule_errors(check: ShapeCheck) -> list[Problem]:
    vocabulary, _ = check_vocabulary(check.root / "vocabulary")
    general, faults = check_pack(check.root / "packs" / "general", vocabulary)
    check.spell_out({"<line>": partial(_words_of_line, vocabulary), "<expression>": _words_of_expression})
    known: dict[str, Collection[str]] = {
        "<finding>": vocabulary.findings,
        # A condition that could not be read has been reported, and the rules that name it are not at fault.
        "<condition>": () if faults else general.conditions,
        "<category>": () if faults else {n for c in general.conditions.values() for n in (c.category, c.subcategory)},
        "<@site>": [f"@{site}" for site in vocabulary.sites],
        "<cue>": check.keys["reading/cues.yaml"],
        "<weight>": [field.name for field in fields(Weights)],
        "<function>": [*FUNCTIONS, *_ARGUMENTS],
        "<direction>": DIRECTIONS,
        "<context condition>": CONDITIONS,
        "<kind of list>": LISTS,
        "<terminator>": TERMINATORS,
    }
    # The checks that span several keys take the shapes for granted.
    return [*check.problems, *check.unknown_words(known)] or [
        *_safety_errors(check),
        *_flags_that_cannot_work(check, vocabulary),
        *_score_errors(check),
        *_context_errors(check),
        *_exclusion_errors(general),
    ]


def _words_of_line(vocabulary: Vocabulary, text: str) -> Iterator[tuple[str, str]]:
    line = Line.parse(text, vocabulary)
    yield from ((finding, "<finding>|may_be_pregnant") for finding in line.findings)
    yield from ((finding, "<finding>") for finding in line.denied)
    yield from ((test.analyte, "<analyte>") for test in line.tests)


def _words_of_expression(text: str) -> Iterator[tuple[str, str]]:
    names = names_in(text)
    yield from ((name, "<finding>|<analyte>|<term>|age|female|value|top") for name in names)
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call):
            function = ast.unparse(node.func)
            yield function, "<function>"
            if function in _ARGUMENTS:
                yield from ((str(ast.literal_eval(argument)), _ARGUMENTS[function]) for argument in node.args)
    try:
        evaluate(text, lambda name: 1 if name in names else lambda *_: 1)
    except KeyError as error:
        raise ValueError("it has an operator that a score cannot use") from error


def _safety_errors(check: ShapeCheck) -> Iterator[Problem]:
    for file in sorted((check.root / "safety" / "red_flags").glob("*.yaml")):
        for flag, rule in read_yaml(file).items():
            if {"<", ">"} & set("".join(rule["when"])) and "source" not in rule:
                yield Problem(check.defined["<red flag>"][flag], f"{flag} needs the `source` of its threshold.")
            if rule.get("over_years", 0) >= rule.get("under_years", math.inf):
                yield Problem(check.defined["<red flag>"][flag], f"{flag} needs `over_years` below `under_years`.")
    called_for = {word.text for word in check.words if word.shape == "<action>"}
    for action, place in check.defined["<action>"].items():
        if action not in called_for:
            yield Problem(place, f"no rule has {action} in its `do`.")
    for rule in read_yaml(check.root / "safety" / "first_checks.yaml")["checks"]:
        if len(rule["findings"].split()) > 1 and "text" not in rule:
            yield Problem(check.defined["<first check>"][rule["id"]], "a check of several findings needs `text`.")


def _flags_that_cannot_work(check: ShapeCheck, vocabulary: Vocabulary) -> Iterator[Problem]:
    for file in sorted((check.root / "safety" / "red_flags").glob("*.yaml")):
        for flag, rule in read_yaml(file).items():
            for fault in _faults(Trigger.parse(rule, vocabulary)):
                yield Problem(check.defined["<red flag>"][flag], f"{flag} {fault}.")


def _faults(trigger: Trigger) -> Iterator[str]:
    only_denials = [line for line in trigger.when if len(line.denied) == 1 and not (line.findings or line.tests)]
    barred = {*trigger.unless.findings, *(line.denied[0] for line in only_denials)}
    for line in trigger.when:
        if line.findings and barred.issuperset(line.findings) and not (line.denied or line.tests):
            yield f"both needs and rules out {' '.join(line.findings)}"
        for test in filter(_is_in_another_unit, line.tests):
            unit = analytes()[test.analyte].units[0].name
            yield f"needs its threshold for {test.analyte} in {unit}, and {test.limit:g} cannot be one"


def _is_in_another_unit(test: ValueTest) -> bool:
    """No believable value reaches such a threshold, or else even one that is grossly abnormal the other way does."""
    analyte = analytes()[test.analyte]
    if test.aspect not in (None, "worst") or not (analyte.units and analyte.units[0].highest):
        return False
    unit = analyte.units[0]
    if test.comparison.startswith("<"):
        return not unit.lowest <= test.limit <= analyte.gross.get("high", unit.highest)
    return not analyte.gross.get("low", unit.lowest) <= test.limit <= unit.highest


def _score_errors(check: ShapeCheck) -> Iterator[Problem]:
    for name, score in read_yaml(check.root / "scores.yaml")["scores"].items():
        if ("items" in score) == ("formula" in score):
            yield Problem(check.defined["<score>"][name], f"{name} needs either `items` or `formula`.")


def _context_errors(check: ShapeCheck) -> Iterator[Problem]:
    for place, row in read_table(check.root / "reading" / "context.psv"):
        if bool(row["lists"]) != (row["direction"] in ("forward", "first_item")):
            yield Problem(f"reading/{place}", "`lists` goes with the directions `forward` and `first_item` alone.")


def _exclusion_errors(pack: Pack) -> Iterator[Problem]:
    for condition in pack.conditions.values():
        if bool(condition.exclude_by) != bool(condition.not_excluded_by):
            yield Problem(condition.place, f"{condition.id} needs both `exclude_by` and `not_excluded_by`, or neither.")


def _rare_errors(root: Path) -> Iterator[Problem]:
    try:
        matcher = load_lexicon().matcher
    except InputError as error:  # it names the first row whose term HPO lacks
        yield Problem(*f"rare/{error}".split(": ", 1))
        return
    for place, row in read_table(root / "rare" / "diagnosed.psv"):
        for feature in split_list(row["explains"]):
            if feature not in load_rare_graph().column and not matcher.term_named(feature):
                yield Problem(f"rare/{place}", f'"{feature}" is neither a term of HPO nor a disease of Orphanet.')
