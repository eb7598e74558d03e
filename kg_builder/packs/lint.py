"""Find what is legal in a pack but probably wrong."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from kg_builder.graph.graph import DiagnosticGraph, compile_graph
from kg_builder.packs.load import check_pack
from kg_builder.packs.names import name_key
from kg_builder.packs.overlay import apply_overlay, overlay_path, read_overlay
from kg_builder.packs.types import Pack
from kg_builder.runtime.datafiles import Problem, read_yaml_nodes
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.load import check_vocabulary
from kg_builder.vocabulary.types import Vocabulary

_DISTINCT_NATS = 1.5  # the least evidence that a typical patient should give for one condition over another


def lint(folder: Path, used_elsewhere: Collection[str] = ()) -> tuple[list[Problem], list[Problem]]:
    """Return the errors in a pack and the vocabulary, and the warnings. A finding `used_elsewhere` is no orphan."""
    vocabulary, errors = check_vocabulary(ASSETS / "vocabulary")
    pack, pack_errors = check_pack(folder, vocabulary)
    errors += [*pack_errors, *_clashing_findings(vocabulary), *_clashing_conditions(pack), *_unreal_codes(pack)]
    if not pack.conditions:
        return errors, []
    pack, stranded = apply_overlay(pack, read_overlay(pack.name), vocabulary)
    graph = compile_graph(pack, vocabulary)
    warnings = [Problem(overlay_path(pack.name).name, message) for message in stranded]
    if not errors and not folder.is_relative_to(ASSETS):
        warnings += _without_urgency(folder)
    return errors, [*warnings, *_look_alikes(graph), *(_orphans(graph, used_elsewhere) if pack.floor is None else ())]


def _without_urgency(folder: Path) -> Iterator[Problem]:
    """A site's pack may leave the key out, and must still load."""
    for path in sorted((folder / "conditions").glob("*.yaml")):
        conditions = next(node for key, node in read_yaml_nodes(path).value if key.value == "conditions")
        for condition, body in conditions.value:
            if all(key.value != "urgency" for key, _ in body.value):
                place = f"{path.name}, line {condition.start_mark.line + 1}"
                yield Problem(place, f"{condition.value} has no `urgency`, and so counts as routine.")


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
