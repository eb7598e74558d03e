"""A laboratory's long name for a test, between the infection and its verdict: "HIV 1/2 Ag/Ab 4th Gen: Negative"."""

from kg_builder.reading.clause import Clause, Entity, covered
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note


def deny_negative_assays(clause: Clause, note: Note) -> None:
    for verdict in clause.marked("negative_assay"):
        if clause.has_a(verdict.stop, clause.item(verdict.first)[1], "found_by_a_test"):
            continue  # it was the result that is expected
        for entity in clause.entities:
            if entity.kind in ("history", "test") and not entity.denial and _is_assayed(clause, entity, verdict):
                entity.status, entity.past = "absent", False
                entity.rules += ("a negative assay",)
                clause.read.update(range(entity.first, verdict.stop))


def _is_assayed(clause: Clause, entity: Entity, verdict: Hit) -> bool:
    name = range(entity.first, verdict.first)
    if not name or clause.has_a(name.start, name.stop, "found_by_a_test"):
        return False
    is_a_field = entity.stop <= verdict.first and clause.word(verdict.stop) in ("", ",")  # "HBsAg: nonreactive"
    if not is_a_field and not clause.has_a(name.start, name.stop, "assay"):
        return False
    own = covered(entity.parts)
    return all(index in own or _is_in_a_name(clause, index) for index in name)


def _is_in_a_name(clause: Clause, index: int) -> bool:
    word = clause.word(index)
    if word == ",":  # "NAAT, urine", and not "HIV, PCR negative"
        return clause.is_a(index - 1, "assay") and clause.is_a(index + 1, "in_an_assay_name")
    return not word.isalpha() or clause.is_a(index, "assay") or clause.is_a(index, "in_an_assay_name")
