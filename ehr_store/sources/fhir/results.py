"""A visit's Observations, sorted into what is counted, what is read as words and what can only be named."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from ehr_store.sources.fhir.assays import sort_assays, verdict_of
from ehr_store.sources.fhir.concepts import is_one_of, meaning_of
from ehr_store.sources.fhir.conclusions import known_name, points_of
from ehr_store.sources.fhir.observations import coded_analyte, flag_of, is_critical, observations_of, plain_unit
from ehr_store.sources.fhir.origins import Origins
from ehr_store.sources.fhir.resources import (
    Resource,
    as_list,
    date_of,
    fhir_codes,
    has_category,
    in_order,
    plain_name,
    status_of,
    time_of,
)
from ehr_store.sources.values import words_of
from ehr_store.sources.visits import Observation
from kg_builder.reading.types import Measurement

_MOST_MEASUREMENTS = 500
_COMMENT_CHARACTERS = 200
_NAMELESS = "a test without a name"
_BASELINE_DAYS = range(8, 366)
_UNREAD_FORMS = {"valueDateTime", "valueTime", "valuePeriod", "valueSampledData", "valueAttachment"}
_DENIED = re.compile(r"(?i)\b(no|not|non|none|without|negative|may|can|if)\b")
_LEVEL_WORDS = re.compile(
    r"^(serum|plasma) | (level|lvl|concentration|random|trough|serum|plasma|in serum or plasma)\b"
)
_IMPRESSION = re.compile(r"(?i)(impression|conclusion)s? of ")

Values = Sequence[tuple[Resource, list[Observation]]]  # each Observation resource, oldest first, with what it holds


@dataclass(frozen=True)
class Results:
    """Of all but the measurements and the doubted specimens, only the latest of each test is here."""

    measurements: tuple[Measurement, ...]
    in_words: list[str]
    critical_in_words: list[str]
    unused: list[str]  # numbers of no known analyte, and values such as dates and tracings
    critical_labels: list[str]  # of those in words
    unread_critical: list[str]
    alarming: list[str]  # answers about suicide that are not read
    failed: list[str]
    doubted: list[str]
    remarks: list[str]  # what was written beside a vital sign
    replaced: list[str]  # by a correction, or by a repeat of a spoilt specimen
    survey_answers: int  # not read, since a questionnaire's questions would read as findings


def read_results(observations: Sequence[Resource], origins: Origins) -> Results:
    """`observations` come oldest first."""
    given = _values(observations, origins)
    gone = _replaced(given)
    values = [pair for place, pair in enumerate(given) if place not in gone]
    latest = {_test(resource, each): (resource, each) for resource, own in values for each in own}.values()
    worded = [(resource, each) for resource, each in latest if isinstance(each.value, str)]
    answers = [pair for pair in worded if _is_survey_answer(*pair)]
    given_in_words = [pair for pair in worded if not _is_survey_answer(*pair)]
    read = [(resource, each) for resource, each in given_in_words if not _is_placeholder(each)]
    assays, uncounted = sort_assays([each for resource, each in read if _is_assay(resource, each)])
    to_read = [*(each for resource, each in read if not _is_assay(resource, each)), *assays]
    critical = [(resource, each) for resource, each in given_in_words if is_critical(resource)]
    placeholders = [_with_comment(resource, each) for resource, each in given_in_words if _is_placeholder(each)]
    unused = [(resource, each) for resource, each in latest if not isinstance(each.value, str) and not each.measurement]
    levels = [line for pair in unused if (line := _high_level(*pair))]
    unused = [pair for pair in unused if not _high_level(*pair)]
    numbers = sorted((_number(*pair) for pair in unused), key=lambda line: not line.endswith(")"))  # flagged first
    other_forms = [_label(resource) for resource, own in values if not own and _has_unread_value(resource)]
    return Results(
        measurements=tuple(_measurements(values))[-_MOST_MEASUREMENTS:],
        in_words=[*(line for each in to_read for line in _lines(each)), *levels],
        critical_in_words=[
            _with_comment(*pair) if _is_placeholder(pair[1]) else _in_words(pair[1]) for pair in critical
        ],
        critical_labels=[_short(each.name) for _, each in critical],
        unused=[*map(_in_words, uncounted), *numbers, *(name or _NAMELESS for name in other_forms)],
        unread_critical=[_number(*pair) for pair in latest if _is_unread_critical(*pair)],
        alarming=[_in_words(each) for _, each in answers if _is_alarming(each)],
        failed=[*_without_result(values), *placeholders],
        doubted=[f"{_label(resource)} ({each})" for resource, _ in values for each in _doubts(resource)],
        remarks=[f"{_label(resource)} ({each})" for resource, _ in values if (each := _remark(resource))],
        replaced=[_number(given[place][0], each) for place in sorted(gone) for each in given[place][1]],
        survey_answers=len(answers),
    )


def baselines(
    earlier: Sequence[Resource], measured: Sequence[Measurement], origins: Origins, seen: date
) -> Iterator[Measurement]:
    """Yield the median of the past year, without its last week, for analytes that are judged against their usual."""
    for analyte in {each.analyte for each in measured}.intersection(fhir_codes()["baselines"]):
        coded = [
            each for each in earlier if (like := coded_analyte(each.get("code") or {})) and like.analyte == analyte
        ]
        within = [each for each in coded if (seen - (date_of(time_of(each)) or seen)).days in _BASELINE_DAYS]
        known = [each for each in _measurements(_values(within, origins)) if each.canonical is not None]
        if ordered := sorted(known, key=lambda each: each.canonical or 0):
            yield replace(ordered[(len(ordered) - 1) // 2], baseline=True)


def _values(observations: Sequence[Resource], origins: Origins) -> Values:
    return [(each, list(observations_of(each, origins.of(each, each.get("fullUrl") or "")))) for each in observations]


def _replaced(values: Values) -> set[int]:
    """Return the places of results that were corrected, or were of a spoilt specimen and were repeated that day."""
    tests = defaultdict(list)
    for place, (resource, own) in enumerate(values):
        if own and all(each.measurement for each in own):
            tests[time_of(resource)[:10], *(each.name for each in own)].append((place, resource))
    gone: set[int] = set()
    for results in tests.values():
        corrected = {in_order(each) for _, each in results if _is_correction(each) and "T" in time_of(each)}
        last_sound = max((place for place, each in results if not _doubts(each)), default=-1)
        gone.update(place for place, each in results if in_order(each) in corrected and not _is_correction(each))
        gone.update(place for place, each in results if place < last_sound and _is_spoilt(each))
    return gone


def _is_survey_answer(resource: Resource, result: Observation) -> bool:
    """A flowsheet's "Seizure precautions: yes" is one too, however it is filed."""
    is_about_care = any(word in fhir_codes()["form_words"] for word in words_of(result.name).split())
    is_scan = _IMPRESSION.match(result.name) or re.search(fhir_codes()["scans"], result.name)  # "CT, PE protocol"
    if is_about_care and not (is_scan or is_critical(resource) or has_category(resource, "laboratory", "imaging")):
        return True
    known = [*fhir_codes()["complaints"], *fhir_codes()["last_period"]]
    return has_category(resource, "survey") and not is_one_of(resource.get("code"), known)


def _is_assay(resource: Resource, result: Observation) -> bool:
    is_of_laboratory = has_category(resource, "laboratory") or not resource.get("category")
    return is_of_laboratory and bool(verdict_of(result)) and not _IMPRESSION.match(result.name)


def _is_alarming(answer: Observation) -> bool:
    is_asked = re.search(fhir_codes()["alarming_questions"], answer.name)
    return bool(is_asked and re.search(fhir_codes()["alarming_answers"], str(answer.value)))


def _is_placeholder(result: Observation) -> bool:
    """Read as a line, "Chest pain: N/A" would be chest pain."""
    return words_of(str(result.value)) in fhir_codes()["no_results"]


def _with_comment(resource: Resource, result: Observation) -> str:
    comment = " ".join(_comment(resource).split())[:_COMMENT_CHARACTERS]
    return _in_words(result) + f" ({comment})" * bool(comment)


def _has_unread_value(resource: Resource) -> bool:
    """It gave no value that we read, but has a date, a tracing, words without a label, or only a comment or a mark."""
    parts = [resource, *as_list(resource.get("component"))]
    is_group = resource.get("hasMember") or resource.get("dataAbsentReason")
    forms = (
        _UNREAD_FORMS
        if is_group
        else _UNREAD_FORMS | {"valueString", "valueRatio", "valueRange", "note", "interpretation"}
    )
    return any(part.get(form) for part in parts for form in forms)


def _is_correction(resource: Resource) -> bool:
    return status_of(resource.get("status")) in ("corrected", "amended")


def _is_spoilt(resource: Resource) -> bool:
    """A comment such as "not haemolysed" or "haemolysis may raise this" does not say that it is."""
    return any(not _DENIED.search(sentence) for sentence in _doubts(resource))


def _is_unread_critical(resource: Resource, result: Observation) -> bool:
    if isinstance(result.value, str) or not is_critical(resource):
        return False
    return result.measurement is None or result.measurement.canonical is None


def _test(resource: Resource, result: Observation) -> tuple[object, ...]:
    """A later result replaces one of the same name and form. But one sterile bottle does not undo another's growth."""
    is_in_words = isinstance(result.value, str)
    return result.name, is_in_words, bool(result.measurement), is_in_words and is_critical(resource)


def _measurements(values: Values) -> Iterator[Measurement]:
    for order, (resource, own) in enumerate(values):
        when = time_of(resource)[:16].replace("T", " ")
        coded = [replace(each.measurement, when=when, order=order) for each in own if each.measurement]
        pressures = [each.written for analyte in ("systolic", "diastolic") for each in coded if each.analyte == analyte]
        paired = len(pressures) == len(coded) == 2
        yield from (replace(each, written="/".join(pressures)) if paired else each for each in coded)


def _in_words(result: Observation) -> str:
    return f"{_short(result.name)}: {plain_name({'text': result.value})}"


def _lines(result: Observation) -> list[str]:
    """Each point of an impression gets the report's name, without which it would read as somebody's opinion."""
    if not _IMPRESSION.match(result.name):
        return [_in_words(result)]
    points = points_of(" ".join(str(result.value).split()))
    return [_in_words(replace(result, name=known_name(result.name, point), value=point)) for point in points]


def _amount(result: Observation) -> str:
    return f"{result.comparator}{result.value:g} {plain_unit(result.unit)}".strip()


def _number(resource: Resource, result: Observation) -> str:
    flag, degree = flag_of(resource), "critically " * is_critical(resource)
    return f"{_short(result.name) or _NAMELESS} {_amount(result)}" + f" ({degree}{flag})" * (
        flag not in (None, "normal")
    )


def _high_level(resource: Resource, result: Observation) -> str:
    """A drug's level counts by the laboratory's own mark or range, since its units and limits vary."""
    bare = _LEVEL_WORDS.sub("", words_of(_short(result.name)))
    drug = meaning_of((resource.get("code") or {}) | {"text": bare}, fhir_codes()["drug_levels"])
    if not drug or resource.get("component") or result.comparator.startswith("<"):
        return ""
    limits: Resource = next(iter(as_list(resource.get("referenceRange"))), {})
    highest, flag = (limits.get("high") or {}).get("value"), flag_of(resource)
    is_high = flag == "high" or (
        flag in (None, "abnormal") and highest is not None and float(result.value) > float(highest)
    )
    return f"{drug} level: high ({_amount(result)})" * is_high


def _comment(resource: Resource) -> str:
    return "\n".join(str(note.get("text") or "") for note in as_list(resource.get("note")))


def _remark(resource: Resource) -> str:
    return " ".join(_comment(resource).split()) if has_category(resource, "vital-signs") else ""


def _doubts(resource: Resource) -> list[str]:
    """Return the sentences of its comment that speak of a spoilt specimen. Most comments are set text."""
    sentences = (each.strip() for each in re.split(r"\.(?:\s|$)|\n", _comment(resource)))
    return [each for each in sentences if any(stem in each.lower() for stem in fhir_codes()["spoilt_specimen"])]


def _label(resource: Resource) -> str:
    return _short(plain_name(resource.get("code")))


def _without_result(values: Values) -> Iterator[str]:
    """Yield the tests whose latest attempt failed or has no number, each with the reason if one is given."""
    latest = {plain_name(resource.get("code")): (resource, own) for resource, own in values}
    for name, (resource, own) in latest.items():
        if why := resource.get("dataAbsentReason"):
            yield f"{_short(name)} ({plain_name(why) or status_of(why)})"
        elif resource.keys() & {"valueQuantity", "valueCodeableConcept"} and not own and not resource.get("focus"):
            yield _short(name) or _NAMELESS


def _short(loinc_name: str) -> str:
    return re.sub(r"\s*\[[^\]]*\]", "", loinc_name)
