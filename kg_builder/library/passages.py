"""Split a file into passages: by section, and then between sentences."""

import gzip
import io
import json
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import PurePath
from typing import Any

from kg_builder.documents.characters import clean
from kg_builder.documents.extract import MAX_BYTES, read_contents
from kg_builder.documents.types import Block, Contents
from kg_builder.library.types import Passage
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import decode_text

COLLECTION_SUFFIXES = (".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz")
MOST_WORDS = 170  # with its headings, about as much as the embedding model reads
_MOST_CHARACTERS = 2000
_HEADING_CHARACTERS = 200
_END = re.compile(r"(?<=[.?!])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bDr\.)(?<!\b[A-Za-z]\.) +(?=[A-Z•(\"“-])|\n")
_KEYS = {
    "text": ("answer", "text"),
    "title": ("focus", "title"),
    "section": ("qtype", "section"),
    "reference": ("url", "id"),
}


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _END.split(text) if sentence.strip()]


def split_file(data: bytes, name: str) -> tuple[str, list[Passage], str]:
    """Return a file's title, its passages, and a notice of anything left out. Raises InputError."""
    stem = title_from_name(name)
    if data.startswith(b"\x1f\x8b"):
        data, name = _unzip(data, name), re.sub(r"(?i)\.gz$", "", name)
    if name.lower().endswith((*COLLECTION_SUFFIXES, ".json")):
        return stem, *_collection(decode_text(data, name), name, stem)
    contents = read_contents(data, name)
    title, blocks = _titled(contents, stem)
    return title, list(_sections(title, blocks)), contents.notice


def title_from_name(name: str) -> str:
    return re.sub(r"(?i)(\.\w{1,8})?(\.gz)?$", "", PurePath(name).name, count=1).replace("_", " ")


def _unzip(data: bytes, name: str) -> bytes:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: the gzip file is broken or cut short. Copy it again.") from error
    if len(content) > MAX_BYTES:
        raise InputError(f"{name}: unpacked, it is over the limit of {MAX_BYTES // 1_000_000} MB. Split it.")
    return content


def _collection(text: str, name: str, stem: str) -> tuple[list[Passage], str]:
    """An entry's own question is never kept, so that it cannot be found by it."""
    passages, bad = [], []
    for number, entry in read_json_lines(_as_lines(text)):
        fields = {field: _first_text(entry or {}, keys) for field, keys in _KEYS.items()}
        if not fields["text"]:
            bad.append(number)
            continue
        listed = (entry or {}).get("synonyms")
        synonyms = tuple(_short(clean(s)) for s in listed if isinstance(s, str)) if isinstance(listed, list) else ()
        title, section, reference = _short(fields["title"]) or stem, _short(fields["section"]), fields["reference"]
        passages += [
            Passage(
                title, section, part, reference=_short(reference) or f"line {number}", synonyms=synonyms, entry=number
            )
            for part in _parts(fields["text"])
        ]
    if not passages:
        raise InputError(f'{name}: no line is a JSON object with an "answer" or a "text". Write one object a line.')
    return (
        passages,
        f'{name}: lines with no "answer" or "text": {len(bad):,}, the first being line {bad[0]}.' if bad else "",
    )


def _as_lines(text: str) -> str:
    """Take a JSON array too, and lines that were cut from one."""
    if text.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return "\n".join(map(json.dumps, json.loads(text, strict=False)))
    return re.sub(r"(?m)(?<=\}),[ \t]*(?=\r?$)", "", text)


def _first_text(entry: dict[str, Any], keys: tuple[str, ...]) -> str:
    return next((text for key in keys if isinstance(entry.get(key), str) and (text := clean(entry[key]))), "")


def _short(text: str) -> str:
    return " ".join(text.split())[:_HEADING_CHARACTERS]


def _titled(contents: Contents, stem: str) -> tuple[str, tuple[Block, ...]]:
    """The heading that opens a document and outranks the rest is its title. Metadata is often a template's."""
    first, *rest = contents.blocks
    if first.level and rest and all(not block.level or block.level > first.level for block in rest):
        return _short(first.text), tuple(rest)
    junk = re.search(r"(?i)^(?:microsoft word|untitled|document\d*$|word document)|\.\w{3,4}$", contents.title)
    return _short(contents.title if contents.title and not junk else stem), contents.blocks


def _sections(title: str, blocks: tuple[Block, ...]) -> Iterator[Passage]:
    above: list[Block] = []
    placed: list[tuple[int, str, int | None, str]] = []
    entry = 0
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        # A heading with nothing under it is a line of text, such as a warning in bold, and must not be lost.
        has_content = following is not None and (not following.level or following.level > block.level)
        if block.level and has_content and len(block.text) <= _HEADING_CHARACTERS:
            above = [*(heading for heading in above if heading.level < block.level), block]
            entry += 1
        else:
            section = " > ".join(_short(heading.text).rstrip(":") for heading in above)
            placed.append((entry, section, block.page, block.labelled or block.text))
    for (entry, section, page), run in groupby(placed, lambda item: item[:3]):
        for part in _parts("\n".join(item[3] for item in run)):
            yield Passage(title, section, part, page=page, entry=entry)


def _parts(text: str) -> Iterator[str]:
    """Cut a text into passages of about equal length."""
    total = len(text.split())
    wanted = total / math.ceil(max(total, 1) / MOST_WORDS)
    part, count = "", 0
    for piece in _pieces(text):
        words = len(piece.split())
        if part and (count >= wanted or count + words > MOST_WORDS * 1.2 or len(part + piece) > _MOST_CHARACTERS):
            yield part.strip()
            part, count = "", 0
        part, count = part + piece, count + words
    if part.strip():
        yield part.strip()


def _pieces(text: str) -> Iterator[str]:
    for line in text.split("\n"):
        for number, sentence in enumerate(sentences(line)):
            runs = re.findall(r"\S.{0,1199}(?=\s|$)|\S{1,1200}", sentence) if len(sentence) > 1200 else [sentence]
            yield from (("\n" if number == at == 0 else " ") + run for at, run in enumerate(runs))
