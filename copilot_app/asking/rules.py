"""The data of `assets/asking`."""

import re
from functools import cache
from typing import Any

from kg_builder.runtime.datafiles import read_yaml, split_list
from kg_builder.runtime.paths import ASSETS

FOLDER = ASSETS / "asking"
STATEMENT = "statement"  # the one intent that asks nothing
WORD = re.compile(r"\d+(?:[./]\d+)+|\w+(?:['&/]\w+)*")


@cache
def data(name: str) -> dict[str, Any]:
    return dict(read_yaml(FOLDER / f"{name}.yaml"))


@cache
def wordings() -> list[tuple[str, str]]:
    """Return each example wording, with its intent."""
    return [(wording, intent) for intent, own in data("wordings").items() for wording in split_list(own["wordings"])]


@cache
def question_words() -> frozenset[str]:
    """The words that questions are made of. None of them is by itself a name: "discharge" is not a symptom here."""
    return frozenset(word.lower() for text, intent in wordings() if intent != STATEMENT for word in WORD.findall(text))


def offer(intent: str) -> str | None:
    """Return a question that asks this, if there is one that needs no name."""
    question: str | None = data("wordings")[intent].get("offer")
    return question


@cache
def message_pattern(name: str) -> re.Pattern[str]:
    patterns = data("messages")[name]
    return re.compile(patterns if isinstance(patterns, str) else "|".join(f"(?:{each})" for each in patterns), re.I)


def supposition_in(question: str) -> tuple[str, str]:
    """Return what a question supposes and what it then asks. Either may be empty."""
    for pattern in data("messages")["supposes"]:
        if match := re.fullmatch(pattern, question, re.I):
            return match["supposed"], match["then"] or ""
    return "", ""


@cache
def _spelt_out() -> dict[str, str]:
    return {short: word for word, shorts in data("messages")["spelt_out"].items() for short in shorts.split()}


def bare(text: str) -> str:
    """Return a sentence without "ok, so" before it, with plain spaces and apostrophes, and with "shd" spelt out."""
    words = text.replace("’", "'").replace("？", "?").split()
    plain = " ".join(_spelt_out().get(word.lower(), word) for word in words).lstrip('"“(*-• ')
    lead_in = message_pattern("lead_in").match(plain)
    return plain[lead_in.end() if lead_in else 0 :]
