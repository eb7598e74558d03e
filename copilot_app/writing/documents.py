"""Fill a document's template from an assessment."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal

import jinja2

from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import Assessment
from copilot_app.safety.first_steps import referral
from copilot_app.writing import prose
from copilot_app.writing.history import history
from copilot_app.writing.impression import impression
from kg_builder.runtime.paths import ASSETS

Kind = Literal["plan", "sbar", "referral", "discharge", "advice"]
KINDS: Mapping[Kind, str] = {
    "plan": "Assessment and plan",
    "sbar": "SBAR handover",
    "referral": "Referral letter",
    "discharge": "Letter to the patient's own doctor",
    "advice": "Return advice",
}


def write(kind: Kind, assessment: Assessment, copilot: Copilot) -> str:
    """Return a document as plain text. Square brackets mark what the clinician must fill in or check."""
    template = _templates().get_template(f"{kind}.txt" if assessment.differential else "nothing.txt")
    text = template.render(
        case=assessment.case,
        triage=assessment.triage,
        history=history(assessment, copilot.vocabulary),
        impression=impression(assessment, copilot),
    )
    return _laid_out(text)


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS / "writing"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "listed": prose.listed,
        "none_of": prose.none_of,
        "sentence": prose.sentence,
        "in_sentence": prose.lowered,
        "plain": prose.plain,
        "referral": referral,
    }
    return environment


def _laid_out(text: str) -> str:
    """As in Markdown, a template's lines run on into one paragraph, unless they are the items of a list."""
    paragraphs = (" ".join(block.split()) for block in re.split(r"\n\s*\n|\n(?=- )", text))
    return "\n\n".join(filter(None, paragraphs)).replace("\n\n- ", "\n- ") + "\n"
