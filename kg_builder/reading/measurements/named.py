"""Measurements that come with a name or a code, as in a table's column or a FHIR observation."""

from dataclasses import replace
from functools import cache

from kg_builder.reading.measurements.analytes import Analyte, analytes
from kg_builder.reading.measurements.judging import mentions_of, with_canonical
from kg_builder.reading.measurements.pieces import Name, cut
from kg_builder.reading.measurements.specimens import FLUIDS, GASES
from kg_builder.reading.measurements.values import Run
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement, Mention, Patient

_LONGEST_NAME = 200


def _names(name: str) -> list[Name]:
    text = name[:_LONGEST_NAME].replace("_", " ")
    pieces = cut(text, 0, len(text))
    others = rules("measure_words")["names_something_else"].split()
    if any(piece.means(*FLUIDS, "other_value") or piece.text.lower() in others for piece in pieces):
        return []
    specimen = next((gas for gas in GASES if any(piece.means(gas) for piece in pieces)), "")
    short = len(pieces) <= 4
    for piece in pieces[:2]:
        fitting = [n for n in piece.names if n.role != "complaint" and (short or len(piece.text) > 2)]
        own = [name for name in fitting if specimen and name.analyte.specimen == specimen]
        if fitting := own or [name for name in fitting if name.analyte.specimen in ("", "any")]:
            return fitting
    return []


def measure_named(name: str) -> Analyte | None:
    """Return the analyte that a column or a laboratory code is named after: "Sodium [Moles/volume] in Serum"."""
    return next((found.analyte for found in _names(name)), None)


def read_measurement(name: str, value: float, unit: str | None, patient: Patient) -> tuple[Mention, ...]:
    """Judge a named value. A name or a unit that is not known, or a unit in doubt, gives nothing."""
    for found in _names(name):
        if measurement := measured(Measurement(found.analyte.id, assay=found.implies), value, unit):
            return tuple(mentions_of([measurement], patient))
    return ()


def value_alone(text: str, analyte: Analyte) -> tuple[Measurement, ...]:
    """Read a text that is nothing but a value of this analyte, such as the answer "7.1 mmol/L"."""
    run = Run(text, cut(text, 0, len(text)), analyte, 0, len(text) - len(text.lstrip()), {}, {})
    measurements = run.read()
    return tuple(measurements) if measurements and not text[run.end :].strip(" .\n") else ()


@cache
def by_loinc() -> dict[str, Measurement]:
    """For each LOINC code, a measurement without a value, to pass to `measured`."""
    return {
        code: Measurement(analyte.id, specimen=implied) if implied in GASES else Measurement(analyte.id, assay=implied)
        for analyte in analytes().values()
        for code, implied in analyte.loinc.items()
    }


def measured(like: Measurement, value: float, unit: str | None) -> Measurement | None:
    """Give a measurement its value and its unit, as written or in UCUM. None if either is not believable."""
    analyte = analytes()[like.analyte]
    known = analyte.unit_at(unit.strip("{}")) if unit else None
    if unit and not known and (len(analyte.units) > 1 or unit == "%"):
        return None
    if not analyte.possible_units(value, known[0] if known else None):
        return None
    written = f"{like.comparator or ''}{value:.10g}"
    return with_canonical(replace(like, value=value, unit=known[0].name if known else None, written=written))
