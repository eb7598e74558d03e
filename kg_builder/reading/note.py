"""A text, and what the stages have made of it so far."""

from dataclasses import dataclass, field
from typing import Literal

from kg_builder.reading.clause import Entity, Memory, SetAside
from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Lexicon
from kg_builder.reading.types import Measurement, Mention, Patient, Span


@dataclass(frozen=True)
class Leftover:
    """Words of substance that no rule read."""

    span: Span
    denied: bool
    current: bool  # said of the patient, now, and for certain
    whole: bool  # nothing else of its item was understood
    analyte: str = ""  # the vital sign or test beside which this number stands


@dataclass
class Note:
    text: str
    patient: Patient  # as now known, from this text or before it
    lexicon: Lexicon
    grammar: Grammar
    opens: bool = True  # only a consultation's first text introduces the patient: later, "40" is an answer
    given: dict[Span, Entity | None] = field(default_factory=dict)  # the spans that another matcher found
    measured_last: str = ""  # the analyte that a bare "now 95" is a value of

    sentences: list[Sentence] = field(default_factory=list)
    stated: Patient = field(default_factory=Patient)  # what this text says of the patient
    guessed: frozenset[Literal["age", "sex"]] = frozenset()
    relative: str = ""  # what the teller calls the patient
    patient_spans: dict[str, Span] = field(default_factory=dict)  # of the age and the weeks of pregnancy

    entities: list[Entity] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)  # those that come of no entity, such as measurements
    measurements: list[Measurement] = field(default_factory=list)
    read: list[Span] = field(default_factory=list)  # all the words that were understood
    unread: list[Leftover] = field(default_factory=list)
    aside: list[SetAside] = field(default_factory=list)
    working_diagnosis: list[Span] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    memory: Memory = field(default_factory=Memory)
    fluid: tuple[int, str] = (-1, "")  # the last line of results, and the specimen that it was about
