"""`dxpilot records`."""

import json
import re
import sys
import time
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from copilot_app.cli.io import print_json, read_input, run_batch
from copilot_app.operations.audit import audited, command_user
from ehr_store.store import ORIGINS, Progress, RecordStore
from kg_builder.reading.types import MAX_CHARACTERS
from kg_builder.runtime.errors import InputError

app = typer.Typer(help="Import, export, de-identify and look after records.", add_completion=False)
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
SourceOption = Annotated[str, typer.Option(help="Name the system whose ids these are, if two use the same ids.")]

_PROGRESS_SECONDS = 2
_REJECTIONS_SHOWN = 50
_DIAGNOSES_SHOWN = 15


class Origin(StrEnum):
    site = "site"
    ddxplus = "ddxplus"
    simulated = "simulated"


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="Tables, JSON Lines, FHIR, folders or zips.")],
    mapping: Annotated[list[str] | None, typer.Option("--map", help="COLUMN=ROLE, such as Befund=note.")] = None,
    match: Annotated[list[str] | None, typer.Option(help="NAME=CONDITION, for a doubtful diagnosis.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show how each column is read, and write nothing.")
    ] = False,
    day_first: Annotated[bool | None, typer.Option("--day-first/--month-first", help="How 03/04/2021 reads.")] = None,
    decimal_comma: Annotated[
        bool | None, typer.Option("--decimal-comma/--decimal-point", help="How 1,234 reads.")
    ] = None,
    findings_only: Annotated[bool, typer.Option("--findings-only", help="Keep no text of any note.")] = False,
    source: SourceOption = "",
    pack: Annotated[str | None, typer.Option(help="The pack whose conditions the diagnoses are matched to.")] = None,
    as_json: JsonOption = False,
) -> None:
    """De-identify records and add them. Run it again to go on after an interruption."""
    from ehr_store.importing.exported import to_json
    from ehr_store.importing.importer import Source, import_records, preview
    from ehr_store.importing.plan import ImportOptions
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
    )
    sources: list[Source] = [("standard input", sys.stdin.buffer.read()) if str(p) == "-" else p for p in paths]
    if dry_run:
        seen = preview(sources, options)
        report, examples = seen.report, [to_json(example.record) for example in seen.examples]
        lines = [*report.describe_files(), *(f"Example: {json.dumps(example)}" for example in examples)]
        lines += [*report.describe(), f"Nothing was written. Visits that would be imported: {report.usable:,}."]
        result = report.to_json() | {"dry_run": True, "examples": examples}
    else:
        with audited(command_user(), "import_records", pack) as counts:
            report = import_records(RecordStore(), sources, options, _progress())
            counts |= report.totals
        lines, result = report.describe(), report.to_json()
    for place, reason in report.rejections[:_REJECTIONS_SHOWN]:
        print(_printable(f"{place}: {reason}"), file=sys.stderr)
    if report.rejected > _REJECTIONS_SHOWN:
        print(f"{report.rejected - _REJECTIONS_SHOWN:,} more rows were rejected.", file=sys.stderr)
    for line in () if as_json else lines:
        print(_printable(line))
    print_json(result if as_json else report.totals)
    if report.rejected and not (report.usable or report.no_diagnosis):
        raise typer.Exit(2)


@app.command()
def export(origin: Annotated[Origin | None, typer.Option(help="Only records of this origin.")] = None) -> None:
    """Print the de-identified records as JSON Lines, ordered by id."""
    from ehr_store.importing.exported import to_json

    with audited(command_user(), "export_records") as counts:
        counts["records"] = 0
        for record in RecordStore().records([origin.value] if origin else ORIGINS, by_id=True):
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
        print(_printable(f"{row.records:>9,}  {row.diagnosis}{'' if row.condition else ' (not matched)'}"))


@app.command()
def delete(
    ids: Annotated[
        list[str] | None, typer.Argument(help="A patient's or a visit's id, or an id of the export.")
    ] = None,
    patient: Annotated[list[str] | None, typer.Option(help="The same, as an option.")] = None,
    origin: Annotated[Origin | None, typer.Option(help="Delete every record of this origin.")] = None,
    source: SourceOption = "",
    as_json: JsonOption = False,
) -> None:
    """Delete all of a patient's records, so that no file keeps a trace of them."""
    from ehr_store.upkeep import delete_patients

    named = [*(ids or ()), *(patient or ())]
    if bool(named) == bool(origin):
        raise InputError("Say what to delete: either a patient's id or --origin.")
    with audited(command_user(), "delete_records") as counts:
        if origin:
            deleted = RecordStore().delete(origins=[origin.value], progress=_progress())
        else:
            deleted = delete_patients(RecordStore(), named, source, _progress())
        counts["records"] = deleted
    print(json.dumps({"deleted": deleted}) if as_json else f"Records deleted: {deleted:,}. Backups still hold them.")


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
        counts["records"] = upkeep.restore(RecordStore(), file, replace=replace, progress=_progress())
    print(f"Records restored: {counts['records']:,}.")


@app.command()
def reindex() -> None:
    """Rebuild the search index from the records."""
    store = RecordStore()
    store.update_index(_progress(), afresh=True)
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


def _printable(line: str) -> str:
    """Keep a file's text from steering the terminal, or from failing in its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line).encode(encoding, "replace").decode(encoding)


def _progress() -> Progress:
    shown_at = time.monotonic()

    def show(stage: str, done: int) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at >= _PROGRESS_SECONDS:
            shown_at = time.monotonic()
            print(f"{stage} {done:,} records", file=sys.stderr)

    return show
