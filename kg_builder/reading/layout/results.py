"""Write a table's row of results as one line a value: "Potassium: 7.1 mmol/L (HH) (ref 3.5-5.1) (at 12:00)"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kg_builder.reading.layout.cells import Item, cells_of, is_value, items_of
from kg_builder.reading.layout.text import Text, joined
from kg_builder.reading.layout.times import TIME, oldest_first
from kg_builder.reading.layout.words import key, listed, meanings, pattern

VALUE_ROLES = ("value", "occasion", "posture")
_VALUES = ("number", "worded_value", "no_value")
_MOST_NAME_WORDS = 6
_MOST_OTHER_WORDS = 4
_BRACKETS = re.compile(r" ?[(\[][^()\[\]]+[)\]]:?$")


@dataclass(frozen=True)
class Column:
    role: str  # one of `columns` in layout.yaml, or "occasion" for the values of one time
    heading: Text = field(default_factory=Text)


@dataclass
class Result:
    value: Text
    kind: str
    column: Column | None = None
    unit: Text = field(default_factory=Text)
    flag: Text = field(default_factory=Text)
    words: list[Text] = field(default_factory=list)


@dataclass
class Row:
    name: Text
    results: list[Result] = field(default_factory=list)
    unit: Text = field(default_factory=Text)
    range: Text = field(default_factory=Text)
    time: Text = field(default_factory=Text)
    comments: list[Text] = field(default_factory=list)

    def take(self, items: Sequence[Item], column: Column | None = None) -> None:
        """A unit, a word or a flag is the last value's, but Epic's "(!)" stands before its value."""
        first, waiting = len(self.results), Text()
        for item, following in zip(items, [*items[1:], None], strict=False):
            last = self.results[-1] if len(self.results) > first else None
            leads = following is not None and following.kind in _VALUES and (not last or item.text.string == "!")
            if item.kind in _VALUES:
                self.results.append(Result(item.text, item.kind, column, flag=waiting))
                waiting = Text()
            elif item.kind in ("range", "time"):
                setattr(self, item.kind, item.text)
            elif item.kind == "flag" and leads:
                waiting = item.text
            elif item.kind == "unit" and not (last and last.unit):
                (last or self).unit = item.text
            elif item.kind == "flag" and last:
                last.flag = item.text
            else:
                (last.words if last else self.comments).append(item.text)


def row_by_columns(columns: Sequence[Column], cells: Sequence[Text]) -> Row | None:
    """Read a row whose cells stand under their headings."""
    by_role: dict[str, list[Text]] = {}
    for column, cell in zip(columns, cells, strict=True):
        by_role.setdefault(column.role, []).extend([cell] if cell else [])
    if not by_role.get("name"):
        return None
    row = _named(joined(by_role["name"], " "))
    for column, cell in zip(columns, cells, strict=True):
        if column.role in VALUE_ROLES and is_value(cell):
            row.take(list(items_of(cell)), column)
        elif column.role in VALUE_ROLES and cell and not pattern("<<no_value>>").fullmatch(cell.string):
            row.results.append(Result(cell, "worded_value", column))
    limits = [*by_role.get("low", ()), *by_role.get("high", ())]
    _take_range(row, joined(limits, "-") if len(limits) == 2 else joined(by_role.get("range", ()), " "))
    row.unit = joined(by_role.get("unit", ()), " ") or row.unit
    row.time = joined(by_role.get("time", ()), " ") or row.time
    row.comments += by_role.get("comment", ())
    if row.results and (flag := joined(by_role.get("flag", ())).strip("()[] ")):
        _in_order(row.results)[-1].flag = flag
    return row if row.results else None


def _take_range(row: Row, cell: Text) -> None:
    for item in items_of(cell):
        if item.kind == "unit":
            row.unit = item.text
        elif item.kind == "range" or (item.kind == "number" and not item.text.string[0].isdigit()):
            row.range = item.text


def row_by_content(columns: Sequence[Column], text: Text) -> Row | None:
    """Read a row that does not keep to its columns, or has none, by what its parts look like."""
    dated = pattern(rf"[\s|]*({TIME})[\s|]+(?:\(?!\)?\s+)?").match(text.string)
    rest = text[dated.end() if dated else 0 :].strip()
    rest = rest[len(rest) - len(rest.string.lstrip(" \t|•*-")) :]
    start = pattern(r"[\s:|]+(?=[(\[]?(?:[<>≤≥!]|-?\d)|<<worded_value>>|<<no_value>>\s)").search(rest.string)
    if not start or not rest.string[0].isalpha() or len(rest.string[: start.start()].split()) > _MOST_NAME_WORDS:
        return None
    row = _named(rest[: start.start()])
    row.time = text[dated.start(1) : dated.end(1)] if dated else Text()
    items = list(items_of(rest[start.end() :]))
    if sum(item.kind == "word" for item in items) > _MOST_OTHER_WORDS:
        return None
    row.take(items)
    expected = [column for column in columns if column.role in VALUE_ROLES]
    _find_range(row, [column.role for column in columns], len(expected) or 1)
    if len(row.results) > max(len(expected), 1) or _is_prose(row, text):
        return None
    if len(row.results) == len(expected):
        for result, column in zip(row.results, expected, strict=True):
            result.column = column
    elif oldest_first([column.heading.string for column in expected])[:1] > [0]:
        row.results.reverse()
    return row if row.results else None


def _is_prose(row: Row, text: Text) -> bool:
    """ "Vomited 3 times" is no result, but "SpO2 91% on air" is."""
    in_cells = len(cells_of(text)) > 1 or ":" in text.string
    return not (in_cells or row.range) and any(result.words and not result.unit for result in row.results)


def _find_range(row: Row, roles: list[str], expected: int) -> None:
    """With one value too many, a "<14" or a "negative" at the side of the range's column is the range."""
    if len(row.results) <= expected or row.range:
        return
    if {"low", "high"} <= set(roles) and len(row.results) == expected + 2:
        at = sum(role in VALUE_ROLES for role in roles[: roles.index("low")])
        row.range = joined([row.results.pop(at).value, row.results.pop(at).value], "-")
        return
    leads = "range" in roles and not set(VALUE_ROLES) & set(roles[: roles.index("range")])
    place = 0 if leads else -1
    if not row.results[place].value.string[0].isdigit():
        limit = row.results.pop(place)
        row.range, row.unit = limit.value, limit.unit or row.unit
        row.results[-1].flag = row.results[-1].flag or limit.flag


def _named(name: Text) -> Row:
    """The name may end in its unit or its range: "Potassium (mmol/L)"."""
    row = Row(name.strip(" \t:|"))
    while brackets := _BRACKETS.search(row.name.string):
        items = list(items_of(row.name[brackets.start() :]))
        if not brackets.start() or any(item.kind not in ("unit", "range") for item in items):
            break
        row.name = row.name[: brackets.start()]
        row.take(items)
    return row


def _in_order(results: list[Result]) -> list[Result]:
    headings = [result.column.heading.string if result.column else "" for result in results]
    return [results[place] for place in oldest_first(headings)]


def written(row: Row, names_apart: bool = False) -> list[Text]:
    """`names_apart` is for names that stand far from their values, so that a finding points at its value alone."""
    results = [result for result in _in_order(row.results) if result.kind != "no_value"]
    lines = [_line(row, result, names_apart or len(results) > 1) for result in results]
    if lines and row.comments:
        lines[-1] = joined([lines[-1], joined(row.comments, " ")], "; ")
    return lines


def _line(row: Row, result: Result, names_apart: bool) -> Text:
    column = result.column or Column("value")
    if result.kind != "number":
        return joined(
            [row.name, " " if row.name.string.endswith("?") else ": ", joined([result.value, *result.words], " ")]
        )

    def beside(text: Text) -> Text:
        return Text.written(text.string, result.value.span) if names_apart else text

    flag = meanings("flags").get(key(result.flag.string), "")
    if flag == "L" and key(row.name.string) in listed("in_litres"):
        flag, result = "", replace(result, unit=result.flag)
    time = column.heading if column.role == "occasion" else row.time
    parts: list[Text | str] = [joined([beside(row.name), ":"]), result.value, result.unit or beside(row.unit)]
    parts += [*result.words, column.heading.string if column.role == "posture" else ""]
    parts.append(Text.written(f"({flag})", result.flag.span) if flag else "")
    parts.append(joined(["(ref ", beside(row.range), ")"]) if row.range else "")
    parts.append(f"(at {time.string.strip('()')})" if time else "")
    return joined(filter(None, parts), " ")
