"""How much a model's vote counts in a pack's ranking, as measured on validation cases."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copilot_app.reasoning.assessment import Weighs
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS, home_dir, private_dir, write_atomically
from kg_builder.runtime.textfile import read_text

_FORMAT = 1


@dataclass(frozen=True)
class VoteWeight:
    weight: float
    weighs: Weighs


def votes_path() -> Path:
    return home_dir() / "model_votes.json"


def vote_weight(pack: str, model: str) -> VoteWeight | None:
    """Return the weight: 0 for a model that was no help, and None for one that was never measured."""
    for packs in (_site_votes(), read_yaml(ASSETS / "model_votes.yaml")["packs"]):
        if model in packs.get(pack, {}):
            entry = packs[pack][model]
            return VoteWeight(float(entry["weight"]), entry.get("weighs", "choice"))
    return None


def save_vote(pack: str, model: str, measured: Mapping[str, Any]) -> Path:
    packs = _site_votes()
    packs.setdefault(pack, {})[model] = dict(measured)
    private_dir(home_dir())
    write_atomically(votes_path(), json.dumps({"format": _FORMAT, "packs": packs}, indent=2).encode())
    return votes_path()


def _site_votes() -> dict[str, Any]:
    path = votes_path()
    if not path.exists():
        return {}
    try:
        saved = json.loads(read_text(path))
        weights = [entry["weight"] for models in saved["packs"].values() for entry in models.values()]
        if saved["format"] == _FORMAT and all(0 <= weight < math.inf for weight in weights):
            return dict(saved["packs"])
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise InputError(f"{path}: this version cannot read it. Delete it and run `dxpilot models calibrate` again.")
