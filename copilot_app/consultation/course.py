"""Decide each finding from all that was said of it over time."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from copilot_app.consultation.case import Conflict
from copilot_app.consultation.words import chat_pattern
from kg_builder.reading.measurements.analytes import measurable_findings
from kg_builder.reading.types import Measurement, Mention, Salience, Status
from kg_builder.vocabulary.types import Vocabulary

_STRENGTH = {"absent": 0, "possible": 1, "present": 2}
_PASSING = ("symptom", "sign", "test")  # the kinds that come and go within an illness
_REACH = 60  # characters around a finding in which "now" is said of it
_MOST_COMPARED = 5  # of the mentions of one finding, so that a long text takes no more than its share of time
_BREAK = re.compile(r"[.;\n]\s|\n|,\s|\bbut\b")


@dataclass(frozen=True)
class Told:
    """A mention, and the number of the event that gave it."""

    mention: Mention
    turn: int

    @property
    def place(self) -> tuple[int, int]:
        return self.turn, self.mention.span[0] if self.mention.span else 0


@dataclass(frozen=True)
class Decided:
    stated: dict[str, Mention]
    resolved: tuple[Mention, ...]
    conflicts: tuple[Conflict, ...]


@dataclass(frozen=True)
class Course:
    vocabulary: Vocabulary
    texts: Sequence[str]
    holding: Collection[Measurement]  # the measurements that no later one has replaced

    def decide(self, told: Sequence[Told]) -> Decided:
        """What has resolved stays as evidence of this illness, and is marked."""
        endings = self._endings(told)
        by_finding: dict[str, list[Told]] = defaultdict(list)
        gone: dict[str, Mention] = {}
        for each in told:
            mention = each.mention
            if mention.resolved or self._has_ended(each, endings):
                if mention.finding not in gone or not mention.resolved:
                    gone[mention.finding] = mention
            elif not self._is_replaced(mention) or (mention.status != "absent" and mention.time == "past"):
                by_finding[mention.finding].append(each)
        stated = {finding: _deciding([each.mention for each in own]) for finding, own in by_finding.items()}
        now = self.vocabulary.with_ancestors(f for f, m in stated.items() if _is_there(m))
        gone = {finding: mention for finding, mention in gone.items() if finding not in now}
        stated |= {finding: self._as_over(mention) for finding, mention in gone.items()}
        in_order = {finding: stated[finding] for each in told if (finding := each.mention.finding) in stated}
        return Decided(in_order, tuple(stated[finding] for finding in gone), self._conflicts(by_finding, now))

    def _kind(self, mention: Mention) -> str:
        return self.vocabulary[mention.finding].kind

    def _is_replaced(self, mention: Mention) -> bool:
        return mention.measurement is not None and mention.measurement not in self.holding

    def _as_over(self, mention: Mention) -> Mention:
        """A symptom that has gone still counts in full, as the weakness of a TIA must. A recovered value is past."""
        kind = self._kind(mention)
        lasts = kind == "symptom" or (kind != "drug" and mention.finding not in measurable_findings())
        status = "present" if mention.resolved else mention.status
        return replace(mention, status=status, time="current" if lasts else "past", resolved=True)

    def _endings(self, told: Sequence[Told]) -> dict[str, list[Told]]:
        """For each finding, the latest mentions that may say that it is over."""
        endings: dict[str, list[Told]] = defaultdict(list)
        for each in told:
            if self._may_end_something(each.mention):
                endings[each.mention.finding].append(each)
        return {finding: own[-_MOST_COMPARED:] for finding, own in endings.items()}

    def _may_end_something(self, mention: Mention) -> bool:
        if self._kind(mention) == "drug":
            return mention.time == "past" or mention.status == "absent"
        return mention.status == "absent" and mention.time == "current" and not self._is_replaced(mention)

    def _has_ended(self, told: Told, endings: Mapping[str, list[Told]]) -> bool:
        mention = told.mention
        if not _is_there(mention):
            return False
        if self._is_replaced(mention):
            return True
        above = (mention.finding, *self.vocabulary.ancestors[mention.finding])
        later = (each for finding in above for each in endings.get(finding, ()) if each.place > told.place)
        return any(self._ends(each, told) for each in later if each.mention.side in (None, mention.side))

    def _ends(self, ending: Told, told: Told) -> bool:
        kind, mention = self._kind(told.mention), ending.mention
        if kind == "drug":
            # To stop one anticoagulant says nothing of another.
            same = self._words(told.mention).lower() in self._words(mention).lower()
            return ending.turn > told.turn and same and (mention.time == "past" or self._is_said_of_now(mention))
        if mention.measurement:
            recovered = self._is_said(told.mention, "at_first") and self._is_said(mention, "since_then")
            return (ending.turn > told.turn or recovered) and kind != "symptom"
        return mention.resolved or (kind in _PASSING and self._is_said_of_now(mention))

    def _words(self, mention: Mention) -> str:
        return self.texts[mention.message][slice(*mention.span)] if mention.span and mention.message is not None else ""

    def _is_said_of_now(self, mention: Mention) -> bool:
        return self._is_said(mention, "now")

    def _is_said(self, mention: Mention, when: str) -> bool:
        """Say whether the words around a mention meet one of the chat's patterns of time."""
        if not mention.span or mention.message is None:
            return False
        text, (start, end) = self.texts[mention.message], mention.span
        before = _BREAK.split(text[max(start - _REACH, 0) : start])[-1]
        after = _BREAK.split(text[end : end + _REACH])[0]
        return bool(chat_pattern(when).search(before + text[start:end] + after))

    def _conflicts(self, by_finding: Mapping[str, list[Told]], now: frozenset[str]) -> tuple[Conflict, ...]:
        conflicts = []
        for finding in (finding for finding in by_finding if finding in now):
            current = [each for each in by_finding[finding] if each.mention.time == "current"]
            sides = {each.mention.side for each in current if each.mention.status == "present"}
            denials = [e for e in current if e.mention.status == "absent" and e.mention.side in (None, *sides)]
            kinds = (self.vocabulary.descendants[finding] | {finding}) & by_finding.keys() if denials else ()
            there = [each for kind in kinds for each in by_finding[kind] if each.mention.status == "present"]
            there = [each for each in there if each.mention.time == "current"]
            if there and any(self._disputes(denial, there[-_MOST_COMPARED:]) for denial in denials[-_MOST_COMPARED:]):
                conflicts.append(Conflict(finding, "status"))
            elif {"left", "right"} <= sides:
                conflicts.append(Conflict(finding, "side"))
        return tuple(conflicts)

    def _disputes(self, denial: Told, there: list[Told]) -> bool:
        """A finding that appears later is a deterioration. A normal value disputes no symptom and no other test."""
        for each in there:
            if each.turn > denial.turn or (each.place > denial.place and self._is_said_of_now(each.mention)):
                return False
            if denial.mention.measurement and (each.mention.measurement or self._kind(denial.mention) == "symptom"):
                return False
        return True


def _is_there(mention: Mention) -> bool:
    return mention.status != "absent" and mention.time == "current"


def _deciding(mentions: list[Mention]) -> Mention:
    """The positive stands over the negative, the current over the past, and a value over a word."""
    if len(mentions) == 1:
        return mentions[0]
    best = max(mentions, key=lambda m: (_STRENGTH[m.status], m.time == "current", m.value is not None, m.presenting))
    alike = [best, *(m for m in mentions if (m.status, m.time) == (best.status, best.time))]
    return replace(
        best,
        presenting=any(mention.presenting for mention in alike),
        salience=min((mention.salience for mention in alike), key=get_args(Salience).index),
        side=next((mention.side for mention in alike if mention.side), None),
        duration_days=next((mention.duration_days for mention in alike if mention.duration_days), None),
    )


def implied(stated: dict[str, Mention], vocabulary: Vocabulary) -> dict[str, Status]:
    """Return the stated findings, and all that they imply or deny."""

    def having(status: Status) -> list[str]:
        return [finding for finding, mention in stated.items() if mention.status == status]

    status: dict[str, Status] = dict.fromkeys(vocabulary.with_descendants(having("absent")), "absent")
    status.update(dict.fromkeys(vocabulary.with_ancestors(having("possible")), "possible"))
    status.update(dict.fromkeys(vocabulary.with_ancestors(having("present")), "present"))
    return status
