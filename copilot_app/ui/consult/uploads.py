"""The text of an uploaded note or FHIR bundle."""

from kg_builder.documents.extract import document_text

NOTE_MEGABYTES = 25


def note_text(name: str, content: bytes) -> str:
    if name.lower().endswith((".json", ".ndjson")) or b'"resourceType"' in content[:2000].replace(b"\0", b""):
        from ehr_store.importing.fhir_case import case_text

        return case_text(name, content)
    return document_text(content, name)
