"""What a diagnosis code says: its title and place in ICD-10, and the ICD-10 code of a SNOMED CT concept."""

import re
from collections.abc import Mapping
from functools import cache

from kg_builder.packs.names import name_key
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.paths import ASSETS

_RESIDUAL = re.compile(r"(?i)^other\b|elsewhere")


def normal_code(code: str) -> str:
    """Spell an ICD-10 code with its dot. Anything else gives the empty string."""
    code = re.sub(r"[^A-Z\d]", "", code.upper())[:7]
    return f"{code[:3]}.{code[3:]}".rstrip(".") if re.match(r"[A-Z]\d[\dAB]", code) else ""


def from_snomed(concept: str) -> str:
    return _table("snomed_icd10.psv", "snomed", "icd10").get(concept, "")


def snomed_name(concept: str) -> str:
    """Name a common concept, for an export that gives no display text."""
    return _table("snomed_names.psv", "snomed", "name").get(concept, "")


def of_subtype(name: str) -> str:
    """Return the code of a name that says more than its condition's code does, such as NSTEMI."""
    return _subtypes().get(name_key(name).removeprefix("acute "), "")


@cache
def _subtypes() -> Mapping[str, str]:
    return {name_key(name): code for name, code in _table("subtype_codes.psv", "name", "icd10").items()}


def in_icd10_cm(code: str) -> str:
    """Translate a code that only the WHO's edition has."""
    return _table("icd10_who.psv", "who", "icd10").get(code[:3], code)


def lineage(code: str) -> list[tuple[str, str]]:
    """Return the code and its ancestors up to its category, as far as ICD-10-CM has them, each with its title."""
    import simple_icd_10_cm as icd

    prefixes = (code[:length] for length in range(len(code), 2, -1) if length != 4)
    return [(prefix, icd.get_description(prefix)) for prefix in prefixes if icd.is_valid_item(prefix)]


def is_catch_all(code: str, title: str) -> bool:
    """Say whether a code is a symptom's, or takes in whatever has no code of its own."""
    return code.startswith("R") or bool(_RESIDUAL.search(title)) or (len(code) == 3 and "unspecified" in title.lower())


@cache
def title_keys() -> frozenset[str]:
    """The names of ICD-10-CM's codes, without what follows a comma."""
    import simple_icd_10_cm as icd

    codes = (code for code in icd.get_all_codes() if 3 <= len(code) <= 6 and "-" not in code)
    return frozenset(name_key(icd.get_description(code).partition(",")[0]) for code in codes)


@cache
def _table(name: str, key: str, value: str) -> Mapping[str, str]:
    return {row[key]: row[value] for _, row in read_table(ASSETS / "records" / name)}
