"""An uploaded note, FHIR bundle or phenopacket, as events."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_app.consultation.events import Event, Recorded, Said
from copilot_app.structured import json_events, structured_events
from kg_builder.documents.extract import text_and_notice
from kg_builder.runtime.textfile import decode_text

NOTE_MEGABYTES = 25


def upload_events(name: str, content: bytes) -> tuple[Event, ...]:
    if name.lower().endswith((".json", ".ndjson")):
        return json_events(name, decode_text(content, name))
    text, notice = text_and_notice(content, name)
    return structured_events(text, name) or (Said(text, hold_transcript=True, notice=notice),)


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
