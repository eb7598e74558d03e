import pytest

from copilot_app.ui.knowledge.state import KnowledgeState, browse, correct, knowledge_screen, texts
from copilot_app.ui.render import render
from kg_builder.graph.graph import load_graph
from kg_builder.packs.overlay import read_overlay
from kg_builder.runtime.errors import InputError


def form(graph, **changes):
    condition = graph.pack.conditions["pneumonia"]
    bands = {f"finding:{edge.finding}": edge.band for edge in condition.edges}
    return {"condition": "pneumonia", "reviewer": "Ada", "urgency": "urgent", **texts(condition), **bands} | changes


def test_only_what_changed_is_stored(toy):
    correct(
        KnowledgeState(),
        toy.graph,
        form(toy.graph, added="tachycardia", added_band="often") | {"finding:cough": "remove"},
    )
    assert [(c.finding, c.value) for c in read_overlay("toy")] == [("cough", "remove"), ("tachycardia", "often")]


def test_a_condition_is_marked_as_reviewed(toy):
    correct(KnowledgeState(), toy.graph, form(toy.graph, reviewed="on"))
    assert load_graph("toy").pack.conditions["pneumonia"].origin.source == "Ada"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({}, "Nothing was changed"), ({"reviewer": " "}, "name"), ({"added": "fevr", "added_band": "often"}, "Fever")],
)
def test_a_form_that_cannot_be_used_stores_nothing(toy, changes, reason):
    with pytest.raises(InputError, match=reason):
        correct(KnowledgeState(), toy.graph, form(toy.graph, **changes))
    assert read_overlay("toy") == []


def test_a_finding_lists_the_conditions_that_show_it(toy):
    state = KnowledgeState()
    browse(state, toy.graph, {"do": "show", "finding": "hemoptysis"})
    page = render("knowledge", may_edit=False, problem="", done="", **knowledge_screen(state, toy.graph))
    shown = page.partition("<article")[2]
    assert "Pulmonary embolism" in shown
    assert "Common cold" not in shown
