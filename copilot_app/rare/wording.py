"""The rare list in words."""

from collections.abc import Sequence

from copilot_app.rare.types import Feature, RareDisease
from kg_builder.rare.graph import load_rare_graph

HEADING = "Rare diseases worth a look"

_EXPLAINED = 3
_FEATURES = 6


def caveat() -> str:
    return f"In order of fit, which is no measure of how likely they are. {load_rare_graph().citation}"


def rare_lines(diseases: Sequence[RareDisease]) -> list[str]:
    lines = []
    for rank, disease in enumerate(diseases, start=1):
        lines.append(f"{rank:>2}. {disease.name} ({disease.id})")
        parts = {"matches": disease.matched, "does not match": disease.unmatched, "look for": disease.look_for}
        most = _FEATURES if rank <= _EXPLAINED else _FEATURES // 2
        lines += [f"    {label}: {_some(features, most)}" for label, features in parts.items() if features]
    return [*lines, caveat()] if lines else []


def _some(features: Sequence[Feature], most: int) -> str:
    more = [f"and {len(features) - most} more"] if len(features) > most else []
    return "; ".join([*map(str, features[:most]), *more])
