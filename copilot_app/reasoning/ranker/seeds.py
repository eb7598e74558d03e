"""What the network is told of each finding, and of the case as a whole. Nothing here is particular to a condition."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.graph.graph import DiagnosticGraph, Flags, Floats, Indices
from kg_builder.reading.types import Mention

EVIDENCE = (
    *("sign", "test", "history", "family_history", "exposure", "drug"),  # kinds; a symptom is the default
    *("complaint", "review", "chronic", "earlier"),  # salience; today's problem is the default
    *("presenting", "first", "depth", "repeated", "past", "possible", "measured", "abnormality"),
    *("implied", "second parent", "general", "rarity", "denials"),
)
CONTEXT = (
    *("observed", "signs", "tests", "background", "denials", "unread", "length"),  # counts
    *("emergency", "primary_care", "rarest", "measured"),
)

_OPENING_CHARACTERS = 300
_USUAL_RARITY = 5.0  # nats
_SALIENCE = ("complaint", "today", "review", "earlier", "chronic")


@dataclass(frozen=True, eq=False)
class Focus:
    """Which of the findings that are present are the most specific ones of this illness."""

    today: Indices  # places among those that are present
    complaint: Indices
    information: Floats  # of each that is present, in nats


@dataclass(frozen=True)
class _Source:
    """The mention through which a finding is there."""

    mention: Mention
    second_parent: bool = False

    @property
    def weakness(self) -> tuple[bool | int, ...]:
        mention = self.mention
        doubts = (mention.status != "present", mention.time != "current", self.second_parent)
        return (*doubts, not mention.presenting, _SALIENCE.index(mention.salience), *_place(mention))


def _place(mention: Mention) -> tuple[int, int]:
    return (mention.message, mention.span[0]) if mention.span and mention.message is not None else (0, 0)


def _sources(case: Case, graph: DiagnosticGraph) -> dict[int, _Source]:
    """Return, for each row that is there, the strongest mention that states or implies it."""
    best: dict[int, _Source] = {}
    for finding, mention in case.stated.items():
        if mention.status == "absent":
            continue
        chain = [graph.row[finding]]
        while graph.parent[chain[-1]] >= 0:
            chain.append(int(graph.parent[chain[-1]]))
        for row in {chain[0], *(graph.row[ancestor] for ancestor in graph.vocabulary.ancestors[finding])}:
            source = _Source(mention, second_parent=row not in chain)
            if row not in best or source.weakness < best[row].weakness:
                best[row] = source
    return best


def _implied(case: Case, graph: DiagnosticGraph) -> frozenset[str]:
    """Return the findings of which a more specific form is present."""
    return frozenset().union(*(graph.vocabulary.ancestors[finding] for finding in case.present))


def describe_findings(case: Case, graph: DiagnosticGraph, present: Indices, denied: Indices) -> Floats:
    """Return a row of `EVIDENCE` for each finding that is present, and then for each that is denied."""
    vocabulary, sources = graph.vocabulary, _sources(case, graph)
    said = [m for m in case.mentions if m.status == "present" and m.message is not None]
    first = min((_place(m) for m in said if m.value is None and vocabulary[m.finding].kind in OBSERVED), default=None)
    times = Counter(
        finding for finding, _ in {(f, m.span) for m in said for f in vocabulary.with_ancestors([m.finding])}
    )
    implied = _implied(case, graph)
    written_denials = sum(case.stated[finding].message is not None for finding in case.absent)
    table = np.zeros((len(present) + len(denied), len(EVIDENCE)), np.float32)
    for index, row in enumerate([*present.tolist(), *denied.tolist()]):
        finding = vocabulary[graph.findings[row]]
        source = sources.get(row) or _Source(case.stated.get(finding.id) or Mention(finding.id, "absent"))
        mention, observed = source.mention, finding.kind in OBSERVED
        values = {
            "drug" if finding.kind == "allergy" else finding.kind: True,
            mention.salience: observed,
            "presenting": mention.presenting and observed,
            "first": mention.message is not None and _place(mention) == first,
            "depth": math.log(max(_place(mention)[1] / _OPENING_CHARACTERS, 1)),
            "repeated": math.log(max(times[finding.id], 1)),
            "past": mention.time == "past" and observed,
            "possible": mention.status == "possible",
            "measured": mention.value is not None,
            "abnormality": case.abnormality.get(mention.finding, 0.0),
            "implied": finding.id in implied,
            "second parent": source.second_parent,
            "general": finding.id in vocabulary.heads,
            "rarity": (-math.log(graph.background[row]) - _USUAL_RARITY) / 2,
        }
        if index >= len(present) and (mention.message is not None or case.complete):
            values["denials"] = math.log(len(denied) if case.complete else max(written_denials, 1))
        table[index] = [values.get(name, 0.0) for name in EVIDENCE]
    return table


def find_focus(graph: DiagnosticGraph, present: Indices, evidence: Floats) -> Focus:
    def is_any(*kinds: str) -> Flags:
        return np.asarray(evidence[: len(present), [EVIDENCE.index(kind) for kind in kinds]].any(axis=1))

    specific = ~is_any("history", "family_history", "exposure", "drug", "implied")
    today = specific & ~is_any("review", "chronic", "earlier", "past")
    complaint = specific & is_any("complaint", "presenting") & ~is_any("general")
    return Focus(np.flatnonzero(today), np.flatnonzero(complaint), -np.log(graph.background[present]))


def describe_case(case: Case, graph: DiagnosticGraph, focus: Focus) -> Floats:
    """Return the `CONTEXT`: how much the case says, of which kinds and how telling, and where the patient is."""
    kinds = Counter(graph.vocabulary[finding].kind for finding in set(case.present) - _implied(case, graph))
    observed = sum(kinds[kind] for kind in OBSERVED)
    counts = (
        observed,
        kinds["sign"],
        kinds["test"],
        kinds.total() - observed,
        len(case.absent),
        sum(phrase.affirmed for phrase in case.unread),
        sum(map(len, case.texts)) / _OPENING_CHARACTERS,
    )
    settings = (case.setting == "emergency", case.setting == "primary_care")
    rarest = (focus.information[focus.today].max(initial=0) - _USUAL_RARITY) / 2
    measured = len(case.series) / (len(case.series) + len(focus.today) + 1)
    return np.array([*np.log1p(counts) - 1, *settings, rarest, 2 * measured - 0.5], np.float32)
