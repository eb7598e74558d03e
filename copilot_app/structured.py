"""A case that is given as FHIR or as a phenopacket, where a note could have been."""

import re

from copilot_app.consultation.events import Event
from copilot_app.rare.phenopacket import is_phenopacket, read_phenopacket

_FHIR = re.compile(r'\s*(?:\[\s*)?\{.*?"resourceType"\s*:', re.DOTALL)


def is_fhir(text: str) -> bool:
    return bool(_FHIR.match(text))


def structured_events(text: str, name: str = "bundle.json") -> tuple[Event, ...]:
    """Return none for a note."""
    return json_events(name, text) if is_fhir(text) or is_phenopacket(text) else ()


def json_events(name: str, text: str) -> tuple[Event, ...]:
    """Read a phenopacket, or else a FHIR chart, whose errors give this file's name."""
    if is_phenopacket(text):
        return (read_phenopacket(text),)
    from copilot_app.consultation.charts import chart_events
    from ehr_store.sources.fhir.chart import uploaded_chart

    return chart_events(uploaded_chart(name, text.encode()))
