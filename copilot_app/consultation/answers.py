"""Whether a message answers the question on screen."""

import re

from kg_builder.reading.answers import Answer
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Reading


def answer_in(text: str, reading: Reading) -> Answer | None:
    """Return the yes, no or don't know that a message opens with.

    "No chest pain" under a question about fever is a statement of its own, and answers nothing.
    """
    answer = default_reader().read_answer(text)
    if answer is None or re.match(r"\s*\S*[,.;:!-](?:\s|$)", text):
        return answer
    denies = any(m.status == "absent" for m in reading.mentions) or not all(p.affirmed for p in reading.unread)
    return None if denies else answer
