"""`dxpilot-eval calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from copilot_app.model.backends.interface import load_model
from copilot_app.model.calibration import LEAST_CASES
from eval import calibration
from eval.ddxplus.evaluate import progress_lines
from eval.remembered import RememberedModel
from eval.written.output import print_figures, say

app = typer.Typer(add_completion=False)


@app.command()
def calibrate(
    data: Annotated[Path, typer.Option(help='The DDXPlus folder, or JSON Lines of {"text", "diagnosis"}.')],
    pack: Annotated[str | None, typer.Option(help="For written cases. The default is the configured pack.")] = None,
    limit: Annotated[int, typer.Option(min=LEAST_CASES, help="The most cases to use.")] = 200,
    score: Annotated[bool, typer.Option("--score", help="Score the stored weight, and fit nothing.")] = False,
    json: JsonOption = False,
) -> None:
    """Measure how much the configured model's vote should count in a pack's ranking, and store that."""
    progress = progress_lines(say)
    run = calibration.score_vote if score else calibration.calibrate
    results = run(RememberedModel(load_model()), data, pack, limit, progress)
    print_figures(results.pop("figures"), results, json)
