"""A visit's diagnoses that are no impression of the clinician's: a pregnancy, a birth, or a standing fact.

Charts that are coded for billing list these beside the working diagnosis, and often nowhere else.
"""

import re
from datetime import date

from ehr_store.sources.fhir.resources import (
    Resource,
    as_list,
    date_of,
    fhir_codes,
    has_category,
    is_icd10,
    plain_name,
)

_LONG_KNOWN_DAYS = 90


def icd10_codes(condition: Resource) -> list[str]:
    codings = as_list((condition.get("code") or {}).get("coding"))
    return [str(each.get("code")) for each in codings if is_icd10(str(each.get("system")))]


def _match(condition: Resource, kind: str) -> re.Match[str] | None:
    """Match the ICD-10 codes to that kind's pattern, or the name if there are none."""
    patterns = fhir_codes()["visit_diagnoses"][kind]
    if codes := icd10_codes(condition):
        return next(filter(None, (re.match(patterns["codes"], code.replace(".", "")) for code in codes)), None)
    return re.search(patterns["names"], plain_name(condition.get("code")).lower())


def is_standing_fact(condition: Resource) -> bool:
    return bool(_match(condition, "standing"))


def is_long_known(condition: Resource, today: date) -> bool:
    """An early onset alone is not enough, since a new diagnosis may explain months of illness."""
    onset = condition.get("onsetDateTime") if has_category(condition, "problem-list-item") else None
    days = filter(None, map(date_of, [condition.get("recordedDate"), onset]))
    return (today - min(days, default=today)).days > _LONG_KNOWN_DAYS


def is_birth(condition: Resource) -> bool:
    return bool(_match(condition, "birth"))


def is_loss(condition: Resource) -> bool:
    return bool(_match(condition, "loss"))


def weeks_pregnant(condition: Resource) -> int | None:
    found = _match(condition, "weeks")
    return int(found[1]) if found else None


def is_only_pregnancy(condition: Resource) -> bool:
    return bool(_match(condition, "weeks") or _match(condition, "pregnancy"))


def shows_pregnancy(condition: Resource) -> bool:
    """ICD-10 codes a complication in one block whether it comes before or after the birth, so its name must tell."""
    name = plain_name(condition.get("code")).lower()
    is_before_birth = bool(name) and not re.search(fhir_codes()["visit_diagnoses"]["not_pregnant"], name)
    return is_only_pregnancy(condition) or (is_before_birth and bool(_match(condition, "complication")))
