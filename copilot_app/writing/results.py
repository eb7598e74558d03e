"""Vital signs and results, as they were given."""

from dataclasses import replace

from copilot_app.consultation.case import Case
from copilot_app.output import wording
from copilot_app.writing.phrases import normal_result
from copilot_app.writing.prose import reworded, rules
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.types import Mention
from kg_builder.vocabulary.types import Vocabulary, in_sentence


def is_value(mention: Mention) -> bool:
    return mention.measurement is not None and mention.measurement.value is not None


def measured(case: Case, bedside: bool) -> tuple[str, ...]:
    at_bedside = {name for name in case.series if "vital" in analytes()[name].traits or name in rules()["bedside"]}
    series = {name: each for name, each in case.series.items() if (name in at_bedside) == bedside}
    series = {name: each for name, each in series.items() if name not in rules()["not_results"]}
    if "oxygen_flow" in series and series["oxygen_flow"].earlier:  # a saturation that rose on oxygen is no recovery
        series |= {name: replace(series[name], trend=None) for name in ("saturation", "oxygen_flow") if name in series}
    return tuple(reworded(in_sentence(line)) for line in wording.measurement_lines(replace(case, series=series)))


def normal_tests(case: Case, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Return "normal ECG" and "no gallstones on imaging". A result with a number is given as its number."""
    mentions = (case.stated[finding] for finding in case.absent if vocabulary[finding].kind == "test")
    worded = [m for m in mentions if m.time == "current" and not is_value(m)]
    findings = {mention.finding for mention in worded}
    widest = (m for m in worded if vocabulary.ancestors[m.finding].isdisjoint(findings))
    return tuple(dict.fromkeys(normal_result(mention, vocabulary) for mention in widest))
