from typer.testing import CliRunner

from copilot_app.cli.kg import app
from copilot_app.operations import audit


def kg(*arguments):
    result = CliRunner().invoke(app, [*arguments, "--pack", "toy"], catch_exceptions=False)
    assert result.exit_code == 0
    return result


def test_an_import_warns_of_a_correction_without_effect_which_can_be_undone(toy_pack, tmp_path):
    sheet = tmp_path / "review.csv"
    sheet.write_text(
        "Condition,Item,Finding,Value\nPneumonia,finding,Chest pain,remove\nCommon cold,urgency,,routine\n"
    )
    assert "pleuritic chest pain" in kg("import", str(sheet), "--reviewer", "Ada").stderr
    assert kg("history", "Common cold").stdout.endswith("Ada: Common cold, urgency: routine.\n")
    kg("undo", "1", "--reviewer", "Ben")
    first, second = kg("history").stdout.splitlines()
    assert "Undone by Ben" in first and "Undone" not in second
    assert list(audit.entries())[-1]["action"] == "undo_correction"
