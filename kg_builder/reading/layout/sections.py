"""Follow a note's sections from sentence to sentence."""

import re
from dataclasses import dataclass, field

from kg_builder.reading.layout.headings import other_heading, patterns, section_named
from kg_builder.reading.layout.words import key
from kg_builder.reading.rules import rules

_BACKGROUND = ("past", "family", "social", "drugs", "allergies")
_LISTS = ("past", "drugs", "allergies")  # in a family history, an age may be a relative's
_SHORT = ("family", "allergies", "complaint")  # begun in mid-line, these end with their line
_TO_TITLE = 600  # characters from a report's title to its findings
_SOAP = re.compile(r"^\W{0,9}(?:s|subjective|o|objective) ?:", re.I | re.M)
_SBAR = re.compile(r"(?:^|(?<=\.\s))([SBAR])\s?(?::|[-–]\s)", re.M)
_PULSE = re.compile(r"\s*\d[\d+]")  # neither "P: 88" nor "P: 2+" is a plan


@dataclass
class Sections:
    text: str
    name: str = ""
    inline: bool = False  # the heading has text after it on its line
    bare: bool = False  # the heading has no colon
    sentences: int = 0  # under the heading so far
    _in_report: bool = False
    _is_listed_result: bool = False  # the line is an item of a list of results
    _soap: bool = field(init=False)
    _sbar: dict[int, re.Match[str]] = field(init=False)

    def __post_init__(self) -> None:
        self._soap = bool(_SOAP.search(self.text))
        # In a nurse's handover, A stands over the observations, and not over a diagnosis.
        letters = {match.start(): match for match in _SBAR.finditer(self.text)}
        self._sbar = letters if {"S", "B", "A"} <= {match[1] for match in letters.values()} else {}

    def open(self, name: str, inline: bool = False, bare: bool = False) -> None:
        self.name, self.inline, self.bare, self.sentences = name, inline, bare, 0
        self._in_report = self._is_listed_result = False

    def open_at(self, name: str, heading: str, end: int, inline: bool = False, bare: bool = False) -> None:
        """In the report of a scan, the findings are no examination, and the impression is no opinion."""
        data = rules("sections")
        findings, start = heading in data["of_a_procedure"].split(), max(end - _TO_TITLE, 0)
        report = findings and bool(patterns().report.search(self.text, start, end))
        concludes = heading in data["of_a_report"].split() and bool(
            self._in_report or self._is_listed_result or patterns().compared.search(self.text, start, end)
        )
        self.open("tests" if report or concludes or (findings and self.name == "procedure") else name, inline, bare)
        self._in_report = report

    def at_blank_line(self) -> None:
        self._is_listed_result = False
        if (self.inline and self.name in (*_SHORT, "past", "drugs")) or (self.name == "allergies" and self.sentences):
            self.open("")

    def at_new_line(self, is_item: bool) -> None:
        self._is_listed_result = is_item and self.name == "tests"
        ends = self.name in _SHORT or (self.bare and self.name in (*_BACKGROUND, "assessment"))
        if self.inline and ends and not is_item:
            self.open("")

    def heading_end(self, start: int, end: int, line_end: int) -> int | None:
        """If a sentence starts with a heading, open its section, and return where the heading ends."""
        if letter := next((self._sbar[place] for place in range(start, start + 3) if place in self._sbar), None):
            self.open(rules("sections")["sbar"][letter[1].lower()])
            return letter.end()
        if heading := patterns().heading.match(self.text, start, end):
            written = key(heading[1] or heading[2])
            is_soap = self._soap and not _PULSE.match(self.text, heading.end(), end)
            name = section_named(written) or (rules("sections")["soap"].get(written, "") if is_soap else "")
            if name:
                inline = bool(self.text[heading.end() : line_end].strip())
                self.open_at(name, written, heading.end(), inline, bool(heading[2]))
            return heading.end() if name else None
        if other := other_heading(self.text, start, end):
            if other[0]:
                self.open(other[0], bool(self.text[other[1] : line_end].strip()))
                return other[1]
            if self.name in ("drugs", "allergies", "complaint") and self.sentences:
                self.open("")
        self._end_at_today(start, end)
        return None

    def _end_at_today(self, start: int, end: int) -> None:
        if self.name == "assessment" and self.sentences and patterns().after_a_plan.match(self.text, start, end):
            self.open("")
        if self.name in _LISTS and self.sentences and patterns().opens_the_visit.match(self.text, start, end):
            self.open("")
        may_end = self.name in _BACKGROUND or (self.bare and self.name == "assessment")
        if not (self.inline and may_end):
            return
        if patterns().back_to_today.match(self.text, start, end) or (self.bare and self.name == "family"):
            self.open("")

    def of_sentence(self, start: int, end: int, is_item: bool) -> str:
        """Return the section of the next sentence. No symptom counts in a list of drugs, so prose is kept out of it."""
        name, first = self.name, not self.sentences
        self.sentences += 1
        if self.inline and name == "complaint" and self.text[end : end + 1] != ";":
            self.name = "present"
        if name == "drugs" and not (first or is_item or patterns().prescription.search(self.text, start, end)):
            return ""
        return name
