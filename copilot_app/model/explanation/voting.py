"""The model's probabilities over a few options, read from its first token."""

import threading
from collections.abc import Sequence

import numpy as np

from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.explanation.briefing import Briefing, case_summary, prompts
from copilot_app.reasoning.assessment import Option

_LETTERS = "ABCDEFGH"


def option_probabilities(
    model: LanguageModel, question: str, options: Sequence[str], cancel: threading.Event | None = None, owner: str = ""
) -> list[float]:
    """Return a probability for each option, or none if it was cancelled.

    Models favour some letters whatever they stand for. So the options are listed alphabetically and then in reverse,
    which also hides our own order. The question itself is read only once, since it opens both prompts.
    """
    alphabetical = sorted(range(len(options)), key=options.__getitem__)
    letters, score = _LETTERS[: len(options)], np.zeros(len(options))
    for order in (alphabetical, alphabetical[::-1]):
        listed = [f"{letter}. {options[index]}" for letter, index in zip(letters, order, strict=True)]
        message = "\n".join([question, *listed, prompts()["case"]["one_letter"]])
        logs = model.first_token(prompts()["system"], message, letters, cancel=cancel, owner=owner)
        if not logs:
            return []
        score[order] += np.array(logs) / 2
    odds = np.exp(score - score.max())
    return list((odds / odds.sum()).tolist())


def vote(
    model: LanguageModel, briefing: Briefing, cancel: threading.Event | None = None, owner: str = ""
) -> tuple[Option, ...]:
    """Return the leading conditions with the model's probabilities, its favourite first."""
    conditions = [candidate.condition for candidate in briefing.candidates]
    question = "\n".join([*case_summary(briefing), prompts()["case"]["choose"]])
    shares = option_probabilities(model, question, [condition.name for condition in conditions], cancel, owner)
    options = (Option(condition.id, round(share, 4)) for condition, share in zip(conditions, shares, strict=False))
    return tuple(sorted(options, key=lambda option: -option.probability))
