"""From text to findings. The chat, record import and the evaluations all use this one reader."""

import threading
from collections.abc import Iterable
from functools import cached_property

from rapidfuzz import fuzz, process

from kg_builder.reading.clause import SetAside
from kg_builder.reading.dialogue import clauses_of
from kg_builder.reading.explain import Step, steps_of
from kg_builder.reading.layout.page import TOO_LONG, Page, lay_out
from kg_builder.reading.layout.sentences import sentences
from kg_builder.reading.matching.given import Context, context_of
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.language import is_english
from kg_builder.reading.matching.lexicon import Lexicon
from kg_builder.reading.matching.nearest import NearMatcher
from kg_builder.reading.matching.spelling import Speller
from kg_builder.reading.matching.tokens import tokenize
from kg_builder.reading.matching.words import normal
from kg_builder.reading.measurements import named
from kg_builder.reading.measurements.analytes import Analyte
from kg_builder.reading.note import Note
from kg_builder.reading.patient import find_patient
from kg_builder.reading.pipeline import run
from kg_builder.reading.reading import reading_of
from kg_builder.reading.rules import SOURCES, filler_words
from kg_builder.reading.types import MAX_CHARACTERS, MAX_SENTENCES, Mention, Patient, Reading, Span
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import Vocabulary

NOT_ENGLISH = "This text does not seem to be in English, which is the only language that DxPilot reads."


class Reader:
    """Holds no patient, and serves any number of threads."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        shipped = vocabulary is load_vocabulary()
        self._lexicon = compiled("lexicon", lambda: Lexicon(vocabulary), *SOURCES) if shipped else Lexicon(vocabulary)
        self._grammar = Grammar(vocabulary)
        self._speller = Speller(self._lexicon.words | filler_words())
        self.near = NearMatcher(vocabulary)

    def prepare(self) -> None:
        self.near.prepare()

    def read(
        self,
        text: str,
        *,
        message: int | None = None,
        patient: Patient | None = None,
        near_matches: bool = True,
        measured_last: str = "",
    ) -> Reading:
        """The reading holds only what this text says.

        `patient` is what is known already, for judging values. `measured_last` is the analyte of the message before.
        """
        page = _page(text)
        note = self._note(page, patient or Patient(), opens=not message, measured_last=measured_last)
        return page.as_given(reading_of(note, self.near if near_matches else None, message))

    def explain(self, text: str, *, near_matches: bool = True) -> tuple[Reading, list[Step]]:
        """Say what each stretch of a text became, and by which rule."""
        page = _page(text)
        note = self._note(page, Patient(), opens=True)
        reading = reading_of(note, self.near if near_matches else None, None)
        steps = [*map(page.as_given, steps_of(note, reading))]
        steps += [Step(span, "set aside", (reason,)) for span, reason in page.set_aside]
        return page.as_given(reading), sorted(steps, key=lambda step: step.span or (len(text), 0))

    def context_of(self, text: str, spans: Iterable[Span]) -> list[Context]:
        """Give the status, subject and time of phrases that another matcher found, whatever they mean."""
        page = _page(text)
        spans = list(map(page.page_span, spans))
        note = self._note(page, Patient(), opens=True, given=spans)
        return [context_of(note.given[span]) for span in spans]

    def _note(
        self, page: Page, known: Patient, opens: bool, given: Iterable[Span] = (), measured_last: str = ""
    ) -> Note:
        text = page.text
        note = Note(text, known, self._lexicon, self._grammar, opens, dict.fromkeys(given), measured_last)
        note.sentences = sentences(text)
        note.notices += page.notices
        if len(note.sentences) > MAX_SENTENCES:
            note.aside.append(SetAside((note.sentences.pop().start, len(text)), "past the limit of sentences"))
            note.notices.append(TOO_LONG)
        tokenized = [
            (s, tokens) for s in note.sentences if (tokens := tokenize(text, s.start, s.end, self._lexicon.is_site))
        ]
        if not is_english([token for _, tokens in tokenized[:200] for token in tokens], text, self._speller):
            note.notices.append(NOT_ENGLISH)
            return note
        for _, tokens in tokenized:
            self._speller.correct_all(tokens)
        find_patient(note)
        run(clauses_of(tokenized, note), note)
        return note

    def measure_named(self, name: str) -> Analyte | None:
        """Return the measure that a column or a laboratory code is named after: "Sodium [Moles/volume] in Serum"."""
        return named.measure_named(name)

    def read_measurement(self, name: str, value: float, unit: str | None, patient: Patient) -> tuple[Mention, ...]:
        """Judge a named value. A name or a unit that is not known, or a unit in doubt, gives nothing."""
        return named.read_measurement(name, value, unit, patient)

    @cached_property
    def _names(self) -> dict[str, str]:
        findings = self.vocabulary.findings.values()
        synonyms = {normal(phrase): finding.id for finding in findings for phrase in finding.synonyms}
        return synonyms | {normal(finding.name): finding.id for finding in findings}

    def find(self, query: str, limit: int = 10) -> list[str]:
        """Return the findings that a few typed words may mean, the likeliest first."""
        query = " ".join(map(normal, query[:200].split()))
        read = [mention.finding for mention in self.read(query, near_matches=False).mentions]
        near = process.extract(query, list(self._names), scorer=fuzz.WRatio, limit=limit * 4, score_cutoff=80)
        ranked = sorted(near, key=lambda match: (query not in match[0], -match[1], len(match[0])))
        return list(dict.fromkeys(read + [self._names[name] for name, _, _ in ranked]))[:limit]


def _page(text: str) -> Page:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    return lay_out(text)


_reader: list[Reader] = []
_making = threading.Lock()


def default_reader() -> Reader:
    with _making:
        if not _reader:
            _reader.append(Reader(load_vocabulary()))
    return _reader[0]
