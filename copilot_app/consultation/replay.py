"""Replay a consultation's events into a case."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace

from copilot_app.consultation.case import CareSetting, Case, Conflict
from copilot_app.consultation.events import (
    Answered,
    Confirmed,
    Consultation,
    Event,
    Paused,
    Recorded,
    Removed,
    RuledOut,
    Said,
    SettingChosen,
)
from kg_builder.reading.types import Mention, Patient, Reading, Status
from kg_builder.vocabulary.types import Vocabulary

_STRENGTH = {"absent": 0, "possible": 1, "present": 2}


def build_case(consultation: Consultation, vocabulary: Vocabulary) -> Case:
    replay = _Replay(vocabulary)
    for event in consultation.standing:
        replay.apply(event)
    return replay.case()


def counts_for_patient(mention: Mention, vocabulary: Vocabulary) -> bool:
    """A relative's or a contact's illness counts only as a family history or an exposure."""
    if mention.subject == "patient":
        return True
    kind = vocabulary[mention.finding].kind
    return kind == "family_history" and mention.subject == "family"


@dataclass
class _Replay:
    vocabulary: Vocabulary
    patient: Patient = field(default_factory=Patient)
    setting: CareSetting | None = None
    texts: list[str] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    unconfirmed: list[Mention] = field(default_factory=list)
    skipped: set[str] = field(default_factory=set)
    paused: set[str] = field(default_factory=set)
    ruled_out: set[str] = field(default_factory=set)
    complete: bool = False

    def apply(self, event: Event) -> None:
        match event:
            case Said():
                self.said(event)
            case Answered():
                self.add([Mention(finding, "absent", correction=True) for finding in event.absent])
                self.add([Mention(finding, "present", correction=True) for finding in event.present])
                for finding in event.unknown:
                    self.skipped.add(self.current(finding))
            case Recorded():
                self.describe(event.patient)
                self.add(list(event.mentions))
                self.complete |= event.complete
            case Confirmed():
                waiting, self.unconfirmed = self.unconfirmed, []
                self.add(waiting)
            case Removed():
                self.mentions = [m for m in self.mentions if m.finding != self.current(event.finding)]
                self.unconfirmed = [m for m in self.unconfirmed if m.finding != self.current(event.finding)]
            case Paused():
                (self.paused.add if event.paused else self.paused.discard)(self.current(event.finding))
            case RuledOut():
                (self.ruled_out.add if event.ruled_out else self.ruled_out.discard)(event.condition)
            case SettingChosen():
                self.setting = event.setting

    def current(self, finding: str) -> str:
        return self.vocabulary.aliases.get(finding, finding)

    def describe(self, patient: Patient) -> None:
        if patient != self.patient:
            self.patient = replace(self.patient, **{k: v for k, v in asdict(patient).items() if v is not None})

    def said(self, event: Said) -> None:
        from copilot_app.consultation.answers import answer_in
        from kg_builder.reading.reader import default_reader

        reader, message = default_reader(), len(self.texts)
        if (message, self.patient) not in event.readings:
            event.readings[message, self.patient] = reader.read(event.text, message=message, patient=self.patient)
        reading = event.readings[message, self.patient]
        mentions = list(reading.mentions)
        if event.asked and (answer := answer_in(event.text, reading)):
            asked = [self.current(finding) for finding in event.asked]
            if answer.status is None or (answer.status != "absent" and len(asked) > 1):
                self.skipped.update(asked)
            else:
                start = len(event.text) - len(event.text.lstrip())
                span = (start, start + len(event.text.split(maxsplit=1)[0].rstrip(",.;:!-")))
                named = {mention.finding for mention in mentions}
                mentions += [
                    Mention(f, answer.status, message=message, span=span, duration_days=answer.duration_days)
                    for f in asked
                    if f not in named
                ]
            reading = replace(reading, unread=reading.unread if len(event.text.split()) > 4 else (), duration_days=None)
        if any(mention.status == "present" for mention in self.mentions):
            mentions = [replace(mention, presenting=False) for mention in mentions]
        self.texts.append(event.text)
        self.readings.append(reading)
        self.describe(reading.patient)
        if event.hold_transcript and reading.is_transcript:
            self.unconfirmed += mentions
        else:
            self.add(mentions)

    def add(self, mentions: list[Mention]) -> None:
        known = set(self.vocabulary.with_ancestors({m.finding for m in self.mentions}))
        for mention in mentions:
            if not (finding := self.vocabulary.resolve(mention.finding)):
                continue
            if finding != mention.finding:
                mention = replace(mention, finding=finding)
            if mention.correction:
                self.unconfirmed = [m for m in self.unconfirmed if m.finding != finding]
                self.paused.discard(finding)
                if finding in known or not known.isdisjoint(self.vocabulary.ancestors[finding]):
                    self.mentions = [old for old in self.mentions if not self.overrides(mention, old)]
            self.mentions.append(mention)
            known.add(finding)
            known |= self.vocabulary.ancestors[finding]

    def overrides(self, new: Mention, old: Mention) -> bool:
        if new.finding == old.finding:
            same_person = new.subject == old.subject or counts_for_patient(old, self.vocabulary)
            return same_person and (
                new.status != old.status or new.time != old.time or new.side not in (None, old.side)
            )
        if old.subject != new.subject:
            return False
        if new.status == "absent":
            return old.status != "absent" and old.finding in self.vocabulary.descendants[new.finding]
        if old.status == "absent":
            return old.finding in self.vocabulary.ancestors[new.finding]
        return False

    def case(self) -> Case:
        active = [mention for mention in self.mentions if mention.finding not in self.paused]
        by_finding: dict[str, list[Mention]] = defaultdict(list)
        for mention in active:
            if counts_for_patient(mention, self.vocabulary):
                by_finding[mention.finding].append(mention)
        stated = {finding: _deciding(mentions) for finding, mentions in by_finding.items()}
        status = _implied(stated, self.vocabulary)
        known = set(status) | self.skipped
        return Case(
            patient=self.patient,
            setting=self.setting,
            texts=tuple(self.texts),
            mentions=tuple(active),
            stated=stated,
            status=status,
            complete=self.complete,
            duration_days=next((r.duration_days for r in self.readings if r.duration_days is not None), None),
            skipped=frozenset(self.skipped | self.paused),
            paused=tuple(mention for mention in self.mentions if mention.finding in self.paused),
            unconfirmed=tuple(self.unconfirmed),
            ruled_out=frozenset(self.ruled_out),
            conflicts=_conflicts(by_finding, stated, self.vocabulary),
            unread=tuple(phrase for reading in self.readings for phrase in reading.unread),
            suggestions=tuple(s for reading in self.readings for s in reading.suggestions if s.finding not in known),
            working_diagnosis=tuple(phrase for reading in self.readings for phrase in reading.working_diagnosis),
            notices=tuple(dict.fromkeys(notice for reading in self.readings for notice in reading.notices)),
        )


def _deciding(mentions: list[Mention]) -> Mention:
    """The positive stands over the negative, and the current over the past."""
    if len(mentions) == 1:
        return mentions[0]
    return max(mentions, key=lambda m: (_STRENGTH[m.status], m.time == "current", m.presenting))


def _implied(stated: dict[str, Mention], vocabulary: Vocabulary) -> dict[str, Status]:
    def having(status: Status) -> list[str]:
        return [finding for finding, mention in stated.items() if mention.status == status]

    status: dict[str, Status] = dict.fromkeys(vocabulary.with_descendants(having("absent")), "absent")
    status.update(dict.fromkeys(vocabulary.with_ancestors(having("possible")), "possible"))
    status.update(dict.fromkeys(vocabulary.with_ancestors(having("present")), "present"))
    return status


def _conflicts(
    by_finding: dict[str, list[Mention]], stated: dict[str, Mention], vocabulary: Vocabulary
) -> tuple[Conflict, ...]:
    now = vocabulary.with_ancestors(f for f, m in stated.items() if m.status == "present" and m.time == "current")
    conflicts = []
    for finding in (finding for finding in by_finding if finding in now):
        current = [mention for mention in by_finding[finding] if mention.time == "current"]
        sides = {mention.side for mention in current if mention.status == "present"}
        if any(m.status == "absent" and (m.side is None or m.side in sides) for m in current):
            conflicts.append(Conflict(finding, "status"))
        elif {"left", "right"} <= sides:
            conflicts.append(Conflict(finding, "side"))
    return tuple(conflicts)
