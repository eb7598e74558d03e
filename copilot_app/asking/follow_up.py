"""What "it" means after another question: "Why not PE?", and then "How do I rule it out?"."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_app.asking.masking import Name, Query, read_query
from copilot_app.asking.meaning import intents, is_sure
from copilot_app.asking.reply import Part, Text
from copilot_app.asking.rules import data, message_pattern
from copilot_app.asking.situation import Situation

_LONGEST_CHAIN = 5  # questions
_OF_CARE = ("care", "tests", "referral", "outlook", "library", "next")


def readings(now: Situation, query: Query, earlier: Sequence[str]) -> tuple[list[Query], list[Part]]:
    """Return what the question may mean, with a name in place of its pronoun, and a note that says so."""
    pronoun = message_pattern("refers_back").search(query.text)
    if not pronoun or query.names or not (topic := _topic(now, earlier)):
        return [query], []
    start, end = pronoun.span()
    name = replace(topic, span=(start, start + len(topic.words)))
    named = Query(query.text[:start] + topic.words + query.text[end:], (name,))
    fitting, plain = data("names")["asked_of"].get(topic.placeholder, ()), intents(query)
    intent, plain_intent = next(iter(intents(named))), next(iter(plain))
    if intent not in fitting or (
        plain_intent not in fitting and topic.placeholder != "DRUG" and is_sure(plain_intent, plain)
    ):
        return [query], []
    meaning = f'"{topic.words}", from your question before'
    # After "could it be muscular?", "how do I treat it?" must not lose sight of the embolism.
    if intent in _OF_CARE and now.has_findings and named.conditions and now.leader not in named.conditions:
        note = Text(f'"{pronoun[0]}" may mean the leading condition, or {meaning}. Both are answered.')
        return [named, query] if named.conditions[0] in now.contenders else [query, named], [note]
    return [named], [Text(f'"{pronoun[0]}" is taken to mean {meaning}.')]


def _topic(now: Situation, earlier: Sequence[str]) -> Name | None:
    """Return the one thing that the last question named, looking past those that only referred back."""
    for question in reversed(earlier[-_LONGEST_CHAIN:]):
        query = read_query(question, now)
        if query.names or not message_pattern("refers_back").search(query.text):
            return query.names[0] if len(query.names) == 1 else None
    return None
