"""Find every measurement in a sentence."""

import re
from dataclasses import dataclass, field
from itertools import count, takewhile

from kg_builder.reading.measurements import unnamed
from kg_builder.reading.measurements.analytes import Analyte
from kg_builder.reading.measurements.cues import CIRCUMSTANCES, Fields, fields_of, flag_of
from kg_builder.reading.measurements.pieces import Name, Piece, Pieces, numbers_in
from kg_builder.reading.measurements.quantities import counts_something_else, has_number, quantity_at
from kg_builder.reading.measurements.results import Result
from kg_builder.reading.measurements.specimens import GASES, name_in, specimens_at
from kg_builder.reading.measurements.values import Run
from kg_builder.reading.measurements.worded import pad_result, worded_results
from kg_builder.reading.rules import rules
from kg_builder.reading.types import EARLIER, MEANWHILE

_REACH = 6  # pieces between a name and a number that may be its value
_BESIDE = ("oxygen_flow", "fio2")  # these qualify a saturation, and do not change the subject
_PAIRING = ("/", "and")
_NOT_A_FRACTION = re.compile(r"(?!\s?/\s?(?:7|10|12|24|52)\b)")
_KEEPS_CONTEXT = ("filler", "qualifier", "panel", "blood", "open", "close", "origin", "link", "high", "low", *GASES)


@dataclass
class Scan:
    text: str
    pieces: Pieces
    specimen: str = ""  # that of the line so far
    guesses: bool = True  # whether a value may be known by its size or its unit alone
    previous: Analyte | None = None  # the one that the sentence before ended with
    results: list[Result] = field(default_factory=list)
    context: Fields = field(default_factory=dict)  # said before the names: "On arrival BP 80/50, HR 120"
    _opens_item: bool = True
    _settled: bool = True  # the context opened the sentence, or has been used: a comma does not end it
    _unvalued: dict[int, tuple[Name | None, Fields]] = field(default_factory=dict)

    def read(self) -> list[Result]:
        """Return the results in the order of the text."""
        specimens, self.specimen = specimens_at(self.pieces, self.specimen)
        self.results += unnamed.shorthand(self.text, self.pieces, specimens)
        patterned, index = [result.span for result in self.results], 0
        while index < len(self.pieces):
            piece = self.pieces[index]
            end = next((end for start, end in patterned if start <= piece.start < end), None)
            end = end or self._at(index, specimens[index])
            if end:
                self._opens_item = self._settled = True
            else:
                self._keep_context(index)
            index = max(self.pieces.after(end, index), index + 1) if end else index + 1
        if self.guesses:
            self.results += unnamed.row_of_observations(self.text, self.pieces, self.results)
        self.results += unnamed.on_air(self.text, self.results)
        self.results += worded_results(self.pieces, self._unvalued)
        self.results += self._unread()
        return sorted(self.results, key=lambda result: result.span)

    def _at(self, index: int, specimen: str) -> int | None:
        """Read what starts at a piece, and return where it ends."""
        piece = self.pieces[index]
        if piece.means("other_value", "target"):
            return self._set_aside(index) and self._after_target(index, specimen)
        if piece.means("number"):
            analyte = unnamed.analyte_at(self.text, self.pieces, index) if self.guesses else None
            analyte = analyte or self._resumed(index)
            return self._values(Name(analyte), index, index, specimen) if analyte else None
        names = name_in(self.pieces, index, specimen)
        if names and "pad" in names[0].analyte.traits:
            result = pad_result(self.text, self.pieces, index, names[0].analyte)
            self.results += [result] if result else []
            return result.span[1] if result else None
        for name in names:
            if end := self._slashed(index, specimen) or self._values(name, index, index + 1, specimen):
                return end
        if names or piece.panel:
            self._unvalued[index] = (names[0] if names else None, dict(self.context))
        return None

    def _resumed(self, index: int) -> Analyte | None:
        """Return the analyte that a number goes back to: "HR 130, after fluids 95", "K 4.2. Repeat 7.1"."""
        named = [r for r in self.results if r.analyte and r.analyte.id not in _BESIDE]
        analyte, since = (named[-1].analyte, named[-1].span[1]) if named else (self.previous, 0)
        if not analyte or self.pieces.at(index - 1).means("number", "end"):
            return None
        between = [piece for piece in self.pieces[:index] if piece.start >= since and not self._is_taken(piece)]
        item = list(takewhile(lambda piece: not piece.means("join", "but"), reversed(between)))[::-1]
        if not item or any(piece.means("number", "name") for piece in between):
            return None
        repeats = _leads_to_a_repeat(item) or _looks_back(self.pieces, index - 1)
        quantity = quantity_at(self.text, self.pieces, index, analyte) if repeats else None
        return analyte if quantity and self.pieces.at(self.pieces.after(quantity.end, index)).meanings else None

    def _keep_context(self, index: int) -> None:
        """A time must open its item and lead to a name. In "MI five years ago, BP 80/50" it is not the pressure's."""
        piece = self.pieces[index]
        if piece.means(*CIRCUMSTANCES, "baseline", "usual"):
            fields = fields_of(piece) or {"baseline": True}
            if self._opens_item or fields.get("time") != "past":
                kept = {} if "order" in fields else self.context
                self.context = {**kept, **fields}
                self._settled = all(before.means("filler", "panel", "blood") for before in self.pieces[:index])
        elif _looks_back(self.pieces, index):
            self.context, self._settled = {"order": EARLIER}, False
        elif piece.means("join", "but"):
            self.context = self.context if self._settled else {}
            self._opens_item = True
        elif not piece.means(*_KEEPS_CONTEXT, "name", "normal"):
            self.context, self._opens_item = {}, False

    def _values(self, name: Name, first: int, index: int, specimen: str) -> int | None:
        if name.role == "terse" and not (has_number(self.pieces, first) or self.pieces.at(index).text in ("-", "+")):
            return None
        shared: Fields = {"specimen": specimen} if specimen in GASES and name.analyte.specimen != "any" else {}
        shared |= {"assay": name.implies} if name.implies else {}
        pending = self._context_for(name.analyte) | ({"order": MEANWHILE} if name.role == "peak" else {})
        start, lead = self.pieces[first].start, self.pieces.at(first - 1)
        if lead.means("high", "low") and not lead.means("moving") and not self._is_taken(lead) and first < index:
            start, pending["flag"] = lead.start, flag_of(lead)
        run = Run(self.text, self.pieces, name.analyte, index, start, shared, pending)
        if not (measurements := run.read()):
            return None
        self.context.pop("baseline", None)
        if _looks_back(self.pieces, first - 1) and name.analyte.id not in _BESIDE:
            self.context = {}
        self.results.append(Result((start, run.end), tuple(measurements), complaint=name.role == "complaint"))
        self._describe(name.analyte, self.pieces.after(run.end, first), first)
        return run.end

    def _context_for(self, analyte: Analyte) -> Fields:
        sided = self.context.get("position") in ("left", "right")
        unfitting = sided and "sided" not in analyte.traits
        return {key: value for key, value in self.context.items() if not (key == "position" and unfitting)}

    def _describe(self, analyte: Analyte, stop: int, first: int) -> None:
        """Read the word beside a value: "pulse 130, irregular"."""
        after = stop + self.pieces.at(stop).means("join", "open")
        for index in (*range(first, stop), after):
            for meaning, stated in rules("measure_words")["after_value"].get(analyte.id, {}).items():
                if (piece := self.pieces.at(index)).means(meaning):
                    self.results.append(Result((piece.start, piece.end), states=(stated[0], stated[1])))

    def _slashed(self, index: int, specimen: str) -> int | None:
        """Read "AST/ALT 120/200" and "urea and creatinine are 20 and 300"."""
        names = [name_in(self.pieces, index, specimen)]
        while self.pieces.at(index + 1).text in _PAIRING and (more := name_in(self.pieces, index + 2, specimen)):
            names, index = [*names, more], index + 2
        first = next(i for i in count(index + 1) if not self.pieces.at(i).means("filler", "when"))
        numbers = [self.pieces.at(first + 2 * place) for place in range(len(names))]
        slashes = (self.pieces.at(first + 2 * place - 1).text in _PAIRING for place in range(1, len(names)))
        if len(names) < 2 or not all(number.means("number") for number in numbers) or not all(slashes):
            return None
        span = (self.pieces[index - 2 * len(names) + 2].start, numbers[-1].end)
        given = {name[0].analyte.id: (n.start, n.end) for name, n in zip(names, numbers, strict=True)}
        self.results += unnamed.in_fixed_order(self.text, span, given, specimen)
        return span[1]

    def _set_aside(self, index: int) -> int | None:
        """Pass over a target, or a value that is not the patient's own, as far as its number."""
        for place in range(index + 1, index + _REACH):
            piece = self.pieces.at(place)
            if piece.means("end", "join", "close") or not piece.meanings:
                return None
            if piece.means("number", "reference"):
                rest = re.compile(r"(?:\s?(?:[-–/]|to )\s?\d+(?:\.\d+)?)*%?").match(self.text, piece.end)
                span = (self.pieces[index].start, rest.end() if rest else piece.end)
                reason = "a target" if self.pieces[index].means("target") else "the value of something else"
                self.results.append(Result(span, aside=reason))
                return span[1]
        return None

    def _after_target(self, index: int, specimen: str) -> int:
        """Read the value of "target sats 88-92%, now 85%"."""
        end = self.results[-1].span[1]
        stop = self.pieces.after(end, index)
        names = [name for place in range(index, stop) for name in name_in(self.pieces, place, specimen)]
        stop += self.pieces.at(stop).means("join", "but")
        if names and self.pieces.at(stop).means("later", "link", "filler"):
            return self._values(Name(names[0].analyte), stop, stop, specimen) or end
        return end

    def _is_taken(self, piece: Piece) -> bool:
        return any(start <= piece.start < end for start, end in (result.span for result in self.results))

    def _unread(self) -> list[Result]:
        """Return each number that stands beside a name or a value, and was neither read nor set aside."""
        found = []
        for index, (name, _) in self._unvalued.items():
            piece = self.pieces[index]
            if name and name.role in ("", "numeric", "peak") and not self.text[piece.start - 1 : piece.start].isdigit():
                reach = 2 if name.role == "numeric" else _REACH
                found += self._number_after(index + 1, piece.start, name.analyte, reach)
        for result in self.results:
            if result.analyte and result.measurements[0].value is not None:
                index = self.pieces.after(result.span[1])
                near = self._number_after(index, result.span[0], result.analyte, _REACH // 2)
                found += [doubt for doubt in near if self._is_believable(doubt, result.analyte)]
        return [doubt for doubt in found if doubt.unread]

    def _number_after(self, first: int, start: int, analyte: Analyte, reach: int) -> list[Result]:
        if not analyte.limits or not analyte.traits.isdisjoint({"habit", "pad"}):
            return []
        for index in range(first, first + reach):
            piece = self.pieces.at(index)
            if piece.means("end", "name", "panel", "join", "but", "negator") or (
                self._is_taken(piece) and piece.text[0].isdigit()
            ):
                break
            if piece.means("number"):
                plain = all(between.meanings for between in self.pieces[first:index])
                return self._doubt(index, start, analyte, plain)
        return []

    def _doubt(self, index: int, start: int, analyte: Analyte, plain: bool) -> list[Result]:
        """Past words that are not known, only a believable number is worth a question."""
        piece, before = self.pieces[index], self.pieces.at(index - 1)
        unit = analyte.unit_at(self.text, piece.end)
        counted = not unit and counts_something_else(self.text, self.pieces, piece.end)
        # A concentration in a unit that the analyte does not have is a slip, and no dose.
        slip = plain and re.compile(r"\s?[a-zµμ]{1,5}/[dm]?l\b", re.I).match(self.text, piece.end)
        glued = before.end == piece.start and before.text.isalpha() and not before.names
        counted |= self.pieces.at(index + 1).text in ("to", "-") and counts_something_else(
            self.text, self.pieces, self.pieces.at(index + 2).end
        )
        if (counted and not slip) or glued or not _NOT_A_FRACTION.match(self.text, piece.end):
            return []
        if not plain and not any(analyte.possible_units(value) for value in numbers_in(piece.text)):
            return []
        end = unit[1] if unit else slip.end() if slip else piece.end
        return [Result((start, end), unread=analyte.id, number=index)]

    def _is_believable(self, doubt: Result, analyte: Analyte) -> bool:
        return quantity_at(self.text, self.pieces, doubt.number, analyte) is not None


def _looks_back(pieces: Pieces, index: int) -> bool:
    """Say whether a word opens an item that gives an earlier value: "97% on oxygen, were 78% on air"."""
    before = pieces.at(index - 1 - (pieces.at(index - 1).text.lower() == "it"))
    opens = before.means("join", "but", "open", "end") and before.text != "and"
    return opens and pieces.at(index).means("origin") and pieces.at(index + 1).means("number")


def _leads_to_a_repeat(item: list[Piece]) -> bool:
    cued = all(piece.meanings for piece in item) and any(piece.means("link", "later") for piece in item)
    treated = item[0].means("after") and 1 < len(item) <= _REACH and not item[-1].means("after")
    return cued or treated
