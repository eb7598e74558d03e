"""Fill a score in. What is unknown is listed as missing, and is never taken as normal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from copilot_app.reasoning.assessment import Assessment
from copilot_app.scores.expressions import evaluate
from copilot_app.scores.facts import Facts, definitions, inputs_of
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import Vocabulary

_LEADERS = 5
_IN_PLAY = 0.01  # of the first condition's probability
_INCOMPLETE = "Incomplete"


@dataclass(frozen=True)
class Item:
    name: str
    points: float | None  # from what is known; None for a formula's input
    highest: float | None
    given: tuple[str, ...]  # what the case says of it
    missing: tuple[str, ...] = ()  # the findings and analytes, `age` or `female`, that could change its points
    ask: tuple[str, ...] = ()  # those of them that are findings, and so can be answered with a click


@dataclass(frozen=True)
class Score:
    id: str
    name: str
    value: float | None  # from what is known; None for a formula that lacks an input
    highest: float | None  # if all that is missing were positive
    unit: str
    items: tuple[Item, ...]
    meaning: str
    source: str
    verdict: str = ""  # the meaning without its notes, where the number alone says nothing

    @property
    def missing(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.missing)

    @property
    def is_readable(self) -> bool:
        """Whether what is known already means something."""
        return not self.meaning.startswith(_INCOMPLETE)

    @property
    def result(self) -> str:
        if self.value is None:
            return "not known"
        shown = f"{self.value:g} {self.unit}".strip()
        return f"{shown} so far, up to {self.highest:g}" if self.highest != self.value else shown


def score_names() -> dict[str, list[str]]:
    """Return each score's names by its id. "Wells" is a name of two."""
    return {key: [each["name"], *split_list(each["aliases"])] for key, each in definitions()["scores"].items()}


def offered_scores(assessment: Assessment, vocabulary: Vocabulary) -> list[Score]:
    """Return the scores that were asked for, and then those that fit the case."""
    ranked = assessment.differential[:_LEADERS]
    leaders = (
        *(each for each in ranked if each.probability >= _IN_PLAY * ranked[0].probability),
        *assessment.cannot_miss,
    )
    confirmed = {alert.condition.id for alert in assessment.triage.alerts if alert.state == "confirmed"}
    facts = Facts(assessment.case, vocabulary, {candidate.condition.id for candidate in leaders}, confirmed)
    fitting = [key for key, each in definitions()["scores"].items() if evaluate(each["offered"], facts)]
    return [fill(key, facts) for key in dict.fromkeys([*assessment.asked_scores, *fitting])]


def fill(score_id: str, facts: Facts) -> Score:
    definition = definitions()["scores"][score_id]
    if "formula" in definition:
        return _calculate(score_id, definition, facts)
    items = tuple(_item(name, points, facts) for name, points in definition["items"].items())
    known, most = [item.points or 0 for item in items], [item.highest or 0 for item in items]
    so_far, at_most = (_meaning(definition, facts, sum(points), max(points)) for points in (known, most))
    meaning = " ".join([_so_far(so_far, at_most, definition["means"]["True"]), *_notes(definition, facts)])
    verdict = so_far if definition.get("in_words") and so_far == at_most else ""
    return Score(score_id, definition["name"], sum(known), sum(most), "", items, meaning, definition["source"], verdict)


def _so_far(reached: str, at_most: str, reassuring: str) -> str:
    """The reassuring band is not given while what is missing could lift the score out of it."""
    if reached == at_most:
        return reached
    lead = (
        f"{_INCOMPLETE}, so it cannot be read yet." if reached == reassuring else f"Already: {reached} {_INCOMPLETE}."
    )
    return f"{lead} At its highest it would mean: {at_most}"


def _item(name: str, points_if: Mapping[str, float], facts: Facts) -> Item:
    points, undecided = 0.0, {}
    for expression, worth in points_if.items():
        if holds := evaluate(expression, facts):
            points = worth
            break
        if holds is None:
            undecided[expression] = worth
    open_expressions = [expression for expression, worth in undecided.items() if worth != points]
    missing = tuple(dict.fromkeys(each for each in inputs_of(open_expressions) if facts(each) is None))
    given = tuple(dict.fromkeys(facts.as_given(each) for each in inputs_of(points_if) if facts(each) is not None))
    ask = tuple(filter(None, map(facts.finding, missing)))
    return Item(name, points, max([points, *undecided.values()]), given, missing, ask)


def _calculate(score_id: str, definition: Mapping[str, Any], facts: Facts) -> Score:
    value, unit = evaluate(definition["formula"], facts), definition.get("unit", "")
    items = tuple(
        Item(facts.label(name), None, None, (facts.as_given(name),))
        if facts(name) is not None
        else Item(facts.label(name), None, None, (), (name,))
        for name in dict.fromkeys(inputs_of([definition["formula"]]))
        if value is None or facts(name) is not None
    )
    if value is None:
        return Score(score_id, definition["name"], None, None, unit, items, f"{_INCOMPLETE}.", definition["source"])
    reached = _meaning(definition, facts, value, value)
    meaning, verdict = " ".join([reached, *_notes(definition, facts)]), reached if definition.get("in_words") else ""
    if analyte := definition.get("unit_of"):
        latest = facts.case.series[analyte].latest
        assert latest and latest.value and latest.canonical
        scale = latest.canonical / latest.value
        given = min(analytes()[analyte].units, key=lambda each: abs(each.factor - scale))
        value, unit = value / given.factor, given.name
    value = round(value, 2 if abs(value) < 20 else 1)
    return Score(score_id, definition["name"], value, value, unit, items, meaning, definition["source"], verdict)


def _meaning(definition: Mapping[str, Any], facts: Facts, value: float, top: float) -> str:
    own = {"value": value, "top": top}

    def names(name: str) -> Any:
        return own[name] if name in own else facts(name)

    return str(next(text for expression, text in definition["means"].items() if evaluate(expression, names)))


def _notes(definition: Mapping[str, Any], facts: Facts) -> list[str]:
    return [text for expression, text in definition.get("notes", {}).items() if evaluate(expression, facts)]
