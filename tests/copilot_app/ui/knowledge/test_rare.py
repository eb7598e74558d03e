import pytest

from copilot_app.ui.knowledge.rare import rare_screen
from copilot_app.ui.knowledge.state import KnowledgeState, browse
from copilot_app.ui.render import render


def shown(rare, query=""):
    return render("knowledge_rare", state=KnowledgeState(rare=rare, query=query), **rare_screen(rare, query))


@pytest.mark.parametrize(
    ("rare", "query", "expected"),
    [
        ("all", "", 'data-rare="Abnormality of the eye"'),
        ("Abnormality of the eye", "", "Retinitis pigmentosa"),
        ("ORPHA:558", "", "Ectopia lentis</button></td><td>frequent"),
        ("HP:0001083", "", 'data-rare="ORPHA:558"'),
        ("all", "marfan", 'data-rare="ORPHA:558"'),
        ("all", "558", 'data-rare="ORPHA:558"'),
        ("all", "lens dislocation", 'data-rare="HP:0001083"'),
        ("all", "<b>zzz", "Nothing has that name"),
    ],
)
def test_the_rare_diseases_can_be_browsed_and_searched(rare, query, expected):
    page = shown(rare, query)
    assert expected in page
    assert "Human Phenotype Ontology, release" in page
    assert "<b>" not in page


def test_showing_a_condition_goes_back_to_the_pack(toy):
    state = KnowledgeState()
    browse(state, toy.graph, {"do": "show", "rare": "all"})
    assert state.rare == "all"
    browse(state, toy.graph, {"do": "show", "condition": "pneumonia"})
    assert not state.rare
