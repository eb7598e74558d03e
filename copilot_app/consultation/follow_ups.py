"""Messages about a number that was given before: "*145", "2.5 not 5.2", "ignore that potassium"."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_app.consultation.words import chat_pattern
from kg_builder.reading.layout.page import Page
from kg_builder.reading.layout.text import Text
from kg_builder.reading.measurements.analytes import analytes, shown_as
from kg_builder.reading.measurements.named import measure_named, value_alone
from kg_builder.reading.types import Flag, Measurement, Patient, Reading
from kg_builder.vocabulary.types import Vocabulary

_LONGEST = 120  # characters
_LAST_LINES = 600  # characters
_OLDEST = 120


def only_analyte(measurements: Sequence[Measurement]) -> str:
    """Return the analyte of a message that measured just one."""
    measured = {shown_as(m) for m in measurements if m.value is not None and m.analyte != "oxygen_flow"}
    return measured.pop() if len(measured) == 1 else ""


def corrected_number(text: str, earlier: Sequence[Reading], patient: Patient) -> Reading | None:
    """Return the reading of a message that only puts one number in place of another, if it is plain which."""
    if len(text) > _LONGEST or not earlier:
        return None
    if match := chat_pattern("number_for_number").search(text):
        latest = {shown_as(m): m for reading in earlier for m in reading.measurements}
        meant = [analyte for analyte, measurement in latest.items() if measurement.written == match["wrong"]]
        meant += ["age"] * (match["wrong"] == f"{patient.age_years or 0:g}")
    elif match := chat_pattern("number_alone").match(text):
        meant = [analyte] if (analyte := only_analyte(earlier[-1].measurements)) else []
    elif match := chat_pattern("disowned_value").match(text):
        meant = [named.id] if (named := measure_named(match["name"])) else []
    if not match or len(meant) != 1:
        return None
    if meant == ["age"]:
        years = int(match["meant"]) if match["meant"].isdecimal() else 0
        return Reading(Patient(years)) if 0 < years <= _OLDEST else None
    values = value_alone(match["meant"], analytes()[meant[0]])
    corrected = (replace(m, correction=True, message=len(earlier), span=match.span("meant")) for m in values)
    return Reading(measurements=tuple(corrected)) if values else None


def with_symptom_named(text: str, before: Reading, vocabulary: Vocabulary) -> Page | None:
    """Write out "now has one" as the symptom that the message before denied, if it denied just one."""
    if len(text) > _LAST_LINES or not chat_pattern("has_it_now").match(text):
        return None
    denied = {m.finding for m in before.mentions if m.status == "absent" and m.subject == "patient"}
    symptoms = [vocabulary[finding] for finding in denied if vocabulary[finding].kind == "symptom"]
    if len(symptoms) != 1:
        return None
    return Page(Text.given(text).replace(chat_pattern("has_it_now"), lambda _: f"now has {symptoms[0].name}"), ())


def awaited_result(text: str, before: str) -> tuple[Measurement, ...]:
    """Read "it's positive" as the result of the one test that the message before said was awaited."""
    if len(text) > _LONGEST or not (result := chat_pattern("its_result").match(text)):
        return ()
    names = [match["name"] for match in chat_pattern("awaited").finditer(before[-_LAST_LINES:])]
    if len(names) != 1 or not (analyte := measure_named(names[0])) or not _names_one_test(names[0]):
        return ()
    if result["value"]:
        return tuple(replace(m, span=result.span("value")) for m in value_alone(result["value"], analyte))
    flag: Flag = "high" if result["high"] else "normal"
    return (Measurement(analyte.id, written=result[flag], flag=flag, span=result.span(flag)),)


def _names_one_test(words: str) -> bool:
    return " and " not in words and len({measure_named(word) for word in words.split()} - {None}) <= 1


def with_results_redated(text: str, reading: Reading) -> Reading | None:
    """Return an earlier reading as "those bloods were from last year", or "another patient's", leaves it."""
    if len(text) > _LONGEST or not (match := chat_pattern("results_were").match(text)):
        return None
    meant = [m for m in reading.measurements if ("vital" in analytes()[m.analyte].traits) == bool(match["vitals"])]
    kept = [m for m in reading.measurements if m not in meant]
    old = [replace(m, time="past", when=match["old"]) for m in meant if match["old"]]
    return replace(reading, measurements=(*kept, *old)) if meant else None


def taken_back(text: str) -> str:
    """Return the analyte whose last value a message takes back."""
    match = chat_pattern("takes_back").match(text[:_LONGEST])
    analyte = measure_named(match["name"]) if match and len(match["name"].split()) <= 2 else None
    return analyte.id if analyte else ""
