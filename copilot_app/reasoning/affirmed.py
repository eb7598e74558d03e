"""What a note says is there, in its own words, read or unread."""

import math
import re
from collections import defaultdict

from copilot_app.consultation.case import Case
from kg_builder.reading.matching.words import inflection, normal
from kg_builder.reading.rules import filler_words
from kg_builder.vocabulary.types import Vocabulary

_OPENING_CHARACTERS = 300
_HALF_EMPHASIS_CHARACTERS = 1500  # a word this far into a message counts half


def affirmed(case: Case, vocabulary: Vocabulary, opening: bool = False) -> str:
    """Return each phrase once. The `opening` is the presenting complaint, and whatever else the note begins with."""
    phrases = _phrases(case, vocabulary, opening)
    return ", ".join(dict.fromkeys(" ".join(phrase.lower().split()) for _, phrase in phrases))


def emphasis(case: Case, vocabulary: Vocabulary) -> dict[str, float]:
    """Return how much the note dwells on each stem: the more often and the earlier, the more."""
    counts: dict[str, float] = defaultdict(float)
    for start, phrase in _phrases(case, vocabulary, opening=False):
        for stem in stems(phrase):
            counts[stem] += 1 / (1 + start / _HALF_EMPHASIS_CHARACTERS)
    return {stem: math.log1p(count) for stem, count in counts.items()}


def stems(text: str) -> list[str]:
    return [inflection(normal(word))[0] for word in re.findall("[a-z]{3,}", text.lower()) if word not in filler_words()]


def _phrases(case: Case, vocabulary: Vocabulary, opening: bool) -> list[tuple[int, str]]:
    """Return where each phrase starts, and its words. A measured or clicked finding is given by its name."""
    spans = [(phrase.message, phrase.span, False) for phrase in case.unread if phrase.affirmed]
    named = []
    for mention in case.mentions:
        current = mention.status == "present" and mention.subject == "patient" and mention.time == "current"
        if not current or case.status.get(mention.finding) != "present":
            continue
        if mention.span and mention.message is not None and mention.value is None:
            spans.append((mention.message, mention.span, mention.presenting))
        elif not opening or mention.presenting:
            named.append((mention.span[0] if mention.span else 0, vocabulary[mention.finding].name))
    merged: list[tuple[int, int, int]] = []
    for message, (start, end), presenting in sorted(span for span in spans if span[0] is not None):
        if message is None or (opening and not presenting and (message or start > _OPENING_CHARACTERS)):
            continue
        if merged and merged[-1][0] == message and start <= merged[-1][2] + 1:
            merged[-1] = (message, merged[-1][1], max(end, merged[-1][2]))
        else:
            merged.append((message, start, end))
    return [(start, case.texts[message][start:end]) for message, start, end in merged] + named
