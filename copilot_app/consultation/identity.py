"""Whether a file seems to be about another patient than the consultation is."""

import re

from copilot_app.consultation.case import Case
from copilot_app.consultation.words import chat_pattern, chat_words
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Patient, Reading

_OPENING = 4_000  # characters, in which a note says whose it is
_YEARS_APART = 2  # a letter may be a year or two old


def other_patient(case: Case, text: str, patient: Patient | None = None) -> str:
    """Say why a file seems to be another patient's, or return "". Coded data brings its own `patient`."""
    if patient is None:
        patient = stated_patient(default_reader().read(text[:_OPENING], near_matches=False))
    known = "\n".join(earlier[:_OPENING] for earlier in case.texts)
    differing = [kind for kind in chat_words()["identifiers"] if _differs(kind, known, text[:_OPENING])]
    differing += differing_details(case.patient, patient)
    if not differing:
        return ""
    return f"This file may be another patient's: it gives a different {' and '.join(differing)}."


def stated_patient(reading: Reading) -> Patient:
    """Return the age and sex that a text gives, without its guesses."""
    return Patient(
        None if "age" in reading.guessed else reading.patient.age_years,
        None if "sex" in reading.guessed else reading.patient.sex,
    )


def differing_details(known: Patient, new: Patient) -> list[str]:
    sexes_differ = bool(new.sex and known.sex and new.sex != known.sex)
    return ["sex"] * sexes_differ + ["age"] * _ages_differ(new.age_years, known.age_years)


def _differs(kind: str, known: str, new: str) -> bool:
    ours, theirs = _values(kind, known), _values(kind, new)
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _values(kind: str, text: str) -> set[tuple[str, ...]]:
    """The order of a name's or a date's parts, a date's century, and a number's spaces make no difference."""
    found = chat_pattern("identifiers", kind).findall(text)
    if kind == "record number":
        return {(re.sub(r"\W", "", value).lower().lstrip("0"),) for value in found}
    parts = (re.findall(r"\w+", value.lower()) for value in found)
    return {tuple(sorted(part[-2:].zfill(2) if part.isdigit() else part for part in value)) for value in parts}


def _ages_differ(one: float | None, other: float | None) -> bool:
    if one is None or other is None:
        return False
    return abs(one - other) > min(_YEARS_APART, max(max(one, other) / 2, 0.1))
