"""Assess one case, with the model's opinion where there is a model."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from copilot_app.copilot import Copilot
from copilot_app.output.as_json import as_json
from copilot_app.reasoning.assessment import Assessment
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir


def with_opinion(copilot: Copilot, assessment: Assessment) -> Assessment:
    """Wait for the model. If it is missing or fails, the assessment stands, with a notice."""
    from copilot_app.model.backends.interface import load_model
    from copilot_app.model.explanation.opinion import stream_opinion

    if not assessment.differential:
        return assessment
    try:
        for opinion in stream_opinion(load_model(), assessment, copilot.vocabulary):
            assessment = replace(assessment, model=opinion)
    except DxPilotError as error:
        assessment = replace(assessment, notices=(*assessment.notices, str(error)))
    return copilot.with_vote(assessment, assessment.model) if assessment.model else assessment


@lru_cache(maxsize=2)
def _copilot(pack: str | None, _home: object) -> Copilot:
    return Copilot(pack)


def diagnose(text: str, pack: str | None, use_model: bool) -> dict[str, Any]:
    copilot = _copilot(pack, home_dir())
    assessment = copilot.assess_text(text)
    return as_json(with_opinion(copilot, assessment) if use_model else assessment, copilot.vocabulary)
