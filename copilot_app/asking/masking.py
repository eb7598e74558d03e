"""Find what a question names, and put a placeholder for each name, so that only the way of asking is left."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from copilot_app.asking.lexicon import Drug, Entry, Investigation, ScoreName, is_said, key_of, lexicon
from copilot_app.asking.naming import Subject, in_system, is_condition, subject_named, usual_names
from copilot_app.asking.rules import bare, data, message_pattern, question_words
from copilot_app.asking.situation import Situation
from copilot_app.consultation.statements import without
from kg_builder.library.terms import term
from kg_builder.library.wording import stop_terms
from kg_builder.packs.types import Condition
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Span
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import Vocabulary

_WORD = re.compile(r"\w+(?:['&]\w+)*")
_LONGEST_NAME = 6  # words
_LONGEST_DRUG = 3  # words
_SHORTEST_MISSPELT = 6  # letters
_CLIPPED = 3  # the fewest letters that a clipped name leaves off
_IN_PLAY = 30  # the rank down to which any word of a condition's name may mean it
_IN_FINDINGS = frozenset(["of", "on", "in", "to", "with", "at", "up", "out", "when", "after", "and"])


@dataclass(frozen=True)
class Name:
    span: Span
    words: str
    meaning: Entry | Subject
    is_background: bool = False  # as in "which drug, given her asthma?"

    @property
    def placeholder(self) -> str:
        if isinstance(self.meaning, Subject):
            return "CONDITION" if self.meaning.is_condition else "FINDING"
        return {Drug: "DRUG", Investigation: "TEST", ScoreName: "SCORE"}[type(self.meaning)]


@dataclass(frozen=True)
class Query:
    """A question, and what it names."""

    text: str
    names: tuple[Name, ...] = ()

    @property
    def masked(self) -> str:
        text = self.text
        for name in reversed(self.names):
            text = f"{text[: name.span[0]]} {name.placeholder} {text[name.span[1] :]}"
        return text

    @property
    def subjects(self) -> list[Subject]:
        return [name.meaning for name in self.names if isinstance(name.meaning, Subject) and not name.is_background]

    @property
    def conditions(self) -> list[Condition]:
        return list({s.condition.id: s.condition for s in self.subjects if s.condition}.values())

    @property
    def findings(self) -> list[str]:
        return [subject.finding for subject in self.subjects if subject.finding]

    @property
    def drugs(self) -> dict[str, Drug]:
        return {name.words: name.meaning for name in self.names if isinstance(name.meaning, Drug)}

    @property
    def tests(self) -> list[Investigation]:
        return list(dict.fromkeys(name.meaning for name in self.names if isinstance(name.meaning, Investigation)))

    @property
    def scores(self) -> dict[str, ScoreName]:
        return {name.words: name.meaning for name in self.names if isinstance(name.meaning, ScoreName)}


def read_query(question: str, now: Situation) -> Query:
    """Whole names come first, then the findings that the reader sees, then parts of names and misspellings."""
    text = (bare(question) or question).rstrip("?.! ")
    names = list(_whole_names(text, now))
    for finding in _findings(text, now):
        inside = [name for name in names if _overlap(name.span, finding.span)]
        if all(_is_part_of(name, finding, now.copilot.vocabulary) for name in inside):
            names = [name for name in names if name not in inside] + [finding]
    for word in _WORD.finditer(text):
        is_free = not any(_overlap(name.span, word.span()) for name in names)
        if is_free and (meaning := _loosely(word[0], now)) and not _qualifies(word.span(), meaning, names):
            names.append(Name(word.span(), word[0], meaning))
    names = [replace(name, is_background=_is_background(name, text, now)) for name in names]
    return Query(text, tuple(sorted((n for n in names if not _is_service(n, text, now)), key=lambda name: name.span)))


def _is_background(name: Name, text: str, now: Situation) -> bool:
    """A known illness that is not today's problem limits the choice, and is not what is to be treated."""
    condition = name.meaning.condition if isinstance(name.meaning, Subject) else None
    if not condition or not message_pattern("sets_the_background").search(text, 0, name.span[0]):
        return False
    return condition not in now.contenders and "present" in map(now.status, condition.known_as)


def _is_service(name: Name, text: str, now: Situation) -> bool:
    is_called_on = message_pattern("before_a_service").search(text, 0, name.span[0])
    return bool(is_called_on and in_system(name.words, now.copilot.graph))


def _qualifies(span: Span, meaning: Entry | Subject, names: list[Name]) -> bool:
    """Next to a condition's name, a word is part of that name: "simple reflux", "retained products"."""
    beside = (name for name in names if span[1] + 1 == name.span[0] or name.span[1] + 1 == span[0])
    return isinstance(meaning, Subject) and any(name.placeholder == "CONDITION" for name in beside)


def drugs_in(text: str, vocabulary: Vocabulary) -> list[Drug]:
    words = _WORD.findall(text)
    phrases = (" ".join(words[at : at + count]) for at in range(len(words)) for count in range(1, _LONGEST_DRUG + 1))
    entries = (lexicon(vocabulary).get(key_of(phrase)) for phrase in phrases if not _is_everyday(phrase))
    return list(dict.fromkeys(entry for entry in entries if isinstance(entry, Drug)))


def _whole_names(text: str, now: Situation) -> Iterator[Name]:
    words, at = list(_WORD.finditer(text)), 0
    while at < len(words):
        spans = [(words[at].start(), last.end()) for last in words[at : at + _LONGEST_NAME]]
        found = (Name(span, text[slice(*span)], m) for span in spans[::-1] if (m := _exactly(text[slice(*span)], now)))
        if name := next(found, None):
            yield name
        at += spans.index(name.span) + 1 if name else 1


def _exactly(words: str, now: Situation) -> Entry | Subject | None:
    if (_is_everyday(words) and not (words.isupper() and len(words) > 2)) or "," in words:
        return None
    entries = lexicon(now.copilot.vocabulary)
    on_gas = entries.get(key_of(data("names")["on_a_gas"].get(words.lower(), "")))
    if isinstance(on_gas, Investigation) and on_gas.analyte in now.case.series:
        return on_gas
    entry, subject = entries.get(key_of(drug_meant(words, now) or words)), None
    if any(is_condition(name, now.copilot.graph) for name in usual_names(words)):
        subject = _subject(words, now)
    # In a patient with ascites, SBP is no blood pressure.
    return subject if subject and (not entry or _is_in_play(subject, now)) else entry


def drug_meant(words: str, now: Situation) -> str | None:
    """Of the drugs that share a short name, return the one that this patient takes or may need, or else the first."""
    drugs = split_list(data("names")["shared_by_drugs"].get(words.lower(), ""))
    if not drugs:
        return None
    context = " ".join([*now.case.texts, *(condition.treatment for condition in now.contenders)])
    return next((drug for drug in drugs if is_said([drug], context)), drugs[0])


def _is_in_play(subject: Subject, now: Situation) -> bool:
    return now.has_findings and subject.condition is not None and now.rank(subject.condition) <= _IN_PLAY


def _clipped(word: str, now: Situation) -> Subject | None:
    """ "Pyelo" is the start of the last word in the name of a condition that this patient may have."""
    key, conditions = key_of(word), now.copilot.graph.conditions
    for column in (-now.belief.score).argsort()[:_IN_PLAY] if now.has_findings else ():
        last = key_of(conditions[column].name).rpartition(" ")[2]
        if last.startswith(key) and len(last) >= len(key) + _CLIPPED:
            return Subject(word, (conditions[column],), is_condition=True)
    return None


def _subject(words: str, now: Situation) -> Subject:
    return subject_named(words, now.copilot.graph, now.case, now.belief)


def _findings(text: str, now: Situation) -> Iterator[Name]:
    """The reader would set a question's findings aside, so it is not shown the words that ask."""
    asking = [w.span() for w in _WORD.finditer(text) if term(w[0]) in stop_terms() and w[0].lower() not in _IN_FINDINGS]
    reading = default_reader().read(without(text, asking), message=1, patient=now.case.patient, near_matches=False)
    vocabulary = now.copilot.vocabulary
    for mention in sorted(reading.mentions, key=lambda mention: -len(vocabulary.ancestors[mention.finding])):
        words = text[slice(*mention.span)] if mention.span else ""
        is_named = not all(map(_is_everyday, words.split())) and vocabulary[mention.finding].kind != "drug"
        if mention.span and is_named and not mention.measurement:
            subject = _subject(words, now) if vocabulary[mention.finding].kind == "history" else Subject(words)
            yield Name(mention.span, words, replace(subject, finding=mention.finding))


def _is_part_of(name: Name, finding: Name, vocabulary: Vocabulary) -> bool:
    """ "Penicillin allergy" names no drug and "blood in the urine" no test, but "normal ECG" names a test."""
    is_longer = len(finding.words) > len(name.words)
    if isinstance(name.meaning, Subject):
        return is_longer and _is_another_finding(name.meaning, finding.meaning)
    if isinstance(name.meaning, Investigation) and isinstance(finding.meaning, Subject) and finding.meaning.finding:
        return is_longer and vocabulary[finding.meaning.finding].kind == "symptom"
    return is_longer and isinstance(name.meaning, Drug) and "allerg" in finding.words.lower()


def _is_another_finding(part: Subject, whole: Entry | Subject) -> bool:
    return isinstance(whole, Subject) and part.finding not in (None, whole.finding)


def _loosely(word: str, now: Situation) -> Entry | Subject | None:
    """ "Dissection" is part of a name, and "ibuprofin" is a misspelt one."""
    key, vocabulary = key_of(word), now.copilot.vocabulary
    if in_system(word, now.copilot.graph):
        return _subject(word, now)
    if _is_everyday(word) or len(key) < 4 or not key.isalpha() or key in _body_words(vocabulary):
        return None
    if len(key) >= _SHORTEST_MISSPELT:
        if process.extractOne(word.lower(), question_words(), scorer=OSA.distance, score_cutoff=1):
            return None
        alike = [name for name in lexicon(vocabulary) if name[:2] == key[:2]]
        if near := process.extractOne(key, alike, scorer=OSA.distance, score_cutoff=1):
            return lexicon(vocabulary)[near[0]]
    subject = _subject(word, now)
    if not subject.condition:
        return _clipped(word, now)
    names = [key_of(name).split() for name in (subject.condition.name, *subject.condition.synonyms)]
    is_head = any(name and OSA.distance(name[-1], key) <= 2 for name in names)
    return subject if is_head or not now.has_findings or now.rank(subject.condition) <= _IN_PLAY else None


@lru_cache(maxsize=2)
def _body_words(vocabulary: Vocabulary) -> frozenset[str]:
    parts = [part.words for table in (vocabulary.sites, vocabulary.modifiers) for part in table.values()]
    return frozenset(key_of(word) for words in parts for word in words)


@cache
def _everyday_words() -> frozenset[str]:
    return question_words().union(split_list(data("names")["everyday_words"]))


def _is_everyday(word: str) -> bool:
    return word.lower() in _everyday_words() or (" " not in word and term(word) in stop_terms())


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
