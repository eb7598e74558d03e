"""A denial that holds only for a time, a side or a degree does not exclude the feature: "no seizures since March"."""

import re
from functools import cache

from copilot_app.consultation.case import Case
from kg_builder.rare.release import RULES
from kg_builder.reading.types import Span
from kg_builder.runtime.datafiles import read_yaml, split_list

_BREAK = re.compile(r"[.!?](?!\w)|[;\n]|\b(?:no|nil|denies|without|never|and|but)\b", re.IGNORECASE)
_REST_OF_LIST = re.compile(r"(?:.*\bn?or\b)?[^,]*", re.IGNORECASE)
_REACH = 120  # characters


def is_limited(case: Case, message: int | None, span: Span | None) -> bool:
    """Whether the denial of these words has a limit, which may stand at either end of the list that they are in."""
    if message is None or span is None:
        return False
    text, (start, end) = case.texts[message], span
    before = _BREAK.split(text[max(start - _REACH, 0) : start])[-1]
    after = _REST_OF_LIST.findall(_BREAK.split(text[end : end + _REACH])[0])[0]
    return bool(_limits("limits_before").search(before) or _limits("limits_after").search(after))


@cache
def _limits(key: str) -> re.Pattern[str]:
    patterns = split_list(read_yaml(RULES / "reading.yaml")[key])
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)
