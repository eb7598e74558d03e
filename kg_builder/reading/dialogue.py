"""Turn sentences into clauses. A question states nothing until it is answered."""

from collections.abc import Iterator
from dataclasses import replace

from kg_builder.reading.answers import answer_in
from kg_builder.reading.clause import Clause, SetAside
from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note
from kg_builder.reading.types import Status

Tokenized = tuple[Sentence, list[Token]]

_ANSWER_LENGTH = 40  # tokens
_ASKED_AT_ONCE = 4


def clauses_of(sentences: list[Tokenized], note: Note) -> Iterator[Clause]:
    questions: list[Tokenized] = []
    for sentence, tokens in sentences:
        if _only_ends_in_doubt(sentence, tokens):
            doubt = Token(sentence.end, sentence.end, "(?)", "(?)")
            sentence, tokens = replace(sentence, question=False), [*tokens, doubt]
        same_turn = bool(questions and sentence.speaker and questions[-1][0].speaker == sentence.speaker)
        if sentence.question:
            kept = questions[1 - _ASKED_AT_ONCE :] if same_turn else []
            _unanswered(questions[: len(questions) - len(kept)], note)
            questions = [*kept, (sentence, tokens)]
        elif not questions or same_turn:
            yield _clause(sentence, tokens, note)
        else:
            yield from _answered(questions, sentence, tokens, note)
            questions = []
    _unanswered(questions, note)


def _only_ends_in_doubt(sentence: Sentence, tokens: list[Token]) -> bool:
    """ "58M chest pain 2h sweating STEMI?" asks only about its last word."""
    opens_with_age = tokens[0].word.isdigit() and len(tokens) > 2 and tokens[1].word in word_class("after_an_age")
    return sentence.question and not sentence.speaker and opens_with_age


def _clause(sentence: Sentence, tokens: list[Token], note: Note, answer: Status | None = None) -> Clause:
    return Clause(sentence, tokens, note.grammar, note.memory, answer)


def _unanswered(questions: list[Tokenized], note: Note) -> None:
    note.aside += [SetAside((words[0].start, words[-1].end), "a question with no answer") for _, words in questions]


def _answered(questions: list[Tokenized], sentence: Sentence, tokens: list[Token], note: Note) -> Iterator[Clause]:
    last, last_words = questions[-1]
    if answer := answer_in(tokens):
        # One "no" answers all that was asked, and a "yes" only the last.
        count = 0 if not answer.status else len(questions) if answer.status == "absent" else 1
        _unanswered(questions[: len(questions) - count], note)
        for question, words in questions[len(questions) - count :]:
            yield _clause(question, words, note, answer.status)
        # "No fever" answers the question and is a statement too.
        states = tokens[0].word in word_class("bare_no") and len(tokens) > 1 and tokens[1].word != ","
        if rest := tokens if states else tokens[answer.stop :]:
            yield _clause(sentence, rest, note)
    elif len(tokens) <= _ANSWER_LENGTH and (sentence.speaker or sentence.line - last.line <= 1):
        _unanswered(questions[:-1], note)
        together = [*last_words, Token(last.end, last.end, ":", ":"), *tokens]
        yield Clause(replace(sentence, start=last.start), together, note.grammar, note.memory, asked=len(last_words))
    else:
        _unanswered(questions, note)
        yield _clause(sentence, tokens, note)
