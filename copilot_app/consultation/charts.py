"""A patient's chart as the events of a consultation."""

from copilot_app.consultation.events import Event, Recorded, Said
from ehr_store.sources.fhir.chart import Chart


def chart_events(chart: Chart, missing: tuple[str, ...] = ()) -> tuple[Event, ...]:
    """`missing` says what the EHR did not give."""
    notices = (*missing, *chart.notices)
    # The coded results come last, so that they stand over any older value that a note quotes.
    return (
        Recorded(chart.patient, patient_numbers=chart.numbers),
        *map(Said, chart.texts),
        Recorded(chart.patient, measurements=chart.measurements, notices=notices),
    )
