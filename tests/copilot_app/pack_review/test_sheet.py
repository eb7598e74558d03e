"""A pack goes out as a workbook, and corrections come back. The reviewers' names are invented."""

import csv

import openpyxl
import pytest

from copilot_app.cli import kg
from copilot_app.pack_review.corrections import holds_unimported_review, read_corrections
from copilot_app.pack_review.sheet import as_workbook, written
from kg_builder.packs.conditions import FIELDS
from kg_builder.packs.load import load_pack
from kg_builder.packs.overlay import KEYS, Correction, add_corrections, undo_correction
from kg_builder.runtime.errors import InputError
from tests.copilot_app.cli.test_diagnose import dxpilot
from tests.toy import CONDITIONS, write_pack


@pytest.fixture
def sheet(toy_pack, vocabulary, tmp_path):
    path = tmp_path / "review.xlsx"
    path.write_bytes(as_workbook(load_pack("toy"), vocabulary))
    return path


def edit(path, changes, added=()):
    book = openpyxl.load_workbook(path)
    for row in book["Review"].iter_rows(min_row=2):
        if (change := changes.get((row[8].value, row[9].value or row[2].value))) is not None:
            for cell, value in zip(row[4:7], change, strict=False):
                cell.value = value
    for row in added:
        book["Review"].append(row)
    book.save(path)


def test_an_untouched_workbook_changes_nothing(sheet, vocabulary):
    assert read_corrections(sheet, load_pack("toy"), vocabulary) == []


def test_corrections_apply_once_and_survive_an_upgrade(sheet, toy_pack):
    added = [[None, "pneumonia", "Finding", "Night sweats", "Sometimes"]]
    edit(sheet, {("pneumonia", "fever"): (0.3, "A. Reviewer", "2031-04-30"), ("cold", "urgency"): ("Routine",)}, added)
    command = ("kg", "import", str(sheet), "--pack", "toy", "--reviewer", "B. Reviewer")
    assert dxpilot(*command).stdout.startswith(b"3 new")
    assert dxpilot(*command).stdout.startswith(b"0 new")
    write_pack(toy_pack, CONDITIONS.replace("name: Pneumonia", "name: Lung infection"))
    pack = load_pack("toy")
    edges = {edge.finding: edge for edge in pack.conditions["pneumonia"].edges}
    assert (edges["fever"].frequency, str(edges["fever"].origin)) == (0.3, "reviewed by A. Reviewer on 2031-04-30")
    assert edges["night_sweats"].band == "sometimes"
    assert pack.conditions["cold"].urgency == "routine"


@pytest.mark.parametrize(
    ("change", "message"),
    [(("seldom", "A"), "not one of"), (("often",), "no reviewer"), (("often", "A", "03/04/2031"), "ambiguous")],
)
def test_a_bad_row_is_named(sheet, vocabulary, change, message):
    edit(sheet, {("pneumonia", "fever"): change})
    with pytest.raises(InputError, match=rf"sheet Review, row \d+: .*{message}"):
        read_corrections(sheet, load_pack("toy"), vocabulary)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ({"key": "urgency", "value": "emergency"}, ("routine", "Ola")),
        ({"finding": "fever", "value": "remove"}, ("20%", "Ola")),
        ({"finding": "fever", "value": "0.11"}, None),
    ],
)
def test_a_stale_sheet_does_not_replace_a_colleagues_correction_unasked(sheet, vocabulary, theirs, ours):
    """Signing a row as it stands would put its old value back too."""
    [as_it_was] = [e.band for e in load_pack("toy").conditions["pneumonia"].edges if e.finding == "fever"]
    edit(sheet, {("pneumonia", theirs.get("key", "fever")): ours or (as_it_was, "Ola")})
    add_corrections(load_pack("toy"), [Correction("pneumonia", "Kit", "2031-05-02", **theirs)], vocabulary)
    with pytest.raises(InputError, match=rf'row \d+: Kit set this to "{theirs["value"]}" on 2031-05-02'):
        read_corrections(sheet, load_pack("toy"), vocabulary)
    assert len(read_corrections(sheet, load_pack("toy"), vocabulary, replace=True)) == 1
    undo_correction("toy", 1, "Kit")
    assert len(read_corrections(sheet, load_pack("toy"), vocabulary)) == 1


def test_a_correction_that_the_sheet_shows_or_agrees_with_is_no_obstacle(sheet, vocabulary):
    def correct(**what):
        add_corrections(load_pack("toy"), [Correction("pneumonia", "Kit", "2031-05-02", **what)], vocabulary)

    correct(finding="fever", value="0.11")
    sheet.write_bytes(as_workbook(load_pack("toy"), vocabulary))
    correct(key="urgency", value="emergency")
    edit(sheet, {("pneumonia", "fever"): ("often", "Ola"), ("pneumonia", "urgency"): ("Emergency", "Ola")})
    assert len(read_corrections(sheet, load_pack("toy"), vocabulary)) == 2


def test_the_sheet_can_come_back_as_csv_with_semicolons(sheet, vocabulary, tmp_path):
    edit(sheet, {("pneumonia", "fever"): ("0,3", "A. Reviewer")})
    rows = [
        [(cell or "").replace("0.5", "0,5") if column == 4 else cell for column, cell in enumerate(row)]
        for row in openpyxl.load_workbook(sheet)["Review"].iter_rows(values_only=True)
    ]
    with (tmp_path / "review.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["Our review"], *rows])
    [correction] = read_corrections(tmp_path / "review.csv", load_pack("toy"), vocabulary)
    assert (correction.finding, correction.value) == ("fever", "0.3")


def test_text_never_becomes_a_formula(home, vocabulary, tmp_path):
    write_pack(home / "packs" / "toy", CONDITIONS.replace("Anticoagulate.", "=1+1"))
    (tmp_path / "a.xlsx").write_bytes(as_workbook(load_pack("toy"), vocabulary))
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "a.xlsx")["Review"] for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}


def test_every_exported_value_reads_back_as_it_was():
    for condition in load_pack("general").conditions.values():
        for key in KEYS:
            field, read = FIELDS[key]
            value = getattr(condition, field)
            numeric = key in ("age", "peak", "duration", "prevalence")
            assert read(written(condition, key)) == (pytest.approx(value, rel=1e-3) if numeric else value), condition.id


def test_an_export_does_not_write_over_a_review_that_is_not_imported(sheet):
    edit(sheet, {("pneumonia", "fever"): ("rarely",)})
    reviewed = sheet.read_bytes()
    result = dxpilot("kg", "export", str(sheet), "--pack", "toy")
    assert (result.returncode, sheet.read_bytes()) == (2, reviewed)
    assert b"has not been imported" in result.stderr


def test_only_work_that_is_kept_nowhere_else_stops_an_export(sheet, vocabulary, tmp_path):
    pack = load_pack("toy")
    (other := tmp_path / "graph.graphml").write_text("<graphml/>")
    assert not any(holds_unimported_review(path, pack, vocabulary) for path in (sheet, other, tmp_path / "new.xlsx"))
    edit(sheet, {("cold", "urgency"): ("soonish", "A. Reviewer")})
    assert holds_unimported_review(sheet, pack, vocabulary)
    edit(sheet, {("cold", "urgency"): ("urgent", "A. Reviewer")})
    assert holds_unimported_review(sheet, pack, vocabulary)
    add_corrections(pack, read_corrections(sheet, pack, vocabulary), vocabulary)
    assert not holds_unimported_review(sheet, load_pack("toy"), vocabulary)


@pytest.mark.parametrize("name", ["rota.xlsx", "rota.csv", "rota.graphml"])
def test_an_export_writes_over_an_earlier_export_and_no_other_file(toy_pack, tmp_path, name):
    path = tmp_path / name
    for _ in range(2):
        kg.export(path, pack="toy")
    path.write_text("Day,Doctor\nMonday,On leave\n")
    with pytest.raises(InputError, match="not an earlier export"):
        kg.export(path, pack="toy")
    assert "On leave" in path.read_text()
