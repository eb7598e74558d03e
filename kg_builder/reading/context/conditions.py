"""When a rule holds for a cue. The `when` column of `context.psv` names these."""

from collections.abc import Callable

from kg_builder.reading.clause import JOINS, Clause
from kg_builder.reading.context.reach import Reach
from kg_builder.reading.context.rules import rules_for
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import word_class

_TO_VERB = 3  # tokens


def _one_way(reach: Reach) -> bool:
    """The cue never governs what follows it."""
    rules = rules_for(reach.clause.cues[reach.cue])
    return not any(
        rule.sets == reach.rule.sets and rule.lists and rule.meanings != reach.rule.meanings for rule in rules
    )


def _denies_next(reach: Reach) -> bool:
    clause, cue = reach.clause, reach.cue
    if not clause.cues[cue].isdisjoint(("allergic", "missed")) or clause.word(cue.first) in word_class("suffix_no"):
        return "no" in clause.cues[cue] and cue.size > 1  # "free of pain", and not "pain free today"
    if clause.is_a(cue.first, "bare_no") and cue.size == 1 and clause.word(cue.stop) == ",":
        return False  # "no, just a fever"
    if clause.word(cue.first) == clause.word(cue.stop + 1)[:1] and clause.word(cue.stop) == ":":
        return False  # a triage system's "N - Nausea"
    if clause.is_a(cue.first, "without"):  # "cannot climb the stairs without breathlessness"
        return not clause.has_a(_start_of_effort(clause, cue), cue.first, "cannot")
    return not (clause.is_a(cue.first, "negative") and _is_a_result(reach))


def _start_of_effort(clause: Clause, cue: Hit) -> int:
    """An "or" shows that the commas before it are those of one list: "cannot stand, sit or turn"."""
    first = clause.item(cue.first)[0]
    return first - _TO_VERB - 1 if clause.has_a(first, cue.first, "or") else first


def _is_a_plan(reach: Reach) -> bool:
    """ "Will not eat" and "would often vomit" tell what happens."""
    return not reach.clause.is_a(reach.cue.stop, "habitual")


def _has_no_object(reach: Reach) -> bool:
    """ "Apixaban stopped last week" is said of the apixaban, and "on apixaban stopped aspirin" is not."""
    clause, cue = reach.clause, reach.cue
    return clause.is_a(cue.stop, "opens_a_when") or clause.word(cue.stop)[:1].isdigit()


def _is_a_result(reach: Reach) -> bool:
    """In a table that has lost its line breaks, "negative" is said of the test before it."""
    clause, cue = reach.clause, reach.cue
    tests = clause.hits["dipstick"] + clause.hits["measure"]
    next_has_its_own = any(e.first == cue.stop and clause.is_a(e.stop, "positive") for e in reach.marks.entities)
    return next_has_its_own or (cue.size == 1 and any(test.stop == cue.first for test in tests))


def _has_no_result(reach: Reach) -> bool:
    """An "HIV test" is only named, and a "positive Phalen test" has been done."""
    clause, first = reach.clause, reach.cue.first
    start = max(clause.item(first)[0], first - _TO_VERB)
    return not (clause.is_a(first, "test") and clause.has_a(start, first, "verdict"))


def _opens_symptoms(reach: Reach) -> bool:
    """ "Neg fever, chills" denies both, and "neg Murphy, tender RLQ" only the first."""
    cue, entities = reach.cue, reach.marks.entities
    following = next((entity for entity in entities if 0 <= entity.first - cue.stop <= 2), None)
    opens = not any(entity.first < cue.first for entity in entities) or reach.clause.word(cue.first - 1) == ":"
    return opens and following is not None and following.kind == "symptom"


def _ends_in_signs(reach: Reach) -> bool:
    """ "Negative Kernig, Brudzinski and Babinski signs"."""
    clause, size = reach.clause, len(reach.clause.tokens)
    return clause.is_a(size - 1, "signs") and not clause.has_a(reach.cue.stop, size, "positive")


def _after_in(reach: Reach) -> bool:
    """ "Diabetes in her maternal aunt"."""
    clause, first = reach.clause, reach.cue.first
    return clause.is_a(first - 1, "in") or (clause.is_a(first - 2, "in") and clause.is_a(first - 1, "kinship"))


def _alone_in_brackets(reach: Reach) -> bool:
    """ "Seizures (maternal aunt)", but not "fever (mother reports)"."""
    clause, cue = reach.clause, reach.cue
    first = cue.first - clause.is_a(cue.first - 1, "kinship")
    return clause.word(first - 1) == "(" and clause.word(cue.stop) == ")"


def _before_a_symptom(reach: Reach) -> bool:
    """ "Barely sweats". A sign that is barely there, such as a palpable spleen, is still there."""
    return any(entity.first == reach.cue.stop and entity.kind == "symptom" for entity in reach.marks.entities)


def _before_a_finding(reach: Reach) -> bool:
    """ "Fetal ascites", and not "in the fetal position vomiting"."""
    return any(entity.first == reach.cue.stop for entity in reach.marks.entities)


def _names_a_topic(reach: Reach) -> bool:
    """ "Googled seizures", and not "googled her headache"."""
    following = reach.clause.tokens[reach.cue.stop : reach.cue.stop + 1]
    return any(token.before not in word_class("possessive") | word_class("definite") for token in following)


def _is_ill(reach: Reach) -> bool:
    """The person is the one who is ill, and no companion, informant or object."""
    clause, cue = reach.clause, reach.cue
    informs = any(0 <= verb.first - cue.stop <= _TO_VERB for verb in clause.marked("tells"))
    informs |= clause.is_a(cue.stop, "informs") and not _is_a_prefix(clause, cue.stop)
    bystander = informs or _is_companion(clause, cue) or _is_object(clause, cue) or _acts_on_patient(clause, cue)
    return (not bystander or _has_a_diagnosis(reach)) and not _after_in(reach) and not _is_compared(clause, cue)


def _is_compared(clause: Clause, person: Hit) -> bool:
    """ "Like her mother she has ..." tells of the patient, and "sounds like her mother has ..." does not."""
    if not clause.is_a(person.first - 1 - clause.is_a(person.first - 1, "kinship"), "likens"):
        return False
    resumes = clause.word(person.stop) == "," and clause.is_a(person.stop + 1, "have")
    return resumes or clause.is_a(person.stop, "subject")


def _is_a_prefix(clause: Clause, index: int) -> bool:
    """The "re" of "re-admitted"."""
    return clause.word(index) == "re" and any(token.ending == "ed" for token in clause.tokens[index + 1 : index + 2])


def _has_the_finding(reach: Reach) -> bool:
    """ "Her therapist was pregnant", and not "a teacher has a cough" or "her doctor has started warfarin"."""
    clause, cue = reach.clause, reach.cue
    owned = clause.tokens[cue.first].before in word_class("possessive")
    told = clause.is_a(cue.stop, "be") or clause.is_a(cue.stop, "have")
    return owned and told and any(entity.first == cue.stop + 1 for entity in reach.marks.entities)


def _names_a_reaction(reach: Reach) -> bool:
    """ "Sulfa allergy: hives" is said of the drug before it, and "on warfarin allergy: sulfa" is not."""
    cue, entities = reach.cue, reach.marks.entities
    drug = any(entity.kind == "drug" and entity.stop == cue.first for entity in entities)
    reaction = any(entity.is_symptom and entity.first == cue.stop + 1 for entity in entities)
    return drug and reaction and reach.clause.is_a(cue.stop, "opens_a_reaction")


def _opens_sentence(reach: Reach) -> bool:
    """ "Sorry, ignore the fever", and not "he tends to ignore the pain"."""
    return all(reach.clause.is_a(index, "before_a_request") for index in range(reach.cue.first))


def _has_a_diagnosis(reach: Reach) -> bool:
    """ "Brought in by her father, who has epilepsy". A symptom there may be the patient's, unless it is set apart."""
    clause, cue = reach.clause, reach.cue
    who = cue.stop + (clause.word(cue.stop) in (",", "("))
    told = clause.is_a(who, "relative_pronoun") and clause.is_a(who + 1, "have")
    set_apart = clause.word(cue.stop) == "(" or clause.has_a(cue.first - _TO_VERB, cue.first, "looks_after")
    if told and set_apart:
        return not any(0 < verb.first - who <= _TO_VERB for verb in clause.marked("tells"))
    return told and any(entity.first == who + 2 and entity.kind == "history" for entity in reach.marks.entities)


def _is_companion(clause: Clause, person: Hit) -> bool:
    """In "she lives with one older sister and uses an inhaler", the sentence stays the patient's."""
    after_and = clause.is_a(person.first - 1, "and")
    paired = after_and and clause.follows(person.first - 1, "relative", "other_person")
    first = person.first - 2 if paired else person.first
    own = clause.starts(0, "the_patient")
    gap = 2 if own and not after_and else 1
    led = person.size == 1 and any(first - gap <= cue.stop <= first for cue in clause.marked("companion"))
    brought = any(cue.stop <= first for cue in clause.marked("brought")) or clause.is_a(first - 1, "by")
    ill = clause.has_a(first - 3, first, "contact") or (clause.is_a(person.stop, "describes_person") and not brought)
    return (led or (own and person.first == 2 and after_and)) and not ill


def _is_object(clause: Clause, person: Hit) -> bool:
    """ "He helped his brother move" and "a boy of Japanese parents has a fever" tell of the patient."""
    owned = bool(clause.tokens[person.first].before)
    if clause.is_a(person.first, "parents") and not owned and clause.is_a(person.first - 2, "descent"):
        return True
    acted_on = person.first > 0 and clause.tokens[person.first - 1].ending in ("ed", "ing")
    ill = clause.is_a(person.stop, "copula") or clause.is_a(person.stop, "describes_person")
    return owned and acted_on and not ill and not clause.follows(person.first, "tells")


def _acts_on_patient(clause: Clause, person: Hit) -> bool:
    """ "Dad swung her by the hands" and "his wife made him come" tell of the patient."""
    verb = person.stop
    if clause.is_a(verb, "had") and clause.is_a(verb + 2, "object_pronoun"):
        return True
    if verb >= len(clause.tokens) or clause.is_a(verb, "copula") or clause.word(verb) in JOINS:
        return False
    # "Her" was left out as an article, and is an object where no noun follows.
    is_object = clause.is_a(verb + 1, "after_an_object") or clause.is_a(verb, "assaults")
    her = clause.tokens[verb].after in word_class("her") and is_object
    return her or clause.is_a(verb + 1, "object_pronoun")


CONDITIONS: dict[str, Callable[[Reach], bool]] = {
    "phrase": lambda reach: reach.cue.size > 1,
    "one_way": _one_way,
    "no_result": _has_no_result,
    "gives_examples": lambda reach: reach.clause.has_a(reach.cue.stop, reach.cue.stop + _TO_VERB + 1, "examples"),
    "denies_next": _denies_next,
    "opens_symptoms": _opens_symptoms,
    "is_a_plan": _is_a_plan,
    "no_object": _has_no_object,
    "heads_a_list": lambda reach: reach.cue.first == 0 and reach.clause.word(reach.cue.stop) == ":",
    "ends_in_signs": _ends_in_signs,
    "before_a_join": lambda reach: reach.clause.word(reach.cue.stop) in JOINS,
    "after_in": _after_in,
    "alone_in_brackets": _alone_in_brackets,
    "before_a_symptom": _before_a_symptom,
    "before_a_finding": _before_a_finding,
    "before_a_bare_list": lambda reach: reach.marks.is_bare_list(reach.cue.stop, len(reach.clause.tokens)),
    "names_a_topic": _names_a_topic,
    "is_ill": _is_ill,
    "has_the_finding": _has_the_finding,
    "names_a_reaction": _names_a_reaction,
    "opens_sentence": _opens_sentence,
}
