"""A site's corrections to a pack. They are kept apart from it, by permanent id, so that they survive upgrades."""

import datetime
import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from kg_builder.packs.conditions import FIELDS
from kg_builder.packs.types import BANDS, Condition, Edge, Origin, Pack
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically
from kg_builder.runtime.textfile import read_text
from kg_builder.vocabulary.types import Vocabulary

FORMAT = 1
REMOVE = "remove"
_IMPLYING = ("presents", "requires", "known_as")  # these keys imply an edge of their own
# The keys of a condition that a site can correct. The rest describe the hierarchy or refer to other conditions.
KEYS = (
    *("name", "synonyms", "icd10", "urgency", "prevalence", "age", "peak", "female_share", "onset", "duration"),
    *("picture", "tests", "treatment", "refer", "return_if", "exclude_by", "not_excluded_by"),
)


@dataclass(frozen=True)
class Correction:
    """With a `finding`, `value` is a band, a share or `remove`. With a `key`, it is that key's text in a pack.

    With neither, the whole condition is marked as reviewed.
    """

    condition: str
    reviewer: str
    date: str  # ISO 8601
    finding: str = ""
    key: str = ""
    value: str = ""
    # One that is undone stays in the history. These are not in `repr`, from which a pack's version is made.
    undone_by: str = field(default="", repr=False)
    undone_on: str = field(default="", repr=False)


def overlay_path(pack_name: str) -> Path:
    return home_dir() / "overlays" / f"{pack_name}.jsonl"


def read_overlay(pack_name: str) -> list[Correction]:
    """Return the corrections, the oldest first, with those that were undone."""
    path = overlay_path(pack_name)
    corrections = []
    for number, line in read_json_lines(read_text(path) if path.exists() else ""):
        entry = dict(line or {})
        stored = entry.pop("format", None)
        if isinstance(stored, int) and stored > FORMAT:
            raise InputError(f"{path}: these corrections were made by a newer DxPilot. Upgrade to use them.")
        try:
            corrections.append(Correction(**{name: str(value) for name, value in entry.items()}))
        except TypeError as error:
            raise InputError(f"{path}, line {number}: this is not a correction. Mend or delete the line.") from error
    return corrections


def check_correction(pack: Pack, correction: Correction, vocabulary: Vocabulary) -> None:
    """Raise ValueError, with the reason, for a correction that cannot be applied."""
    if not correction.reviewer.strip():
        raise ValueError("a correction needs its reviewer's name")
    datetime.date.fromisoformat(correction.date)
    condition = pack.conditions.get(pack.aliases.get(correction.condition, correction.condition))
    if condition is None:
        raise ValueError(f'"{correction.condition}" is not a condition of the {pack.name} pack')
    _corrected(condition, condition, correction, vocabulary)


def add_corrections(pack: Pack, corrections: Sequence[Correction], vocabulary: Vocabulary) -> int:
    """Store all of these or none. Return how many were new."""
    for correction in corrections:
        try:
            check_correction(pack, correction, vocabulary)
        except ValueError as error:
            raise InputError(f"{correction.condition}: {error}.") from error
    path = overlay_path(pack.name)
    with FileLock(private_dir(path.parent) / ".lock"):
        stored = read_overlay(pack.name)
        latest = {(old.condition, old.finding, old.key): old for old in stored if not old.undone_by}
        new = [c for c in dict.fromkeys(corrections) if latest.get((c.condition, c.finding, c.key)) != c]
        if new:
            _write(path, [*stored, *new])
    return len(new)


def undo_correction(pack_name: str, number: int, reviewer: str) -> Correction:
    """Take back a correction, by its place in `read_overlay` from 1. What it had replaced holds again."""
    if not reviewer.strip():
        raise InputError("Give the reviewer's name.")
    path = overlay_path(pack_name)
    with FileLock(private_dir(path.parent) / ".lock"):
        stored = read_overlay(pack_name)
        if not 1 <= number <= len(stored):
            raise InputError(f"The {pack_name} pack has no correction {number}. Its history has {len(stored)}.")
        correction = stored[number - 1]
        if correction.undone_by:
            raise InputError(f"{correction.undone_by} undid correction {number} on {correction.undone_on}.")
        stored[number - 1] = replace(correction, undone_by=reviewer, undone_on=datetime.date.today().isoformat())
        _write(path, stored)
    return correction


def _write(path: Path, corrections: Iterable[Correction]) -> None:
    lines = []
    for correction in corrections:
        entry = {key: value for key, value in asdict(correction).items() if value or not key.startswith("undone")}
        lines.append(json.dumps({"format": FORMAT, **entry}, ensure_ascii=False) + "\n")
    write_atomically(path, "".join(lines).encode())


def apply_overlay(pack: Pack, corrections: Iterable[Correction], vocabulary: Vocabulary) -> tuple[Pack, list[str]]:
    """Return the corrected pack, and why each correction that no longer fits it was left out."""
    conditions, stranded = dict(pack.conditions), []
    digest = hashlib.sha256()
    for correction in corrections:
        if correction.undone_by:
            continue
        current = pack.aliases.get(correction.condition, correction.condition)
        try:
            if current not in conditions:
                raise ValueError("the pack no longer has this condition")
            conditions[current] = _corrected(conditions[current], pack.conditions[current], correction, vocabulary)
            digest.update(repr(correction).encode())
        except ValueError as error:
            stranded.append(f"{correction.reviewer}'s correction to {correction.condition} is not applied: {error}.")
    if conditions == pack.conditions:
        return pack, stranded
    return replace(
        pack, conditions=conditions, shipped=False, version=f"{pack.version}+{digest.hexdigest()[:6]}"
    ), stranded


def _corrected(condition: Condition, original: Condition, correction: Correction, vocabulary: Vocabulary) -> Condition:
    origin = Origin("reviewed", correction.reviewer, date=correction.date)
    if correction.finding:
        finding = vocabulary.resolve(correction.finding)
        if finding is None:
            raise ValueError(f'"{correction.finding}" is not a finding')
        return _with_finding(condition, original, finding, correction.value, origin)
    if not correction.key:
        return replace(condition, origin=origin, edges=tuple(replace(edge, origin=origin) for edge in condition.edges))
    if correction.key not in KEYS:
        raise ValueError(f'"{correction.key}" is not one of {", ".join(KEYS)}')
    attribute, read = FIELDS[correction.key]
    value = read(correction.value)
    if correction.key == "name" and not value:
        raise ValueError("a condition needs a name")
    return replace(condition, **{attribute: value}, reviewed={**condition.reviewed, correction.key: origin})


def _with_finding(condition: Condition, original: Condition, finding: str, value: str, origin: Origin) -> Condition:
    """A value that is set back to the `original` pack's brings back all that went with it."""
    shipped = next((edge for edge in original.edges if edge.finding == finding), None)
    edges = [edge for edge in condition.edges if edge.finding != finding]
    if value == REMOVE:
        stays_implied = shipped is None and len(edges) < len(condition.edges)  # it takes back the site's own edge
    else:
        frequency = shipped.frequency if shipped and value == shipped.band else _frequency(value)
        edges.append(Edge(finding, frequency, origin))
        stays_implied = frequency > 0
    implying: dict[str, Any] = {}
    for key in _IMPLYING:
        kept = {*getattr(condition, key), finding} if stays_implied else set(getattr(condition, key)) - {finding}
        implying[key] = tuple(each for each in getattr(original, key) if each in kept)
    place = {edge.finding: number for number, edge in enumerate(original.edges)}
    edges.sort(key=lambda edge: (-edge.frequency, place.get(edge.finding, len(place))))
    return replace(condition, edges=tuple(edges), **implying)


def _frequency(text: str) -> float:
    if text in BANDS:
        return BANDS[text]
    try:
        share = float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ValueError(f'"{text}" is not one of {", ".join(BANDS)} or {REMOVE}, nor a share such as 40%')
    return share
