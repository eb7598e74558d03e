"""A case as HPO terms: those that were given as codes, those in its text, and those that its findings mean."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from copilot_app.consultation.case import Case
from copilot_app.consultation.statements import without
from copilot_app.rare.centiles import extremes_of_growth
from copilot_app.rare.denials import is_limited
from copilot_app.rare.fetus import is_of_fetus
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Mention, Phrase, Span, Status

_FIRMNESS = ("absent", "possible", "present")
_LIKE = re.compile(r"[-‐‑–]like\b", re.IGNORECASE)


@dataclass(frozen=True)
class Phenotype:
    term: str
    status: Status = "present"
    findings: tuple[str, ...] = ()  # ours, which were read in the same words or mean the same
    message: int | None = None
    span: Span | None = None


def wordings(case: Case) -> list[Phenotype]:
    """Return HPO's phrases in the case's text. This is quick, since nothing is yet known of their context."""
    matcher = load_lexicon().matcher
    waiting = {mention.message for mention in case.unconfirmed}
    found = []
    for message, text in enumerate(case.texts):
        if message in waiting:
            continue
        opinions = [phrase.span for phrase in case.working_diagnosis if phrase.message == message]
        facts = without(text, opinions)
        for term, span in (*matcher.find(facts), *extremes_of_growth(facts)):
            phrase = Phenotype(term, message=message, span=span)
            found.append(replace(phrase, findings=tuple(m.finding for m in case.mentions if overlap(m, phrase))))
    return found


def coded(case: Case) -> list[Phenotype]:
    """Return the terms that were given as codes, but for any that the installed release no longer has."""
    read_as = load_lexicon().read_as
    return [
        Phenotype(term, status, (read_as[term],) if term in read_as else ())
        for given, status in case.phenotypes.items()
        if (term := load_rare_graph().resolve(given))
    ]


def mapped(case: Case, phrases: Iterable[Phenotype]) -> Iterator[Phenotype]:
    """Yield the terms that our findings mean. Where HPO has the very words of a finding, its own term stands."""
    lexicon, phrases = load_lexicon(), list(phrases)
    codes = [p for p in coded(case) if p.status != "absent"]
    from_codes = {above for p in codes for above in load_rare_graph().ancestors(p.term)}
    named_by_codes = {finding for p in codes for finding in p.findings}
    for finding, mention in case.stated.items():
        term = (lexicon.same if mention.status == "absent" else lexicon.implied).get(finding)
        is_coded = term in from_codes or (finding in named_by_codes and mention.span is None)
        is_told = (is_coded and mention.status != "absent") or any(overlap(mention, p) for p in phrases)
        is_unclear = finding in lexicon.lumped and (mention.span is not None or finding not in lexicon.same)
        if term and not is_told and not is_unclear:
            yield Phenotype(term, mention.status, (finding,), mention.message, mention.span)


def phenotypes_of(case: Case) -> list[Phenotype]:
    """Return what holds for the patient, one entry a term. A later message overrides an earlier one."""
    phrases = wordings(case)
    told = [*coded(case), *_in_context(case, phrases), *mapped(case, phrases)]
    told = [replace(p, status="possible") if _is_a_likeness(p, case) else p for p in told]
    told = [p for p in told if p.status != "absent" or not is_limited(case, p.message, p.span)]
    standing = (p for p in told if not _is_taken_back(p, case) and not is_of_fetus(case, p.message, p.span))
    # Within one message the most positive statement stands, as it does for findings.
    ordered = sorted(standing, key=lambda p: (-1 if p.message is None else p.message, _FIRMNESS.index(p.status)))
    return list({phenotype.term: phenotype for phenotype in ordered}.values())


def overlap(one: Mention | Phrase | Phenotype, other: Phenotype) -> bool:
    if not (one.span and other.span) or one.message != other.message:
        return False
    return one.span[0] < other.span[1] and other.span[0] < one.span[1]


def _in_context(case: Case, phrases: list[Phenotype]) -> Iterator[Phenotype]:
    for message, text in enumerate(case.texts):
        if own := {phrase.span: phrase for phrase in phrases if phrase.message == message and phrase.span}:
            for phrase, context in zip(own.values(), default_reader().context_of(text, own), strict=True):
                if context.subject == "patient" and not context.set_aside:
                    yield replace(phrase, status=_status_as_finding(phrase, case) or context.status)


def _is_a_likeness(phenotype: Phenotype, case: Case) -> bool:
    """A "lupus-like rash" is not lupus, although Orphanet may list it under that term."""
    if phenotype.status != "present" or phenotype.message is None or phenotype.span is None:
        return False
    return bool(_LIKE.match(case.texts[phenotype.message], phenotype.span[1]))


def _status_as_finding(phrase: Phenotype, case: Case) -> Status | None:
    """The context of a bare phrase misses two things: denials that hold only for some kinds of finding, and that what
    has stopped ("no further seizures") was once there."""
    finding = load_lexicon().read_as.get(phrase.term)
    denials = [m for m in case.mentions if m.finding == finding and m.status == "absent" and overlap(m, phrase)]
    if not denials:
        return None
    return "present" if all(mention.resolved for mention in denials) else "absent"


def _is_taken_back(phenotype: Phenotype, case: Case) -> bool:
    """Whether the clinician has since paused, removed or contradicted the finding that says the same."""
    finding = load_lexicon().read_as.get(phenotype.term)
    if finding is None:
        return False
    if any(mention.finding == finding for mention in case.paused):
        return True
    if mention := case.stated.get(finding):
        is_partial = mention.status == "absent" and is_limited(case, mention.message, mention.span)
        is_later = mention.correction or ((mention.message or 0) > (phenotype.message or 0) and not is_partial)
        return is_later and (mention.status == "absent") != (phenotype.status == "absent")
    return finding in case.removed
