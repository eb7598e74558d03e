"""Documents and their passages."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Passage:
    title: str
    section: str  # the headings above it, with " > " between them
    text: str
    source: str = ""  # the file's name, with its folder or number if another has that name
    page: int | None = None
    reference: str = ""  # in a JSON Lines collection, the entry's address, id or line. It is never fetched.
    synonyms: tuple[str, ...] = ()  # other names for the title
    entry: int = 0  # which section or entry of its file
    id: int = 0
    conditions: tuple[str, ...] = ()  # the pack's conditions that it names
    score: float = 0.0
    supports: bool = True  # false for one that is only near to what was asked

    @property
    def citation(self) -> str:
        page = f", page {self.page}" if self.page else ""
        return f"{' > '.join(filter(None, [self.title, self.section]))} ({self.source}{page})"


@dataclass(frozen=True)
class Document:
    id: int
    name: str
    title: str
    path: str  # where it was added from; empty for an upload
    passages: int
    added: str


@dataclass(frozen=True)
class Outcome:
    """What became of one file."""

    name: str
    result: Literal["added", "replaced", "unchanged", "skipped"]
    passages: int = 0
    notice: str = ""


@dataclass(frozen=True)
class Found:
    passages: tuple[Passage, ...] = ()
    unsupported: tuple[str, ...] = ()  # the parts of the question that no passage covers
    steps: tuple[str, ...] = ()  # how the graph was used, for the reader to check
