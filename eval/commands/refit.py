"""`dxpilot-eval refit`."""

from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption, PackOption
from copilot_app.copilot import Copilot
from eval.training import site
from eval.written.output import print_figures

app = typer.Typer(add_completion=False)

_KEPT = "It helped, and is in use from the next start."
_DROPPED = "It did not clearly help, so the shipped ranking is in use from the next start."


@app.command()
def refit(
    pack: PackOption = None,
    limit: Annotated[int, typer.Option(min=site.LEAST_RECORDS, help="The most records to use.")] = 20_000,
    json: JsonOption = False,
) -> None:
    """Refit the ranking to this site's records, and keep that if it helps on patients left out of the fit."""
    result = site.refit(Copilot(pack), limit)
    print_figures(result.figures, {"kept": result.kept, "result": _KEPT if result.kept else _DROPPED}, json)
