"""The errors that a user may see. Each message is one line: the place, the cause and the way out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Remedy:
    """A way out that depends on where the user is: a flag of the command, or a control on the page."""

    command: str = ""
    page: str = ""


@dataclass(frozen=True)
class Message:
    cause: str
    remedy: Remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy.command}".strip()


class DxPilotError(Exception):
    """Something that DxPilot needs is missing or broken. Commands exit with 1."""

    def __init__(self, cause: str, remedy: Remedy | None = None) -> None:
        self.message = Message(cause, remedy) if remedy else cause
        super().__init__(self.message)


class InputError(DxPilotError):
    """What the user gave cannot be used. Commands exit with 2."""


def on_page(message: str | Message) -> str:
    """Word a message for the page. `str` words it for the command."""
    return message if isinstance(message, str) else f"{message.cause} {message.remedy.page}".strip()
