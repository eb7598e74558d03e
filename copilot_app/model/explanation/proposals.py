"""Ask the model what unread phrases mean. A proposal counts only once the clinician has added it."""

import threading
from collections.abc import Iterator

from copilot_app.consultation.case import Case
from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.explanation.briefing import one_line, prompts
from copilot_app.model.explanation.voting import option_probabilities
from copilot_app.reasoning.assessment import Proposal
from kg_builder.reading.reader import default_reader

_PHRASES = 3
_CANDIDATES = 3
_LEAST_PROBABILITY = 0.7  # most choices below this were wrong


def propose(model: LanguageModel, phrase: str, cancel: threading.Event | None = None, owner: str = "") -> str | None:
    """Return the finding that the model takes a phrase to state, from the nearest in the vocabulary."""
    reader, templates = default_reader(), prompts()["case"]
    candidates = _nearest_findings(phrase)
    if not candidates:
        return None
    options = [*(reader.vocabulary[finding].name for finding in candidates), templates["none_of_these"]]
    shares = option_probabilities(model, templates["means"].format(phrase=one_line(phrase)), options, cancel, owner)
    return next((f for f, share in zip(candidates, shares, strict=False) if share > _LEAST_PROBABILITY), None)


def proposals(model: LanguageModel, case: Case, cancel: threading.Event | None, owner: str) -> Iterator[Proposal]:
    suggested = {suggestion.phrase for suggestion in case.suggestions}
    waiting = [phrase for phrase in case.unread if phrase.affirmed and phrase not in suggested and not phrase.analyte]
    for phrase in sorted(waiting, key=lambda phrase: -len(phrase.text))[:_PHRASES]:
        finding = propose(model, phrase.text, cancel, owner)
        if finding and finding not in case.status and finding not in case.skipped:
            yield Proposal(phrase.text, finding)


def _nearest_findings(phrase: str) -> list[str]:
    near = default_reader().near
    embedder = near.prepare()
    if embedder is None or near.vectors is None:
        return []
    nearest = (-near.vectors @ embedder.embed([phrase])[0]).argsort()[: 20 * _CANDIDATES]
    return list(dict.fromkeys(filter(None, (near.findings[row] for row in nearest))))[:_CANDIDATES]
