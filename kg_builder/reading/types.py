"""What the reader makes of a text."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["present", "absent", "possible"]
Subject = Literal["patient", "family", "other"]
Time = Literal["current", "past"]
Sex = Literal["male", "female"]
Salience = Literal["complaint", "today", "review", "chronic", "earlier"]
Comparator = Literal["<", "<=", ">", ">="]
Flag = Literal["high", "low", "normal", "abnormal"]
Span = tuple[int, int]  # code-point offsets into the text as given

MAX_CHARACTERS = 100_000
MAX_LINES, MAX_SENTENCES = 5_000, 11_000  # of one text; what comes after them is not read

# A measurement's order. From EARLIER down it is earlier than other messages' values too.
EARLIER, MEANWHILE, LATER = -1.0, -0.5, 1.0


@dataclass(frozen=True)
class Patient:
    age_years: float | None = None
    sex: Sex | None = None
    gestation_weeks: float | None = None


@dataclass(frozen=True)
class Measurement:
    """A vital sign or a test's result, as it was given. What it means depends on the patient, and is judged apart."""

    analyte: str  # an id of assets/reading/measures.psv
    value: float | None = None  # None for a result in words: "CRP raised"
    unit: str | None = None  # None if none was given
    comparator: Comparator | None = None
    canonical: float | None = None  # the value in the analyte's first unit; None while the unit is in doubt
    written: str = ""  # the value's own characters: "118/105", "<0.04"
    specimen: str = ""  # "venous" or "arterial", if that was said
    assay: str = ""  # "T" or "I" of a troponin, "DDU" of a D-dimer
    position: str = ""  # "lying", "standing", "left" or "right", if that was said
    low: float | None = None  # the laboratory's range, in the value's unit
    high: float | None = None
    flag: Flag | None = None  # the laboratory's mark, or the clinician's word
    time: Time = "current"  # `past` is from before this illness
    when: str = ""  # the time or date, as written
    order: float = 0.0  # within one message, a higher order is later; equal ones follow the text
    baseline: bool = False  # what is usual for this patient, and no reading of today
    correction: bool = False  # takes the place of the value before it
    subject: Subject = "patient"
    message: int | None = None
    span: Span | None = None


@dataclass(frozen=True)
class Mention:
    """One statement about one finding.

    A relative's illness is given as the family-history finding where one exists, else as the finding itself; in both
    cases `subject` is `family`. `past` is for what is over; a standing diagnosis or habit is `current`.
    """

    finding: str
    status: Status = "present"
    subject: Subject = "patient"
    time: Time = "current"
    message: int | None = None
    span: Span | None = None
    value: float | None = None
    unit: str | None = None
    side: Literal["left", "right", "both"] | None = None
    duration_days: float | None = None
    presenting: bool = False  # part of the complaint that brought the patient in
    correction: bool = False  # explicitly overrides what was said before
    salience: Salience = "today"  # its part in this visit; `review` is the review of systems
    resolved: bool = False  # it was there, and has gone. A reading has it as absent, and `Case.stated` as present
    measurement: Measurement | None = None  # what it was judged from


@dataclass(frozen=True)
class Phrase:
    text: str
    message: int | None
    span: Span
    affirmed: bool = True  # not denied, and said of the patient now
    analyte: str = ""  # the vital sign or test beside which this number stands unread


@dataclass(frozen=True)
class Suggestion:
    """A "did you mean": an unread phrase and the finding that is nearest to it."""

    phrase: Phrase
    finding: str
    status: Status = "present"


@dataclass(frozen=True)
class Reading:
    patient: Patient = Patient()
    mentions: tuple[Mention, ...] = ()
    unread: tuple[Phrase, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    working_diagnosis: tuple[Phrase, ...] = ()  # the note's own assessment and plan, which is never evidence
    notices: tuple[str, ...] = ()  # for the clinician: an ambiguous unit, a text that is not English
    duration_days: float | None = None  # of the presenting illness
    is_transcript: bool = False
    measurements: tuple[Measurement, ...] = ()  # normal ones too. What they show is among the mentions
    guessed: frozenset[Literal["age", "sex"]] = frozenset()  # from a pronoun or "elderly": it only fills a blank
