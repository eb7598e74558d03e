"""A consultation: the append-only list of what the clinician said and corrected."""

from dataclasses import dataclass, field

from copilot_app.consultation.case import CareSetting
from kg_builder.reading.types import Measurement, Mention, Patient, Reading, Span, Status


@dataclass(frozen=True)
class Said:
    text: str
    asked: tuple[str, ...] = ()  # the findings of the question on screen, which a "no" or "yes" refers to
    hold_transcript: bool = False  # if this is a transcript, its findings wait for `Confirmed`
    opinions: tuple[Span, ...] = ()  # "I think it's gout": a working diagnosis, and not read for findings
    notice: str = ""  # for the clinician: what of a file was left out, or is in doubt
    # Kept on the event, so that the text is read once and goes when the consultation goes.
    readings: dict[tuple[int, Patient, str], Reading] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Answered:
    """A click: an answer to a question, a correction, or a finding added. It overrides what came before."""

    present: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recorded:
    """Coded data, such as a FHIR bundle. `complete` says that every other finding is absent."""

    patient: Patient
    mentions: tuple[Mention, ...] = ()
    complete: bool = False
    measurements: tuple[Measurement, ...] = ()
    notices: tuple[str, ...] = ()  # for the clinician: how old the visit is, what could not be read
    phenotypes: tuple[tuple[str, Status], ...] = ()  # HPO terms, as a phenopacket gives them
    patient_numbers: tuple[str, ...] = field(default=(), repr=False)  # such as the MRN; only a deletion reads them


@dataclass(frozen=True)
class Confirmed:
    """The findings that wait from transcripts are accepted."""


@dataclass(frozen=True)
class Removed:
    finding: str
    also: tuple[str, ...] = ()  # the other findings of its row on the page


@dataclass(frozen=True)
class Paused:
    finding: str
    paused: bool = True
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class RuledOut:
    condition: str
    ruled_out: bool = True


@dataclass(frozen=True)
class SettingChosen:
    """Where the patient is being seen. None takes the choice back."""

    setting: CareSetting | None


@dataclass(frozen=True)
class Undone:
    """Takes back the latest event that still stands."""


Event = Said | Answered | Recorded | Confirmed | Removed | Paused | RuledOut | SettingChosen | Undone


@dataclass(frozen=True)
class Consultation:
    events: tuple[Event, ...] = ()

    def then(self, *events: Event) -> "Consultation":
        return Consultation((*self.events, *events))

    @property
    def standing(self) -> tuple[Event, ...]:
        """The events that were not undone."""
        kept: list[Event] = []
        for event in self.events:
            if not isinstance(event, Undone):
                kept.append(event)
            elif kept:
                kept.pop()
        return tuple(kept)
