"""The sentences of the assessment that speak of what a question speaks of, whatever kind of question it is.

"Should I tap it?" may be taken to ask about tests, treatment or referral. Each way, it gets the lines on aspiration.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from copilot_app.asking.lexicon import is_said
from copilot_app.asking.masking import Query
from copilot_app.asking.reply import Part, Text
from copilot_app.asking.rules import WORD, data, question_words
from copilot_app.asking.situation import Situation
from kg_builder.library.terms import term, terms
from kg_builder.library.wording import stop_terms
from kg_builder.packs.types import Condition
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import in_sentence

_MOST_CONDITIONS = 3
_SHORTEST_WORD = 4  # letters
_SILENT = " does not speak of "
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")


@dataclass(frozen=True)
class Topic:
    name: str
    words: tuple[str, ...]  # by which a question or an outline speaks of it
    is_listed: bool = True  # false for a mere word of the question

    def is_in(self, text: str) -> bool:
        return is_said(self.words, text) if self.is_listed else term(self.name) in terms(text)


@cache
def _listed_topics() -> tuple[Topic, ...]:
    return tuple(Topic(name, tuple(split_list(words))) for name, words in data("names")["topics"].items())


def topics_in(text: str) -> list[Topic]:
    return [topic for topic in _listed_topics() if topic.is_in(text)]


def excerpts(now: Situation, query: Query) -> list[Part]:
    """Where the outlines say nothing of a listed topic, that is said."""
    conditions = query.conditions or now.contenders
    parts: list[Part] = []
    for topic in topics_of(query):
        found = list(_on_topic(now, topic, conditions))
        if not found and topic.is_listed and conditions:
            names = " or ".join(in_sentence(condition.name) for condition in conditions)
            found = [Text(f"The outline for {names}{_SILENT}{topic.name}.")]
        parts += found[:_MOST_CONDITIONS]
        said = " ".join(each.text for each in found)
        actions = (step.text.rstrip(".") for step in now.assessment.triage.first_actions if topic.is_in(step.text))
        if action := next((each for each in actions if ";" not in each and each not in said), ""):
            parts.append(Text(f"Among the first actions: {in_sentence(action)}."))
    return parts


def unmentioned(query: Query) -> list[Part]:
    """An outline that has none of the question's own words must not pass for its answer."""
    words = " or ".join(f'"{topic.name}"' for topic in topics_of(query))
    return [Text(f"The outline{_SILENT}{words}. This is the care in general.")] if words else []


def is_silence(part: Part) -> bool:
    """Whether a part only says that the outlines have nothing on a topic."""
    return isinstance(part, Text) and _SILENT in part.text


def topics_of(query: Query) -> list[Topic]:
    """With no listed topic, each word that is neither a name nor usual in a question is looked for."""
    if listed := topics_in(query.text):
        return listed
    words = (word for word in WORD.findall(query.masked) if word.islower() and len(word) >= _SHORTEST_WORD)
    rare = (word for word in words if word not in question_words() and term(word) not in stop_terms())
    return [Topic(word, (word,), is_listed=False) for word in rare]


def _on_topic(now: Situation, topic: Topic, conditions: list[Condition]) -> Iterator[Text]:
    for condition in conditions:
        sentences = (*sentences_of(condition.treatment), *condition.tests, now.refer(condition))
        if said := " ".join(f"{each.rstrip('.')}." for each in sentences if topic.is_in(each)):
            yield quoted(now, condition, topic.name, said)


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def quoted(now: Situation, condition: Condition, topic: str, said: str) -> Text:
    chance = f" ({now.chance(condition)})" if now.has_findings else ""
    return Text(f"The outline for {in_sentence(condition.name)}{chance}, on {topic}: {said}")
