"""Write GBNF, the grammar language of llama.cpp and vLLM."""

import json
import re
from collections.abc import Iterable, Sequence


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def one_of(texts: Iterable[str]) -> str:
    """Match exactly one of the texts. Shared openings are written once, which keeps sampling quick.

    >>> one_of(["no fever", "no cough"])
    '"no" (" fever" | " cough")'
    """
    return _branches([re.findall(r"\s*\S+|\s+", text) for text in dict.fromkeys(texts)])


def _branches(texts: Sequence[Sequence[str]]) -> str:
    if len(texts) == 1:
        return literal("".join(texts[0]))
    rests: dict[str, list[Sequence[str]]] = {}
    for words in filter(None, texts):
        rests.setdefault(words[0], []).append(words[1:])
    options = [
        literal(first + "".join(rest[0])) if len(rest) == 1 else f"{literal(first)} {_branches(rest)}"
        for first, rest in rests.items()
    ]
    if not all(texts):
        return f"({' | '.join(options)})?"
    return options[0] if len(options) == 1 else f"({' | '.join(options)})"
