"""An uploaded note, FHIR bundle or phenopacket, as events."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_app.consultation.events import Event, Recorded, Said
from copilot_app.rare.phenopacket import is_phenopacket, read_phenopacket
from kg_builder.documents.extract import text_and_notice
from kg_builder.runtime.textfile import decode_text

NOTE_MEGABYTES = 25


def upload_events(name: str, content: bytes) -> tuple[Event, ...]:
    is_json = name.lower().endswith((".json", ".ndjson"))
    is_fhir = b'"resourceType"' in content[:2000].replace(b"\0", b"")
    text, notice = (decode_text(content, name), "") if is_json or is_fhir else text_and_notice(content, name)
    if is_phenopacket(text):
        return (read_phenopacket(text),)
    if is_json or is_fhir:
        from copilot_app.consultation.charts import chart_events
        from ehr_store.sources.fhir.chart import uploaded_chart

        return chart_events(uploaded_chart(name, content))
    return (Said(text, hold_transcript=True, notice=notice),)


def last_step_length(events: Sequence[Event]) -> int:
    """Return how many of the last events one action added. Only a chart adds several: see `chart_events`."""
    last = events[-1]
    if isinstance(last, Recorded):
        for length, event in enumerate(reversed(events[:-1]), start=2):
            if isinstance(event, Recorded) and replace(event, patient_numbers=()) == Recorded(last.patient):
                return length
            if not isinstance(event, Said) or event.hold_transcript:  # as every note does but a chart's
                break
    return 1
