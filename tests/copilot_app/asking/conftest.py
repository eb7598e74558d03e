from functools import cache

import pytest

from copilot_app.asking import site_library
from copilot_app.asking.reply import reply_text
from copilot_app.conversation import take_message, take_messages
from copilot_app.copilot import Copilot
from kg_builder.graph.graph import load_graph
from tests.guidelines import write_guidelines


@pytest.fixture
def stocked(toy, tmp_path):
    """The toy copilot, at a site with two invented guidelines."""
    site_library(toy.graph).add([write_guidelines(tmp_path / "guidelines")])
    return toy


@pytest.fixture(scope="module")
def copilot():
    return Copilot(load_graph("general"))


@pytest.fixture(scope="module")
def say(copilot):
    """Send one message after a case."""
    opened = cache(lambda case: take_messages(copilot, [case]))
    return lambda case, text: take_message(copilot, opened(case), text)


@pytest.fixture(scope="module")
def ask(say):
    """Return the text of the answers to a question, which must leave the case as it was."""

    def reply(case, question):
        turn = say(case, question)
        assert turn.assessment.case.texts == (case,)
        assert turn.replies
        return "\n\n".join(map(reply_text, turn.replies))

    return reply
