"""`dxpilot-eval train`."""

from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from copilot_app.reasoning.belief import Reasoner
from copilot_app.reasoning.ranker.fitted import SHIPPED, load_fitted
from copilot_app.reasoning.text_similarity import TextSimilarity
from copilot_app.reasoning.weights import load_weights
from eval.safety.training import fit_safety
from eval.training import ablation, report
from eval.training.corpus import read_corpus
from eval.training.train import Training
from eval.written.output import print_figures, say
from kg_builder.graph.graph import load_graph
from kg_builder.graph.measured import COUNTS, FITTED_PACK, save_arrays
from kg_builder.runtime.errors import InputError

app = typer.Typer(add_completion=False)


@app.command()
def train(
    data: Annotated[Path, typer.Option(help="The folder that holds notes/, vignettes/ and visits/.")],
    out: Annotated[Path, typer.Option(help="The folder to write to.", show_default=False)] = SHIPPED.parent,
    ablate: Annotated[bool, typer.Option("--ablate", help="Also measure each part's worth. It takes minutes.")] = False,
    json: JsonOption = False,
) -> None:
    """Fit the ranker on the study files, replace the shipped one, and print its cross-validated figures."""
    graph = load_graph(FITTED_PACK)
    if not graph.pack.shipped:
        raise InputError("This site has corrected the general pack. Train with DXPILOT_HOME set to an empty folder.")
    weights = load_weights(graph.pack)
    text = TextSimilarity(graph, weights)
    say("Reading the cases.")
    training = Training(read_corpus(data, text), Reasoner(graph, weights), text, say)
    trained = training.finish()
    save_arrays(out / SHIPPED.name, trained.fitted.arrays())
    save_arrays(out / COUNTS.name, trained.counts.arrays("counts"))
    assert trained.fitted.calibration
    figures = report.accuracy({ranked.example: ranked.rank for ranked in trained.rankings})
    figures |= report.confidence(trained.rankings, trained.fitted.calibration)
    figures |= ablation.measure(training) if ablate else {}
    load_fitted.cache_clear()  # urgency is fitted on top of the new ranker
    figures |= fit_safety(data, out, say)
    print_figures(figures, {"saved in": str(out)}, json)
