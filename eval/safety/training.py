"""Fit acuity and the urgency of the differential, on the study files alone."""

import copy
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from copilot_app.reasoning.belief import Belief
from copilot_app.reasoning.ranker.ranker import Ranker
from copilot_app.safety.acuity import SHIPPED, Fitted, arrival_of
from copilot_app.safety.state import state_of
from copilot_app.safety.urgency import Outlook, acuity_cues, is_unread_complaint
from ehr_store.store import RecordStore
from eval.intervals import Estimate, proportion
from eval.safety.graders import Example, fit_graders
from eval.safety.outcomes import fit_outcomes
from eval.training.cases import invented_cases, study_cases
from eval.training.visits import read_visits
from eval.written.cases import DATA, read_cases
from kg_builder.graph.measured import FITTED_PACK
from kg_builder.packs.types import URGENCIES, Urgency
from kg_builder.runtime.paths import write_atomically

Outcomes = Mapping[str, Mapping[str, float]]

_INVENTED = 700
_WANTED: Mapping[object, Urgency] = {
    1: "emergency",
    2: "emergency",
    "emergency": "emergency",
    3: "urgent",
    "urgent": "urgent",
}


def fit_safety(data: Path, out: Path, say: Callable[[str], None]) -> dict[str, Estimate]:
    """Write acuity.json to `out`, and return cross-validated figures. It uses the ranker that is shipped now."""
    with TemporaryDirectory() as folder:
        copilot = Copilot(FITTED_PACK, RecordStore(Path(folder)))
    say("Fitting acuity on the visits.")
    files = [data / "visits" / f"{kind}_study.csv.gz" for kind in ("emergency", "office")]
    outcomes = fit_outcomes([visit for file in files for visit in read_visits(file)], copilot.vocabulary)
    say("Fitting urgency on the labelled cases.")
    examples, unschooled = [], without_written_cases(copilot)
    for source, label, text in _labelled(data):
        case = build_case(Consultation((Said(text),)), copilot.vocabulary)
        belief = (copilot if source == "triage" else unschooled).believe(case, []) if case.present else None
        examples.append(example(copilot, outcomes, source, label, case, belief))
    graders = fit_graders(examples)
    write_atomically(out / SHIPPED.name, Fitted(outcomes, graders.acuity, graders.differential).to_json().encode())
    return figures(examples, graders.held_out)


def without_written_cases(copilot: Copilot) -> Copilot:
    """The ranker was fitted on these very notes, and is surer of them than it will be of any other."""
    fitted = copilot.ranker.fitted
    unschooled = copy.copy(copilot)
    forgetful = replace(fitted, tables={"visits": fitted.tables["visits"]}, alignment=None)
    unschooled.ranker = Ranker(copilot.reasoner, copilot.text_similarity, forgetful)
    return unschooled


def _labelled(data: Path) -> list[tuple[str, object, str]]:
    """Return each case's source, label and text."""
    triaged = read_cases(data / "triage" / "ktas_study.jsonl")
    invented = random.Random(0).sample(invented_cases(), _INVENTED)
    return [
        *(("triage", case.fields["triage"], case.text) for case in triaged),
        *(("notes", case.urgency, case.text) for case in study_cases(data) if case.urgency),
        *(("invented", case.urgency, case.text) for case in invented),
        *(("invented", case.fields["urgency"], case.text) for case in read_cases(DATA / "safety" / "tune.jsonl")),
    ]


def example(
    copilot: Copilot, outcomes: Outcomes, source: str, label: object, case: Case, belief: Belief | None
) -> Example:
    state = state_of(case, copilot.vocabulary)
    outlook = Outlook(copilot.graph, state, belief) if belief else None
    by_rules: list[Urgency] = ["urgent" if is_unread_complaint(state) else "routine"]
    by_rules += [flag.urgency for flag in copilot.safety.red_flags.met(state)]
    by_rules += [each.at_least for each in copilot.safety.presentations.of(state) if each.at_least]
    if outlook and outlook.is_likely_emergency:
        by_rules.append("emergency")
    cues = acuity_cues(state, arrival_of(state), outcomes)
    return Example(source, _WANTED.get(label, "routine"), cues, outlook, min(by_rules, key=URGENCIES.index))


def figures(examples: Sequence[Example], given: Sequence[Urgency]) -> dict[str, Estimate]:
    def marked(source: str, wanted: str, *urgencies: str) -> Estimate:
        own = [u for e, u in zip(examples, given, strict=True) if (e.source, e.wanted) == (source, wanted)]
        return proportion(sum(urgency in urgencies for urgency in own), len(own))

    return {
        "triage levels 1-2 marked emergency": marked("triage", "emergency", "emergency"),
        "triage levels 1-2 marked at least urgent": marked("triage", "emergency", "emergency", "urgent"),
        "triage levels 4-5 marked emergency": marked("triage", "routine", "emergency"),
        "emergency notes marked emergency": marked("notes", "emergency", "emergency"),
        "routine notes marked urgent or more": marked("notes", "routine", "emergency", "urgent"),
    }
