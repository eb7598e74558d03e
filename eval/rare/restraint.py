"""What the rare list does to other cases, and what it costs."""

import time
import tracemalloc
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from copilot_app.copilot import Copilot
from copilot_app.rare.listing import with_rare
from eval.intervals import Estimate, proportion
from eval.written.cases import WrittenCase
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon


def on_everyday_notes(copilot: Copilot, texts: Iterable[str]) -> tuple[Estimate, str]:
    """Return how often the list appears unasked, and how much longer an assessment takes for looking."""
    shown, whole, own = [], [], []
    for text in texts:
        start = time.process_time()
        assessment = copilot.assess_text(text)
        assessed = time.process_time()
        with_rare(assessment, copilot.graph)
        whole.append(assessed - start)
        own.append(time.process_time() - assessed)
        shown.append(bool(assessment.rare))
    added = np.divide(own, np.subtract(whole, own))
    slower = f"median {np.median(added):.0%}, in all {sum(own) / (sum(whole) - sum(own)):.0%}"
    return proportion(sum(shown), len(shown)), slower


def confident(copilot: Copilot, cases: Iterable[WrittenCase]) -> Estimate:
    good = [copilot.assess_text(case.text).confidence == "good" for case in cases]
    return proportion(sum(good), len(good))


def cost(copilot: Copilot, texts: Sequence[str]) -> dict[str, str]:
    """Return the processor time of making the list, and the memory that it takes from a cold start."""
    assessments = [replace(copilot.assess_text(text), rare=()) for text in texts]
    milliseconds = []
    for assessment in assessments:
        start = time.process_time()
        with_rare(assessment, copilot.graph, asked=True)
        milliseconds.append(1000 * (time.process_time() - start))
    load_rare_graph.cache_clear()
    load_lexicon.cache_clear()
    tracemalloc.start()
    with_rare(assessments[int(np.argmax(milliseconds))], copilot.graph, asked=True)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        "time for the list": f"median {np.median(milliseconds):.0f} ms, longest {max(milliseconds):.0f} ms",
        "memory for the list": f"{peak_bytes / 1e6:.0f} MB",
    }
