"""Input and output that the commands share."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kg_builder.documents.extract import MAX_BYTES, text_and_notice
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import decode_text, read_file, read_text

_NOTE_BYTES = 1_000_000
_BATCH_BYTES = 500_000_000


def read_note(source: str | None) -> str:
    """Return the text of a note in any form that may be uploaded: text, Word, PDF, RTF or HTML."""
    if source in (None, "-"):
        name, data = "standard input", _standard_input(MAX_BYTES)
    else:
        name, data = str(source), read_file(Path(str(source)), MAX_BYTES)
    text, notice = text_and_notice(data, name)
    if notice:
        print(notice, file=sys.stderr)
    return text


def read_input(source: str | None, limit_bytes: int = _NOTE_BYTES) -> str:
    """Return the text of a file, or of standard input for `-` or None."""
    if source in (None, "-"):
        return decode_text(_standard_input(limit_bytes), "standard input")
    return read_text(Path(str(source)), limit_bytes)


def _standard_input(limit_bytes: int) -> bytes:
    if sys.stdin.isatty():
        print("Type or paste the text, then press Ctrl-D.", file=sys.stderr)
    data = sys.stdin.buffer.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise InputError(f"standard input: the text is over the limit of {limit_bytes:,} bytes.")
    return data


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def run_batch(source: str | Path, handle: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    """Print one line for each line, in order. A bad case gives its error, and the rest go on."""
    for number, case in read_json_lines(read_input(str(source), _BATCH_BYTES)):
        case_id = case.get("id") if case else None
        try:
            if case is None:
                raise InputError("this is not a JSON object.")
            print_json({"id": case_id, **handle(case)})
        except InputError as error:
            print_json({"id": case_id, "error": f"line {number}: {error}"})
