"""A small child who reached a medicine or a poison may have swallowed it, though the note does not say "overdose"."""

import re
from dataclasses import replace
from functools import cache
from string import Template

from kg_builder.reading.clause import Entity
from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Span
from kg_builder.runtime.datafiles import split_list

_DRUG = "\0"  # stands for each letter of a drug's name, so that places in the text stay the same
_NOT_OF_TODAY = ("past", "family", "assessment")


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    data, cues = rules("poisoning"), rules("cues")
    parts = {"others": "|".join(split_list(cues["relative"]) + split_list(cues["other_person"]))}
    for part, pattern in data["parts"].items():
        parts[part] = Template(pattern).safe_substitute(parts).replace("<drug>", f"{_DRUG}+")
    return [re.compile(Template(pattern).safe_substitute(parts), re.I) for pattern in data[name]]


def add_possible_poisoning(note: Note) -> None:
    data, age = rules("poisoning"), note.patient.age_years
    if age is None or age >= data["under_years"]:
        return
    for sentence in (each for each in note.sentences if each.section not in _NOT_OF_TODAY):
        entities = [entity for entity in note.entities if entity.sentence == sentence]
        drugs = [entity for entity in entities if entity.kind == "drug" and entity.finding != data["instead_of"]]
        if (span := _reached(note.text, sentence, drugs)) is None:
            continue
        for entity in entities:
            entity.mentions = [mention for mention in entity.mentions if mention.finding != data["instead_of"]]
        for drug in drugs:  # whoever it was prescribed for, it is the child who may have taken it
            drug.mentions = [replace(mention, subject="patient") for mention in drug.mentions]
        if not any(entity.finding == data["finding"] and entity.mentions for entity in entities):
            note.mentions.append(Mention(data["finding"], "possible", span=span, presenting=True, salience="complaint"))
            note.read.append(span)


def _reached(text: str, sentence: Sentence, drugs: list[Entity]) -> Span | None:
    """Return the words which say that the child reached something, if the sentence has any."""
    letters = list(text[sentence.start : sentence.end])
    for start, end in (drug.span for drug in drugs):
        letters[start - sentence.start : end - sentence.start] = _DRUG * (end - start)
    piece = "".join(letters)
    if any(pattern.search(piece) for pattern in _patterns("not_with")):
        return None
    for match in (match for pattern in _patterns("reached") for match in pattern.finditer(piece)):
        before = re.split(r"[,;]", piece[: match.start()])[-1]
        if not any(pattern.search(before) for pattern in _patterns("not_after")):
            return sentence.start + match.start("sign"), sentence.start + match.end("sign")
    return None
