from tests.ehr_store.stateful import Machine


def test_nothing_is_lost_or_leaked_in_a_short_run(store, tmp_path):
    done = Machine(1, tmp_path).run(25)
    assert all(done[step] for step in ("import_", "delete", "undo", "kill", "restore"))
