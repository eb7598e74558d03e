"""Read one number of a sentence, with its unit, as the value of a measure."""

import re
from dataclasses import dataclass

from kg_builder.reading.clause import Clause
from kg_builder.reading.matching.words import listed
from kg_builder.reading.measurements.ranges import Measure, Result, judge, measures, values_of
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Patient

_JUST_BELOW = 0.999
_UNIT_LENGTH = 22


@dataclass(frozen=True)
class Found:
    first: int
    stop: int
    result: Result


def _has_number(clause: Clause, index: int) -> bool:
    return clause.word(index + (clause.word(index) in (":", "++")))[:1].isdigit()


def value_at(text: str, clause: Clause, first: int, index: int, measure: Measure, patient: Patient) -> Found | None:
    values, last = values_of(clause.word(index)), index
    if clause.word(index + 1) in ("/", "to") and clause.word(index + 2)[:1].isdigit():
        last += 2
        if clause.word(index + 1) == "/" and measure.id not in ("systolic", "gcs", "ph"):
            return None
    end = clause.tokens[last].end
    following = text[end : end + _UNIT_LENGTH].split("\n")[0]
    # A word with a number of its own is no unit: "T 38.4 HR 112", "platelets 60 K 6.4", "fever 39 x 3 days".
    stops = [hit.stop for hit in clause.hits["measure"] if hit.first == last + 1]
    named_next = any(stop > last + 2 or _has_number(clause, stop) for stop in stops)
    unit, length = (not named_next and measure.unit_of(following)) or (None, 0)
    counts_next = named_next or (clause.word(last + 1) in ("x", "day") and _has_number(clause, last + 2))
    if (
        not unit
        and not counts_next
        and (
            clause.word(last + 1) in listed(rules("units")["not_values"]) - {"l", "h"}
            or re.match(r"\s?(?:%|[a-zµμ]{1,5}/[a-z]{1,3}\b|\+(?![a-z]))", following, re.I)
        )
    ):
        return None
    below = any(cue.stop == index for cue in clause.marked("less_than"))
    if not (result := judge(measure, [value * _JUST_BELOW if below else value for value in values], unit, patient)):
        return None
    if result.notice and (flag := {"h": "high", "l": "low"}.get(clause.word(last + 1))):
        result = Result(measure.in_words(flag, patient), values[0])  # the laboratory's flag settles it
    if below:
        result = Result(result.verdict or measure.in_words("normal", patient), values[0], result.unit)
    if measure.id == "systolic" and last > index and clause.word(index + 1) == "/":
        lower = judge(measures()["diastolic"], values_of(clause.word(last)), None, patient)
        raised = tuple(item for item in (lower.verdict if lower else ()) if item[1] == "present")
        if raised:
            kept = tuple(item for item in result.verdict if item[1] == "present" and item not in raised)
            result = Result(kept + raised, result.value, result.unit)
    named_as_finding = any(hit.first == first and hit.stop <= index for hit in clause.hits["finding"])
    if (
        named_as_finding
        and clause.word(first) != "temperature"
        and any(status == "absent" for _, status in result.verdict)
    ):
        return None  # "a fever of 37.2" is still what the patient complains of
    stop = last + 1
    while stop < len(clause.tokens) and clause.tokens[stop].start < end + length:
        stop += 1
    return Found(first, stop, result)
