"""Notes on the decisions of the bedside, each with this patient's values: how fast to correct, when to scope.

They are found by what a question speaks of, whatever its kind. The patient's conditions leave few to choose from.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product

from copilot_app.asking.aftercare import NOT_REVIEWED
from copilot_app.asking.classifier import Vectors
from copilot_app.asking.conditions import comes_first
from copilot_app.asking.masking import Query
from copilot_app.asking.reply import Part, Text, listed
from copilot_app.asking.rules import data, supposition_in
from copilot_app.asking.scoring import verdicts
from copilot_app.asking.situation import Situation
from copilot_app.output import wording
from copilot_app.reasoning.cautions import class_cautions
from kg_builder.library.terms import terms
from kg_builder.packs.types import Condition
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import split_list
from kg_builder.runtime.embedding import Embedder, usable_embedder
from kg_builder.vocabulary.types import in_sentence

_MOST_NOTES = 2
_NEAR = 0.3  # the least cosine of a question and a note
_ADULT_YEARS = 16


@dataclass(frozen=True)
class Decision:
    name: str
    conditions: frozenset[str]
    findings: frozenset[str]
    is_for_children: bool  # as well as for adults
    words: tuple[tuple[str, ...], ...]  # stemmed; a question has one phrase of each group
    shows: tuple[str, ...]  # analytes and scores
    gives: tuple[str, ...]  # the classes of the drugs that it proposes
    says: str
    gist: str  # its name and words, by which its meaning is judged

    def is_asked_in(self, question: str) -> bool:
        stemmed = _stemmed(question)
        return all(any(phrase in stemmed for phrase in group) for group in self.words)


@cache
def decisions() -> tuple[Decision, ...]:
    return tuple(
        Decision(
            name,
            frozenset(group.get("for", "").split()),
            frozenset(group.get("when", "").split()),
            group.get("children", False),
            tuple(tuple(map(_stemmed, split_list(words))) for words in note["words"].split("+")),
            tuple(note.get("shows", "").split()),
            tuple(note.get("gives", "").split()),
            note.get("says", ""),
            f"{name}: {note['words']}",
        )
        for group in data("decisions")["groups"]
        for name, note in group["notes"].items()
    )


def decided(now: Situation, query: Query) -> list[Part]:
    """Return the notes that a question speaks of: those of the patient's conditions, of named ones, and for anyone."""
    asked = [each for each in decisions() if each.is_asked_in(query.text) and _suits(now, each)]
    if query.tests and supposition_in(query.text)[0].endswith(tuple(split_list(data("names")["as_a_result"]))):
        asked = [each for each in asked if len(each.words) > 1]  # whether to do the test is no longer the question
    own = _first_of_each_name(asked, _in_play(now) if now.has_findings else [])
    chosen = _first_of_each_name(asked, query.conditions) | own
    notes: dict[Decision, Condition | None] = {each: chosen[each] for each in (*own, *chosen)}
    for decision in asked:
        if _holds_anyway(now, decision) and all(decision.name != each.name for each in notes):
            notes[decision] = None
    parts = [part for decision in list(notes)[:_MOST_NOTES] for part in _note(now, decision, notes[decision])]
    return [*parts, Text(NOT_REVIEWED, minor=True)] if parts else []


def nearest_note(now: Situation, query: Query) -> list[Part]:
    """Return the note of the patient's conditions that is nearest in meaning, for a question with no note's words.

    About one such note in four is beside the point, so it is marked as a guess.
    """
    own = _first_of_each_name([each for each in decisions() if _suits(now, each)], query.conditions or _in_play(now))
    if not own or not (embedder := usable_embedder()):
        return []
    asked = embedder.embed([query.text])[0]
    likeness = {decision: float(_meaning(embedder, decision.gist) @ asked) for decision in own}
    nearest = max(likeness, key=likeness.__getitem__)
    if likeness[nearest] < _NEAR:
        return []
    return [Text("This note may bear on it."), *_note(now, nearest, own[nearest]), Text(NOT_REVIEWED, minor=True)]


@cache
def _meaning(embedder: Embedder, gist: str) -> Vectors:
    vector: Vectors = embedder.embed([gist])[0]
    return vector


def _in_play(now: Situation) -> list[Condition]:
    """In an emergency a milder rival has no say: sciatica needs no scan, but the cauda equina does."""
    if not now.grave:
        return now.contenders
    return [each for each in now.contenders if each in now.to_manage or each in now.dangers]


def _first_of_each_name(asked: list[Decision], conditions: list[Condition]) -> dict[Decision, Condition]:
    """Two conditions may call for opposite things, as sepsis and heart failure do for fluid. The earlier decides."""
    found: dict[Decision, Condition] = {}
    for condition, decision in product(conditions, asked):
        if condition.id in decision.conditions and all(decision.name != each.name for each in found):
            found[decision] = condition
    return found


def _suits(now: Situation, decision: Decision) -> bool:
    """No adult's note for a child, and no NSAID for a stone while the aorta may be leaking."""
    danger = now.danger if now.assessment.triage.urgency == "emergency" else None
    if danger and decision.gives and decision.conditions and danger.id not in decision.conditions:
        return False
    age = now.case.patient.age_years
    return decision.is_for_children or age is None or age >= _ADULT_YEARS


def _holds_anyway(now: Situation, decision: Decision) -> bool:
    is_for_anyone = not (decision.conditions or decision.findings)
    return is_for_anyone or "present" in map(now.status, decision.findings)


def _note(now: Situation, decision: Decision, condition: Condition | None) -> list[Part]:
    """A caution is read before the line that proposes the drug."""
    supposing = f", if it is {in_sentence(condition.name)}" if condition else ""
    cautions = listed("Caution", class_cautions(decision.gives, now.case, now.copilot.safety).apply)
    series = [now.case.series.get(analyte) for analyte in decision.shows if analyte in analytes()]
    values = listed("This patient", (wording.measurement_line(each.latest) for each in series if each and each.latest))
    rule = listed(f"On {decision.name}{supposing}", [decision.says])
    grave = now.grave if condition and condition not in now.dangers else None
    warning = comes_first(now, grave) if grave and grave.id not in decision.conditions else []
    return [*warning, *cautions, *verdicts(now, decision.shows[:1]), *rule, *values, *verdicts(now, decision.shows[1:])]


def _stemmed(text: str) -> str:
    return f" {' '.join(terms(text))} "
