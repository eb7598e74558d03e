"""Take a typed message. The chat and a batch's `messages` both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from copilot_app.asking import Reply, answer
from copilot_app.asking.masking import read_query
from copilot_app.asking.meaning import asks
from copilot_app.asking.messages import question_spans, questions_in, statement_in
from copilot_app.asking.naming import is_condition
from copilot_app.asking.situation import Situation
from copilot_app.consultation.answers import answer_in, without_opening_no
from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.follow_ups import awaited_result
from copilot_app.consultation.numbering import renumbered
from copilot_app.consultation.opinions import closing_guess, is_choice_of_conditions, opinions_in
from copilot_app.consultation.statements import without
from copilot_app.copilot import Copilot
from copilot_app.rare.listing import with_rare
from copilot_app.rare.phenopacket import is_phenopacket, read_phenopacket
from copilot_app.reasoning.assessment import Assessment
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import MAX_CHARACTERS, Span
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.types import Vocabulary

MOST_MESSAGES = 200
_LONGEST_ANSWER = 500  # characters


class NeedsChoice(InputError):
    """A "yes" to a question that has several options."""


@dataclass(frozen=True)
class Turn:
    consultation: Consultation
    assessment: Assessment
    replies: tuple[Reply, ...] = ()
    asked: tuple[str, ...] = ()  # the questions since the case last changed, to which "it" may refer


def take_message(copilot: Copilot, before: Turn, text: str, *, hold_transcript: bool = True) -> Turn:
    """Add what a message states, then answer what it asks. A question adds nothing to the patient."""
    consultation, assessment = before.consultation, before.assessment
    check_length(text, assessment.case)
    if is_phenopacket(text):
        consultation = consultation.then(read_phenopacket(text))
        return Turn(consultation, copilot.assess(consultation))
    statement, questions, opinions = split_typed(text, Situation(copilot, consultation, assessment))
    if statement:
        asked = _answered_by(without(statement, opinions), assessment, copilot.vocabulary)
        consultation = consultation.then(Said(statement, asked, hold_transcript, opinions))
        assessment = copilot.assess(consultation)
    earlier = () if statement else before.asked
    replies = tuple(
        answer(copilot, consultation, question, assessment, earlier + questions[:at])
        for at, question in enumerate(questions)
    )
    return Turn(consultation, _with_requests(copilot, assessment, replies), replies, earlier + questions)


def _with_requests(copilot: Copilot, assessment: Assessment, replies: Sequence[Reply]) -> Assessment:
    """Add to an assessment what is otherwise shown only where it fits the case."""
    if any(reply.kind == "rare" for reply in replies):
        assessment = with_rare(assessment, copilot.graph, asked=True)
    scores = tuple(dict.fromkeys(score for reply in replies for score in reply.scores))
    return replace(assessment, asked_scores=scores) if scores else assessment


def take_messages(copilot: Copilot, messages: Sequence[str]) -> Turn:
    """Return the last turn, with every reply. Nobody is there to confirm a transcript, so it counts at once."""
    if len(messages) > MOST_MESSAGES:
        raise InputError(f"There are {len(messages):,} messages, and the limit is {MOST_MESSAGES}.")
    turn = Turn(Consultation(), copilot.assess(Consultation()))
    replies: list[Reply] = []
    notices = []
    numbers = []  # of the messages that stated something
    for number, text in enumerate(messages):
        try:
            before, turn = turn, take_message(copilot, turn, text, hold_transcript=False)
            replies += turn.replies
            if turn.consultation is not before.consultation:
                numbers.append(number)
        except NeedsChoice as error:
            notices.append(str(error))
    assessment = _with_requests(copilot, turn.assessment, replies)
    assessment = replace(assessment, case=renumbered(assessment.case, numbers), notices=(*assessment.notices, *notices))
    return Turn(turn.consultation, assessment, tuple(replies))


def check_length(text: str, case: Case) -> None:
    if not text.strip():
        raise InputError("There is no text in that. Give the patient's age, sex and main symptoms.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Shorten it.")
    if sum(map(len, case.texts)) + len(text) > 3 * MAX_CHARACTERS:
        raise InputError(f"A consultation holds up to {3 * MAX_CHARACTERS:,} characters. Start a new one.")


def split_typed(text: str, now: Situation) -> tuple[str, tuple[str, ...], tuple[Span, ...]]:
    """Return the statement, the questions, and the places of the opinions. The statement keeps the text's offsets."""
    names_condition = partial(is_condition, graph=now.copilot.graph)
    if is_choice_of_conditions(text, names_condition):
        return "", (text.strip(" .?!") + "?",), ()

    def asks_and_is_no_opinion(words: str) -> bool | None:
        found = asks(words, now)
        return None if found and opinions_in(words, names_condition) else found

    spans = question_spans(text, asks_and_is_no_opinion)
    guesses = [
        (start + guess, end)
        for start, end in spans[:1]
        if (guess := closing_guess(text[start:end], names_condition)) is not None
    ]
    spans = spans[len(guesses) :]
    statement = statement_in(text, spans)
    opinions = opinions_in(without(statement, guesses), names_condition)
    # In "she wants to go home, is that safe?" the statement names nothing, and says what the question means.
    if len(spans) == 1 and statement and len(text) < _LONGEST_ANSWER and not read_query(statement, now).names:
        spans = [(0, len(text))]
    return statement, questions_in(text, spans), (*opinions, *guesses)


def _answered_by(statement: str, assessment: Assessment, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Return the findings of the first question, if the statement answers it."""
    if not assessment.questions or len(statement) > _LONGEST_ANSWER:
        return ()
    if assessment.case.texts and awaited_result(statement, assessment.case.texts[-1]):
        return ()
    question = assessment.questions[0]
    reading = default_reader().read(without_opening_no(statement), message=1, near_matches=False)
    if not (reply := answer_in(statement, reading, question.findings, vocabulary)):
        return ()
    if len(question.findings) > 1 and reply.status in ("present", "possible"):
        if reply.whole or not reading.mentions:
            raise NeedsChoice(f"“{question.text}” has several answers. Tick which, or name them.")
        return ()
    return question.findings
