"""An uploaded note or FHIR bundle, as events."""

from copilot_app.consultation.events import Event, Said
from kg_builder.documents.extract import document_text

NOTE_MEGABYTES = 25


def upload_events(name: str, content: bytes) -> tuple[Event, ...]:
    if name.lower().endswith((".json", ".ndjson")) or b'"resourceType"' in content[:2000].replace(b"\0", b""):
        from copilot_app.consultation.charts import chart_events
        from ehr_store.sources.fhir.chart import uploaded_chart

        return chart_events(uploaded_chart(name, content))
    return (Said(document_text(content, name), hold_transcript=True),)
