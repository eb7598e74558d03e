"""Word one part of a question in the ways that the graph suggests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kg_builder.library.entities import Entities, Named, is_abbreviation, names_of
from kg_builder.library.index import Phrase
from kg_builder.library.subquestions import Part
from kg_builder.library.terms import WORD, term, terms
from kg_builder.library.wording import content, optional_terms, subject_terms

_MOST_NAMES = 8
_MOST_CONCEPTS = 40
_MOST_NARROWER = 6


@dataclass(frozen=True)
class Probe:
    """One search."""

    text: str  # for the embedding model
    concepts: tuple[tuple[Phrase, ...], ...]  # what a passage should mention; each has its other wordings after it
    subjects: tuple[Phrase, ...]  # what its headings might be
    aspects: frozenset[str]
    extra: tuple[str, ...] = ()  # terms that help, and that a passage may lack
    penalty: float = 0.0
    step: str = ""  # how it was reached from the question
    can_support: bool = True  # false where it is so wide that what it finds is only background


def _phrases(names: Iterable[str]) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys(filter(None, map(terms, names))))[:_MOST_NAMES]


def _other_names(named: Named) -> list[str]:
    return [name for condition in named.conditions for name in names_of(condition)] + list(named.synonyms)


def _spelt_out(names: Iterable[str]) -> list[str]:
    """An abbreviation that nobody typed would only find its other meanings."""
    return [name for name in names if not is_abbreviation(name)]


def _concepts(part: Part, names: list[Named]) -> dict[Named | str, tuple[Phrase, ...]]:
    words = WORD.findall(part.subject)
    inside = {at for named in names for at in range(named.start, named.stop)}
    plain = (word for at, word in enumerate(words) if at not in inside)
    concepts: dict[Named | str, tuple[Phrase, ...]] = {
        named: _phrases([" ".join(words[named.start : named.stop]), *_spelt_out(_other_names(named))])
        for named in names
    }
    concepts |= {term(word): ((term(word),),) for word in plain if content(terms(word)) or is_abbreviation(word)}
    return dict(list(concepts.items())[:_MOST_CONCEPTS])


def as_asked(part: Part, entities: Entities) -> Probe:
    """The question's own words, with the synonyms of what it names."""
    words, stems = WORD.findall(part.subject), terms(part.subject)
    names = entities.find(part.subject, typed=True)
    subjects = [tuple(content(stems)), tuple(word for word in content(stems) if word not in optional_terms())]
    text, steps = part.text, []
    for named in names:
        typed, others = " ".join(words[named.start : named.stop]), _spelt_out(_other_names(named))
        if named.conditions:
            subjects += [tuple(subject_terms(name)) for name in [*_spelt_out([typed]), *others[:_MOST_NAMES]]]
        if others and any(is_abbreviation(name) and name.lower() == typed.lower() for name in _other_names(named)):
            # A finding's synonyms include its subtypes, so its name only adds to the abbreviation.
            meaning = " or ".join(condition.name for condition in named.conditions)
            text = text.replace(typed, meaning or f"{typed} ({others[0]})")
            steps += [f"Read {typed} as {meaning}."] * bool(meaning)
    extra = tuple(dict.fromkeys(word for word in content(terms(part.text)) if word not in stems))
    concepts = tuple(_concepts(part, names).values()) or tuple(((word,),) for word in extra)
    return Probe(text, concepts, tuple(filter(None, subjects)), part.aspects, extra, step=" ".join(steps))


def for_names(names: Sequence[str], part: Part, penalty: float, step: str, broader: Sequence[str] = ()) -> Probe:
    """What the part asks, about something else."""
    names = _spelt_out(names) or names
    subjects = tuple(tuple(subject_terms(name)) for name in names[:_MOST_NAMES])
    wordings = _phrases(names) + _phrases(_spelt_out(broader))
    return Probe(f"{names[0]}: {part.asked}", (wordings,), subjects, part.aspects, (), penalty, step)


def by_hierarchy(part: Part, entities: Entities, penalty: float) -> list[Probe]:
    """Narrow a general name to the conditions under it, and widen a condition to its more general names."""
    names, probes = entities.find(part.subject, typed=True), []
    for named in names:
        narrower = sorted(named.narrower, key=lambda condition: -condition.prevalence)[:_MOST_NARROWER]
        moves = [(names_of(c), f"Narrowed to {c.name}.", True) for c in narrower]
        moves += [((n,), f"Widened from {c.name} to {n}.", True) for c in named.conditions for n in c.broader]
        moves += [((c.subcategory,), f"Widened from {c.name} to {c.subcategory}.", False) for c in named.conditions]
        rest = tuple(concept for key, concept in _concepts(part, names).items() if key != named)
        for others, step, can_support in moves:
            probe = for_names(others, part, penalty, step)
            probes.append(replace(probe, concepts=probe.concepts + rest, can_support=can_support))
    return probes
