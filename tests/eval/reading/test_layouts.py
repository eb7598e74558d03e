"""The notes here are invented."""

import json

from eval.reading.layouts import score_layouts
from kg_builder.reading.reader import default_reader


def test_only_the_notes_that_a_layout_changes_count(tmp_path):
    (tmp_path / "notes").mkdir()
    notes = {"study": "Has a cough. Sodium 121, potassium 6.9.", "study_names_its_diagnosis": "Has a headache."}
    for name, text in notes.items():
        (tmp_path / "notes" / f"{name}.jsonl").write_text(json.dumps({"text": text}))
    figures = score_layouts(default_reader(), tmp_path)
    quoted, tables = figures["notes with no change, quoted"], figures["notes with no change, with tables"]
    assert (quoted.value, quoted.n, tables.value, tables.n) == (1, 2, 1, 1)
