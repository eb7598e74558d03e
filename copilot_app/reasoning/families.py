"""The probability of a family of conditions, where its members split the vote."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.packs.types import Condition, Family, Pack

_WORTH_NAMING = 0.02
_LIKELY_ENOUGH = 0.1


@dataclass(frozen=True)
class FamilyShare:
    family: Family
    probability: float  # of all its members, listed or not
    members: tuple[tuple[Condition, float], ...]  # those worth naming, with their probabilities, the likeliest first


def relatives(pack: Pack, condition_id: str) -> Sequence[str]:
    """Return a condition and the others of its family."""
    return next((f.members for f in pack.families.values() if condition_id in f.members), (condition_id,))


def split_families(graph: DiagnosticGraph, probability: Floats) -> tuple[FamilyShare, ...]:
    """Return the likely families in which two or more members have a share, the likeliest first."""
    shares = []
    for family in graph.pack.families.values():
        members = [(graph.pack.conditions[m], float(probability[graph.column[m]])) for m in family.members]
        named = sorted((member for member in members if member[1] >= _WORTH_NAMING), key=lambda member: -member[1])
        total = sum(share for _, share in members)
        if len(named) > 1 and total >= _LIKELY_ENOUGH:
            shares.append(FamilyShare(family, total, tuple(named)))
    return tuple(sorted(shares, key=lambda share: -share.probability))
