"""From text to findings. The chat, record import and the evaluations all use this one reader."""

import re
import threading
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from rapidfuzz import fuzz, process

from kg_builder.reading.answers import Answer, answer_in
from kg_builder.reading.clause import Clause, Scope, Thing, longest
from kg_builder.reading.context.scope import mark_scopes
from kg_builder.reading.layout.sentences import Sentence, sentences
from kg_builder.reading.linking.compose import mentions_of
from kg_builder.reading.matching.entities import find_patterns, find_phrases
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit, Lexicon
from kg_builder.reading.matching.nearest import NearMatcher
from kg_builder.reading.matching.spelling import Speller
from kg_builder.reading.matching.tokens import Token, tokenize
from kg_builder.reading.matching.words import normal
from kg_builder.reading.measurements.ranges import Measure, judge, measures
from kg_builder.reading.measurements.results import FLUIDS
from kg_builder.reading.note import Note
from kg_builder.reading.patient import read_patient, spoken_for, unfitting
from kg_builder.reading.rules import SOURCES, filler_words, rules
from kg_builder.reading.types import MAX_CHARACTERS, Mention, Patient, Phrase, Reading, Span, Status, Suggestion
from kg_builder.reading.unread import Leftover, is_english
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.datafiles import split_list
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import Vocabulary

NOT_ENGLISH = "This text does not seem to be in English, which is the only language that DxPilot reads."
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")  # in text copied from a terminal
_PRESENTING = 3
_HISTORY_SECTIONS = ("", "complaint", "present")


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
        self, text: str, *, message: int | None = None, patient: Patient | None = None, near_matches: bool = True
    ) -> Reading:
        """`patient` is what is known already, for judging values. The reading holds only what this text says."""
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
        text = _COLOUR_CODE.sub(lambda code: " " * len(code[0]), text)
        found = sentences(text)
        cut = [(sentence, tokens) for sentence in found if (tokens := self._tokens(text, sentence, correct=False))]
        if not is_english([token for _, tokens in cut[:200] for token in tokens], text, self._speller):
            return Reading(notices=(NOT_ENGLISH,))
        for _, tokens in cut:
            self._correct(tokens)
        said, age, gestation = read_patient(text, found, opens=not message)
        known = patient or Patient()
        whole = Patient(known.age_years if said.age_years is None else said.age_years, said.sex or known.sex)
        relative = "" if message else spoken_for(text)
        note = Note(text, whole, relative, self._lexicon, self._grammar, [span for span in (age, gestation) if span])
        note.read(cut)
        mentions, days = self._mentions(note)
        others = self.vocabulary.with_descendants(filter(self.vocabulary.resolve, unfitting(whole)))
        mentions = [mention for mention in mentions if mention.finding not in others]
        mentions += note.results + _pregnancy(said, gestation)
        matched, unread, suggestions = self._near(text, note.unread, message, near_matches)
        return Reading(
            patient=said,
            mentions=_in_order(mentions + matched, message),
            unread=tuple(unread),
            suggestions=tuple(suggestions),
            working_diagnosis=tuple(Phrase(text[a:b], message, (a, b)) for a, b in note.working_diagnosis),
            notices=tuple(dict.fromkeys(note.notices)),
            duration_days=days,
            is_transcript=any(sentence.speaker for sentence in found),
        )

    def _tokens(self, text: str, sentence: Sentence, correct: bool = True) -> list[Token]:
        tokens = tokenize(text, sentence.start, sentence.end, self._lexicon.is_site)
        if correct:
            self._correct(tokens)
        return tokens

    def _correct(self, tokens: list[Token]) -> None:
        for token in tokens:
            if (word := self._speller.correct(token.word)) != token.word:
                token.respell(word)

    def _mentions(self, note: Note) -> tuple[list[Mention], float | None]:
        grammar = self._grammar
        beside: dict[Sentence, set[str]] = defaultdict(set)
        for thing in note.things:
            if thing.status != "absent":
                beside[thing.sentence] |= grammar.closure(thing.finding)
        own = (t.finding for t in note.things if t.status == "present" and t.subject == "patient")
        standing = {finding for finding in own if self.vocabulary[finding].kind == "history"}
        complaints = [
            thing
            for thing in note.things
            if thing.status == "present"
            and thing.subject == "patient"
            and not thing.past
            and not grammar.is_course(thing.finding)
            and self.vocabulary[thing.finding].kind in ("symptom", "sign")
        ]
        labelled = [thing for thing in complaints if thing.sentence.section == "complaint"]
        told = [thing for thing in complaints if thing.sentence.section in _HISTORY_SECTIONS]
        first = labelled or [thing for thing in told if thing.sentence == told[0].sentence]
        starts = sorted({thing.span[0] for thing in first})[:_PRESENTING]
        presenting = {thing for thing in first if thing.span[0] in starts}
        mentions = []
        for thing in note.things:
            for mention in mentions_of(thing, grammar, frozenset(beside[thing.sentence] | standing)):
                presents = thing in presenting and mention.status == "present"
                mentions.append(replace(mention, presenting=True) if presents else mention)
        # "The rash is not painful" says nothing about the headache.
        there = self.vocabulary.with_ancestors(m.finding for m in mentions if m.status == "present")
        mentions = [
            m
            for m in mentions
            if not (m.status == "absent" and m.finding in there & self.vocabulary.heads.keys() and not m.correction)
        ]
        named = {thing.finding for thing in presenting}
        ranked = sorted(told, key=lambda thing: named.isdisjoint(grammar.closure(thing.finding)))
        days = (d.days for thing in ranked for d in thing.said("days") if d.value != "lasting")
        causes = split_list(rules("time")["starts_illness"])
        events = (t for t in note.things if not t.past and not grammar.closure(t.finding).isdisjoint(causes))
        since = (d.days for t in events if t.sentence == note.things[0].sentence for d in t.said("days"))
        return mentions, next(days, note.memory.days or next(since, None))

    def _near(
        self, text: str, leftovers: list[Leftover], message: int | None, wanted: bool
    ) -> tuple[list[Mention], list[Phrase], list[Suggestion]]:
        limits = rules("near_matches")
        mentions, unread, suggestions = [], [], []
        tries = limits["phrases_a_message"] if wanted else 0
        for left in leftovers:
            phrase = Phrase(text[left.span[0] : left.span[1]], message, left.span, left.current and not left.denied)
            words = phrase.text.lower().split()
            if tries and phrase.affirmed and left.whole and len(words) <= limits["longest_words"]:
                tries -= 1
                finding, score = self.near.nearest(" ".join(words)) or ("", 0.0)
                if score >= limits["accept"] and len(words) > 1:
                    mentions.append(Mention(finding, span=left.span))
                    continue
                if score >= limits["suggest"]:
                    suggestions.append(Suggestion(phrase, finding))
            unread.append(phrase)
        return mentions, unread, suggestions

    def read_answer(self, text: str) -> Answer | None:
        """Read a reply to a yes-or-no question: "no", "yes, since Monday". None if it is no such reply."""
        first = next(iter(sentences(text[:500])), None)
        return answer_in(tokenize(text, first.start, first.end)) if first else None

    def measure_named(self, name: str) -> Measure | None:
        """Return the measure that a column or a laboratory code is named after: "Sodium [Moles/volume] in Serum"."""
        tokens = tokenize(name[:200].replace("_", " "))
        hits = self._lexicon.find(tokens)
        if any(cue.value in FLUIDS for cue in hits["cue"]):
            return None
        named = [h for h in longest(hits["measure"]) if len(tokens) <= 3 or h.size > 1 or len(tokens[h.first].word) > 2]
        named = [hit for hit in named if measures()[hit.value].fluid != "csf"]
        words = {token.word for token in tokens}
        if (
            not named
            or named[0].first > 1
            or words & {"ldl", "hdl", "ratio", "distribution", "direct", "100"} - _own(tokens, named[0])
        ):
            return None
        symptom = any(hit[:2] == named[0][:2] for hit in hits["finding"])
        return None if symptom or ("mean" in words and named[0].value != "mcv") else measures()[named[0].value]

    def read_measurement(self, name: str, value: float, unit: str | None, patient: Patient) -> tuple[Mention, ...]:
        """Judge a named value. A name or a unit that is not known, or a unit in doubt, gives nothing."""
        if not (measure := self.measure_named(name)):
            return ()
        known = measure.unit_of(unit.strip("{}")) if unit else None
        if unit and not known and len(measure.units) > 1:
            return ()
        result = judge(measure, [value], known[0] if known else None, patient)
        verdict = result.verdict if result else ()
        return tuple(Mention(f, status, value=value, unit=result.unit) for f, status in verdict if result)

    def is_denied(self, text: str, span: Span) -> bool:
        """Say whether the text denies the phrase at this place, whatever the phrase means."""
        sentence = next((s for s in sentences(text) if s.end > span[0]), None)
        tokens = self._tokens(text, sentence) if sentence else []
        inside = [index for index, token in enumerate(tokens) if token.end > span[0] and token.start < span[1]]
        if not sentence or not inside:
            return False
        clause = Clause(sentence, tokens, self._lexicon.find(tokens))
        given = Hit(inside[0], inside[-1] + 1, "finding", next(iter(self.vocabulary.heads)))
        clause.hits["finding"] = [hit for hit in clause.hits["finding"] if not hit.overlaps(given)]
        find_phrases(clause, self._grammar)
        find_patterns(clause, self._grammar)
        clause.things = [*(t for t in clause.things if t.stop <= given.first or t.first >= given.stop)]
        clause.things.append(Thing(given.value, (given,), span, sentence))
        clause.cues = {cue: has for cue, has in clause.cues.items() if not cue.within(given)}
        mark_scopes(clause, self._grammar, Scope())
        return clause.scopes[given.first].denied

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


def _own(tokens: list[Token], hit: Hit) -> set[str]:
    return {token.word for token in tokens[hit.first : hit.stop]}


def _pregnancy(patient: Patient, span: Span | None) -> list[Mention]:
    if patient.gestation_weeks is None:
        return []
    data = rules("patient")["pregnancy"]
    stages = [stage for stage in ("late", "term") if patient.gestation_weeks >= data[f"{stage}_from_weeks"]]
    said = [
        Mention(data[stage], span=span, value=patient.gestation_weeks, unit="weeks") for stage in stages or ["early"]
    ]
    other = "late" if not stages else "early"
    return [*said, Mention(data[other], "absent")]


def _in_order(mentions: list[Mention], message: int | None) -> tuple[Mention, ...]:
    """Sort by place, and keep one of the mentions that say the same of the same words."""
    kept: list[Mention] = []
    latest: dict[tuple[str, Status, str], Span] = {}
    for mention in sorted(mentions, key=lambda m: (m.span or (MAX_CHARACTERS, 0), not m.presenting)):
        key, span = (mention.finding, mention.status, mention.subject), mention.span or (0, MAX_CHARACTERS)
        if key not in latest or latest[key][1] <= span[0]:
            latest[key] = span
            kept.append(replace(mention, message=message) if mention.span else mention)
    return tuple(kept)


_reader: list[Reader] = []
_making = threading.Lock()


def default_reader() -> Reader:
    with _making:
        if not _reader:
            _reader.append(Reader(load_vocabulary()))
    return _reader[0]
