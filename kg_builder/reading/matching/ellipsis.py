"""Words that stand alone. Most take their meaning from the symptom before them: "Earache. No fever or discharge"."""

from collections.abc import Iterator
from functools import cache

from kg_builder.reading.clause import Clause, Entity, covered
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.tokens import tokenize
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.periods import number
from kg_builder.reading.rules import table
from kg_builder.runtime.datafiles import split_list

_RECENT = 12  # entities
_LOOK_BACK = 4  # symptoms
_TO_QUIT = 3  # tokens
_SMOKED, _QUIT = "ever_smoked", "ex_smoker"


def add_elliptic(clause: Clause, note: Note) -> None:
    """Add an entity for each such word that stands alone in a list, and belongs to no other entity."""
    for index, token in enumerate(clause.tokens):
        if index in clause.taken or not clause.is_a(index + 1, "after_lone"):
            continue
        rows = [row for row in table("by_context") if token.word in listed(row["words"]) and _fits(clause, index, row)]
        if not rows or any(part.first <= index < part.stop for entity in clause.entities for part in entity.parts):
            continue
        before = [entity for entity in (*note.entities[-_RECENT:], *clause.entities) if entity.span[1] <= token.start]
        if finding := next(_meanings(rows, before, clause.grammar), None):
            hit = Hit(index, index + 1, "finding", finding)
            clause.add(clause.new_entity(finding, (hit,), "a lone word, by the symptom before it"))


def _fits(clause: Clause, index: int, row: dict[str, str]) -> bool:
    """A result must follow a test that opens the sentence, and names no organ: "USS: stones"."""
    if clause.grammar.vocabulary[row["means"]].kind != "test":
        return clause.is_a(index - 1, "before_lone")
    return clause.is_a(0, "sonogram") and all(clause.is_a(at, "before_a_lone_result") for at in range(1, index))


def _meanings(rows: list[dict[str, str]], before: list[Entity], grammar: Grammar) -> Iterator[str]:
    symptoms = [t for t in before if t.status == "present" and t.kind == "symptom"]
    for entity in reversed(symptoms[-_LOOK_BACK:]):
        sites = [detail.value for detail in entity.said("site")] + [grammar.site_of(entity.finding)]
        about = grammar.closure(entity.finding) | {f"@{s}" for site in sites if site for s in grammar.around(site)}
        yield from (row["means"] for row in rows if not about.isdisjoint(split_list(row["after"])))


def add_this_attack(clause: Clause, note: Note) -> None:
    """ "Known migraine. This one came on in seconds" tells of a headache."""
    cues = [cue for cue in clause.marked("this_attack") if clause.word(cue.stop) != "of"]
    before = [
        e for e in (*note.entities[-1:], *clause.entities) if cues and e.span[1] <= clause.tokens[cues[0].first].start
    ]
    if not before or before[-1].status != "present" or before[-1].subject != "patient":
        return
    change = clause.grammar.events.get((before[-1].finding, "complaint"))
    if change and clause.grammar.has(before[-1].finding, "attacks"):
        hit = Hit(cues[0].first, cues[0].stop, "finding", change[0])
        clause.add(clause.new_entity(hit.value, (hit,), "an attack of the illness before it"))


def add_lone_denials(clause: Clause, note: Note) -> None:
    """ "Alert" alone denies drowsiness. In capitals it may head a warning."""
    for index, token in enumerate(clause.tokens):
        if clause.item(index) != (index, index + 1) or token.capitals or index in covered(clause.entities):
            continue
        for row in (row for row in table("lone_denials") if token.word in listed(row["words"])):
            hit = Hit(index, index + 1, "denial", row["denies"])
            clause.add(clause.new_entity(hit.value, (hit,), "a lone word"))


def add_lone_quit(clause: Clause, note: Note) -> None:
    """ "Quit 10 years ago" is said of the habit just before it. In a social history it is otherwise of smoking."""
    if clause.entities or not clause.has_a(0, _TO_QUIT, "quit"):
        return
    index = next(index for index in range(_TO_QUIT) if clause.is_a(index, "quit"))
    dated = clause.is_a(index + 1, "after_a_lone_quit") or number(clause.word(index + 1)) is not None
    if not dated or not clause.is_a(index - 1, "before_a_lone_quit") or clause.asked:
        return
    last = [entity for entity in note.entities[-_LOOK_BACK:] if entity.sentence == note.entities[-1].sentence]
    if habits := [e for e in last if e.status == "present" and clause.grammar.has(e.finding, "habit")]:
        habits[-1].event = "stopped"
        clause.read.add(index)
    elif _is_about_smoking(clause, last):
        clause.add(clause.new_entity(_QUIT, (Hit(index, index + 1, "finding", _QUIT),), "a lone word"))


def _is_about_smoking(clause: Clause, last: list[Entity]) -> bool:
    """`last` has the entities of the last sentence that had any."""
    told = [entity for entity in last if (entity.kind, entity.status) == ("exposure", "present")]
    if not told:
        return clause.sentence.section == "social"
    return any(_SMOKED in clause.grammar.closure(entity.finding) for entity in told)


def add_lone_word(clause: Clause, note: Note) -> None:
    """ "Cold" is too loose to read in running text, and is a complaint when it is all that is said."""
    if clause.kept or clause.sentence.section not in ("", "complaint") or clause.asked or clause.answer:
        return
    if clause.memory.site:  # "Left foot pale. Cold."
        return
    spare = covered(clause.marked("complaint")) | {i for p in clause.periods for i in range(p.first, p.stop)}
    age_end = note.patient_spans.get("age", (0, 0))[1]
    said = [
        index
        for index, token in enumerate(clause.tokens)
        if token.end > age_end and index not in spare and not clause.is_a(index, "around_a_complaint")
    ]
    if said and (finding := _lone_words().get(tuple(clause.words(said[0], said[-1] + 1)))):
        clause.add(clause.new_entity(finding, (Hit(said[0], said[-1] + 1, "finding", finding),), "a lone word"))


@cache
def _lone_words() -> dict[tuple[str, ...], str]:
    rows = ((phrase, row["means"]) for row in table("lone_words") for phrase in split_list(row["words"]))
    return {tuple(token.word for token in tokenize(phrase)): finding for phrase, finding in rows}
