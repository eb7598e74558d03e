"""The findings that a column's name, a list's item or a named value states."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ehr_store.sources.values import read_answer, words_of
from ehr_store.sources.visits import Observation
from kg_builder.reading.types import Measurement, Mention, Patient
from kg_builder.vocabulary.load import load_vocabulary

if TYPE_CHECKING:
    from kg_builder.reading.reader import Reader

_HIGHEST_GRADE = 10
_HABIT = re.compile(r"(?i)^(tobacco )?(smoking|alcohol)( use)?( status)?\b")


@cache
def _named() -> Mapping[str, str]:
    findings = load_vocabulary().findings.values()
    named = {words_of(synonym): finding.id for finding in findings for synonym in finding.synonyms if len(synonym) > 3}
    return named | {words_of(name): finding.id for finding in findings for name in (finding.name, finding.id)}


@lru_cache(maxsize=16384)
def read_phrase(phrase: str) -> tuple[Mention, ...]:
    """Read a finding's id, or a few words."""
    if finding := load_vocabulary().resolve(phrase) or _named().get(" ".join(phrase.lower().replace("_", " ").split())):
        return (Mention(finding),)
    return _reader().read(phrase.replace("_", " ")[:1000], near_matches=False).mentions


@lru_cache(maxsize=4096)
def finding_named(words: str) -> str | None:
    """Return the one finding that these words name, with nothing left over."""
    if finding := load_vocabulary().resolve(words) or _named().get(words):
        return finding
    mentions = read_phrase(words) if len(words) > 3 else ()
    whole = [m for m in mentions if m.status == "present" and m.span and m.span[1] - m.span[0] >= len(words)]
    return whole[0].finding if len(whole) == 1 else None


@lru_cache(maxsize=4096)
def is_measurement(name: str) -> bool:
    return _reader().measure_named(name) is not None


@lru_cache(maxsize=16384)
def is_unbelievable(observation: Observation) -> bool:
    """Say whether a measurement's number says nothing because it is impossible, or in a unit that is not known."""
    from kg_builder.reading.measurements.named import measure_named, measured

    if isinstance(observation.value, str) or not (analyte := measure_named(observation.name)):
        return False
    believed = measured(Measurement(analyte.id), observation.value, observation.unit or None)
    return not (believed or read_observation(observation, Patient()))


@lru_cache(maxsize=16384)
def read_observation(observation: Observation, patient: Patient) -> tuple[Mention, ...]:
    """Read a measurement, or an answer about a finding. Anything else, such as a questionnaire's item, says nothing."""
    if observation.measurement:
        from kg_builder.reading.measurements.judging import mentions_of

        return tuple(mentions_of([observation.measurement], patient))
    name, value, unit = observation.name, observation.value, observation.unit
    if is_measurement(name) and not isinstance(value, str):
        return _reader().read_measurement(name, value, unit or None, patient)
    finding = load_vocabulary().resolve(name) or finding_named(words_of(name[:200]))
    if finding and isinstance(value, str) and (answer := read_answer(value)) is not None:
        return (Mention(finding, "present" if answer else "absent"),)
    if not (finding or is_measurement(name)):
        return read_phrase(value) if isinstance(value, str) and _HABIT.search(name) else ()
    label = load_vocabulary()[finding].name if finding else name
    if isinstance(value, str):
        return _reader().read(f"{label}: {value[:200]} {unit}", patient=patient, near_matches=False).mentions
    if finding and 0 <= value <= _HIGHEST_GRADE:
        return (Mention(finding, "present" if value else "absent"),)
    said = _reader().read(f"{label} {value:g} {unit}", patient=patient, near_matches=False).mentions
    return tuple(mention for mention in said if mention.value is not None)  # 39.2 under "Fever"


def _reader() -> "Reader":
    from kg_builder.reading.reader import default_reader

    return default_reader()
