"""Read HTML, Markdown and plain text as headings and paragraphs."""

import re
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser

from kg_builder.documents.types import Block, Contents

_SKIPPED = {"script", "style", "nav", "noscript", "template", "svg", "button", "select", "del", "s", "strike"}
_BREAKS = {"p", "div", "li", "dt", "dd", "ul", "ol", "pre", "blockquote", "section", "article", "hr", "caption", "body"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)[.)]?\s+[A-Z]")
_DOSE = re.compile(r"\d\s*(?:mg|g|mcg|micrograms?|ml|units?|mmol|%)(?!\w)", re.I)
_MOST_HEADING_WORDS = 10


def table_blocks(rows: Sequence[Sequence[str]]) -> Iterator[Block]:
    """Yield each row. A passage may start in the middle of a table, so a cell carries its column's name."""
    rows = [[" ".join(cell.split()) for cell in row] for row in rows if any(cell.strip() for cell in row)]
    for number, row in enumerate(rows):
        cells = [cell for cell in row if cell]
        text = f"{cells[0].rstrip(':')}: {' '.join(cells[1:])}" if len(cells) > 1 else cells[0]
        if number and len(cells) > 1 and len(row) == len(rows[0]) > 2:
            pairs = (f"{column}: {cell}" if column else cell for column, cell in zip(rows[0], row, strict=True) if cell)
            yield Block(text, labelled="; ".join(pairs))
        else:
            yield Block(text, labelled=" | ".join(cells) if len(cells) > 2 else "")


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.title = ""
        self._pieces: list[str] = []
        self._level = 0
        self._skipping: list[str] = []
        self._rows: list[list[str]] | None = None
        self._preformatted = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipping:
            self._skipping += [tag] * (tag == self._skipping[0])
        elif tag in _SKIPPED or (tag in ("div", "span", "section") and _is_hidden(dict(attrs))):
            self._skipping = [tag]
        elif tag in ("br", "sup"):
            self._pieces.append("\n" if tag == "br" else "^")
        elif tag in _HEADINGS or tag in ("table", "title"):
            self.finish()
            self._level, self._rows = _HEADINGS.get(tag, 0), [] if tag == "table" else None
        elif self._rows is not None:
            self._in_table(tag)
        elif tag in _BREAKS or tag in ("tr", "td", "th"):
            if self._pieces != ["- "] and not self._level:
                self.finish()
            self._pieces += ["- "] * (tag == "li")
            self._preformatted = tag == "pre"

    def _in_table(self, tag: str) -> None:
        assert self._rows is not None
        if tag in ("tr", "td", "th"):
            self._end_cell()
            self._rows += [[]] * (tag == "tr" or not self._rows)
            self._rows[-1] += [""] * (tag != "tr")
        elif tag in _BREAKS:
            self._pieces.append(" ")

    def _end_cell(self) -> None:
        text, self._pieces = "".join(self._pieces), []
        if self._rows and self._rows[-1]:
            self._rows[-1][-1] += text
        elif text.strip():
            self.blocks.append(Block(text))

    def handle_endtag(self, tag: str) -> None:
        if self._skipping:
            del self._skipping[: tag == self._skipping[0]]
        elif tag == "title":
            self.title, self._pieces = "".join(self._pieces), []
        elif tag == "table" or tag in _HEADINGS or (tag in _BREAKS and self._rows is None):
            self.finish()

    def handle_data(self, data: str) -> None:
        if not self._skipping and (data.strip() or self._pieces not in ([], ["- "])):
            self._pieces.append(data if self._preformatted else re.sub(r"\s+", " ", data))

    def finish(self) -> None:
        if self._rows is not None:
            self._end_cell()
            self.blocks += table_blocks(self._rows)
        elif (text := "".join(self._pieces)).strip("- \n"):
            self.blocks.append(Block(text, self._level))
        self._pieces, self._level, self._rows, self._preformatted = [], 0, None, False


def _is_hidden(attributes: dict[str, str | None]) -> bool:
    return "hidden" in attributes or bool(re.search(r"display\s*:\s*none", attributes.get("style") or ""))


def read_html(text: str) -> Contents:
    page = _Page()
    page.feed(text.replace("<![", "<!"))  # Word's conditional comments are not marked sections
    page.close()
    page.finish()
    return Contents(tuple(page.blocks), page.title)


def read_markdown(text: str) -> Contents:
    from markdown_it import MarkdownIt

    title = ""
    if front := re.match(r"\s*---\n((?:[\w-]+:.*\n|[ \t-].*\n){1,40}?)---\n", text):
        named = re.search(r"^title:\s*[\"']?(.*?)[\"']?\s*$", front[1], re.M)
        title, text = named[1] if named else "", text[front.end() :]
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return Contents(read_html(parser.render(text)).blocks, title)


def could_be_heading(line: str) -> bool:
    return (
        0 < len(line.split()) <= _MOST_HEADING_WORDS
        and not line.rstrip().endswith((".", ",", ";"))
        and bool(re.match(r"(?:[\d.)]+\s+)?[^\W\d_]", line))
        and not line[0].islower()
        and not _DOSE.search(line)
    )


def heading_level(line: str, stands_alone: bool) -> int:
    """Tell a heading by its wording, where there is no markup to go by."""
    if not could_be_heading(line) or re.search(r":\s*\S", line):
        return 0
    numbered = _NUMBERED.match(line)
    if numbered and (stands_alone or "." in numbered[1] or line.isupper()):
        return 2 + numbered[1].count(".")
    if line.isupper() and len(line) > 4:
        return 2
    return 5 if stands_alone and len(line.split()) <= 6 else 0


def read_plain(text: str) -> Contents:
    blocks: list[Block] = []
    pages = text.split("\f")
    for number, page in enumerate(pages, start=1):
        place = number if len(pages) > 1 else None
        for paragraph in re.split(r"\n\s*\n", page):
            lines = [line.strip() for line in paragraph.splitlines() if line.strip()]
            if len(lines) > 1 and re.fullmatch(r"={3,}|-{3,}", lines[1]):
                blocks.append(Block(lines[0], 1 if lines[1][0] == "=" else 2, place))
                lines = lines[2:]
            elif lines and (marked := re.match(r"(#{1,6})\s+(.+)", lines[0])):
                blocks.append(Block(marked[2], len(marked[1]), place))
                lines = lines[1:]
            elif lines and (level := heading_level(lines[0], _stands_alone(lines))):
                blocks.append(Block(lines.pop(0), level if blocks else 1, place))
            blocks.append(Block(unwrap(lines), 0, place))
    return Contents(tuple(blocks))


def _stands_alone(lines: list[str]) -> bool:
    return len(lines) == 1 or (len(lines[0].split()) <= 4 and not (lines[1][0].islower() or could_be_heading(lines[1])))


def unwrap(lines: Sequence[str]) -> str:
    """Join the lines that were only broken at the margin."""
    pieces: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        listed = re.match(r"[-•*▪◦\uf0b7]\s|\d{1,2}[.)]\s", line)
        if re.search(r"[a-z]{2}-$", before) and line[:1].islower():
            pieces.append(line)
        else:
            goes_on = line[:1].islower() or (len(before) > 55 and not before.endswith((".", ":")))
            pieces.append((" " if goes_on and not listed else "\n") + line)
    return "".join(pieces).strip()
