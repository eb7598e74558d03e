"""Rewrite a note as plain lines, however it was laid out.

>>> page = lay_out("Temp\\tPulse\\n39.4\\t138")
>>> page.text
'Temp: 39.4\\nPulse: 138'
>>> page.source_span((11, 21))
(16, 19)
"""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass, replace
from typing import Any, TypeVar, cast

from kg_builder.reading.layout.boilerplate import drop_boilerplate
from kg_builder.reading.layout.columns import LOST_COLUMN
from kg_builder.reading.layout.forms import rewrite_forms
from kg_builder.reading.layout.pasted import drop_mail_headers, plain_lines, undouble, unquote
from kg_builder.reading.layout.speakers import name_speakers
from kg_builder.reading.layout.stacked import unstack
from kg_builder.reading.layout.tables import read_tables
from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.tick_boxes import read_tick_boxes
from kg_builder.reading.layout.wraps import unwrap
from kg_builder.reading.types import MAX_LINES, MAX_SENTENCES, Span

Read = TypeVar("Read")

STEPS: tuple[Callable[[list[Line], SetAside], list[Line]], ...] = (
    unquote,
    undouble,
    rewrite_forms,
    drop_mail_headers,
    name_speakers,
    unstack,
    read_tables,
    read_tick_boxes,
    unwrap,
    drop_boilerplate,
)
TOO_LONG = f"Only the first {MAX_LINES:,} lines or {MAX_SENTENCES:,} sentences were read. Send the rest on its own."
_PAST_THE_LIMIT = "past the limit of lines"
_NOTICES = {
    LOST_COLUMN: "A table has lost its columns, so some of its rows were not read. Type them, or attach the file.",
    _PAST_THE_LIMIT: TOO_LONG,
}


@dataclass(frozen=True)
class Page:
    laid_out: Text
    set_aside: tuple[tuple[Span, str], ...]  # spans of the text as given, each with its reason
    unchanged: bool = False  # the text was plain already

    @property
    def text(self) -> str:
        return self.laid_out.string

    @property
    def notices(self) -> tuple[str, ...]:
        reasons = {reason for _, reason in self.set_aside}
        return tuple(notice for reason, notice in _NOTICES.items() if reason in reasons)

    def source_span(self, span: Span) -> Span:
        """Return where a stretch of `text` stands in the text as given."""
        start, end = span
        return self.laid_out[start:end].span or self.laid_out[max(start - 20, 0) : end + 20].span or (0, 0)

    def page_span(self, span: Span) -> Span:
        """Return where a stretch of the text as given stands in `text`. It is empty if that was left out."""
        start, end = span
        inside = [
            at for at, origin in enumerate(self.laid_out.origins) if origin and origin[0] < end and start < origin[1]
        ]
        return (inside[0], inside[-1] + 1) if inside else (0, 0)

    def as_given(self, read: Read) -> Read:
        """Return a reading, or any part of one, with each `span` moved to the text as given."""
        if self.unchanged:
            return read
        parts: Any = read
        if isinstance(read, tuple):
            return cast(Read, tuple(map(self.as_given, parts)))
        if not is_dataclass(type(read)):
            return read
        fields = {name: part for name, part in vars(parts).items() if part and not isinstance(part, str | float | int)}
        moved = {name: (self.source_span if name == "span" else self.as_given)(part) for name, part in fields.items()}
        return read if moved == fields else cast(Read, replace(parts, **moved))


def lay_out(text: str) -> Page:
    lines, set_aside = plain_lines(text), SetAside()
    filled = [number for number, line in enumerate(lines) if not line.is_blank]
    if len(filled) > MAX_LINES:
        cut = filled[MAX_LINES]
        set_aside.add(joined(line.text for line in lines[cut:]), _PAST_THE_LIMIT)
        lines = lines[:cut]
    for step in STEPS:
        lines = step(lines, set_aside)
    laid_out = joined((line.text for line in lines), "\n")
    return Page(laid_out, tuple(sorted(set_aside)), laid_out.string == text)
