"""What a clinician is looking at. None of it changes the case."""

from dataclasses import dataclass, field

from copilot_app.consultation.events import Event

PANES = ("chat", "findings", "assessment")
TABS = {
    "differential": "Differential",
    "plan": "Plan",
    "scores": "Scores",
    "rare": "Rare",
    "records": "Similar records",
    "graph": "Graph",
    "note": "Write up",
    "finish": "Save or close",
}


@dataclass(frozen=True)
class HeldFile:
    """An attachment that waits for the clinician's word."""

    name: str
    events: tuple[Event, ...]
    doubt: str


@dataclass(frozen=True)
class StrayMessage:
    """A message that was counted, and may be the next patient's."""

    text: str
    differing: tuple[str, ...]  # "age", "sex"
    events: int  # the consultation's length just after it


@dataclass
class View:
    pane: str = "chat"  # the one that a phone shows
    tab: str = "differential"
    opened: str = ""  # the condition whose details are shown
    all_ten: bool = False
    score: str = ""  # the one whose items are shown
    asked_scores: tuple[str, ...] = ()  # these stay listed, fitting or not
    document: str = "plan"  # the text under Write up
    query: str = ""  # in the search box for findings
    searches: int = 0  # a new number empties that box
    acted_in: str = "chat"  # the pane of the last action, where its outcome is shown
    problem: str = ""  # why that action failed
    done: str = ""  # or what it did
    banner: str = field(default="", repr=False)  # who the EHR says the patient is. It is never stored
    held: HeldFile | None = None
    stray: StrayMessage | None = None
    reports: int = 0  # a new number empties the comment's box

    def begin_action(self, pane: str) -> None:
        self.acted_in, self.problem, self.done = pane, "", ""

    def keep_scores(self, *scores: str) -> None:
        self.asked_scores = tuple(dict.fromkeys((*self.asked_scores, *scores)))
