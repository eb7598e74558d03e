"""The two stages of measurements."""

from kg_builder.reading.clause import Clause
from kg_builder.reading.measurements.results import find_results, fluid_after
from kg_builder.reading.note import Note
from kg_builder.reading.types import Mention


def find_measurements(clause: Clause, note: Note) -> None:
    sentence = clause.sentence
    fluid = note.fluid[1] if note.fluid[0] == sentence.line or sentence.listed else ""
    clause.results = find_results(note.text, clause, note.patient, fluid)
    note.fluid = (sentence.line, fluid_after(clause, fluid))


def report_measurements(clause: Clause, note: Note) -> None:
    for found in clause.results:
        scope = clause.scopes[found.first]
        if scope.unreal or found.stop <= clause.asked:
            clause.set_aside(found.first, found.stop, "advice, a condition or a question")
            continue
        clause.read.update(range(found.first, found.stop))
        note.notices += [found.result.notice] if found.result.notice else []
        denied = scope.denied and (found.result.value is None or clause.answer == "absent")
        for finding, status in found.result.verdict:
            note.mentions.append(
                Mention(
                    finding,
                    "absent" if denied and status == "present" else status,
                    scope.subject,
                    span=clause.span(found.first, found.stop),
                    value=found.result.value,
                    unit=found.result.unit,
                    correction=clause.corrects,
                )
            )
