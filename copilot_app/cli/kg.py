"""`dxpilot kg`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from copilot_app.operations.audit import audited, command_user
from copilot_app.pack_review.history import history as history_of
from kg_builder.graph.describe import describe_condition, describe_pair
from kg_builder.graph.graph import load_graph
from kg_builder.packs.load import find_pack, load_pack
from kg_builder.packs.names import ConditionNames
from kg_builder.packs.overlay import add_corrections, undo_correction
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.load import load_vocabulary

app = typer.Typer(help="Build, inspect, export and correct the knowledge graph.", add_completion=False)
PackOption = Annotated[str | None, typer.Option(help="A pack's name or folder. The default is the configured pack.")]


class ExportFormat(StrEnum):
    graphml = "graphml"
    csv = "csv"
    xlsx = "xlsx"


@app.command()
def build(
    pack: PackOption = None,
    from_records: Annotated[
        bool, typer.Option("--from-records", help="First learn the pack (`site`, unless named) from the records.")
    ] = False,
    propose: Annotated[bool, typer.Option("--propose", help="With that, let the model propose findings.")] = False,
) -> None:
    """Check a pack, and build its graph and its search indexes."""
    from copilot_app.prepare import learn, prepare

    def progress(step: str) -> None:
        print(step, file=sys.stderr)

    if propose and not from_records:
        raise typer.BadParameter("--propose needs --from-records.")
    if from_records:
        with audited(command_user(), "learn_knowledge", pack or "site"):
            print(learn(pack, propose, progress))
    else:
        print(prepare(pack, progress))


@app.command()
def show(condition: str, pack: PackOption = None) -> None:
    """Describe a condition."""
    graph = load_graph(pack)
    print(describe_condition(graph, ConditionNames(graph.pack).choose(condition)))


@app.command()
def compare(first: str, second: str, pack: PackOption = None) -> None:
    """List what tells two conditions apart."""
    graph = load_graph(pack)
    names = ConditionNames(graph.pack)
    print(describe_pair(graph, names.choose(first), names.choose(second)))


@app.command()
def export(
    output: Annotated[Path | None, typer.Argument(help="The default is standard output.")] = None,
    kind: Annotated[ExportFormat | None, typer.Option("--format", help="The default follows the file's name.")] = None,
    pack: PackOption = None,
) -> None:
    """Write the graph as GraphML or CSV, or the pack as a workbook (xlsx) for clinicians to review."""
    from copilot_app.pack_review.corrections import holds_unimported_review, is_review_sheet
    from copilot_app.pack_review.sheet import as_workbook
    from kg_builder.graph.network import as_csv, as_graphml, is_graph_export, to_networkx

    graph = load_graph(pack)
    if output and holds_unimported_review(output, graph.pack, graph.vocabulary):
        raise InputError(f"{output}: this holds a review that has not been imported. Import it, or name a new file.")
    if (
        output
        and output.is_file()
        and output.stat().st_size
        and not (is_graph_export(output) or is_review_sheet(output))
    ):
        raise InputError(f"{output}: this exists already, and is not an earlier export. Name a new file.")
    wanted = kind or (output.suffix.lower().lstrip(".") if output else "")
    if wanted == ExportFormat.xlsx:
        content = as_workbook(graph.pack, graph.vocabulary)
    else:
        content = as_csv(graph) if wanted == ExportFormat.csv else as_graphml(to_networkx(graph))
    if output:
        output.write_bytes(content)
    else:
        sys.stdout.buffer.write(content)


@app.command("import")
def import_corrections(
    file: Annotated[Path, typer.Argument(help="A reviewed workbook from `kg export`, or its Review sheet as CSV.")],
    reviewer: Annotated[str, typer.Option(help="Who made the changes that carry no name.")] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Replace even corrections made since the export.")] = False,
    pack: PackOption = None,
) -> None:
    """Keep clinicians' corrections as an overlay, which survives upgrades."""
    from copilot_app.pack_review.corrections import read_corrections

    loaded, vocabulary = load_pack(pack), load_vocabulary()
    corrections = read_corrections(file, loaded, vocabulary, reviewer, replace=replace)
    with audited(command_user(), "correct_knowledge", pack) as counts:
        new = counts["corrections"] = add_corrections(loaded, corrections, vocabulary)
    print(f"{new} new corrections to the {loaded.name} pack; {len(corrections) - new} were there already.")
    for entry in history_of(load_graph(pack)):
        if entry.overruled and entry.correction in corrections:
            print(f"warning: {entry}", file=sys.stderr)


@app.command()
def history(
    condition: Annotated[str, typer.Argument(help="The default is every condition.")] = "", pack: PackOption = None
) -> None:
    """List the site's corrections by number, the oldest first, with what became of each."""
    graph = load_graph(pack)
    entries = history_of(graph, ConditionNames(graph.pack).choose(condition).id if condition else "")
    print("\n".join(map(str, entries)) or "There are no corrections.")


@app.command()
def undo(
    number: Annotated[int, typer.Argument(help="A correction's number in `kg history`.")],
    reviewer: Annotated[str, typer.Option(help="Who undoes it. The default is your account's name.")] = "",
    pack: PackOption = None,
) -> None:
    """Take back a correction. It stays in the history, and what it had replaced holds again."""
    with audited(command_user(), "undo_correction", pack):
        undo_correction(load_pack(pack).name, number, reviewer or command_user().name)
    print(history_of(load_graph(pack))[number - 1])


@app.command()
def lint(pack: PackOption = None) -> None:
    """List errors in a pack and the rule files, orphan findings, and conditions that can't be told apart."""
    from copilot_app.lint import lint_knowledge

    errors, warnings = lint_knowledge(find_pack(pack))
    for label, problems in (("error", errors), ("warning", warnings)):
        for problem in problems:
            print(f"{label}: {problem}")
    print(f"{len(errors)} errors, {len(warnings)} warnings")
    raise typer.Exit(1 if errors else 0)
