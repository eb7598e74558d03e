"""The search, on two invented guidelines and the toy pack."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from kg_builder.library.database import documents, opened
from kg_builder.library.subquestions import split_question
from kg_builder.runtime.errors import InputError


def supporting(library, question):
    return [f"{p.title.split()[0]}: {p.section}" for p in library.search(question).passages if p.supports]


@pytest.mark.parametrize("embeddings", [True, False])
@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("Tx for PE?", "Pulmonary: Treatment"),
        ("how do i work up pe", "Pulmonary: Assessment"),
        ("What dose of apixaban for PE?", "Pulmonary: Treatment"),
        ("Which antibiotic for pneumonia?", "Antimicrobial: Pneumonia > Treatment"),
        ("How do I treat a patient with a common cold?", "Antimicrobial: Common cold > Treatment"),
        ("How is venous thromboembolism treated?", "Pulmonary: Treatment"),
        ("How is the main complication of the common cold treated?", "Antimicrobial: Pneumonia > Treatment"),
        ("Treatment of the condition with hemoptysis and a fast pulse", "Pulmonary: Treatment"),
    ],
)
def test_the_right_section_comes_first(library, monkeypatch, question, first, embeddings):
    if not embeddings:
        monkeypatch.setattr("kg_builder.library.scoring.load_embedder", lambda: None)
    assert supporting(library, question)[0] == first


@pytest.mark.parametrize(
    "question",
    [
        "How is gout treated?",
        "Dose of rivaroxaban for PE",
        "Prognosis of PE",
        "Which antibiotic?",
        "Pulmonary fibrosis",
    ],
)
def test_what_the_library_does_not_cover_has_no_support(library, question):
    assert supporting(library, question) == []
    assert library.search(question).unsupported == (question,)


def test_a_passing_mention_under_another_condition_is_no_support(library):
    assert supporting(library, "How is pneumonia treated?") == ["Antimicrobial: Pneumonia > Treatment"]


def test_each_part_of_a_compound_question_is_answered_or_named(library):
    assert supporting(library, "Dx and tx of PE")[:2] == ["Pulmonary: Assessment", "Pulmonary: Treatment"]
    found = library.search("How is PE treated and what is its prognosis?")
    assert found.passages[0].section == "Treatment"
    assert found.unsupported == ("what is its prognosis? (PE)",)


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        (
            "How is pneumonia diagnosed, and how is it treated?",
            [("pneumonia", "diagnosis"), ("pneumonia", "treatment")],
        ),
        ("Treatment of pneumonia and PE", [("pneumonia", "treatment"), ("PE", "treatment")]),
        ("How is pneumonia treated, and what about PE?", [("pneumonia", "treatment"), ("PE", "treatment")]),
        ("Signs and symptoms of PE", [("PE", "symptoms")]),
    ],
)
def test_splitting_a_question(empty, question, parts):
    found = split_question(question, empty.searcher().entities)
    assert [(next(w for w in ("pneumonia", "PE") if w in p.subject), *p.aspects) for p in found] == parts


def test_the_search_widens_to_a_broader_name_and_says_so(empty):
    empty.add_upload("vte.md", b"# Venous thromboembolism\n\n## Treatment\nStart an anticoagulant.")
    found = empty.search("How is pulmonary embolism treated?")
    assert found.passages[0].supports
    assert found.steps == ("Widened from Pulmonary embolism to Venous thromboembolism.",)


def test_passages_are_tagged_with_the_packs_conditions(library):
    assert library.search("rest and fluids").passages[0].conditions == ("cold", "pneumonia")


def test_guidance_goes_by_headings_and_puts_documents_before_collections(library):
    entries = [("Pneumonia", "Drink plenty."), ("Lipoid pneumonia", "Stop the oil.")]
    lines = (json.dumps({"focus": focus, "qtype": "treatment", "answer": text}) for focus, text in entries)
    library.add_upload("a.jsonl", "\n".join(lines).encode())
    pneumonia = library.searcher().entities.graph.pack.conditions["pneumonia"]
    assert [p.text[:12] for p in library.about(pneumonia, "treatment", 5)] == ["Give amoxici", "Drink plenty"]
    assert [p.section for p in library.about(pneumonia, "diagnosis")] == ["Pneumonia > Investigations"]


@pytest.mark.parametrize("query", ['apixaban" OR body:*', "apixaban NEAR( -^", "'; DROP TABLE passages; -- apixaban"])
def test_search_syntax_is_only_text(library, query):
    library.search(query)
    assert library.search("apixaban").passages[0].supports


@pytest.mark.parametrize("query", ["???", "the of", "治療", "½ \u0301", "a " * 499])
def test_a_query_with_no_subject_finds_no_support(library, query):
    assert supporting(library, query) == []


@pytest.mark.parametrize("query", [" ", "x" * 1001])
def test_an_empty_or_long_query_is_refused(library, query):
    with pytest.raises(InputError, match="1,000 characters"):
        library.search(query)


def test_a_new_library_can_be_read_while_it_is_first_written(tmp_path):
    def touch(path, write):
        with opened(path, write) as db:
            return documents(db)

    with ThreadPoolExecutor(4) as pool:
        for attempt in range(20):
            path = tmp_path / str(attempt) / "library.sqlite"
            assert list(pool.map(touch, [path] * 4, [True, False, False, True])) == [[]] * 4
