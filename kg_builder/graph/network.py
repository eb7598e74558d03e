"""The four-tier graph as networkx, and its exports."""

import csv
import io
from pathlib import Path
from typing import Any

import networkx as nx

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically
from kg_builder.runtime.spreadsheet import as_text

FORMAT = 1
TIERS = ("category", "subcategory", "condition", "finding")
_CSV_COLUMNS = ("category", "subcategory", "condition_id", "condition", "finding_id", "finding", "frequency", "origin")


def to_networkx(graph: DiagnosticGraph) -> Any:
    """Return a DiGraph whose nodes are `tier:id`, each with a `tier` and a `name`.

    Each edge has an `origin` and a `relation`: `includes` (down the hierarchy), `has` or `against` (condition to
    finding, with `frequency`), `implies` (finding to its parent) or `can_cause` (condition to its complication).
    """
    network = nx.DiGraph(format=FORMAT, pack=graph.pack.name, version=graph.pack.version)
    for finding in (graph.vocabulary[f] for f, used in zip(graph.findings, graph.used, strict=True) if used):
        network.add_node(f"finding:{finding.id}", tier="finding", name=finding.name, kind=finding.kind)
        for parent in finding.parents:
            network.add_node(f"finding:{parent}", tier="finding", name=graph.vocabulary[parent].name)
            network.add_edge(f"finding:{finding.id}", f"finding:{parent}", relation="implies", origin="model-written")
    for condition in graph.conditions:
        category, node = f"category:{condition.category}", f"condition:{condition.id}"
        subcategory = f"subcategory:{condition.category}/{condition.subcategory}"
        network.add_node(category, tier="category", name=condition.category)
        network.add_node(subcategory, tier="subcategory", name=condition.subcategory)
        network.add_node(node, tier="condition", name=condition.name, icd10=" ".join(condition.icd10))
        network.add_edges_from([(category, subcategory), (subcategory, node)], relation="includes", origin="pack")
        for edge in condition.edges:
            relation = "has" if edge.frequency else "against"
            network.add_edge(
                node, f"finding:{edge.finding}", relation=relation, frequency=edge.frequency, origin=str(edge.origin)
            )
        causes = [(f"condition:{cause}", node) for cause in condition.caused_by]
        causes += [(node, f"condition:{effect}") for effect in condition.complications]
        network.add_edges_from(causes, relation="can_cause", origin=str(condition.origin))
    return network


def count_tiers(network: Any) -> dict[str, int]:
    tiers = [tier for _, tier in network.nodes(data="tier")]
    return {tier: tiers.count(tier) for tier in TIERS}


def as_graphml(network: Any) -> bytes:
    buffer = io.BytesIO()
    nx.write_graphml(network, buffer)
    return buffer.getvalue()


def as_csv(graph: DiagnosticGraph) -> bytes:
    """Return a row for each condition and finding, with all four tiers."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(_CSV_COLUMNS)
    for c in graph.conditions:
        for edge in c.edges:
            names = [c.category, c.subcategory, c.id, c.name, edge.finding, graph.vocabulary[edge.finding].name]
            writer.writerow([*map(as_text, names), edge.frequency, as_text(str(edge.origin))])
    return buffer.getvalue().encode()


def is_graph_export(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(1000)
    return b"<graphml" in start or start.startswith(",".join(_CSV_COLUMNS).encode())


def save_network(network: Any) -> Path:
    path = private_dir(home_dir() / "graphs") / f"{network.graph['pack']}.graphml"
    write_atomically(path, as_graphml(network))
    return path
