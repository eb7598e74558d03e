"""Adding, replacing and removing."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kg_builder.library import database
from kg_builder.library.library import Library
from kg_builder.runtime.embedding import load_embedder
from kg_builder.runtime.errors import DxPilotError, InputError
from tests.guidelines import EMBOLISM


def results(outcomes):
    return {outcome.name: outcome.result for outcome in outcomes}


def test_an_empty_library_leaves_no_file(empty, home):
    assert (empty.documents(), empty.search("gout").passages) == ([], ())
    assert not (home / "library").exists()


def test_a_changed_file_replaces_its_passages_also_for_another_reader(library, folder):
    assert "10 mg" in library.search("apixaban").passages[0].text
    (folder / "embolism.md").write_text(EMBOLISM.replace("10 mg", "5 mg"))
    assert results(Library().add([folder])) == {"embolism.md": "replaced", "infections.md": "unchanged"}
    assert [p.text[:18] for p in library.search("apixaban").passages if p.supports] == ["Give apixaban 5 mg"]


def test_a_file_that_has_become_unreadable_keeps_its_old_passages(library, folder):
    (folder / "embolism.md").write_bytes(bytes(range(200)))
    (folder / "photo.png").write_bytes(b"\x89PNG")
    (folder / ".hidden.md").write_text("Hidden.")
    outcomes = library.add([folder, folder / "missing.pdf"])
    assert [o.name for o in outcomes if o.result == "skipped"] == ["embolism.md", "photo.png", "missing.pdf"]
    assert library.search("apixaban").passages[0].supports


def test_namesakes_stay_apart_and_a_moved_folder_is_not_doubled(library, folder, tmp_path):
    (tmp_path / "embolism.md").write_text(EMBOLISM.replace("10 mg", "a weight-based dose"))
    assert results(library.add([tmp_path / "embolism.md"])) == {"embolism.md": "added"}
    with pytest.raises(InputError, match="2 documents"):
        library.remove("embolism.md")
    moved = shutil.move(folder, tmp_path / "moved")
    (moved / "embolism.md").write_text(EMBOLISM + "\nAudit yearly.")
    assert results(library.add([moved])) == {"embolism.md": "replaced", "infections.md": "unchanged"}
    assert len(library.documents()) == 3


def test_a_new_edition_replaces_the_old_and_says_so(empty):
    assert empty.add_upload("../pe.md", b"# Embolism (2019)\n\nGive warfarin.").result == "added"
    outcome = empty.add_upload("pe.md", b"# Embolism, version 2\n\nStart apixaban.")
    assert outcome.result == "replaced" and 'replaced "Embolism (2019)"' in outcome.notice
    assert [(document.name, document.title) for document in empty.documents()] == [("pe.md", "Embolism, version 2")]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("# Sepsis in adults\n\nGive fluids.", "# Sepsis in children\n\nGive fluids."),
        ("# Type 1 diabetes\n\nCheck the feet.", "# Type 2 diabetes\n\nCheck the feet."),
        ("Treat gout with naproxen.", "Croup needs dexamethasone."),
    ],
)
def test_another_guideline_with_the_same_file_name_is_kept_beside_the_first(empty, tmp_path, first, second):
    file = tmp_path / "guideline.md"
    for add in (lambda: empty.add([file])[0], lambda: empty.add_upload(file.name, file.read_bytes())):
        for text in (first, second):
            file.write_text(text)
            outcome = add()
        assert outcome.result == "added" and "has the same file name and was kept" in outcome.notice
        assert len([empty.remove(document.id) for document in empty.documents()]) == 2


def test_an_index_made_under_other_rules_of_spelling_is_made_again(empty):
    empty.add_upload("burns.md", b"# Burns\n\nApply sulphadiazine.")
    with closing(sqlite3.connect(empty.path, isolation_level=None)) as db:
        db.execute("UPDATE keywords SET body = 'appli sulphadiazin'")
        db.execute("PRAGMA application_id = 0")
    assert Library().search("sulfadiazine").passages[0].supports


def test_removing_leaves_no_text_behind(library):
    assert library.remove("Pulmonary embolism in adults").name == "embolism.md"
    assert not any(passage.supports for passage in library.search("apixaban").passages)
    assert not any(b"apixaban" in file.read_bytes() for file in library.path.parent.iterdir())
    with pytest.raises(InputError, match="No document"):
        library.remove("embolism.md")


def test_an_interrupted_add_can_be_searched_and_the_next_finishes_it(empty, folder):
    if (embedder := load_embedder()) is None:
        pytest.skip("the embedding model is not installed: run `dxpilot models fetch`")

    def stop(stage, done, total):
        if stage == "Embedding":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        empty.add([folder], stop)
    assert "apixaban" in empty.search("apixaban").passages[0].text
    heard = []
    empty.add([folder], lambda *step: heard.append(step))
    assert ("Embedding", 0, 5) in heard
    with database.opened(empty.path) as db:
        assert not database.unembedded(db, embedder.name)


def test_two_adds_at_once_store_each_file_once(empty, folder):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: Library().add([folder]), range(3)))
    assert sorted(document.name for document in empty.documents()) == ["embolism.md", "infections.md"]


def test_a_newer_or_damaged_file_is_refused(library):
    with closing(sqlite3.connect(library.path)) as db:
        db.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
    with pytest.raises(DxPilotError, match="newer DxPilot"):
        library.documents()
    library.path.write_bytes(b"not a database" * 100)
    with pytest.raises(DxPilotError, match="damaged"):
        library.search("gout")


def test_files_of_one_name_are_cited_apart(empty, tmp_path):
    for ward, dose in (("renal", "2.5 mg"), ("general", "10 mg")):
        (tmp_path / ward / "current").mkdir(parents=True)
        (tmp_path / ward / "current" / "clots.md").write_text(f"# Clots\nGive apixaban {dose}.")
        empty.add([tmp_path / ward])
    assert {p.source: p.text for p in empty.search("apixaban").passages} == {
        "renal/current/clots.md": "Give apixaban 2.5 mg.",
        "general/current/clots.md": "Give apixaban 10 mg.",
    }
