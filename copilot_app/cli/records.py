"""`dxpilot records`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.io import print_json, read_input, run_batch
from copilot_app.cli.options import JsonOption
from copilot_app.cli.terminal import announce, printable, record_progress
from copilot_app.operations.audit import audited, command_user
from ehr_store.records import RecordOrigin
from ehr_store.store import ORIGINS, RecordStore
from kg_builder.reading.types import MAX_CHARACTERS
from kg_builder.runtime.errors import InputError

app = typer.Typer(help="Import, export, de-identify and look after records.", add_completion=False)
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask. Only a terminal is ever asked.")]

_REJECTIONS_SHOWN = 50
_DIAGNOSES_SHOWN = 15


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="Tables, JSON Lines, FHIR, folders or zips.")],
    mapping: Annotated[list[str] | None, typer.Option("--map", help="COLUMN=ROLE, such as Befund=note.")] = None,
    match: Annotated[list[str] | None, typer.Option(help="NAME=CONDITION, for a doubtful diagnosis.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show how it is read and what would change; write nothing.")
    ] = False,
    day_first: Annotated[bool | None, typer.Option("--day-first/--month-first", help="How 03/04/2021 reads.")] = None,
    decimal_comma: Annotated[
        bool | None, typer.Option("--decimal-comma/--decimal-point", help="How 1,234 reads.")
    ] = None,
    findings_only: Annotated[bool, typer.Option("--findings-only", help="Keep no text of any note.")] = False,
    source: Annotated[str, typer.Option(help="Name the system or the sheet, if two use the same ids.")] = "",
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace even what looks like another person, or is fuller.")
    ] = False,
    bring_back: Annotated[bool, typer.Option("--bring-back", help="Import patients who were deleted.")] = False,
    yes: YesOption = False,
    pack: Annotated[str | None, typer.Option(help="The pack whose conditions the diagnoses are matched to.")] = None,
    as_json: JsonOption = False,
) -> None:
    """De-identify records and add them. Run it again to go on after an interruption."""
    from ehr_store.importing.exported import to_json
    from ehr_store.importing.importer import Source, import_records, preview
    from ehr_store.importing.plan import ImportOptions
    from ehr_store.importing.summary import ImportReport
    from ehr_store.sources.columns import parse_mapping

    if any("=" not in pair for pair in match or ()):
        raise InputError('--match: write NAME=CONDITION, such as "chest infection=pneumonia".')
    options = ImportOptions(
        mapping=parse_mapping(mapping or ()),
        matches={name: condition.strip() for name, _, condition in (pair.rpartition("=") for pair in match or ())},
        pack=pack,
        source=source,
        day_first=day_first,
        decimal_comma=decimal_comma,
        keep_notes=False if findings_only else None,
        replace=replace,
        bring_back=bring_back,
    )

    def approve(plan: ImportReport) -> None:
        announce([plan.plan] if plan.usable or plan.removed else [], ask=not yes and bool(plan.updated or plan.removed))

    sources: list[Source] = [("standard input", sys.stdin.buffer.read()) if str(p) == "-" else p for p in paths]
    if dry_run:
        seen = preview(sources, options)
        report, examples = seen.report, [to_json(example.record) for example in seen.examples]
        lines = [*report.describe_files(), *(f"Example: {json.dumps(example)}" for example in examples)]
        lines += [*report.describe(), report.plan, *([str(report.refusal)] if report.refusal else [])]
        lines += [f"Nothing was written. Visits that would be imported: {report.usable:,}."]
        result = report.to_json() | {"dry_run": True, "examples": examples}
    else:
        with audited(command_user(), "import_records", pack) as counts:
            report = import_records(RecordStore(), sources, options, record_progress(), approve)
            counts |= report.totals
        lines, result = report.describe(), report.to_json()
    for place, reason in report.rejections[:_REJECTIONS_SHOWN]:
        print(printable(f"{place}: {reason}"), file=sys.stderr)
    if report.rejected > _REJECTIONS_SHOWN:
        print(f"{report.rejected - _REJECTIONS_SHOWN:,} more rows were rejected.", file=sys.stderr)
    for line in () if as_json else lines:
        print(printable(line))
    print_json(result if as_json else report.totals)
    if report.rejected and not (report.usable or report.no_diagnosis or report.removed or report.deleted_earlier):
        raise typer.Exit(2)


@app.command()
def export(origin: Annotated[RecordOrigin | None, typer.Option(help="Only records of this origin.")] = None) -> None:
    """Print the de-identified records as JSON Lines, ordered by id."""
    from ehr_store.importing.exported import to_json

    with audited(command_user(), "export_records") as counts:
        counts["records"] = 0
        for record in RecordStore().records([origin] if origin else ORIGINS, by_id=True):
            print(json.dumps(to_json(record)))
            counts["records"] += 1


@app.command()
def stats(as_json: JsonOption = False) -> None:
    """Count the records, by origin and by diagnosis."""
    from ehr_store import upkeep

    found = upkeep.stats(RecordStore())
    if as_json:
        print_json(asdict(found))
        return
    print(f"Records: {found.records:,}\nPatients: {found.patients:,}\nWith a note: {found.with_notes:,}")
    for origin, count in found.origins.items():
        print(f"Origin {origin}: {count:,}")
    print(f"On disk: {found.bytes_on_disk / 1e6:,.1f} MB\nDiagnoses: {len(found.diagnoses):,}")
    for row in found.diagnoses[:_DIAGNOSES_SHOWN]:
        print(printable(f"{row.records:>9,}  {row.diagnosis}{'' if row.condition else ' (not matched)'}"))


@app.command()
def delete(
    ids: Annotated[
        list[str] | None, typer.Argument(help="A patient's id or MRN, a visit's id, or an id of the export.")
    ] = None,
    patient: Annotated[list[str] | None, typer.Option(help="The same, where a visit has the id too.")] = None,
    visit: Annotated[list[str] | None, typer.Option(help="Delete this visit alone.")] = None,
    origin: Annotated[RecordOrigin | None, typer.Option(help="Delete every record of this origin.")] = None,
    source: Annotated[str | None, typer.Option(help="The source whose id this is, if several use it.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would go, and delete nothing.")] = False,
    yes: YesOption = False,
    as_json: JsonOption = False,
) -> None:
    """Delete a patient's records, saved consultations and error reports, so that no file keeps a trace of them."""
    from copilot_app.operations import erasure
    from ehr_store.deletion import Target

    targets = [Target(each) for each in ids or ()]
    targets += [Target(each, "patient") for each in patient or ()] + [Target(each, "visit") for each in visit or ()]
    if bool(targets) == bool(origin):
        raise InputError("Say what to delete: either a patient's id or --origin.")
    store = RecordStore()

    def plan() -> tuple[erasure.Erasure, int]:
        planned = erasure.plan_erasure(store, targets, source) if targets else erasure.Erasure()
        records = store.count([origin]) if origin else len(planned.deletion.records)
        announce([f"Records to delete: {records:,}."] if origin else planned.describe(), ask=not (yes or dry_run))
        return planned, records

    if dry_run:
        planned, records = plan()
        result = {"dry_run": True, "records": records, "consultations": len(planned.cases)}
        print(json.dumps(result) if as_json else "Nothing was deleted.")
        return
    with audited(command_user(), "delete_records") as counts:  # an attempt that is refused is logged too
        erasure.finish_erasures(store, record_progress())
        planned, _ = plan()
        if origin:
            deleted = erasure.erase_origin(store, origin, record_progress())
        else:
            deleted = erasure.erase(store, planned, record_progress())
        counts |= {"records": deleted, "consultations": len(planned.cases)}
    print(json.dumps({"deleted": deleted}) if as_json else f"Records deleted: {deleted:,}. Backups still hold them.")


@app.command()
def undo(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")] = False,
    yes: YesOption = False,
) -> None:
    """Undo the latest import. Run it again for the one before."""
    from ehr_store import history

    store = RecordStore()
    if not (last := history.last_import(store.database)):
        raise InputError(f"There is no import to undo. The latest {history.UNDOABLE} can be undone.")
    announce([last.describe()], ask=not (yes or dry_run))
    if not dry_run:
        with audited(command_user(), "undo_import") as counts:
            history.undo_import(store.database, last)
            counts |= last.counts
            store.update_index(record_progress())
    print("Nothing was changed." if dry_run else f"The import was undone. Records: {store.count():,}.")


@app.command()
def choices(forget: Annotated[bool, typer.Option("--forget", help="Drop them all.")] = False) -> None:
    """List the choices of columns and diagnoses that later imports repeat."""
    from ehr_store import history

    database = RecordStore().database
    if forget:
        history.forget_choices(database)
    lines = [
        f"{scope}: {name}={value}"
        for scope, chosen in history.remembered(database).items()
        for name, value in chosen.items()
        if scope != history.SOURCES
    ]
    print("\n".join(map(printable, lines)) or "No choices are remembered.")


@app.command()
def backup(file: Path) -> None:
    """Copy the records and their key to a new file."""
    from ehr_store import upkeep

    with audited(command_user(), "back_up_records") as counts:
        counts["records"] = upkeep.backup(RecordStore(), file)
    print(f"Records backed up to {file}: {counts['records']:,}.")


@app.command()
def restore(
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Discard the records that are here.")] = False,
) -> None:
    """Bring back the records of a backup, and rebuild the index."""
    from ehr_store import upkeep

    with audited(command_user(), "restore_records") as counts:
        restored = upkeep.restore(RecordStore(), file, replace=replace, progress=record_progress())
        counts["records"] = restored.records
    print(restored.describe())


@app.command()
def reindex() -> None:
    """Rebuild the search index from the records, and finish a deletion that was cut short."""
    from copilot_app.operations.erasure import finish_erasures

    store = RecordStore()
    finish_erasures(store, record_progress())
    store.update_index(record_progress(), afresh=True)
    print(f"Records indexed: {store.count():,}.")


@app.command()
def deidentify(
    file: Annotated[str | None, typer.Argument(help="A text file, or - for standard input.")] = None,
    batch: Annotated[str | None, typer.Option(help='JSON Lines of {"id", "text"}.')] = None,
) -> None:
    """Print a text without its identifiers. This is best effort."""
    from ehr_store.deidentify import scrub

    def clean(text: object) -> str:
        if not isinstance(text, str):
            raise InputError('"text" is missing, or is not text.')
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"The text is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
        return scrub.deidentify(text)

    if batch and file:
        raise InputError("Give a file or --batch, not both.")
    if batch:
        run_batch(batch, lambda line: {"text": clean(line.get("text"))})
    else:
        sys.stdout.buffer.write(clean(read_input(file)).encode(errors="replace"))
