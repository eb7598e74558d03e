import numpy as np
import pytest

from copilot_app.reasoning.families import split_families
from kg_builder.graph.graph import load_graph


def test_a_family_is_shown_only_where_its_members_split_the_vote():
    graph = load_graph("general")
    shares = {"cystitis": 0.2, "pyelonephritis": 0.25, "obstructive_pyelonephritis": 0.01, "gout": 0.5}
    probability = np.array([shares.get(condition.id, 0.0) for condition in graph.conditions])
    (share,) = split_families(graph, probability)
    assert (share.family.name, share.probability) == ("Urinary tract infection", pytest.approx(0.46))
    assert [condition.id for condition, _ in share.members] == ["pyelonephritis", "cystitis"]
