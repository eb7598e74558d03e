"""The facts that a question holds. They do not reach the case, so the answer says which they are."""

from copilot_app.asking.lexicon import is_said
from copilot_app.asking.masking import read_query
from copilot_app.asking.meaning import PLAINLY_ASKS, intents, is_observed
from copilot_app.asking.naming import is_condition
from copilot_app.asking.overview import allergies
from copilot_app.asking.reply import Part, Text
from copilot_app.asking.rules import bare, message_pattern, supposition_in
from copilot_app.asking.situation import Situation
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Mention, Reading

_WAY_OUT = 'If it is true of the patient, send it again after "Fact:".'


def unadded(now: Situation, question: str) -> list[Part]:
    text = bare(question)
    if supposition_in(text.rstrip("?.! "))[0]:
        return []
    facts = list(dict.fromkeys([*_may_be_stated(now, text), *_premises(now, text)]))
    whole = [words for words in facts if not any(words in other and words != other for other in facts)]
    quoted = ", ".join(f'"{words}"' for words in whole)
    return [Text(f"Taken as part of a question, and not added to the case: {quoted}. {_WAY_OUT}")] if facts else []


def premises(now: Situation, question: str) -> Reading:
    """Return what a question takes for true: "Home with sats of 89?", "Is naproxen safe, given her asthma?"."""
    return Reading(mentions=tuple(mention for own in _premises(now, question).values() for mention in own))


def _premises(now: Situation, text: str) -> dict[str, list[Mention]]:
    values = {words: own for words, own in _new_in(now, text).items() if own[0].measurement}
    reason = message_pattern("gives_a_reason").search(text)
    return values | (_new_in(now, text[reason.end() :]) if reason else {})


def _may_be_stated(now: Situation, text: str) -> list[str]:
    """The less plainly a sentence asks, the more of what it names may have been meant as a fact."""
    new, is_marked = _new_in(now, text), text.endswith("?")
    opens = message_pattern("asks_with_mark" if is_marked else "always_asks").match(text)
    if not new or opens or message_pattern("offers_a_choice").search(text):
        return []
    is_bare = not is_marked and not message_pattern("asks").match(text)
    if is_bare and max(intents(read_query(text, now)).values()) < PLAINLY_ASKS:
        return list(new)
    observed = (words for words, own in new.items() if is_observed(own[0], now))
    tests = {name.words for name in read_query(text, now).names if name.placeholder == "TEST"}
    named = (words for words in observed if words not in tests and f"{words}?" != text)
    return [words for words in named if not is_condition(words, now.copilot.graph)]


def _new_in(now: Situation, text: str) -> dict[str, list[Mention]]:
    """Return what the text would add to the case if it were a statement, by the words that say it."""
    text = text.rstrip("?")
    reading = default_reader().read(text, message=1, patient=now.case.patient, near_matches=False)
    new: dict[str, list[Mention]] = {}
    for mention in reading.mentions:
        if mention.span and _is_new(now, words := text[slice(*mention.span)], mention):
            new.setdefault(words, []).append(mention)
    return new


def _is_new(now: Situation, words: str, mention: Mention) -> bool:
    known, status = now.case.stated.get(mention.finding), now.case.status.get(mention.finding)
    if mention.measurement and mention.measurement.value is not None:
        return not (known and known.measurement and known.measurement.value == mention.measurement.value)
    if mention.measurement and mention.measurement.analyte in now.case.series:  # "may the sodium rise?" gives no result
        return False
    if words.lower() in ("allergy", "allergies") and allergies(now):
        return False
    if status is None:  # "his rash" is the one in the note
        return not is_said([words], " ".join(now.case.texts))
    return (status == "absent") != (mention.status == "absent")
