"""`dxpilot-eval ddxplus`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal

import typer

from copilot_app.cli.options import JsonOption
from eval.ddxplus import report
from eval.ddxplus.bench import Options
from eval.ddxplus.evaluate import check_options, evaluate
from eval.ddxplus.protocols import Protocol
from eval.written.output import say
from kg_builder.runtime.errors import InputError

app = typer.Typer(add_completion=False)


@app.command()
def ddxplus(
    data: Annotated[Path, typer.Option(help="The folder of the DDXPlus release, as zips or CSV files.")],
    protocol: Annotated[Protocol, typer.Option(help="How each patient is presented.")] = Protocol.WHOLE,
    noise: Annotated[float, typer.Option(help="The share of an interview's yes/no answers to flip.")] = 0.0,
    limit: Annotated[int | None, typer.Option(min=1, help="Score only the first patients.")] = None,
    split: Annotated[Literal["test", "validate"], typer.Option(help="The patients to score.")] = "test",
    no_llm: Annotated[bool, typer.Option("--no-llm", help="Leave out the systems that use the model.")] = False,
    model_cases: Annotated[int, typer.Option(min=1, help="How many patients the model sees.")] = 49,
    predictions: Annotated[Path | None, typer.Option(help="Write one JSON line for each patient here.")] = None,
    json: JsonOption = False,
) -> None:
    """Score the product and its baselines on DDXPlus, and write an HTML report in the home folder."""
    options = Options(data, protocol, noise, limit, split)
    check_options(options)
    with ExitStack() as files:
        try:
            lines = files.enter_context(predictions.open("w", encoding="utf-8")) if predictions else None
        except OSError as error:
            raise InputError(f"{predictions}: {error.strerror}. Give --predictions a file to write.") from error
        results = evaluate(options, 0 if no_llm else model_cases, lines, say)
    print(report.as_json(results) if json else report.as_text(results))
    say(f"The report is {report.save_report(results)}")
