"""What the patient takes now, by ingredient. The reader gives only a drug's class, and the place of its name."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import dropwhile

from copilot_app.consultation.case import Case
from copilot_app.drugs.formulary import Drug, formulary, rules
from kg_builder.reading.types import Mention
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_CHANGE = "new_medication"
DRUG_EVENTS = (_CHANGE, "missed_medication", "missed_insulin", "stopped_corticosteroid")  # these name no drug
_CLAUSE_END = re.compile(r"\.\s|[;,\n]")
_NEAR_SPELLING = 0.85
_NEXT_TO = 12  # characters between "recently started on" and the drug that it speaks of


@dataclass(frozen=True)
class Medicine:
    name: str  # the ingredient; where none is known, the name as it was written
    written: str
    finding: str  # its class, as the reader gave it
    drug: Drug | None  # None if its effects are not known, or it is only put on the skin
    days: float | None = None  # since it was started or changed
    changed: bool = False  # said to be new, or at a new dose

    @property
    def label(self) -> str:
        """Return "metformin", or "codeine (co-codamol)"."""
        return self.name if self.name.lower() in self.written.lower() else f"{self.name} ({self.written})"


def current_medicines(case: Case, vocabulary: Vocabulary) -> list[Medicine]:
    """Return each ingredient that the patient takes now, once. A later message overrules an earlier one."""
    taken: dict[str, Medicine] = {}
    said_in: dict[str, int | None] = {}
    for mention in _drug_mentions(case, vocabulary):
        for medicine in _medicines(mention, case, vocabulary):
            key = medicine.name.lower()
            if _is_taken(mention, case):
                taken[key] = _merged(taken.get(key), medicine)
                said_in[key] = mention.message
            elif said_in.get(key) != mention.message or _is_stopped(mention, case):
                taken.pop(key, None)
    return list(taken.values())


def written(mention: Mention, case: Case) -> str:
    """Return a mention's own words. One that was clicked, or came from a record, has none."""
    if mention.message is None or mention.span is None:
        return ""
    words = case.texts[mention.message][slice(*mention.span)].split()
    return " ".join(dropwhile(lambda word: word.lower() in rules()["lead_ins"].split(), words))


def _drug_mentions(case: Case, vocabulary: Vocabulary) -> list[Mention]:
    """A class that stands only for the named drug beside it, as in "his statin, simvastatin", is passed over."""
    mentions = [
        mention
        for mention in case.mentions
        if vocabulary[mention.finding].kind == "drug"
        and mention.subject == "patient"
        and mention.finding not in DRUG_EVENTS
    ]
    named = [mention for mention in mentions if _ingredients(mention, case, vocabulary)]
    covered = vocabulary.with_ancestors(mention.finding for mention in named if _is_taken(mention, case))
    return [mention for mention in mentions if mention in named or mention.finding not in covered]


def _ingredients(mention: Mention, case: Case, vocabulary: Vocabulary) -> tuple[Drug, ...]:
    """A misspelling is mended only within the class that the reader chose: "Norflox" is never "Norflex"."""
    words = written(mention, case).lower()
    names = [name.lower() for name in vocabulary[mention.finding].synonyms]
    nearest = words if words in names else "".join(get_close_matches(words, names, n=1, cutoff=_NEAR_SPELLING))
    return formulary().ingredients(words) or formulary().ingredients(nearest)


def _medicines(mention: Mention, case: Case, vocabulary: Vocabulary) -> list[Medicine]:
    words = written(mention, case)
    changed = any(other.finding == _CHANGE and _speaks_of(other, mention, case) for other in case.mentions)
    ingredients = _ingredients(mention, case, vocabulary)
    if (form := _local_form(mention, case)) and not any(d.name in rules()["absorbed_anyway"] for d in ingredients):
        name = words if form in words.lower() else f"{words} ({form})"
        return [Medicine(name, name, mention.finding, None)]
    if ingredients:
        return [
            Medicine(drug.name, words, mention.finding, drug, mention.duration_days, changed) for drug in ingredients
        ]
    if words.lower() in ("", "y", "yes"):
        words = in_sentence(vocabulary[mention.finding].name).removeprefix("taking ")
    of_class = formulary().by_finding.get(mention.finding)
    return [Medicine(words, words, mention.finding, of_class, mention.duration_days, changed)]


def _is_taken(mention: Mention, case: Case) -> bool:
    denied_since = case.status.get(mention.finding) == "absent"
    return (
        mention.status != "absent" and not denied_since and mention.time == "current" and not _is_stopped(mention, case)
    )


def _is_stopped(mention: Mention, case: Case) -> bool:
    stops = (other for other in case.mentions if other.finding in rules()["stopped"].split())
    return mention.resolved or any(stop.status == "present" and _between(stop, mention, case) == "" for stop in stops)


def _speaks_of(change: Mention, drug: Mention, case: Case) -> bool:
    between = _between(change, drug, case)
    close = between is not None and len(between) <= _NEXT_TO and not _CLAUSE_END.search(between)
    return close and change.status == "present"


def _between(one: Mention, other: Mention, case: Case) -> str | None:
    """Return the text between two mentions, which is empty if they overlap, or None if they are not in one message."""
    if one.message is None or one.message != other.message or not one.span or not other.span:
        return None
    first, second = sorted((one.span, other.span))
    return case.texts[one.message][first[1] : second[0]]


def _local_form(mention: Mention, case: Case) -> str:
    """Return "gel" for "ibuprofen 5% gel", and "topical" for "topical diclofenac"."""
    if mention.message is None or mention.span is None:
        return ""
    text, (start, end) = case.texts[mention.message], mention.span
    forms = "|".join(rules()["local_forms"])
    before = re.search(r"\b(topical) $", text[:start], re.IGNORECASE)
    within = re.search(rf"\b({forms})\b", text[start:end], re.IGNORECASE)
    after = re.match(rf"[ \d.%]+({forms})\b", text[end:], re.IGNORECASE)
    found = before or within or after
    return found[1].lower() if found else ""


def _merged(earlier: Medicine | None, later: Medicine) -> Medicine:
    if earlier is None:
        return later
    days = earlier.days if later.days is None else later.days
    return replace(earlier, days=days, changed=earlier.changed or later.changed)
