"""The text of a PDF, Word, HTML, Markdown or text file."""

import re
from pathlib import Path, PurePath

from kg_builder.documents.types import Block, Contents
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.textfile import decode_text

MAX_BYTES = 100_000_000
SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".xhtml", ".md", ".markdown", ".txt", ".text")

_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,500}?-->\s*)?<(?:!doctype html|html|head|body)\b", re.I | re.S)


def document_text(source: Path | bytes, name: str = "") -> str:
    """Return all the text of a file, or of an upload's bytes and name. Raises InputError."""
    data, name = (read_bytes(source), name or str(source)) if isinstance(source, Path) else (source, name or "the file")
    if _kind(data, name) in ("markdown", "text"):
        return decode_text(data, name)
    blocks = read_contents(data, name, keep_margins=True).blocks
    return "\n".join("\n" * bool(block.level) + block.text for block in blocks).strip()


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not an ordinary file.")
        _check_size(path.stat().st_size, str(path))
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error


def read_contents(data: bytes, name: str, keep_margins: bool = False) -> Contents:
    """Return a document's headings and paragraphs. `keep_margins` keeps a PDF's running heads and page numbers."""
    from kg_builder.documents import markup

    match _kind(data, name):
        case "pdf":
            from kg_builder.documents.pdf import read_pdf

            contents = read_pdf(data, name, keep_margins)
        case "word":
            from kg_builder.documents.word import read_word

            contents = read_word(data, name)
        case "html":
            contents = markup.read_html(decode_text(data, name))
        case "markdown":
            contents = markup.read_markdown(_lines(decode_text(data, name)))
        case _:
            contents = markup.read_plain(_lines(decode_text(data, name)))
    blocks = [Block(clean(b.text), b.level, b.page, clean(b.labelled)) for b in contents.blocks]
    if not (blocks := [block for block in blocks if block.text]):
        raise InputError(f"{name}: there is no text in it.")
    return Contents(tuple(blocks), " ".join(clean(contents.title).split()), contents.notice)


_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
# Ligatures, and the Symbol font's characters, which Word and PDF files keep in the private-use range.
_RESPELT = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
    | dict(zip("\uf06d\uf0b3\uf0a3\uf0b0\uf0b1\uf0b4\uf061\uf062\uf0ae\uf0b7\uf03c\uf03e", "µ≥≤°±×αβ→•<>", strict=True))
)


def clean(text: str) -> str:
    """Drop what a reader cannot see, or a terminal would obey. Line breaks stay."""
    lines = (" ".join(line.split()) for line in _UNSEEN.sub("", _COLOUR.sub("", text)).translate(_RESPELT).splitlines())
    return "\n".join(filter(None, lines))


def _lines(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", _COLOUR.sub("", text)).strip("\ufeff\x1a")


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
        raise InputError(f"{name}: this is an RTF file. Save it as .docx or as plain text.")
    if suffix in (".html", ".htm", ".xhtml") or _HTML.match(data[:2000].replace(b"\0", b"").decode("ascii", "ignore")):
        return "html"
    if suffix in (".pdf", ".docx"):
        raise InputError(f"{name}: the file is broken, or is not what its name says. Save it again.")
    return "markdown" if suffix in (".md", ".markdown") else "text"
