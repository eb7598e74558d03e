"""What is concluded about a patient's safety."""

from dataclasses import dataclass
from typing import Literal

from kg_builder.packs.types import Condition, Urgency

Source = Literal["red_flag", "acuity", "differential", "cannot_miss"]

PRESSING: tuple[Urgency, ...] = ("emergency", "urgent")


@dataclass(frozen=True)
class RedFlag:
    name: str
    urgency: Urgency
    findings: tuple[str, ...]
    id: str = ""
    values: tuple[str, ...] = ()  # the measurements that raised it, in words: "potassium 7.2"
    immediate: bool = False  # life is threatened within minutes
    suspects: tuple[str, ...] = ()  # conditions that it puts on the cannot-miss list
    confirms: str = ""  # the condition that its value proves
    actions: tuple[str, ...] = ()  # ids of assets/safety/first_actions.psv


@dataclass(frozen=True)
class Reason:
    """What one source makes of the case. The gravest stands."""

    source: Source
    urgency: Urgency
    text: str
    condition: Condition | None = None  # the one that the text names


@dataclass(frozen=True)
class Level:
    """How soon the patient should be seen. Each urgency has one or more levels."""

    rank: int  # 1 is the most urgent
    id: str
    name: str
    urgency: Urgency


@dataclass(frozen=True)
class Alert:
    """An entry of the cannot-miss list."""

    condition: Condition
    state: Literal["open", "confirmed"]
    why: str  # what put it on the list
    by: str = ""  # the result that confirms it

    @property
    def exclude_by(self) -> str:
        """What would exclude it. A condition without a pathway of its own has its usual tests."""
        return self.condition.exclude_by or "; ".join(self.condition.tests) + "." * bool(self.condition.tests)


@dataclass(frozen=True)
class Excluded:
    condition: Condition
    by: str


@dataclass(frozen=True)
class Action:
    text: str
    because: str


@dataclass(frozen=True)
class Disposition:
    where: str
    when: str


@dataclass(frozen=True)
class Triage:
    urgency: Urgency | None = None
    reason: str = ""
    red_flags: tuple[RedFlag, ...] = ()
    pending: tuple[str, ...] = ()  # unknown findings that could raise the urgency, which is provisional till then
    level: Level | None = None
    admission: float | None = None  # of emergency patients who arrive like this, the share admitted, moved or dead
    reasons: tuple[Reason, ...] = ()  # the gravest first
    alerts: tuple[Alert, ...] = ()
    excluded: tuple[Excluded, ...] = ()
    first_actions: tuple[Action, ...] = ()
    disposition: Disposition | None = None
