"""The text of a DocumentReference or a DiagnosticReport. No address is followed from here."""

import base64
import binascii
from collections.abc import Mapping
from contextlib import suppress

from ehr_store.sources.fhir.conclusions import named_conclusion, named_report
from ehr_store.sources.fhir.resources import Resource, as_list, name_of, relative
from ehr_store.sources.values import words_of
from kg_builder.documents.extract import text_and_notice
from kg_builder.runtime.errors import InputError

# The plainest first.
_SUFFIXES = {
    "text/plain": ".txt",
    "text/markdown": ".md",
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "application/cda+xml": ".xml",
    "application/hl7-cda+xml": ".xml",
    "application/hl7-v3+xml": ".xml",
    "application/xml": ".xml",
    "text/xml": ".xml",
    "text/rtf": ".rtf",
    "application/rtf": ".rtf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/pdf": ".pdf",
}


def _media_type(attachment: Resource) -> str:
    return str(attachment.get("contentType") or "text/plain").partition(";")[0].strip().lower()


def attachments(document: Resource) -> list[Resource]:
    forms = [content.get("attachment") or {} for content in as_list(document.get("content"))]
    return forms + as_list(document.get("presentedForm"))


def is_readable(attachment: Resource) -> bool:
    return _media_type(attachment) in _SUFFIXES


def readable_attachments(document: Resource) -> list[Resource]:
    return sorted(filter(is_readable, attachments(document)), key=lambda form: list(_SUFFIXES).index(_media_type(form)))


def _read(data: bytes, suffix: str) -> tuple[str, str]:
    if suffix != ".xml":
        return text_and_notice(data, f"attachment{suffix}")
    from ehr_store.sources.fhir.cda import cda_text

    return cda_text(data), ""


def text_and_doubt(document: Resource, binaries: Mapping[str, Resource]) -> tuple[str, str]:
    """Return the first form that can be read, and a report's conclusion. `binaries` are keyed as `Binary/ID`.

    With it comes any notice of hidden, struck-out or scanned parts.
    """
    coded = "; ".join(map(name_of, as_list(document.get("conclusionCode"))))
    conclusion, test = str(document.get("conclusion") or coded).strip(), name_of(document.get("code") or {})
    form, notice = _first_form(document, binaries)
    if not form:
        return named_conclusion(test, conclusion), ""
    # The form may be only a cover sheet.
    apart = "" if words_of(conclusion) in words_of(form) else named_conclusion(test, conclusion)
    return f"{named_report(test, form)}\n\n{apart}".strip(), notice


def _first_form(document: Resource, binaries: Mapping[str, Resource]) -> tuple[str, str]:
    held = {f"#{each.get('id')}": each for each in as_list(document.get("contained"))}
    for attachment in readable_attachments(document):
        link = str(attachment.get("url") or "")
        form = attachment if attachment.get("data") else held.get(link) or binaries.get(relative(link), {})
        if form.get("data") and is_readable(form):
            with suppress(InputError, binascii.Error):
                text, notice = _read(base64.b64decode(form["data"] + "=="), _SUFFIXES[_media_type(form)])
                if text.strip():
                    return text.strip(), notice
    return "", ""
