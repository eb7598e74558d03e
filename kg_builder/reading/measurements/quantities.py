"""Read one number, with its unit, as the value of an analyte: "7.1 mmol/L", "120/80", "18-20", "5 ft 6 in"."""

import re
from dataclasses import dataclass, replace
from functools import cache

from kg_builder.reading.matching.words import listed
from kg_builder.reading.measurements.analytes import Analyte, Unit, analytes
from kg_builder.reading.measurements.judging import judge, with_canonical
from kg_builder.reading.measurements.pieces import Piece, Pieces, numbers_in
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement, Patient

_NUMBER = r"(\d+(?:[.,]\d+)*)"
_SECOND = re.compile(rf"(?:(?<=0)'?s)?\s?(?:/|over )\s?(?:{_NUMBER}|p(?:alp\w*)?\b|\?|-{{1,2}})", re.I)
_UP_TO = re.compile(rf"(?:(?<=0)'?s)?\s?(?:[-–]|to )\s?{_NUMBER}(?!\s?/|[\d.,]\d)")
_OTHER_UNIT = re.compile(r"\s?(?:%|[a-zµμ]{1,5}/[a-z]{1,3}\b|\+(?![a-z])|/\s?[a-z]|(?:st|nd|rd|th)\b)", re.I)


@dataclass(frozen=True)
class Quantity:
    analyte: Analyte
    value: float
    unit: Unit | None
    start: int
    end: int
    written: str
    second: float | None = None  # the diastolic pressure
    extent: tuple[float, float] | None = None  # of a value that is given as a range

    @property
    def units(self) -> list[Unit]:
        return self.analyte.possible_units(self.value, self.unit)

    def measurements(self, like: Measurement) -> list[Measurement]:
        """Return it with all else that `like` says. A blood pressure is two measurements."""
        unit = self.unit.name if self.unit else like.unit
        written = f"{like.comparator or ''}{self.written}"
        first = replace(like, analyte=self.analyte.id, value=self.value, unit=unit, written=written)
        if self.second is None:
            return [with_canonical(first)]
        other = rules("measure_words")["pairs"][self.analyte.id]
        flag = first.flag if first.flag == "normal" else None
        second = replace(first, analyte=other, value=self.second, low=None, high=None, flag=flag)
        # One flag stands for both numbers, and may be the second one's.
        explained = first.flag != "low" and judge(second, Patient()).abnormal
        return [with_canonical(replace(first, flag=flag) if explained else first), with_canonical(second)]


@cache
def _counting_words() -> frozenset[str]:
    return listed(rules("units")["not_values"]) | listed(rules("measure_words")["doses"])


def counts_something_else(text: str, pieces: Pieces, end: int) -> bool:
    """Say whether what follows a number makes it a dose, a time or a count."""
    index = pieces.after(end)
    word, then = pieces.at(index), pieces.at(index + 1)
    # A word with a number of its own is no unit: "T 38.4 HR 112", "fever 39 x 3 days".
    if (word.names or word.text.lower() in ("x", "day")) and has_number(pieces, index):
        return False
    if word.means("high_mark", "low_mark") and word.text.isupper() and word.start > end and then.text != "/":
        return False
    return word.text.lower() in _counting_words() or bool(_OTHER_UNIT.match(text, end))


def has_number(pieces: Pieces, index: int) -> bool:
    return pieces.at(index + 1 + (pieces.at(index + 1).text in (":", "+", "="))).means("number")


def quantity_at(text: str, pieces: Pieces, index: int, analyte: Analyte, *, ranges: bool = True) -> Quantity | None:
    """Return None if the number there is not believable, or is something else's."""
    number = pieces[index]
    values, start = _signed(text, number, analyte)
    end, second, extent = number.end, None, None
    if slash := _SECOND.match(text, end):
        fits, second = _second_number(analyte, slash[1])
        if not fits:
            return None
        end = slash.end()
    elif ranges and values and (upper := _UP_TO.match(text, end)) and numbers_in(upper[1])[-1:] > values[-1:]:
        end, extent = upper.end(), (values[-1], numbers_in(upper[1])[-1])
        values = sorted(extent, key=lambda value: -_distance_from_normal(analyte, value))
    written, following = text[start:end], pieces.after(end, index)
    named_next = pieces.at(following).names and has_number(pieces, following)
    unit, unit_end = (not named_next and analyte.unit_at(text, end)) or (None, end)
    if not unit and "habit" not in analyte.traits and counts_something_else(text, pieces, end):
        return None
    value = next((value for value in values if analyte.possible_units(value, unit)), None)
    if value is None:
        return None
    return _with_subunit(text, Quantity(analyte, value, unit, start, unit_end, written, second, extent))


def _signed(text: str, number: Piece, analyte: Analyte) -> tuple[list[float], int]:
    values = numbers_in(number.text)
    sign = re.search(r"[-−–] ?$", text[max(number.start - 2, 0) : number.start])
    if sign and analyte.units and analyte.units[0].lowest < 0:
        return [-value for value in values], number.start - len(sign[0])
    return values, number.start


def _second_number(analyte: Analyte, written: str | None) -> tuple[bool, float | None]:
    """Say whether a number may follow a slash, as in "120/80" and "14/15", and return it if it is a value."""
    data = rules("measure_words")
    second = next(iter(numbers_in(written or "")), None)
    if analyte.id not in data["pairs"]:
        return second is not None and second == data["scales"].get(analyte.id), None
    believable = second is not None and analytes()[data["pairs"][analyte.id]].possible_units(second)
    return True, second if believable else None


def _distance_from_normal(analyte: Analyte, value: float) -> float:
    verdict = judge(Measurement(analyte.id, value), Patient())
    return verdict.abnormal + verdict.abnormality


def _with_subunit(text: str, quantity: Quantity) -> Quantity:
    """Add the inches of "5 ft 6 in"."""
    if not quantity.unit or quantity.unit.name not in rules("units")["subunits"]:
        return quantity
    name, count = rules("units")["subunits"][quantity.unit.name]
    rest = re.compile(rf",?\s?(?:and )?(\d{{1,2}}(?:\.\d+)?)\s?(?:{name})", re.I).match(text, quantity.end)
    if not rest or float(rest[1]) >= count:
        return quantity
    value = round(quantity.value + float(rest[1]) / count, 2)
    return replace(quantity, value=value, end=rest.end(), written=f"{value:g}")
