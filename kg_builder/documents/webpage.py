"""Read HTML and Markdown as headings and paragraphs, as a browser would show them."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from lxml import etree, html

from kg_builder.documents.characters import in_symbol_font, is_symbol_font, visible
from kg_builder.documents.tables import MOST_MERGED, table_blocks
from kg_builder.documents.types import Block, Contents

_SKIPPED = {"title", "script", "style", "nav", "noscript", "template", "svg", "button", "select", "del", "s", "strike"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_LISTS = {"ul", "ol", "li", "dt", "dd", "table", "caption", "td", "th"}
_BREAKS = {*_HEADINGS, *_LISTS, "p", "div", "pre", "blockquote", "section", "article", "summary", "hr", "body"}
_DEPTHS = {"li": 1, "dt": 1, "dd": 2}  # a definition stands under its term
_HIDDEN = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|line-through|opacity\s*:\s*0(?![.\d])", re.I
)
_NO_SIZE = re.compile(r"font-size\s*:\s*0(?![.\d])", re.I)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.I)
_FONT = re.compile(r"(?<![\w-])font-family\s*:([^;]*)", re.I)
_RULE = re.compile(r"(?<![^{}])([^{}]+)\{([^{}]*)\}")
_MEDIA = re.compile(r"@media[^{]{0,200}\{(?:[^{}]*\{[^{}]*\})*\s*\}|/\*[^*]*\*/|<!--|-->")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LINE_BREAK = "\u2028"
_WHITE = re.compile(r"(?<![\w-])color\s*:\s*(?:white|#fff|#ffffff|rgb\(255, ?255, ?255\))\s*(?:;|$)", re.I)
_TIMES = re.compile(r"(?<=[^\W_]|\))\*(?=[^\W_]|\()")  # as emphasis, two of these would turn 2*5 mg into 25 mg
_KEPT_ASTERISK = "\ufdd0"  # a noncharacter, which no text holds


def read_html(text: str, keep_lines: bool = False) -> Contents:
    """`keep_lines` is for a typed note with some tags in it, whose line ends are meant."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # What follows a closing tag of the page would be lost.
    root = etree.fromstring(re.sub(r"(?i)</(?:html|body)>", "", visible(text)).encode(), parser)
    if root is None:
        return Contents(())
    title = root.findtext(".//title") or ""
    _show(root, keep_lines)
    return Contents(tuple(_blocks(root)), title)


def read_markdown(text: str) -> Contents:
    from markdown_it import MarkdownIt

    title = ""
    if front := re.match(r"\s*---\n((?:[\w-]+:.*\n|[ \t-].*\n){1,40}?)---\n", text):
        named = re.search(r"^title:\s*[\"']?(.*?)[\"']?\s*$", front[1], re.M)
        title, text = named[1] if named else "", text[front.end() :]
    text = re.sub(r"(?s)<!--.{0,5000}?-->|</sup>|</?sub>", "", text).replace("<sup>", "^")
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    page = parser.render(_TIMES.sub(_KEPT_ASTERISK, text)).replace(_KEPT_ASTERISK, "*")
    return Contents(read_html(page).blocks, title)


def _style_sheet(root: Any) -> dict[str, str]:
    """Return the styles of simple selectors: ".note", "span.note" and "#note"."""
    styles: dict[str, str] = {}
    for sheet in root.iter("style"):
        for selectors, style in _RULE.findall(_MEDIA.sub("", sheet.text or "")):
            for selector in map(str.strip, selectors.split(",")):
                styles[selector] = f"{styles.get(selector, '')};{style}"[-1000:]
    return styles


def _style(element: Any, sheet: dict[str, str]) -> str:
    names = [f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())]
    styles = [sheet.get(tag + name, "") for name in names for tag in ("", element.tag)]
    face = f"font-family:{element.get('face')}" if element.get("face") else ""
    return ";".join([*styles, face, element.get("style", "")])


def _show(root: Any, keep_lines: bool) -> None:
    """Write into the text what the tags and styles would make of it."""
    sheet, symbolic = _style_sheet(root), set()
    is_on_white = not _may_have_backdrops(root)

    def shown(text: str | None, within: Any) -> str:
        text = _NOT_XML.sub(" ", text or "")
        text = in_symbol_font(text) if within in symbolic else text
        if keep_lines or (within is not None and within.tag == "pre"):
            return re.sub(r"\r*\n|\r", _LINE_BREAK, text)
        return re.sub(r"[ \t\r\n]+", " ", text)

    for element in list(root.iter()):
        style, parent = _style(element, sheet), element.getparent()
        fonts = _FONT.findall(style)
        if is_symbol_font(fonts[-1]) if fonts else parent in symbolic:
            symbolic.add(element)
        element.text = _mark(element, style) + shown(element.text, element)
        element.tail = shown(element.tail, parent)
        is_hidden = _is_hidden(element, style) or (is_on_white and _is_white_on_white(element, style))
        if is_hidden and element.tag not in ("html", "body"):
            element.clear(keep_tail=True)


def _may_have_backdrops(root: Any) -> bool:
    """Say whether anything but an element's own attributes could put a colour behind its text."""
    if root.find(".//link") is not None or root.xpath("//*[contains(@style, 'position')]"):
        return True
    return any(re.search(r"(?i)background|@import", sheet.text or "") for sheet in root.iter("style"))


def _is_white_on_white(element: Any, style: str) -> bool:
    # Within it, an element may set a colour of its own.
    if len(element) or not _WHITE.search(f"color:{element.get('color')};{style}"):
        return False
    attributes = " ".join(str(holder.attrib) for holder in (element, *element.iterancestors()))
    return not re.search(r"(?i)background|bgcolor", attributes)


def _is_hidden(element: Any, style: str) -> bool:
    if _NO_SIZE.search(style):  # mail sets this on a frame, and a size again within it
        return not any("font-size" in part.get("style", "") for part in element.iterdescendants())
    return element.tag in _SKIPPED or "hidden" in element.attrib or bool(_HIDDEN.search(style))


def _mark(element: Any, style: str) -> str:
    if element.tag == "input" and element.get("type") in ("checkbox", "radio"):
        return "☒ " if "checked" in element.attrib else "☐ "
    if element.tag == "sup" or _RAISED.search(style):
        return "^"
    if element.tag == "img" and (element.tail or "").strip():  # within a line, older pages draw ≤ and µ as pictures
        stands_for = _NOT_XML.sub(" ", element.get("alt", "")).strip()
        return f"[picture: {stands_for}]" if len(stands_for) > 2 else stands_for
    return {"br": _LINE_BREAK, "li": "- "}.get(element.tag, "")


def _blocks(root: Any) -> Iterator[Block]:
    text, level, depth = "", 0, 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BREAKS and text.strip(" -" + _LINE_BREAK):
            yield Block(text.replace(_LINE_BREAK, "\n").strip(), level, depth=0 if level else depth)
            text = ""
        depth += _DEPTHS.get(element.tag, 0) * (1 if event == "start" else -1)
        if element.tag in _HEADINGS:
            level = _HEADINGS[element.tag] if event == "start" else 0
        if event == "end":
            text += element.tail or ""
        elif _holds_data(element):
            walk.skip_subtree()
            yield from (Block(_cell_text(caption)) for caption in element.iter("caption"))
            yield from table_blocks(_rows(element), _header_rows(element))
        else:
            text += element.text or ""


def _holds_data(element: Any) -> bool:
    """Mail and old pages also use tables to place whole sections."""
    if element.tag != "table" or next(element.iterdescendants("table", "h1", "h2"), None) is not None:
        return False
    return any(len(row) > 1 for row in element.iter("tr"))


def _rows(table: Any) -> list[list[str]]:
    """A cell that covers several rows is repeated in each, so that a dose keeps its drug."""
    rows = list(table.iter("tr"))
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row.iter("td", "th"):
            while column in grid[number]:
                column += 1
            across, text = _covered(cell, "colspan"), _cell_text(cell)
            # A heading across the whole table is given once.
            texts = [text] * across if len(row) > 1 else [text] + [""] * (across - 1)
            for covered in grid[number : number + _covered(cell, "rowspan")]:
                covered.update(enumerate(texts, column))
    return [[cells.get(column, "") for column in range(max(cells, default=-1) + 1)] for cells in grid]


def _header_rows(table: Any) -> int:
    def is_header(row: Any) -> bool:
        return row.getparent().tag == "thead" or not any(_cell_text(cell).strip() for cell in row.iter("td"))

    rows = list(table.iter("tr"))
    marked = len(list(takewhile(is_header, rows)))
    return marked if marked < len(rows) else 0


def _covered(cell: Any, attribute: str) -> int:
    number = re.match(r"\s*([1-9]\d{0,3})", cell.get(attribute, ""))
    return min(int(number[1]), MOST_MERGED) if number else 1


def _cell_text(cell: Any) -> str:
    for part in cell.iterdescendants(*_BREAKS):
        part.text, part.tail = f"\n{part.text or ''}", f"\n{part.tail or ''}"
    return "".join(cell.itertext())
