"""The Knowledge page: find a condition or a finding, compare, correct and mark as reviewed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.pack_review.history import history
from copilot_app.ui.comparison import cell, compare
from copilot_app.ui.diagram import diagram
from copilot_app.ui.knowledge.form import FINDING, TEXTS, Form, texts
from ehr_store.learning.proposals import waiting_proposals
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.graph.queries import distinguishing_notes
from kg_builder.packs.names import ConditionNames, name_key
from kg_builder.packs.overlay import REMOVE, Correction, add_corrections
from kg_builder.packs.types import BANDS, URGENCIES, Condition
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.errors import InputError

_LISTED = 30
_RIVALS = 3


@dataclass
class KnowledgeState:
    query: str = ""
    condition: str = ""
    finding: str = ""
    rare: str = ""  # what is shown of the rare diseases; empty while the pack is
    rivals: tuple[str, ...] = ()
    form: Form | None = None  # while it is being corrected
    reviewer: str = ""
    unfinished: dict[str, Form] = field(default_factory=dict)  # by condition, the latest last; a user's tabs share it

    @classmethod
    def resumed(cls, unfinished: dict[str, Form]) -> "KnowledgeState":
        """Start at the form that was last typed in, if it was neither saved nor cancelled."""
        condition = next(reversed(unfinished), "")
        return cls(condition=condition, form=unfinished.get(condition), unfinished=unfinished)

    def close_form(self) -> None:
        self.unfinished.pop(self.condition, None)
        self.form = None


def browse(state: KnowledgeState, graph: DiagnosticGraph, action: Mapping[str, Any]) -> None:
    match action:
        case {"do": "search", "text": text}:
            state.query = text.strip()[:200]
        case {"do": "show"}:
            state.condition, state.finding = action.get("condition", ""), action.get("finding", "")
            state.rare, state.rivals, state.form = action.get("rare", ""), (), None
        case {"do": "compare", "name": name}:
            rival = ConditionNames(graph.pack).choose(name).id
            if rival != state.condition:
                state.rivals = tuple(dict.fromkeys((*state.rivals, rival)))[-_RIVALS:]
        case {"do": "stop_comparing"}:
            state.rivals = ()
        case {"do": "edit"} if state.form:
            state.close_form()
        case {"do": "edit"}:
            state.form = state.unfinished.get(state.condition) or Form(graph.pack.conditions[state.condition])
        case {"do": "draft", "filled": filled} if state.form and filled["condition"] == state.condition:
            state.form.draft = filled
            state.unfinished.pop(state.condition, None)
            state.unfinished[state.condition] = state.form


def correct(state: KnowledgeState, graph: DiagnosticGraph, filled: Mapping[str, Any]) -> str:
    """Store what the form changes, and nothing that it leaves as it was. Return a line that says so."""
    reviewer = " ".join(filled["reviewer"].split())
    if state.form is None or state.form.condition.id != filled["condition"]:
        raise InputError("That form is no longer open, so nothing was saved.")
    if not reviewer:
        raise InputError("Give the reviewer's name.")
    review = Correction(filled["condition"], reviewer, date.today().isoformat())
    changes = [
        replace(review, finding=name.removeprefix(FINDING), value=value)
        if name.startswith(FINDING)
        else replace(review, key=name, value=value)
        for name, value in state.form.changes(graph, filled).items()
    ]
    reviewed = [review] if filled.get("reviewed") else []
    if not changes + reviewed:
        raise InputError("Nothing was changed. Change something, or tick that you have reviewed it all.")
    add_corrections(graph.pack, changes + reviewed, graph.vocabulary)
    state.close_form()
    state.reviewer = reviewer
    saved = f"Corrections saved: {len(changes)}. They apply to every consultation from now on. " if changes else ""
    return saved + "Marked as reviewed." * bool(reviewed)


def knowledge_screen(state: KnowledgeState, graph: DiagnosticGraph) -> dict[str, Any]:
    tree: dict[str, dict[str, list[Condition]]] = {}
    for each in sorted(graph.conditions, key=lambda c: (c.category, c.subcategory, c.name)):
        tree.setdefault(each.category, {}).setdefault(each.subcategory, []).append(each)
    condition = graph.pack.conditions.get(state.condition)
    values: dict[str, Any] = {"state": state, "pack": graph.pack, "tree": tree, "condition": condition}
    values["counts"] = {
        "findings": int(graph.used.sum()),
        "reviewed": sum(c.origin.kind == "reviewed" for c in graph.conditions),
    }
    if state.query:
        found = [f for f in default_reader().find(state.query, _LISTED) if graph.used[graph.row[f]]]
        values |= {"conditions_found": _search(graph, state.query), "findings_found": found[:10]}
    if state.finding:
        row = graph.row[state.finding]
        having = [c for c in graph.conditions if graph.described[row, graph.column[c.id]]]
        cells = [(c, cell(graph, c.id, state.finding)) for c in having]
        values["finding"] = graph.vocabulary[state.finding]
        values["shown_by"] = sorted(cells, key=lambda pair: (-pair[1].level, -pair[0].prevalence))
    elif condition and state.form:
        values |= {
            "condition": state.form.condition,
            "labels": TEXTS,
            "texts": texts(state.form.condition),
            "bands": [*BANDS, REMOVE],
            "urgencies": URGENCIES,
            "finding_names": sorted(f.name for f in graph.vocabulary.findings.values() if not f.generated),
            "proposals": {p.finding: p for p in waiting_proposals(graph.pack) if p.condition == condition.id},
        }
    elif condition:
        compared = [condition, *(graph.pack.conditions[rival] for rival in state.rivals if rival in graph.column)]
        rows = compare(graph, compared, Case(), limit=12)
        values |= {
            "compared": compared,
            "comparison": rows,
            "history": history(graph, condition.id),
            "notes": [n for c in compared[1:] for n in distinguishing_notes(graph, condition.id, c.id).items()],
            "diagram": diagram(graph, compared, [row.finding for row in rows], Case()) if rows else None,
            "cells": {edge.finding: cell(graph, condition.id, edge.finding) for edge in condition.edges},
        }
    return values


def _search(graph: DiagnosticGraph, query: str) -> list[Condition]:
    names, key = ConditionNames(graph.pack), name_key(query)
    begun = [
        c
        for c in graph.conditions
        if key and any(f" {key}" in f" {name_key(n)}" for n in (c.name, *c.synonyms, *c.includes))
    ]
    found = [*filter(None, [names.exact(query)]), *names.near(query), *names.by_icd10(query), *begun]
    return list({condition.id: condition for condition in found}.values())[:_LISTED]
