"""Ask the model for its choice, its reasons and its question, and pass on only what has been checked."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from copilot_app.model.backends.grammar import literal, one_of
from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.explanation.briefing import Briefing, prompts, user_message
from copilot_app.model.explanation.checks import fault
from copilot_app.model.explanation.sentence_templates import framed_sentences
from copilot_app.model.explanation.votes import vote_weight
from copilot_app.model.installation.catalog import known_models
from copilot_app.model.settings import model_settings
from copilot_app.reasoning.assessment import Assessment, ModelOpinion
from kg_builder.runtime.errors import DxPilotError
from kg_builder.vocabulary.types import Vocabulary

NOTHING_PASSED = "Nothing that the language model wrote passed the checks, so there is no explanation."

_MAX_TOKENS = 320
_CHOICE_TOKENS = 48
_FREE_SENTENCES = 3
_FREE_SENTENCE = r'[A-Z] ([^.\n] | "." [0-9]){20,240} "."'


def stream_opinion(
    model: LanguageModel,
    assessment: Assessment,
    vocabulary: Vocabulary,
    *,
    cancel: threading.Event | None = None,
    owner: str = "",
    on_sentence: Callable[[str], None] = lambda fault: None,
) -> Iterator[ModelOpinion]:
    """Yield the opinion each time it grows by a choice, a checked sentence or a question. Raises DxPilotError.

    `on_sentence` hears of every sentence: why it was dropped, or nothing if it was kept.
    """
    if not assessment.differential:
        return
    briefing, labels = Briefing(assessment, vocabulary), prompts()["answer"]
    weight = vote_weight(assessment.pack, model.name)
    choose = weight != 0  # a model that was no help at choosing explains the leading condition
    candidates = briefing.candidates if choose else briefing.candidates[:1]
    frames = {candidate.condition.name: framed_sentences(briefing, candidate) for candidate in candidates}
    grammar = _grammar(frames, [question.text for question in assessment.questions], choose, is_framed(model))
    pieces = model.generate(
        prompts()["system"],
        user_message(briefing, choose),
        grammar=grammar,
        max_tokens=_MAX_TOKENS,
        cancel=cancel,
        owner=owner,
    )
    opinion = empty = ModelOpinion(model.name, None, "", None)
    chosen, kept = candidates[0], list[str]()
    for line in whole_lines(pieces):
        if cancel is not None and cancel.is_set():
            return
        before = opinion
        if line.startswith(labels["choice"]):
            named = [c for c in candidates if labels["choice"] + c.condition.name == line]
            if choose and named and opinion == empty:
                chosen = named[0]
                opinion = replace(opinion, choice=chosen.condition.id, weight=weight or 0.0)
        elif line.startswith(labels["question"]):
            if any(labels["question"] + question.text == line for question in assessment.questions):
                opinion = replace(opinion, question=line.removeprefix(labels["question"]))
        else:
            sentence = line.removeprefix(labels["reason"])
            framed = any(sentence in options for options in frames[chosen.condition.name])
            problem = "repeats itself" if sentence in kept else "" if framed else fault(sentence, briefing)
            on_sentence(problem)
            if not problem:
                kept.append(sentence)
                opinion = replace(opinion, reasoning=" ".join(kept))
        if opinion != before:
            yield opinion
    if opinion == empty and not (cancel is not None and cancel.is_set()):
        raise DxPilotError(NOTHING_PASSED)


def ask_choice(model: LanguageModel, assessment: Assessment, vocabulary: Vocabulary) -> str | None:
    """Return the condition that the model would choose, whatever its weight. This is what calibration measures."""
    briefing = Briefing(assessment, vocabulary)
    by_name = {candidate.condition.name: candidate.condition.id for candidate in briefing.candidates}
    return by_name.get(pick(model, prompts()["system"], user_message(briefing, True), by_name)) if by_name else None


def pick(model: LanguageModel, system: str, user: str, names: Iterable[str]) -> str:
    label = prompts()["answer"]["choice"]
    grammar = "root ::= " + one_of(f"{label}{name}\n" for name in names)
    answer = "".join(model.generate(system, user, grammar=grammar, max_tokens=_CHOICE_TOKENS))
    return answer.strip().removeprefix(label)


def is_framed(model: LanguageModel) -> bool:
    wording = model_settings().wording
    small = known_models()["small"].title.lower()
    return wording == "framed" or (wording == "auto" and model.name.lower().startswith(small))


def _grammar(frames: dict[str, list[list[str]]], questions: list[str], choose: bool, framed: bool) -> str:
    labels, branches = prompts()["answer"], []
    for name, sentences in frames.items():
        parts = [literal(f"{labels['choice']}{name}\n")] if choose else []
        if framed:
            parts += [one_of(f"{labels['reason']}{sentence}\n" for sentence in options) for options in sentences]
        else:
            parts.append(f"reason{{1,{_FREE_SENTENCES}}}")
        branches.append(" ".join(parts) or '""')
    ask = one_of(f"{labels['question']}{question}\n" for question in questions) if questions else ""
    reason = f'reason ::= {literal(labels["reason"])} {_FREE_SENTENCE} "\\n"\n'
    return f"root ::= ({' | '.join(branches)}) {ask}\n" + reason * (not framed)


def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    pending = ""
    for piece in pieces:
        *whole, pending = (pending + piece).split("\n")
        yield from filter(None, map(str.strip, whole))
    if pending.strip():
        yield pending.strip()
