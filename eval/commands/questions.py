"""`dxpilot-eval questions`."""

from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from eval.questions import cross_validate
from eval.written.output import print_figures
from kg_builder.runtime.embedding import load_embedder

app = typer.Typer(add_completion=False)


@app.command()
def questions(
    embeddings: Annotated[bool, typer.Option(help="Use the embedding model, if it has been fetched.")] = True,
    misses: Annotated[bool, typer.Option("--misses", help="List the wordings that were taken wrongly.")] = False,
    json: JsonOption = False,
) -> None:
    """Cross-validate the recognition of questions on the example wordings."""
    embedder = load_embedder() if embeddings else None
    figures, wrong = cross_validate(embedder)
    more = {"embedding model": embedder.name if embedder else "none"}
    print_figures(figures, more | ({"misses": wrong} if misses else {}), json)
