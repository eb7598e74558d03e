"""An answer. Every string in it is plain text, which a page must escape."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from kg_builder.library.types import Passage


@dataclass(frozen=True)
class Text:
    text: str
    minor: bool = False  # a note on where the answer comes from


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Quote:
    """A passage of the library. The model's answer cites it as [number]."""

    number: int
    passage: Passage


@dataclass(frozen=True)
class Choices:
    """Questions to ask with a click."""

    title: str
    questions: tuple[str, ...]


@dataclass(frozen=True)
class Written:
    """A text to paste elsewhere. Its line breaks count."""

    title: str
    text: str


Part = Text | Table | Quote | Choices | Written


@dataclass(frozen=True)
class Reply:
    question: str
    kind: str  # docs/questions.md lists them
    parts: tuple[Part, ...]
    scores: tuple[str, ...] = ()  # the ids of those that were asked for by name

    @property
    def quotes(self) -> tuple[Quote, ...]:
        return tuple(part for part in self.parts if isinstance(part, Quote))

    @property
    def model_can_answer(self) -> bool:
        """Whether `stream_answer` has anything to answer from."""
        return any(quote.passage.supports for quote in self.quotes)


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> list[Part]:
    """Return a table without its empty columns, or nothing if it has no rows."""
    cells = list(dict.fromkeys(map(tuple, rows)))
    used = [at for at in range(len(columns)) if any(row[at] for row in cells)]
    kept = tuple(tuple(row[at] for at in used) for row in cells)
    return [Table(title, tuple(columns[at] for at in used), kept)] if cells else []


def listed(label: str, items: Iterable[str]) -> list[Part]:
    """Return "Label: one; two.", or nothing if there are no items."""
    joined = "; ".join(dict.fromkeys(item.rstrip(".") for item in items if item))
    return [Text(f"{label}: {joined}.")] if joined else []


def passage_json(passage: Passage) -> dict[str, Any]:
    keys = ("title", "text", "source", "section", "page", "reference", "supports")
    conditions = [{"id": condition} for condition in passage.conditions]
    return {key: getattr(passage, key) for key in keys} | {"conditions": conditions, "score": round(passage.score, 3)}


def reply_json(reply: Reply) -> dict[str, Any]:
    parts = [
        {"type": "passage", "number": part.number, **passage_json(part.passage)}
        if isinstance(part, Quote)
        else {"type": type(part).__name__.lower(), **asdict(part)}
        for part in reply.parts
    ]
    return {"question": reply.question, "kind": reply.kind, "parts": parts}


def part_text(part: Part) -> str:
    if isinstance(part, Text):
        return part.text
    if isinstance(part, Written):
        return f"{part.title}\n\n{part.text}"
    if isinstance(part, Choices):
        return "\n  ".join([part.title, *part.questions])
    if isinstance(part, Quote):
        return "\n    ".join([f"[{part.number}] {part.passage.citation}", *part.passage.text.splitlines()])
    widths = [max(len(row[at]) for row in (part.columns, *part.rows)) for at in range(len(part.columns))]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in (part.columns, *part.rows)]
    return "\n  ".join([part.title, *lines])


def reply_text(reply: Reply) -> str:
    return "\n\n".join(map(part_text, reply.parts))
