"""Opinions in a text that is no conversation. All patients are invented."""

import pytest

from copilot_app.consultation.opinions import opinions_in_note


@pytest.mark.parametrize(
    ("text", "opinions"),
    [
        ("24F right iliac fossa pain and vomiting. Appendicitis?", ["Appendicitis?"]),
        ("24F vomiting. I think this is appendicitis. No fever.", ["I think this is appendicitis"]),
        ("24F with abdominal pain. Any fever?", []),
        ("24F vomiting. Had appendicitis in 2015.", []),
    ],
)
def test_the_opinions_of_a_note(text, opinions):
    spans = opinions_in_note(text, lambda words: words.lower() == "appendicitis")
    assert [text[start:end] for start, end in spans] == opinions
