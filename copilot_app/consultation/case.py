"""The case: what is known of the patient, and how it was learned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from kg_builder.reading.types import Measurement, Mention, Patient, Phrase, Status, Suggestion

CareSetting = Literal["emergency", "primary_care"]


@dataclass(frozen=True)
class Conflict:
    """Two statements disagree. The positive one stands until the clinician settles it."""

    finding: str
    kind: Literal["status", "side"]


@dataclass(frozen=True)
class Series:
    """The patient's measurements of one analyte."""

    latest: Measurement | None = None  # None if there is only a baseline or an old result
    earlier: tuple[Measurement, ...] = ()  # oldest first, results from before this illness included
    worst: Measurement | None = None  # the furthest from normal in this illness
    baseline: Measurement | None = None
    trend: Literal["rising", "falling", "steady"] | None = None  # from the value before the latest
    course: Literal["worse", "better"] | None = None  # whether the trend leads away from normal or towards it


@dataclass(frozen=True, eq=False)
class Case:
    patient: Patient = field(default_factory=Patient)
    setting: CareSetting | None = None
    texts: tuple[str, ...] = ()  # the messages, which `message` indexes
    mentions: tuple[Mention, ...] = ()  # all that stand, also about other people
    stated: Mapping[str, Mention] = field(default_factory=dict)  # for each finding, the mention that decides it
    status: Mapping[str, Status] = field(default_factory=dict)  # the stated findings and all that they imply or deny
    complete: bool = False
    duration_days: float | None = None
    skipped: frozenset[str] = frozenset()  # asked, and not known
    paused: tuple[Mention, ...] = ()
    unconfirmed: tuple[Mention, ...] = ()
    removed: frozenset[str] = frozenset()  # findings that the clinician has taken off the list
    ruled_out: frozenset[str] = frozenset()
    conflicts: tuple[Conflict, ...] = ()
    unread: tuple[Phrase, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    working_diagnosis: tuple[Phrase, ...] = ()
    notices: tuple[str, ...] = ()
    series: Mapping[str, Series] = field(default_factory=dict)  # by analyte
    # For each measured finding that is present: 0 at the limit of normal, 1 at a grossly abnormal value, 2 at most.
    abnormality: Mapping[str, float] = field(default_factory=dict)
    resolved: tuple[Mention, ...] = ()  # those of `stated` that have gone since. They still count as evidence
    phenotypes: Mapping[str, Status] = field(default_factory=dict)  # the HPO terms that were given as codes

    def value(self, analyte: str) -> float | None:
        """Return the latest value of an analyte, in its first unit."""
        latest = self.series.get(analyte, Series()).latest
        return latest.canonical if latest else None

    def duration_of(self, finding: str) -> float | None:
        """Return how long a finding has lasted, in days: its own duration, or else that of the illness as a whole."""
        mention = self.stated.get(finding) or Mention(finding)
        if mention.duration_days is not None:
            return mention.duration_days
        timed = (other for other in self.mentions if other.duration_days == self.duration_days)
        if mention.span and mention.status != "absent" and not mention.measurement and any(timed):
            return None  # the time was said of another symptom, and this one may be new
        # What a later message adds may be new.
        first = next((other.message for other in self.mentions if other.status == "present"), None)
        return self.duration_days if mention.message in (first, None) else None

    @property
    def unread_values(self) -> tuple[Phrase, ...]:
        """The numbers beside a vital sign or a test that could not be read. They keep the urgency provisional."""
        return tuple(phrase for phrase in self.unread if phrase.analyte)

    @property
    def evidence_text(self) -> str:
        """The messages with every opinion blanked out, for whatever compares texts."""
        texts = list(self.texts)
        for phrase in self.working_diagnosis:
            if phrase.message is not None:
                (start, end), text = phrase.span, texts[phrase.message]
                texts[phrase.message] = text[:start] + " " * (end - start) + text[end:]
        return "\n".join(texts)

    @property
    def present(self) -> tuple[str, ...]:
        """The findings stated to be present, without those that they only imply."""
        return tuple(finding for finding, mention in self.stated.items() if mention.status == "present")

    @property
    def absent(self) -> tuple[str, ...]:
        return tuple(f for f, m in self.stated.items() if m.status == "absent" and self.status[f] == "absent")
