"""Show progress through cases, and print figures."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from eval.intervals import Estimate

T = TypeVar("T")


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def with_progress(cases: Sequence[T]) -> Iterable[T]:
    return track(cases, "Assessing", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def print_figures(figures: Mapping[str, Estimate], more: Mapping[str, Any], as_json: bool) -> None:
    """Print each figure with its 95% interval, and then the further entries."""
    if as_json:
        print(json.dumps({"figures": {name: value.to_json() for name, value in figures.items()}, **more}))
        return
    width = max(map(len, [*figures, *more]))
    for name, value in {**figures, **more}.items():
        if isinstance(value, list):
            print(f"{name}:", *(" | ".join(map(str, row.values())) for row in value), sep="\n  ")
        else:
            print(f"{name:<{width}}  {value}")
