"""What a score or a result is missing, and a value typed for it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Said
from copilot_app.scores import Score
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.reader import default_reader
from kg_builder.reading.rules import table
from kg_builder.runtime.datafiles import split_list
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_NUMBER = re.compile(r"[<>]?\d+([.,]\d+)?(/\d+)?")  # with the slash of a blood pressure
_LAST_NUMBER = re.compile(r"(?<![\d,./])(\d+(?:\.\d+)?)$")


@dataclass(frozen=True)
class Blank:
    id: str
    kind: Literal["finding", "number", "sex"]
    label: str
    units: tuple[str, ...] = ()


def blanks(scores: Iterable[Score], vocabulary: Vocabulary) -> dict[str, Blank]:
    """Return how to ask for each missing input, by the name that the scores give it."""
    return {name: _blank(name, vocabulary) for score in scores for item in score.items for name in item.missing}


def _blank(name: str, vocabulary: Vocabulary) -> Blank:
    if name == "age":
        return Blank(name, "number", "Age", ("years",))
    if name == "female":
        return Blank("sex", "sex", "Sex")
    if analyte := analytes().get(name):
        return Blank(name, "number", analyte.name, tuple(unit.name for unit in analyte.units))
    finding = vocabulary.resolve(name) or name
    return Blank(finding, "finding", vocabulary[finding].name)


def units_wanted(case: Case) -> dict[str, list[str]]:
    """Return the units that a value without one could be in, by the id of the question that asks about it."""
    wanted = {}
    for phrase in case.unread_values:
        number = _LAST_NUMBER.search(phrase.text)
        units = analytes()[phrase.analyte].possible_units(float(number[1])) if number else []
        wanted[f"unread_{phrase.analyte}"] = [unit.name for unit in units] if len(units) > 1 else []
    return wanted


def typed_value(analyte_id: str, value: str, unit: str) -> Said:
    """Return the value as a line of a note, so that it is read, checked and shown like any other."""
    name, value = analytes()[analyte_id].name, value.strip()
    if not _NUMBER.fullmatch(value):
        raise InputError(f"Give the {in_sentence(name)} as a number.")
    words = next(row["words"] for row in table("measures") if row["id"] == analyte_id)
    text = f"{split_list(words)[0]} {value} {unit}"
    measured = default_reader().read(text, near_matches=False).measurements
    if not any(each.analyte == analyte_id and each.canonical is not None for each in measured):
        raise InputError(f"{name} {value} {unit} is not a believable value. Check the number and the unit.")
    return Said(text, hold_transcript=True)
