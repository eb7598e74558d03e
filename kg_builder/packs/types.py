"""Conditions, and the pack that holds them."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import Literal

Urgency = Literal["emergency", "urgent", "routine", "self_care"]
URGENCIES: tuple[Urgency, ...] = ("emergency", "urgent", "routine", "self_care")

BANDS = {"always": 0.95, "usually": 0.75, "often": 0.45, "sometimes": 0.2, "occasionally": 0.07, "against": 0.0}
PREVALENCES = {"very_common": 1 / 30, "common": 1 / 150, "uncommon": 1e-3, "rare": 1e-4, "very_rare": 1e-5}


@dataclass(frozen=True)
class Origin:
    kind: Literal["measured", "model-written", "reviewed"]
    source: str = ""  # the data set, or the reviewer
    n: int | None = None
    date: str = ""

    def __str__(self) -> str:
        if self.kind == "measured":
            return f"measured in {self.source}" + (f" (n = {self.n:,})" if self.n else "")
        if self.kind == "reviewed":
            return f"reviewed by {self.source} on {self.date}"
        return "model-written"


@dataclass(frozen=True)
class Edge:
    finding: str
    frequency: float  # 0 for a finding that argues against the condition
    origin: Origin

    @property
    def band(self) -> str:
        if self.frequency == 0:
            return "against"
        return min((band for band in BANDS if BANDS[band]), key=lambda band: abs(BANDS[band] - self.frequency))


@dataclass(frozen=True)
class Condition:
    id: str
    name: str
    category: str
    subcategory: str
    edges: tuple[Edge, ...]
    synonyms: tuple[str, ...] = ()
    broader: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()  # subtypes and causes that have no entry of their own
    icd10: tuple[str, ...] = ()
    also_coded: tuple[str, ...] = ()  # further codes that count as it, each with all the codes below it
    prevalence: float = PREVALENCES["uncommon"]
    age_years: tuple[float, float] = (0.0, 120.0)
    peak_years: tuple[float, float] = (0.0, 120.0)
    age_shares: tuple[float, ...] = ()  # measured, by decade; replaces the two ranges
    female_share: float = 0.5
    onset: str = "either"
    duration_days: tuple[float, float] | None = None
    urgency: Urgency = "routine"
    emergency_if: tuple[str, ...] = ()  # any of these findings makes this case of it an emergency
    picture: str = ""
    presents: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    known_as: tuple[str, ...] = ()
    tell_apart: Mapping[str, str] = field(default_factory=dict)
    tests: tuple[str, ...] = ()
    treatment: str = ""
    drug_classes: tuple[str, ...] = ()
    refer: str = ""
    return_if: str = ""
    exclude_by: str = ""
    not_excluded_by: str = ""
    complications: tuple[str, ...] = ()
    caused_by: tuple[str, ...] = ()
    origin: Origin = Origin("model-written")
    reviewed: Mapping[str, Origin] = field(default_factory=dict)  # the keys that a site has corrected or confirmed
    place: str = ""

    def urgency_with(self, present: Set[str]) -> Urgency:
        """Return how urgent this condition is in a patient who has these findings."""
        return self.urgency if present.isdisjoint(self.emergency_if) else "emergency"


@dataclass(frozen=True)
class Family:
    """Conditions that are forms of one thing. A condition is in at most one family."""

    id: str
    name: str
    members: tuple[str, ...]


@dataclass(frozen=True)
class Need:
    """One thing that must be known of a finding."""

    finding: str
    state: Literal["absent", "present", "had", "twice", "mild"]


@dataclass(frozen=True)
class NormalResult:
    """A normal test, or a circumstance, and the conditions that it counts against."""

    name: str
    needs: tuple[Need, ...]  # the first is the result itself
    unless: tuple[str, ...] = ()
    under_days: float | None = None  # from the onset to the result
    over_days: float | None = None
    excludes: tuple[str, ...] = ()
    sensitivity: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class TreatmentClash:
    """Drugs for one problem that can harm a patient who also has one of these conditions."""

    drug_classes: tuple[str, ...]
    conditions: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class QuestionGroup:
    """One question that offers several findings at once."""

    id: str
    text: str
    findings: tuple[str, ...]
    needs: tuple[str, ...] = ()  # asked only once one of these is present
    single: bool = False  # at most one of the findings can be chosen


@dataclass(frozen=True, eq=False)
class Pack:
    name: str
    version: str
    notice: str  # shown wherever the pack is used: who wrote it, and what it is for
    conditions: Mapping[str, Condition]
    aliases: Mapping[str, str] = field(default_factory=dict)
    families: Mapping[str, Family] = field(default_factory=dict)
    normal_results: tuple[NormalResult, ...] = ()
    confirming_results: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # a finding proves one of these
    treatment_clashes: tuple[TreatmentClash, ...] = ()
    questions: tuple[QuestionGroup, ...] = ()
    stories: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # ways in which each condition presents
    record_origins: tuple[str, ...] = ("site",)  # the records that may vote
    floor: float | None = None  # for a measured pack: the frequency of an unlisted finding, instead of its usual rate
    reasoning: Mapping[str, float] = field(default_factory=dict)
    shipped: bool = False  # as it ships, with no correction of the site's
