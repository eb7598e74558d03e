"""The real small model, and what happens when it is missing, damaged, frozen or killed."""

import os
import signal
import threading

import psutil
import pytest

from copilot_app.api import with_opinion
from copilot_app.model.backends.interface import load_model
from copilot_app.model.installation import health
from copilot_app.model.settings import model_settings
from eval.speed.model import INVENTED_CASES, describe, measure
from kg_builder.runtime.errors import DxPilotError, InputError

ENDLESS = {"grammar": 'root ::= "word "{400}', "max_tokens": 800}


@pytest.fixture
def small(small_file, monkeypatch):
    monkeypatch.setenv("DXPILOT_MODEL_NAME", "small")


def worker():
    (process,) = [child for child in psutil.Process().children() if "worker.py" in " ".join(child.cmdline())]
    return process


def says_yes(model):
    return "".join(model.generate("Be brief.", "<|im_end|>", grammar='root ::= "Yes"', max_tokens=4)) == "Yes"


def stands_with_notice(toy, embolism, notice):
    assessment = with_opinion(toy, embolism)
    return assessment.differential == embolism.differential and notice in assessment.notices[-1]


def test_the_small_model_chooses_explains_and_asks(small, toy, embolism):
    assessment = with_opinion(toy, embolism)
    assert assessment.notices == () and load_model() is load_model()
    assert assessment.model.choice in [candidate.condition.id for candidate in embolism.differential]
    assert "is supported by" in assessment.model.reasoning and "Simulated record" in assessment.model.reasoning
    assert assessment.model.question in [question.text for question in embolism.questions]


def test_free_wording_has_a_grammar_that_llama_cpp_takes(small, toy, embolism, monkeypatch):
    monkeypatch.setenv("DXPILOT_MODEL_WORDING", "free")
    assessment = with_opinion(toy, embolism)
    assert assessment.notices == () and assessment.model.question


def test_a_cancelled_or_killed_answer_leaves_the_model_usable(small):
    model, cancel = load_model(), threading.Event()
    for _ in model.generate("Talk.", "Talk.", cancel=cancel, **ENDLESS):
        cancel.set()
    assert says_yes(model)
    stream = model.generate("Talk.", "Talk.", **ENDLESS)
    next(stream)
    worker().kill()
    with pytest.raises(DxPilotError, match="stopped unexpectedly"):
        list(stream)
    assert says_yes(model)
    with pytest.raises(DxPilotError, match="too long"):
        list(model.generate("Talk.", "1 " * 5000, max_tokens=4))


def test_a_stalled_model_is_stopped(small, toy, embolism, monkeypatch):
    monkeypatch.setattr(load_model(), "_settings", model_settings().model_copy(update={"timeout_s": 0.3}))
    frozen = worker()
    os.kill(frozen.pid, signal.SIGSTOP)
    assert stands_with_notice(toy, embolism, "gave nothing for 0.3 s")
    assert not frozen.is_running()


@pytest.mark.parametrize("kept_bytes", [0, 100, 5_000_000])
def test_a_damaged_file_gives_a_notice(small_file, toy, embolism, tmp_path, monkeypatch, kept_bytes):
    with small_file.open("rb") as file:
        (tmp_path / "cut.gguf").write_bytes(file.read(kept_bytes))
    monkeypatch.setenv("DXPILOT_MODEL_NAME", str(tmp_path / "cut.gguf"))
    assert stands_with_notice(toy, embolism, "cut.gguf could not be loaded")


@pytest.mark.parametrize(
    ("name", "notice"), [("auto", "dxpilot models fetch"), ("gone.gguf", "no such model file"), ("none", "turned off")]
)
def test_a_missing_model_gives_a_notice(toy, embolism, tmp_path, monkeypatch, name, notice):
    monkeypatch.setenv("DXPILOT_CACHE", str(tmp_path))
    monkeypatch.setenv("DXPILOT_MODEL_NAME", name)
    assert stands_with_notice(toy, embolism, notice)


def test_gpu_layers_reach_llama_cpp_and_the_check_says_whether_they_can_be_used(small, monkeypatch):
    monkeypatch.setenv("DXPILOT_MODEL_GPU_LAYERS", "-1")
    verdict = health.check()[-1]
    assert '"gpu_layers": -1' in worker().cmdline()[-1]
    assert verdict.ok if load_model().can_use_gpu else "no GPU to use" in verdict.detail


@pytest.mark.parametrize(("key", "value"), [("gpu_layers", "-2"), ("timeout_s", "nan"), ("wording", "loose")])
def test_a_bad_setting_is_named(monkeypatch, key, value):
    monkeypatch.setenv(f"DXPILOT_MODEL_{key.upper()}", value)
    with pytest.raises(InputError, match=f"model.{key}"):
        load_model()


def test_the_benchmark_times_ours_beside_the_bare_library(small):
    figures = measure(lambda step: None, rounds=1, cases=INVENTED_CASES[:1])
    assert figures["first_sentence_s"]["median"] < figures["whole_opinion_s"]["median"]
    assert figures["bare_tokens_per_s"]["n"] == 1 and "bare llama-cpp-python" in describe(figures)
