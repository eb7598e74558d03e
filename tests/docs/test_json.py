"""docs/json.md names every key of an assessment, in the row of the key that holds it. The patient is invented."""

import re
from dataclasses import replace
from pathlib import Path

from copilot_app.api import assess_line
from copilot_app.output.as_json import as_json
from copilot_app.reasoning.assessment import ModelOpinion, Option, Proposal

PAGE = Path(__file__).parents[2] / "docs" / "json.md"
MESSAGES = [
    "70F short of breath with pleuritic chest pain and confusion after surgery. No cough. Grumbly innards. "
    "Takes amitriptyline. HR 105, BP 82/50, RR 28. Creatinine 240 (baseline 90).",
    "HR 130",
    "why pneumonia?",
]


def documented():
    section = PAGE.read_text(encoding="utf-8").partition("## An assessment")[2].partition("## Other commands")[0]
    pairs = set()
    for key, rest in re.findall(r"(?m)^\| `(\w+)(.*)$", section):
        pairs |= {(key, inner) for inner in (key, *re.findall(r"`(\w+)`", rest))}
    return pairs


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list | tuple) else set()


def given(assessment):
    return {(key, inner) for key, value in assessment.items() for inner in (key, *keys_in(value))}


def test_the_page_has_every_key_of_an_assessment_and_no_other(toy):
    assessment = assess_line(toy, {"messages": MESSAGES}, use_model=False)
    filled = ("differential", "red_flags", "cannot_miss", "measurements", "scores", "unread", "answers")
    assert [key for key in filled if not assessment[key]] == []
    assert given(assessment) - documented() == set()
    assert {key for key, _ in documented()} == set(assessment)


def test_the_page_has_every_key_of_the_models_opinion(toy):
    opinion = ModelOpinion("fake", "cold", "", None, options=(Option("cold", 1),), proposals=(Proposal("x", "cough"),))
    assessment = replace(toy.assess_text("30M with a cough"), model=opinion)
    assert given(as_json(assessment, toy.vocabulary)) - documented() == set()
