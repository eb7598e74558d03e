"""Read a note sentence by sentence."""

from dataclasses import dataclass, field, replace

from kg_builder.reading.answers import answer_in
from kg_builder.reading.clause import JOINS, Clause, Scope, Thing
from kg_builder.reading.context.denials import unnamed_denials
from kg_builder.reading.context.scope import mark_scopes
from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.linking.details import describe
from kg_builder.reading.linking.durations import add_period
from kg_builder.reading.linking.linker import Memory, Owners
from kg_builder.reading.linking.places import find_places
from kg_builder.reading.linking.sites import attach_sites
from kg_builder.reading.matching.ellipsis import add_elliptic
from kg_builder.reading.matching.entities import find_patterns, find_phrases
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Lexicon
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.measurements.results import find_results, fluid_after
from kg_builder.reading.patient import names_the_patient
from kg_builder.reading.periods import Period, find_periods
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Patient, Span, Status
from kg_builder.reading.unread import Leftover, leftovers

_DEFINITE = ("the", "your", "his", "her")
_EARLIER = frozenset({"previous", "prior", "previously", "before", "similar"})
_FRAGMENT = 5
_RECENT = 12  # things
_ANSWER_LENGTH = 40
_NOT_REACH = 5


@dataclass
class Note:
    text: str
    patient: Patient
    relative: str  # what the teller calls the patient
    lexicon: Lexicon
    grammar: Grammar
    not_periods: list[Span]  # an age, or weeks of pregnancy, is no length of illness
    things: list[Thing] = field(default_factory=list)
    results: list[Mention] = field(default_factory=list)
    unread: list[Leftover] = field(default_factory=list)
    working_diagnosis: list[Span] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    memory: Memory = field(default_factory=Memory)
    _fluid: tuple[int, str] = (-1, "")
    _list_scope: Scope = field(default_factory=Scope)

    def read(self, sentences: list[tuple[Sentence, list[Token]]]) -> None:
        questions: list[tuple[Sentence, list[Token]]] = []
        for sentence, tokens in sentences:
            if sentence.question:
                same_turn = questions and questions[-1][0].speaker == sentence.speaker
                questions = [*(questions[-3:] if same_turn and sentence.speaker else []), (sentence, tokens)]
            elif not questions or (sentence.speaker and sentence.speaker == questions[-1][0].speaker):
                self._statement(sentence, tokens)
            else:
                self._answered(questions, sentence, tokens)
                questions = []

    def _answered(self, questions: list[tuple[Sentence, list[Token]]], sentence: Sentence, tokens: list[Token]) -> None:
        if answer := answer_in(tokens):
            for question, words in questions if answer.status == "absent" else questions[-1:]:
                if answer.status:
                    self._statement(question, words, answer.status)
            # "No fever" answers the question and is a statement too.
            whole = tokens[0].word == "no" and len(tokens) > 1 and tokens[1].word != ","
            if rest := tokens if whole else tokens[answer.stop :]:
                self._statement(sentence, rest)
        elif len(tokens) <= _ANSWER_LENGTH and (sentence.speaker or sentence.line - questions[-1][0].line <= 1):
            question, words = questions[-1]
            colon = Token(question.end, question.end, ":", ":")
            self._statement(replace(sentence, start=question.start), [*words, colon, *tokens], asked=len(words))
        else:
            self._statement(sentence, tokens)

    def _statement(self, sentence: Sentence, tokens: list[Token], answer: Status | None = None, asked: int = 0) -> None:
        """`answer` is the reply to this sentence. The first `asked` tokens are a question that got no yes or no."""
        if sentence.new_block:
            self.memory.site = self.memory.label = None
        clause = Clause(sentence, tokens, self.lexicon.find(tokens))
        # "How severe is it?" does not say that it is severe.
        clause.hits["quality"] = [
            hit for hit in clause.hits["quality"] if hit.first >= asked or clause.word(hit.first - 1) != "how"
        ]
        periods = [
            period
            for period in find_periods(tokens)
            if not any(start <= tokens[period.first].start < end for start, end in self.not_periods)
        ]
        periods = [period for period in periods if period.days != (self.patient.age_years or 0) * 365.25]
        _unmark_times(clause, periods)
        clause.hits["cue"] = [
            cue
            for cue in clause.hits["cue"]
            if clause.word(cue.first) != self.relative and not names_the_patient(tokens[cue.first], self.patient)
        ]
        # "Pedal pulses" do not throb.
        measured = {hit[:2] for hit in clause.hits["measure"]}
        clause.hits["quality"] = [hit for hit in clause.hits["quality"] if hit[:2] not in measured]
        fluid = self._fluid[1] if self._fluid[0] == sentence.line or sentence.listed else ""
        results = find_results(self.text, clause, self.patient, fluid)
        self._fluid = (sentence.line, fluid_after(clause, fluid))
        find_phrases(clause, self.grammar)
        find_patterns(clause, self.grammar)
        add_elliptic(clause, self.grammar, self.things[-_RECENT:])
        mark_scopes(clause, self.grammar, self._inherited(clause))
        if answer:
            self._apply_answer(clause, answer)
        self._open_list(clause)
        corrects = any(cue.first <= 1 for cue in clause.marked("correction"))
        for thing in clause.things:
            self._settle(clause, thing)
            thing.correction, thing.asked = corrects, thing.first < asked
        places = find_places(clause, self.grammar)
        attach_sites(clause, self.grammar, places)
        owners = Owners(clause, self.grammar, self.memory, places)
        owners.join_earlier()
        describe(owners)
        for period in periods:
            add_period(owners, period)
        owners.remember()
        self._drop_idle(clause, tokens[asked].start if asked else 0)

        if sentence.section == "assessment":
            self._keep_apart(clause)
            return
        self.things += [thing for thing in clause.things if not thing.dropped and not thing.merged]
        self._last_period(clause, periods)
        for hit in unnamed_denials(clause):
            if hit.first >= asked:
                clause.read.update(range(hit.first, hit.stop))
                self.results.append(Mention(hit.value, "absent", span=clause.span(hit.first, hit.stop)))
        for found in results:
            scope = clause.scopes[found.first]
            clause.read.update(range(found.first, found.stop))
            if scope.unreal or found.stop <= asked:
                continue
            self.notices += [found.result.notice] if found.result.notice else []
            for finding, status in found.result.verdict:
                flipped = scope.denied and status == "present" and (found.result.value is None or answer == "absent")
                self.results.append(
                    Mention(
                        finding,
                        "absent" if flipped else status,
                        scope.subject,
                        span=clause.span(found.first, found.stop),
                        value=found.result.value,
                        unit=found.result.unit,
                        correction=corrects,
                    )
                )
        if sentence.speaker != "clinician" or answer == "present":
            self.unread += [left for left in leftovers(clause) if not asked or left.span[0] >= tokens[asked].start]

    def _inherited(self, clause: Clause) -> Scope:
        section = clause.sentence.section
        scope = replace(self._list_scope) if clause.sentence.listed else Scope()
        if clause.word(len(clause.tokens) - 1) == ":":
            scope = Scope()
        if section == "family" and not any(cue.first == 0 and clause.word(0) == "patient" for cue in clause.cues):
            scope.subject = "family"
        scope.unreal |= bool(self.things) and any(cue.first == 0 for cue in clause.marked("unreal_opening"))
        scope.past = scope.past or section == "past"
        scope.event = "allergic" if section == "allergies" else scope.event
        return scope

    def _open_list(self, clause: Clause) -> None:
        """ "Denies:" governs the lines under it."""
        if clause.tokens[-1].word == ":":
            self._list_scope = replace(clause.scopes[-1])
        elif not clause.sentence.listed:
            self._list_scope = Scope()

    def _apply_answer(self, clause: Clause, answer: Status) -> None:
        named = {t.finding for t in clause.things if not self.grammar.is_course(t.finding)}
        apart = [f for f in named if not any(f != other and f in self.grammar.closure(other) for other in named)]
        words = clause.words(0, len(clause.tokens))
        choice = len(apart) > 1 and any(
            word == "or"
            and any(t.stop <= i for t in clause.things)
            and any(0 < t.first - i <= 4 for t in clause.things)
            for i, word in enumerate(words)
        )
        for scope in clause.scopes:
            scope.unreal = False
            scope.denied = answer == "absent" or scope.denied
            scope.possible = answer == "possible" or (answer == "present" and choice)
        # "Is the pain worse on breathing?" takes the pain for granted.
        for thing in clause.things:
            if clause.tokens[thing.first].before in _DEFINITE and thing.bare and thing.first <= 2:
                for scope in clause.scopes[thing.first : thing.stop]:
                    scope.denied = scope.possible = False

    def _settle(self, clause: Clause, thing: Thing) -> None:
        scopes = [clause.scopes[part.first] for part in thing.parts]
        denied = any(scope.denied for scope in scopes)
        if thing.denial:
            # "Not feeding well" is poor feeding; in "no distress, feeding well" the "no" has ended.
            start = max(clause.item(thing.first)[0], thing.first - _NOT_REACH)
            denied = not (denied and any(start <= cue.first < thing.first for cue in clause.meaning("not")))
        thing.status = "absent" if denied else "possible" if any(s.possible for s in scopes) else "present"
        person = any(cue.within(part) for cue in clause.marked("relative", "other_person") for part in thing.parts)
        kind = self.grammar.vocabulary[thing.finding].kind
        contact = kind == "exposure" and (person or "contact" in thing.finding)
        thing.subject = "patient" if contact else scopes[-1].subject
        thing.past = scopes[0].past and not denied
        thing.event = scopes[0].event
        if thing.finding == "smoker" and not denied and _has_quit(clause, thing):
            thing.event = "stopped"
        thing.dropped = any(scope.unreal for scope in scopes)
        thing.dropped |= (
            thing.event == "allergic" and kind != "drug" and clause.word(thing.first - 1) == "("
        )  # the reaction
        thing.dropped |= (kind == "symptom" or thing.bare or thing.head == "rash") and _is_shown_by_a_test(
            clause, thing.first
        )
        thing.dropped |= kind == "history" and (_is_awaited(clause, thing) or _follows(clause, thing, 1, "fears"))
        thing.dropped |= thing.finding.startswith("worse_") and _follows(clause, thing, 1, "better", "normal_after")
        thing.dropped |= thing.bare and clause.sentence.section == "tests" and thing.head != "pain"
        thing.past = thing.past and "chronic" not in clause.words(thing.first - 3, thing.first)
        if (
            thing.past
            and kind in ("exposure", "drug")
            and not clause.meaning("past_after")
            and thing.finding != "smoker"
        ):
            thing.past = any(
                clause.word(cue.first) not in ("history",) for cue in clause.meaning("past") if cue.first < thing.first
            )
        elif thing.past and thing.finding == "smoker":
            thing.past = any(
                0 <= thing.first - cue.stop <= 1 and clause.word(cue.first) != "history"
                for cue in clause.meaning("past")
            )
        guessed = thing.status == "possible" and thing.subject == "patient" and not thing.past
        if guessed and thing.finding.startswith("history_") and not clause.sentence.question:
            thing.dropped = True  # "?DVT" is a guess at the diagnosis
            self.working_diagnosis += [thing.span] if clause.sentence.section != "assessment" else []

    def _drop_idle(self, clause: Clause, answer_start: int) -> None:
        """Drop what a question only named, and words of course that describe no symptom: "a statin at night"."""
        real = [t for t in clause.things if not self.grammar.is_course(t.finding) and not t.dropped]
        vocabulary = self.grammar.vocabulary
        ill = [
            t for t in real if t.status != "absent" and (vocabulary[t.finding].kind in ("symptom", "sign") or t.head)
        ]
        for thing in clause.things:
            if thing.asked and not any(detail.span[0] >= answer_start for detail in thing.details):
                thing.dropped = True
                self.memory.symptoms = [t for t in self.memory.symptoms if t is not thing]
            if thing.denial and clause.word(thing.first) in ("does", "not", "never", "no"):
                # "Does not drink alcohol excessively" denies the excess, and not the drink.
                for whole in (t for t in real if thing.first < t.first <= thing.stop < t.stop):
                    if thing.finding in self.grammar.closure(whole.finding):
                        whole.status, thing.dropped = "absent", True
            if thing.status == "absent" and len(thing.parts) == 1:
                # "No blood in the phlegm" does not deny the phlegm.
                wholes = (t for t in real if len(t.parts) > 1 and t.status == "absent")
                thing.dropped |= any(
                    thing.parts[0].within(part)
                    or (thing.parts[0].overlaps(part) and vocabulary[thing.finding].kind == "exposure")
                    for t in wholes
                    for part in t.parts
                ) and not thing.said("site")
                # "No previous episodes of haematuria" leaves today's standing.
                earlier = not _EARLIER.isdisjoint(clause.words(thing.first - 4, thing.stop + 3))
                thing.dropped |= earlier and any(t.finding == thing.finding for t in self.memory.symptoms)
                describes = clause.word(thing.first) in rules("body")["describing_words"].split()
                describes |= thing.head == "pain" and clause.sentence.section == "exam"
                thing.dropped |= thing.bare and describes and not thing.said("site")
            # The label of "Murmurs: no audible murmurs" states nothing.
            thing.dropped |= clause.word(thing.stop) == ":" and any(
                t.first > thing.stop and t.status == "absent" and t.finding == thing.finding for t in real
            )
            # "Oriented to person but not to time" is confusion.
            thing.dropped |= thing.denial and any(
                t.finding == thing.finding and t.status == "present" and not t.denial and not t.past for t in real
            )
            if self.grammar.is_course(thing.finding) and vocabulary[thing.finding].kind == "symptom":
                first, stop = clause.item(thing.first)
                in_item = [t for t in real if first <= t.first < stop]
                if thing.status == "absent" and not thing.denial:
                    thing.dropped |= any(t.status == "absent" for t in in_item)
                else:
                    # "He jogs in the morning" speaks of no symptom.
                    told = real or len(clause.tokens) <= _FRAGMENT or answer_start
                    if not (told or clause.marked("pronoun", "worse")):
                        thing.dropped |= thing.finding in rules("body")["times_of_day"].split()
                    aside = clause.sentence.section in ("past", "family", "social", "drugs", "tests")
                    thing.dropped |= (
                        aside or (bool(real) and not ill) or (bool(in_item) and not any(t in ill for t in in_item))
                    )

    def _keep_apart(self, clause: Clause) -> None:
        """The note's own assessment is no evidence. A plain denial of a symptom is an observation anywhere."""
        self.working_diagnosis.append(clause.span(0, len(clause.tokens)))
        self.memory.recent, self.memory.symptoms = [], []
        if any(cue.first == 0 for cue in clause.meaning("no", "denies")):
            kinds = self.grammar.vocabulary
            self.things += [
                t
                for t in clause.things
                if t.status == "absent" and not t.dropped and kinds[t.finding].kind == "symptom"
            ]

    def _last_period(self, clause: Clause, periods: list[Period]) -> None:
        """A last period six weeks ago is a missed one."""
        data = rules("patient")["pregnancy"]
        for cue in clause.marked("last_period"):
            period = next((p for p in periods if 0 <= p.first - cue.stop <= 6), None)
            if period and period.days < 300:
                status: Status = "present" if period.days >= data["missed_from_days"] else "absent"
                clause.read.update(range(cue.first, period.stop))
                self.results.append(Mention(data["missed_period"], status, span=clause.span(cue.first, period.stop)))


def _has_quit(clause: Clause, habit: Thing) -> bool:
    """ "Smoked a pack a day for years but quit in 2010": nothing else is named that was given up."""
    return any(
        cue.first >= habit.stop
        and clause.word(cue.first - 1) in ("but", "and", ",", "(", "he", "she", "who")
        and not any(t.first == cue.stop and t.finding != habit.finding for t in clause.things)
        and "current" not in clause.words(habit.first - 1, habit.stop)
        and (clause.word(cue.first) == "quit" or clause.tokens[cue.first].ending == "ed")
        and clause.word(cue.stop) not in ("drinking", "taking", "using", "working")
        for cue in clause.marked("stopped_after")
    )


def _follows(clause: Clause, thing: Thing, gap: int, *meanings: str) -> bool:
    near = (cue for cue in clause.marked(*meanings) if 0 <= thing.first - cue.stop <= gap)
    return any(JOINS.isdisjoint(clause.words(cue.stop, thing.first)) for cue in near)


def _is_awaited(clause: Clause, thing: Thing) -> bool:
    last = len(clause.tokens) - 1
    bare_list = not any(cue.first < last for cue in clause.cues) and clause.sentence.section != "past"
    return (
        bare_list and last - thing.stop <= _FRAGMENT and any(cue.first == last for cue in clause.marked("test_awaited"))
    )


def _is_shown_by_a_test(clause: Clause, index: int) -> bool:
    for test in clause.marked("investigation"):
        led = any(test.stop <= cue.first <= min(test.stop + 14, index) for cue in clause.marked("shows"))
        if (
            led
            and not clause.stopped(test.stop, index)
            and not any(test.stop < cue.first < index for cue in clause.marked("the_patient"))
        ):
            return True
    return False


def _unmark_times(clause: Clause, periods: list[Period]) -> None:
    """A cough since last night is no night cough."""
    named = {
        i for p in periods if clause.word(p.first) in ("last", "this", "yesterday") for i in range(p.first + 1, p.stop)
    }
    named |= {
        i + 1
        for i, token in enumerate(clause.tokens)
        if token.word in ("that", "one", "same", "next", "following", "since")
        or clause.word(i - 1) in ("started", "began")
    } & {hit.first for hit in clause.hits["factor"] if hit.value in ("morning", "evening", "night")}
    # The number in "sick x3 days" counts days.
    counts = {p.first + 1 for p in periods if clause.word(p.first)[:1].isdigit()}
    for kind in ("group", "factor", "finding"):
        clause.hits[kind] = [hit for hit in clause.hits[kind] if hit.first not in named and hit.stop not in counts]
