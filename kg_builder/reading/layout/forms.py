"""Rewrite the fixed forms in which record systems print a result: "Pulse: [72-128] 88", an HL7 segment.

The forms are the rows of `forms.yaml`.
"""

import re
from dataclasses import dataclass
from functools import cache
from string import Formatter

from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.words import pattern
from kg_builder.reading.rules import rules

_LINE_END = re.compile("\n")


@dataclass(frozen=True)
class _Form:
    name: str
    needs: re.Pattern[str]  # quick to look for, and in every match
    pattern: re.Pattern[str]
    template: str

    def written(self, text: Text, match: re.Match[str]) -> Text:
        pieces: list[Text | str] = []
        for literal, group, _, _ in Formatter().parse(self.template):
            pieces += [literal, text[slice(*match.span(group))] if group and match[group] else ""]
        return joined(pieces)


@cache
def _forms() -> list[_Form]:
    return [
        _Form(name, re.compile(row["needs"]), pattern(f"(?m){row['pattern']}"), row["write"])
        for name, row in rules("forms").items()
    ]


def rewrite_forms(lines: list[Line], set_aside: SetAside) -> list[Line]:
    lowered = "\n".join(line.string for line in lines).lower()
    if not (forms := [form for form in _forms() if form.needs.search(lowered)]):
        return lines
    text = joined((line.text for line in lines), "\n")
    for form in forms:
        text = _rewritten(text, form, set_aside)
    return [Line(line) for line in text.split(_LINE_END)]


def _rewritten(text: Text, form: _Form, set_aside: SetAside) -> Text:
    pieces, done = [], 0
    for match in form.pattern.finditer(text.string):
        pieces += [text[done : match.start()], form.written(text, match)]
        kept = sorted(match.span(group) for group, words in match.groupdict().items() if words)
        edges = [match.start(), *(edge for span in kept for edge in span), match.end()]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if any(map(str.isalnum, text.string[start:end])):
                set_aside.add(text[start:end], f"part of a form: {form.name}")
        done = match.end()
    return joined([*pieces, text[done:]]) if pieces else text
