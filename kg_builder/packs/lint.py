"""Find what is legal in a pack but probably wrong."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

import numpy as np
import yaml

from kg_builder.graph.graph import DiagnosticGraph, compile_graph
from kg_builder.packs.load import check_pack
from kg_builder.packs.names import name_key
from kg_builder.packs.overlay import apply_overlay, overlay_path, read_overlay
from kg_builder.packs.types import Pack
from kg_builder.runtime.datafiles import Problem, read_yaml_nodes, split_ids
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.load import check_vocabulary
from kg_builder.vocabulary.types import Vocabulary

_DISTINCT_NATS = 1.5  # the least evidence that a typical patient should give for one condition over another
_MISSPELT = 0.8  # how alike two names must be


def lint(folder: Path, used_elsewhere: Collection[str] = ()) -> tuple[list[Problem], list[Problem]]:
    """Return the errors in a pack and the vocabulary, and the warnings. A finding `used_elsewhere` is no orphan."""
    vocabulary, errors = check_vocabulary(ASSETS / "vocabulary")
    pack, pack_errors = check_pack(folder, vocabulary)
    errors += [*pack_errors, *_clashing_findings(vocabulary), *_clashing_conditions(pack), *_unreal_codes(pack)]
    errors += _shifted_columns(vocabulary)
    warnings = [*_unread_files(folder), *_odd_ages(pack), *_misspelt_subcategories(pack)]
    if not pack.conditions:
        return errors, warnings
    pack, stranded = apply_overlay(pack, read_overlay(pack.name), vocabulary)
    graph = compile_graph(pack, vocabulary)
    warnings += [Problem(overlay_path(pack.name).name, message) for message in stranded]
    if not errors:
        warnings += _lost_in_reading(folder)
    return errors, [*warnings, *_look_alikes(graph), *(_orphans(graph, used_elsewhere) if pack.floor is None else ())]


def _unread_files(folder: Path) -> Iterator[Problem]:
    for part, suffix in (("conditions", ".yaml"), ("stories", ".psv")):
        for path in sorted((folder / part).glob("[!.]*")):
            if path.suffix not in (suffix, ".md"):
                yield Problem(f"{part}/{path.name}", f"this is not read: only {suffix} files in {part}/ are.")


def _odd_ages(pack: Pack) -> Iterator[Problem]:
    for condition in pack.conditions.values():
        (youngest, oldest), (start, end) = condition.age_years, condition.peak_years
        if end < youngest or start > oldest:
            yield Problem(condition.place, f"{condition.id} has its `peak` outside its `age`.")


def _misspelt_subcategories(pack: Pack) -> Iterator[Problem]:
    """A slip makes a group of one, and so parts a condition from its neighbours."""
    sizes = Counter(condition.subcategory for condition in pack.conditions.values())
    groups = [name for name, size in sizes.items() if size > 1]
    for condition in pack.conditions.values():
        if sizes[name := condition.subcategory] == 1:
            for close in get_close_matches(name, groups, 1, _MISSPELT):
                yield Problem(condition.place, f'{condition.id} is alone in "{name}". Did you mean "{close}"?')


def _lost_in_reading(folder: Path) -> Iterator[Problem]:
    """Find what loads without an error, as a site's pack must, and cannot be seen once it has."""
    for path in sorted((folder / "conditions").glob("*.yaml")):
        conditions = next(node for key, node in read_yaml_nodes(path).value if key.value == "conditions")
        for condition, body in conditions.value:
            place = f"{path.name}, line {condition.start_mark.line + 1}"
            keys = {key.value: node for key, node in body.value}
            if "urgency" not in keys and not folder.is_relative_to(ASSETS):  # a shipped one's shape asks for it
                yield Problem(place, f"{condition.value} has no `urgency`, and so counts as routine.")
            for finding in _in_two_bands(keys.get("findings")):
                yield Problem(place, f"{condition.value} has {finding} in two bands, and only the first counts.")


def _in_two_bands(findings: yaml.Node | None) -> list[str]:
    bands: Counter[str] = Counter()
    for _, listed in findings.value if findings else ():
        items = listed.value if isinstance(listed, yaml.SequenceNode) else [listed]
        bands.update({finding for item in items for finding in split_ids(str(item.value))})
    return sorted(finding for finding, count in bands.items() if count > 1)


def _shifted_columns(vocabulary: Vocabulary) -> Iterator[Problem]:
    """With one bar too few, a row's synonyms become its question."""
    for finding in vocabulary.findings.values():
        if "?" not in finding.question:
            yield Problem(finding.place, f'the `question` of {finding.id} has no "?". Is a | missing before it?')


def _clashing_findings(vocabulary: Vocabulary) -> Iterator[Problem]:
    owners: dict[object, str] = {}
    for finding in vocabulary.findings.values():
        phrases = {name_key(phrase): phrase for phrase in (finding.name, *finding.synonyms)}
        patterns = {frozenset(pattern): "a pattern" for pattern in finding.patterns}
        for key, shown in (*phrases.items(), *patterns.items()):
            first = vocabulary[owners.setdefault(key, finding.id)]
            if first.id != finding.id and not (finding.generated and first.generated):
                place = finding.place or first.place
                yield Problem(
                    place, f'"{shown}" names both {finding.id} and {first.id} ({first.place or "generated"}).'
                )


def _clashing_conditions(pack: Pack) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    for condition in pack.conditions.values():
        for key, name in {name_key(name): name for name in (condition.name, *condition.synonyms)}.items():
            if (first := owners.setdefault(key, condition.id)) != condition.id:
                yield Problem(condition.place, f'"{name}" names both {condition.id} and {first}.')


def _unreal_codes(pack: Pack) -> Iterator[Problem]:
    import simple_icd_10_cm as icd

    for condition in pack.conditions.values():
        for code in (*condition.icd10, *condition.also_coded):
            if not icd.is_valid_item(code):
                yield Problem(condition.place, f"{code} is not an ICD-10-CM code.")


def _look_alikes(graph: DiagnosticGraph) -> Iterator[Problem]:
    frequency = graph.frequency[graph.used].astype(np.float64)
    cross = frequency.T @ np.log(frequency) + (1 - frequency).T @ np.log1p(-frequency)
    divergence = np.diag(cross)[:, None] - cross
    for a, b in zip(*np.nonzero(np.triu(np.maximum(divergence, divergence.T) < _DISTINCT_NATS, 1)), strict=True):
        first, second = graph.conditions[a], graph.conditions[b]
        yield Problem(second.place, f"{second.id} can hardly be told from {first.id}.")


def _orphans(graph: DiagnosticGraph, used_elsewhere: Collection[str]) -> Iterator[Problem]:
    by_file: dict[str, list[str]] = defaultdict(list)
    results = {need.finding for result in graph.pack.normal_results for need in result.needs}
    for finding, used in zip(graph.vocabulary.findings.values(), graph.used, strict=True):
        if not (used or finding.generated or finding.id in results or finding.id in used_elsewhere):
            by_file[finding.place.split(",")[0]].append(finding.id)
    for file, ids in by_file.items():
        yield Problem(file, f"no condition or rule uses {' '.join(ids)}.")
