"""A condition, or a pair of them, as plain text."""

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.graph.measured import visit_counts
from kg_builder.graph.queries import differences, distinguishing_notes
from kg_builder.packs.types import Condition


def describe_condition(graph: DiagnosticGraph, condition: Condition) -> str:
    lines = [f"{condition.name} ({', '.join(condition.icd10)})", f"{condition.category} > {condition.subcategory}"]
    facts = {
        "Also called": "; ".join(condition.synonyms),
        "Urgency": condition.urgency.replace("_", " "),
        "Picture": condition.picture,
        "First tests": "; ".join(condition.tests),
        "Treatment": condition.treatment,
        "Refer": condition.refer,
        "Come back if": condition.return_if,
        "Excluded by": condition.exclude_by,
        "Not excluded by": condition.not_excluded_by,
    }
    lines += [f"{label}: {text}" for label, text in facts.items() if text]
    lines += [f"Against {graph.pack.conditions[other].name}: {note}" for other, note in condition.tell_apart.items()]
    if visits := visit_counts(graph, condition.id):
        lines.append(f"Measured on: {visits}")
    lines.append("Findings:")
    for edge in condition.edges:
        share = f"{edge.frequency:.0%}" if edge.origin.kind == "measured" else edge.band
        origins = filter(None, [str(edge.origin), visits.of(edge.finding) if visits else ""])
        lines.append(f"  {share:>12}  {graph.vocabulary[edge.finding].name}  [{'; '.join(origins)}]")
    return "\n".join([*lines, graph.pack.notice])


def describe_pair(graph: DiagnosticGraph, first: Condition, second: Condition) -> str:
    contrasts = differences(graph, first.id, second.id, limit=8)
    notes = distinguishing_notes(graph, first.id, second.id)
    lines = []
    for ours, theirs in ((first, second), (second, first)):
        lines.append(f"For {ours.name}, over {theirs.name}:")
        for contrast in (contrast for contrast in contrasts if contrast.favours == ours.id):
            here, there = (graph.frequency[graph.row[contrast.finding], graph.column[c.id]] for c in (ours, theirs))
            lines.append(f"  {graph.vocabulary[contrast.finding].name} (about {here:.0%} against {there:.0%})")
        if ours.id in notes:
            lines.append(f"  Note: {notes[ours.id]}")
    return "\n".join([*lines, graph.pack.notice])
