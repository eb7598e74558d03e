"""What an outline leaves out: the course, observation, follow-up, driving, work, contacts and the like."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from copilot_app.asking import passages
from copilot_app.asking.excerpts import Topic, sentences_of, topics_of
from copilot_app.asking.lexicon import Investigation, is_said
from copilot_app.asking.masking import Query
from copilot_app.asking.overview import still_open
from copilot_app.asking.reply import Choices, Part, Text, listed
from copilot_app.asking.rules import data, offer
from copilot_app.asking.situation import Situation
from copilot_app.output import wording
from kg_builder.packs.types import Condition
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import in_sentence

NOT_REVIEWED = "These notes are model-written, and no clinician has reviewed them. Local rules and the law come first."
_OF_CARE = ("treatment_length", "monitoring", "follow_up")


def topics() -> list[str]:
    """Each is also an intent of the classifier."""
    return list(data("aftercare")["topics"])


def topics_named(text: str) -> list[str]:
    return [topic for topic in topics() if _speaks_of(topic, text)]


def note_on(topic: str, condition: Condition) -> str:
    """Without a note, whatever the pack's outline happens to say of the topic."""
    outlined = (each for each in sentences_of(condition.treatment) if _speaks_of(topic, each))
    return " ".join(_notes().get((condition.id, topic)) or outlined)


def aftercare(topic: str, now: Situation, query: Query) -> list[Part]:
    """The site's own passages come first, and advice for later never hides what is urgent now."""
    conditions = _in_play(now, query)
    if not conditions:
        return []
    parts = [*passages.searched(now, query, 2), *on_topics([topic], now, query)]
    if now.has_findings:
        triage = now.assessment.triage
        if triage.urgency in ("emergency", "urgent"):
            parts.append(Text(f"{wording.URGENCY[triage.urgency]}. {triage.reason}"))
        if doubt := wording.CONFIDENCE[now.assessment.confidence]:
            parts.append(Text(doubt))
        parts += still_open(now)
    if not any(note_on(topic, condition) for condition in conditions):
        parts += _what_is_known(now, query, conditions[0])
    return parts


def on_topics(asked: Iterable[str], now: Situation, query: Query) -> list[Part]:
    """Return the notes, and name each condition in play that has none, lest its silence be taken for leave."""
    conditions = _in_play(now, query)
    parts: list[Part] = []
    for topic in asked if conditions else ():
        own, notes = data("aftercare")["topics"][topic], _noted(topic, now, conditions)
        parts += notes
        if silent := [in_sentence(each.name) for each in conditions if not note_on(topic, each)]:
            parts.append(Text(f"DxPilot has no note on {own['name']} for {' or '.join(silent)}."))
        if not notes and "in_general" in own:
            parts.append(Text(f"In general: {own['in_general']}"))
    return [*parts, Text(NOT_REVIEWED, minor=True)] if parts else []


def going_with(intent: str, now: Situation, query: Query) -> list[Part]:
    """Return the notes that round off another kind of answer, as follow-up does return advice."""
    related = [topic for topic, own in data("aftercare")["topics"].items() if intent in own.get("goes_with", ())]
    parts = [part for topic in related for part in _noted(topic, now, query.conditions or now.to_manage)]
    return [*parts, Text(NOT_REVIEWED, minor=True)] if parts else []


def in_passing(now: Situation, query: Query) -> list[Part]:
    """Return the sentences on care that have a test or a word of the question: when to send stool, and the like."""
    asked: list[Investigation | Topic] = [*query.tests, *topics_of(query)]
    parts: list[Part] = []
    for condition in query.conditions or now.to_manage:
        sentences = (each for topic in _OF_CARE for each in sentences_of(note_on(topic, condition)))
        if said := " ".join(each for each in sentences if any(subject.is_in(each) for subject in asked)):
            parts.append(Text(f"If it is {in_sentence(condition.name)}: {said}"))
    return [*parts, Text(NOT_REVIEWED, minor=True)] if parts else []


def _in_play(now: Situation, query: Query) -> list[Condition]:
    return query.conditions or sorted(now.contenders, key=now.rank)


def _noted(topic: str, now: Situation, conditions: Iterable[Condition]) -> list[Part]:
    sharing: dict[str, list[str]] = defaultdict(list)
    for condition in conditions:
        chance = f" ({now.chance(condition)})" if now.has_findings else ""
        sharing[note_on(topic, condition)].append(in_sentence(condition.name) + chance)
    name = data("aftercare")["topics"][topic]["name"]
    return [Text(f"On {name}, if it is {' or '.join(names)}: {note}") for note, names in sharing.items() if note]


def _what_is_known(now: Situation, query: Query, condition: Condition) -> list[Part]:
    name = in_sentence(condition.name)
    parts = listed(f"The outline for {name}, on treatment", [condition.treatment])
    parts += listed("Refer", [now.refer(condition)]) + listed("Come back if", [condition.return_if])
    others = tuple(filter(None, (offer(topic) for topic in topics() if note_on(topic, condition))))
    # A button's question names no condition, and so is about the patient's own.
    return [*parts, Choices(f"There are notes on {name} for", others)] if others and not query.conditions else parts


def _speaks_of(topic: str, text: str) -> bool:
    return is_said(split_list(data("aftercare")["topics"][topic]["words"]), text)


@cache
def _notes() -> dict[tuple[str, str], list[str]]:
    """By a condition's id and a topic."""
    notes = defaultdict(list)
    for entry in data("aftercare")["notes"]:
        for condition in entry["for"].split():
            for topic in entry.keys() - {"for"}:
                notes[condition, topic].append(entry[topic])
    return dict(notes)
