"""An assessment as a note for the chart or a referral, in text or PDF."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import datetime
from typing import cast

from copilot_app.copilot import Copilot
from copilot_app.output import wording
from copilot_app.output.as_text import sections
from copilot_app.output.safety import triage_sections
from copilot_app.reasoning.assessment import Assessment

_LEFT_OUT = ("Ask next", "Similar records")  # these serve the consultation, and other patients have no place in a chart
_FIRST = ("Patient", "Findings", "Not understood")
_CITES_RECORD = re.compile(r"\b[Rr]ecords? \d")
_UNCONFIRMED = "A transcript was given but not confirmed. Its findings are not counted in this assessment."
_FONT = "sans"  # embedded, since the fonts built into PDF readers have no "≠" or "⁹"
_SPELT = str.maketrans({"⁻": "^-", "\t": " "})  # which the font lacks


@dataclass(frozen=True)
class ChartNote:
    title: str
    sections: dict[str, list[str]]
    footer: tuple[str, ...]

    @property
    def text(self) -> str:
        blocks = ["\n  ".join([heading, *lines]) for heading, lines in self.sections.items()]
        return "\n\n".join([self.title, *blocks, "\n".join(self.footer)]) + "\n"

    def pdf(self) -> bytes:
        from font_source_sans_pro import font_files_ttf
        from fpdf import FPDF
        from fpdf.fonts import TTFFont

        pdf = FPDF(format="A4")
        pdf.add_font(_FONT, "", font_files_ttf["SourceSansPro"])
        pdf.add_font(_FONT, "B", font_files_ttf["SourceSansProBold"])
        in_font = cast(TTFFont, pdf.fonts[_FONT]).cmap
        pdf.set_title(self.title)
        pdf.set_margins(18, 16)
        pdf.add_page()

        def write(text: str, size: float = 10, style: str = "", indent_mm: float = 0, before_mm: float = 0) -> None:
            pdf.set_font(_FONT, style, size)
            pdf.ln(before_mm or 0.4)
            if style and pdf.will_page_break(14):
                pdf.add_page()
            pdf.set_x(pdf.l_margin + indent_mm)
            pdf.multi_cell(0, size * 0.46, _printable(text, in_font), align="L", new_x="LMARGIN", new_y="NEXT")

        write(self.title, 14, "B")
        write("Name and record number: " + "_" * 50, before_mm=4)
        for heading, lines in self.sections.items():
            write(heading, 10.5, "B", before_mm=3)
            for line in lines:
                write(line.strip(), indent_mm=6 if line.startswith("  ") else 0)
        write("\n".join(self.footer), 8, before_mm=5)
        return bytes(pdf.output())


def chart_note(assessment: Assessment, copilot: Copilot) -> ChartNote:
    if opinion := assessment.model:
        sentences = [each for each in re.split(r"(?<=\.) ", opinion.reasoning) if not _CITES_RECORD.search(each)]
        assessment = replace(assessment, model=replace(opinion, reasoning=" ".join(sentences)))
    if assessment.differential:
        found = sections(assessment, copilot)
    else:
        found = triage_sections(assessment.triage, copilot.vocabulary) | {"Please note": list(assessment.notices)}
    if assessment.case.unconfirmed:
        found["Please note"].insert(0, _UNCONFIRMED)
    found["Ruled out by the clinician"] = [
        c.name for c in copilot.graph.conditions if c.id in assessment.case.ruled_out
    ]
    found["Left out by the clinician"] = list(
        dict.fromkeys(copilot.vocabulary[m.finding].name for m in assessment.case.paused)
    )
    order = [*(heading for heading in _FIRST if heading in found), *found]
    now, versions = datetime.now().astimezone(), assessment.versions
    model = assessment.model.name if assessment.model else "none used"
    return ChartNote(
        f"DxPilot assessment, {wording.day(now)}, {now:%H:%M}",
        {h: list(filter(None, found[h])) for h in order if h not in _LEFT_OUT and any(found[h])},
        (
            f"{wording.DISCLAIMER} {copilot.graph.pack.notice}",
            f"DxPilot {versions['dxpilot']}. Knowledge pack: {assessment.pack} {versions['pack']}. Model: {model}.",
        ),
    )


def _printable(text: str, in_font: Container[int]) -> str:
    """A character that the font lacks becomes a question mark, never a similar one with another meaning."""
    composed = unicodedata.normalize("NFC", text).translate(_SPELT)
    return "".join(character if character == "\n" or ord(character) in in_font else "?" for character in composed)
