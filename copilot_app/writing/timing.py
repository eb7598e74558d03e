"""How long something has lasted, no more exactly than the note said it. "Since this morning" is not five hours."""

from math import isclose

from copilot_app.consultation.case import Case
from copilot_app.writing.prose import rules
from kg_builder.reading.matching.tokens import tokenize
from kg_builder.reading.periods import find_periods, time_words
from kg_builder.reading.types import Mention


def inexact_time(days: float | None, mention: Mention, case: Case) -> str:
    """Return "since Monday" or "for a few days", if such words near the mention gave the days. Else nothing."""
    if not days or mention.message is None or mention.span is None:
        return ""
    text, place = case.texts[mention.message], mention.span[0]
    tokens = tokenize(text)
    periods = [tokens[each.first : each.stop] for each in find_periods(tokens) if isclose(each.days, days)]
    if not periods:
        return ""
    nearest = min(periods, key=lambda period: abs(period[0].start - place))
    words = text[nearest[0].start : nearest[-1].end].lower().split()
    if tuple(token.word for token in nearest) in time_words().named:
        is_a_length = words[0] == "last" and nearest[0].before == "the"  # "for the last week"
        return "" if is_a_length else _named(" ".join(words))
    length = [token for token in nearest if time_words().after.get(token.word) != "ago"]
    words = text[nearest[0].start : length[-1].end].lower().split()
    if words[0] in rules()["rough_counts"]:
        return " ".join(["for", rules()["rough_counts"][words[0]], *words[1:]])
    return f"for {words[0]}" if len(words) == 1 and words[0].isalpha() and words[0].endswith("s") else ""


def _named(words: str) -> str:
    words = words.removeprefix("since ")
    return str(
        rules()["named_times"].get(words, f"since {words.capitalize() if words in rules()['weekdays'] else words}")
    )
