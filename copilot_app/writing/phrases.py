"""The words for one finding. They claim no more than the note did."""

from dataclasses import replace

from copilot_app.consultation.case import Case
from copilot_app.drugs.medicines import written
from copilot_app.output import wording
from copilot_app.writing.prose import rules
from kg_builder.reading.types import Mention
from kg_builder.vocabulary.types import Finding, Vocabulary, in_sentence


def name_of(finding: str, case: Case, vocabulary: Vocabulary) -> str:
    """Where our name offers a choice, as "suicidal plan, intent or attempt" does, keep the note's own term."""
    entry, mention = vocabulary[finding], case.stated.get(finding)
    own = written(mention, case) if mention else ""
    is_term = own.lower() in map(str.lower, entry.synonyms)
    name = in_sentence(own if is_term and " or " in entry.name else entry.name)
    return name.removeprefix("known ").removeprefix("history of ").removeprefix("with ")


def phrase(mention: Mention, case: Case, vocabulary: Vocabulary) -> str:
    """Return a finding with what was said of it: "left calf swelling (2 days)"."""
    finding = vocabulary[mention.finding]
    if mention.measurement and "+" in mention.measurement.written:
        return in_sentence(wording.measurement_line(mention.measurement))
    name = name_of(finding.id, case, vocabulary)
    said = replace(mention, side=None if is_qualifier(finding) or (mention.side or "") in name else mention.side)
    if finding.kind not in ("symptom", "sign") or _lasts_the_illness(mention, case):
        said = replace(said, duration_days=None)
    if said.side and _takes_side_first(name):
        name, said = f"{rules()['sides'][said.side]} {name}", replace(said, side=None)
    details = "" if finding.kind in ("history", "family_history") else wording.mention_details(said)
    return "possible " * (mention.status == "possible") + name + f" ({details})" * bool(details)


def _lasts_the_illness(mention: Mention, case: Case) -> bool:
    own, whole = mention.duration_days, case.duration_days
    return bool(own and whole and wording.period(own) == wording.period(whole))


def is_qualifier(finding: Finding) -> bool:
    """It describes another symptom, as "worse in the morning" does, and can't stand alone."""
    qualifiers = rules()["qualifiers"]
    return finding.place.startswith(qualifiers["table"]) or finding.name.startswith(tuple(qualifiers["openings"]))


def normal_words(mention: Mention, case: Case, vocabulary: Vocabulary) -> str:
    """Return "drinking well", if that is how the note denied a finding."""
    own = written(mention, case)
    return in_sentence(own) if own.lower() in map(str.lower, vocabulary[mention.finding].denials) else ""


def can_follow_no(finding: Finding) -> bool:
    """ "No fever" can be written, and "no looks very unwell" cannot."""
    words = finding.name.lower().split()
    return words[0] not in rules()["not_nouns"].split() and {"no", "not"}.isdisjoint(words)


def normal_result(mention: Mention, vocabulary: Vocabulary) -> str:
    """Return "normal ECG" or "no gallstones on imaging"."""
    name = in_sentence(vocabulary[mention.finding].name)
    first, _, rest = name.partition(" ")
    if first in rules()["opposite"]:
        return f"{rules()['opposite'][first]} {rest}"
    if mention.measurement and mention.measurement.flag == "normal":
        return f"normal {in_sentence(wording.measurement_name(mention.measurement))}"
    return f"no {name}"


def _takes_side_first(name: str) -> bool:
    words = name.split()
    return len(words) > 1 and words[-1] in rules()["sided"] and {"one", "both"}.isdisjoint(words)
