"""FHIR R4: an export as visits for the records, and one patient's chart as a case."""

from ehr_store.sources.fhir.visits import is_fhir, read_visits

__all__ = ["is_fhir", "read_visits"]
