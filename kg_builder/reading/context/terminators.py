"""What ends the reach of a cue. The `ends at` column of `context.psv` names these."""

from collections.abc import Callable

from kg_builder.reading.clause import CONJUNCTIONS, JOINS
from kg_builder.reading.context.reach import Reach
from kg_builder.reading.context.rules import NEGATIONS
from kg_builder.reading.matching.words import word_class

_IN_BRACKETS = 4  # tokens from the bracket to the cue
_TO_PERSON = 7
_LONGEST_TAIL = 4


def _stop(reach: Reach, index: int) -> bool:
    """ "No fever but a cough", and not "no associated fever"."""
    if "stop" not in reach.marks.meanings(index):
        return False
    # In "denies breathlessness on stairs only, cough or wheeze" the word closes its own item.
    closes = reach.clause.word(index + 1) == "," and reach.marks.closed_by_or(index + 1)
    return not reach.clause.is_a(index, "weak_stop") or (reach.reached and not closes)


def _lost_faculty(reach: Reach, index: int) -> bool:
    """ "No speech, seizures" tells of two troubles. "No speech, visual or gait problems" denies three."""
    clause = reach.clause
    is_first_item = not reach.reached and index - reach.cue.stop <= 2 and clause.word(index) == ","
    return is_first_item and clause.is_a(index - 1, "faculty") and not reach.marks.closed_by_or(index)


def _new_subject(reach: Reach, index: int) -> bool:
    """ "No fever and has a cough", and not "never vomits or uses laxatives"."""
    if not reach.reached or "soft_stop" not in reach.marks.meanings(index):
        return False
    goes_on = reach.rule.sets == "past" and reach.clause.is_a(index, "accompanying")
    return not goes_on and not reach.clause.is_a(index - 1, "or") and not _is_inside_an_item(reach, index)


def _is_inside_an_item(reach: Reach, index: int) -> bool:
    """A long list goes on past "burning with urination"."""
    clause = reach.clause
    if reach.rule.lists != "any" or not clause.is_a(index, "preposition") or clause.word(index - 1) in JOINS:
        return False
    end = clause.item(index)[1]
    listed = clause.words(reach.cue.stop, index).count(",") >= 2 or reach.marks.closed_by_or(end)
    return end - index <= _LONGEST_TAIL and end < len(clause.tokens) and listed


def _negation(reach: Reach, index: int) -> bool:
    return reach.reached and not NEGATIONS.isdisjoint(reach.marks.meanings(index))


def _time(reach: Reach, index: int) -> bool:
    """ "Not eaten since the vomiting began"."""
    return reach.clause.is_a(index, "opens_a_time")


def _contrast(reach: Reach, index: int) -> bool:
    clause = reach.clause
    if clause.is_a(index, "contrast"):
        return "false_cue" not in reach.marks.meanings(index)
    return reach.reached and clause.is_a(index, "resumes_story")


def _a_fact(reach: Reach, index: int) -> bool:
    """Advice gives way to its reason: "as she has a fever", "for his back pain"."""
    clause = reach.clause
    if clause.is_a(index, "gives_a_reason"):
        return clause.is_a(index + 1, "subject") and clause.is_a(index + 2, "main_verb")
    owned = clause.tokens[index].before in word_class("possessive") or clause.is_a(index, "ongoing")
    return owned and clause.is_a(index - 1, "for_or_about")


def _evidence(reach: Reach, index: int) -> bool:
    """ "Consider PE given her haemoptysis"."""
    return index > reach.cue.stop and reach.clause.is_a(index, "opens_evidence")


def _main_clause(reach: Reach, index: int) -> bool:
    """ "If he climbs stairs he gets chest pain"."""
    clause = reach.clause
    second = index > reach.cue.stop + 1 and reach.cue.first <= 1 and not clause.is_a(index - 1, "conjunction")
    suffers = clause.is_a(index + 1, "suffers") or (clause.is_a(index + 1, "be") and index + 2 in reach.marks.starts)
    return second and clause.is_a(index, "subject") and suffers


def _next_verb(reach: Reach, index: int) -> bool:
    """ "Will see her GP tomorrow and has a fever"."""
    return reach.clause.is_a(index, "list_join") and reach.clause.is_a(index + 1, "main_verb")


def _next_event(reach: Reach, index: int) -> bool:
    """ "Went years without a check-up when she found a lump"."""
    clause = reach.clause
    return index > reach.cue.stop and clause.is_a(index, "opens_a_time") and clause.is_a(index + 1, "subject")


def _still_so(reach: Reach, index: int) -> bool:
    """ "Is avoiding salt and is still taking lisinopril"."""
    clause = reach.clause
    return clause.is_a(index, "list_join") and clause.is_a(index + 1, "main_verb") and clause.is_a(index + 2, "still")


def _next_drug(reach: Reach, index: int) -> bool:
    """ "Has allergies and takes cetirizine"."""
    return reach.clause.is_a(index, "takes_a_drug")


def _a_patient(reach: Reach, index: int) -> bool:
    """ "Consider a woman of 30 with dysuria" and "would you see this man with a cough" tell of a patient."""
    clause, cue = reach.clause, reach.cue
    if clause.is_a(index, "person") and clause.is_a(index + 1, "describes_person"):
        return True
    opens = cue.first <= 2 and clause.is_a(cue.first, "presents_a_case") and index - cue.stop <= _TO_PERSON
    return opens and not reach.reached and clause.is_a(index, "person")


def _the_patient(reach: Reach, index: int) -> bool:
    """ "Father had asthma, but she has a wheeze"."""
    clause, has = reach.clause, reach.marks.meanings(index)
    if clause.is_a(index, "relative_pronoun"):
        return False
    stops = "stop" in has and (reach.reached or clause.is_a(index, "leaves_a_person"))
    return stops or ("the_patient" in has and index > reach.cue.stop)


def _main_verb(reach: Reach, index: int) -> bool:
    """In "a man without a mask has cramps" and "a woman with no past became confused", the verb ends the denial."""
    clause, cue = reach.clause, reach.cue
    if reach.reached or index == cue.stop or not clause.is_a(index, "main_verb"):
        return False
    with_no = cue.size == 1 and clause.is_a(cue.first - 1, "accompanying") and clause.is_a(cue.first, "bare_no")
    return with_no or clause.is_a(cue.first, "without")


def _comparison(reach: Reach, index: int) -> bool:
    """In "not like her usual - came on in seconds", only the likeness is denied."""
    clause, start = reach.clause, reach.cue.stop
    ended = clause.is_a(index - 1, "the_usual") or clause.word(index) in ("-", "–")
    return ended and index > start and clause.is_a(start, "likeness")


def _bracket(reach: Reach, index: int) -> bool:
    clause, first, stop = reach.clause, reach.cue.first, reach.cue.stop
    described = clause.word(stop) == "(" and clause.is_a(stop + 1, "relative_pronoun")  # "his wife (who has a cold)"
    return clause.word(index) == ")" and (described or "(" in clause.words(first - _IN_BRACKETS, first))


def _label(reach: Reach, index: int) -> bool:
    """On a form that has lost its line breaks, the next label starts: "no cough Fever: yes"."""
    if reach.rule.sets == "allergic" and index == reach.cue.stop and reach.cue.size > 1:
        return False  # "allergic to penicillin: rash"
    if reach.cue.first == 0 and index == reach.cue.stop and reach.clause.tokens[-1].word == ":":
        return False  # "No murmur:"
    return reach.reached if reach.clause.word(index) == ":" else index in reach.marks.labels


def _heading(reach: Reach, index: int) -> bool:
    """ "No fever PMH asthma"."""
    clause = reach.clause
    opens = reach.reached and clause.starts(index, "heading")
    return opens and clause.word(index - 1) not in JOINS and not clause.is_a(index - 1, "before_a_noun")


def _next_item(reach: Reach, index: int) -> bool:
    """In a note without commas, the next item has begun: "cough no fever headache"."""
    clause, marks = reach.clause, reach.marks
    if not reach.reached or not (begun := marks.seams.get(index)) or marks.closed_by_or(index):
        return False
    last = clause.tokens[index - 1]
    describes = last.ending in ("ing", "ed") or last.word.endswith(tuple(word_class("adjective_ending")))
    alone = min(marks.ends) <= reach.cue.first and "," not in clause.words(0, len(clause.tokens))
    return clause.is_a(begun.stop, "counts") or ((alone or reach.is_terse) and not describes)


def _statement(reach: Reach, index: int) -> bool:
    """ "No cough throat red"."""
    clause, before = reach.clause, index - 1
    if index == reach.cue.stop or index not in reach.marks.statements or before in reach.marks.details:
        return False
    return clause.word(before) not in CONJUNCTIONS and not clause.is_a(before, "continues_a_denial")


def _statement_after_history(reach: Reach, index: int) -> bool:
    """ "Previous DVT calf swollen"."""
    marks = reach.marks
    return index in marks.statements and any(e.stop == index and e.kind == "history" for e in marks.entities)


TERMINATORS: dict[str, Callable[[Reach, int], bool]] = {
    "stop": _stop,
    "lost_faculty": _lost_faculty,
    "new_subject": _new_subject,
    "negation": _negation,
    "time": _time,
    "contrast": _contrast,
    "evidence": _evidence,
    "a_fact": _a_fact,
    "main_clause": _main_clause,
    "next_verb": _next_verb,
    "next_event": _next_event,
    "still_so": _still_so,
    "next_drug": _next_drug,
    "a_patient": _a_patient,
    "the_patient": _the_patient,
    "main_verb": _main_verb,
    "bracket": _bracket,
    "comparison": _comparison,
    "label": _label,
    "heading": _heading,
    "next_item": _next_item,
    "statement": _statement,
    "statement_after_history": _statement_after_history,
}
