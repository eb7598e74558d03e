"""`dxpilot-eval speed`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption
from eval.written.output import say

app = typer.Typer(add_completion=False)


@app.callback(invoke_without_command=True)
def speed(context: typer.Context) -> None:
    """Measure speed and memory. With no command, run `page` and then `model`."""
    if not context.invoked_subcommand:
        page()
        model()


@app.command()
def page(
    count: Annotated[int, typer.Option("--records", min=0, help="Simulated records in the store.")] = 100_000,
    as_json: JsonOption = False,
) -> None:
    """Time the page in Chromium and the commands, and weigh the server, in a temporary home folder."""
    from eval.speed.page import describe, measure

    figures = measure(count, say)
    print(json.dumps(figures) if as_json else describe(figures))


@app.command()
def records(
    count: Annotated[int, typer.Option("--records", min=100, help="Simulated coded records to import.")] = 10_000,
    queries: Annotated[int, typer.Option(min=1, help="Cases to search for.")] = 200,
    notes: Annotated[int, typer.Option(min=0, help="Notes of 200 words to import.")] = 300,
    pack: Annotated[str | None, typer.Option(help="The pack that the records are drawn from.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Import and search simulated records in a temporary home folder."""
    from eval.speed.records import describe, measure

    figures = measure(count, queries, notes, pack, say)
    print(json.dumps(figures) if as_json else describe(figures))


@app.command()
def model(as_json: JsonOption = False) -> None:
    """Time the language model: tokens a second, and the wait for its first checked sentence."""
    from eval.speed.model import describe, measure

    figures = measure(say)
    print(json.dumps(figures) if as_json else describe(figures))


@app.command()
def crowd(
    browsers: Annotated[int, typer.Option(min=1, max=100, help="Clinicians who consult at once.")] = 20,
    minutes: Annotated[float, typer.Option(min=0.05, max=1440, help="How long they go on.")] = 5,
    as_json: JsonOption = False,
) -> None:
    """Consult from many browsers at once, in a temporary home folder. An error or a mixed-up case exits with 1."""
    from eval.speed.crowd import describe, measure

    figures = measure(browsers, minutes * 60, say)
    print(json.dumps(figures) if as_json else describe(figures))
    raise typer.Exit(1 if figures["errors"] or figures["mixed_up"] else 0)


@app.command()
def api(
    cases: Annotated[Path, typer.Argument(help='JSON Lines of {"text"}, over 20 of them.')],
    count: Annotated[int, typer.Option("--limit", min=1, help="The most cases to time.")] = 300,
    as_json: JsonOption = False,
) -> None:
    """Count assessments a second through the HTTP API, with one worker and with two, beside a bare batch."""
    from eval.speed.api import describe, measure

    figures = measure(cases, count, say)
    print(json.dumps(figures) if as_json else describe(figures))
