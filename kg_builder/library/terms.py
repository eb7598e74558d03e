"""The words by which text is indexed and searched."""

import re
import threading
import unicodedata
import zlib
from functools import cache, lru_cache

import Stemmer

from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.spelling import american

WORD = re.compile(r"[^\W_]+(?:['’]s\b)?")

_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()


@lru_cache(maxsize=200_000)
def term(word: str) -> str:
    """Reduce a word to its stem, without case, accents or British spelling."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", re.sub(r"['’]s$", "", word)).lower()))
    with _stemming:
        return str(_stemmer.stemWord(american(plain)))


def terms(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(term, WORD.findall(unicodedata.normalize("NFC", text)))))


@cache
def terms_version() -> int:
    """Return a number that changes with the rules of spelling. An index that was made under another is made again."""
    return zlib.crc32((ASSETS / "vocabulary" / "parts" / "spelling.yaml").read_bytes()) >> 1
