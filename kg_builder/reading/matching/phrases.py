"""Find the entities that are whole phrases of the vocabulary. Where phrases overlap, the longest wins."""

from kg_builder.reading.clause import Clause, covered, longest
from kg_builder.reading.matching.cues import set_cues
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note


def find_phrases(clause: Clause, note: Note) -> None:
    phrases = _unmasked(clause, clause.hits["finding"] + clause.hits["denial"])
    phrases = [phrase for phrase in phrases if not _denies_a_list(clause, phrase, phrases)]
    kept = _longest(clause, phrases)
    for resolve in (_keep_subject, _keep_qualified, _prefer_statements):
        kept = resolve(clause, kept, phrases)
    clause.entities = [clause.new_entity(hit.value, (hit,), "phrase") for hit in kept]
    set_cues(clause)


def _unmasked(clause: Clause, phrases: list[Hit]) -> list[Hit]:
    """A "cough syrup" is no cough."""
    masks = [mask for mask in clause.marked("mask") if not any(map(mask.within, phrases))]
    free = [
        phrase
        for phrase in phrases
        if not clause.taken.issuperset(range(phrase.first, phrase.stop)) or _is_also_a_finding(clause, phrase)
    ]
    clause.taken |= covered(masks)
    for mask in longest(masks):
        clause.set_aside(mask.first, mask.stop, "only looks like a finding")
    return [phrase for phrase in free if not any(map(phrase.within, masks))]


def _is_also_a_finding(clause: Clause, phrase: Hit) -> bool:
    """ "Fever 39 for 3 days" is a reading, and a complaint too. In a list of drugs, "K-Dur 20 mEq" is a drug."""
    if clause.sentence.section == "drugs" and clause.grammar.vocabulary[phrase.value].kind == "drug":
        return True
    return phrase.kind == "finding" and clause.is_a(phrase.first, "measured_symptom") and phrase.size == 1


def _denies_a_list(clause: Clause, denial: Hit, phrases: list[Hit]) -> bool:
    """In "Romberg and Babinski are negative" the verdict must stay a cue, so that it reaches both."""
    if denial.kind != "denial":
        return False
    ends = clause.is_a(denial.first - 1, "conjunction") and clause.has_a(denial.first, denial.stop, "plural_verb")
    opens = clause.is_a(denial.first, "bare_no") and clause.is_a(denial.stop, "alternative")
    if not (opens or (ends and clause.is_a(denial.stop - 1, "negative"))):
        return False
    return any(p.kind == "finding" and p.value == denial.value and p.within(denial) for p in phrases)


def _longest(clause: Clause, phrases: list[Hit]) -> list[Hit]:
    # A site or a head can be the longer phrase: "cervical spine", "pain on palpation".
    parts = [hit for hit in clause.hits["site"] + clause.hits["head"] if hit.size > 1]
    # A phrase with an "and" leaves its parts standing, unless it or they deny: "dysuria and frequency".
    lists = [phrase for phrase in phrases if clause.has_a(phrase.first, phrase.stop, "conjunction")]
    single = [hit for hit in longest([phrase for phrase in phrases if phrase not in lists] + parts) if hit in phrases]
    kept = [hit for hit in single if not any(hit.within(w) and "denial" in (hit.kind, w.kind) for w in lists)]
    return kept + [phrase for phrase in longest(phrases) if phrase in lists]


def _keep_subject(clause: Clause, kept: list[Hit], phrases: list[Hit]) -> list[Hit]:
    """ "The cough is not productive" leaves the cough."""
    turned = [hit for hit in kept if hit.kind == "denial" and clause.has_a(hit.first + 2, hit.stop, "not")]
    stated = (phrase for phrase in phrases if phrase.kind == "finding")
    return kept + [p for p in stated if any(p.first == whole.first and p.stop < whole.stop - 2 for whole in turned)]


def _keep_qualified(clause: Clause, kept: list[Hit], phrases: list[Hit]) -> list[Hit]:
    """ "Non-bilious vomiting" leaves the vomiting. In a "non-itchy rash" each word is an entity of its own."""
    qualified = [hit for hit in kept if hit.kind == "finding" and clause.is_a(hit.first - 1, "denying_prefix")]
    rests = {(hit.first + 1, hit.stop) for hit in qualified}
    heads = {head.first for head in clause.hits["head"] if head.size == 1}
    kept = kept + [phrase for phrase in phrases if phrase.kind == "finding" and phrase[:2] in rests]
    return [hit for hit in kept if hit not in qualified or hit.first not in heads]


def _prefer_statements(clause: Clause, kept: list[Hit], phrases: list[Hit]) -> list[Hit]:
    """A denial gives way to a phrase that starts inside it: "no drooping eyelids" is not "no drooping"."""

    def gives_way(denial: Hit, other: Hit) -> bool:
        runs_on = other.first == denial.first + 1 < denial.stop < other.stop and clause.is_a(denial.first, "bare_no")
        restates = other.kind == "finding" and other.value == denial.value and other.first < denial.first < other.stop
        return runs_on or restates

    return [hit for hit in kept if hit.kind == "finding" or not any(gives_way(hit, other) for other in kept)]
