import io
from dataclasses import replace

from pypdf import PdfReader

from copilot_app.consultation.events import Consultation, RuledOut, Said
from copilot_app.output.chart_note import ChartNote, chart_note
from copilot_app.reasoning.assessment import ModelOpinion


def test_the_note_has_the_case_and_the_versions_and_no_other_patient(toy):
    assessment = toy.assess(Consultation((Said("60-year-old man, cough and fever"), RuledOut("cold"))))
    text = chart_note(
        replace(assessment, model=ModelOpinion("Tiny", None, "It fits. Simulated record 2 has it.", None)), toy
    ).text
    assert "Pneumonia (J18.9)" in text
    assert "Ruled out by the clinician\n  Common cold" in text
    assert f"toy {toy.graph.pack.version}. Model: Tiny." in text
    assert assessment.similar_records
    assert "It fits." in text
    assert "simulated" not in text.lower()


def test_the_pdf_takes_any_text_at_any_length():
    lines = ["Ménière’s, 38.5 °C, CRP ≥ 100, β-blocker, Łódź 发热, L ≠ R, 3 × 10⁹/L", "x" * 500, *["A line."] * 80]
    pages = PdfReader(io.BytesIO(ChartNote("A note", {"Findings": lines}, ("The end.",)).pdf())).pages
    assert "Ménière’s, 38.5 °C, CRP ≥ 100, β-blocker, Łódź ??, L ≠ R, 3 × 10⁹/L" in pages[0].extract_text()
    assert "The end." in pages[1].extract_text()
