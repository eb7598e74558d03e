"""A case that is given as FHIR or as a phenopacket, where a note could have been."""

import re

from copilot_app.consultation.events import Event
from copilot_app.rare.phenopacket import is_phenopacket, read_phenopacket

_FHIR = re.compile(r'\s*(?:\[\s*)?\{.*?"resourceType"\s*:', re.DOTALL)


def is_fhir(text: str) -> bool:
    return bool(_FHIR.match(text))


def structured_events(text: str) -> tuple[Event, ...]:
    """Return none for a note."""
    if is_phenopacket(text):
        return (read_phenopacket(text),)
    if not is_fhir(text):
        return ()
    from copilot_app.consultation.charts import chart_events
    from ehr_store.sources.fhir.chart import uploaded_chart

    return chart_events(uploaded_chart("bundle.json", text.encode()))
