"""CDA documents in a chart. The patient is invented."""

import base64

import pytest

from copilot_app.consultation.charts import chart_events
from copilot_app.consultation.events import Consultation
from copilot_app.consultation.replay import build_case
from ehr_store.sources.fhir.chart import read_chart
from tests.invented_ehr import PATIENT


def document(body, doctype=""):
    header = "<recordTarget><patientRole><patient><name>Ottoline Quennell</name></patient></patientRole></recordTarget>"
    return f'{doctype}<ClinicalDocument xmlns="urn:hl7-org:v3">{header}<component>{body}</component></ClinicalDocument>'


def section(code, title, text, inner=""):
    content = f'<code code="{code}"/><title>{title}</title><text>{text}</text>{inner}'
    return f"<component><section>{content}</section></component>"


def chart(xml):
    attachment = {"contentType": "application/xml", "data": base64.b64encode(xml.encode()).decode()}
    return read_chart([PATIENT, {"resourceType": "DocumentReference", "content": [{"attachment": attachment}]}], "")


def test_the_narrative_is_read_by_what_each_sections_code_says_it_is(vocabulary):
    sections = [
        section("10157-6", "Relatives", "", section("", "Mother", "<list><item>Seizure</item></list>")),
        section(
            "99999-9", "Ward round", '<paragraph>Vomiting.<content revised="delete"> Headache.</content></paragraph>'
        ),
        section("46240-8", "Encounters", "Haemoptysis"),
        section(
            "8716-3", "Obs", "<table><tbody><tr><td>Pulse</td><td><content>132</content></td></tr></tbody></table>"
        ),
        section("10154-3", "Why seen", "Mrs Quennell has a cough<br/>No fever"),
    ]
    read = chart(document(f"<structuredBody>{''.join(sections)}</structuredBody>"))
    case = build_case(Consultation(chart_events(read)), vocabulary)
    assert {finding: mention.status for finding, mention in case.stated.items()}.items() >= {
        ("cough", "present"),
        ("fever", "absent"),
        ("vomiting", "present"),
        ("tachycardia", "present"),
    }
    assert {"seizure", "headache", "hemoptysis"}.isdisjoint(case.status)
    assert read.texts[0].startswith("Chief complaint:") and "Quennell" not in read.texts[0]


def test_a_body_that_is_not_xml_is_read():
    text = base64.b64encode(b"Wheezy since Monday.").decode()
    assert "Wheezy" in chart(document(f'<nonXMLBody><text representation="B64">{text}</text></nonXMLBody>')).texts[0]


@pytest.mark.parametrize("xml", ["<order>cough</order>", document("<structuredBody>"), document("")])
def test_other_broken_or_empty_xml_is_said_to_be_unread(xml):
    assert chart(xml).texts == () and "documents could not be read" in chart(xml).notices[0]


def test_an_entity_brings_no_file_in(tmp_path):
    (file := tmp_path / "other.txt").write_text("ferrets")
    body = f"<structuredBody>{section('10154-3', '', 'Cough &other;')}</structuredBody>"
    (text,) = chart(document(body, f'<!DOCTYPE ClinicalDocument [<!ENTITY other SYSTEM "{file.as_uri()}">]>')).texts
    assert "Cough" in text and "ferrets" not in text
