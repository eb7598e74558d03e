"""Every section of the settings, so that all can be checked at once."""

import difflib
import os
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
from kg_builder.runtime.settings import load_section, read_settings, settings_path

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
    try:
        written = read_settings()
    except InputError as error:
        return [str(error)]
    problems = []
    for name, load in SECTIONS.items():
        try:
            keys = type(load()).model_fields
        except InputError as error:
            problems.append(str(error))
            continue
        prefix = f"DXPILOT_{name}_".upper()
        known = [prefix + key.upper() for key in keys]
        for variable in sorted(os.environ):
            if variable.startswith(prefix) and variable not in known:
                nearest = difflib.get_close_matches(variable, known, 1, 0)[0]
                problems.append(f"{variable} is not a setting. Unset it, or use {nearest}.")
    strays = [f"{settings_path()}: {name} is not a section." for name in written if name not in SECTIONS]
    untold = [stray for stray in strays if not any(problem.startswith(stray) for problem in problems)]
    return [f"{stray} The sections are {', '.join(SECTIONS)}." for stray in untold] + problems


def check_settings() -> None:
    if problems := settings_problems():
        raise InputError(problems[0])
