"""Every patient here is invented."""

from contextlib import closing

import pytest

from copilot_app.operations.sign_in import User
from copilot_app.ui.records import state as records
from copilot_app.ui.render import render
from ehr_store.store import RecordStore
from tests.ehr_store.importing.test_changes import FEBRUARY, JANUARY

ADA = User("ada", "administrator")


@pytest.fixture
def store(toy_pack, monkeypatch):
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    monkeypatch.setattr(records, "_shared", records.SharedWork())
    with closing(RecordStore()) as opened:
        yield opened


def drawn(state, store):
    values = state.screen(store)
    return "".join(render(panel, problem="", done="", **values) for panel in ("import", "records"))


def settled(state, store):
    for _ in range(2):  # a change to the records starts the preview again
        for job in filter(None, (state.work, state.preview, state.deletion)):
            assert job.finished.wait(60)
        page = drawn(state, store)
    return page


def imported(store, content):
    state = records.RecordsState()
    state.choose(store, [("visits.csv", content.encode())])
    state.act(store, {"do": "import"}, ADA)
    return state


def test_a_reload_shows_the_import_that_is_running(store):
    with store.database.changing():  # holds the import up
        imported(store, JANUARY)
        reloaded = records.RecordsState()
        assert reloaded.busy and 'id="working"' in drawn(reloaded, store)
    assert "Added 2" in settled(reloaded, store)


def test_other_people_are_refused_in_the_pages_words_and_the_import_can_be_undone(store):
    state = imported(store, JANUARY)
    settled(state, store)
    state.choose(store, [("visits.csv", FEBRUARY.encode())])
    page = settled(state, store)
    assert "name their source under Options" in page and "--source" not in page and 'data-do="import" disabled' in page
    state.act(store, {"do": "source", "value": "feb"}, ADA)
    assert "adds 3, replaces 0" in settled(state, store)
    state.act(store, {"do": "import"}, ADA)
    assert "the records that it added (3)" in settled(state, store)
    state.act_on_store(store, {"do": "undo"}, ADA)
    assert "was undone" in settled(state, store) and store.count() == 2


def test_a_deletion_is_shown_before_it_is_done(store):
    state = imported(store, JANUARY)
    settled(state, store)
    state.act_on_store(store, {"do": "find", "patient": "2", "kind": "either"}, ADA)
    assert "Pneumonia, age 61, male" in settled(state, store) and store.count() == 2
    left = []
    state.after_deletion = lambda: left.append(store.count())
    state.act_on_store(store, {"do": "delete"}, ADA)
    assert "Records deleted: 1." in settled(state, store) and left == [1]
