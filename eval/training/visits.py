"""Sampled US visits (NHAMCS and NAMCS), put into words."""

import csv
import gzip
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from copilot_app.consultation.case import CareSetting
from eval.reading.reasons import read_reasons
from kg_builder.reading.types import Sex
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.textfile import read_text

SYMPTOMS, INJURIES = range(10000, 20000), range(50000, 60000)  # modules of the reasons for visit

_UNCODABLE = 89900
_VITAL_SIGNS = {"tempf": "Temp {} F", "pulse": "HR {}", "respr": "RR {}", "popct": "SpO2 {}%"}
_HISTORY = {
    "etohab": "alcohol misuse",
    "alzhd": "dementia",
    "asthma": "asthma",
    "cancer": "cancer",
    "cebvd": "stroke",
    "ckd": "chronic kidney disease",
    "copd": "COPD",
    "chf": "heart failure",
    "cad": "coronary artery disease",
    "deprn": "depression",
    "diabtyp1": "type 1 diabetes",
    "diabtyp2": "type 2 diabetes",
    "diabtyp0": "diabetes",
    "esrd": "end-stage renal disease",
    "hpe": "venous thromboembolism",
    "hyplipid": "hyperlipidemia",
    "htn": "hypertension",
    "obesity": "obesity",
    "osa": "sleep apnea",
    "ostprsis": "osteoporosis",
    "substab": "substance abuse",
    "edhiv": "HIV",
}


@dataclass(frozen=True)
class Visit:
    """What was known on arrival, and the first diagnosis. The survey's `injury` leaks that, and is left out."""

    year: int
    setting: CareSetting
    age_years: float
    sex: Sex
    first_reason: int  # its code
    reasons: tuple[str, ...]
    vital_signs: tuple[str, ...]
    history: tuple[str, ...]
    icd10: str
    values: Mapping[str, float] = field(default_factory=dict)  # the vital signs, by NCHS's column
    nurse_level: int | None = None  # 1 is the most urgent
    admitted: bool = False  # or kept for observation, transferred, or dead

    @property
    def patient(self) -> str:
        if self.age_years < 1:
            return f"{max(round(self.age_years * 365), 1)}-day-old {self.sex}"
        return f"{self.age_years:.0f}-year-old {self.sex}"

    @property
    def text(self) -> str:
        sentences = [self.patient, "; ".join(self.reasons), ", ".join(self.vital_signs)]
        if self.history:
            sentences.append(f"History of {', '.join(self.history)}")
        return " ".join(f"{sentence}." for sentence in sentences if sentence)


def read_visits(path: Path) -> list[Visit]:
    """Read one of the survey's files. The names of the reasons are in the files beside it."""
    names = _reason_names(path.parent)
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            return [_visit(row, names) for row in csv.DictReader(lines) if row["diag1"] and row["rfv1"] in names]
    except (OSError, KeyError, ValueError) as error:
        raise InputError(f"{path}: this is not a gzipped table of visits with NCHS's columns ({error}).") from error


def _reason_names(folder: Path) -> dict[str, str]:
    labels = {row["rfv"]: row["label"] for row in csv.DictReader(read_text(folder / "reasons.csv").splitlines())}
    names = labels | {str(reason.code): reason.name for reason in read_reasons(folder)}
    return {code: name.rstrip(".") for code, name in names.items() if 0 < int(code) < _UNCODABLE}


def _visit(row: Mapping[str, str], names: Mapping[str, str]) -> Visit:
    vital_signs = [form.format(row[column]) for column, form in _VITAL_SIGNS.items() if row.get(column)]
    if row["bpsys"] and row["bpdias"]:
        vital_signs.append(f"BP {row['bpsys']}/{row['bpdias']}")
    return Visit(
        year=int(row["year"]),
        setting="emergency" if "immedr" in row else "primary_care",
        age_years=float(row["age"]) or float(row["agedays"] or 180) / 365,
        sex="female" if row["sex"] == "F" else "male",
        first_reason=int(row["rfv1"]),
        reasons=tuple(names[code] for n in range(1, 6) if (code := row[f"rfv{n}"]) in names),
        vital_signs=tuple(vital_signs),
        history=tuple(name for column, name in _HISTORY.items() if row.get(column) == "1"),
        icd10=row["diag1"],
        values={column: float(row[column]) for column in (*_VITAL_SIGNS, "bpsys", "bpdias") if row.get(column)},
        nurse_level=int(row["immedr"]) if row.get("immedr") in ("1", "2", "3", "4", "5") else None,
        admitted=any(row.get(column) == "1" for column in ("admithos", "obshos", "tranoth", "dieded")),
    )


def is_diagnosis(icd10: str) -> bool:
    """Chapter R codes symptoms, and the survey's own ZZZ codes say that no diagnosis was made."""
    return not icd10.startswith(("R", "ZZZ"))
