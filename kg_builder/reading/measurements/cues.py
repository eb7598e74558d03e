"""What a cue word, a time or a laboratory's range says of a measurement, as fields of `Measurement`."""

import re
from datetime import date
from typing import Any

from kg_builder.reading.measurements.pieces import Piece, numbers_in
from kg_builder.reading.periods import number, time_words
from kg_builder.reading.rules import rules
from kg_builder.reading.types import EARLIER, LATER, MEANWHILE

Fields = dict[str, Any]

CIRCUMSTANCES = ("when", "later", "earlier", "meanwhile", "lying", "standing", "left", "right")
_FIELDS: dict[str, Fields] = {
    "later": {"order": LATER},
    "earlier": {"order": EARLIER},
    "meanwhile": {"order": MEANWHILE},
    "baseline": {"baseline": True},
    "lying": {"position": "lying"},
    "standing": {"position": "standing"},
    "left": {"position": "left"},
    "right": {"position": "right"},
    "DDU": {"assay": "DDU"},
    "less": {"comparator": "<"},
    "at_most": {"comparator": "<="},
    "more": {"comparator": ">"},
    "at_least": {"comparator": ">="},
}
_FLAGS = {
    "high": "high",
    "high_mark": "high",
    "low": "low",
    "low_mark": "low",
    "normal": "normal",
    "abnormal_mark": "abnormal",
}
_MOST_YEARS = 1000
_YEAR_DAYS = 365.25
_DATED_DAYS = 0.5  # a value with a date is older than one without, by we do not know how much


def fields_of(piece: Piece) -> Fields:
    if piece.match:
        return _when(piece.text, piece.match) if piece.means("when") else range_fields(piece.match["range"])
    return next((dict(fields) for meaning, fields in _FIELDS.items() if meaning in piece.meanings), {})


def flag_of(piece: Piece) -> str | None:
    return next((flag for meaning, flag in _FLAGS.items() if meaning in piece.meanings), None)


def range_fields(written: str) -> Fields:
    """Read "3.5-5.1", "<14" or ">60"."""
    ends = [values[-1] for end in re.findall(r"\d+(?:[.,]\d+)*", written) if (values := numbers_in(end))]
    if len(ends) == 2:
        return {"low": -ends[0] if written[0] == "-" else ends[0], "high": ends[1]}
    return {"low" if written[0] in ">≥" else "high": ends[0]} if ends else {}


def _when(written: str, match: re.Match[str]) -> Fields:
    parts = {name: part.lower() for name, part in match.groupdict().items() if part}
    if "heading" in parts or "clock" in parts:
        return {"when": match.groupdict().get("heading") or written}
    days = _DATED_DAYS
    if "unit" in parts:
        time = time_words()
        unit = time.units.get(parts["unit"]) or time.fractions.get(parts["unit"][1:], 1.0)
        days = (number(parts.get("count", "1").split()[-1]) or 1) * unit
    elif year := parts.get("year") or parts.get("date"):
        years = date.today().year - int(year) - (2000 if len(year) == 2 else 0)
        # A date in full may be the note's own, however old the note is. It only puts values in order.
        if "date" in parts:
            return {"when": written, "order": MEANWHILE - max(years, 0) / _MOST_YEARS}
        days = max(years * _YEAR_DAYS, _DATED_DAYS)
    past = days >= rules("measure_words")["past_from_days"]
    return {"when": written, "order": EARLIER - days / _YEAR_DAYS, "time": "past" if past else "current"}
