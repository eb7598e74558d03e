import pytest

from copilot_app.ui.knowledge.form import texts
from copilot_app.ui.knowledge.state import KnowledgeState, browse, correct, knowledge_screen
from copilot_app.ui.render import render
from kg_builder.graph.graph import load_graph
from kg_builder.packs.overlay import read_overlay
from kg_builder.runtime.errors import InputError


def editing(graph):
    state = KnowledgeState(condition="pneumonia")
    browse(state, graph, {"do": "edit"})
    return state


def shown(condition="pneumonia"):
    values = knowledge_screen(KnowledgeState(condition=condition), load_graph("toy"))
    return render("knowledge", may_edit=True, problem="", done="", **values)


def form(graph, **changes):
    condition = graph.pack.conditions["pneumonia"]
    bands = {f"finding:{edge.finding}": edge.band for edge in condition.edges}
    return {"condition": "pneumonia", "reviewer": "Ada", "urgency": "urgent", **texts(condition), **bands} | changes


def test_only_what_changed_is_stored(toy):
    correct(
        editing(toy.graph),
        toy.graph,
        form(toy.graph, added="tachycardia", added_band="often") | {"finding:cough": "remove"},
    )
    assert [(c.finding, c.value) for c in read_overlay("toy")] == [("cough", "remove"), ("tachycardia", "often")]


def test_a_condition_is_marked_as_reviewed(toy):
    correct(editing(toy.graph), toy.graph, form(toy.graph, reviewed="on"))
    assert load_graph("toy").pack.conditions["pneumonia"].origin.source == "Ada"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({}, "Nothing was changed"), ({"reviewer": " "}, "name"), ({"added": "fevr", "added_band": "often"}, "Fever")],
)
def test_a_form_that_cannot_be_used_stores_nothing(toy, changes, reason):
    with pytest.raises(InputError, match=reason):
        correct(editing(toy.graph), toy.graph, form(toy.graph, **changes))
    assert read_overlay("toy") == []


def test_a_finding_lists_the_conditions_that_show_it(toy):
    state = KnowledgeState()
    browse(state, toy.graph, {"do": "show", "finding": "hemoptysis"})
    page = render("knowledge", may_edit=False, problem="", done="", **knowledge_screen(state, toy.graph))
    article = page.partition("<article")[2]
    assert "Pulmonary embolism" in article
    assert "Common cold" not in article


def test_a_stale_form_keeps_a_colleagues_other_changes(toy):
    stale = editing(toy.graph)
    correct(editing(toy.graph), toy.graph, form(toy.graph, urgency="emergency") | {"finding:cough": "remove"})
    correct(stale, load_graph("toy"), form(toy.graph, refer="If hypoxic."))
    now = load_graph("toy").pack.conditions["pneumonia"]
    assert (now.urgency, now.refer) == ("emergency", "If hypoxic.")
    assert "cough" not in [edge.finding for edge in now.edges]


@pytest.mark.parametrize("mine", [{"urgency": "routine"}, {"reviewed": "on"}])
def test_a_stale_form_says_what_a_colleague_changed_before_it_goes_ahead(toy, mine):
    stale = editing(toy.graph)
    correct(editing(toy.graph), toy.graph, form(toy.graph, urgency="emergency"))
    with pytest.raises(InputError, match='Urgency to "emergency"'):
        correct(stale, load_graph("toy"), form(toy.graph, **mine))
    assert len(read_overlay("toy")) == 1
    correct(stale, load_graph("toy"), form(toy.graph, **mine))
    assert load_graph("toy").pack.conditions["pneumonia"].urgency == mine.get("urgency", "emergency")


def test_the_page_says_when_a_kind_of_the_finding_overrules_a_correction(toy):
    correct(editing(toy.graph), toy.graph, form(toy.graph, added="Chest pain", added_band="occasionally"))
    assert "Correct too: pleuritic chest pain" in shown()
    graph = load_graph("toy")
    correct(editing(graph), graph, form(graph) | {"finding:pleuritic_chest_pain": "occasionally"})
    assert "Correct too" not in shown()
    assert shown().count('data-do="undo"') == 2


@pytest.mark.parametrize("ending", ["save", "cancel"])
def test_a_form_that_was_typed_in_is_kept_until_it_is_saved_or_cancelled(toy, ending):
    first, typed = editing(toy.graph), form(toy.graph, refer="Ring the chest clinic.")
    browse(first, toy.graph, {"do": "draft", "filled": typed})
    browse(first, toy.graph, {"do": "show", "condition": "pulmonary_embolism"})
    later = KnowledgeState.resumed(first.unfinished)
    assert (later.condition, later.form.draft) == ("pneumonia", typed)
    if ending == "save":
        correct(later, toy.graph, typed)
    else:
        browse(later, toy.graph, {"do": "edit"})
    browse(later, toy.graph, {"do": "draft", "filled": typed})  # one that was still on its way
    assert KnowledgeState.resumed(first.unfinished).form is None
