"""The clinician's own working diagnosis. It is no evidence for the ranking, but it keeps the urgency up."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, zip_longest

from copilot_app.reasoning.investigations import verdicts
from copilot_app.safety.state import State, patient_rules
from copilot_app.safety.types import PRESSING, Reason
from copilot_app.safety.urgency import is_planned_visit
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.names import ConditionNames
from kg_builder.packs.types import Condition
from kg_builder.reading.types import Phrase
from kg_builder.vocabulary.types import in_sentence

_BEFORE, _AFTER = 16, 1  # characters around a phrase in which its hedge may stand
_LONGEST = 200  # characters of a phrase that are searched for names
_BRIEF = 2_000  # characters of a note
_NAME = re.compile(r"[\w'-]+(?: [\w'-]+){0,3}")


class Suspicions:
    def __init__(self, graph: DiagnosticGraph) -> None:
        self._graph = graph

    @cached_property
    def _names(self) -> ConditionNames:
        return ConditionNames(self._graph.pack)

    def reasons(self, state: State) -> list[Reason]:
        """Return a reason for each pressing condition that the clinician suspects and nothing has ruled out."""
        case = state.case
        # At a follow-up, a diagnosis that is stated with no doubt is an old one.
        is_planned = is_planned_visit(state)
        phrases = [phrase for phrase in case.working_diagnosis if not is_planned or _is_hedged(phrase, case.texts)]
        suspected = {c.id: c for phrase in phrases for c in self.named(phrase.text)}
        suspected |= {c.id: c for text in case.texts for c in self._queried(text)}
        if not suspected:
            return []
        excluded = {c for c, verdict in verdicts(self._graph, case).items() if verdict.state == "excluded"}
        standing = [c for c in suspected.values() if c.id not in excluded | case.ruled_out]
        return [
            Reason("cannot_miss", urgency, f"The working diagnosis includes {in_sentence(c.name)}.", c)
            for c in standing
            if (urgency := c.urgency_with(state.new)) in PRESSING
        ]

    def named(self, text: str) -> Iterator[Condition]:
        """A part must be a name and no more, so that "return if signs of sepsis" suspects nothing."""
        text = text[:_LONGEST]
        parts = [part.strip() for part in _pattern("between").split(_pattern("hedge").sub(" ", text)) if part.strip()]
        for part, following in zip_longest(parts, parts[1:], fillvalue=""):
            forms = self._forms(part) or self._forms(_pattern("filler").sub("", part))
            if not forms:
                return  # what follows other words may be denied by them, or be advice
            if not _pattern("set_aside").match(following):
                yield max(forms, key=_plainness)

    def _queried(self, text: str) -> Iterator[Condition]:
        """Yield the conditions of "?PE" and "r/o DVT". In a long note, such a query may be an old one."""
        for mark in _pattern("queried").finditer(text if len(text) <= _BRIEF else ""):
            words = _NAME.match(text, mark.end())
            names = list(accumulate(words[0].split(), "{} {}".format)) if words else []
            if forms := next(filter(None, map(self._forms, reversed(names))), None):
                yield max(forms, key=_plainness)

    def _forms(self, name: str) -> list[Condition]:
        exact = self._names.exact(name)
        return [exact] if exact else self._names.under(name)


def _plainness(condition: Condition) -> tuple[bool, float]:
    """A general name such as "stroke" stands for its commonest form that needs no special circumstance."""
    return not condition.requires, condition.prevalence


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(patient_rules()["suspicion"][name], re.IGNORECASE)


def _is_hedged(phrase: Phrase, texts: tuple[str, ...]) -> bool:
    if phrase.message is None:
        return False
    start, end = phrase.span
    return bool(_pattern("hedge").search(texts[phrase.message][max(start - _BEFORE, 0) : end + _AFTER]))
