"""The stages, their rules as data, and what they can say of themselves. All patients are invented."""

import re
from pathlib import Path

import pytest

from kg_builder import reading
from kg_builder.reading.matching.given import Context
from kg_builder.reading.reader import default_reader
from kg_builder.reading.rules import table

SOURCE = "".join(path.read_text() for path in Path(reading.__file__).parent.rglob("*.py"))


def steps(text):
    _, found = default_reader().explain(text, near_matches=False)
    return {text[slice(*step.span)]: step for step in found if step.span}


def test_each_word_class_is_defined_and_used():
    names = [row["class"] for row in table("word_classes")]
    asked = set(re.findall(r'(?:clause\.(?:is_a|has_a)\([^"\n]*|word_class\()"(\w+)"', SOURCE))
    assert asked <= set(names)
    assert [name for name in names if f'"{name}"' not in SOURCE] == []


def test_a_finding_says_which_rules_made_it():
    assert steps("Denies wheeze")["wheeze"].rules == ("phrase", 'denied list ("denies")')


@pytest.mark.parametrize(
    ("text", "words", "reason"),
    [
        ("Return if there is any fever", "fever", "advice, a condition, a plan or a fear"),
        ("Loperamide prn diarrhoea", "diarrhoea", "what a drug is for"),
        ("Cough.\nImpression: asthma", "asthma", "the note's own assessment or plan"),
        ("Any rash?", "Any rash", "a question with no answer"),
        ("Takes cough syrup", "cough syrup", "only looks like a finding"),
    ],
)
def test_what_is_dropped_keeps_its_reason(text, words, reason):
    _, found = default_reader().explain(text, near_matches=False)
    assert (words, (reason,)) in [
        (text[slice(*step.span)], step.rules) for step in found if step.outcome == "set aside"
    ]


def test_an_unknown_number_or_medical_word_is_unread():
    assert [phrase.text for phrase in default_reader().read("Pseudoxanthomatous rash, 47").unread] == [
        "Pseudoxanthomatous",
        "47",
    ]


@pytest.mark.parametrize(
    ("text", "context"),
    [
        ("She has arachnodactyly.", Context()),
        ("No scoliosis, arachnodactyly or pectus.", Context("absent")),
        ("Arachnodactyly was not seen.", Context("absent")),
        ("Possible arachnodactyly.", Context("possible")),
        ("Her father has arachnodactyly.", Context(subject="family")),
        ("Arachnodactyly, since birth.", Context()),
        ("She had arachnodactyly as a child.", Context(time="past")),
        ("Examine again if arachnodactyly appears.", Context(set_aside="advice, a condition, a plan or a fear")),
        ("Doctor: Any arachnodactyly?\nPatient: No.", Context("absent")),
    ],
)
def test_another_matchers_span_gets_its_context(text, context):
    start = text.lower().index("arachnodactyly")
    assert default_reader().context_of(text, [(start, start + 14)]) == [context]


def test_several_spans_share_one_reading():
    found = default_reader().context_of("Macroglossia but no ptosis", [(20, 26), (0, 12)])
    assert [context.status for context in found] == ["absent", "present"]
