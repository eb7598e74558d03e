import pytest

from copilot_app.operations import audit
from copilot_app.operations.sign_in import SignIn, User
from copilot_app.operations.visits import Visits

ADA, BEN = User("ada", "administrator"), User("ben", "clinician")


@pytest.fixture
def now(toy_pack, monkeypatch):
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    return [0.0]


@pytest.fixture
def visits(now):
    return Visits(100, must_sign_out=True, clock=lambda: now[0])


def test_a_sign_out_ends_that_browsers_tabs_and_no_other_browsers(visits):
    first, second, elsewhere = (visits.arrive(browser, ADA) for browser in ("ward", "ward", "office"))
    visits.end(second, "sign_out")
    assert [visits.is_live(visit) for visit in (first, second, elsewhere)] == [False, False, True]
    assert [entry["action"] for entry in audit.entries()] == ["sign_in", "sign_in", "sign_out"]


@pytest.mark.parametrize("tokens", [(None, None), (SignIn("a", 0), SignIn("b", 0))])
def test_the_next_person_ends_the_last_ones_visit(visits, tokens):
    left_open, current = visits.arrive("ward", ADA, tokens[0]), visits.arrive("ward", BEN, tokens[1])
    visits.use(left_open)
    visits.send_to_sign_out(left_open)
    assert not visits.is_live(left_open)
    assert visits.is_live(current) and visits.latest("ward") == current


def test_a_new_tab_is_no_way_round_the_lock(visits, now):
    closed = visits.arrive("ward", ADA)
    now[0] = 101
    assert not visits.is_live(visits.arrive("ward", ADA))
    visits.send_to_sign_out(closed)
    assert visits.is_live(visits.arrive("ward", ADA))
    assert not visits.is_live(closed)


def test_an_ended_token_is_ended_in_any_browser(visits):
    visits.end(visits.arrive("ward", ADA, SignIn("a", 0)), "lock")
    assert not visits.is_live(visits.arrive("cookie cleared", ADA, SignIn("a", 0)))
