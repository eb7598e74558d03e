"""Assessments a second through the HTTP API, beside a bare batch of the same cases."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from eval.speed.serving import DXPILOT, served
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import read_text

_WARM_UP = 20  # cases


def measure(cases: Path, count: int, progress: Callable[[str], None]) -> dict[str, float]:
    lines = [json.dumps({"text": line["text"]}) for _, line in read_json_lines(read_text(cases)) if line]
    lines = lines[: _WARM_UP + count]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"DXPILOT_HOME": home, "DXPILOT_MODEL_NAME": "none"}
        progress("A bare batch")
        figures = {"cases": len(lines) - _WARM_UP, "batch": _batch_rate(lines, environment)}
        for workers in (1, 2):
            progress(f"The API with {workers} of 2 workers")
            figures[f"workers: {workers}"] = _api_rate(lines, workers, environment)
    return {name: round(figure, 1) for name, figure in figures.items()}


def _batch_rate(lines: Sequence[str], environment: dict[str, str]) -> float:
    command = [*DXPILOT, "diagnose", "--no-llm", "--batch", "-"]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as batch:
        assert batch.stdin and batch.stdout
        with batch.stdin:
            batch.stdin.write("\n".join(lines).encode())
        finished = [time.perf_counter() for _ in batch.stdout]
    return (len(finished) - _WARM_UP) / (finished[-1] - finished[_WARM_UP - 1])


def _api_rate(lines: Sequence[str], workers: int, environment: dict[str, str]) -> float:
    settings = {"DXPILOT_API_WORKERS": str(workers), "DXPILOT_API_REQUESTS_PER_MINUTE": "100000"}
    with (
        served(environment | settings) as (address, _),
        httpx.Client(base_url=address, timeout=120, trust_env=False) as client,
        ThreadPoolExecutor(2 * workers) as callers,
    ):

        def post(line: str) -> None:
            client.post("/api/v1/assessments", content=line).raise_for_status()

        list(callers.map(post, [*lines[:_WARM_UP]] * workers))  # so that each worker is as warm as the batch was
        started = time.perf_counter()
        list(callers.map(post, lines[_WARM_UP:]))
        return (len(lines) - _WARM_UP) / (time.perf_counter() - started)


def describe(figures: dict[str, float]) -> str:
    return "\n  ".join(["Assessments a second", *(f"{name}: {figure:g}" for name, figure in figures.items())])
