"""An assessment as plain text, for the terminal and for the chart."""

from collections.abc import Iterable

from copilot_app.copilot import Copilot
from copilot_app.drugs import review_drugs, review_lines
from copilot_app.model.explanation.briefing import Briefing
from copilot_app.model.explanation.sentence_templates import built_explanation
from copilot_app.output import wording
from copilot_app.output.safety import triage_sections
from copilot_app.rare.wording import HEADING as RARE
from copilot_app.rare.wording import rare_lines
from copilot_app.reasoning.assessment import Assessment, Weight
from copilot_app.reasoning.cautions import cautions
from copilot_app.reasoning.families import FamilyShare
from kg_builder.library.library import Library
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_EXPLAINED = 3


def as_text(assessment: Assessment, copilot: Copilot) -> str:
    if not assessment.differential:
        urgency = triage_sections(assessment.triage, copilot.vocabulary)["Urgency"]
        rare = ["", "\n  ".join([RARE, *rare_lines(assessment.rare)])] if assessment.rare else []
        return "\n".join([*urgency, *assessment.notices, *rare])
    found = sections(assessment, copilot)
    blocks = ["\n  ".join([title, *filter(None, lines)]) for title, lines in found.items() if any(lines)]
    model = f", model {assessment.model.name}" if assessment.model else ""
    versions = f"DxPilot {assessment.versions['dxpilot']}, pack {assessment.pack} {assessment.versions['pack']}{model}."
    return "\n\n".join([*blocks, f"{wording.DISCLAIMER} {copilot.graph.pack.notice}\n{versions}"])


def sections(assessment: Assessment, copilot: Copilot) -> dict[str, list[str]]:
    """Return the lines under each heading, some of them empty. The assessment must have a differential."""
    triage = triage_sections(assessment.triage, copilot.vocabulary)
    return {
        "Patient": [wording.patient_line(assessment.case.patient)],
        "Urgency": triage.pop("Urgency"),
        "Please note": _notes(assessment, copilot),
        **triage,
        "More than one problem": _problems(assessment, copilot),
        "Differential": _differential(assessment, copilot),
        "Taken together": [_family(share) for share in assessment.families],
        "Also consider": ["; ".join(copilot.graph.pack.conditions[c].name for c in assessment.also_consider)],
        RARE: rare_lines(assessment.rare),
        "Could it be the drugs?": _drugs(assessment, copilot),
        "Findings": _findings(assessment, copilot),
        "Not understood": ["; ".join(f'"{" ".join(phrase.text.split())}"' for phrase in assessment.case.unread[:20])],
        "Ask next": [f"{q.text}{_options(q.findings, copilot)} {q.why}" for q in assessment.questions],
        f"If this is {in_sentence(assessment.differential[0].condition.name)} (from the site's library)": _guidance(
            assessment, copilot
        ),
        **{
            f"If this is {in_sentence(problem.condition.name)} (model-written outline)": _care(
                problem.condition, assessment, copilot
            )
            for problem in assessment.problems
        },
        "Similar records": [
            f"{n}. {m.record.diagnosis} ({wording.ORIGIN[m.record.origin]}); shares {_names(m.shared, copilot)}"
            for n, m in enumerate(assessment.similar_records[:3], start=1)
        ],
        "In short": [built_explanation(Briefing(assessment, copilot.vocabulary))],
        "The model's explanation": _opinion(assessment, copilot),
    }


def _names(findings: Iterable[str], copilot: Copilot) -> str:
    return "; ".join(in_sentence(copilot.vocabulary[finding].name) for finding in findings)


def _options(findings: tuple[str, ...], copilot: Copilot) -> str:
    more = "; ..." if len(findings) > 6 else ""
    return f" ({_names(findings[:6], copilot)}{more})" if len(findings) > 1 else ""


def _notes(assessment: Assessment, copilot: Copilot) -> list[str]:
    conflicts = [conflict.finding for conflict in assessment.case.conflicts]
    return [
        wording.CONFIDENCE[assessment.confidence],
        f"The leading condition does not explain: {_names(assessment.unexplained, copilot)}"
        * bool(assessment.unexplained),
        f"The note disagrees with itself on: {_names(conflicts, copilot)}" * bool(conflicts),
        *assessment.notices,
    ]


def _problems(assessment: Assessment, copilot: Copilot) -> list[str]:
    if len(assessment.problems) < 2:
        return []
    return [
        f"{number}. {problem.condition.name}{' (already known)' * problem.known}: "
        f"{wording.chance(problem.probability)}; explains {_names(problem.findings, copilot)}"
        for number, problem in enumerate(assessment.problems, start=1)
    ]


def _family(share: FamilyShare) -> str:
    members = "; ".join(f"{in_sentence(member.name)} {wording.chance(chance)}" for member, chance in share.members)
    return f"{share.family.name}: {wording.chance(share.probability)} ({members})"


def _differential(assessment: Assessment, copilot: Copilot) -> list[str]:
    def listed(label: str, weights: tuple[Weight, ...]) -> str:
        phrases = [wording.finding_phrase(w.finding, w.status, copilot.vocabulary) for w in weights[:6]]
        return f"    {label}: {'; '.join(phrases)}" if phrases else ""

    lines = []
    for rank, candidate in enumerate(assessment.differential, start=1):
        condition = candidate.condition
        causes = " or ".join(in_sentence(copilot.graph.pack.conditions[c].name) for c in candidate.complicates)
        code = f" ({condition.icd10[0]})" if condition.icd10 else ""
        lines.append(
            f"{rank:>2}. {condition.name}{code}: {wording.chance(candidate.probability)}"
            + f", as a complication of {causes}" * bool(causes)
        )
        if rank <= _EXPLAINED:
            lines += [listed("for", candidate.supporting), listed("against", candidate.opposing)]
    return lines


def _drugs(assessment: Assessment, copilot: Copilot) -> list[str]:
    review = review_drugs(assessment.case, copilot.vocabulary)
    worth_saying = review.suspects or review.anticholinergic.high or review.sedative.high
    return review_lines(review, copilot.vocabulary) if worth_saying else []


def _findings(assessment: Assessment, copilot: Copilot) -> list[str]:
    by_status: dict[str, list[str]] = {"present": [], "possible": [], "absent": []}
    for finding, mention in assessment.case.stated.items():
        if mention.status == "absent" and mention.value is not None:
            continue  # the value itself is listed
        details = wording.mention_details(mention)
        by_status[mention.status].append(_names([finding], copilot) + f" ({details})" * bool(details))
    by_status["measured"] = wording.measurement_lines(assessment.case)
    return [f"{status.capitalize()}: {'; '.join(names)}" for status, names in by_status.items() if names]


def _guidance(assessment: Assessment, copilot: Copilot) -> list[str]:
    if assessment.confidence == "out_of_scope" or not Library().path.exists():
        return []
    from copilot_app.asking import guidance

    own = guidance(assessment.differential[0].condition, copilot.graph)
    return [own.notice] + [
        "\n    ".join([f"{label}: {passage.citation}", *passage.text.splitlines()])
        for label, passages in (("Work-up", own.workup), ("Treatment", own.treatment))
        for passage in passages
    ]


def _care(condition: Condition, assessment: Assessment, copilot: Copilot) -> list[str]:
    if assessment.confidence == "out_of_scope" or not condition.treatment:
        return []
    advice = cautions(condition, assessment.case, copilot.safety)
    parts = {"Tests": "; ".join(condition.tests), "Treatment": condition.treatment}
    after = {"Refer": condition.refer, "Come back if": condition.return_if}
    return [
        *(f"{label}: {text}" for label, text in parts.items() if text),
        *(
            f"Caution, with {in_sentence(clash.harms.name)}: {clash.text}"
            for clash in assessment.clashes
            if clash.treating.id == condition.id
        ),
        *(f"Caution: {text}" for text in advice.apply),
        advice.not_checked,
        *(f"{label}: {text}" for label, text in after.items() if text),
    ]


def _opinion(assessment: Assessment, copilot: Copilot) -> list[str]:
    opinion = assessment.model
    if opinion is None:
        return []
    disagrees = opinion.choice not in (None, assessment.differential[0].condition.id)
    return [
        opinion.reasoning,
        f"It disagrees, and would put {copilot.graph.pack.conditions[str(opinion.choice)].name} first."
        if disagrees
        else "",
        f"It would ask: {opinion.question}" if opinion.question else "",
    ]
