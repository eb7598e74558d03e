"""Ask the model for its vote, its reasons and its question, and pass on only what has been checked."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from copilot_app.model.backends.grammar import literal, one_of
from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.explanation.briefing import Briefing, explanation_request, prompts
from copilot_app.model.explanation.checks import fault, without_emphasis
from copilot_app.model.explanation.proposals import proposals
from copilot_app.model.explanation.sentence_templates import framed_sentences
from copilot_app.model.explanation.vote_weights import vote_weight
from copilot_app.model.explanation.voting import vote
from copilot_app.model.installation.catalog import known_models
from copilot_app.model.settings import model_settings
from copilot_app.reasoning.assessment import Assessment, Candidate, ModelOpinion
from kg_builder.runtime.errors import DxPilotError
from kg_builder.vocabulary.types import Vocabulary

NOTHING_PASSED = "Nothing that the language model wrote passed the checks, so it adds no explanation."

_MAX_TOKENS = 240
_FREE_SENTENCES = 3
# No limit of length, which would end a sentence in mid-word. One that runs out of tokens has no stop, and is dropped.
_FREE_SENTENCE = r'[A-Z] ([^.\n] | "." [0-9])+ "."'


def stream_opinion(
    model: LanguageModel,
    assessment: Assessment,
    vocabulary: Vocabulary,
    *,
    cancel: threading.Event | None = None,
    owner: str = "",
    on_sentence: Callable[[str], None] = lambda fault: None,
) -> Iterator[ModelOpinion]:
    """Yield the opinion each time it grows by a vote, a checked sentence, a question or a proposal.

    `on_sentence` hears of every sentence: why it was dropped, or nothing if it was kept. Raises DxPilotError.
    """
    if not assessment.differential:
        return
    cancel, briefing = cancel or threading.Event(), Briefing(assessment, vocabulary)
    opinion = empty = ModelOpinion(model.name, None, "", None, own_words=not is_framed(model))
    measured, chosen = vote_weight(assessment.pack, model.name), briefing.candidates[0]
    # A model that was measured to be no help at choosing only explains the leading condition.
    if (measured is None or measured.weight) and (options := vote(model, briefing, cancel, owner)):
        opinion = replace(opinion, choice=options[0].id, options=options)
        if measured:
            opinion = replace(opinion, weight=measured.weight, weighs=measured.weighs)
        if opinion.own_words:  # our own sentences are for the ranking's leader
            chosen = next(each for each in briefing.candidates if each.condition.id == opinion.choice)
        yield opinion
    for explained in _explain(model, briefing, chosen, opinion, cancel, owner, on_sentence):
        yield (opinion := explained)
    for proposal in proposals(model, assessment.case, cancel, owner) if opinion.own_words else ():
        yield (opinion := replace(opinion, proposals=(*opinion.proposals, proposal)))
    if opinion == empty and not cancel.is_set():
        raise DxPilotError(NOTHING_PASSED)


def _explain(
    model: LanguageModel,
    briefing: Briefing,
    chosen: Candidate,
    opinion: ModelOpinion,
    cancel: threading.Event,
    owner: str,
    on_sentence: Callable[[str], None],
) -> Iterator[ModelOpinion]:
    labels, frames = prompts()["answer"], framed_sentences(briefing, chosen)
    questions = [question.text for question in briefing.assessment.questions]
    pieces = model.generate(
        prompts()["system"],
        explanation_request(briefing, chosen),
        grammar=_grammar(None if opinion.own_words else frames, questions),
        max_tokens=_MAX_TOKENS,
        cancel=cancel,
        owner=owner,
    )
    kept: list[str] = []
    for line in map(without_emphasis, whole_lines(pieces)):
        if cancel.is_set():
            return
        if line.startswith(labels["question"]):
            if (question := line.removeprefix(labels["question"])) in questions:
                yield (opinion := replace(opinion, question=question))
            continue
        sentence = line.removeprefix(labels["reason"])
        framed = any(sentence in options for options in frames)
        problem = "repeats itself" if sentence in kept else "" if framed else fault(sentence, briefing)
        on_sentence(problem)
        if not problem:
            kept.append(sentence)
            yield (opinion := replace(opinion, reasoning=" ".join(kept)))


def is_framed(model: LanguageModel) -> bool:
    wording = model_settings().wording
    small = known_models()["small"].title.lower()
    return wording == "framed" or (wording == "auto" and model.name.lower().startswith(small))


def _grammar(frames: list[list[str]] | None, questions: list[str]) -> str:
    """Allow one sentence from each of the `frames`, or without them a few free ones, and then one question."""
    labels = prompts()["answer"]
    ask = one_of(f"{labels['question']}{question}\n" for question in questions) if questions else '""'
    if frames is None:
        reason = f'reason ::= {literal(labels["reason"])} {_FREE_SENTENCE} "\\n"'
        return f"root ::= reason{{1,{_FREE_SENTENCES}}} {ask}\n{reason}\n"
    reasons = [one_of(f"{labels['reason']}{sentence}\n" for sentence in options) for options in frames]
    return f"root ::= {' '.join(reasons)} {ask}\n"


def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    pending = ""
    for piece in pieces:
        *whole, pending = (pending + piece).split("\n")
        yield from filter(None, map(str.strip, whole))
    if pending.strip():
        yield pending.strip()
