"""`dxpilot diagnose`."""

import gc
from typing import Annotated

import typer

from copilot_app.api import assess_line, with_opinion
from copilot_app.cli.io import print_json, read_note, run_batch
from copilot_app.cli.options import JsonOption, NoLlmOption, PackOption
from copilot_app.copilot import Copilot
from copilot_app.operations.audit import command_user, note
from copilot_app.output.as_text import as_text
from copilot_app.rare.listing import with_rare
from copilot_app.rare.phenopacket import as_phenopacket
from copilot_app.writing import Kind, write
from kg_builder.runtime.errors import InputError

app = typer.Typer(add_completion=False)


@app.command()
def diagnose(
    file: Annotated[
        str | None,
        typer.Argument(help="A note, a FHIR bundle or a phenopacket, or - for standard input (the default)."),
    ] = None,
    batch: Annotated[
        str | None,
        typer.Option(help='JSON Lines of {"id", "text"} or {"id", "messages"}; prints one assessment a line.'),
    ] = None,
    pack: PackOption = None,
    no_llm: NoLlmOption = False,
    json: JsonOption = False,
    rare: Annotated[bool, typer.Option("--rare", help="List rare diseases even if nothing is unusual.")] = False,
    phenopacket: Annotated[
        bool, typer.Option("--phenopacket", help="Print the case as a GA4GH phenopacket, for a genetics referral.")
    ] = False,
    document: Annotated[
        Kind | None,
        typer.Option("--write", help="Print a text to paste: a plan, a handover, a letter or return advice."),
    ] = None,
) -> None:
    """Assess a case, or a batch of cases."""
    if batch and file:
        raise InputError("Give a file or --batch, not both.")
    if batch and phenopacket:
        raise InputError("--phenopacket takes one case, not a batch.")
    if document and (batch or json or phenopacket):
        raise InputError("--write prints text for one case. Leave out --batch, --json and --phenopacket.")
    gc.set_threshold(100_000 if batch else 2_000_000)  # loading makes many objects and little garbage
    copilot = Copilot(pack)
    note(command_user(), "consult", copilot.graph.pack)

    if batch:
        run_batch(batch, lambda line: assess_line(copilot, line, not no_llm, rare))
    elif document:
        print(write(document, copilot.assess_text(read_note(file)), copilot), end="")
    elif phenopacket:
        print_json(as_phenopacket(copilot.assess_text(read_note(file)).case))
    elif json:
        print_json(assess_line(copilot, {"text": read_note(file)}, not no_llm, rare))
    else:
        assessment = copilot.assess_text(read_note(file))
        assessment = with_rare(assessment, copilot.graph, asked=True) if rare else assessment
        print(as_text(assessment if no_llm else with_opinion(copilot, assessment), copilot))
