import json
from dataclasses import replace

import pytest

from ehr_store.search import index, notes
from ehr_store.settings import RecordSettings
from ehr_store.simulated import search_simulated, simulate
from ehr_store.store import RecordStore
from kg_builder.packs.load import load_pack
from kg_builder.reading.types import Patient
from kg_builder.runtime.embedding import load_embedder
from tests.ehr_store.helpers import found, many, record

RARE = record("rare", "recent_surgery")


@pytest.fixture
def indexed(store):
    store.settings = RecordSettings(exact_below=10)
    store.add([*many(300), RARE])
    store.close()
    return store


@pytest.fixture
def embedder():
    return load_embedder() or pytest.skip("the embedding model has not been fetched")


def reopened(store):
    again = RecordStore()
    again.settings = store.settings
    return again


def test_two_findings_find_a_record_and_say_what_is_shared(store):
    store.add([record("a", "pleuritic_chest_pain dyspnea fever"), record("b", "headache nausea")], index=False)
    best = store.search(["chest_pain", "dyspnea"], ["fever"], Patient(), origins=["site"])[0]
    assert (best.record.id, set(best.shared), best.differs) == ("a", {"chest_pain", "dyspnea"}, ("fever",))


def test_age_and_sex_break_a_tie_and_other_origins_stay_out(store):
    people = [("child", 5, "male", "site"), ("woman", 70, "female", "site"), ("other", 70, "female", "ddxplus")]
    store.add([record(key, "cough", age_years=a, sex=s, origin=o) for key, a, s, o in people], index=False)
    similar = store.search(["cough"], [], Patient(68, "female"), origins=["site"])
    assert [each.record.id for each in similar] == ["woman", "child"]


def test_the_index_agrees_with_exact_search(indexed):
    assert found(indexed, "cough fever nausea") == found(indexed, "cough fever nausea", exact=True)
    assert indexed.index.view.counts == {"site": 301}


def test_an_index_that_is_opened_early_serves_the_first_search(indexed, caplog):
    again = reopened(indexed)
    again.open_early()
    with again.index.locked(wait=False) as held:
        assert held and again.index.view.counts == {"site": 301}
    assert (found(again, "recent_surgery"), caplog.text) == (["rare"], "")


def _cut_vectors(folder):
    next(folder.glob("*/*/data_level0.bin")).write_bytes(b"cut")


def _spoil_catalogue(folder):
    next(folder.glob("*/chroma.sqlite3")).write_bytes(b"x" * 5000)


def _spoil_state(folder):
    (folder / "state.json").write_text("{")


def _die_while_writing(folder):
    state = json.loads((folder / "state.json").read_text())
    (folder / "state.json").write_text(json.dumps(state | {"writing": True}))


@pytest.mark.parametrize("damage", [_cut_vectors, _spoil_catalogue, _spoil_state, _die_while_writing])
def test_a_damaged_index_is_rebuilt(indexed, damage):
    before = indexed.index.state().build
    damage(indexed.index.folder)
    assert found(reopened(indexed), "recent_surgery") == ["rare"]
    assert indexed.index.state().build != before
    assert indexed.index.state().counts == {"site": 301}


def test_an_index_of_another_vocabulary_is_rebuilt(indexed, monkeypatch):
    before = indexed.index.state()
    monkeypatch.setattr(indexed.space, "version", "another")
    assert found(reopened(indexed), "recent_surgery") == ["rare"]
    assert indexed.index.state().made_for == index.purpose(indexed.database, indexed.space, indexed.settings)
    assert indexed.index.state().build != before.build


def test_a_changed_record_is_found_only_as_it_is_now(indexed):
    indexed.add([replace(RARE, present=("jaundice",))])
    assert (found(indexed, "recent_surgery"), found(indexed, "jaundice")) == ([], ["rare"])


def test_the_note_decides_between_equal_findings(store, embedder):
    written = {"bird": "Keeps pigeons and cleans their loft daily.", "mine": "Worked in a coal mine for years."}
    store.add([record(key, "cough", note=note) for key, note in written.items()], index=False)
    assert found(store, "cough", text="a retired miner")[0] == "mine"
    assert found(store, "", text="breeds parrots and doves")[0] == "bird"


def test_notes_are_embedded_again_for_another_model(store, embedder, monkeypatch):
    store.add([record("a", "cough", note="Worked in a coal mine.")])
    before = store.index.state().build
    monkeypatch.setattr(embedder, "name", "another model")
    assert notes.outdated_notes(store.database, 1)
    assert found(store, "", text="a miner") == ["a"]
    assert not notes.outdated_notes(store.database, 1)
    assert store.index.state().build != before


def test_simulated_records_are_seeded_and_labelled(toy_pack):
    pack = load_pack("toy")
    assert list(simulate(pack, 20, seed=1)) == list(simulate(pack, 20, seed=1))
    similar = search_simulated(pack, ["hemoptysis", "recent_surgery"], [], Patient(), 3)
    assert {(each.record.origin, each.record.condition) for each in similar} == {("simulated", "embolism")}
