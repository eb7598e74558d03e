"""Take a typed message. The chat and a batch's `messages` both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copilot_app.asking import Reply, answer, split_message
from copilot_app.consultation.answers import answer_in
from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation, Said
from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import Assessment
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import MAX_CHARACTERS
from kg_builder.runtime.errors import InputError

MOST_MESSAGES = 200


class NeedsChoice(InputError):
    """A "yes" to a question that has several options."""


@dataclass(frozen=True)
class Turn:
    consultation: Consultation
    assessment: Assessment
    replies: tuple[Reply, ...] = ()


def take_message(copilot: Copilot, before: Turn, text: str, *, hold_transcript: bool = True) -> Turn:
    """Add what a message states, then answer what it asks. A question adds nothing to the patient."""
    consultation, assessment = before.consultation, before.assessment
    check_length(text, assessment.case)
    statement, questions = split_message(text)
    if statement:
        consultation = consultation.then(Said(statement, _answered_by(statement, assessment), hold_transcript))
        assessment = copilot.assess(consultation)
    replies = tuple(answer(copilot, consultation, question, assessment) for question in questions)
    return Turn(consultation, assessment, replies)


def take_messages(copilot: Copilot, messages: Sequence[str]) -> Turn:
    """Return the last turn, with every reply. Nobody is there to confirm a transcript, so it counts at once."""
    if len(messages) > MOST_MESSAGES:
        raise InputError(f"There are {len(messages):,} messages, and the limit is {MOST_MESSAGES}.")
    turn = Turn(Consultation(), copilot.assess(Consultation()))
    replies: list[Reply] = []
    notices = []
    for text in messages:
        try:
            turn = take_message(copilot, turn, text, hold_transcript=False)
            replies += turn.replies
        except NeedsChoice as error:
            notices.append(str(error))
    assessment = replace(turn.assessment, notices=(*turn.assessment.notices, *notices))
    return Turn(turn.consultation, assessment, tuple(replies))


def check_length(text: str, case: Case) -> None:
    if not text.strip():
        raise InputError("There is no text in that. Give the patient's age, sex and main symptoms.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Shorten it.")
    if sum(map(len, case.texts)) + len(text) > 3 * MAX_CHARACTERS:
        raise InputError(f"A consultation holds up to {3 * MAX_CHARACTERS:,} characters. Start a new one.")


def _answered_by(statement: str, assessment: Assessment) -> tuple[str, ...]:
    """Return the findings of the first question, if the statement answers it."""
    reader = default_reader()
    if not assessment.questions or not reader.read_answer(statement):
        return ()
    question, reading = assessment.questions[0], reader.read(statement, near_matches=False)
    if not (reply := answer_in(statement, reading)):
        return ()
    if len(question.findings) > 1 and reply.status in ("present", "possible"):
        if not reading.mentions:
            raise NeedsChoice(f"“{question.text}” has several answers. Tick which, or name them.")
        return ()
    return question.findings
