"""Read text, however it was saved."""

import math
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from kg_builder.runtime.errors import InputError

# In order of preference, since a short note fits several: "38°C" in UTF-8 is also "38Â°C" in Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be"]  # without a byte-order mark; Latin text in these is full of zero bytes


def text_encoding(data: bytes, place: str) -> str:
    """Name the encoding of a file, or of its first lines."""
    encodings = _ENCODINGS + _UNMARKED if 0 in data else _ENCODINGS
    matches = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    match = min(filter(_is_text, matches), key=lambda match: encodings.index(match.encoding), default=None)
    if match is None:
        raise InputError(f"{place}: this is a binary file, not text. Save it as plain text, in UTF-8.")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def _is_text(match: CharsetMatch) -> bool:
    """Almost any bytes are valid UTF-16 in either order, but only the right one gives mostly Latin letters."""
    text = str(match)
    return "\0" not in text and (match.encoding not in _UNMARKED or sum(map(str.isascii, text)) * 2 > len(text))


def decode_text(data: bytes, place: str) -> str:
    """Decode a whole file. Line ends stay as they are, so offsets into the result fit the file."""
    return data.decode(text_encoding(data, place))


def read_text(path: Path, limit_bytes: int = 50_000_000) -> str:
    return decode_text(read_file(path, limit_bytes), str(path))


def read_file(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    if len(data) > limit_bytes:
        raise InputError(f"{path}: the file is over the limit of {limit_bytes:,} bytes.")
    return data
