"""The rare list in words."""

from collections.abc import Sequence

from copilot_app.rare.types import Feature, RareDisease
from kg_builder.rare.graph import load_rare_graph
from kg_builder.reading.types import Status

HEADING = "Rare diseases worth a look"

_EXPLAINED = 3
_FEATURES = 6


def caveat() -> str:
    return f"In order of fit, which is no measure of how likely they are. {load_rare_graph().citation}"


def coded_features(phenotypes: Sequence[tuple[str, Status]]) -> dict[str, tuple[str, ...]]:
    """Return the names of a phenopacket's features, under "Has" and "Does not have"."""
    return {
        label: tuple(load_rare_graph().names.get(term, term) for term, status in phenotypes if status == wanted)
        for label, wanted in (("Has", "present"), ("Does not have", "absent"))
    }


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
