"""Fill the pages' templates. Every value is escaped."""

from functools import cache
from typing import Any

import jinja2

from copilot_app.model.explanation.briefing import Briefing
from copilot_app.model.explanation.sentence_templates import built_explanation
from copilot_app.output import wording
from copilot_app.output.safety import flag_grounds
from copilot_app.safety.first_steps import referral
from ehr_store.records import Record
from kg_builder.reading.types import Patient
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import in_sentence


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS / "pages" / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["wording"] = wording
    environment.filters |= {
        "finding": _finding_name,
        "findings": lambda findings: "; ".join(in_sentence(_finding_name(finding)) for finding in findings),
        "grounds": lambda flag: flag_grounds(flag, load_vocabulary()),
        "referral": referral,
        "in_sentence": in_sentence,
        "chance": wording.chance,
        "person": _person,
        "built_explanation": lambda assessment: built_explanation(Briefing(assessment, load_vocabulary())),
        "count": "{:,}".format,
    }
    return environment


def _finding_name(finding: str) -> str:
    vocabulary = load_vocabulary()
    return vocabulary[finding].name if vocabulary.resolve(finding) else finding.replace("_", " ")


def _person(record: Record) -> str:
    line = wording.patient_line(Patient(record.age_years, record.sex))
    return line.replace("90 years", "90 years or over")  # records pool these ages


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(values)
