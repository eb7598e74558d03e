"""`dxpilot-eval rare`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from eval.rare import ranking, restraint
from eval.records.scratch import without_records
from eval.written.cases import read_cases, right_conditions
from eval.written.output import print_figures, with_progress
from kg_builder.packs.names import ConditionNames
from kg_builder.rare.graph import load_rare_graph

app = typer.Typer(add_completion=False)

_TIMED = 30


@app.command()
def rare(
    file: Annotated[Path, typer.Argument(help='JSON Lines of {"text", "diagnosis", "orpha", "hpo", "hpo_absent"}.')],
    hpo3: Annotated[
        Path | None,
        typer.Option(help="Add Resnik's similarity, from a folder made by `pip install --target DIR hpo3`."),
    ] = None,
    notes: Annotated[Path | None, typer.Option(help="Everyday cases: how often does the list appear unasked?")] = None,
    exams: Annotated[
        Path | None, typer.Option(help="Cases of which some are outside the pack: how often is confidence good there?")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Score the list of rare diseases beside two other ways of ranking, with no model and no records."""
    cases = read_cases(file)
    everyday, examined = (read_cases(path) if path else [] for path in (notes, exams))
    with without_records("general") as copilot:
        found = ranking.ranks(copilot, with_progress(cases), hpo3)
        figures = ranking.figures(found, [case.fields["orpha"] for case in cases])
        about = {"HPO": load_rare_graph().version}
        if everyday:
            shown, about["everyday notes are slower by"] = restraint.on_everyday_notes(
                copilot, (case.text for case in with_progress(everyday))
            )
            figures["everyday notes: the list appears unasked"] = shown
        if examined:
            names = ConditionNames(copilot.graph.pack)
            outside = [case for case in examined if not right_conditions(names, case)]
            figures["label outside the pack: confidence good"] = restraint.confident(copilot, with_progress(outside))
        about |= restraint.cost(copilot, [case.text for case in cases[:: len(cases) // _TIMED + 1]])
    print_figures(figures, about, json)
