"""`dxpilot library`."""

import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.io import print_json
from copilot_app.cli.options import JsonOption
from copilot_app.operations.audit import audited, command_user
from kg_builder.library.library import Library
from kg_builder.runtime.errors import InputError

_KEYWORDS_ONLY = "With no embedding model the search is by keywords only. Run `dxpilot models fetch`, then add again."

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Add and search the site's guidelines.")


@app.command()
def add(paths: Annotated[list[Path], typer.Argument(help="Files or folders.")], json: JsonOption = False) -> None:
    """Add PDF, Word, HTML, Markdown, text or JSON Lines files. A changed file replaces its earlier copy."""
    from rich.console import Console
    from rich.progress import Progress

    from kg_builder.runtime.embedding import load_embedder

    with (
        audited(command_user(), "add_documents") as logged,
        Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar,
    ):
        task = bar.add_task("Reading")
        outcomes = Library().add(
            paths, lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)
        )
        logged |= Counter(outcome.result for outcome in outcomes)
    if not outcomes:
        raise InputError(f"{paths[0]}: the folder has no files. Name a document, or a folder of documents.")
    counts = Counter(outcome.result for outcome in outcomes)
    notices = [f"Skipped {o.notice}" if o.result == "skipped" else o.notice for o in outcomes if o.notice]
    nothing_read = counts["skipped"] == len(outcomes)
    for notice in notices[: len(notices) - nothing_read]:
        print(notice, file=sys.stderr)
    if nothing_read:
        raise InputError(outcomes[-1].notice)
    if load_embedder() is None:
        print(_KEYWORDS_ONLY, file=sys.stderr)
    totals = {result: counts[result] for result in ("added", "replaced", "unchanged", "skipped")}
    if json:
        print_json({**totals, "files": [asdict(outcome) for outcome in outcomes]})
    else:
        passages = sum(outcome.passages for outcome in outcomes)
        print(f"Files: {', '.join(f'{count} {result}' for result, count in totals.items())}. Passages: {passages:,}.")


@app.command("list")
def list_documents(json: JsonOption = False) -> None:
    """List the documents."""
    documents = Library().documents()
    if json:
        print_json({"documents": [asdict(document) for document in documents]})
        return
    lines = [f"{d.id:>4}  {d.title} ({d.path or d.name}), passages: {d.passages:,}, added {d.added}" for d in documents]
    print("\n".join(lines) or "The library is empty.")


@app.command()
def remove(document: Annotated[str, typer.Argument(help="Its number, path, file name or title.")]) -> None:
    """Remove a document from the library. Its file is not touched."""
    with audited(command_user(), "remove_document"):
        removed = Library().remove(document)
    print(f"Removed {removed.title} ({removed.name}).")


@app.command()
def search(
    query: Annotated[list[str], typer.Argument(help="A question or some words.")], json: JsonOption = False
) -> None:
    """Show the passages that bear on a question."""
    from copilot_app.asking.answer import EMPTY_LIBRARY, found_reply
    from copilot_app.asking.reply import passage_json, reply_text

    library = Library()
    found = library.search(" ".join(query))
    if json:
        texts = {key: [{"text": text} for text in getattr(found, key)] for key in ("unsupported", "steps")}
        print_json({"passages": [passage_json(passage) for passage in found.passages], **texts})
    else:
        print(reply_text(found_reply(" ".join(query), found)) if library.documents() else EMPTY_LIBRARY)
