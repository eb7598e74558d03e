"""Replace the identifiers in a text. This is best effort: docs/deidentification.md says what is missed."""

from collections.abc import Iterable
from dataclasses import replace

from ehr_store.deidentify.names import find_names
from ehr_store.deidentify.note import Note
from ehr_store.deidentify.places import find_places
from ehr_store.deidentify.shapes import find_known, find_shapes
from ehr_store.deidentify.words import Identifier
from kg_builder.runtime.errors import InputError

MAX_CHARACTERS = 1_000_000
POOLED_AGE = "90+"


def find_identifiers(text: str, known: Iterable[str] = ()) -> list[Identifier]:
    """Return the identifiers in order, with those that overlap joined. `known` are the record's own."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    note = Note(text)
    found = [*find_shapes(text), *find_places(note), *find_names(note), *find_known(note, known)]
    joined: list[Identifier] = []
    for item in sorted(found, key=lambda item: (item.start, -item.end)):
        last = joined[-1] if joined else None
        if last and (item.start < last.end or (item.kind == last.kind and text[last.end : item.start] in ("", " "))):
            joined[-1] = replace(last, end=max(last.end, item.end))
        else:
            joined.append(item)
    return joined


def identifiers_in(text: str) -> list[str]:
    """Return a text's names and numbers, to be `known` when another text about the same patient is scrubbed."""
    return [text[item.start : item.end] for item in find_identifiers(text) if item.kind in ("NAME", "ID")]


def deidentify(text: str, known: Iterable[str] = ()) -> str:
    """Replace each identifier with its kind, and an age over 89 with "90+".

    >>> deidentify("Mr Okafor, aged 94, seen on 3 May 2021 with Bell's palsy")
    "Mr [NAME], aged 90+, seen on [DATE] with Bell's palsy"
    """
    pieces, done = [], 0
    for item in find_identifiers(text, known):
        pieces += [text[done : item.start], POOLED_AGE if item.kind == "AGE" else f"[{item.kind}]"]
        done = item.end + (item.kind == "AGE" and text.startswith("+", item.end))
    return "".join([*pieces, text[done:]])
