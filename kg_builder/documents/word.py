"""Read a Word file as headings and paragraphs, with its tracked changes accepted."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from lxml import etree

from kg_builder.documents.characters import in_symbol_font, is_symbol_font
from kg_builder.documents.equations import MATH, as_line
from kg_builder.documents.plain import could_be_heading
from kg_builder.documents.tables import MOST_MERGED, table_blocks
from kg_builder.documents.types import Block, Contents
from kg_builder.runtime.errors import InputError

MAX_UNPACKED_BYTES = 20_000_000  # of the text with its markup; pictures are never unpacked
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = {  # the same names, as "Strict Open XML" has them
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": _W.strip("{}").encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/math": MATH.strip("{}").encode(),
}
_PART = re.compile(r"(?:word|docProps)/(document|styles|header|footnotes|endnotes|core)\d*\.xml")
_BOLD_LEVEL = 9
_MARKS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_WINGDINGS = {0xA8: "☐", 0x6F: "☐", 0x71: "☐", 0x78: "☒", 0xFD: "☒", 0xFE: "☑", 0xFC: "✓", 0xE0: "→"}
_BACKDROPS = (f"{_W}background", f"{_W}pict", "{*}anchor")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


@dataclass(frozen=True)
class _Styles:
    levels: Mapping[str, int]  # of headings
    elements: Mapping[str, Any]
    is_on_white: bool  # there is no page colour, and no shape that could lie behind the text

    def setting(self, run: Any, name: str) -> Any:
        """Return how a run is formatted: in itself, by its style, or by its paragraph's."""
        paragraph = next(run.iterancestors(f"{_W}p"))
        styles = (self.elements.get(_value(run, "rPr/rStyle")), self.elements.get(_value(paragraph, "pPr/pStyle")))
        settings = (_find(holder, f"rPr/{name}") for holder in (run, *styles) if holder is not None)
        return next((setting for setting in settings if setting is not None), None)

    def is_on(self, run: Any, name: str) -> bool:
        return _is_on(self.setting(run, name))

    def is_white_on_white(self, run: Any) -> bool:
        colour = self.setting(run, "color")
        if not self.is_on_white or colour is None or colour.get(f"{_W}val", "").upper() != "FFFFFF":
            return False
        paragraph = next(run.iterancestors(f"{_W}p"))
        holders = [run, *paragraph.findall(f"{_W}pPr")]
        keys = [_value(run, "rPr/rStyle"), _value(paragraph, "pPr/pStyle")]
        for cell in run.iterancestors(f"{_W}tc"):
            table = next(cell.iterancestors(f"{_W}tbl"))
            holders += [*cell.findall(f"{_W}tcPr"), *table.findall(f"{_W}tblPr"), *table.iter(f"{_W}tblPrEx")]
            keys.append(_value(table, "tblPr/tblStyle"))
        holders += [style for key in keys for style in self._with_bases(key)]
        return not any(map(_is_shaded, holders))

    def _with_bases(self, key: str) -> list[Any]:
        styles: list[Any] = []
        while (style := self.elements.get(key)) is not None and style not in styles:
            styles.append(style)
            key = _value(style, "basedOn")
        return styles


def read_word(data: bytes, name: str, as_note: bool) -> Contents:
    """A note keeps its page headers, where a hospital's template puts the age and sex."""
    try:
        parts = _parts(data, name)
        elements = {style.get(f"{_W}styleId"): style for part in parts.get("styles", ()) for style in part}
        levels = {key: _style_level(_value(style, "name")) for key, style in elements.items()}
        backdrops = [each for part in (*parts["document"], *parts.get("header", ())) for each in part.iter(*_BACKDROPS)]
        styles = _Styles(levels, elements, is_on_white=not backdrops)
        headers = parts.get("header", []) if as_note else []
        shown = [*headers, *parts["document"], *parts.get("footnotes", ()), *parts.get("endnotes", ())]
        title = "".join(part.findtext("{*}title") or "" for part in parts.get("core", ()))
        return Contents(tuple(block for part in shown for block in _blocks(part, styles)), title)
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib and lxml each have their own
        raise InputError(f"{name}: the file is broken, or is not a Word file. Save it again as .docx.") from error


def _parts(data: bytes, name: str) -> dict[str, list[Any]]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    wanted = [(named[1], part) for part in archive.infolist() if (named := _PART.fullmatch(part.filename))]
    if sum(part.file_size for _, part in wanted) > MAX_UNPACKED_BYTES:
        raise InputError(f"{name}: unpacked, its text is over {MAX_UNPACKED_BYTES // 1_000_000} MB. Split it.")
    parts: dict[str, list[Any]] = {}
    parser = etree.XMLParser(resolve_entities=False)
    for kind, part in wanted:
        # With a size, no more is unpacked than was declared.
        xml = archive.open(part).read(part.file_size)
        for strict, usual in _STRICT.items():
            xml = xml.replace(strict, usual)
        root = etree.fromstring(xml, parser)
        etree.strip_elements(root, f"{_W}del", f"{_W}moveFrom", _FALLBACK)
        _spell_out_equations(root)
        parts.setdefault(kind, []).append(root)
    return parts


def _spell_out_equations(root: Any) -> None:
    for equation in root.findall(f".//{_W}p//{MATH}oMath"):
        line = as_line(equation)
        equation.clear()
        etree.SubElement(etree.SubElement(equation, f"{_W}r"), f"{_W}t").text = line


def _find(element: Any, path: str) -> Any:
    return element.find(_W + path.replace("/", f"/{_W}"))


def _value(element: Any, path: str) -> str:
    found = _find(element, path)
    return "" if found is None else found.get(f"{_W}val", "")


def _is_on(setting: Any) -> bool:
    return setting is not None and setting.get(f"{_W}val") not in ("0", "false", "off")


def _is_shaded(holder: Any) -> bool:
    """A highlight's value is its colour, and a shading's is its pattern."""
    return any(
        mark.get(f"{_W}val") not in ("clear", "nil", "none") or mark.get(f"{_W}fill", "auto") not in ("auto", "FFFFFF")
        for mark in holder.iter(f"{_W}shd", f"{_W}highlight")
    )


def _style_level(name: str) -> int:
    numbered = re.fullmatch(r"heading (\d)", name, re.I)
    return int(numbered[1]) + 1 if numbered else int(name.lower() == "title")


def _within(parent: Any, *names: str) -> Iterator[Any]:
    """Yield the outermost of these elements, also where a content control wraps them."""
    for element in parent:
        if element.tag in [_W + name for name in names]:
            yield element
        else:
            yield from _within(element, *names)


def _blocks(parent: Any, styles: _Styles) -> Iterator[Block]:
    for element in _within(parent, "p", "tbl"):
        if element.tag == f"{_W}p":
            yield _paragraph(element, styles)
            for box in _within(element, "txbxContent"):
                yield from _blocks(box, styles)
        elif element.find(f".//{_W}tbl") is not None or max(map(len, rows := _rows(element, styles)), default=0) < 2:
            yield from _blocks(element, styles)  # only a frame
        else:
            yield from table_blocks(rows, _header_rows(element))


def _rows(table: Any, styles: _Styles) -> list[list[str]]:
    rows: list[list[str]] = []
    for row in _within(table, "tr"):
        cells = [""] * min(int(_value(row, "trPr/gridBefore") or 0), MOST_MERGED)
        given = list(_within(row, "tc"))
        for cell in given:
            merged = _find(cell, "tcPr/vMerge") is not None and _value(cell, "tcPr/vMerge") != "restart"
            if merged and rows and len(cells) < len(rows[-1]):
                text = rows[-1][len(cells)]
            else:
                text = "\n".join(_text(paragraph, styles) for paragraph in cell.iter(f"{_W}p"))
            more = min(int(_value(cell, "tcPr/gridSpan") or 1), MOST_MERGED) - 1
            cells += [text] + [text if len(given) > 1 else ""] * more
        rows.append(cells)
    return rows


def _header_rows(table: Any) -> int:
    """Count the rows that are repeated on each page, unless they all are."""
    marks = [_is_on(_find(row, "trPr/tblHeader")) for row in _within(table, "tr")]
    return marks.index(False) if False in marks else 0


def _paragraph(element: Any, styles: _Styles) -> Block:
    text, style = _text(element, styles).strip(" \n"), _value(element, "pPr/pStyle")
    if level := styles.levels.get(style, 0):
        return Block(text, level)
    if _find(element, "pPr/numPr") is not None or style.startswith("List"):
        return Block(f"- {text}" if text else "", depth=_depth(element, style))
    bold = all(styles.is_on(run, "b") for run in _within(element, "r") if run.findtext(f"{_W}t", "").strip())
    return Block(text, _BOLD_LEVEL if bold and could_be_heading(text) else 0)


def _depth(item: Any, style: str) -> int:
    """An item is indented by its own level, or by a style such as List Bullet 2."""
    by_style = re.fullmatch(r"List[A-Za-z]*([2-5])", style)
    return int(by_style[1]) if by_style else 1 + int(_value(item, "pPr/numPr/ilvl") or 0)


def _text(paragraph: Any, styles: _Styles) -> str:
    text, was_raised = "", False
    for run in _within(paragraph, "r"):
        if any(styles.is_on(run, name) for name in ("vanish", "strike", "dstrike")) or styles.is_white_on_white(run):
            continue
        font, place = styles.setting(run, "rFonts"), styles.setting(run, "vertAlign")
        shown = "".join(map(_shown, run))
        if font is not None and is_symbol_font(font.get(f"{_W}ascii", "")):
            shown = in_symbol_font(shown)
        raised = place is not None and place.get(f"{_W}val") == "superscript" and bool(shown.strip())
        text += "^" * (raised and not was_raised) + shown
        was_raised = raised
    return text


def _shown(part: Any) -> str:
    if part.tag == f"{_W}sym":
        code = int(part.get(f"{_W}char", "0"), 16) & 0xFF
        return in_symbol_font(chr(code)) if is_symbol_font(part.get(f"{_W}font", "")) else _WINGDINGS.get(code, "•")
    if part.tag == f"{_W}fldChar" and (box := _find(part, "ffData/checkBox")) is not None:
        ticked = _find(box, "checked")
        return "☒" if _is_on(_find(box, "default") if ticked is None else ticked) else "☐"
    return part.text or "" if part.tag == f"{_W}t" else _MARKS.get(part.tag, "")
