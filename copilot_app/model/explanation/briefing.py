"""What the model is told about a case. It is written from the assessment, and not from the note's own text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.output.wording import patient_line
from copilot_app.reasoning.assessment import Assessment, Candidate
from ehr_store.records import SimilarRecord
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary, in_sentence

CANDIDATES = 4
_RECORDS = 3
# On two cores every 125 tokens of prompt cost a second.
_MOST = {"present": 10, "possible": 2, "absent": 4}
_DIFFERENCES = 2
_LINE_CHARACTERS = 80


@dataclass(frozen=True, eq=False)
class Briefing:
    assessment: Assessment
    vocabulary: Vocabulary

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return self.assessment.differential[:CANDIDATES]

    @property
    def records(self) -> tuple[SimilarRecord, ...]:
        return self.assessment.similar_records[:_RECORDS]

    @property
    def simulated(self) -> bool:
        """Invented records illustrate the graph's own leaders, so they are kept from the vote."""
        return any(match.record.origin == "simulated" for match in self.records)

    def name(self, finding: str) -> str:
        return in_sentence(self.vocabulary[finding].name)


@cache
def prompts() -> dict[str, Any]:
    return dict(read_yaml(ASSETS / "prompts" / "opinion.yaml"))


def record_label(number: int, match: SimilarRecord) -> str:
    return f"Simulated record {number}" if match.record.origin == "simulated" else f"Record {number}"


def one_line(text: str) -> str:
    """Keep a site's or a clinician's words to one short line of a prompt."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    return " ".join(printable.split())[:_LINE_CHARACTERS]


def record_diagnosis(match: SimilarRecord) -> str:
    return one_line(match.record.diagnosis)


def describe_patient(case: Case, vocabulary: Vocabulary, first: Iterable[str] = (), whole: bool = False) -> list[str]:
    """Return the lines on the patient. Unless `whole`, a long case is cut, keeping `first` and then the rarest."""
    templates, rank = prompts()["case"], {finding: n for n, finding in enumerate(dict.fromkeys(first))}
    lines = [templates["patient"].format(patient=patient_line(case.patient))]
    for status, most in _MOST.items():
        findings = [f for f, mention in case.stated.items() if mention.status == status == case.status[f]]
        if status != "absent":
            implied = frozenset().union(*(vocabulary.ancestors[finding] for finding in findings))
            findings = [finding for finding in findings if finding not in implied]
        findings.sort(key=lambda f: (rank.get(f, len(rank)), vocabulary[f].rate * (-1 if status == "absent" else 1)))
        names = [
            in_sentence(vocabulary[finding].name) + " (past)" * (case.stated[finding].time == "past")
            for finding in (findings if whole else findings[:most])
        ]
        if names:
            lines.append(templates[status].format(findings="; ".join(names)))
    return lines


def describe_records(records: Sequence[SimilarRecord]) -> list[str]:
    return [
        prompts()["case"]["record"].format(record=record_label(number, match), condition=record_diagnosis(match))
        for number, match in enumerate(records, start=1)
    ]


def case_summary(briefing: Briefing) -> list[str]:
    """Return the patient, the graph's differences and the site's similar records. Every prompt opens with them."""
    assessment, templates = briefing.assessment, prompts()["case"]
    case = assessment.case
    complaints = [finding for finding in case.present if case.stated[finding].presenting]
    weights = [weight for c in briefing.candidates for weight in (*c.supporting[:3], *c.opposing[:1])]
    lines = describe_patient(case, briefing.vocabulary, [*complaints, *(weight.finding for weight in weights)])
    # In alphabetical order, or the model's vote would only repeat the ranking.
    for condition in sorted((candidate.condition for candidate in briefing.candidates), key=lambda c: c.name):
        telling = dict.fromkeys(d.finding for d in assessment.differences if d.favours == condition.id and d.status)
        if names := [briefing.name(finding) for finding in telling][:_DIFFERENCES]:
            lines.append(templates["points_to"].format(condition=condition.name, findings="; ".join(names)))
    return lines + ([] if briefing.simulated else describe_records(briefing.records))


def explanation_request(briefing: Briefing, chosen: Candidate) -> str:
    questions, templates = briefing.assessment.questions, prompts()["case"]
    lines = case_summary(briefing) + (describe_records(briefing.records) if briefing.simulated else [])
    if questions:
        lines.append(templates["questions"].format(questions=" ".join(question.text for question in questions)))
    return "\n".join([*lines, templates["explain"].format(condition=in_sentence(chosen.condition.name))])
