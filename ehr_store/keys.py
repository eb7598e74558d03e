"""The keyed hashes that stand for a source's ids. The ids themselves are never stored."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable

Key = Callable[..., str]  # a hash of its arguments that only one store can repeat

_WIDEST_PADDED = 12  # digits


def keyed_hash(secret: bytes, parts: Iterable[object]) -> str:
    message = "\x1f".join(map(str, parts)).encode(errors="backslashreplace")
    return hashlib.blake2b(message, key=secret, digest_size=12).hexdigest()


def plain_id(text: str) -> str:
    """Undo what spreadsheets do to an id."""
    return re.sub(r"(?<=\d)\.0$", "", unicodedata.normalize("NFKC", text).strip().casefold())


def unpadded(text: str) -> str:
    """Return an id as a spreadsheet leaves it: a number has no leading zeros."""
    plain = plain_id(text)
    return (plain.lstrip("0") or "0") if plain.isdecimal() else plain


def spellings(text: str) -> list[str]:
    """Return an id as given, then with each number of leading zeros, and last with none."""
    plain, bare = plain_id(text), unpadded(text)
    if not bare.isdecimal():
        return [plain]
    return [plain, *(bare.zfill(width) for width in range(len(bare) + 1, _WIDEST_PADDED + 1)), bare]


def patient_key(key: Key, source: str, patient_id: str) -> str:
    return key("patient", source, plain_id(patient_id))


def visit_key(key: Key, patient: str, visit_id: str) -> str:
    return key("visit", patient, plain_id(visit_id))


def number_key(key: Key, source: str, number: str) -> str:
    """Hash an MRN or the like, whatever its spaces, dashes and leading zeros."""
    return key("number", source, _bare(number).lstrip("0"))


def deletion_mark(key: Key, deleted_key: str) -> str:
    """Stand for a deleted patient or visit, without the key that an earlier export would show."""
    return key("deleted", deleted_key)


def is_distinctive(number: str) -> bool:
    """Say whether an id is unlikely to be a row's number, a measurement or another person's id as well."""
    bare = _bare(number)
    if bare.isdigit():
        return len(bare) >= 7 or (len(bare) >= 5 and bare.startswith("0"))
    return len(bare) >= 5 and sum(map(str.isdigit, bare)) >= 3


def may_be_mrn(patient_id: str) -> bool:
    """Allow for a spreadsheet, which drops an MRN's leading zeros."""
    return is_distinctive(patient_id) or bool(re.fullmatch(r"\d{5,}", _bare(patient_id)))


def _bare(number: str) -> str:
    return re.sub(r"[\W_]", "", plain_id(number))
