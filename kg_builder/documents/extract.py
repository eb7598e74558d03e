"""The text of a PDF, Word, RTF, HTML, Markdown or text file."""

import re
from dataclasses import replace
from pathlib import Path, PurePath

from kg_builder.documents.characters import clean, visible
from kg_builder.documents.lists import with_outer_items
from kg_builder.documents.plain import read_plain
from kg_builder.documents.types import Contents
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.textfile import decode_text

MAX_BYTES = 100_000_000
SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".xhtml", ".md", ".markdown", ".txt", ".text")

_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,500}?-->\s*)?<(?:!doctype html|html|head|body)\b", re.I | re.S)


def document_text(source: Path | bytes, name: str = "") -> str:
    """Return all the text of a file, or of an upload's bytes and name. Raises InputError."""
    return text_and_notice(source, name)[0]


def text_and_notice(source: Path | bytes, name: str = "") -> tuple[str, str]:
    """Return a note's text, and what its reader must be told of parts that were left out or are in doubt."""
    data, name = (read_bytes(source), name or str(source)) if isinstance(source, Path) else (source, name or "the file")
    match _kind(data, name):
        case "markdown" | "text":
            return decode_text(data, name), ""
        case "rtf":
            from kg_builder.documents.markup import without_markup

            return without_markup(decode_text(data, name)), ""
    contents = _contents(data, name, as_note=True)
    if text := visible(contents.text).strip("\n"):
        return text, contents.notice
    raise InputError(f"{name}: there is no text in it.")


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not an ordinary file.")
        _check_size(path.stat().st_size, str(path))
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error


def read_contents(data: bytes, name: str) -> Contents:
    """Return a document's headings and paragraphs, without its page headers and numbers."""
    contents = _contents(data, name, as_note=False)
    blocks = [replace(block, text=clean(block.text), labelled=clean(block.labelled)) for block in contents.blocks]
    if not (blocks := [block for block in blocks if block.text]):
        raise InputError(f"{name}: there is no text in it.")
    return Contents(tuple(with_outer_items(blocks)), " ".join(clean(contents.title).split()), contents.notice)


def _contents(data: bytes, name: str, as_note: bool) -> Contents:
    match _kind(data, name):
        case "pdf":
            from kg_builder.documents.pdf import read_pdf

            return read_pdf(data, name, as_note)
        case "word":
            from kg_builder.documents.word import read_word

            return read_word(data, name, as_note)
        case "html":
            from kg_builder.documents.webpage import read_html

            return read_html(decode_text(data, name))
        case "markdown":
            from kg_builder.documents.webpage import read_markdown

            return read_markdown(_lines(decode_text(data, name)))
        case "rtf":  # its fonts are not read, and in the Symbol font "mg" is µg
            raise InputError(f"{name}: this is an RTF file. Save it as .docx.")
    return read_plain(_lines(decode_text(data, name)))


def _lines(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", visible(text))


def _check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name}: the file is over the limit of {MAX_BYTES // 1_000_000} MB. Split it.")


def _kind(data: bytes, name: str) -> str:
    """Go by the content where it tells, because files are often misnamed."""
    _check_size(len(data), name)
    suffix = PurePath(name).suffix.lower()
    if data.lstrip()[:5] == b"%PDF-" or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return "word"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{name}: this is an old or encrypted Office file. Save it as .docx, without a password.")
    if data.startswith(b"{\\rtf"):
        return "rtf"
    if suffix in (".html", ".htm", ".xhtml") or _HTML.match(data[:2000].replace(b"\0", b"").decode("ascii", "ignore")):
        return "html"
    if suffix in (".pdf", ".docx"):
        raise InputError(f"{name}: the file is broken, or is not what its name says. Save it again.")
    return "markdown" if suffix in (".md", ".markdown") else "text"
