"""Read the two formats of knowledge files, keeping each value's line for error messages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kg_builder.runtime.errors import InputError
from kg_builder.runtime.textfile import read_text

_SAFE = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Problem:
    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def refuse(problems: list[Problem]) -> None:
    """Raise the first problem, if there is one."""
    if problems:
        more = f" {len(problems) - 1} more: run `dxpilot kg lint`." if len(problems) > 1 else ""
        raise InputError(f"{problems[0]}{more}")


def split_list(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(";") if part.strip())


def split_ids(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;]+", text))


def read_table(path: Path, problems: list[Problem] | None = None) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the place and the cells of each row of a `|` table. Missing cells at the end of a row are empty."""
    header: list[str] = []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        cells = [cell.strip() for cell in line.split("|")]
        place = f"{path.name}, line {number}"
        if not header:
            header = cells
        elif any(cells[len(header) :]):
            problem = Problem(place, f"{len(cells)} cells, but the header has {len(header)}.")
            if problems is None:
                raise InputError(str(problem))
            problems.append(problem)
        else:
            yield place, dict(zip(header, cells + [""] * len(header), strict=False))


def read_yaml(path: Path) -> Any:
    return _parse(path, lambda text: yaml.load(text, Loader=_SAFE))


def read_yaml_nodes(path: Path) -> Any:
    """Return the file as YAML nodes, which know their lines and their types, and hold every value as text."""
    return _parse(path, lambda text: yaml.compose(text, Loader=_SAFE))


def _parse(path: Path, parse: Any) -> Any:
    try:
        return parse(read_text(path))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path.name}, line {line}: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path.name}: this is not YAML.") from error
