"""Entities that their context shows to be no evidence."""

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.context.dating import is_dated
from kg_builder.reading.context.drug_filters import DRUG_FILTERS
from kg_builder.reading.filters import Filter, apply_filters
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note

GUESS = "a guess at the diagnosis"
_TO_AWAITED = 5  # tokens
_TEST_TO_VERB = 14
_TO_SIMILE = 6
_TO_ACUTE = 3


def drop_by_context(clause: Clause, note: Note) -> None:
    apply_filters(clause, FILTERS)
    if clause.sentence.section != "assessment":
        note.working_diagnosis += [entity.span for entity in clause.entities if entity.dropped == GUESS]


def _after(clause: Clause, entity: Entity, *meanings: str) -> bool:
    near = (cue for cue in clause.marked(*meanings) if 0 <= entity.first - cue.stop <= 1)
    return any(not clause.joined(cue.stop, entity.first) for cue in near)


def _is_guess(clause: Clause, entity: Entity) -> bool:
    """ "?DVT", "looks like gout"."""
    if entity.subject != "patient" or entity.past or not clause.grammar.is_diagnosis(entity.finding):
        return False
    opinion = entity.status == "present" and _after(clause, entity, "opinion") and clause.sentence.speaker != "patient"
    return opinion or (entity.status == "possible" and not clause.sentence.question)


def _is_a_reports_verdict(clause: Clause, entity: Entity) -> bool:
    """ "ECG: acute MI" is an opinion of today's illness, and no earlier infarct."""
    if not clause.grammar.has(entity.finding, "acute_event") or (entity.status, entity.subject) != (
        "present",
        "patient",
    ):
        return False
    is_acute = clause.has_a(max(entity.first - _TO_ACUTE, clause.item(entity.first)[0]), entity.stop, "under_way")
    has_result = any(other.kind == "test" for other in clause.entities) or bool(clause.marked("investigation"))
    is_report = has_result or clause.sentence.section == "tests"
    return is_acute and is_report and not is_dated(clause, entity.first)


def _is_unreal(clause: Clause, entity: Entity) -> bool:
    return any(clause.scopes[part.first].unreal for part in entity.parts)


def _is_shown_by_a_test(clause: Clause, entity: Entity) -> bool:
    """A nodule on an X-ray is not a lump that the patient has felt."""
    if not (entity.kind == "symptom" or entity.bare or entity.head == "rash"):
        return False
    if entity.bare and clause.sentence.section == "tests" and entity.head != "pain":
        return True
    if entity.bare and clause.is_a(entity.first, "seen_inside") and clause.marked("internal", "investigation"):
        return not clause.has_a(0, len(clause.tokens), "felt")
    if entity.bare and entity.head != "pain" and _is_inside(clause, entity):
        return True
    return any(_leads_to(clause, test.stop, entity.first) for test in clause.marked("investigation"))


def _is_inside(clause: Clause, entity: Entity) -> bool:
    """ "Swelling of the brain", and not "swelling from renal failure"."""
    return clause.is_a(entity.stop, "within") and clause.starts(entity.stop + 1, "organ")


def _leads_to(clause: Clause, test_end: int, index: int) -> bool:
    shows = any(test_end <= cue.first <= min(test_end + _TEST_TO_VERB, index) for cue in clause.marked("shows"))
    returns = any(test_end < cue.first < index for cue in clause.marked("the_patient"))
    return shows and not returns and not clause.stopped(test_end, index)


def _is_normal_on_a_scan(clause: Clause, entity: Entity) -> bool:
    """ "CT abdomen normal" says nothing of tenderness."""
    if entity.kind != "sign" or not entity.denial or all(site.first != entity.first for site in clause.hits["site"]):
        return False
    return any(test.stop == entity.first for test in clause.marked("investigation"))


def _is_awaited(clause: Clause, entity: Entity) -> bool:
    """ "HIV, syphilis pending"."""
    last = len(clause.tokens) - 1
    if entity.kind != "history" or clause.sentence.section == "past" or last - entity.stop > _TO_AWAITED:
        return False
    return clause.starts(last, "test_awaited") and not any(cue.first < last for cue in clause.cues)


def _is_feared(clause: Clause, entity: Entity) -> bool:
    is_diagnosis = entity.kind == "history" or clause.grammar.has(entity.finding, "lay_diagnosis")
    return is_diagnosis and _after(clause, entity, "fears")


def _is_todays_result(clause: Clause, entity: Entity) -> bool:
    """The embolism that a scan shows is no earlier one."""
    if entity.past or not clause.grammar.has(entity.finding, "earlier_episode"):
        return False
    return any(entity.parts[0].overlaps(part) for test in clause.entities if test.kind == "test" for part in test.parts)


def _is_relief(clause: Clause, entity: Entity) -> bool:
    """ "Better at night" is not worse at night."""
    return clause.grammar.has(entity.finding, "aggravation") and _after(clause, entity, "better", "normal_after")


def _is_part_of_a_procedure(clause: Clause, entity: Entity) -> bool:
    """ "The wound was irrigated with warm saline"."""
    return clause.sentence.section == "procedure" and entity.kind not in ("history", "test")


def _names_a_form(clause: Clause, entity: Entity) -> bool:
    """ "Fall risk: low", "VTE assessment completed". A "chest pain assessment" is still of a chest pain."""
    nouns = "precaution" if entity.kind in ("symptom", "sign") else "paperwork"
    return entity.is_phrase and entity.kind != "drug" and clause.is_a(entity.stop, nouns)


def _is_simile(clause: Clause, entity: Entity) -> bool:
    """ "As if hit by a truck", and not "like his last heart attack"."""
    if entity.kind not in ("exposure", "history") or entity.past or entity.status == "absent":
        return False
    return any(
        0 <= entity.first - cue.stop <= _TO_SIMILE
        and not clause.joined(cue.stop, entity.first)
        and not clause.stopped(cue.stop, entity.first)
        and not clause.is_a(cue.first - 1, "before_liking")
        and not clause.has_a(cue.stop, entity.first, "once_before")
        and clause.tokens[cue.stop].before not in word_class("possessive")
        for cue in clause.marked("simile")
    )


def _is_only_named(clause: Clause, entity: Entity) -> bool:
    """ "RPR and B12 were sent"."""
    if entity.status != "present" or not clause.grammar.has(entity.finding, "needs_result") or not entity.is_phrase:
        return False
    if any(entity.overlaps(cue.first - 2, cue.stop + _TO_AWAITED) for cue in clause.marked("result")):
        return False
    # "TSH, ANA and folate were all unremarkable".
    listed = any(clause.has_a(max(entity.stop, c.first - 2), c.first, "plural_verb") for c in clause.marked("normal"))
    return (
        listed or bool(clause.marked("test_awaited", "unreal_after")) or clause.has_a(0, len(clause.tokens), "tested")
    )


def _is_the_indication(clause: Clause, entity: Entity) -> bool:
    """ "CTPA for PE" says why the scan is done. "CT suspicious for appendicitis" is its result."""
    if entity.kind != "test" or entity.status != "present" or len(entity.parts) < 2:
        return False
    first, stop = entity.parts[0].stop, entity.parts[-1].first
    colons = (index for index in range(first, stop) if clause.words(index, index + 1) == [":"])
    verbs = (cue.first for cue in clause.marked("shows") if first <= cue.first < stop)
    first = max((first, *colons, *verbs))  # the result begins there
    return clause.has_a(first, stop, "indication") and not clause.has_a(first, stop, "reported")


FILTERS = (
    Filter(_is_part_of_a_procedure, "part of the account of a procedure"),
    Filter(_is_guess, GUESS),
    Filter(_is_a_reports_verdict, GUESS),
    Filter(_is_unreal, "advice, a condition, a plan or a fear"),
    *DRUG_FILTERS,
    Filter(_is_shown_by_a_test, "shown by a test, and not felt by the patient"),
    Filter(_is_normal_on_a_scan, "normal on a scan, and not on examination"),
    Filter(_is_awaited, "a test that is awaited"),
    Filter(_is_feared, "a diagnosis that is feared"),
    Filter(_is_the_indication, "the reason for a test, and not its result"),
    Filter(_is_todays_result, "the result of a test, and no earlier episode"),
    Filter(_names_a_form, "the name of an assessment or a precaution"),
    Filter(_is_simile, "a simile"),
    Filter(_is_only_named, "a test that is named with no result"),
    Filter(_is_relief, "what eases a symptom"),
)
