"""Words that name a finding only in one kind of list: "PMH: arthritis", "Allergies: shellfish"."""

from kg_builder.reading.clause import JOINS, Clause, covered
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note

_REACH = 20  # tokens from what opens a list to an item


def add_listed(clause: Clause, note: Note) -> None:
    """Make each such item a phrase of the vocabulary, in the place of whatever else its words mean."""
    items = [hit for hit in clause.hits["listed"] if _is_whole_item(clause, hit)]
    for item in items:
        name, finding = item.value.split()
        if name in _lists_at(clause, item.first):
            others = [hit for hit in clause.hits["finding"] if hit[:2] != item[:2]]
            clause.hits["finding"] = sorted([*others, item._replace(kind="finding", value=finding)])


def _lists_at(clause: Clause, index: int) -> set[str]:
    def is_opened_by(*meanings: str) -> bool:
        false = covered(clause.marked("false_cue"))  # "a 3-day history of"
        cues = (cue for cue in clause.marked(*meanings) if 0 <= index - cue.stop <= _REACH and cue.first not in false)
        return any(not _is_interrupted(clause, cue.stop, index) for cue in cues)

    section = clause.sentence.section
    if section == "family" or is_opened_by("family", "kin_has"):
        return {"family", "past"}
    if section in ("allergies", "drugs"):
        return {section}
    reviewed = section == "review" and not clause.marked("normal")
    return {"past"} if section == "past" or reviewed or is_opened_by("known_illness") else set()


def _is_interrupted(clause: Clause, first: int, stop: int) -> bool:
    return any(first <= cue.first < stop for cue in clause.marked("complaint", "soft_stop"))


def _is_whole_item(clause: Clause, hit: Hit) -> bool:
    """Neither "septic arthritis" nor "gallbladder polyp" is the item that it holds."""
    first, describing = hit.first, covered(clause.hits["quality"] + clause.hits["site"])
    while first - 1 in describing or clause.is_a(first - 1, "before_an_item"):
        first -= 1
    opens = first == 0 or clause.word(first - 1) in JOINS | {":"} or clause.is_a(first - 1, "opens_an_item")
    opens = opens or clause.follows(first, "known_illness")
    return opens and (clause.is_a(hit.stop, "ends_an_item") or clause.word(hit.stop)[0].isdigit())
