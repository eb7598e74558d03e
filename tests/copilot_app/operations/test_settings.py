"""docs/settings.md lists every setting, with its true default."""

import re
import tomllib
from pathlib import Path

import pytest

from copilot_app.operations.settings import SECTIONS, settings_problems
from kg_builder.runtime.errors import InputError

ROOT = Path(__file__).resolve().parents[3]


def page():
    return (ROOT / "docs" / "settings.md").read_text()


def test_the_page_has_every_key_and_its_default():
    documented = {}
    for section, text in re.findall(r"(?ms)^## `\[(\w+)\]`$(.*?)(?=^## |\Z)", page()):
        rows = re.findall(r"(?m)^\| `(\w+)` \| `(.+?)` \| \S", text)
        documented[section] = tomllib.loads("\n".join(f"{key} = {default}" for key, default in rows))
    defaults = {name: load().model_dump() for name, load in SECTIONS.items()}
    assert documented == {
        name: {key: list(value) if isinstance(value, tuple) else value for key, value in section.items()}
        for name, section in defaults.items()
    }


def test_every_section_that_the_code_reads_is_listed():
    sources = [
        path for name in ("kg_builder", "ehr_store", "copilot_app", "eval") for path in (ROOT / name).rglob("*.py")
    ]
    assert {name for path in sources for name in re.findall(r'load_section\("(\w+)"', path.read_text())} == set(
        SECTIONS
    )


def test_the_examples_in_the_docs_are_valid(home):
    home.mkdir()
    examples = re.findall(r"(?s)```toml\n(.*?)```", page() + (ROOT / "docs" / "deployment.md").read_text())
    assert len(examples) >= 3
    for example in examples:
        (home / "settings.toml").write_text(example)
        assert settings_problems() == []


def test_what_was_not_meant_for_a_section_does_not_stop_it_loading(home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text("[backup_job]\nhour = 3")
    monkeypatch.setenv("DXPILOT_RECORDS_SERVICE_HOST", "chroma")
    assert SECTIONS["records"]().keep_notes
    assert len(settings_problems()) == 2


@pytest.mark.parametrize("written", ["[Records]\nkeep_notes = false", "keep_notes = false"])
def test_a_setting_outside_its_section_is_not_passed_over(home, written):
    home.mkdir()
    (home / "settings.toml").write_text(written)
    with pytest.raises(InputError, match="is not a section"):
        SECTIONS["records"]()


def test_a_misspelt_section_is_named_once(home):
    home.mkdir()
    (home / "settings.toml").write_text("[consultation]\nkeep_days = 3")
    (problem,) = settings_problems()
    assert "Write [consultations]" in problem


def test_a_misspelt_variable_is_not_passed_over(monkeypatch):
    assert SECTIONS["records"]().keep_notes
    monkeypatch.setenv("DXPILOT_RECORDS_KEEPNOTES", "false")
    with pytest.raises(InputError, match="use DXPILOT_RECORDS_KEEP_NOTES"):
        SECTIONS["records"]()


@pytest.mark.parametrize("in_file", [True, False])
def test_notes_are_not_kept_because_the_setting_against_it_is_misplaced(home, monkeypatch, in_file):
    home.mkdir()
    if in_file:
        (home / "settings.toml").write_text('[model]\nname = "none"\nkeep_notes = false')
    else:
        monkeypatch.setenv("DXPILOT_KEEP_NOTES", "false")
    with pytest.raises(InputError, match=r"keep_notes is set in the wrong place. Put it under \[records\]"):
        SECTIONS["records"]()
