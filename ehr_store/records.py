"""A de-identified record, and a record found to be like a case."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kg_builder.reading.types import Sex

RecordOrigin = Literal["site", "ddxplus", "simulated"]


@dataclass(frozen=True)
class Record:
    id: str  # the visit key
    origin: RecordOrigin
    patient_key: str
    diagnosis: str  # the condition's name, or the source's own name for one that no pack knows
    condition: str | None  # the condition's id
    age_years: float | None = None
    sex: Sex | None = None
    present: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    complete: bool = False  # what is not listed as present is known to be absent
    note: str = ""
    icd10: str = ""
    differential: tuple[tuple[str, float], ...] = ()  # conditions' ids and probabilities, where the source has them


class Provenance(NamedTuple):
    """Keyed hashes that are kept beside a record, and never exported."""

    name_mark: str = (
        ""  # a byte for the name and one for each word: enough to tell people apart, too little to name one
    )
    numbers: str = ""  # the patient's MRN and the like, with spaces between them
    row_mark: str = ""  # all that the record was made from


@dataclass(frozen=True)
class SimilarRecord:
    record: Record
    similarity: float  # 0 to 1
    shared: tuple[str, ...]  # findings present in both
    differs: tuple[str, ...] = ()  # present in one and absent in the other
