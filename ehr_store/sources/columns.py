"""Decide how each column of a table is read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from ehr_store.remedies import map_column
from ehr_store.sources.values import words_of
from kg_builder.runtime.errors import InputError, Remedy
from kg_builder.runtime.paths import ASSETS
from kg_builder.runtime.textfile import read_text

ROLES = {
    "id": "the visit's id, kept as a keyed hash",
    "patient": "the patient's id, kept as a keyed hash",
    "age": "age in years",
    "age_months": "age in months",
    "age_days": "age in days",
    "birth_date": "birth date, used for the age and dropped",
    "date": "the visit's date, used for the age and dropped",
    "sex": "sex",
    "diagnosis": "diagnosis",
    "icd10": "the diagnosis's ICD-10 code",
    "note": "note, de-identified",
    "symptoms": "a list of findings",
    "absent": "a list of absent findings",
    "finding": "yes or no for a finding",
    "measurement": "a measurement",
    "identifier": "an identifier, scrubbed from the note and dropped",
    "ignore": "dropped",
}
ONE_COLUMN = ("id", "patient", "age", "age_months", "age_days", "birth_date", "date", "sex", "diagnosis", "icd10")
_BRACKETS = re.compile(r"\s*[(\[]([^)\]]*)[)\]]")
_GROUP = re.compile(r"^(symptoms?|findings?|sx|has|is|vitals?|vital signs|labs?|exam|triage) (?=\w\w)")
_UNIT_SUFFIX = re.compile(
    r"[ _](c|f|celsius|fahrenheit|bpm|mmhg|pct|percent|(?:mg|g|mmol|umol|ng|u|meq)[ _/]?[dm]?l)$", re.I
)
_NUMBERED = re.compile(r"(?i)\b(patient|pat|pt|chart|hospital|nhs|medical record)\s*#")
_MAPPED = -1
_IDENTIFIER_SUBJECTS = ("name", "name_or_number")  # written in columns.psv in place of the role


@dataclass(frozen=True)
class Column:
    name: str
    role: str
    subject: str = ""  # the finding's id, the measurement's name, the note's heading, or the kind of identifier
    unit: str = ""
    rank: int = 0  # the lowest is read where only one column can have the role

    @property
    def reading(self) -> str:
        about = f": {self.subject} {self.unit}".rstrip() if self.role in ("finding", "measurement") else ""
        return ROLES[self.role] + about


def parse_mapping(pairs: Sequence[str]) -> dict[str, str]:
    """Read `COLUMN=ROLE` pairs. `ROLE=COLUMN` is understood too, and a role may be `finding:ID`."""
    mapping = {}
    for pair in pairs:
        column, _, role = (part.strip() for part in pair.rpartition("="))
        if role.lower().partition(":")[0] not in ROLES:
            role, _, column = (part.strip() for part in pair.partition("="))
        if not column or role.lower().partition(":")[0] not in ROLES:
            raise InputError(f'--map "{pair}": write COLUMN=ROLE, with one of these roles: {", ".join(ROLES)}.')
        mapping[column] = role.lower()
    return mapping


def header_score(cells: Sequence[str], mapping: Mapping[str, str]) -> int:
    """Say how much a row looks like a header."""
    mapped = set(map(words_of, mapping))
    names = [cell for cell in cells if 0 < len(cell) < 80]
    roles = {_usual_role(name)[0] for name in names} - {"ignore", "identifier", *_IDENTIFIER_SUBJECTS}
    return len(roles) + bool(roles & {"diagnosis", "icd10"}) + 2 * sum(words_of(name) in mapped for name in names)


def read_columns(place: str, header: Sequence[str], mapping: Mapping[str, str]) -> tuple[Column, ...]:
    mapped = {words_of(name): role for name, role in mapping.items()}
    columns = [_column(name, mapped.get(words_of(name))) for name in header]
    for role in ONE_COLUMN:
        rivals = sorted((c.rank, number) for number, c in enumerate(columns) if c.role == role)
        if role in ("diagnosis", "age", "sex") and len(rivals) > 1 and rivals[0][0] == rivals[1][0]:
            first, second = (columns[number].name for _, number in rivals[:2])
            raise InputError(f'{place}: "{first}" and "{second}" could both be the {role}.', map_column(role))
        for _, number in rivals[1:]:
            spare = "identifier" if role in ("id", "patient", "birth_date") else "ignore"
            columns[number] = replace(columns[number], role=spare, subject="number" if role == "patient" else "")
    return tuple(columns)


@cache
def _usual_names() -> list[tuple[str, re.Pattern[str]]]:
    # The patterns hold the table's own separator, so a row is split only once.
    lines = [line for line in read_text(ASSETS / "records" / "columns.psv").splitlines() if not line.startswith("#")]
    return [(role, re.compile(names)) for role, names in (line.split(" | ", 1) for line in lines[1:] if line)]


@lru_cache(maxsize=4096)
def _usual_role(name: str) -> tuple[str, int]:
    whole, bare = words_of(_NUMBERED.sub(r"\1 number", name)), words_of(_BRACKETS.sub("", name))
    for rank, (role, pattern) in enumerate(_usual_names()):
        if pattern.fullmatch(whole) or pattern.fullmatch(bare):
            return role, rank
    return "ignore", 0


def _column(name: str, mapped: str | None) -> Column:
    from ehr_store.sources.findings import finding_named, is_measurement

    role, rank = (mapped.partition(":")[0], _MAPPED) if mapped else _usual_role(name[:200])
    if role == "note":
        return Column(name, role, words_of(name).capitalize(), rank=rank)
    if role in _IDENTIFIER_SUBJECTS:
        return Column(name, "identifier", role)
    if role not in ("finding", "measurement") and (mapped or role not in ("ignore", "identifier") or len(name) > 80):
        return Column(name, role, rank=rank)
    unit = _BRACKETS.search(name) or _UNIT_SUFFIX.search(name)
    chosen = mapped.partition(":")[2] if mapped else ""
    subject = chosen or _GROUP.sub("", words_of(name.replace(unit[0], "") if unit else name))
    if role != "measurement" and (finding := finding_named(chosen or words_of(name)) or finding_named(subject)):
        return Column(name, "finding", finding)
    if role == "finding":
        by_id = Remedy(f'Name one by its id: --map "{name}=finding:ID".', "Have the column read as something else.")
        raise InputError(f'"{subject}" is not a finding.', by_id)
    if role == "measurement" or (role == "ignore" and is_measurement(subject)):
        return Column(name, "measurement", subject, re.sub(r"[_ ]", "/", unit[1].strip()) if unit else "")
    return Column(name, role)
