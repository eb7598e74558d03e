"""A consultation's events and questions as JSON, and back."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from copilot_app.asking.reply import Choices, Quote, Reply, Table, Text, Written
from copilot_app.consultation import events
from kg_builder.library.types import Passage
from kg_builder.reading.types import Measurement, Mention, Patient


@dataclass(frozen=True)
class Asked:
    """A question of the clinician's, with its answer as it was given."""

    id: str
    reply: Reply
    after: int  # how many events stood when it was asked
    sentences: tuple[str, ...] = ()  # the model's


# The names on disk are a promise, and do not follow the classes' names.
_TYPES: dict[str, Any] = {
    "Said": events.Said,
    "Answered": events.Answered,
    "Recorded": events.Recorded,
    "Confirmed": events.Confirmed,
    "Removed": events.Removed,
    "Paused": events.Paused,
    "RuledOut": events.RuledOut,
    "SettingChosen": events.SettingChosen,
    "Undone": events.Undone,
    "Patient": Patient,
    "Mention": Mention,
    "Measurement": Measurement,
    "Asked": Asked,
    "Reply": Reply,
    "Text": Text,
    "Table": Table,
    "Quote": Quote,
    "Choices": Choices,
    "Written": Written,
    "Passage": Passage,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}


def encode(value: Any) -> Any:
    if is_dataclass(value):
        kept = {field.name: encode(getattr(value, field.name)) for field in fields(value) if field.compare}
        return {"type": _NAMES[type(value)], **kept}
    return [encode(item) for item in value] if isinstance(value, tuple) else value


def decode(value: Any) -> Any:
    if isinstance(value, dict):
        return _TYPES[value["type"]](**{name: decode(item) for name, item in value.items() if name != "type"})
    return tuple(map(decode, value)) if isinstance(value, list) else value
