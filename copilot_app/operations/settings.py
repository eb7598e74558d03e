"""Every section of the settings, so that all can be checked at once."""

from collections.abc import Callable
from typing import Any

from copilot_app.consultation.saved import consultation_settings
from copilot_app.model.settings import model_settings
from copilot_app.operations.sign_in import access_settings
from copilot_app.service.settings import api_settings, ehr_settings
from ehr_store.settings import record_settings
from kg_builder.packs.load import KnowledgeSettings
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.network import NetworkSettings
from kg_builder.runtime.settings import load_section

SECTIONS: dict[str, Callable[[], Any]] = {
    "access": access_settings,
    "api": api_settings,
    "consultations": consultation_settings,
    "ehr": ehr_settings,
    "knowledge": lambda: load_section("knowledge", KnowledgeSettings),
    "model": model_settings,
    "network": lambda: load_section("network", NetworkSettings),
    "records": record_settings,
}


def settings_problems() -> list[str]:
    """Return a line for each section or variable that is wrong."""
    problems = []
    for load in SECTIONS.values():
        try:
            load()
        except InputError as error:
            problems.append(str(error))
    return list(dict.fromkeys(problems))  # every section meets a fault of the whole file


def check_settings() -> None:
    if problems := settings_problems():
        raise InputError(problems[0])
