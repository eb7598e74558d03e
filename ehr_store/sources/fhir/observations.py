"""An Observation's values. A LOINC code, a comparator, a range and an interpretation count before any name."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ehr_store.sources.fhir.concepts import is_one_of, meaning_of
from ehr_store.sources.fhir.origins import Origin
from ehr_store.sources.fhir.resources import (
    Resource,
    as_list,
    codes_of,
    date_of,
    fhir_codes,
    has_category,
    name_of,
    status_of,
    time_of,
)
from ehr_store.sources.values import words_of
from ehr_store.sources.visits import Observation
from kg_builder.reading.measurements.named import by_loinc, measured
from kg_builder.reading.rules import table
from kg_builder.reading.types import Flag, Measurement
from kg_builder.runtime.datafiles import split_list

_OF_BLOOD = re.compile(r"(?i)\s*(\[[^\]]*\])?( (in|of) (serum|plasma|(arterial |venous |capillary )?blood)\b.*)?$")
_NOT_OF_BLOOD = re.compile(r"(?i)\b(urine|urinalysis|csf|\w*spinal|fluid|aspirate|stool|sweat|fo?etal|fetus)\b")
_PAIRS = {"valueRange": ("low", "-", "high"), "valueRatio": ("numerator", ":", "denominator")}
_PERIOD_DAYS = range(301)  # an older last period is no missed one, and may be the menopause
_URINE = re.compile(r"(?i)\burin")
_VERDICT = re.compile(r"(?i)\b(positive|negative|no|not|pending|contamin\w+|mixed|flora)\b")
_BLOOD = re.compile(r"(?i)\b(blood|serum|plasma|bld[acv]?|ser|serpl)\b")
_FILLERS = re.compile(r"^(serum|plasma|whole blood|blood) | (level|lvl|estimation|concentration|count)$")
_SPECIMEN_AFTER = re.compile(r"(?i)(\s\((p|s|b|serum|plasma|blood)\)|, (serum|plasma|blood))$")
# "2+", "3-5", "1:160", "1,200" and "210/125" are no number with a unit, and are read as words.
_COMPARED = re.compile(r"\s*([<>]=?)?\s*(-?\d++(?:\.\d++)?+)\s*+(?![+:,-]|/\d)(\S*)\s*")
_POINTS = re.compile(r"\s*(\d\d?)(\s*[-=:(>]+\s*[A-Za-z].*)?\s*")  # "12", or "3 - To speech"
_SPELT_OUT = re.compile(r"\b([A-Z]{3,}) \(([^()]+)\)")


@cache
def _by_name() -> dict[str, Measurement]:
    """A bare "glucose" or "WBC" is of the blood. Another specimen's analyte goes by its full name only."""
    names = {
        words_of(name): row["id"]
        for row in table("measures")
        for name in (row["name"], *(split_list(row["words"]) if row["in"] in ("", "any") else ()))
    }
    return {name: Measurement(analyte) for name, analyte in (names | fhir_codes()["names"]).items()}


def observations_of(resource: Resource, origin: Origin) -> Iterator[Observation]:
    """Yield the value of the resource and of each component. One that is a known analyte has its `measurement`."""
    if not is_of_the_patient(resource):
        return
    is_laboratory = has_category(resource, "laboratory")
    for part in (resource, *as_list(resource.get("component"))):
        name, quantity = name_of(part.get("code") or {}), quantity_of(part)
        text = _in_words(part)
        group = "" if part is resource else name_of(resource.get("code") or {})
        measurement = _measurement(part, quantity, origin.specimen, f"{origin.panel} {group}") if quantity else None
        if quantity and (measurement or not _is_dipstick_in_words(part)):
            unit = str(quantity.get("code") or quantity.get("unit") or "")
            yield Observation(name, float(quantity["value"]), unit, measurement, str(quantity.get("comparator") or ""))
        elif (days := _days_since_period(part, time_of(resource))) is not None:
            yield Observation("Last menstrual period", f"{days} days ago")
        elif "valueBoolean" in part:
            yes, no = ("positive", "negative") if is_laboratory else ("yes", "no")
            yield Observation(name, yes if part["valueBoolean"] else no)
        elif name and text:
            label = _in_words_label(part, name, origin, group, is_laboratory)
            yield Observation(label, f"positive, {text}" if _names_a_growth(part, label, text) else text)


def _is_dipstick_in_words(part: Resource) -> bool:
    coded = coded_analyte(part.get("code") or {})
    return bool(coded and coded.analyte.startswith("urine_") and part.get("valueString"))


def _without_legend(label: str) -> str:
    """Drop what only spells out an abbreviation. "AVPU (Alert, Voice, Pain, Unresponsive)" would read as a coma."""

    def shortened(found: re.Match[str]) -> str:
        initials = "".join(word[0] for word in words_of(found[2]).split())
        return found[1] if initials == found[1].lower() else found[0]

    short = _SPELT_OUT.sub(shortened, label)
    return label if short == label else re.sub(r"(?i)( scale| score)+$", "", short)


def _days_since_period(part: Resource, recorded: str) -> int | None:
    began = str(part.get("valueDateTime") or "")
    if len(began) < len("YYYY-MM-DD") or not is_one_of(part.get("code"), fhir_codes()["last_period"]):
        return None
    first, seen = date_of(began), date_of(recorded)
    return (seen - first).days if first and seen and (seen - first).days in _PERIOD_DAYS else None


def _in_words(part: Resource) -> str:
    for key, (first, sign, second) in _PAIRS.items():
        if pair := part.get(key):
            ends = [pair.get(first) or {}, pair.get(second) or {}]
            numbers = sign.join(str(end.get("value", "?")) for end in ends)
            if key == "valueRange":  # which may be open at one end
                numbers = re.sub(r"^(.+)-\?$", r">=\1", numbers.replace("?-", "<="))
            return f"{numbers} {ends[1].get('unit') or ends[0].get('unit') or ''}".strip()
    coded = part.get("valueCodeableConcept") or {}
    return str(part.get("valueString") or "") or name_of(coded) or meaning_of(coded, fhir_codes()["qualifiers"])


def _in_words_label(part: Resource, name: str, origin: Origin, group: str, is_laboratory: bool) -> str:
    """A result in words is read by its label, so that must say what it is of, and end with what was tested."""
    if words_of(name) in fhir_codes()["report_sections"]:  # a bare "Impression" would be the clinician's own
        return f"{name} of {origin.panel or group or 'the report'}"
    name = meaning_of({"text": name}, fhir_codes()["row_names"]) or _without_legend(name)
    tested, *qualifiers = name.split(", ")  # as in "Nitrite, UA"
    others = [each for each in qualifiers if words_of(each) not in fhir_codes()["urine_qualifiers"]]
    if others == qualifiers and not is_laboratory:
        tested, others, qualifiers = name, [], []
    coded = coded_analyte(part.get("code") or {})
    beside = f"{origin.specimen} {origin.panel} {group}"
    is_of_urine = others != qualifiers or (coded.analyte.startswith("urine_") if coded else _URINE.search(beside))
    # In lower case, since de-identification takes "Qual Urine" for a name.
    return " ".join(
        [*map(str.lower, reversed(others)), f"Urine {tested}" if is_of_urine and not _URINE.search(tested) else tested]
    )


def _names_a_growth(part: Resource, label: str, text: str) -> bool:
    """A culture's value is often only the organism, and its interpretation says that this matters."""
    return "culture" in label.lower() and flag_of(part) == "abnormal" and not _VERDICT.search(text)


def coded_analyte(concept: Resource) -> Measurement | None:
    return next(filter(None, map(by_loinc().get, codes_of(concept, "loinc"))), None)


def is_of_the_patient(resource: Resource) -> bool:
    """An Observation with another focus is of a fetus, a donor or a device."""
    subject = (resource.get("subject") or {}).get("reference")
    return all(subject and each.get("reference") == subject for each in as_list(resource.get("focus")))


def _named(concept: Resource, specimen: str, panel: str) -> Measurement | None:
    """Only the whole of a name counts, so that a part of the coma score is not taken for the score."""
    name = name_of(concept)[:200]
    beside = " ".join([specimen, *(str(each.get("display") or "") for each in as_list(concept.get("coding")))])
    if _NOT_OF_BLOOD.search(beside) and not _NOT_OF_BLOOD.search(name):  # a short label that leaves out the specimen
        return None
    label = words_of(_OF_BLOOD.sub("", _SPECIMEN_AFTER.sub("", name), count=1))
    qualifiers = "|".join(fhir_codes()["label_qualifiers"])
    bare = _FILLERS.sub("", re.sub(rf"^({qualifiers}) | ({qualifiers})$", "", label))
    if _is_ambiguous(words_of(name), bare) and not _BLOOD.search(beside) and _is_in_doubt(concept, panel):
        return None
    return _by_name().get(label) or _by_name().get(bare)


def _is_ambiguous(label: str, bare: str) -> bool:
    """Urine or a fetus can share "Sodium" and "Sodium level", but not "Plasma sodium"."""
    shared = fhir_codes()["ambiguous_labels"]
    is_bare = label not in _by_name() and not _BLOOD.search(label.replace(bare, ""))
    return label in shared or (is_bare and bare in shared)


def _is_in_doubt(concept: Resource, panel: str) -> bool:
    """A code that we don't know, or the panel's name, may say what the label leaves out."""
    if codes := codes_of(concept, "loinc"):
        return not any(code in fhir_codes()["own_codes"] for code in codes)
    return bool(_NOT_OF_BLOOD.search(panel))


def quantity_of(part: Resource) -> Resource | None:
    quantity = part.get("valueQuantity") or {"value": part.get("valueInteger")}
    if isinstance(value := quantity.get("value"), int | float):
        return dict(quantity) if math.isfinite(value) else None
    if written := _COMPARED.fullmatch(str(value or part.get("valueString") or "")):  # many send "<0.04" as text
        return {"comparator": written[1], "unit": written[3], **quantity, "value": written[2]}
    points = _POINTS.fullmatch(str(part.get("valueString") or name_of(part.get("valueCodeableConcept") or {})))
    return {"value": points[1]} if points and _is_coma_score(part.get("code") or {}) else None


def _is_coma_score(concept: Resource) -> bool:
    """It is picked from a list, and so often comes as a concept."""
    like = coded_analyte(concept) or _named(concept, "", "")
    return bool((like and like.analyte == "gcs") or meaning_of(concept, fhir_codes()["coma_parts"]))


def _measurement(part: Resource, quantity: Resource, specimen: str, panel: str) -> Measurement | None:
    concept = part.get("code") or {}
    like = coded_analyte(concept) or _named(concept, specimen, panel)
    if like is None or any(word in fhir_codes()["goal_words"] for word in words_of(name_of(concept)).split()):
        return None
    limits: Resource = next(iter(as_list(part.get("referenceRange"))), {})
    comparator = quantity.get("comparator")
    low, high = ((limits.get(end) or {}).get("value") for end in ("low", "high"))
    like = replace(
        like,
        comparator=comparator if comparator in ("<", "<=", ">", ">=") else None,
        low=None if low is None else float(low),
        high=None if high is None else float(high),
        flag=flag_of(part),
    )
    units = [plain_unit(str(quantity[key])) for key in ("code", "unit") if quantity.get(key)] or [""]
    value = float(quantity["value"])
    if like.analyte == "saturation" and units[0] == "" and 0 < value <= 1:  # a fraction, as some monitors send it
        value, units = round(100 * value, 1), ["%"]
        like = replace(like, low=None, high=None)
    if conversion := fhir_codes()["conversions"].get(like.analyte, {}).get(units[0]):
        value, units = round(value * conversion["times"], 2), [conversion["unit"]]
        like = replace(like, low=None, high=None)
    return next(filter(None, (measured(like, value, unit) for unit in units)), None)


def flag_of(part: Resource) -> Flag | None:
    flags = (fhir_codes()["interpretations"].get(status_of(each)) for each in as_list(part.get("interpretation")))
    return next(filter(None, flags), None)


def is_critical(resource: Resource) -> bool:
    return any(status_of(each) in fhir_codes()["critical"] for each in as_list(resource.get("interpretation")))


def plain_unit(ucum: str) -> str:
    """Drop UCUM's annotations, as in `ug{FEU}/mL`, and spell the rest as a note would."""
    bare = re.sub(r"\{.*?\}", "", ucum)
    return fhir_codes()["units"].get(bare, bare.replace("10*", "10^"))
