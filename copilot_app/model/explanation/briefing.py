"""What the model is told about a case. It is written from the assessment, so the note's own text never reaches it."""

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

CANDIDATES = 3
_RECORDS = 3
# On two cores every 125 tokens of prompt cost a second.
_MOST = {"present": 10, "possible": 2, "absent": 4}
_DIFFERENCES = 3
_DIAGNOSIS_CHARACTERS = 80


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

    def name(self, finding: str) -> str:
        return in_sentence(self.vocabulary[finding].name)


@cache
def prompts() -> dict[str, Any]:
    return dict(read_yaml(ASSETS / "prompts" / "opinion.yaml"))


def record_label(number: int, match: SimilarRecord) -> str:
    return f"Simulated record {number}" if match.record.origin == "simulated" else f"Record {number}"


def record_diagnosis(match: SimilarRecord) -> str:
    """A site's own name for a diagnosis may be any text, so it is kept to one short line."""
    printable = "".join(character if character.isprintable() else " " for character in match.record.diagnosis)
    return " ".join(printable.split())[:_DIAGNOSIS_CHARACTERS]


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


def user_message(briefing: Briefing, choose: bool) -> str:
    assessment, templates = briefing.assessment, prompts()["case"]
    weights = [weight for c in briefing.candidates for weight in (*c.supporting[:4], *c.opposing[:2])]
    lines = describe_patient(assessment.case, briefing.vocabulary, (weight.finding for weight in weights))
    # In alphabetical order, or the model's vote would only repeat the ranking.
    conditions = sorted((candidate.condition for candidate in briefing.candidates), key=lambda c: c.name)
    lines.append(templates["candidates"].format(conditions="; ".join(condition.name for condition in conditions)))
    for condition in conditions:
        telling = dict.fromkeys(d.finding for d in assessment.differences if d.favours == condition.id)
        if names := [briefing.name(finding) for finding in telling][:_DIFFERENCES]:
            lines.append(templates["points_to"].format(condition=condition.name, findings="; ".join(names)))
    lines += describe_records(briefing.records)
    if assessment.questions:
        lines.append(templates["questions"].format(questions=" ".join(q.text for q in assessment.questions)))
    leader = in_sentence(briefing.candidates[0].condition.name)
    return "\n".join([*lines, templates["choose"] if choose else templates["explain"].format(condition=leader)])
