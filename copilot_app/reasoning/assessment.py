"""An assessment: all that DxPilot concludes from a case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from copilot_app.consultation.case import Case
from copilot_app.rare.types import RareDisease
from copilot_app.reasoning.belief import Belief
from copilot_app.reasoning.families import FamilyShare
from copilot_app.reasoning.problems import Clash, Problem
from copilot_app.safety.types import Triage
from ehr_store.records import SimilarRecord
from kg_builder.packs.types import Condition
from kg_builder.reading.types import Status

Confidence = Literal["good", "low", "out_of_scope"]
Weighs = Literal["probabilities", "choice"]  # a power of the model's probabilities, or nats added for its choice


@dataclass(frozen=True)
class Weight:
    finding: str
    weight: float  # a natural-log likelihood ratio
    status: Status = "present"


@dataclass(frozen=True)
class Candidate:
    condition: Condition
    probability: float
    supporting: tuple[Weight, ...] = ()
    opposing: tuple[Weight, ...] = ()
    complicates: tuple[str, ...] = ()  # conditions, known or ranked above it, of which this is a complication


@dataclass(frozen=True)
class Difference:
    finding: str
    favours: str
    over: str
    status: Status | None  # in this patient; None while unknown


@dataclass(frozen=True)
class Question:
    id: str  # the finding's id, or the id of one of the pack's question groups
    text: str
    findings: tuple[str, ...]  # one for yes or no; several are options
    why: str
    single: bool = False  # at most one option can be chosen
    gain_bits: float = 0.0


@dataclass(frozen=True)
class Option:
    id: str  # of a condition
    probability: float  # the model's own


@dataclass(frozen=True)
class Proposal:
    text: str  # an unread phrase
    finding: str


@dataclass(frozen=True)
class ModelOpinion:
    name: str
    choice: str | None  # a condition's id; None where the model was measured to be no help at choosing
    reasoning: str
    question: str | None
    weight: float = 0.0  # 0 until it has been measured to help
    weighs: Weighs = "probabilities"
    options: tuple[Option, ...] = ()
    own_words: bool = True  # false where it only chose among our own sentences
    proposals: tuple[Proposal, ...] = ()


@dataclass(frozen=True, eq=False)
class Assessment:
    case: Case
    pack: str
    versions: Mapping[str, str]
    differential: tuple[Candidate, ...] = ()
    subcategories: tuple[tuple[str, float], ...] = ()  # the leading ones, with their probabilities
    problems: tuple[Problem, ...] = ()  # the diagnoses that together explain the case, the leading one first
    clashes: tuple[Clash, ...] = ()  # where the usual treatment of one problem can harm another
    families: tuple[FamilyShare, ...] = ()  # those whose members split the vote
    cannot_miss: tuple[Candidate, ...] = ()
    triage: Triage = field(default_factory=Triage)
    confidence: Confidence = "low"
    unexplained: tuple[str, ...] = ()  # present findings that the leading condition does not explain
    known_conditions: tuple[Condition, ...] = ()
    differences: tuple[Difference, ...] = ()
    similar_records: tuple[SimilarRecord, ...] = ()
    also_consider: tuple[str, ...] = ()  # the wider differential, where records carry one
    questions: tuple[Question, ...] = ()
    asked_scores: tuple[str, ...] = ()  # ids of the scores that the clinician asked for, fitting or not
    settled: bool = False  # more questions are unlikely to change the ranking
    notices: tuple[str, ...] = ()
    model: ModelOpinion | None = None
    belief: Belief | None = None  # every condition's score; None while there is no finding to rank by
    in_pack: float = 1.0  # the probability that the condition is one that the pack knows
    rare: tuple[RareDisease, ...] = ()
