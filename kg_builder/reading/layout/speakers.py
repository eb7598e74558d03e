"""Give each turn of a transcript its role, whether it is marked by a name, a number or a time stamp."""

import re
from collections import Counter
from dataclasses import dataclass

from kg_builder.reading.layout.headings import is_question, section_named
from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.words import key, listed, meanings

LABELS = {"clinician": "Doctor:", "patient": "Patient:"}
_STAMP = r"[\[(]?\d\d?:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm])?[\])]?"
_NAME = r"[^\W\d_][\w.'-]{0,25}(?:,? [\w.'-]{1,25}){0,3}?(?: \([A-Za-z ]{1,20}\))?"
_TURN = re.compile(
    rf"[\s*]{{0,9}}(?:{_STAMP}[ \t-]{{1,4}})?"
    rf"(?:\[({_NAME})\]:?|<v ({_NAME})>|({_NAME})(?:[ \t]{{1,9}}{_STAMP}(?::|\s*$)|[ *]{{0,3}}:(?!\d)\**))"
)
_CUE = re.compile(rf"\s*(?:WEBVTT|{_STAMP}(?: --> {_STAMP})?)\s*")
_ASKS = re.compile(r"[^\W\d] ?\?(?!\w)")  # "?sepsis" is a guess
_MOST_SPEAKERS = 4


@dataclass(frozen=True)
class _Turn:
    speaker: str
    start: int  # of what is said
    asks: bool


def name_speakers(lines: list[Line], set_aside: SetAside) -> list[Line]:
    turns = {number: turn for number in range(len(lines)) if (turn := _turn(lines, number))}
    roles = _roles(list(turns.values()))
    if set(roles.values()) != set(LABELS):
        return lines
    named = []
    for number, line in enumerate(lines):
        counts_cues = line.string.isdigit() and "-->" in "".join(each.string for each in lines[number + 1 : number + 2])
        if (turn := turns.get(number)) and turn.speaker in roles:
            label = Text.written(LABELS[roles[turn.speaker]], line.text[: turn.start].span)
            said = line.text[turn.start :].replace(re.compile("</v>"), lambda _: "")
            named.append(Line(joined([label, said.strip()], " "), "turn"))
        elif counts_cues or _CUE.fullmatch(line.string):
            set_aside.add(line.text, "a time stamp")
        else:
            named.append(line)
    return named


def _turn(lines: list[Line], number: int) -> _Turn | None:
    if not (match := _TURN.match(lines[number].string)):
        return None
    said = lines[number].string[match.end() :].strip() or "".join(
        line.string for line in lines[number + 1 : number + 2]
    )
    return _Turn(key(match[1] or match[2] or match[3]), match.end(), bool(_ASKS.search(said)) or is_question(said))


def _roles(turns: list[_Turn]) -> dict[str, str]:
    """A label with no role is a speaker's if it names a person or keeps coming back. The clinician asks most."""
    spoken = Counter(turn.speaker for turn in turns)
    asked = Counter(turn.speaker for turn in turns if turn.asks)
    roles = {speaker: role for speaker in spoken if (role := _stated_role(speaker))}
    if not asked:
        return {speaker: role for speaker, role in roles.items() if speaker in meanings("speakers", "sections")}
    people = _people_without_a_role(spoken, roles)
    if people and "clinician" not in roles.values():
        asker = max(people, key=lambda speaker: asked[speaker] / (spoken[speaker] + 1))
        roles |= {asker: "clinician"} if asked[asker] else {}
    return dict.fromkeys(people, "patient") | roles


def _people_without_a_role(spoken: Counter[str], roles: dict[str, str]) -> list[str]:
    unknown = [speaker for speaker in spoken if speaker not in roles and not section_named(speaker)]
    people = [speaker for speaker in unknown if re.split(r"[\W\d]", speaker)[0] in listed("people")]
    if len(spoken) <= _MOST_SPEAKERS:
        people += [speaker for speaker in unknown if spoken[speaker] > 1 or (len(spoken) == 2 and len(roles) == 1)]
    return people


def _stated_role(speaker: str) -> str:
    """The role is the label, its first word, or its last in brackets: "GP", "Dr Smith", "Ann Lee (nurse)"."""
    roles = meanings("speakers", "sections")
    first = re.split(r"[ .]", speaker)[0]
    titled = first if first in listed("clinicians_titles", "sections") else ""
    return roles.get(speaker) or roles.get(titled) or roles.get(speaker.partition("(")[2].rstrip(")"), "")
