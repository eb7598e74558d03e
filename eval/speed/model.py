"""How fast the language model writes, and how long a clinician waits for its first checked sentence."""

import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

from copilot_app.copilot import Copilot
from copilot_app.model.backends.embedded import EmbeddedModel
from copilot_app.model.backends.interface import LanguageModel, load_model
from copilot_app.model.explanation.opinion import stream_opinion
from eval.records.scratch import without_records
from kg_builder.runtime.cpus import usable_cpus
from kg_builder.runtime.errors import DxPilotError

INVENTED_CASES = (
    "65-year-old man, sudden shortness of breath, chest pain worse on breathing in, swollen left calf, "
    "surgery last week, no fever",
    "24-year-old woman with right lower abdominal pain since yesterday, nausea, loss of appetite and fever. "
    "No diarrhea, no dysuria.",
    "31-year-old woman, throbbing one-sided headache, nausea, photophobia. No fever, no neck stiffness.",
    "72-year-old man, smoker with diabetes and hypertension. Three days of cough, green sputum, fever, chills, "
    "fatigue and shortness of breath. Crackles, RR 26, HR 108, SpO2 91%. No leg swelling, no hemoptysis.",
    "8-year-old boy with sore throat, fever and swollen neck glands. No cough.",
)
_SYSTEM, _ESSAY = "You are a helpful assistant.", "Describe in ten long paragraphs how the heart works."
_TOKENS = 64
_ROUNDS = 3


def measure(
    say: Callable[[str], None], rounds: int = _ROUNDS, cases: tuple[str, ...] = INVENTED_CASES
) -> dict[str, Any]:
    say("Loading the model")
    started = time.perf_counter()
    model = load_model()
    load_s = time.perf_counter() - started
    say("Explaining invented cases")
    with without_records() as copilot:
        firsts, wholes = zip(*(_waits(model, copilot, text) for text in cases), strict=True)
    say("Writing")
    ours, bare = [], []
    for _ in range(rounds):  # in turn, so that both meet the same load
        ours.append(_rate(model.generate(_SYSTEM, _ESSAY, grammar="root ::= [ -~\\n]+", max_tokens=_TOKENS)))
        if isinstance(model, EmbeddedModel):
            bare.append(_rate(model.generate_bare(_SYSTEM, _ESSAY, _TOKENS)))
    return {
        "model": model.name,
        "pack": copilot.graph.pack.name,
        "cores": usable_cpus(),
        "load_s": round(load_s, 2),
        "first_sentence_s": _spread([wait for wait in firsts if wait is not None]),
        "whole_opinion_s": _spread(list(wholes)),
        "tokens_per_s": _spread(ours),
        "bare_tokens_per_s": _spread(bare),
    }


def _waits(model: LanguageModel, copilot: Copilot, text: str) -> tuple[float | None, float]:
    assessment = copilot.assess_text(text)
    started, first = time.perf_counter(), None
    for opinion in stream_opinion(model, assessment, copilot.vocabulary):
        if opinion.reasoning and first is None:
            first = time.perf_counter() - started
    return first, time.perf_counter() - started


def _rate(pieces: Iterator[str]) -> float:
    times = [time.perf_counter() for piece in pieces if piece]
    if len(times) < 2:
        raise DxPilotError("The language model wrote too little to be timed.")
    return (len(times) - 1) / (times[-1] - times[0])


def _spread(values: list[float]) -> dict[str, float] | None:
    if not values:
        return None
    figures = {"median": median(values), "least": min(values), "most": max(values)}
    return {name: round(value, 2) for name, value in figures.items()} | {"n": len(values)}


def describe(figures: dict[str, Any]) -> str:
    names = {
        "first_sentence_s": "First checked sentence, s",
        "whole_opinion_s": "Whole opinion, s",
        "tokens_per_s": "Tokens a second, under a grammar",
        "bare_tokens_per_s": "Tokens a second, bare llama-cpp-python",
    }
    lines = ["{model}, pack {pack}, {cores} cores. Loaded in {load_s} s.".format(**figures)]
    for key, name in names.items():
        spread = "median {median} ({least} to {most}, n = {n})".format(**figures[key]) if figures[key] else "none"
        lines.append(f"{name:<40}{spread}")
    return "\n".join(lines)
