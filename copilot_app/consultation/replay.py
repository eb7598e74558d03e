"""Replay a consultation's events into a case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from copilot_app.consultation import corrections
from copilot_app.consultation.case import CareSetting, Case
from copilot_app.consultation.course import Course, Told, implied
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
from copilot_app.consultation.statements import Heard, hear
from copilot_app.consultation.timeline import Taken, abnormality, timeline
from copilot_app.consultation.words import chat_pattern
from kg_builder.reading.measurements.analytes import analytes, shown_as
from kg_builder.reading.measurements.judging import differences, judge, mentions_of, reading_key, unit_question
from kg_builder.reading.types import Measurement, Mention, Patient, Phrase, Reading, Status
from kg_builder.vocabulary.types import Vocabulary

_PREGNANT = "pregnant"
_SOME_WEEKS = 20.0  # our limits ask only whether she is pregnant


def build_case(consultation: Consultation, vocabulary: Vocabulary) -> Case:
    """Every measurement is judged for the patient as known after the last event."""
    events = consultation.standing
    heard = hear(events, vocabulary)
    case = _Replay(vocabulary, heard, heard.patient).run(events)
    pregnant = case.status.get(_PREGNANT) == "present"
    if case.series and pregnant != bool(heard.patient.gestation_weeks):
        judged_for = replace(heard.patient, gestation_weeks=_SOME_WEEKS if pregnant else None)
        return _Replay(vocabulary, heard, judged_for).run(events)
    return case


def counts_for_patient(mention: Mention, vocabulary: Vocabulary) -> bool:
    """A relative's or a contact's illness counts only as a family history or an exposure."""
    if mention.subject == "patient":
        return True
    kind = vocabulary[mention.finding].kind
    return kind == "family_history" and mention.subject == "family"


@dataclass
class _Replay:
    vocabulary: Vocabulary
    heard: Heard
    judged_for: Patient
    turn: int = 0
    setting: CareSetting | None = None
    texts: list[str] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)
    taken: list[Taken] = field(default_factory=list)
    unread: list[Phrase] = field(default_factory=list)
    unconfirmed: list[Mention] = field(default_factory=list)
    unconfirmed_values: list[Measurement] = field(default_factory=list)
    skipped: set[str] = field(default_factory=set)
    paused: set[str] = field(default_factory=set)
    removed: set[str] = field(default_factory=set)
    ruled_out: set[str] = field(default_factory=set)
    phenotypes: dict[str, Status] = field(default_factory=dict)
    complete: bool = False
    duration_days: float | None = None

    def run(self, events: Sequence[Event]) -> Case:
        for self.turn, event in enumerate(events):
            self.apply(event)
        return self.case()

    def apply(self, event: Event) -> None:
        match event:
            case Said():
                self.said(event)
            case Answered():
                self.add([Mention(finding, "absent", correction=True) for finding in event.absent])
                self.add([Mention(finding, "present", correction=True) for finding in event.present])
                self.skipped.update(map(self.current, event.unknown))
            case Recorded():
                self.add([*event.mentions, *mentions_of(event.measurements, self.judged_for)], event.measurements)
                self.complete |= event.complete
                self.phenotypes.update(event.phenotypes)
                self.readings.append(Reading(notices=event.notices))
            case Confirmed():
                waiting, values = self.unconfirmed, self.unconfirmed_values
                self.unconfirmed, self.unconfirmed_values = [], []
                self.add(waiting, values)
            case Removed():
                self.remove({self.current(finding) for finding in (event.finding, *event.also)})
            case Paused():
                findings = {self.current(finding) for finding in (event.finding, *event.also)}
                self.paused = self.paused | findings if event.paused else self.paused - findings
            case RuledOut():
                (self.ruled_out.add if event.ruled_out else self.ruled_out.discard)(event.condition)
            case SettingChosen():
                self.setting = event.setting

    def current(self, finding: str) -> str:
        return self.vocabulary.aliases.get(finding, finding)

    def remove(self, findings: set[str]) -> None:
        self.removed |= findings
        self.told = [each for each in self.told if each.mention.finding not in findings]
        self.unconfirmed = [mention for mention in self.unconfirmed if mention.finding not in findings]

    def said(self, event: Said) -> None:
        statement = self.heard.statements[len(self.texts)]
        reading = self.corrected(event.text, statement.reading) if self.told else statement.reading
        mentions = [*reading.mentions, *mentions_of(reading.measurements, self.judged_for)]
        mentions.sort(key=lambda mention: mention.span or (len(event.text), 0))
        if any(each.mention.status == "present" for each in self.told):
            mentions = [replace(mention, presenting=False) for mention in mentions]
        if statement.taken_back and not any(
            m.correction and shown_as(m) == statement.taken_back for m in reading.measurements
        ):
            self.take_back(statement.taken_back)
        self.texts.append(event.text)
        self.readings.append(replace(reading, notices=(event.notice, *reading.notices)) if event.notice else reading)
        self.skipped.update(statement.skipped)
        self.duration_days = reading.duration_days if self.duration_days is None else self.duration_days
        if event.hold_transcript and reading.is_transcript:
            self.unconfirmed += mentions
            self.unconfirmed_values += reading.measurements
        else:
            self.add(mentions, reading.measurements)
        self.unread += reading.unread
        # A value that could not be read is asked about even if an earlier one was passed over.
        self.skipped -= {limit.finding for p in reading.unread if p.analyte for limit in analytes()[p.analyte].limits}

    def take_back(self, analyte: str) -> None:
        """Drop an analyte's last value, with both numbers of a blood pressure."""
        keys = [reading_key(taken.measurement) for taken in self.taken if taken.measurement.analyte == analyte][-1:]
        wrong = {
            t.measurement
            for t in self.taken
            if reading_key(t.measurement) in keys and shown_as(t.measurement) == analyte
        }
        self.taken = [taken for taken in self.taken if taken.measurement not in wrong]
        self.told = [each for each in self.told if each.mention.measurement not in wrong]

    def corrected(self, text: str, reading: Reading) -> Reading:
        """Apply a correction of side or time to what was said before, and return what else the message says."""
        reading = corrections.with_recurrence(text, reading, self.told, self.vocabulary, len(self.texts))
        named = [m for m in reading.mentions if m.status != "absent" and m.subject == "patient"]
        side, days = corrections.corrected_side(text, self.told), corrections.corrected_days(text)
        if side and (moved := corrections.with_side(self.told, side, named, self.vocabulary)):
            self.told = moved
            known = self.vocabulary.with_ancestors(each.mention.finding for each in moved)
            new = tuple(m for m in reading.mentions if m.finding not in known and m.status != "absent")
            reading = replace(reading, mentions=new, unread=(), suggestions=())
        if chat_pattern("was_long_ago").match(text):
            redated = (replace(m, correction=True) if m.time == "past" else m for m in reading.mentions)
            reading = replace(reading, mentions=tuple(redated))
        if days and reading.patient.age_years is None and not reading.measurements:
            before, self.told = self.told, corrections.with_duration(self.told, days, named, self.vocabulary)
            changed = {old.mention.duration_days for old, new in zip(before, self.told, strict=True) if old != new}
            if self.duration_days in changed or not (named or changed):
                self.duration_days = days
        return reading

    def add(self, mentions: Sequence[Mention], measurements: Sequence[Measurement] = ()) -> None:
        self.measure(measurements)
        if any(measurement.position for measurement in measurements):
            own = [taken.measurement for taken in self.taken if taken.measurement.subject == "patient"]
            mentions = [*mentions, *(m for m in differences(own) if all(m.finding != o.finding for o in mentions))]
        known = set(self.vocabulary.with_ancestors({each.mention.finding for each in self.told}))
        for mention in mentions:
            if not (finding := self.vocabulary.resolve(mention.finding)):
                continue
            if finding != mention.finding:
                mention = replace(mention, finding=finding)
            if mention.measurement:
                self.paused.discard(finding)
            if mention.correction:
                self.correct(mention, known)
            self.told.append(Told(mention, self.turn))
            known.add(finding)
            known |= self.vocabulary.ancestors[finding]

    def measure(self, measurements: Sequence[Measurement]) -> None:
        for measurement in measurements:
            before = self.taken if measurement.correction else []
            own = [taken for taken in before if taken.measurement.analyte == measurement.analyte]
            if own and own[-1].turn < self.turn and measurement.order == 0:
                self.taken.remove(own[-1])
                self.told = [each for each in self.told if each.mention.measurement != own[-1].measurement]
            self.taken.append(Taken(measurement, judge(measurement, self.judged_for), self.turn))
        given = {measurement.analyte for measurement in measurements}
        self.unread = [phrase for phrase in self.unread if phrase.analyte not in given]

    def correct(self, mention: Mention, known: set[str]) -> None:
        finding = mention.finding
        self.unconfirmed = [m for m in self.unconfirmed if m.finding != finding]
        self.paused.discard(finding)
        self.unread = [phrase for phrase in self.unread if not _is_about(phrase.analyte, finding)]
        self.taken = [t for t in self.taken if not (t.verdict.in_doubt and _is_about(t.measurement.analyte, finding))]
        if finding in known or not known.isdisjoint(self.vocabulary.ancestors[finding]):
            self.told = [old for old in self.told if not self.overrides(mention, old.mention)]

    def overrides(self, new: Mention, old: Mention) -> bool:
        if new.measurement and old.measurement:
            return False  # the timeline decides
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

    def standing_values(self, active: list[Told]) -> list[Taken]:
        """A value goes when all that it showed has been removed, paused or overridden."""
        kept = {reading_key(each.mention.measurement) for each in active if each.mention.measurement}
        return [taken for taken in self.taken if not taken.verdict.findings or reading_key(taken.measurement) in kept]

    def in_doubt(self) -> Iterator[Taken]:
        """Yield the values that wait for their unit, and that no later value has replaced."""
        last = {taken.measurement.analyte: taken.turn for taken in self.taken if not taken.verdict.in_doubt}
        return (t for t in self.taken if t.verdict.in_doubt and last.get(t.measurement.analyte, -1) <= t.turn)

    def case(self) -> Case:
        active = [each for each in self.told if each.mention.finding not in self.paused]
        taken = self.standing_values(active)
        series, holding = timeline(taken)
        own = [each for each in active if counts_for_patient(each.mention, self.vocabulary)]
        decided = Course(self.vocabulary, self.texts, holding).decide(own)
        status = implied(decided.stated, self.vocabulary)
        known = set(status) | self.skipped
        doubts = list(self.in_doubt())
        notices = [notice for reading in self.readings for notice in reading.notices]
        return Case(
            patient=self.heard.patient,
            setting=self.setting,
            texts=tuple(self.texts),
            mentions=tuple(each.mention for each in active),
            stated=decided.stated,
            status=status,
            complete=self.complete,
            duration_days=self.duration_days,
            skipped=frozenset(self.skipped | self.paused),
            paused=tuple(each.mention for each in self.told if each.mention.finding in self.paused),
            unconfirmed=tuple(self.unconfirmed),
            removed=frozenset(self.removed),
            ruled_out=frozenset(self.ruled_out),
            conflicts=decided.conflicts,
            unread=(*self.unread, *_as_unread(doubts, self.texts)),
            suggestions=tuple(s for reading in self.readings for s in reading.suggestions if s.finding not in known),
            working_diagnosis=tuple(phrase for reading in self.readings for phrase in reading.working_diagnosis),
            notices=tuple(dict.fromkeys([*notices, *(unit_question(t.measurement, t.verdict) for t in doubts)])),
            series=series,
            abnormality=abnormality(taken, holding),
            resolved=decided.resolved,
            phenotypes=self.phenotypes,
        )


def _is_about(analyte: str, finding: str) -> bool:
    return bool(analyte) and any(limit.finding == finding for limit in analytes()[analyte].limits)


def _as_unread(doubts: list[Taken], texts: list[str]) -> Iterator[Phrase]:
    for measurement in (taken.measurement for taken in doubts):
        if measurement.message is not None and measurement.span:
            words = texts[measurement.message][slice(*measurement.span)]
            yield Phrase(words, measurement.message, measurement.span, analyte=measurement.analyte)
