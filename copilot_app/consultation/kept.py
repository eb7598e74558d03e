"""Every file that is kept about a case, whoever owns it, so that deleting a patient can reach them all."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from kg_builder.runtime.paths import home_dir, private_dir, write_atomically

_READABLE = ("consultations/*/*", "reviews/*")
_ENCRYPTED = ("drafts/*",)
_LINKS = "case_links"
_TYPED_KEYS = ("title", "text", "comment", "question")


def case_of(name: str) -> str:
    """Return the case that a file, a saved copy or a report is about. Its id begins their names."""
    return re.split(r"[-.]", name.lstrip("."))[0]


def is_id(name: str) -> bool:
    """A case's id, with a suffix for each report or separate copy."""
    return bool(re.fullmatch(r"[0-9a-f]{8,64}(-[0-9a-f]{8})?", name))


def kept_cases() -> Iterator[tuple[str, str]]:
    """Yield the case's id and the typed text of each saved consultation and error report."""
    for path in _files(_READABLE):
        with suppress(FileNotFoundError):
            yield case_of(path.name), _text(path.read_text(encoding="utf-8", errors="replace"))


def as_typed(patient_numbers: Iterable[str]) -> list[str]:
    """Write the numbers that came with coded data as a clinician would, so that they are found alike."""
    return ["MRN " + re.sub(r"\W", "", number) for number in patient_numbers]


def link_case(case_id: str, keys: set[str]) -> None:
    """Note keyed hashes of a case's patient numbers, which its error reports and its record are scrubbed of."""
    path = home_dir() / _LINKS / case_id
    known = set(path.read_text("ascii").split()) if path.exists() else set()
    if not keys <= known:
        private_dir(path.parent)
        write_atomically(path, "\n".join(sorted(keys | known)).encode())


def linked_cases() -> Iterator[tuple[str, set[str]]]:
    for path in _files((f"{_LINKS}/*",)):
        with suppress(FileNotFoundError):
            yield case_of(path.name), set(path.read_text("ascii", "replace").split())


def forget_cases(case_ids: Collection[str]) -> None:
    """Delete these cases' files, with any that a kill left half written."""
    for path in _files((*_READABLE, *_ENCRYPTED, f"{_LINKS}/*")):
        if case_of(path.name) in case_ids:
            path.unlink(missing_ok=True)


def _files(patterns: tuple[str, ...]) -> list[Path]:
    return [path for pattern in patterns for path in home_dir().glob(pattern) if path.is_file() and case_of(path.name)]


def _text(content: str) -> str:
    typed: list[str] = []

    def collect(entry: dict[str, Any]) -> None:
        typed.extend(entry[key] for key in _TYPED_KEYS if isinstance(entry.get(key), str))
        typed.extend(as_typed(entry.get("patient_numbers", ())))

    try:
        json.loads(content, object_hook=collect)
    except ValueError:  # cut short, and still somebody's text
        return content.replace("\\n", "\n").replace("\\t", "\t")
    return "\n".join(typed)
