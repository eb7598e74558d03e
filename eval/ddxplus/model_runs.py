"""The systems that use a language model, on a subset of the patients."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.copilot import Copilot
from copilot_app.model.backends.grammar import one_of
from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.explanation.briefing import Briefing, describe_patient, describe_records, prompts
from copilot_app.model.explanation.opinion import NOTHING_PASSED, stream_opinion
from copilot_app.model.explanation.vote_weights import vote_weight
from copilot_app.model.explanation.voting import vote
from copilot_app.reasoning.assessment import Assessment
from eval.ddxplus.baselines import TextIndex, case_text
from eval.intervals import proportion
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.graph.queries import differences
from kg_builder.packs.types import Condition
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import ASSETS

_RECORDS = 3
_CHOICE_TOKENS = 48
_HAS_FINDING = 0.1  # MedRAG's graph has no frequencies, only edges


def run_model(
    model: LanguageModel,
    copilot: Copilot,
    index: TextIndex | None,
    cases: Sequence[tuple[Assessment, str]],
    progress: Callable[[str, int], None],
) -> dict[str, Any]:
    """Score each system on the assessed cases, which come with their true conditions."""
    hits: dict[str, list[bool]] = defaultdict(list)
    faults: Counter[str] = Counter()
    explained = 0
    # One kind of prompt at a time, so that its fixed part stays cached.
    for done, (assessment, truth) in enumerate(cases, start=1):
        for system, choice in _baselines(model, copilot, index, assessment.case).items():
            hits[system].append(choice == truth)
        progress("The model's baselines", done)
    for done, (assessment, truth) in enumerate(cases, start=1):
        options = vote(model, Briefing(assessment, copilot.vocabulary)) if assessment.differential else ()
        three = {candidate.condition.id for candidate in assessment.differential[:3]}
        hits["the model's choice among our first three"].append([o.id for o in options if o.id in three][:1] == [truth])
        helped = _with_opinion(model, copilot, assessment, lambda fault: faults.update([fault]))
        explained += bool(helped.model and helped.model.reasoning)
        for system, ranked in (("ours, no model", assessment), ("ours, with the model", helped)):
            hits[system].append([candidate.condition.id for candidate in ranked.differential[:1]] == [truth])
        progress("The model's opinions", done)
    measured = vote_weight(copilot.graph.pack.name, model.name)
    return {
        "name": model.name,
        "weight": measured.weight if measured else None,
        "systems": {system: {"top1": proportion(sum(found), len(found))} for system, found in hits.items()},
        "explained": proportion(explained, len(cases)),
        "sentences_dropped": proportion(faults.total() - faults[""], faults.total()),
        "dropped_because": {fault: count for fault, count in faults.most_common() if fault},
    }


def _with_opinion(
    model: LanguageModel, copilot: Copilot, assessment: Assessment, on_sentence: Callable[[str], None]
) -> Assessment:
    try:
        opinions = list(stream_opinion(model, assessment, copilot.vocabulary, on_sentence=on_sentence))
    except DxPilotError as error:
        if str(error) != NOTHING_PASSED:
            raise
        return assessment
    return copilot.with_vote(assessment, opinions[-1]) if opinions else assessment


def _baselines(model: LanguageModel, copilot: Copilot, index: TextIndex | None, case: Case) -> dict[str, str | None]:
    graph, wording = copilot.graph, read_yaml(ASSETS / "prompts" / "baselines.yaml")
    system = wording["system"].format(conditions="; ".join(sorted(condition.name for condition in graph.conditions)))
    patient = describe_patient(case, copilot.vocabulary, whole=True)

    def choose(context: list[str], among: Sequence[Condition] = graph.conditions) -> str | None:
        by_name = {condition.name: condition.id for condition in among}
        grammar = "root ::= " + one_of(f"{wording['answer']}{name}\n" for name in by_name)
        message = "\n".join([*patient, *context, wording["ask"]])
        answer = "".join(model.generate(system, message, grammar=grammar, max_tokens=_CHOICE_TOKENS))
        return by_name.get(answer.strip().removeprefix(wording["answer"]))

    similar = copilot.similar_records(case)[:_RECORDS]
    records, family = describe_records(similar), voted_subcategory(graph, case)
    among = family + [graph.pack.conditions[str(match.record.condition)] for match in similar]
    choices = {"the model alone": choose([]), "the model with records": choose(records)}
    choices["MedRAG's pipeline"] = choose(records + _differences(graph, family), among)
    if index:
        nearest = index.nearest(case_text(case, copilot.vocabulary))[:_RECORDS]
        choices["plain vector RAG"] = choose(describe_records(nearest))
    return choices


def voted_subcategory(graph: DiagnosticGraph, case: Case) -> list[Condition]:
    """Let each finding vote upward, as in MedRAG. Its one vote is shared among the subcategories that have it."""
    names = sorted({condition.subcategory for condition in graph.conditions})
    member = np.array([[condition.subcategory == name for name in names] for condition in graph.conditions])
    rows = graph.rows(case.present)
    has = (graph.listed[rows] & (graph.frequency[rows] >= _HAS_FINDING)) @ member
    votes = (has / np.maximum(has.sum(axis=1, keepdims=True), 1)).sum(axis=0)
    return [condition for condition in graph.conditions if condition.subcategory == names[int(votes.argmax())]]


def _differences(graph: DiagnosticGraph, family: Sequence[Condition]) -> list[str]:
    templates = prompts()["case"]
    lines = [templates["candidates"].format(conditions="; ".join(condition.name for condition in family))]
    for condition in family:
        rivals = (other for other in family if other is not condition)
        contrasts = (c for rival in rivals for c in differences(graph, condition.id, rival.id, limit=3))
        telling = Counter(contrast.finding for contrast in contrasts if contrast.favours == condition.id)
        if names := [graph.vocabulary[finding].name for finding, _ in telling.most_common(3)]:
            lines.append(templates["points_to"].format(condition=condition.name, findings="; ".join(names)))
    return lines
