"""Look a clause up in the lexicon, and mark its lengths of time."""

from kg_builder.reading.clause import Clause
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note
from kg_builder.reading.patient import names_the_patient
from kg_builder.reading.periods import find_periods

_DAYS_A_YEAR = 365.25


def look_up(clause: Clause, note: Note) -> None:
    hits = clause.hits = note.lexicon.find(clause.tokens)
    # "Pedal pulses" do not throb, and "how severe is it?" does not say that it is severe.
    measured = {hit[:2] for hit in hits["measure"]}
    hits["quality"] = [
        hit
        for hit in hits["quality"]
        if hit[:2] not in measured and not (hit.first < clause.asked and clause.is_a(hit.first - 1, "asks_degree"))
    ]
    # In "my mother has a cough" the mother is the patient.
    hits["cue"] = [
        cue
        for cue in hits["cue"]
        if clause.word(cue.first) != note.relative and not names_the_patient(clause.tokens[cue.first], note.patient)
    ]


def mark_periods(clause: Clause, note: Note) -> None:
    age_days = (note.patient.age_years or 0) * _DAYS_A_YEAR
    clause.periods = [
        period
        for period in find_periods(clause.tokens)
        if period.days != age_days
        and not any(start <= clause.tokens[period.first].start < end for start, end in note.patient_spans.values())
    ]
    dates = _dating_words(clause)
    # The number in "sick x3 days" counts days.
    counts = {period.first + 1 for period in clause.periods if clause.word(period.first)[:1].isdigit()}
    for kind in ("group", "factor", "finding"):
        clause.hits[kind] = [hit for hit in clause.hits[kind] if hit.first not in dates and hit.stop not in counts]


def _dating_words(clause: Clause) -> set[int]:
    """A cough since last night is no night cough."""
    named = (period for period in clause.periods if clause.is_a(period.first, "names_a_day"))
    times = (hit.first for hit in clause.hits["factor"] if hit.value in word_class("time_of_day"))
    pointed_at = {
        index
        for index in times
        if clause.is_a(index - 1, "points_at_a_time") or clause.is_a(index - 2, "began") or clause.is_a(index + 1, "of")
    }
    return pointed_at | {index for period in named for index in range(period.first + 1, period.stop)}
