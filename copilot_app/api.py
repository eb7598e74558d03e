"""Assess one case. The Python API and `dxpilot diagnose` both come through here."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from copilot_app.copilot import Copilot
from copilot_app.output.as_json import as_json
from copilot_app.rare.listing import with_rare
from copilot_app.reasoning.assessment import Assessment
from copilot_app.structured import is_fhir
from kg_builder.runtime.errors import DxPilotError, InputError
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


def assess_line(copilot: Copilot, line: Mapping[str, Any], use_model: bool, rare: bool = False) -> dict[str, Any]:
    """Return the assessment of a batch line, which gives `text` or `messages`."""
    answers = []
    text, messages = line.get("text"), _texts(line.get("messages"))
    if isinstance(text, str) and (text.strip() or not messages):  # with `text`, any other key is the caller's own
        assessment = copilot.assess_text(text)
        if messages:
            unread = 'Only "text" was read, and not "messages". To have both read, make the text the first message.'
            assessment = replace(assessment, notices=(*assessment.notices, unread))
    elif messages:
        from copilot_app.asking.cited import answer_json
        from copilot_app.conversation import take_messages

        turn = take_messages(copilot, messages)
        assessment, answers = turn.assessment, [answer_json(reply, use_model) for reply in turn.replies]
    elif line.get("messages") is not None:
        raise InputError('"messages" must be a list of one text or more, such as ["40M, cough", "no fever"].')
    else:
        raise InputError('"text" is missing, or is not text. Give it, or give "messages" as a list of texts.')
    assessment = with_rare(assessment, copilot.graph, asked=True) if rare else assessment
    assessment = with_opinion(copilot, assessment) if use_model else assessment
    result = as_json(assessment, copilot.vocabulary, line.get("id")) | {"answers": answers}
    if isinstance(text, str) and is_fhir(text):  # its spans point into texts that were made from the chart
        result["messages"] = [{"text": made} for made in assessment.case.texts]
    return result


def _texts(value: object) -> list[str]:
    """Return a list of texts as it is, unless all are blank. Anything else has none."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value) and any(map(str.strip, value)):
        return value
    return []


@lru_cache(maxsize=2)
def _copilot(pack: str | None, _home: object) -> Copilot:
    return Copilot(pack)


def diagnose(text: str, pack: str | None, use_model: bool) -> dict[str, Any]:
    return assess_line(_copilot(pack, home_dir()), {"text": text}, use_model)
