"""Whether some words ask, and what."""

from copilot_app.asking.classifier import classify
from copilot_app.asking.masking import Query, read_query
from copilot_app.asking.rules import STATEMENT, message_pattern
from copilot_app.asking.situation import Situation
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Mention

LIKELY = 0.25  # the least score at which an intent overrules what the question names or supposes
PLAUSIBLE = 0.12  # the least at which it is answered at all
PLAINLY_ASKS = 0.7  # the least at which words that hold a finding are taken to ask
_SURE = 0.45
_CLEAR_LEAD = 0.2  # over the next intent
_LONGEST_UNMARKED = 16  # words
_LONGEST_TERSE = 8  # words
_TELLS = 0.6
_ASKS = 0.2
_LEANS = 0.15
_LEAD = 0.18  # of the best intent over a statement


def intents(query: Query) -> dict[str, float]:
    """Return the score of each thing that a question may ask, the best first."""
    scores = {intent: score for intent, score in classify(query.masked).items() if intent != STATEMENT}
    if not message_pattern("to_own_doctor").search(query.text):  # a letter to anyone else discharges nobody
        scores |= {"letter": max(scores["letter"], scores["discharge_letter"]), "discharge_letter": 0.0}
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def is_sure(intent: str, scores: dict[str, float]) -> bool:
    """Say whether an intent may be answered without offering others."""
    next_best = max(score for other, score in scores.items() if other not in (intent, STATEMENT))
    return scores[intent] >= max(_SURE, next_best + _CLEAR_LEAD)


def asks(words: str, now: Situation) -> bool | None:
    """Say whether words ask or tell, to judge by the examples. None if that is unclear."""
    if len(words.split()) > _LONGEST_UNMARKED:
        return None
    if message_pattern("declines").search(words.replace("’", "'")):
        return False
    if message_pattern("relays").match(words):
        return not _brings_news(words, now)
    masked = read_query(words, now).masked
    if message_pattern("is_a_choice").fullmatch(masked.strip()):
        return True
    scores = classify(masked)
    found = verdict(scores)
    if found is None:
        return _leans_to_asking(words, scores) or None
    is_long = len(words.split()) > _LONGEST_TERSE
    if not found or (max(scores.values()) >= PLAINLY_ASKS and not is_long):
        return found
    may_tell = _hides_a_finding(masked) or ((now.has_findings or is_long) and _brings_news(words, now))
    return None if may_tell else True


def is_observed(mention: Mention, now: Situation) -> bool:
    """The bare name of a drug or a condition is read as a finding too, but is as often what a question is about."""
    return now.copilot.vocabulary[mention.finding].kind not in ("drug", "history")


def _brings_news(words: str, now: Situation) -> bool:
    """In doubt, a symptom or a result that the case lacks is being told. To lose it is the worse mistake."""
    if message_pattern("offers_a_choice").search(words):
        return False
    mentions = default_reader().read(words, message=1, near_matches=False).mentions
    return any(is_observed(each, now) and each.finding not in now.case.status for each in mentions)


def _leans_to_asking(words: str, scores: dict[str, float]) -> bool:
    """Less is needed of words that offer a choice, or in which there is no finding to be lost."""
    best = next(iter(scores))
    if best == STATEMENT or scores[best] < _LEANS or scores[STATEMENT] > _LEANS:
        return False
    if message_pattern("offers_a_choice").search(words):
        return True
    reading = default_reader().read(words, message=1)
    return scores[best] >= _ASKS and not (reading.mentions or reading.measurements or reading.suggestions)


def _hides_a_finding(masked: str) -> bool:
    """ "Sick contacts" is a finding, although each of its words is usual in a question."""
    mentions = default_reader().read(masked, message=1, near_matches=False).mentions
    phrases = [masked[slice(*mention.span)] for mention in mentions if mention.span]
    return any(" " in phrase and phrase[1:].islower() for phrase in phrases)


def verdict(scores: dict[str, float]) -> bool | None:
    asking = max(score for intent, score in scores.items() if intent != STATEMENT)
    if scores[STATEMENT] >= _TELLS:
        return False
    return True if asking >= _ASKS and asking - scores[STATEMENT] >= _LEAD else None
