"""The dangerous condition that must be dealt with, although a milder one is likelier."""

from copilot_app.reasoning.assessment import Assessment
from kg_builder.packs.types import Condition

_WORTH_ACTING_ON = 0.01  # its probability, where no grave red flag points to it


def overriding_danger(assessment: Assessment) -> Condition | None:
    """After a thunderclap headache, migraine may lead, but the plan and the referral are for the haemorrhage."""
    alerts, present = assessment.triage.alerts, assessment.case.status.keys() - set(assessment.case.absent)
    problems = [problem.condition for problem in assessment.problems]
    if any(each.urgency_with(present) == "emergency" for each in problems):
        return None
    flags = [flag for flag in assessment.triage.red_flags if flag.urgency == "emergency"]
    suspected = {condition for flag in flags for condition in flag.suspects}
    likely = {each.condition.id for each in assessment.differential if each.probability >= _WORTH_ACTING_ON}
    dangers = [alert.condition for alert in alerts if alert.state == "open" and alert.condition not in problems]
    flagged = [each for each in dangers if each.id in suspected]
    return next((each for each in (*flagged, *dangers) if each.id in likely), next(iter(flagged), None))
