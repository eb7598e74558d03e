"""Short texts, each with a phrase and what the reader must make of it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from eval.intervals import Estimate, proportion
from kg_builder.reading.reader import Reader
from kg_builder.reading.types import Mention
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import read_text

Case = dict[str, Any]


def read_phrase_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in read_json_lines(read_text(path)):
        if line is None or not all(isinstance(line.get(key), str) for key in ("text", "phrase", "expect")):
            raise InputError(f'{path}, line {number}: each line must have "text", "phrase" and "expect".')
        if line["phrase"] not in line["text"]:
            raise InputError(f"{path}, line {number}: the phrase {json.dumps(line['phrase'])} is not in the text.")
        cases.append({"id": number, **line})
    return cases


def passes(reader: Reader, case: Case) -> bool:
    """Judge the findings whose span overlaps the phrase. With `finding`, only that one and its kinds count.

    Reading nothing must not pass for "not present". So such a case names what is `also` read in its text, or has a
    `twin`: a text like it, in which the finding is present.
    """
    start, mentions = case["text"].index(case["phrase"]), reader.read(case["text"]).mentions
    end = start + len(case["phrase"])
    own = [m for m in mentions if m.span and m.span[0] < end and start < m.span[1] and m.subject == "patient"]
    statuses = _statuses(reader, own, case.get("finding"))
    if case["expect"] == "absent":
        return "absent" in statuses and "present" not in statuses
    if case["expect"] != "not_present":
        return case["expect"] in statuses
    also = all(status in _statuses(reader, mentions, finding) for finding, status in case.get("also", {}).items())
    twin = "twin" not in case or "present" in _statuses(reader, reader.read(case["twin"]).mentions, case["finding"])
    return "present" not in statuses and also and twin


def _statuses(reader: Reader, mentions: Iterable[Mention], finding: str | None) -> set[str]:
    kinds = reader.vocabulary.with_descendants([reader.vocabulary[finding].id]) if finding else None
    return {mention.status for mention in mentions if kinds is None or mention.finding in kinds}


def score_cases(reader: Reader, cases: list[Case]) -> tuple[Estimate, list[Case]]:
    failed = [case for case in cases if not passes(reader, case)]
    return proportion(len(cases) - len(failed), len(cases)), failed
