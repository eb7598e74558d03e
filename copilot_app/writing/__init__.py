"""Text worth pasting, written from the case alone. The wording is in `assets/writing`."""

from copilot_app.writing.documents import KINDS, Kind, write

__all__ = ["KINDS", "Kind", "write"]
