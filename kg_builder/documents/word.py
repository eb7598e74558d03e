"""Read a Word file as headings and paragraphs, with its tracked changes accepted."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

import docx
from docx.oxml.ns import qn

from kg_builder.documents.markup import could_be_heading, table_blocks
from kg_builder.documents.types import Block, Contents
from kg_builder.runtime.errors import InputError

_MAX_UNPACKED_BYTES = 300_000_000
_BOLD_LEVEL = 9
_MARKS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# In the Symbol font an "m" is shown as a µ. Taking it for an "m" would turn micrograms into milligrams.
_IN_SYMBOL_FONT = str.maketrans("mab³£", "µαβ≥≤")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def read_word(data: bytes, name: str) -> Contents:
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MAX_UNPACKED_BYTES:
            raise InputError(f"{name}: unpacked, it is over {_MAX_UNPACKED_BYTES // 1_000_000} MB. Split it.")
        document = docx.Document(io.BytesIO(data))
        levels = {style.style_id: _style_level(style.name or "") for style in document.styles}
        return Contents(tuple(_blocks(document.element.body, levels)), document.core_properties.title or "")
    except InputError:
        raise
    except Exception as error:  # zipfile, lxml and python-docx each have their own
        raise InputError(f"{name}: the file is broken, or is not a Word file. Save it again as .docx.") from error


def _style_level(name: str) -> int:
    numbered = re.fullmatch(r"heading (\d)", name, re.I)
    return int(numbered[1]) + 1 if numbered else int(name.lower() == "title")


def _blocks(parent: Any, levels: Mapping[str, int]) -> Iterator[Block]:
    for element in parent:
        if element.tag == qn("w:p"):
            yield _paragraph(element, levels)
        elif element.tag == qn("w:tbl"):
            yield from table_blocks(_rows(element))
        else:
            yield from _blocks(element, levels)


def _rows(table: Any) -> list[list[str]]:
    rows: list[list[str]] = []
    for row in table.findall(qn("w:tr")):
        cells: list[str] = []
        for cell in row.findall(qn("w:tc")):
            merged = cell.vMerge == "continue" and rows and len(cells) < len(rows[-1])
            cells.append(rows[-1][len(cells)] if merged else " ".join(map(_text, cell.iter(qn("w:p")))))
            cells += [""] * (min(cell.grid_span, 50) - 1)
        rows.append(cells)
    return rows


def _paragraph(element: Any, levels: Mapping[str, int]) -> Block:
    text = _text(element).strip()
    if level := levels.get(element.style, 0):
        return Block(text, level)
    if element.find(f"{qn('w:pPr')}/{qn('w:numPr')}") is not None or (element.style or "").startswith("List"):
        return Block(f"- {text}" if text else "")
    bold = all(_is_on(run, "w:b") for run in element.iter(qn("w:r")) if run.text.strip())
    return Block(text, _BOLD_LEVEL if bold and could_be_heading(text) else 0)


def _is_on(run: Any, name: str) -> bool:
    found = run.find(f"{qn('w:rPr')}/{qn(name)}")
    return found is not None and found.get(qn("w:val")) not in ("0", "false")


def _text(paragraph: Any) -> str:
    pieces = []
    for run in paragraph.iter(qn("w:r")):
        gone = next(run.iterancestors(qn("w:del"), qn("w:moveFrom"), _FALLBACK), None) is not None
        if gone or _is_on(run, "w:vanish") or _is_on(run, "w:strike"):
            continue
        raised = run.find(f"{qn('w:rPr')}/{qn('w:vertAlign')}[@{qn('w:val')}='superscript']") is not None
        pieces.append("^" * raised)
        symbols = run.find(f"{qn('w:rPr')}/{qn('w:rFonts')}[@{qn('w:ascii')}='Symbol']") is not None
        for part in run:
            if part.tag == qn("w:sym"):
                pieces.append(chr(0xF000 | int(part.get(qn("w:char"), "0"), 16)))
            elif part.tag == qn("w:t"):
                pieces.append((part.text or "").translate(_IN_SYMBOL_FONT if symbols else {}))
            else:
                pieces.append(_MARKS.get(part.tag, ""))
    return "".join(pieces)
