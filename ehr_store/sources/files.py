"""Find the files in paths, folders and archives, and stream their text. Nothing is unpacked to disk."""

import codecs
import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from kg_builder.runtime.errors import InputError
from kg_builder.runtime.textfile import text_encoding

MAX_LINE_CHARACTERS = 200_000_000  # a FHIR bundle is often one line
_MAX_NESTING = 2
_SAMPLE_BYTES = 65536
_DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError)

# A file is streamed, and one saved by Windows may have its first accent long after the sample that named it UTF-8.
codecs.register_error(
    "as_cp1252",
    lambda error: (error.object[error.start : error.end].decode("cp1252", "replace"), error.end),  # type: ignore[union-attr]
)


class NotRecords(InputError):
    """A file holds no records. One that was only found in a folder or an archive is passed over."""


@dataclass(frozen=True, eq=False)
class SourceFile:
    place: str
    opener: Callable[[], Any]
    named: bool = True  # by the user, rather than found in a folder or an archive
    is_workbook: bool = False

    @property
    def name(self) -> str:
        return PurePosixPath(self.place).name.lower().removesuffix(".gz")

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except _DAMAGE as error:
            raise InputError(f"{self.place}: the archive is damaged or cut short. Copy it again.") from error
        except OSError as error:
            raise InputError(f"{self.place}: {error.strerror or 'the file cannot be read'}.") from error

    def start(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    @cached_property
    def encoding(self) -> str:
        start = self.start(_SAMPLE_BYTES + 1)
        if start.startswith(b"\xd0\xcf\x11\xe0"):
            raise NotRecords(f"{self.place}: this is an old or locked Office file. Save it as .xlsx or CSV.")
        if start.count(0) * 100 < len(start):  # a database's stray NUL in a cell
            start = start.replace(b"\0", b" ")
        between_characters = next(
            end for end in range(_SAMPLE_BYTES, -1, -4) if not end or start[end : end + 1] < b"\x80"
        )
        try:
            return text_encoding(start[:between_characters], self.place)
        except InputError as error:
            raise NotRecords(f"{self.place}: this is a binary file. Give CSV, xlsx, JSON Lines or FHIR.") from error

    def lines(self) -> Iterator[str]:
        """Yield the lines, each ending in a line feed however the file ends them."""
        with self.open() as stream:
            text = io.TextIOWrapper(stream, self.encoding, "as_cp1252")
            while line := text.readline(MAX_LINE_CHARACTERS):
                if len(line) == MAX_LINE_CHARACTERS:
                    raise InputError(f"{self.place}: a line is over {MAX_LINE_CHARACTERS:,} characters. Split it.")
                yield line.lstrip("\ufeff").replace("\x00", " ").replace("\x1a", "")


def find_files(path: Path, archives: ExitStack) -> Iterator[SourceFile]:
    """Yield the files at a path. Archives stay open until `archives` is closed."""
    if path.is_dir():
        for found in sorted(path.rglob("*")):
            if found.is_file() and not _is_hidden(found.relative_to(path).parts):
                yield from _unpack(SourceFile(str(found), partial(found.open, "rb"), named=False), archives, 0)
    elif path.is_file() or not path.exists():
        yield from _unpack(SourceFile(str(path), partial(path.open, "rb")), archives, 0)
    else:  # a pipe can be read only once
        yield from _unpack(SourceFile(str(path), partial(io.BytesIO, path.read_bytes())), archives, 0)


def uploaded_files(name: str, content: bytes, archives: ExitStack) -> Iterator[SourceFile]:
    return _unpack(SourceFile(name, partial(io.BytesIO, content)), archives, 0)


def _is_hidden(parts: tuple[str, ...]) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX")) and part != ".." for part in parts)


def _unpack(file: SourceFile, archives: ExitStack, depth: int) -> Iterator[SourceFile]:
    start = file.start(4)
    if start.startswith(b"\x1f\x8b"):
        yield SourceFile(file.place, partial(_gunzipped, file), file.named)
    elif start in (b"PK\x03\x04", b"PK\x05\x06"):
        with file.open() as stream, zipfile.ZipFile(stream) as listing:
            names = listing.namelist()
        if "xl/workbook.xml" in names:
            yield SourceFile(file.place, file.opener, file.named, is_workbook=True)
        elif "[Content_Types].xml" in names or "mimetype" in names or depth >= _MAX_NESTING:
            yield file
        else:
            yield from _members(file, archives, depth)
    else:
        yield file


def _members(file: SourceFile, archives: ExitStack, depth: int) -> Iterator[SourceFile]:
    archive = archives.enter_context(zipfile.ZipFile(archives.enter_context(file.opener())))
    members = [m for m in archive.infolist() if not m.is_dir() and not _is_hidden(PurePosixPath(m.filename).parts)]
    for member in sorted(members, key=lambda member: member.filename):
        if member.flag_bits & 1:
            raise InputError(f"{file.place}: the archive needs a password. Unpack it first.")
        inner = SourceFile(f"{file.place}/{member.filename}", partial(archive.open, member), named=False)
        yield from _unpack(inner, archives, depth + 1)


@contextmanager
def _gunzipped(file: SourceFile) -> Iterator[gzip.GzipFile]:
    with file.opener() as stream, gzip.GzipFile(fileobj=stream) as unpacked:
        yield unpacked
