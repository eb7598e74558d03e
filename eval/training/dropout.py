"""Cases as they look with less to go on, so that the network also serves other packs and a site's own conditions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from copilot_app.reasoning.ranker.paths import PATHS
from copilot_app.reasoning.ranker.terms import TERMS, TRAITS
from eval.training.descent import Shortlist

# What each trait takes away.
_LOST = {
    "unfitted": {name for name in (*PATHS, *TERMS) if "visits" in name or "cases" in name},
    "no text": {"words", "topic", "opening words"},
    "no meaning": {name for name in TERMS if "meaning" in name},
}
ANOTHER_PACK = tuple(_LOST)
# The traits, and the share of conditions that have them: another pack, with descriptions and without; a machine
# without the embedding model; and conditions that a site added.
_SITUATIONS = ((("unfitted",), 1.0), (ANOTHER_PACK, 1.0), (("no meaning",), 1.0), (ANOTHER_PACK, 0.3))
_EVERY = 3
_WEIGHT = 0.5
_LEADERS = 10


def without(case: Shortlist, traits: Sequence[str], among: np.ndarray | slice = slice(None)) -> Shortlist:
    """Give these traits to some of the candidates. One without text is as like the note as the leaders are."""
    lost = set().union(*(_LOST[trait] for trait in traits))
    messages, terms, marks = (array.copy() for array in (case.inputs.messages, case.inputs.terms, case.inputs.traits))
    for index, path in enumerate(PATHS):
        if path in lost:
            messages[index][:, among] = 0
    for index, term in enumerate(TERMS):
        if term in lost:
            imputed = term not in _LOST["unfitted"] and not isinstance(among, slice)
            terms[among, index] = np.sort(terms[:, index])[-_LEADERS:].mean() if imputed else 0
    for trait in traits:
        marks[among, TRAITS.index(trait)] = 1
    return replace(case, inputs=replace(case.inputs, messages=messages, terms=terms, traits=marks))


def deprived(cases: Sequence[Shortlist]) -> list[Shortlist]:
    random, copies = np.random.default_rng(0), []
    for number, case in enumerate(cases[::_EVERY]):
        traits, share = _SITUATIONS[number % len(_SITUATIONS)]
        among = slice(None) if share == 1 else random.random(len(case.columns)) < share
        copies.append(replace(without(case, traits, among), weight=case.weight * _WEIGHT))
    return copies
