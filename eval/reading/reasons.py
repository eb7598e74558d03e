"""How many of NCHS's reasons for visit are read: each symptom and injury, by its name and by its listed wordings.

This counts a wording as read when it gives a finding that is present. It does not judge which finding.
"""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from eval.intervals import Estimate, proportion
from kg_builder.reading.reader import Reader
from kg_builder.runtime.textfile import read_text

_SYMPTOMS, _INJURIES = range(10010, 20000), range(50010, 60000)
_INJURIES_BY_SITE = range(50010, 57500)  # the classification names only the site, under a heading such as "Burns"
_ENTRY = re.compile(r"(\d{4})\.(\d)\s+(\S.*)")
_PAGE_HEADER = "MICRO-DATA FILE DOCUMENTATION"
_CROSS_REFERENCE = re.compile(r"\s*\([^)]*\d{4}[^)]*\)")
_BEFORE_SITE = re.compile(r"(.+?\b(?:of|to|in))\b")
_AROUND_SITE = re.compile(r"^Symptoms (?:of|referable to) | symptoms$")
_CUT = "..."


@dataclass(frozen=True)
class Reason:
    code: int  # 10501 is 1050.1
    name: str
    wordings: tuple[str, ...]


def read_reasons(visits: Path) -> list[Reason]:
    """Return the symptoms and injuries. A name that `reasons.csv` cuts short is completed from the classification."""
    rows = csv.DictReader(read_text(visits / "reasons.csv").splitlines())
    labels = {int(row["rfv"]): row["label"] for row in rows}
    titles, wordings = _read_classification(read_text(visits / "reasons_classification.txt"))
    return [
        Reason(code, _whole_name(code, labels, titles), _with_heading(code, label, wordings[code]))
        for code, label in labels.items()
        if code in _SYMPTOMS or code in _INJURIES
    ]


def _read_classification(text: str) -> tuple[dict[int, str], dict[int, list[str]]]:
    """Return each code's title, and the lines under its "Includes:"."""
    titles: dict[int, str] = {}
    wordings: dict[int, list[str]] = defaultdict(list)
    code, including = 0, False
    for line in (line.strip() for line in text.splitlines() if _PAGE_HEADER not in line):
        if entry := _ENTRY.match(line):
            code, including = int(entry[1] + entry[2]), False
            titles.setdefault(code, entry[3])
        elif line.endswith(":") or (line.isupper() and " " in line):
            including = line == "Includes:"
        elif including and line[:1].isupper():
            wordings[code].append(_CROSS_REFERENCE.sub("", line))
    return titles, wordings


def _whole_name(code: int, labels: dict[int, str], titles: dict[int, str]) -> str:
    label = labels[code]
    if not label.endswith(_CUT):
        return label
    if code in _INJURIES_BY_SITE and (heading := _BEFORE_SITE.match(label)):
        return f"{heading[1]} {titles[code].lower()}"
    parent = labels.get(code - code % 10, "")
    title = titles.get(code) or label.rpartition(" ")[0].rstrip(",").removesuffix(" of")
    site = _AROUND_SITE.sub("", parent).lower()
    needs_site = code % 10 and _AROUND_SITE.search(parent) and site.split()[-1] not in title.lower()
    return f"{title} of {site}" if needs_site else title


def _with_heading(code: int, label: str, wordings: list[str]) -> tuple[str, ...]:
    """Under "Fracture of leg", the wording "Femur" means a fracture of the femur."""
    heading = _BEFORE_SITE.match(label) if code in _INJURIES_BY_SITE else None
    return tuple(f"{heading[1]} {wording.lower()}" if heading else wording for wording in wordings)


def _share_read(reader: Reader, texts: list[str]) -> Estimate:
    readings = (reader.read(text, near_matches=False) for text in texts)
    return proportion(sum(any(m.status == "present" for m in reading.mentions) for reading in readings), len(texts))


def score_reasons(reader: Reader, visits: Path) -> dict[str, Estimate]:
    reasons = read_reasons(visits)
    return {
        "reasons for visit read, names": _share_read(reader, [reason.name for reason in reasons]),
        "reasons for visit read, wordings": _share_read(reader, [text for r in reasons for text in r.wordings]),
    }
