"""`dxpilot read`. The patient is invented."""

import json

from typer.testing import CliRunner

from copilot_app.cli.read import app

NOTE = "58M. No fever. Flibbertigibbet wombat. Return if vomiting.\x1b[2J"


def read(tmp_path, *flags):
    (tmp_path / "note.txt").write_text(NOTE)
    result = CliRunner().invoke(app, [str(tmp_path / "note.txt"), *flags])
    assert result.exit_code == 0
    return result.stdout


def test_each_phrase_has_a_line(tmp_path):
    lines = [" ".join(line.split()) for line in read(tmp_path).splitlines()]
    assert {"fever fever: absent", "Flibbertigibbet wombat unread"} <= set(lines)
    assert not any("vomiting" in line or "\x1b" in line for line in lines)


def test_explain_adds_the_rules_and_what_was_set_aside(tmp_path):
    found = json.loads(read(tmp_path, "--explain", "--json"))
    spans = {span["text"]: span for span in found["spans"]}
    assert found["patient"] == {"age_years": 58, "sex": "male"}
    assert (spans["fever"]["finding"]["status"], spans["fever"]["rules"]) == ("absent", ["phrase", 'denial ("no")'])
    assert (spans["vomiting"]["outcome"], NOTE[slice(*spans["vomiting"]["span"])]) == ("set aside", "vomiting")
