"""A case counts only the messages that stated something. A batch's caller counts every message that it sent."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from copilot_app.consultation.case import Case


def renumbered(case: Case, numbers: Sequence[int]) -> Case:
    """Return the case with statement `n` as message `numbers[n]`. The messages between have no text."""
    if list(numbers) == list(range(len(numbers))):
        return case
    texts = dict(zip(numbers, case.texts, strict=True))
    moved: Case = _renumbered(case, numbers)
    return replace(moved, texts=tuple(texts.get(number, "") for number in range(numbers[-1] + 1)))


def _renumbered(value: Any, numbers: Sequence[int]) -> Any:
    if isinstance(value, tuple):
        return tuple(_renumbered(item, numbers) for item in value)
    if isinstance(value, Mapping):
        return {key: _renumbered(item, numbers) for key, item in value.items()}
    if not is_dataclass(value) or isinstance(value, type):
        return value
    changes = {field.name: _renumbered(getattr(value, field.name), numbers) for field in fields(value)}
    if changes.get("message") is not None:
        changes["message"] = numbers[changes["message"]]
    return replace(value, **changes)
