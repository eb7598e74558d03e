"""What a stretch of a sentence was found to be."""

from dataclasses import dataclass

from kg_builder.reading.measurements.analytes import Analyte, analytes
from kg_builder.reading.types import Measurement, Span, Status


@dataclass(frozen=True)
class Result:
    """It has measurements, states a finding, is set aside, or is an unread number."""

    span: Span
    measurements: tuple[Measurement, ...] = ()
    name: Span | None = None  # of a result in words, whose name may be part of a longer phrase
    word: Span | None = None  # its "raised" or "normal", which in a list lies outside the span
    negated: bool = False  # "not low" denies one finding, and does not say normal
    complaint: bool = False  # its name is a symptom's: "a fever of 39"
    states: tuple[str, Status] | None = None
    aside: str = ""  # why it is no evidence
    unread: str = ""  # the analyte beside which the number stands
    number: int = 0  # the index of that number's piece

    @property
    def analyte(self) -> Analyte | None:
        return analytes()[self.measurements[0].analyte] if self.measurements else None
