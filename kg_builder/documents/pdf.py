"""Read a PDF as headings and paragraphs, each with its page."""

import io
import logging
import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain, compress, count, groupby, repeat
from typing import Any, NamedTuple

from pypdf import PdfReader

from kg_builder.documents.characters import in_symbol_font, is_symbol_font
from kg_builder.documents.pdf_paint import Paint, Visitor, blanking
from kg_builder.documents.pdf_tables import Line, with_columns
from kg_builder.documents.plain import could_be_heading, heading_level, unwrap
from kg_builder.documents.types import Block, Contents
from kg_builder.runtime.errors import InputError

MAX_PAGES = 3000
_MARGIN_LINES = 2
_SCRIPT_SIZE = 0.8  # of a superscript, against the text before it
_RAISED_SIZE = 0.9  # a browser prints a larger one, which is known by its height
_RAISED_BY = 0.2  # of the size of the text before it
_LETTER_WIDTH = 0.55  # of its size; most type is narrower
_CELL_GAP = 1.5  # of the size
_STRUCK_OUT = "[partly struck out: see the page]"

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings may quote the document


class _Style(NamedTuple):
    size: float
    font: str
    baseline: float = 0.0
    left: float = 0.0  # where its run of text begins


@dataclass(frozen=True)
class _Page:
    lines: list[Line]
    is_scanned: bool
    had_hidden_text: bool
    may_have_hidden_text: bool
    lost_struck_out_text: bool


def read_pdf(data: bytes, name: str, as_note: bool) -> Contents:
    try:
        reader = PdfReader(io.BytesIO(data))
        # A file that only restricts printing or editing opens with the empty password.
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError(f"{name}: the PDF is encrypted. Save a copy without a password.")
        if len(reader.pages) > MAX_PAGES:
            raise InputError(f"{name}: the PDF is over the limit of {MAX_PAGES:,} pages. Split it.")
        pages = [_read_page(page, number, as_note) for number, page in enumerate(reader.pages, start=1)]
        title = str(reader.metadata.title or "") if reader.metadata else ""
    except InputError:
        raise
    except Exception as error:  # a damaged file makes pypdf raise almost anything
        raise InputError(f"{name}: the PDF is broken. Save or download it again.") from error
    if not any(page.lines for page in pages) or all(page.is_scanned for page in pages):
        raise InputError(f"{name}: the PDF has no text, so it may be a scan. Run text recognition (OCR) on it first.")
    if as_note:  # the page header may hold the age, and the reader tells a wrapped line from a table's row itself
        blocks = tuple(Block(line.text) for page in pages for line in page.lines)
        # The notice stays with the case, and a file is often named after its patient.
        return Contents(blocks, title, _notice("The PDF", pages, "was read like the rest, so check the findings"))
    lines = [line for page in _without_margins([page.lines for page in pages]) for line in with_columns(page)]
    lines = [replace(line, text=f"{line.text} {_STRUCK_OUT}") if line.is_struck_out else line for line in lines]
    return Contents(tuple(_blocks(lines)), title, _notice(name, pages, "was kept, with a warning,"))


def _notice(name: str, pages: list[_Page], struck_out_fate: str) -> str:
    found_on = {
        "pages that are only a picture were not read": [page.is_scanned for page in pages],
        "hidden text was left out of pages": [page.had_hidden_text for page in pages],
        "text that may be hidden, or recognised from a scan, was kept from pages": [
            page.may_have_hidden_text for page in pages
        ],
        "struck-out text was left out of pages": [page.lost_struck_out_text for page in pages],
        f"struck-out text {struck_out_fate} from pages": [
            any(line.is_struck_out for line in page.lines) for page in pages
        ],
    }
    sentences = []
    for what, found in found_on.items():
        if numbers := [str(number) for number in compress(count(1), found)]:
            sentences.append(f"{name}: {what}: {', '.join(numbers[:10])}{', ...' * (len(numbers) > 10)}.")
    return " ".join(sentences)


def _read_page(page: Any, number: int, as_note: bool) -> _Page:
    """A guideline keeps its struck-out text, since its reader sees the warning beside it. A note's would count."""
    paint = Paint(page)
    lines = _lines(page, number, paint.before, paint.after)
    visibilities = [paint.visibility(run) for run in paint.runs]
    shown = lines
    if hidden := {at for at, visibility in enumerate(visibilities) if visibility == "hidden"}:
        shown = _lines(page, number, blanking(hidden))
    had_hidden_text = _letters(shown) != _letters(lines)  # white spaces are common, and hide nothing
    if dropped := paint.cleanly_struck_out() if as_note else set():
        shown = _lines(page, number, blanking(hidden | dropped))
    struck = {
        round(run.baseline) for at, run in enumerate(paint.runs) if at not in dropped and paint.is_struck_out(run)
    }
    return _Page(
        [replace(line, is_struck_out=bool(line.baselines & struck)) for line in shown],
        is_scanned=len(shown) <= 2 and _has_picture(page) and sum(len(line.text) for line in shown) < 60,
        had_hidden_text=had_hidden_text,
        may_have_hidden_text="doubtful" in visibilities,
        lost_struck_out_text=bool(dropped),
    )


def _letters(lines: list[Line]) -> str:
    return "".join(word for line in lines for word in line.text.split())


def _has_picture(page: Any) -> bool:
    return "/Resources" in page and "/XObject" in page["/Resources"]


def _lines(page: Any, number: int, before: Visitor, after: Visitor | None = None) -> list[Line]:
    styles: list[_Style] = []  # of each visible character

    def visit(text: str, matrix: list[float], text_matrix: list[float], font: Any, size: float) -> None:
        scale = math.hypot(*matrix[2:4]) * math.hypot(*text_matrix[2:4])
        baseline = text_matrix[4] * matrix[1] + text_matrix[5] * matrix[3] + matrix[5]
        left = text_matrix[4] * matrix[0] + text_matrix[5] * matrix[2] + matrix[4]
        font_name = str(font.get("/BaseFont", "") if font else "").lower()
        style = _Style(round(size * scale * 2) / 2, font_name, baseline, left)
        styles.extend([style] * len("".join(text.split())))

    whole = page.extract_text(visitor_text=visit, visitor_operand_before=before, visitor_operand_after=after)
    lines, at = [], 0
    for text in filter(None, map(str.strip, whole.splitlines())):
        length = len("".join(text.split()))
        own, at = styles[at : at + length] or [_Style(0.0, "")], at + length
        size = Counter(style.size for style in own).most_common(1)[0][0]
        bold, pieces = all("bold" in style.font for style in own), _as_shown(text, own)
        baselines = frozenset(round(style.baseline) for style in own)
        cells, runs = _cells(pieces, own), _runs(pieces, own)
        lines.append(Line("".join(pieces), size, bold, number, cells, runs, baselines=baselines))
    return lines


def _cells(pieces: list[str], styles: list[_Style]) -> tuple[str, ...]:
    """Part a line where a run begins well beyond the likely end of the one before."""
    cells, run, written = [""], styles[0], 0
    for piece, style in zip(pieces, chain(styles, repeat(styles[-1])), strict=False):
        if style.left != run.left:
            if piece[0].isspace() and style.left - run.left > (written * _LETTER_WIDTH + _CELL_GAP) * run.size:
                cells.append("")
            run, written = style, 0
        cells[-1] += piece
        written += len(piece)
    return tuple(cell.strip() for cell in cells)


def _runs(pieces: list[str], styles: list[_Style]) -> tuple[tuple[int, str], ...]:
    runs, before = [(round(styles[0].left), "")], styles[0]
    for piece, style in zip(pieces, chain(styles, repeat(styles[-1])), strict=False):
        if style.left != before.left and piece[0].isspace():
            runs.append((round(style.left), ""))
        runs[-1], before = (runs[-1][0], runs[-1][1] + piece), style
    return tuple((left, text.strip()) for left, text in runs)


def _as_shown(text: str, styles: list[_Style]) -> list[str]:
    """Return each character, after its spaces, with what only the type tells.

    A raised 9 after 10 does not make 109, and an "m" in the Symbol font is a µ.
    """
    shown: list[str] = []
    before = styles[0]
    for piece, style in zip(re.findall(r"\s*\S", text), chain(styles, repeat(styles[-1])), strict=False):
        # After a capital, a small digit is lowered, and part of a name: SpO2, B12.
        is_small = style.size < before.size * _SCRIPT_SIZE and not shown[-1][-1].isupper()
        if piece[-1] in "0123456789-−" and (is_small or (len(piece) == 1 and _is_raised(style, before))):
            piece = "^" + piece.lstrip()
        shown.append(in_symbol_font(piece) if is_symbol_font(style.font) else piece)
        before = style
    return shown


def _is_raised(style: _Style, before: _Style) -> bool:
    return style.size < before.size * _RAISED_SIZE and style.baseline - before.baseline > before.size * _RAISED_BY


def _without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Drop running heads and page numbers: lines at the top or foot that most pages repeat."""

    def key(line: Line) -> tuple[str, float]:
        return re.sub(r"(?i)^\d+$|page \d+", "#", line.text), line.size

    edges = [{*lines[:_MARGIN_LINES], *lines[-_MARGIN_LINES:]} for lines in pages]
    counts = Counter(repeated for lines in edges for repeated in set(map(key, lines)))
    least = max(3, len(pages) * 0.6)
    return [
        [line for line in lines if line not in edge or line.bold or counts[key(line)] < least]
        for lines, edge in zip(pages, edges, strict=True)
    ]


def _blocks(lines: list[Line]) -> list[Block]:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0.0)
    larger = sorted((size for size in sizes if size >= body + 1), reverse=True)
    styled = bool(larger) or len({line.bold for line in lines}) > 1

    def level(line: Line) -> int:
        if line.is_row and not line.bold:
            return 0
        if not styled:
            return heading_level(line.text, False)
        if line.size in larger:
            return 1 + larger.index(line.size) if len(line.text.split()) <= 16 else 0
        return len(larger) + 1 if line.bold and could_be_heading(line.text) else 0

    blocks = []
    for (rank, page, are_rows), run in groupby(lines, lambda line: (level(line), line.page, line.is_row)):
        join = " ".join if rank else "\n".join if are_rows else unwrap
        blocks.append(Block(join([line.text for line in run]), rank, page))
    return blocks
