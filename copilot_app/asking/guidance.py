"""The site's own passages on a condition."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.library.library import Library
from kg_builder.library.types import Passage
from kg_builder.packs.types import Condition
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir


@dataclass(frozen=True)
class Guidance:
    workup: tuple[Passage, ...] = ()
    treatment: tuple[Passage, ...] = ()
    notice: str = ""  # why the library could not be read


@lru_cache(maxsize=2)
def _library(graph: DiagnosticGraph | None, _home: Path) -> Library:
    return Library(graph)


def site_library(graph: DiagnosticGraph | None = None) -> Library:
    """Return the home folder's library, which keeps its index between questions."""
    return _library(graph, home_dir())


def guidance(condition: Condition, graph: DiagnosticGraph | None = None) -> Guidance:
    """Never raises, and loads no model. Pass the copilot's graph, or the configured pack is loaded again."""
    library = site_library(graph)
    try:
        workup, treatment = library.about(condition, "diagnosis"), library.about(condition, "treatment")
    except DxPilotError as error:
        return Guidance(notice=f"The library could not be read: {error}")
    return Guidance(tuple(passage for passage in workup if passage not in treatment), tuple(treatment))
