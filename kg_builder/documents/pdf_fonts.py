"""How wide a PDF's fonts set their strings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

_LAST_CODE = 0xFFFF


@dataclass(frozen=True)
class Metrics:
    widths: Mapping[int, float]  # by character code, in thousandths of the font's size
    default: float = 0.0
    code_bytes: int = 1

    def width(self, shown: Sequence[Any], size: float, letter_spacing: float, word_spacing: float) -> float:
        """Measure strings, and the numbers that move the text back between them."""
        total = 0.0
        for part in shown:
            if isinstance(part, int | float):
                total -= part * size / 1000
                continue
            data = part if isinstance(part, bytes) else getattr(part, "original_bytes", b"")
            codes = [int.from_bytes(data[at : at + self.code_bytes]) for at in range(0, len(data), self.code_bytes)]
            total += sum(self.widths.get(code, self.default) * size / 1000 + letter_spacing for code in codes)
            total += word_spacing * data.count(b" ") * (self.code_bytes == 1)
        return total


def metrics_of(font: Any) -> Metrics | None:
    """Return None for a font that does not state its widths in one of the usual ways."""
    try:
        if font["/Subtype"] == "/Type0" and font["/Encoding"] == "/Identity-H":
            inner = font["/DescendantFonts"][0].get_object()
            default = float(inner["/DW"]) if "/DW" in inner else 1000.0
            return Metrics(dict(_ranges(inner["/W"])), default, code_bytes=2)
        if font["/Subtype"] not in ("/Type1", "/TrueType"):
            return None
        if "/Widths" in font:
            return Metrics(dict(enumerate(map(_number, font["/Widths"]), start=int(font["/FirstChar"]))))
        return _standard(font["/BaseFont"])
    except (LookupError, TypeError, ValueError, AttributeError):
        return None


def _standard(name: str) -> Metrics:
    """A file need not state the widths of Helvetica, Times or Courier."""
    from fpdf.fonts import CORE_FONTS, CORE_FONTS_CHARWIDTHS

    key = {f"/{full_name}": key for key, full_name in CORE_FONTS.items()}[name]
    return Metrics({ord(character): width for character, width in CORE_FONTS_CHARWIDTHS[key].items()})


def _ranges(listed: Sequence[Any]) -> Iterator[tuple[int, float]]:
    """Read entries of the forms `first [width ...]` and `first last width`."""
    at = code = 0
    while at < len(listed):
        first, second = int(listed[at]), listed[at + 1].get_object()
        if isinstance(second, list):
            yield from enumerate(map(_number, second), start=first)
            at += 2
        else:
            # Ranges ascend, so a damaged file cannot have the same codes spelt out again and again.
            start, code = max(first, code), max(code, min(int(second), _LAST_CODE) + 1)
            yield from dict.fromkeys(range(start, code), _number(listed[at + 2])).items()
            at += 3


def _number(value: Any) -> float:
    return float(value.get_object())
