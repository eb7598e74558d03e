"""A visit as its source states it. It still identifies the patient, so it is never written anywhere."""

from collections.abc import Callable
from dataclasses import dataclass

from kg_builder.reading.types import Measurement, Sex
from kg_builder.runtime.errors import InputError, Message

Reject = Callable[[str, str | Message], None]  # the place and the reason, never the content
Notice = Callable[[str | Message], None]


class BadRow(InputError):
    """One row or resource cannot be used. The message gives the reason and quotes nothing."""


@dataclass(frozen=True)
class StatedDiagnosis:
    name: str = ""
    icd10: str = ""
    provisional: bool = False
    snomed: str = ""


@dataclass(frozen=True)
class Observation:
    name: str
    value: float | str
    unit: str = ""
    measurement: Measurement | None = None  # where the source codes it
    comparator: str = ""


@dataclass(frozen=True)
class Visit:
    place: str
    diagnoses: tuple[StatedDiagnosis, ...]
    id: str = ""
    patient_id: str = ""
    when: str = ""  # only tells apart visits that have no id
    age_years: float | None = None
    sex: Sex | None = None
    note: str = ""
    present: tuple[str, ...] = ()  # findings, by id or in a few words
    absent: tuple[str, ...] = ()
    observations: tuple[Observation, ...] = ()
    identifiers: tuple[str, ...] = ()  # names, numbers and addresses to scrub from the note
    name: str = ""  # the patient's; it tells two people under one id apart
    numbers: tuple[str, ...] = ()  # the patient's other ids, such as an MRN, by which they can be deleted
    assembled: bool = False  # from separate resources, of which an update may bring only some
    ranked: bool = True  # the main diagnosis is listed first
    refuted: tuple[StatedDiagnosis, ...] = ()  # a stored record with one of these diagnoses is removed
    withdrawn: bool = False  # the whole visit was entered in error
