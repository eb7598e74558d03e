"""A visit's Observations, sorted into what is counted, what is read as words and what can only be named."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ehr_store.sources.fhir.observations import flag_of, is_critical, observations_of
from ehr_store.sources.fhir.origins import Origins
from ehr_store.sources.fhir.resources import Resource, as_list, fhir_codes, has_category, plain_name, status_of, time_of
from ehr_store.sources.visits import Observation
from kg_builder.reading.types import Measurement

_MOST_MEASUREMENTS = 500
_IMPRESSION = re.compile(r"(?i)(impression|conclusion)s? of ")
_BETWEEN_POINTS = re.compile(r"(?:^|(?<=\.)\s+)\d\d?[.)]\s+|(?<=\.)\s+(?=[A-Z])")

Values = Sequence[tuple[Resource, list[Observation]]]  # each Observation resource, oldest first, with what it holds


@dataclass(frozen=True)
class Results:
    """Of all but the measurements and the doubted specimens, only the latest of each test is here."""

    measurements: tuple[Measurement, ...]
    in_words: list[str]
    critical_in_words: list[str]
    unused: list[str]  # numbers of no known analyte
    has_unread_critical: bool
    failed: list[str]
    doubted: list[str]
    survey_answers: int  # not read, since a questionnaire's questions would read as findings


def read_results(observations: Sequence[Resource], origins: Origins) -> Results:
    """`observations` come oldest first."""
    values = [(each, list(observations_of(each, origins.of(each, each.get("fullUrl") or "")))) for each in observations]
    latest = {_test(resource, each): (resource, each) for resource, own in values for each in own}.values()
    worded = [(resource, each) for resource, each in latest if isinstance(each.value, str)]
    read = [(resource, each) for resource, each in worded if not has_category(resource, "survey")]
    unused = [(resource, each) for resource, each in latest if not isinstance(each.value, str) and not each.measurement]
    return Results(
        measurements=tuple(_measurements(values))[-_MOST_MEASUREMENTS:],
        in_words=[line for _, each in read for line in _lines(each)],
        critical_in_words=[_in_words(each) for resource, each in read if is_critical(resource)],
        unused=sorted((_number(*pair) for pair in unused), key=lambda line: not line.endswith(")")),  # flagged first
        has_unread_critical=any(is_critical(resource) for resource, _ in unused),
        failed=list(_without_result(values)),
        doubted=list(_doubted(observations)),
        survey_answers=len(worded) - len(read),
    )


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
    points = _BETWEEN_POINTS.split(" ".join(str(result.value).split()))
    return [_in_words(replace(result, value=point)) for point in points if point]


def _number(resource: Resource, result: Observation) -> str:
    flag = f" ({flag_of(resource)})" * (flag_of(resource) not in (None, "normal"))
    return f"{_short(result.name)} {result.value:g}{flag}"


def _doubted(observations: Sequence[Resource]) -> Iterator[str]:
    """Yield the tests whose comment speaks of a spoilt specimen, with that sentence. Most comments are set text."""
    for resource in observations:
        comment = "\n".join(str(note.get("text") or "") for note in as_list(resource.get("note")))
        for sentence in re.split(r"\.(?:\s|$)|\n", comment):
            if any(stem in sentence.lower() for stem in fhir_codes()["spoilt_specimen"]):
                yield f"{_short(plain_name(resource.get('code')))} ({sentence.strip()})"


def _without_result(values: Values) -> Iterator[str]:
    """Yield the tests whose latest attempt failed or has no number, each with the reason if one is given."""
    latest = {plain_name(resource.get("code")): (resource, own) for resource, own in values}
    for name, (resource, own) in latest.items():
        if why := resource.get("dataAbsentReason"):
            yield f"{_short(name)} ({plain_name(why) or status_of(why)})"
        elif "valueQuantity" in resource and not own and not resource.get("focus"):
            yield _short(name)


def _short(loinc_name: str) -> str:
    return re.sub(r"\s*\[[^\]]*\]", "", loinc_name)
