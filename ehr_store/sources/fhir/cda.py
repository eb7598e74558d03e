"""The text of a CDA document: its sections' narrative, which is what the author signed. Coded entries repeat it."""

import base64
from collections.abc import Iterator
from typing import Any

from lxml import etree

from ehr_store.sources.fhir.resources import fhir_codes
from kg_builder.documents.extract import document_text
from kg_builder.documents.webpage import read_html
from kg_builder.runtime.errors import InputError

_CDA = "{urn:hl7-org:v3}"
_OTHER = "History"  # a title that the reader does not know would leave it in the section before
_AS_HTML = {"text": "div", "paragraph": "p", "list": "ul", "item": "li", "content": "span", "footnote": "p"}


def cda_text(data: bytes) -> str:
    """Raises InputError for any other XML."""
    try:
        root = etree.fromstring(data.strip(), etree.XMLParser(resolve_entities=False, remove_comments=True))
    except etree.XMLSyntaxError as error:
        raise InputError("The CDA document is broken.") from error
    if root.tag != f"{_CDA}ClinicalDocument":
        raise InputError("This XML is not a CDA document.")
    if (body := root.find(f"{_CDA}component/{_CDA}nonXMLBody/{_CDA}text")) is not None:
        content = (body.text or "").encode()
        return document_text(base64.b64decode(content + b"==") if body.get("representation") == "B64" else content)
    # Documents often list their sections alphabetically, and the reader gives most weight to how a note opens.
    order = list(fhir_codes()["sections"])
    sections = _sections(root.find(f"{_CDA}component/{_CDA}structuredBody"))
    return "\n\n".join(text for _, text in sorted(sections, key=lambda section: order.index(section[0])))


def _sections(parent: Any, outer_heading: str = _OTHER) -> Iterator[tuple[str, str]]:
    """Yield each section's heading, by its code or that of the section around it, and its text under that heading."""
    for section in () if parent is None else parent.iterfind(f"{_CDA}component/{_CDA}section"):
        code = next((each.get("code") for each in section.iterfind(f"{_CDA}code")), None)
        if code in fhir_codes()["unread_sections"]:
            continue
        heading = next((name for name, codes in fhir_codes()["sections"].items() if code in codes), outer_heading)
        title = " ".join(section.findtext(f"{_CDA}title", "").split()).rstrip(":")
        if text := _narrative(section.find(f"{_CDA}text")):
            own_title = [f"{title}:"] if title and code not in fhir_codes()["sections"][heading] else []
            yield heading, "\n".join([f"{heading}:", *own_title, text])
        yield from _sections(section, heading)


def _narrative(text: Any) -> str:
    if text is None:
        return ""
    for element in text.iter(f"{_CDA}*"):
        name = etree.QName(element).localname
        element.tag = "del" if element.get("revised") == "delete" else _AS_HTML.get(name, name)
    return read_html(etree.tostring(text, encoding="unicode", method="html", with_tail=False)).text.strip()
