"""The reader's two stages for measurements: find them in a clause, and report those that its context lets stand."""

import re
from collections.abc import Callable
from dataclasses import replace

from kg_builder.reading.clause import Clause, Scope
from kg_builder.reading.context.dating import is_from_another_year
from kg_builder.reading.context.occasions import is_at_peak_effort
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.measurements import limits
from kg_builder.reading.measurements.analytes import analytes, shown_as
from kg_builder.reading.measurements.judging import differences, judge, mentions_of, unit_question
from kg_builder.reading.measurements.pieces import MEASURING, cut, may_measure
from kg_builder.reading.measurements.results import Result
from kg_builder.reading.measurements.scan import Scan
from kg_builder.reading.note import Leftover, Note
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement, Mention, Span, Status

_LISTS = ("drugs", "allergies")  # sections whose numbers are doses
_RESPELT_FROM = 6
_MOST_VALUES = 1_500
_TOO_MANY = f"Only the first {_MOST_VALUES:,} values of this text were read. Send the latest results on their own."
_GAP = 3  # characters between two sentences
_YEARS = 180  # days
_RECENT = 12  # measurements among which a lying pressure is sought for a standing one


def find_measurements(clause: Clause, note: Note) -> None:
    sentence, text = clause.sentence, note.text
    respelt = {token.start: token.word for token in clause.tokens if token.end - token.start >= _RESPELT_FROM}
    if not may_measure(text, sentence.start, sentence.end, respelt):
        return
    if len(note.measurements) >= _MOST_VALUES:
        note.notices += [_TOO_MANY] * (_TOO_MANY not in note.notices)
        return
    pieces = cut(text, sentence.start, sentence.end, respelt)
    if not any(piece.means(*MEASURING) for piece in pieces):
        return
    line, specimen = note.fluid
    scan = Scan(text, pieces, specimen if line == sentence.line or sentence.listed else "")
    if last := _just_before(note, sentence.start):
        scan.previous = analytes()[shown_as(last)]
    elif note.measured_last and not note.measurements:
        scan.previous = analytes()[note.measured_last]
    scan.guesses = sentence.section not in _LISTS
    results = [result for result in scan.read() if _tokens(clause, result.span)]
    clause.results = [result for result in results if not any(drops(result, clause, note) for drops in _FILTERS)]
    clause.results = limits.set_apart(clause.results, text, sentence.start, note.measurements)
    note.fluid = (sentence.line, scan.specimen)
    for result in clause.results:
        if not result.unread and not (result.analyte and "shared" in result.analyte.traits):
            clause.taken.update(_tokens(clause, result.span))


def _just_before(note: Note, start: int) -> Measurement | None:
    """Return the value with which the last sentence ended."""
    last = note.measurements[-1] if note.measurements else None
    return last if last and last.span and last.value is not None and 0 <= start - last.span[1] <= _GAP else None


def _tokens(clause: Clause, span: Span) -> list[int]:
    return [index for index, token in enumerate(clause.tokens) if token.start < span[1] and span[0] < token.end]


def _is_part_of_a_phrase(result: Result, clause: Clause, _note: Note) -> bool:
    """A longer phrase wins if it means something else: "history of high blood pressure"."""
    if not result.name or not (own := _tokens(clause, result.name)):
        return False
    phrases = clause.hits["finding"] + clause.hits["denial"] + clause.marked("mask")
    same = {finding for m in result.measurements for finding in analytes()[m.analyte].findings}
    longer = (hit for hit in phrases if hit.first <= own[0] and own[-1] < hit.stop and hit.size > len(own))
    return any(hit.value not in same for hit in longer)


def _is_another_things_word(result: Result, clause: Clause, _note: Note) -> bool:
    """The "low" of "checked BP low back pain", and the "irregular" of "pulse 80, irregular periods"."""
    word = result.word or (result.span if result.states else None)
    if not word or not (own := _tokens(clause, word)) or (result.name and word[0] < result.name[0]):
        return False
    leads = any(hit.first == own[-1] + 1 for hit in clause.hits["finding"] + clause.hits["site"] + clause.hits["group"])
    return leads and (bool(result.states) or result.measurements[0].flag == "low")


def _is_still_a_complaint(result: Result, _clause: Clause, note: Note) -> bool:
    """ "A fever of 37.2" is still what the patient complains of. A form's "Fever: 36.9" is only the reading."""
    is_field = bool(re.match(r"\w+\s?[:=]", note.text[result.span[0] : result.span[1]]))
    return result.complaint and not is_field and not any(judge(m, note.patient).abnormal for m in result.measurements)


def _is_a_guessed_temperature(result: Result, clause: Clause, note: Note) -> bool:
    """A bare "38.2" is a temperature only if nothing before it can be its name, as "MCHC" can."""
    bare = re.fullmatch(r"[\d.,]+", note.text[result.span[0] : result.span[1]])
    if not bare or not result.analyte or result.analyte.id != "temperature" or result.measurements[0].unit:
        return False
    first = _tokens(clause, result.span)[0]
    ended = [*clause.hits["finding"], *clause.hits["denial"], *clause.hits["head"], *clause.marked("normal_after")]
    after_value = clause.word(first - 1)[:1].isdigit() or clause.word(first - 1) == "%"
    free = clause.word(first - 1) in ("", ",") or after_value or any(hit.stop == first for hit in ended)
    alone = len(clause.tokens) == 1 and "\n" in note.text[max(clause.sentence.start - 3, 0) : clause.sentence.start]
    return not free or alone or clause.sentence.section == "tests"


def _is_a_dose(result: Result, clause: Clause, _note: Note) -> bool:
    """In a list of drugs, "potassium 10" is a tablet. A concentration is a result wherever it stands."""
    if clause.sentence.section not in _LISTS:
        return False
    if result.unread or not result.analyte:
        return bool(result.unread)
    return "supplement" in result.analyte.traits and "/" not in (result.measurements[0].unit or "").replace("mEq/", "")


def _is_a_strength(result: Result, clause: Clause, note: Note) -> bool:
    """The "100/50" after a drug's name is no blood pressure."""
    if not note.text[result.span[0]].isdigit() or not result.analyte or result.analyte.id != "systolic":
        return False
    first, vocabulary = _tokens(clause, result.span)[0], clause.grammar.vocabulary
    return any(hit.stop == first and vocabulary[hit.value].kind == "drug" for hit in clause.hits["finding"])


_FILTERS: tuple[Callable[[Result, Clause, Note], bool], ...] = (
    _is_part_of_a_phrase,
    _is_another_things_word,
    _is_still_a_complaint,
    _is_a_guessed_temperature,
    _is_a_dose,
    _is_a_strength,
)


def report_measurements(clause: Clause, note: Note) -> None:
    found: list[Measurement] = []
    for result in clause.results:
        own = _tokens(clause, result.span)
        scope = clause.scopes[own[0]]
        if result.aside or scope.unreal or own[-1] < clause.asked:
            clause.set_aside(own[0], own[-1] + 1, result.aside or "advice, a condition or a question")
            continue
        if _is_raised_by_effort(result, own[0], clause, note):
            clause.set_aside(own[0], own[-1] + 1, "reached in a stress test")
            continue
        clause.read.update(own, _tokens(clause, result.word) if result.word else ())
        if result.states:
            note.mentions.append(Mention(result.states[0], result.states[1], scope.subject, span=result.span))
        elif result.unread and scope.subject == "patient":
            note.unread.append(Leftover(result.span, False, True, False, result.unread))
        elif result.measurements and (diagnosis := _standing_diagnosis(result, clause)):
            status: Status = "absent" if scope.denied else "present"
            note.mentions.append(Mention(diagnosis, status, scope.subject, span=result.span))
        elif result.measurements:
            found += _in_context(result, scope, clause, note)
    _add_judged(note, found)


def _is_raised_by_effort(result: Result, first: int, clause: Clause, note: Note) -> bool:
    """A pressure that falls in a stress test is still a finding."""
    if not result.measurements or not is_at_peak_effort(clause, first):
        return False
    shown = {
        mention.finding for mention in mentions_of(result.measurements, note.patient) if mention.status == "present"
    }
    return result.measurements[0].analyte in word_class("raised_by_effort") and "hypotension" not in shown


def _add_judged(note: Note, found: list[Measurement]) -> None:
    note.measurements += found
    note.mentions += mentions_of(found, note.patient)
    if any(measurement.position for measurement in found):
        note.mentions += differences([m for m in note.measurements[-_RECENT:] if m.subject == "patient"])
    verdicts = ((m, judge(m, note.patient)) for m in found if m.value is not None and m.canonical is None)
    note.notices += [unit_question(measurement, verdict) for measurement, verdict in verdicts if verdict.in_doubt]


def _standing_diagnosis(result: Result, clause: Clause) -> str | None:
    """ "High blood pressure for six years" is no reading of today."""
    stop = _tokens(clause, result.span)[-1] + 1
    lasts = any(p.kind == "for" and p.days >= _YEARS and 0 <= p.first - stop <= 3 for p in clause.periods)
    lasts |= clause.word(stop) == "since" and bool(re.fullmatch(r"(?:19|20)\d\d", clause.word(stop + 1)))
    measurement = result.measurements[0]
    if result.word and measurement.flag == "high" and (lasts or clause.sentence.section == "past"):
        return str(rules("measure_words")["standing"].get(measurement.analyte, "")) or None
    return None


def _is_of_an_old_test(result: Result, clause: Clause) -> bool:
    """ "Echo 2021: EF 30%". A vital sign or a blood result after it is no part of the test."""
    shown = result.measurements[0].analyte in word_class("shown_by_imaging")
    return shown and is_from_another_year(clause, _tokens(clause, result.span)[-1])


def _dated_by_visit(measurements: list[Measurement], result: Result, clause: Clause, note: Note) -> list[Measurement]:
    """A normal test that is told with another visit excludes nothing today. An abnormal value may yet be today's,
    unless it is plainly part of that visit's story.
    """
    first = _tokens(clause, result.span)[0]
    if first in clause.earlier_stay:
        end = clause.tokens[clause.earlier_stay[-1]].end
        return [replace(m, time="past") if m.order <= 0 and m.span and m.span[0] < end else m for m in measurements]
    visits = [
        c for c in clause.marked("other_visit") if c.stop <= first and not clause.is_a(c.first - 1, "compares_with")
    ]
    if not visits or any(visits[-1].stop <= cue.first <= first for cue in clause.marked("new", "complaint")):
        return measurements
    if measurements[0].order > 0 or "vital" in analytes()[measurements[0].analyte].traits:
        return measurements
    return [m if judge(m, note.patient).abnormal else replace(m, time="past") for m in measurements]


def _in_context(result: Result, scope: Scope, clause: Clause, note: Note) -> list[Measurement]:
    """Return the measurements that stand. "No raised CRP" is none, and only denies a finding."""
    measurements = [replace(m, subject=scope.subject, correction=clause.corrects) for m in result.measurements]
    worded = measurements[0].value is None
    if (worded and scope.past) or _is_of_an_old_test(result, clause):
        measurements = [replace(measurement, time="past") for measurement in measurements]
    measurements = _dated_by_visit(measurements, result, clause, note)
    denied = result.negated or (scope.denied and ((worded and bool(result.word)) or clause.answer == "absent"))
    denied |= scope.denied and result.complaint and bool(measurements[0].comparator)  # "no fever over 38"
    if denied and measurements[0].flag != "normal":
        shown = (m for m in mentions_of(measurements, note.patient) if m.status == "present")
        note.mentions += [replace(mention, status="absent", measurement=None) for mention in shown]
        return []
    return measurements
