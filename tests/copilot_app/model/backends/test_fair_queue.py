import threading
import time

import pytest

from copilot_app.model.backends.fair_queue import Turns
from kg_builder.runtime.errors import DxPilotError


def served(turns, owners):
    """Queue the owners in order behind a request of `a`, and return who was served or turned away."""
    log, threads = [], []

    def ask(owner):
        try:
            with turns.turn(owner):
                log.append(owner)
        except DxPilotError:
            log.append(f"not {owner}")

    with turns.turn("a"):
        for number, owner in enumerate(owners, start=1):
            threads.append(threading.Thread(target=ask, args=(owner,)))
            threads[-1].start()
            while turns.waiting + len(log) < number:
                time.sleep(0.002)
    for thread in threads:
        thread.join()
    return log


def test_owners_take_turns():
    assert served(Turns(8, 30), "aabcb") == list("bcaba")


def test_a_full_queue_turns_away_the_one_who_asks_most():
    assert served(Turns(2, 30), "aaab") == ["not a", "not a", "b", "a"]


def test_a_wait_times_out_or_is_given_up_and_leaves_no_trace():
    turns = Turns(8, 0.1)
    with turns.turn("a"):
        with pytest.raises(DxPilotError, match="busy"), turns.turn("b"):
            pass
        with turns.turn("c", stopped=lambda: True) as granted:
            assert not granted
    with turns.turn("d") as granted:
        assert granted and turns.waiting == 0
