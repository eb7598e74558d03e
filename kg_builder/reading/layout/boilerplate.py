"""Set aside a template's own words: "Fall risk: low" is no fall."""

import re
from dataclasses import replace
from functools import cache

from kg_builder.reading.layout.text import Line, SetAside
from kg_builder.reading.rules import rules


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {reason: re.compile("|".join(each), re.I) for reason, each in rules("layout")["boilerplate"].items()}


def drop_boilerplate(lines: list[Line], set_aside: SetAside) -> list[Line]:
    kept = []
    for line in lines:
        for reason, pattern in _patterns().items():
            if matches := list(pattern.finditer(line.string)):
                for match in matches:
                    set_aside.add(line.text[match.start() : match.end()], reason)
                line = replace(line, text=line.text.replace(pattern, lambda _: ""))
        kept.append(line)
    return kept
