"""The words and patterns of `layout.yaml`."""

import re
from collections.abc import Iterable
from functools import cache

from kg_builder.reading.rules import rules
from kg_builder.runtime.datafiles import split_list


def either(phrases: Iterable[str]) -> str:
    """Return a pattern for any of the phrases, the longest first."""
    return "|".join(re.escape(phrase).replace(r"\ ", r"[ _]{1,9}") for phrase in sorted(phrases, key=len, reverse=True))


def key(phrase: str) -> str:
    return " ".join(phrase.casefold().replace("_", " ").split())


@cache
def listed(name: str, file: str = "layout") -> frozenset[str]:
    return frozenset(split_list(rules(file)[name]))


@cache
def meanings(name: str, file: str = "layout") -> dict[str, str]:
    """Return what each phrase of a group of lists stands for."""
    return {phrase: meaning for meaning, text in rules(file)[name].items() for phrase in split_list(text)}


@cache
def pattern(template: str) -> re.Pattern[str]:
    """Compile a regular expression in which `<<name>>` stands for a pattern of the file."""
    named = rules("layout")["patterns"]
    return re.compile(re.sub(r"<<(\w+)>>", lambda name: f"(?:{named[name[1]]})", template), re.I)
