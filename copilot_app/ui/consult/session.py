"""One open consultation: its events, its assessment, and what its clinician is looking at."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from copilot_app.asking import Reply, answer
from copilot_app.consultation.drafts import Draft
from copilot_app.consultation.events import Consultation, Event, Said, SettingChosen, Undone
from copilot_app.conversation import Turn, check_length, take_message
from copilot_app.copilot import Copilot
from copilot_app.model.backends.interface import load_model
from copilot_app.model.explanation.opinion import stream_opinion
from copilot_app.rare.listing import with_rare
from copilot_app.rare.types import RareDisease
from copilot_app.reasoning.assessment import Assessment
from copilot_app.ui.consult.exchange import Exchange
from copilot_app.ui.consult.uploads import last_step_length
from copilot_app.ui.consult.view import View
from copilot_app.ui.jobs import Job
from ehr_store.importing.confirmed import confirmed_case
from ehr_store.records import Record
from kg_builder.runtime.errors import DxPilotError

BOX = "message"  # the message box's name in `Session.typed`
_EXCHANGES = 30
_REDRAW_S = 0.35  # the model waits this long, so that it does not slow the drawing of the assessment


class LastSave(NamedTuple):
    id: str = ""
    time: str = ""  # tells whether another tab has saved since
    progress: str = ""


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
    last_save: LastSave = field(default_factory=LastSave)
    typed: dict[str, str] = field(default_factory=dict)  # by the name of its box, text that was not sent yet
    sent: int = 0  # goes up whenever a sending settles what the message box should hold
    opened_at: float = field(default_factory=time.time)
    used_at: float = field(default_factory=time.time)
    logged: set[str] = field(default_factory=set)  # the pack versions and records that the audit log knows were shown

    def __post_init__(self) -> None:
        self._shared = self.copilot = self.get_copilot()
        self._revision = _revision(self.copilot)
        self.confirmed: Record | None = None  # the record that this case has become
        self._assessment = self.copilot.assess(self.consultation)
        self._rare: tuple[RareDisease, ...] | None = None
        self._typing = threading.Lock()

    @property
    def assessment(self) -> Assessment:
        """The assessment, with as much of the model's opinion as there is so far."""
        return (self.explanation and self.explanation.latest) or self._assessment

    @property
    def busy(self) -> bool:
        return bool(self.explanation and self.explanation.running) or any(each.busy for each in self.exchanges)

    @property
    def unsaved(self) -> bool:
        return self._holds_a_case(self.consultation.standing) and self.progress != self.last_save.progress

    @property
    def progress(self) -> str:
        """This changes with every event and question."""
        return " ".join([str(len(self.consultation.events)), *(exchange.id for exchange in self.exchanges)])

    @property
    def begun(self) -> bool:
        return self.has_case or any(self.typed.values())

    @property
    def has_case(self) -> bool:
        return self._holds_a_case(self.consultation.events)

    def _holds_a_case(self, events: Iterable[Event]) -> bool:
        """A setting alone says nothing of a patient."""
        return bool(self.exchanges) or any(not isinstance(event, SettingChosen) for event in events)

    def rare_diseases(self) -> tuple[RareDisease, ...]:
        """Return the rare list, also for a case in which it is not shown unasked."""
        if self._rare is None:
            self._rare = self._assessment.rare or with_rare(self._assessment, self.copilot.graph, asked=True).rare
        return self._rare

    @property
    def draft(self) -> Draft:
        questions, typed = tuple(exchange.asked for exchange in self.exchanges), tuple(self.typed.items())
        events = self.consultation.events
        return Draft(self.case_id, self.opened_at, events, questions, typed, self.title, self.last_save)

    def restore(self, draft: Draft) -> None:
        self.case_id, self.opened_at, self.title = draft.case_id, draft.opened_at, draft.title
        self.show(Consultation(draft.events))
        self.exchanges = [Exchange.restored(asked) for asked in draft.questions]
        self.typed, self.last_save = dict(draft.typed), LastSave(*draft.last_save)

    def keep_typed(self, boxes: Mapping[str, str], sent: int) -> None:
        """Take a tab's report of its boxes. Its message box counts only if the tab knew of the latest sending."""
        with self._typing:
            self.typed = self.typed | {name: text for name, text in boxes.items() if name != BOX or sent >= self.sent}

    def note_sending(self, left_in_box: str) -> None:
        with self._typing:
            self.typed, self.sent = self.typed | {BOX: left_in_box}, self.sent + 1

    def say(self, text: str) -> None:
        """Take a typed message. Its questions are answered, and add nothing to the patient."""
        self.refresh()
        asked = tuple(each.reply.question for each in self.exchanges if each.after == len(self.consultation.standing))
        turn = take_message(self.copilot, Turn(self.consultation, self.assessment, asked=asked), text)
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
        self.view.pane = "chat"
        if reply.scores:  # where what is missing can be filled in
            self.view.keep_scores(*reply.scores)
            self.view.tab, self.view.score = "scores", reply.scores[0]
        if exchange.reply.kind == "library":
            exchange.ask_model(self.owner)

    def add_note(self, text: str) -> None:
        """Take a document's text, which answers no question on screen and asks none."""
        self.add_upload((Said(text, hold_transcript=True),))

    def add_upload(self, events: tuple[Event, ...]) -> None:
        if texts := [event.text for event in events if isinstance(event, Said)]:
            check_length("".join(texts), self.assessment.case)
        self.show(self.consultation.then(*events))

    def add(self, event: Event) -> None:
        self.show(self.consultation.then(event))

    def undo(self) -> None:
        """Take back the last thing in the chat. An uploaded chart is one thing."""
        if self.exchanges and self.exchanges[-1].after == len(self.consultation.standing):
            self.exchanges.pop().stop()
        elif standing := self.consultation.standing:
            self.show(self.consultation.then(*[Undone()] * last_step_length(standing)))

    def refresh(self) -> None:
        """Assess again if the knowledge or the records have changed meanwhile."""
        if self.get_copilot() is not self._shared or _revision(self.copilot) != self._revision:
            self.show(self.consultation)
            self.previous = None

    def show(self, consultation: Consultation) -> None:
        """Assess a consultation and make it this session's. If that fails, nothing changes."""
        shared = self.get_copilot()
        revision = _revision(shared)
        confirmed = _own_record(shared, self.case_id)
        copilot = shared.without_record(confirmed.id) if confirmed else shared
        assessment = copilot.assess(consultation)
        self._shared, self.copilot, self._revision, self.confirmed = shared, copilot, revision, confirmed
        self._display(consultation, assessment)

    def _display(self, consultation: Consultation, assessment: Assessment) -> None:
        self.stop()
        self.previous, self._assessment, self.consultation = self.assessment, assessment, consultation
        self._rare = None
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


def _own_record(copilot: Copilot, case_id: str) -> Record | None:
    try:
        return confirmed_case(copilot.store, case_id)
    except DxPilotError:
        return None
