"""Find rare diseases and features by a part of their name."""

from collections.abc import Iterable
from functools import cache

from kg_builder.packs.names import name_key
from kg_builder.rare.graph import Disease, load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.rare.release import RULES
from kg_builder.runtime.datafiles import read_table, split_list
from kg_builder.vocabulary.load import load_vocabulary

_FOUND = 30


def diseases_named(query: str) -> list[Disease]:
    graph = load_rare_graph()
    ids = (f"ORPHA:{query.upper().removeprefix('ORPHA').strip(': ')}", *_with_words(query, _disease_keys()))
    return [graph.diseases[graph.column[disease]] for disease in ids if disease in graph.column]


def column_named(name: str) -> int | None:
    """Return the graph's column for the disease that has just this name, as Orphanet's or as another."""
    wanted = name_key(name)
    return next((load_rare_graph().column[disease] for disease, key in _disease_keys() if key == wanted), None)


def terms_named(query: str) -> list[tuple[str, str]]:
    """Return ids and names: first of the terms that the query has a wording of, then of those that have its words."""
    graph = load_rare_graph()
    worded = (match.term for match in load_lexicon().matcher.find(query))
    terms = [graph.resolve(query.strip().upper()), *worded, *_with_words(query, _term_keys())]
    terms += [term for term in load_lexicon().matcher.terms_with(query) if _is_used(term)][:_FOUND]
    return [(term, graph.names[term]) for term in dict.fromkeys(terms) if term]


def _with_words(query: str, keys: Iterable[tuple[str, str]]) -> list[str]:
    """Return the ids whose names hold every word of the query, whole words and short names first."""
    words = name_key(query).split()
    holding = ((named, key) for named, key in keys if words and all(word in key for word in words))
    found = sorted((len(set(words).difference(key.split())), len(key), named) for named, key in holding)
    return list(dict.fromkeys(named for *_, named in found))[:_FOUND]


@cache
def _disease_keys() -> list[tuple[str, str]]:
    keys = [(disease.id, name_key(disease.name)) for disease in load_rare_graph().diseases]
    for _, row in read_table(RULES / "names.psv"):
        keys += [(row["disease"], name_key(name)) for name in split_list(row["names"])]
    return keys


@cache
def _term_keys() -> list[tuple[str, str]]:
    """A term goes by its own name, and by that of our finding which means the same."""
    vocabulary = load_vocabulary()
    ours = ((term, vocabulary[finding].name) for finding, term in load_lexicon().same.items())
    return [(term, name_key(name)) for term, name in (*load_rare_graph().names.items(), *ours) if _is_used(term)]


def _is_used(term: str) -> bool:
    """Only terms that some disease has are worth browsing."""
    graph = load_rare_graph()
    return bool(graph.starts[graph.row[term] + 1] > graph.starts[graph.row[term]])
