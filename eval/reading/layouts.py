"""Whether a note gives the same findings when it is re-wrapped, quoted, or has its results as tables."""

import random
import re
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from eval.intervals import Estimate, bootstrap, proportion
from kg_builder.reading.reader import Reader
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import read_text

Finding = tuple[str, str, str, str]
Result = tuple[str, str, str]  # name, value and unit

_RESULT = (
    r"(?:and )?(?:(?:his|her|the|an?) )?([a-z][a-z0-9]*(?: [a-z]+){0,2}?)(?: is| was| of|:)? "
    r"(\d+(?:[.,/]\d+)?) ?(%|bpm|mmHg|pounds|kg|[a-z]{1,4}/[a-z]{1,3}|degrees|[CF])?"
)
_RESULTS = re.compile(rf"(?:^|(?<=[.:] )){_RESULT}(?:(?:[.,;] | (?=and )){_RESULT})+(?:[.,;](?!\d) *|$)", re.I | re.M)


def rewrapped(text: str, chance: random.Random) -> str:
    return _wrapped(text, chance.randrange(40, 101))


def quoted(text: str, chance: random.Random) -> str:
    mark = chance.choice(["> ", "> > ", ">> "])
    return "\r\n".join(mark + line for line in _wrapped(text, 72).split("\n"))


def _wrapped(text: str, width: int) -> str:
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines())


def tabulated(text: str, chance: random.Random) -> str:
    """Turn each run of two or more named values into a table."""

    def table(run: re.Match[str]) -> str:
        results = re.findall(rf"{_RESULT}(?![a-z])", run[0], re.I)
        return f"\n{_table(results, chance)}\n"

    return _RESULTS.sub(table, text)


def _table(results: Sequence[Result], chance: random.Random) -> str:
    down = [("Test", "Result", "Units"), *results]
    across = list(zip(*((name, f"{value} {unit}".strip()) for name, value, unit in results), strict=True))
    rows: Sequence[Sequence[str]] = across if chance.random() < 0.5 else down
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligned = [[cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in rows]
    forms = [map("\t".join, rows), map("  ".join, aligned), (f"| {' | '.join(row)} |" for row in aligned)]
    return "\n".join(chance.choice(forms))


LAYOUTS: dict[str, Callable[[str, random.Random], str]] = {
    "re-wrapped": rewrapped,
    "quoted": quoted,
    "with tables": tabulated,
}


def findings(reader: Reader, text: str) -> set[Finding]:
    return {(m.finding, m.status, m.subject, m.time) for m in reader.read(text, near_matches=False).mentions}


def score_layouts(reader: Reader, folder: Path) -> dict[str, Estimate]:
    """Of the findings read in either form, give the share read in both. Only the notes that a layout changes count."""
    files = [folder / "notes" / name for name in ("study.jsonl", "study_names_its_diagnosis.jsonl")]
    notes = [note["text"] for file in files for _, note in read_json_lines(read_text(file)) if note]
    plain = [findings(reader, note) for note in notes]
    figures = {}
    for name, lay_out in LAYOUTS.items():
        changed = [lay_out(note, random.Random(number)) for number, note in enumerate(notes)]
        pairs = [
            (was, findings(reader, new)) for note, new, was in zip(notes, changed, plain, strict=True) if new != note
        ]
        figures[f"same findings, {name}"] = _agreement(pairs)
        figures[f"notes with no change, {name}"] = proportion(sum(was == now for was, now in pairs), len(pairs))
    return figures


def _agreement(pairs: Sequence[tuple[set[Finding], set[Finding]]]) -> Estimate:
    both = np.array([len(was & now) for was, now in pairs])
    either = np.array([len(was | now) for was, now in pairs])
    return bootstrap(lambda rows: both[rows].sum() / max(either[rows].sum(), 1), len(pairs))
