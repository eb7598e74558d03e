"""The history of a site's corrections, with what became of each."""

from dataclasses import dataclass

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.overlay import REMOVE, Correction, read_overlay
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_ONE_BAND = 0.15  # about the gap between two bands of frequency


@dataclass(frozen=True)
class Entry:
    number: int  # by which it is undone
    correction: Correction
    condition: str  # its name
    change: str
    fate: str = ""  # why it no longer holds
    overruled: str = ""  # why it holds, and yet does not do what it says

    def __str__(self) -> str:
        signed = f"{self.number}. {self.correction.date}, {self.correction.reviewer}"
        return f"{signed}: {self.condition}, {self.change}. {self.fate or self.overruled}".strip()


def history(graph: DiagnosticGraph, condition_id: str = "") -> list[Entry]:
    """Return the corrections to one condition, or to all, the oldest first."""
    pack, entries = graph.pack, []
    latest: dict[tuple[str, str, str], int] = {}
    for number, correction in reversed(list(enumerate(read_overlay(pack.name), start=1))):
        current = pack.aliases.get(correction.condition, correction.condition)
        if condition_id and current != condition_id:
            continue
        condition = pack.conditions.get(current)
        finding = graph.vocabulary.resolve(correction.finding) or ""
        fate = overruled = ""
        if correction.undone_by:
            fate = f"Undone by {correction.undone_by} on {correction.undone_on}."
        elif condition is None or (correction.finding and not finding):
            fate = "Not applied: the knowledge no longer has this."
        elif (last := latest.setdefault((current, finding, correction.key), number)) != number:
            fate = f"Replaced by {last}."
        elif finding:
            overruled = _overruled(graph, condition, finding, correction.value)
        item = in_sentence(graph.vocabulary[finding].name) if finding else correction.finding or correction.key
        change = f"{item.replace('_', ' ')}: {correction.value.rstrip('.')}" if item else "marked as reviewed"
        entries.append(Entry(number, correction, condition.name if condition else current, change, fate, overruled))
    return entries[::-1]


def _overruled(graph: DiagnosticGraph, condition: Condition, finding: str, value: str) -> str:
    """A finding is at least as frequent as any kind of it, and one that a condition requires is frequent."""
    vocabulary, column = graph.vocabulary, graph.column[condition.id]
    shares = {edge.finding: edge.frequency for edge in condition.edges}
    share = shares.get(finding, 0.0)

    def names(findings: list[str]) -> str:
        return "; ".join(in_sentence(vocabulary[each].name) for each in sorted(findings))

    if value != REMOVE and not share and graph.pack.floor is None:
        return ""  # in a written pack, arguing against a finding argues against every kind of it
    listed = [kind for kind in vocabulary.descendants[finding] if graph.listed[graph.row[kind], column]]
    commoner = [kind for kind in listed if shares.get(kind, graph.frequency[graph.row[kind], column]) > share]
    if commoner := [kind for kind in commoner if kind != finding]:
        return f"This has no full effect while a kind of it is listed as more frequent. Correct too: {names(commoner)}."
    opposed = [above for above in vocabulary.ancestors[finding] if shares.get(above) == 0]
    if share and opposed and graph.pack.floor is None:
        return f"This has no effect while a wider finding argues against the condition. Correct too: {names(opposed)}."
    if finding in condition.requires and graph.frequency[graph.row[finding], column] > share + _ONE_BAND:
        return "This has no effect while the condition requires the finding."
    return ""
