"""Characters as a person sees them."""

import re
import unicodedata

COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")  # in text copied from a terminal
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
# In the Symbol font an "m" is shown as a µ. Taking it for an "m" would turn micrograms into milligrams.
_SYMBOL_FONT = dict(zip(b"mabgdDkl\xb3\xa3\xb9\xb4\xae\xad\xaf\xb7", "µαβγδΔκλ≥≤≠×→↑↓•", strict=True))
_PRIVATE_USE = 0xF000  # where Word and PDF files keep the characters of such fonts
# A raised figure before a stroke is no power: 1^1/2 is one and a half. But 10^3/5 mL and m^2/3 weeks are powers.
_RAISED_FRACTION = re.compile(r"(?<![^\W\d])(?<!10)\^(?=(?:1[/⁄][2-8]|2[/⁄]3|3[/⁄]4)(?!\d))")
_RESPELT = (
    str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
    | {_PRIVATE_USE + ord(same): same for same in " 0123456789.,%+-=<>()/°±"}
    | {_PRIVATE_USE + code: shown for code, shown in _SYMBOL_FONT.items()}
)


def is_symbol_font(name: str) -> bool:
    """The name may have a PDF's prefix, "/ABCDEF+SymbolMT", or be the first of a list."""
    return bool(re.match(r"\W*(?:\w{6}\+)?symbol", name, re.I))


def in_symbol_font(text: str) -> str:
    return text.translate(_SYMBOL_FONT)


def visible(text: str) -> str:
    """Drop what a reader cannot see, or a terminal would obey, and join accents to their letters."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", COLOUR_CODE.sub("", text)).translate(_RESPELT))


def clean(text: str) -> str:
    """Return the visible text, with single spaces and no empty lines."""
    lines = (" ".join(line.split()) for line in _RAISED_FRACTION.sub(" ", visible(text)).splitlines())
    return "\n".join(filter(None, lines))
