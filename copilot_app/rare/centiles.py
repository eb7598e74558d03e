"""A child's growth is charted in centiles or standard deviations: "OFC <0.4th centile" is HPO's microcephaly."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from kg_builder.rare.lexicon import load_lexicon, term_of
from kg_builder.rare.matcher import Match
from kg_builder.rare.release import RULES
from kg_builder.runtime.datafiles import read_yaml, split_list

_LOWEST_CENTILE, _HIGHEST_CENTILE, _MOST_DEVIATIONS = 3, 97, 2
_POSITION = re.compile(
    r"""(?:[\s:=,(]|\b(?:is|now|on|at|the|well|far)\b|\d[\d.]{0,4}\s?(?:cm|kg|m)\b){1,12}
    (?:(?P<below><|below|under|less\ than)|(?P<above>>|above|over|greater\ than))?\s?(?:the\ )?
    (?:(?P<centile>\d{1,2}(?:\.\d)?)(?:st|nd|rd|th)?\s?(?:(?:per)?centile|%ile)
    |(?P<deviations>[-−+]\d(?:\.\d\d?)?)\s?sds?)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def extremes_of_growth(text: str) -> Iterator[Match]:
    """Yield a term for each measure that lies beyond the usual range. One within it denies nothing."""
    for measure in _measure_words().finditer(text):
        position = _POSITION.match(text, measure.end())
        if position and (term := _terms()[measure[0].lower()].get(_extreme(position))):
            yield Match(term, (measure.start(), position.end()))


def _extreme(position: re.Match[str]) -> str:
    if position["centile"]:
        value, lowest, highest = float(position["centile"]), _LOWEST_CENTILE, _HIGHEST_CENTILE
    else:
        value, lowest, highest = float(position["deviations"].replace("−", "-")), -_MOST_DEVIATIONS, _MOST_DEVIATIONS
    if not position["above"] and (value < lowest or (value == lowest and position["below"])):
        return "low"
    if not position["below"] and (value > highest or (value == highest and position["above"])):
        return "high"
    return ""


@cache
def _terms() -> Mapping[str, Mapping[str, str]]:
    terms: dict[str, Mapping[str, str]] = {}
    for row in read_yaml(RULES / "reading.yaml")["growth"]:
        ends = {end: term_of(row[end], load_lexicon().matcher, "reading.yaml") for end in ("low", "high") if end in row}
        terms |= dict.fromkeys(split_list(row["measure"]), ends)
    return terms


@cache
def _measure_words() -> re.Pattern[str]:
    words = sorted(_terms(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b", re.IGNORECASE | re.ASCII)
