"""One open consultation: its events, its assessment, and what its clinician is looking at."""

import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from copilot_app.asking import Reply, answer
from copilot_app.consultation.events import Consultation, Event, Said, Undone
from copilot_app.conversation import Turn, check_length, take_message
from copilot_app.copilot import Copilot
from copilot_app.model.backends.interface import load_model
from copilot_app.model.explanation.opinion import stream_opinion
from copilot_app.reasoning.assessment import Assessment
from copilot_app.ui.consult.exchange import Exchange
from copilot_app.ui.jobs import Job
from kg_builder.runtime.errors import DxPilotError

_EXCHANGES = 30
_REDRAW_S = 0.35  # the model waits this long, so that it does not slow the drawing of the assessment


@dataclass
class View:
    tab: str = "differential"
    opened: str = ""  # the condition whose details are shown
    all_ten: bool = False
    query: str = ""  # in the search box for findings
    searches: int = 0  # a new number empties that box
    problem: str = ""  # why the last action failed
    done: str = ""  # or what it did


@dataclass(eq=False)
class Session:
    get_copilot: Callable[[], Copilot]
    owner: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # lets the same tab find it again
    case_id: str = field(default_factory=lambda: secrets.token_hex(8))  # names it once saved, confirmed or reported
    consultation: Consultation = field(default_factory=Consultation)
    previous: Assessment | None = None  # before the latest event
    explanation: Job[Assessment] | None = None
    exchanges: list[Exchange] = field(default_factory=list)
    view: View = field(default_factory=View)
    title: str = ""
    saved_events: int = 0  # how many events there were when it was last saved
    used_at: float = field(default_factory=time.time)
    logged: set[str] = field(default_factory=set)  # the pack versions and records that the audit log knows were shown

    def __post_init__(self) -> None:
        self.copilot = self.get_copilot()
        self._revision = _revision(self.copilot)
        self._assessment = self.copilot.assess(self.consultation)

    @property
    def assessment(self) -> Assessment:
        """The assessment, with as much of the model's opinion as there is so far."""
        return (self.explanation and self.explanation.latest) or self._assessment

    @property
    def busy(self) -> bool:
        return bool(self.explanation and self.explanation.running) or any(each.busy for each in self.exchanges)

    @property
    def unsaved(self) -> bool:
        return bool(self.consultation.standing) and len(self.consultation.events) != self.saved_events

    def say(self, text: str) -> None:
        """Take a typed message. Its questions are answered, and add nothing to the patient."""
        self.refresh()
        turn = take_message(self.copilot, Turn(self.consultation, self.assessment), text)
        for exchange in self.exchanges:
            exchange.stop()
        if turn.consultation is not self.consultation:
            self._display(turn.consultation, turn.assessment)
        for reply in turn.replies:
            self._reply(reply)

    def ask(self, question: str) -> None:
        self._reply(answer(self.copilot, self.consultation, question, self.assessment))

    def _reply(self, reply: Reply) -> None:
        exchange = Exchange(reply, len(self.consultation.standing))
        self.exchanges = [*self.exchanges, exchange][-_EXCHANGES:]
        if exchange.reply.kind == "library":
            exchange.ask_model(self.owner)

    def add_note(self, text: str) -> None:
        """Take a document's text, which answers no question on screen and asks none."""
        check_length(text, self.assessment.case)
        self.add(Said(text, hold_transcript=True))

    def add(self, event: Event) -> None:
        self.show(self.consultation.then(event))

    def undo(self) -> None:
        """Take back the last thing in the chat."""
        if self.exchanges and self.exchanges[-1].after == len(self.consultation.standing):
            self.exchanges.pop().stop()
        elif self.consultation.standing:
            self.add(Undone())

    def refresh(self) -> None:
        """Assess again if the knowledge or the records have changed meanwhile."""
        if self.get_copilot() is not self.copilot or _revision(self.copilot) != self._revision:
            self.show(self.consultation)
            self.previous = None

    def show(self, consultation: Consultation) -> None:
        """Assess a consultation and make it this session's. If that fails, nothing changes."""
        copilot = self.get_copilot()
        revision, assessment = _revision(copilot), copilot.assess(consultation)
        self.copilot, self._revision = copilot, revision
        self._display(consultation, assessment)

    def _display(self, consultation: Consultation, assessment: Assessment) -> None:
        self.stop()
        self.previous, self._assessment, self.consultation = self.assessment, assessment, consultation
        copilot, owner = self.copilot, self.owner

        def explain(job: Job[Assessment]) -> Iterator[Assessment]:
            opinion = None
            for opinion in stream_opinion(load_model(), assessment, copilot.vocabulary, cancel=job.cancel, owner=owner):
                yield replace(assessment, model=opinion)
            if opinion and not job.cancel.is_set():
                yield copilot.with_vote(assessment, opinion)

        self.explanation = Job(explain, _REDRAW_S) if assessment.differential else None

    def stop(self) -> None:
        if self.explanation:
            self.explanation.cancel.set()
        for exchange in self.exchanges:
            exchange.stop()


def _revision(copilot: Copilot) -> str:
    try:
        return copilot.store.revision()
    except DxPilotError:  # the assessment goes on without records, and says so
        return ""
