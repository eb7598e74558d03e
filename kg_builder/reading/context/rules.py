"""The rows of `context.psv`: what each kind of cue does, in which direction, and how far."""

from dataclasses import dataclass
from functools import cache

from kg_builder.reading.rules import table

NEGATIONS = frozenset({"no", "denies", "not"})


@dataclass(frozen=True)
class ContextRule:
    name: str
    meanings: frozenset[str]  # the cue must have them all
    opening: frozenset[str]  # if any, the cue must start with one of these words
    sets: str
    direction: str
    reach: int  # tokens, from the cue to the first entity
    conditions: tuple[str, ...]
    lists: str
    terminators: tuple[str, ...]


@cache
def context_rules() -> tuple[ContextRule, ...]:
    return tuple(
        ContextRule(
            row["rule"],
            frozenset(row["cue"].split()),
            frozenset(row["opening"].split()),
            row["sets"],
            row["direction"],
            int(row["reach"] or 0),
            tuple(row["when"].split()),
            row["lists"],
            tuple(row["ends at"].split()),
        )
        for row in table("context")
    )


@cache
def rules_for(meanings: frozenset[str]) -> tuple[ContextRule, ...]:
    """Return the rules that a cue with these meanings may follow, in the order in which they are tried."""
    return () if "false_cue" in meanings else tuple(rule for rule in context_rules() if rule.meanings <= meanings)
