"""What a pregnant patient's note says of the fetus is no feature of hers."""

import re
from functools import cache

from copilot_app.consultation.case import Case
from kg_builder.rare.release import RULES
from kg_builder.reading.types import Span
from kg_builder.runtime.datafiles import read_yaml, split_list

_SENTENCE_END = re.compile(r"[.!?]\s|\n")


def is_of_fetus(case: Case, message: int | None, span: Span | None) -> bool:
    """Whether the sentence turns to the fetus before these words, and does not turn back to her."""
    if message is None or span is None or case.status.get("pregnant") != "present":
        return False
    sentence = _SENTENCE_END.split(case.texts[message][: span[0]])[-1]
    subjects = [match.lastgroup for match in _subjects().finditer(sentence)]
    return subjects[-1:] == ["fetus"]


@cache
def _subjects() -> re.Pattern[str]:
    rules = read_yaml(RULES / "reading.yaml")
    fetus, mother = ("|".join(map(re.escape, split_list(rules[key]))) for key in ("of_the_fetus", "of_the_mother"))
    return re.compile(rf"\b(?:(?P<fetus>{fetus})|(?P<mother>{mother}))\b", re.IGNORECASE)
