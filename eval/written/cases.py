"""Written cases with a diagnosis, and which conditions count as that diagnosis."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from kg_builder.packs.names import ConditionNames, name_key
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import read_text

DATA = Path(__file__).parents[1] / "data"

_FILE_BYTES = 200_000_000


@dataclass(frozen=True)
class WrittenCase:
    id: str
    text: str
    diagnosis: str
    fields: dict[str, Any]


def read_cases(path: Path) -> list[WrittenCase]:
    cases = []
    for number, line in read_json_lines(read_text(path, _FILE_BYTES)):
        if line is None or not all(isinstance(line.get(key), str) for key in ("text", "diagnosis")):
            raise InputError(f'{path}, line {number}: each line must be a JSON object with "text" and "diagnosis".')
        cases.append(WrittenCase(str(line.get("id", number)), line["text"], line["diagnosis"].strip(), line))
    if not cases:
        raise InputError(f"{path}: the file has no cases.")
    return cases


def set_aside_ids() -> frozenset[str]:
    """Return the ids of the public cases that are kept from all study and tuning."""
    lists = json.loads((DATA / "set_aside.json").read_text(encoding="utf-8"))
    return frozenset(case_id for ids in lists.values() if isinstance(ids, list) for case_id in ids)


def right_conditions(names: ConditionNames, case: WrittenCase) -> frozenset[str]:
    """Return the conditions that the case lists as `accepted` or, if it lists none, those that its diagnosis names."""
    listed = case.fields.get("accepted") or []
    if not isinstance(listed, list) or not all(isinstance(id_, str) for id_ in listed):
        raise InputError(f'case {case.id}: "accepted" must be a list of the ids of conditions.')
    current = frozenset(names.pack.aliases.get(id_, id_) for id_ in listed).intersection(names.pack.conditions)
    return current or accepted(names, case.diagnosis)


def accepted(names: ConditionNames, label: str) -> frozenset[str]:
    """Return the conditions whose name, synonym or more general name the label is.

    The order of its words doesn't matter, and it may carry its abbreviation in brackets: "Pulmonary embolism (PE)".
    """
    for name in (label, re.sub(r"\s*\([A-Z][A-Za-z0-9-]{1,6}\)", "", label)):
        if found := _by_words(names).get(_words(name)):
            return frozenset(found)
    return frozenset()


def _words(name: str) -> frozenset[str]:
    return frozenset(name_key(name).split()) - {"of", "the"}


@cache
def _by_words(names: ConditionNames) -> dict[frozenset[str], set[str]]:
    found = defaultdict(set)
    for condition in names.pack.conditions.values():
        for name in (condition.id, condition.name, *condition.synonyms, *condition.broader):
            found[_words(name)].add(condition.id)
    return found
