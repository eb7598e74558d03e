"""One run of `dxpilot-eval ddxplus`, from the files to the results."""

import json
import resource
import sys
import time
from collections.abc import Callable
from itertools import islice, tee
from typing import Any, TextIO

from copilot_app.model.backends.interface import load_model
from ehr_store.sources.ddxplus import code_book
from eval.ddxplus.bench import Bench, Options, in_parallel, open_bench
from eval.ddxplus.model_runs import run_model
from eval.ddxplus.protocols import Outcome, Protocol
from eval.ddxplus.release import read_patients, split_path
from eval.ddxplus.scoring import Scorer
from eval.ddxplus.subset import Stratified
from eval.remembered import RememberedModel
from kg_builder.runtime.errors import DxPilotError, InputError

FORMAT = 1
_SECONDS_BETWEEN_LINES = 5.0


def progress_lines(say: Callable[[str], None]) -> Callable[[str, int], None]:
    due = time.monotonic()

    def progress(stage: str, done: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            say(f"{stage}: {done:,}")
            due = time.monotonic() + _SECONDS_BETWEEN_LINES

    return progress


def check_options(options: Options) -> None:
    if not 0 <= options.noise <= 1:
        raise InputError("--noise is a share, from 0 to 1.")
    if options.noise and options.protocol is not Protocol.INTERVIEW:
        raise InputError("--noise flips an interview's answers. Leave it out, or use --protocol interview.")
    for split in (options.split, "train"):
        split_path(options.data, split)


def evaluate(
    options: Options, model_cases: int, predictions: TextIO | None, say: Callable[[str], None]
) -> dict[str, Any]:
    """The model runs on a subset of `model_cases` patients, and never changes the predictions."""
    check_options(options)
    started, progress = time.monotonic(), progress_lines(say)
    subset = Stratified(model_cases)
    with open_bench(options, say) as bench:
        scorer = Scorer(bench.copilot.graph.pack)
        labelled, rows = tee(enumerate(islice(read_patients(split_path(options.data, options.split)), options.limit)))
        outcomes = in_parallel(bench, Bench.outcome, ((row, seen) for row, (seen, _) in rows))
        for outcome, (row, (seen, label)) in zip(outcomes, labelled, strict=True):
            scorer.add(seen, label, outcome)
            if predictions:
                print(json.dumps(_prediction(row, outcome)), file=predictions)
            subset.offer(row, seen, label.condition)
            progress("Patients", row + 1)
        notices = [] if bench.index else ["No vector baseline: the embedding model is not installed."]
        model = None
        try:
            if model_cases:
                remembered = RememberedModel(load_model())
                cases = [(bench.consult(row, seen)[0], truth) for row, seen, truth in subset.patients()]
                model = run_model(remembered, bench.copilot, bench.index, cases, progress)
                model["subset"] = f"{len(cases)} patients, taking the conditions in turn"
        except DxPilotError as error:
            notices.append(f"No figures for the model. {error}")
        return {
            "format": FORMAT,
            "protocol": options.protocol.value,
            "split": options.split,
            "noise": options.noise,
            "patients": len(scorer.ours.first),
            "records": bench.copilot.store.count(),
            "versions": dict(bench.copilot.versions),
            **scorer.results(),
            "model": model,
            "notices": notices,
            "seconds": round(time.monotonic() - started, 1),
            **_usage(),
        }


def _usage() -> dict[str, int]:
    """Return the processor time of this process and its finished workers, and the memory of the largest."""
    used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    return {
        "cpu_seconds": round(sum(part.ru_utime + part.ru_stime for part in used)),
        "peak_memory_mb": max(part.ru_maxrss for part in used) >> (20 if sys.platform == "darwin" else 10),
    }


def _prediction(row: int, outcome: Outcome) -> dict[str, Any]:
    names = {about["id"]: name for name, about in code_book().conditions.items()}
    return {
        "row": row,
        "ranking": [names.get(condition, condition) for condition in outcome.verdict.ranking],
        "differential": [names.get(condition, condition) for condition in outcome.differential],
        "questions": outcome.questions,
    }
