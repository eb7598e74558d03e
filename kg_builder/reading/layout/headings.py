"""Headings, and the sections that they open."""

import re
from dataclasses import dataclass
from functools import cache

from kg_builder.reading.layout.words import either, key, listed, meanings
from kg_builder.reading.rules import rules

_LONGEST_HEADING = 80
_LABEL = re.compile(r"[\s*_#]*([A-Z][A-Za-z/&'() -]{2,50}?)[ *_]*:[*_]*")


@dataclass(frozen=True)
class Patterns:
    heading: re.Pattern[str]  # group 1 has a colon after it, and group 2 is bare
    heading_line: re.Pattern[str]
    inner_heading: re.Pattern[str]
    inner_bare: re.Pattern[str]
    question: re.Pattern[str]
    spoken_assessment: re.Pattern[str]
    spoken_break: re.Pattern[str]
    back_to_today: re.Pattern[str]
    opens_the_visit: re.Pattern[str]
    after_a_plan: re.Pattern[str]
    prescription: re.Pattern[str]
    broken_bone: re.Pattern[str]
    report: re.Pattern[str]
    compared: re.Pattern[str]


@cache
def patterns() -> Patterns:
    def any_of(name: str) -> str:
        return either(listed(name, "sections"))

    data, bare = rules("sections"), listed("bare", "sections")
    headings = either([*meanings("sections", "sections"), *data["soap"]])
    long = either({phrase for phrase in meanings("sections", "sections") if " " in phrase} | bare)
    not_before = rf"(?!\s{{1,3}}(?:{any_of('no_heading_before')})\b|\s?[-/+]\w|(?<=fh)\s\d)"
    written = {
        "heading": rf"[\s*_#]*(?:({headings})[ *_]*(?::|\s[-–]\s)[*_]*|({either(bare)})\b{not_before})",
        "heading_line": rf"[\s*_#=-]*({headings})[\s*_#=:-]*",
        "inner_heading": rf"(?<=[\s,])(?<!family )(?<!past )(?:{long}|plan|impression|imp):",
        "inner_bare": rf"(?<=\s)(?:{any_of('inner')})\b{not_before}",
        "question": rf"\W*(?:(?:{any_of('question_openers')})\W+){{0,9}}(?:{any_of('questions')})\b",
        "spoken_assessment": any_of("spoken_assessment"),
        "spoken_break": rf"\b(?:{any_of('spoken_breaks')})\b|(?<=negative )your\b|(?<=normal )your\b",
        "back_to_today": rf"\W{{0,9}}(?:{'|'.join(data['back_to_today'])})",
        "opens_the_visit": rf"\W{{0,9}}{data['opens_the_visit']}",
        "after_a_plan": rf"\W{{0,9}}{data['after_a_plan']}",
        "broken_bone": rf"(?:(?:{any_of('sides')})\.? )?(?:{any_of('bones')})s?\b(?! pain)",
        "prescription": "|".join(data["prescription"]),
        "report": f"(?m){data['report']}",
        "compared": data["compared"],
    }
    return Patterns(**{name: re.compile(text, re.I) for name, text in written.items()})


def section_named(heading: str) -> str:
    name = key(heading)
    return meanings("sections", "sections").get(name, "exam" if name in listed("bare", "sections") else "")


def section_of_line(line: str) -> str:
    """Return the section whose heading is all of this line."""
    if len(line) > _LONGEST_HEADING:
        return ""
    if (alone := patterns().heading_line.fullmatch(line)) and len(alone[1]) > 2:
        return section_named(alone[1])
    return _by_keyword(line) if line.isupper() and _LABEL.fullmatch(line.rstrip(": ") + ":") else ""


def other_heading(text: str, start: int, end: int) -> tuple[str, int] | None:
    """Return the section and the end of a heading that is not listed: "MEDICATIONS ON TRANSFER:".

    The section is empty where only its capitals show that it is a heading.
    """
    if not (label := _LABEL.match(text, start, end)):
        return None
    section = _by_keyword(label[1])
    return (section, label.end()) if section or (label[1].isupper() and len(label[1]) > 4) else None


def _by_keyword(heading: str) -> str:
    name = key(heading)
    found = (section for section, words in rules("sections")["keywords"].items() if re.fullmatch(words, name))
    return next(found, "")


def stands_alone(line: str) -> bool:
    return bool(section_of_line(line))


def starts_with_heading(line: str) -> bool:
    return stands_alone(line) or bool(patterns().heading.match(line) or other_heading(line, 0, len(line)))


def is_question(sentence: str) -> bool:
    return bool(patterns().question.match(sentence))
