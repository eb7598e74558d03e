"""What "it" means after another question: "Why not PE?", and then "How do I rule it out?"."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_app.asking import aftercare
from copilot_app.asking.masking import Name, Query, drug_meant, read_query
from copilot_app.asking.meaning import asks, intents, is_sure
from copilot_app.asking.naming import Subject
from copilot_app.asking.reply import Part, Text
from copilot_app.asking.rules import data, message_pattern, supposition_in
from copilot_app.asking.situation import Situation

_LONGEST_CHAIN = 5  # questions
_LONGEST_REMARK = 14  # words
_OF_CARE = ("care", "tests", "referral", "outlook", "library", "next", *aftercare.topics())


def readings(now: Situation, question: str, earlier: Sequence[str]) -> tuple[list[Query], list[Part]]:
    """Return each thing that a sentence asks, and notes on what its pronouns were taken to mean."""
    queries: list[Query] = []
    notes: list[Part] = []
    asked = _asked_in(now, question)
    for at, each in enumerate(asked):
        meanings, note = _resolved(now, read_query(each, now), [*earlier, *asked[:at]])
        queries, notes = queries + meanings, notes + note
    return queries, notes


def just_said(now: Situation, query: Query, earlier: Sequence[str]) -> str:
    """Return the short statement that a question such as "what next?" follows on from, or nothing."""
    if earlier or len(now.case.texts) < 2 or not message_pattern("leans_on_the_last").fullmatch(query.text):
        return ""
    return now.case.texts[-1] if len(now.case.texts[-1].split()) <= _LONGEST_REMARK else ""


def _asked_in(now: Situation, question: str) -> list[str]:
    """ "Which antibiotic, and ward or home?" is two questions. "Fever and rash, is it measles?" is one."""
    asked = message_pattern("and_asks").split(question, maxsplit=2)
    if len(asked) > 1 or supposition_in(question)[0]:
        return asked
    for joint in message_pattern("may_join_questions").finditer(question):
        halves = [question[: joint.start()], question[joint.end() :]]
        if all(map(str.strip, halves)) and len({_sure_intent(now, half) for half in halves} - {None}) == 2:
            return halves
    return asked


def _sure_intent(now: Situation, words: str) -> str | None:
    """A bare name asks nothing by itself."""
    query = read_query(words, now)
    scores = intents(query)
    intent = next(iter(scores))
    return intent if is_sure(intent, scores) and asks(words, now) and not query.masked.isupper() else None


def _resolved(now: Situation, query: Query, earlier: Sequence[str]) -> tuple[list[Query], list[Part]]:
    """Return what the question may mean, with a name in place of its pronoun, and a note that says so."""
    pronoun = message_pattern("refers_back").search(query.text)
    if not pronoun or query.names or not (topic := _topic(now, earlier) if earlier else _feared(now)):
        return [query], []
    start, end = pronoun.span()
    name = replace(topic, span=(start, start + len(topic.words)))
    named = Query(query.text[:start] + topic.words + query.text[end:], (name,))
    fitting, plain = data("names")["asked_of"].get(topic.placeholder, ()), intents(query)
    intent, plain_intent = next(iter(intents(named))), next(iter(plain))
    is_of_the_case = plain_intent not in fitting and is_sure(plain_intent, plain)
    if intent not in fitting or (is_of_the_case and (topic.placeholder != "DRUG" or plain_intent == "outlook")):
        return [query], []
    meaning = f'"{topic.words}", from {"your question before" if earlier else "what you have just said"}'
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


def _feared(now: Situation) -> Name | None:
    """Return the one condition that the latest statement ends by fearing, as in "she is worried about cancer"."""
    fear = message_pattern("fears").search(now.case.texts[-1]) if now.case.texts else None
    names = read_query(fear[0], now).names if fear else ()
    conditions = [name for name in names if name.placeholder == "CONDITION"]
    return conditions[0] if len(conditions) == 1 else None


def taken_as(now: Situation, query: Query) -> list[Part]:
    """Say what a loose or shared name was taken to mean."""
    notes = [_meaning_of(subject) for subject in query.subjects if subject.condition]
    notes += [f'"{words}" is taken to mean {drug}.' for words in query.drugs if (drug := drug_meant(words, now))]
    return [Text(note) for note in notes if note]


def _meaning_of(subject: Subject) -> str:
    first, *others = subject.conditions
    if subject.words.casefold() in (name.casefold() for name in (first.name, *first.synonyms)) and not others:
        return ""
    also = f" It could also mean: {'; '.join(condition.name for condition in others)}." if others else ""
    return f'"{subject.words}" is taken to mean {first.name}.{also}'
