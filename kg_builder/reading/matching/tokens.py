"""Cut text into words, numbers and marks that remember their place, and spell out shorthand."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from kg_builder.reading.matching.words import inflection, listed, normal, word_set
from kg_builder.reading.rules import rules, table
from kg_builder.runtime.datafiles import split_list

_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d])*"
_TOKEN = re.compile(
    rf"(?P<word>{_LETTERS}(?:['’]{_LETTERS})?)|(?P<number>[0-9]+(?:[.,][0-9]+)*)"
    r"|(?P<sign>\([-+?−–]\)|\+\++)|(?P<mark>[-−–—+/,:()?#%&=|<>~↑↓\t]|(?<![0-9a-z])\^(?![0-9]))"
)
_MARKS = frozenset("-+?=|\t#")
GLUED = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d]")
_DASHES = frozenset("-−–—")
_NEAR = 3


@dataclass(slots=True)
class Token:
    start: int
    end: int
    word: str
    stem: str = ""
    ending: str = ""
    capitals: bool = False
    titled: bool = False
    before: str = ""  # the article that was left out before it
    after: str = ""

    def respell(self, word: str) -> None:
        self.word = word
        self.stem, self.ending = inflection(word)

    @property
    def is_word(self) -> bool:
        return self.word[0].isalpha()


@dataclass(frozen=True)
class _Shorthand:
    short: tuple[str, ...]
    long: tuple[str, ...]
    near: frozenset[str]
    before: frozenset[str]
    after: frozenset[str]


def tokenize(
    text: str, start: int = 0, end: int | None = None, is_site: Callable[[str], bool] | None = None
) -> list[Token]:
    """Return the tokens of a stretch of text. `is_site` says whether a word can start the name of a body site."""
    tokens: list[Token] = []
    article = ""
    articles = word_set("articles")
    for token in _spell_out(list(_cut(text, start, len(text) if end is None else end)), is_site):
        if token.word in articles:
            article = token.word
            if tokens:
                tokens[-1].after = article
        elif word := _meaning(text, token):
            token.respell(word)
            token.before, article = article, ""
            tokens.append(token)
    return tokens


def _cut(text: str, start: int, end: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, end):
        raw, place = match[0], match.start()
        if match.lastgroup != "word":
            yield Token(place, match.end(), "-" if raw in _DASHES else raw.replace("−", "-").replace("–", "-"))
            continue
        for part in (raw,) if raw.islower() or raw.istitle() else GLUED.split(raw):
            word = part if part.isascii() else _INVISIBLE.sub("", part).replace("’", "'")
            yield Token(place, place + len(part), normal(word) or "?", capitals=part.isupper(), titled=part.istitle())
            place += len(part)


def _meaning(text: str, token: Token) -> str:
    """Say what a mark stands for here. A hyphen inside a word stands for nothing."""
    word = token.word
    if word not in _MARKS:
        return word.removesuffix("'s")
    around = f"{text[max(token.start - 1, 0) : token.start]}\0{text[token.end : token.end + 3]}"
    return next((means for pattern, means in _marks()[text[token.start]] if pattern.search(around)), "")


@cache
def _marks() -> dict[str, list[tuple[re.Pattern[str], str]]]:
    found = defaultdict(list)
    for marks, place, means in rules("words")["marks"]:
        for mark in marks:
            found[mark].append((re.compile(place.replace("@", "\0")), means))
    return found


@cache
def _shorthand() -> dict[str, list[_Shorthand]]:
    found: dict[str, list[_Shorthand]] = {}
    for row in table("shorthand"):
        long = tuple(normal(word) for word in row["long"].split())
        for text in split_list(row["short"]):
            short = tuple(token.word for token in _cut(text, 0, len(text)))
            found.setdefault(short[0], []).append(
                _Shorthand(short, long, *(listed(row[key]) for key in ("near", "before", "after")))
            )
    return {first: sorted(rows, key=lambda row: -len(row.short)) for first, rows in found.items()}


def _spell_out(tokens: list[Token], is_site: Callable[[str], bool] | None) -> Iterator[Token]:
    shorthand, words, index = _shorthand(), tuple(token.word for token in tokens), 0
    while index < len(tokens):
        for row in shorthand.get(words[index], ()):
            stop = index + len(row.short)
            if words[index:stop] == row.short and _fits(row, tokens, index, is_site):
                yield from (Token(tokens[index].start, tokens[stop - 1].end, word) for word in row.long)
                index = stop
                break
        else:
            yield tokens[index]
            index += 1


def _fits(row: _Shorthand, tokens: Sequence[Token], index: int, is_site: Callable[[str], bool] | None) -> bool:
    stop = index + len(row.short)
    if row.near:
        return any(t.word in row.near for t in (*tokens[max(index - _NEAR, 0) : index], *tokens[stop : stop + _NEAR]))
    if row.before:
        following = next((token.word for token in tokens[stop : stop + 2] if token.word != "-"), "")
        return following in row.before or bool("@site" in row.before and is_site and is_site(following))
    return not row.after or (index > 0 and tokens[index - 1].word in row.after)
