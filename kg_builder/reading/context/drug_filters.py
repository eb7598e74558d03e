"""What a drug is for is no symptom, and a drug that is wanted or given today is not one that the patient takes."""

from kg_builder.reading.clause import Clause, Entity, covered
from kg_builder.reading.filters import Filter
from kg_builder.reading.matching.words import word_class

_NEAR = 4  # tokens
_TO_DRUG = 7
_PAIN_SCORE = "pain_score"
_DRUG_ALLERGY = "allergy_"  # how the ids of these findings start


def _is_complaint(entity: Entity) -> bool:
    return entity.is_symptom and entity.status != "absent"


def _is_indication(clause: Clause, entity: Entity) -> bool:
    """ "Ondansetron as needed for nausea"."""
    if not _is_complaint(entity):
        return False
    if any(_leads_to(clause, cue.stop, entity, _NEAR) for cue in clause.marked("as_needed")):
        return True
    if any(0 <= cue.first - entity.stop <= _NEAR for cue in clause.marked("as_needed")):
        return clause.has_a(max(entity.first - _NEAR, clause.item(entity.first)[0]), entity.first, "for")
    if clause.sentence.section != "drugs":
        return False
    # A list often runs on into the story: "Meds: warfarin. Now has a headache", "ramipril, which gave her a cough".
    first = clause.item(entity.first)[0]
    tells = any(cue.first < entity.first for cue in clause.meaning("stop", "soft_stop")) or clause.marked(
        "new", "onset"
    )
    return not tells and (clause.has_a(first, entity.first, "opens_an_indication") or _is_dosed(clause, first, entity))


def _is_dosed(clause: Clause, first: int, entity: Entity) -> bool:
    """ "Cough linctus 10 ml", "allergy and sinus tablets"."""
    return clause.has_a(first, clause.item(entity.first)[1], "dose_form")


def _leads_to(clause: Clause, start: int, entity: Entity, reach: int) -> bool:
    between = clause.words(start, entity.first)
    return 0 <= entity.first - start <= reach and "," not in between and not clause.stopped(start, entity.first)


def _is_reaction(clause: Clause, entity: Entity) -> bool:
    """ "Allergic to penicillin (rash)"."""
    if entity.event != "allergic" or entity.kind == "drug":
        return False
    bracketed = clause.word(entity.first - 1) == "(" or (
        entity.is_symptom and clause.word(entity.parts[-1].first - 1) == "("
    )
    return bracketed or (clause.sentence.section == "allergies" and entity.is_symptom)


def _is_named_reaction(clause: Clause, entity: Entity) -> bool:
    """ "Penicillin allergy - rash", and not "penicillin allergy, rash" or "penicillin allergy - rash since Monday"."""
    if not _is_complaint(entity) or clause.periods or clause.marked("new", "onset", "complaint"):
        return False
    if not any(clause.grammar.has(finding, "reaction") for finding in (entity.finding, entity.head)):
        return False
    if _follows_an_exception(clause, entity):
        return True
    ends = (other.stop for other in clause.entities if _is_drug_allergy(other))
    return any(_is_all_that_follows(clause, end + clause.starts(end, "allergic_after"), entity) for end in ends)


def _follows_an_exception(clause: Clause, entity: Entity) -> bool:
    """ "No allergies except latex (hives)"."""
    ends = (other.stop for other in clause.entities if _is_drug_allergy(other) and other.status == "absent")
    excepted = any(clause.is_a(end, "excepting") and end < entity.first for end in ends)
    return excepted and _is_all_that_follows(clause, entity.first - 1, entity)


def _is_drug_allergy(entity: Entity) -> bool:
    return entity.finding.startswith(_DRUG_ALLERGY) or (entity.kind == "drug" and entity.event == "allergic")


def _is_all_that_follows(clause: Clause, mark: int, entity: Entity) -> bool:
    """Say whether a dash, a colon or a bracket leads to a few symptoms and nothing else."""
    if not mark <= entity.first <= mark + _NEAR or not clause.is_a(mark, "opens_a_reaction"):
        return False
    stop = next(index for index in range(mark + 1, len(clause.tokens) + 1) if clause.is_a(index, "ends_a_reaction"))
    named = covered([*clause.symptoms, *clause.hits["quality"]])
    return entity.stop <= stop and all(i in named or clause.is_a(i, "pairing") for i in range(mark + 1, stop))


def _is_taken(entity: Entity) -> bool:
    return entity.kind == "drug" and entity.status != "absent" and not entity.event


def _is_wanted(clause: Clause, entity: Entity) -> bool:
    """ "Wants antibiotics", and not "wants a refill of her inhaler"."""
    return _is_taken(entity) and any(
        _leads_to(clause, cue.stop, entity, _NEAR)
        and not clause.has_a(cue.stop, entity.stop + 1, "goes_on_taking")
        and clause.tokens[entity.first].before not in word_class("definite")
        and not clause.is_a(entity.first - 1, "taking")
        for cue in clause.marked("wanted")
    )


def _is_ordered(clause: Clause, entity: Entity) -> bool:
    """ "Give 2 L oxygen", "oxygen if sats fall"."""
    if entity.status != "present" or not clause.grammar.has(entity.finding, "treatment"):
        return False
    first = clause.item(entity.first)[0]
    ordered = clause.is_a(first, "order") and not clause.tokens[first].ending
    return ordered or (clause.word(entity.stop) == "if" and not clause.has_a(first, entity.stop, "taking"))


def _is_given_now(clause: Clause, entity: Entity) -> bool:
    """ "Given morphine on arrival". What was given days ago may be the cause."""
    if not _is_taken(entity) or not clause.marked("on_the_spot") or any(period.days >= 1 for period in clause.periods):
        return False
    if clause.is_a(entity.first - 1, "taking") and not clause.follows(entity.first - 1, "given"):
        return False
    return any(-_NEAR <= entity.first - cue.stop <= _TO_DRUG for cue in clause.marked("given"))


def _times_a_reading(clause: Clause, entity: Entity) -> bool:
    """ "BP 150/90 post labetalol". A drug that is no first treatment may be the cause: "INR 8 after erythromycin"."""
    scored = any(result.analyte and result.analyte.id == _PAIN_SCORE for result in clause.results)
    treats = clause.is_a(entity.first, "first_treatment") or (scored and clause.is_a(entity.first, "analgesic"))
    if not _is_taken(entity) or not clause.results or not treats:
        return False
    closes = clause.is_a(entity.stop, "ends_a_reaction")
    return closes and clause.is_a(entity.first - 1, "after_a_dose") and not clause.periods


DRUG_FILTERS = (
    Filter(_is_indication, "what a drug is for"),
    Filter(_is_reaction, "the reaction of an allergy"),
    Filter(_is_named_reaction, "the reaction of an allergy"),
    Filter(_times_a_reading, "a drug that was given or prescribed at this visit"),
    Filter(_is_wanted, "a drug that is only wanted or offered"),
    Filter(_is_ordered, "a treatment that is only ordered"),
    Filter(_is_given_now, "a drug that was given or prescribed at this visit"),
)
