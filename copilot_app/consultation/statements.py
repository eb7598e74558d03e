"""What each message says, and who the patient is once all have been heard."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from copilot_app.consultation.answers import Answer, answer_in, with_unit, without_opening_no
from copilot_app.consultation.events import Event, Recorded, Said
from copilot_app.consultation.follow_ups import (
    awaited_result,
    corrected_number,
    only_analyte,
    taken_back,
    with_results_redated,
    with_symptom_named,
)
from copilot_app.consultation.identity import differing_details, stated_patient
from copilot_app.consultation.words import chat_pattern
from kg_builder.reading.measurements.analytes import Unit, analytes
from kg_builder.reading.measurements.judging import UNIT_WANTED, units_of
from kg_builder.reading.reader import default_reader
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement, Mention, Patient, Phrase, Reading, Span
from kg_builder.vocabulary.types import Vocabulary

_ANOTHER_PATIENT = (
    "A later message gives a different {}, which now counts. "
    "If it is about another patient, undo it and start a new consultation."
)


@dataclass
class Statement:
    """A message's reading, without the findings that its measurements show: those are judged afresh."""

    reading: Reading
    skipped: tuple[str, ...] = ()  # asked, and not known
    taken_back: str = ""  # the analyte whose last value no longer stands


@dataclass
class Heard:
    patient: Patient = field(default_factory=Patient)
    statements: list[Statement] = field(default_factory=list)  # one for each `Said`


def hear(events: Sequence[Event], vocabulary: Vocabulary) -> Heard:
    heard, before = Heard(), ""
    for event in events:
        if isinstance(event, Recorded):
            heard.patient = _described(heard.patient, Reading(event.patient))
        elif isinstance(event, Said):
            heard.statements.append(_hear_message(event, before, heard, vocabulary))
            before = event.text
    return heard


def _hear_message(event: Said, before: str, heard: Heard, vocabulary: Vocabulary) -> Statement:
    if _gives_a_unit(event.text, heard.statements) or _redates_results(event.text, heard.statements):
        return Statement(Reading())
    if results := awaited_result(event.text, before):
        statement = Statement(Reading(measurements=tuple(replace(m, message=len(heard.statements)) for m in results)))
    else:
        statement = _statement(event, [each.reading for each in heard.statements], heard.patient, vocabulary)
    statement.reading = _queried(statement.reading, event.text, heard.patient)
    heard.patient = _described(heard.patient, statement.reading)
    return _in_earlier_units(statement, heard.statements)


def _redates_results(text: str, statements: list[Statement]) -> bool:
    """If a message says only that the latest results are old or somebody else's, make them so."""
    for statement in reversed(statements):
        if reading := with_results_redated(text, statement.reading):
            statement.reading = reading
            return True
    return False


def _described(known: Patient, reading: Reading) -> Patient:
    """A guess, such as a sex from "he says", only fills a blank."""
    if reading.patient in (known, Patient()):
        return known
    given = {name: value for name, value in asdict(reading.patient).items() if value is not None}
    for guess, name in (("age", "age_years"), ("sex", "sex")):
        if guess in reading.guessed and getattr(known, name) is not None:
            given.pop(name, None)
    return replace(known, **given)


def without(text: str, spans: Sequence[Span]) -> str:
    """Blank out some stretches, so that the rest keeps its place."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _queried(reading: Reading, text: str, known: Patient) -> Reading:
    """Warn of a message that gives another age or sex, and does not say that it corrects the first."""
    differing = differing_details(known, stated_patient(reading))
    if not differing or not reading.mentions or chat_pattern("correction").match(text):
        return reading
    return replace(reading, notices=(*reading.notices, _ANOTHER_PATIENT.format(" and ".join(differing))))


def _read(event: Said, text: str, earlier: Sequence[Reading], patient: Patient) -> Reading:
    reader = default_reader()
    if earlier and (page := with_symptom_named(text, earlier[-1], reader.vocabulary)):
        return page.as_given(reader.read(page.text, message=len(earlier), patient=patient))
    measured = [reading for reading in earlier if reading.measurements or not chat_pattern("repeated").match(text)]
    message, analyte = len(earlier), only_analyte(measured[-1].measurements) if measured else ""
    if (key := (message, patient, analyte)) not in event.readings:
        stated = without_opening_no(text) if message else text
        event.readings[key] = reader.read(stated, message=message, patient=patient, measured_last=analyte)
    reading = event.readings[key]
    if not (corrected := corrected_number(text, earlier, patient)):
        return reading
    given = {measurement.analyte for measurement in corrected.measurements}
    if any(m.analyte not in given for m in reading.measurements) or any(not m.measurement for m in reading.mentions):
        return reading  # it says more than that, so the number may be something else's
    return corrected


def _statement(event: Said, earlier: Sequence[Reading], patient: Patient, vocabulary: Vocabulary) -> Statement:
    text, message = without(event.text, event.opinions), len(earlier)
    reading = _read(event, text, earlier, patient)
    opinions = [Phrase(event.text[a:b], message, (a, b)) for a, b in event.opinions if event.text[a:b].strip("?! ")]
    asked = tuple(filter(None, map(vocabulary.resolve, event.asked)))
    answer = answer_in(text, reading, asked, vocabulary)
    reading = replace(
        reading,
        mentions=tuple(mention for mention in reading.mentions if not mention.measurement),
        notices=tuple(notice for notice in reading.notices if not notice.endswith(UNIT_WANTED)),
        working_diagnosis=(*reading.working_diagnosis, *opinions),
    )
    return _answered(reading, answer, asked, message) if answer else Statement(reading, taken_back=taken_back(text))


def _answered(reading: Reading, answer: Answer, asked: tuple[str, ...], message: int) -> Statement:
    if answer.measurements:
        return Statement(Reading(measurements=tuple(replace(m, message=message) for m in answer.measurements)))
    reading = Reading(working_diagnosis=reading.working_diagnosis) if answer.whole else reading
    unread = tuple(phrase for phrase in reading.unread if phrase.span[0] >= answer.span[1])
    reading = replace(reading, unread=unread, duration_days=None)
    if answer.status is None or (answer.status != "absent" and len(asked) > 1):
        return Statement(reading, skipped=asked)
    said = (
        Mention(f, answer.status, message=message, span=answer.span, duration_days=answer.duration_days) for f in asked
    )
    return Statement(replace(reading, mentions=(*reading.mentions, *said)))


def _gives_a_unit(text: str, statements: list[Statement]) -> bool:
    """If a message is a unit alone, give it to the latest value that has none and can be in it."""
    if len(text) > 40 or not any(c.isalpha() for c in text):
        return False
    for statement in reversed(statements):
        measurements = statement.reading.measurements
        settled = {m: new for m in measurements if m.canonical is None and (new := with_unit(m, text))}
        if settled:
            statement.reading = replace(statement.reading, measurements=tuple(settled.get(m, m) for m in measurements))
            return True
    return False


def _in_earlier_units(statement: Statement, earlier: list[Statement]) -> Statement:
    """After "glucose 22 mmol/L", a "glucose 28" is in mmol/L too."""
    measurements = statement.reading.measurements
    if all(m.canonical is not None or m.value is None for m in measurements):
        return statement
    before = [m for other in (*earlier, statement) for m in other.reading.measurements if m.canonical is not None]
    statement.reading = replace(statement.reading, measurements=tuple(_like(m, before) for m in measurements))
    return statement


def _like(measurement: Measurement, before: list[Measurement]) -> Measurement:
    units = {unit for other in before if other.analyte == measurement.analyte for unit in units_of(other)}
    units = units or _matching_units(measurement.analyte, before)
    if measurement.value is None or measurement.canonical is not None or len(units) != 1:
        return measurement
    unit = units.pop()
    fits = unit in analytes()[measurement.analyte].possible_units(measurement.value)
    return replace(measurement, canonical=unit.convert(measurement.value)) if fits else measurement


def _matching_units(analyte: str, before: list[Measurement]) -> set[Unit]:
    """Beside a creatinine in µmol/L, a urea is in mmol/L."""
    matching = rules("units")["goes_with"].get(analyte, {})
    names = {matching[m.analyte][unit.name] for m in before if m.analyte in matching for unit in units_of(m)}
    return {unit for unit in analytes()[analyte].units if unit.name in names}
