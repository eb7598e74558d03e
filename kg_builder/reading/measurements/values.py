"""Read the run of values after a name: "K 4.2 -> 7.1 (H) (ref 3.5-5.1)", "BP 138/78 lying, 102/60 standing"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from kg_builder.reading.measurements.analytes import Analyte, Unit
from kg_builder.reading.measurements.cues import CIRCUMSTANCES, Fields, fields_of, flag_of, range_fields
from kg_builder.reading.measurements.pieces import Piece, Pieces
from kg_builder.reading.measurements.quantities import Quantity, quantity_at
from kg_builder.reading.measurements.specimens import FLUIDS
from kg_builder.reading.types import EARLIER, Measurement

_CALLED_NORMAL = re.compile(r"\b(?:ref|n)", re.I)
_MOST_BETWEEN = 10  # pieces between a name and its value, or between two values
_ENDS_ITEM = ("end", "join", "but", "open", "close", "when", "reference", "link", "later", "earlier", "usual")


@dataclass
class _Value:
    quantity: Quantity
    fields: Fields
    start: int
    end: int
    linked: bool  # an arrow or "then" puts it after the value before it
    usual: bool = False


@dataclass
class Run:
    """Walks from a name over the pieces that belong to it. Each step says whether the run goes on."""

    text: str
    pieces: Pieces
    analyte: Analyte
    index: int  # of the next piece
    start: int  # of the name
    shared: Fields  # said of every value
    pending: Fields  # said of the next value
    values: list[_Value] = field(default_factory=list)
    unit: Unit | None = None  # given before the values: "Potassium (mmol/L)"
    since: set[str] = field(default_factory=set)  # the meanings of the pieces since the name or the last value
    bracketed: bool = False

    def read(self) -> list[Measurement]:
        last = self.index
        while self.index < len(self.pieces) and self.index - last <= _MOST_BETWEEN:
            piece, count = self.pieces[self.index], len(self.values)
            self.index += 1
            step = next((step for meanings, step in _STEPS if piece.means(*meanings)), Run._unknown)
            if not (self._unit_first(piece) or step(self, piece)):
                break
            if len(self.values) > count:
                last, self.since = self.index, set()
            else:
                self.since |= piece.meanings
        # In "from 12 to 8 overnight" the 12 is no later than the 8.
        for before, value in reversed(list(pairwise(self.values))):
            if value.linked and value.fields.get("order", 0) < before.fields.get("order", 0):
                before.fields["order"] = value.fields.get("order", 0)
        return [measurement for value in self.values for measurement in self._measurements(value)]

    @property
    def end(self) -> int:
        return self.values[-1].end

    def _measurements(self, value: _Value) -> list[Measurement]:
        like = Measurement(self.analyte.id, span=(value.start, value.end), **self.shared | value.fields)
        known = (self.unit, *(other.quantity.unit for other in self.values))
        unit = next((u for u in known if u and self.analyte.possible_units(value.quantity.value, u)), None)
        found = value.quantity.measurements(replace(like, unit=unit.name if unit else None))
        return found + [replace(measurement, baseline=True) for measurement in found if value.usual]

    def _attach(self, piece: Piece, fields: Fields) -> bool:
        self.values[-1].fields |= fields
        self.values[-1].end = piece.end
        return True

    def _skip_to(self, place: int) -> None:
        self.index = self.pieces.after(place, self.index - 1)

    def _unit_first(self, piece: Piece) -> bool:
        """Take a unit that stands apart from its value: "Neut % 84", "7.1 H mmol/L"."""
        plain = not piece.meanings or (len(piece.text) > 1 and self.text[piece.end : piece.end + 1] == "/")
        if not plain or not (found := self.analyte.unit_at(self.text, piece.start)):
            return False
        self.unit, end = found
        self._skip_to(end)
        if self.values and "join" not in self.since:
            self.values[-1].end = end
        return True

    def _unknown(self, _piece: Piece) -> bool:
        return False

    def _filler(self, piece: Piece) -> bool:
        """The "serum" of "CSF glucose 1.1 (serum 6.0)" opens another specimen's value."""
        return not (self.values and piece.means("blood") and self.analyte.specimen in FLUIDS)

    def _name(self, piece: Piece) -> bool:
        """Pass over a second name for the same thing: "ALT (SGPT) 80". The "R" of "IOP R 54" is a side."""
        if piece.means("right") and "sided" in self.analyte.traits and not self._has_unsided_value():
            return self._circumstance(piece)
        return not self.values and any(name.analyte is self.analyte for name in piece.names)

    def _has_unsided_value(self) -> bool:
        return any(value.fields.get("position") != "left" for value in self.values)

    def _number(self, piece: Piece) -> bool:
        if "change" in self.since and self.since.isdisjoint({"link", "origin"}) and self._follows("change"):
            return self.pieces.at(self.index).text == "to" and self._before().text == "by"  # "fell by 3 to 7.9"
        ranges = "origin" not in self.since or not self._follows("origin") or self._before().text[:1] == "w"
        quantity = quantity_at(self.text, self.pieces, self.index - 1, self.analyte, ranges=ranges)
        if not quantity or (self.unit and not quantity.unit and not self._fits_unit(quantity)):
            return False
        self._skip_to(quantity.end)
        if self._take_as_reference(quantity) or self._take_as_conversion(quantity):
            return True
        if quantity.extent and "exact" in self.analyte.traits:
            return False
        if self.values and not self._continues(quantity):
            return False
        if self.values and self.since & {"origin", "open"} and self.since.isdisjoint({"link", *CIRCUMSTANCES}):
            self.pending.setdefault("order", EARLIER)
        start = quantity.start if self.values else self.start
        self.values.append(_Value(quantity, self.pending, start, quantity.end, "link" in self.since))
        self.pending = {}
        return True

    def _before(self) -> Piece:
        return self.pieces.at(self.index - 2)

    def _follows(self, meaning: str) -> bool:
        return self._before().means(meaning) or self._before().text in ("of", "about")

    def _fits_unit(self, quantity: Quantity) -> bool:
        return bool(self.analyte.possible_units(quantity.value, self.unit))

    def _take_as_reference(self, quantity: Quantity) -> bool:
        """A bare range before or after a value, or a bare limit after one, is the laboratory's."""
        comparator = self.pending.get("comparator")
        if self.values:
            is_range = bool(quantity.extent or comparator) and self.since.isdisjoint(
                {"link", "origin", "join", "later"}
            )
        else:
            ahead = (self.pieces.at(index) for index in range(self.index, self.index + 3))
            following = next((p for p in ahead if not p.means("filler", "abnormal_mark", "less", "more")), None)
            is_range = bool(quantity.extent and following and following.means("number"))
            is_range &= "vital" not in self.analyte.traits
        if is_range:
            self.shared |= range_fields(f"{self.pending.pop('comparator', '')}{quantity.written}")
            self.unit = self.unit or quantity.unit
            if self.values:
                self.values[-1].end = quantity.end
        return is_range

    def _take_as_conversion(self, quantity: Quantity) -> bool:
        """Pass over the same value in another unit: "38.5 °C (101.3 °F)"."""
        if not self.values or not self.since <= {"open", "join"} or not self.since:
            return False
        last = self.values[-1].quantity
        same = [(one, other) for one in last.units for other in quantity.units if one.factor != other.factor]
        for one, other in same:
            if abs(one.convert(last.value) - other.convert(quantity.value)) <= 0.06 * abs(one.convert(last.value)):
                self.values[-1].end, self.bracketed = quantity.end, "open" in self.since
                self.values[-1].quantity = replace(last, unit=one)
                return True
        return False

    def _continues(self, quantity: Quantity) -> bool:
        """Say whether a further number is another value of the same analyte."""
        last, following = self.values[-1].quantity, self.pieces.at(self.index)
        if (last.second is None) != (quantity.second is None) and not self.since & {"link", "baseline"}:
            return False
        if quantity.unit or self.since & {"link", "origin", "baseline", *CIRCUMSTANCES} or quantity.second:
            return True
        alone = following.means(*_ENDS_ITEM, "high_mark", "low_mark", "abnormal_mark", "left", "right", "number")
        if not alone or set(last.units).isdisjoint(quantity.units):
            return False
        if self.values[-1].fields.keys() & {"when", "position", "order"} or "open" in self.since:
            return True
        # In a row of observations, the next number is the next sign's.
        return "vital" not in self.analyte.traits or "abnormal_mark" in self.since

    def _reference(self, piece: Piece) -> bool:
        """A bare range beside a vital sign is more often the day's lowest and highest: "HR 125 (72-130)"."""
        if "vital" not in self.analyte.traits or _CALLED_NORMAL.search(piece.text):
            self.shared |= fields_of(piece)
        assert piece.match
        unit = self.analyte.unit_at(self.text, piece.match.end("range"))
        self.unit = self.unit or (unit[0] if unit else None)
        return self._attach(piece, {}) if self.values else True

    def _circumstance(self, piece: Piece) -> bool:
        """A time or a position belongs to the value before it, if that has none and no comma lies between."""
        if piece.means("left", "right") and "sided" not in self.analyte.traits:
            return self._flag(piece) if piece.means("low_mark") else not self.values
        fields, following = fields_of(piece), self.pieces.at(self.index)
        leads = piece.means("link") or (self.bracketed and "open" in self.since and not following.means("close"))
        leads |= piece.means("again") and not following.means("close")
        free = bool(self.values) and self.since.isdisjoint({"join", "but", "link", "origin"})
        if free and self.values[-1].fields.keys().isdisjoint(fields) and (not leads or following.means("end", "join")):
            self._attach(piece, fields)
        elif free and piece.means("when") and not leads:
            self._attach(piece, {"when": piece.text} | fields)
        else:
            self.pending |= fields
        return True

    def _lead(self, piece: Piece) -> bool:
        """A comparator or "baseline" belongs to the value after it."""
        following = self.pieces.at(self.index)
        if (
            piece.means("baseline")
            and self.values
            and "join" not in self.since
            and following.means("end", "join", "close")
        ):
            return self._attach(piece, fields_of(piece))
        # In "K 4.2 > 7.1" it is an arrow, and in "eGFR 45 >60" the laboratory's range.
        arrow = "vital" in self.analyte.traits or any(limit.direction == "high" for limit in self.analyte.limits)
        if piece.text == ">" and self.values and not self.since and arrow:
            self.since.add("link")
        else:
            self.pending |= fields_of(piece)
        return True

    def _assay(self, piece: Piece) -> bool:
        self.shared |= fields_of(piece)
        return self._attach(piece, {}) if self.values else True

    def _usual(self, piece: Piece) -> bool:
        if not self.values or self.pieces.at(self.index + self.pieces.at(self.index).means("filler")).means("number"):
            self.pending["baseline"] = True
            return True
        self.values[-1].usual = True
        return self._attach(piece, {})

    def _flag(self, piece: Piece) -> bool:
        """A word after a value is said of it only if it ends the item: not in "Hb 8 low platelets"."""
        following, is_mark = self.pieces.at(self.index), piece.means("high_mark", "low_mark", "abnormal_mark")
        if piece.text.isalpha() and len(piece.text) <= 2 and is_mark and not piece.text.isupper():
            return False
        fields = {} if piece.means("moving") else {"flag": flag_of(piece)}
        flagged = bool(self.values) and ("flag" in self.values[-1].fields or "link" in self.since)
        leads = following.means("number") and ("(!)" in piece.text or flagged or "join" in self.since)
        if not self.values or leads:
            self.pending |= fields
            return True
        if is_mark or piece.text[0] in "↑↓":
            return "join" not in self.since and self._attach(piece, fields)
        return following.means(*_ENDS_ITEM) and self.since <= {"filler", "open", "join"} and self._attach(piece, fields)

    def _join(self, piece: Piece) -> bool:
        """A comma may lead to the first value if that has its unit: "sodium, 131 mEq/L", "low, at 9.1 g/dL"."""
        if self.values or self.pieces.at(self.index).means("qualifier"):
            return True
        at = self.pieces.at(self.index).text == "at"
        number = self.pieces.at(self.index + at)
        unit = self.analyte.unit_at(self.text, number.end) if number.means("number") else None
        if not unit or piece.text != ",":
            return False
        return (at or not self.since) and self.pieces.at(self.pieces.after(unit[1])).means(*_ENDS_ITEM)

    def _bracket(self, piece: Piece) -> bool:
        if piece.means("close") and self.bracketed and self.values and self.values[-1].end >= self._before().end:
            self.values[-1].end = piece.end
        self.bracketed = piece.means("open")
        return True


_STEPS: tuple[tuple[tuple[str, ...], Callable[[Run, Piece], bool]], ...] = (
    (("number",), Run._number),
    (("reference",), Run._reference),
    (("name",), Run._name),
    (CIRCUMSTANCES, Run._circumstance),
    (("usual",), Run._usual),
    (("baseline", "less", "at_most", "more", "at_least"), Run._lead),
    (("DDU",), Run._assay),
    (("high", "low", "normal", "high_mark", "low_mark", "abnormal_mark"), Run._flag),
    (("join", "but"), Run._join),
    (("open", "close"), Run._bracket),
    (("filler", "qualifier", "link", "origin", "change"), Run._filler),
)
