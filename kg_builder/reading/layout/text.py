"""Text that can be cut and rearranged, and still knows where each character came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from kg_builder.reading.types import Span


@dataclass(frozen=True, slots=True)
class Text:
    string: str = ""
    origins: tuple[Span | None, ...] = ()  # of each character; None for one that was put in

    @staticmethod
    def given(string: str) -> "Text":
        return Text(string, tuple(zip(range(len(string)), range(1, len(string) + 1), strict=True)))

    @staticmethod
    def written(string: str, origin: Span | None = None) -> "Text":
        return Text(string, (origin,) * len(string))

    def __len__(self) -> int:
        return len(self.string)

    def __getitem__(self, part: slice) -> "Text":
        return Text(self.string[part], self.origins[part])

    @property
    def span(self) -> Span | None:
        """The stretch of the given text that all this came from."""
        known = [origin for origin in self.origins if origin]
        return (min(known)[0], max(end for _, end in known)) if known else None

    def strip(self, characters: str | None = None) -> "Text":
        if self.string.strip(characters) == self.string:
            return self
        start = len(self) - len(self.string.lstrip(characters))
        return self[start : len(self.string.rstrip(characters))]

    def split(self, divider: re.Pattern[str]) -> list["Text"]:
        edges = [0, *(edge for match in divider.finditer(self.string) for edge in match.span()), len(self)]
        return [self[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def replace(self, wanted: re.Pattern[str], write: Callable[[str], str]) -> "Text":
        pieces, done = [], 0
        for match in wanted.finditer(self.string):
            pieces += [self[done : match.start()], Text.written(write(match[0]), self[slice(*match.span())].span)]
            done = match.end()
        return joined([*pieces, self[done:]]) if pieces else self


def joined(pieces: Iterable[Text | str], between: str = "") -> Text:
    strings: list[str] = []
    origins: list[Span | None] = []
    for piece in pieces:
        text = Text.written(piece) if isinstance(piece, str) else piece
        origins += (None,) * len(between) if strings else ()
        origins += text.origins
        strings.append(text.string)
    return Text(between.join(strings), tuple(origins))


@dataclass(frozen=True, slots=True)
class Line:
    text: Text
    kind: Literal["prose", "row", "turn"] = "prose"  # a row is complete; a speaker's turn may be wrapped

    @property
    def string(self) -> str:
        return self.text.string

    @property
    def is_blank(self) -> bool:
        return not self.string.strip()


class SetAside(list[tuple[Span, str]]):
    """What was left out on purpose, and why."""

    def add(self, text: Text, reason: str) -> None:
        if span := text.strip().span:
            self.append((span, reason))
