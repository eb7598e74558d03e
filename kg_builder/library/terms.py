"""The words by which text is indexed and searched. Changing them needs a new format of the library's file."""

import re
import threading
import unicodedata
from functools import lru_cache

import Stemmer

WORD = re.compile(r"[^\W_]+(?:['’]s\b)?")

_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()
_BRITISH = ((r"[ao]e(?=[a-z]{2}|a)", "e"), (r"(?<=[a-z]{3})our", "or"), (r"(?<=[a-z]{3})is(?=e[sd]?$|ation|ing)", "iz"))


@lru_cache(maxsize=200_000)
def term(word: str) -> str:
    """Reduce a word to its stem, without case, accents or British spelling."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", re.sub(r"['’]s$", "", word)).lower()))
    for british, american in _BRITISH:
        plain = re.sub(british, american, plain)
    with _stemming:
        return str(_stemmer.stemWord(plain))


def terms(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(term, WORD.findall(unicodedata.normalize("NFC", text)))))
