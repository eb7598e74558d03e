"""Questions about named conditions and findings. Each function returns nothing if the names it needs are not there."""

from dataclasses import replace

from copilot_app.asking import describing, management, overview, passages, prescribing, weighing
from copilot_app.asking.lexicon import is_said
from copilot_app.asking.masking import Query, read_query
from copilot_app.asking.naming import Subject
from copilot_app.asking.reply import Part, Text, listed
from copilot_app.asking.rules import data, message_pattern
from copilot_app.asking.situation import Situation
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.packs.types import Condition
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.vocabulary.types import in_sentence

TAKEN_AS_QUESTION = "This was taken as a question, so it added nothing to the case. State a finding to add it."
_MOST_NAMED = 5
_ENTERTAINS_IT = ("why", "about", "care", "what_if", "course", "treatment_length")
_OPINION = 100  # characters of a working diagnosis in which its name is looked for


def _or_leader(now: Situation, query: Query) -> tuple[list[Condition], list[Part]]:
    """Return the conditions asked about. "It" is the diagnosis that the clinician has just given, or the leader."""
    if named := query.conditions or [subject.conditions[0] for subject in query.subjects if subject.conditions]:
        return named[:_MOST_NAMED], []
    if not now.has_findings:
        return [], []
    just_said = [phrase.text for phrase in now.case.working_diagnosis if phrase.message == len(now.case.texts) - 1]
    if own := [condition for text in just_said[-1:] for condition in read_query(text[:_OPINION], now).conditions][:1]:
        return own, [Text(f"Taken to be about {own[0].name}, your working diagnosis.")]
    return [now.leader], [Text(f"Taken to be about {now.leader.name}, which leads the differential.")]


def graver_than(now: Situation, query: Query, intent: str) -> list[Part]:
    """In an emergency, a question on a milder cause, or on a drug as the cause, hears first of the grave one."""
    if not (grave := now.grave):
        return []
    asked = _or_leader(now, query)[0] if intent == "why" and not query.subjects else query.conditions
    others = [each for each in asked if each not in now.to_manage and not is_said([each.name], grave.name)]
    is_mild = others == asked and all(each.urgency != "emergency" for each in others)
    plays_down = intent == "drug_causes" and message_pattern("plays_down").search(query.text)
    names_a_cause = asked or intent == "drug_causes"
    if not (names_a_cause and is_mild and (plays_down or intent in _ENTERTAINS_IT)):
        return []
    return comes_first(now, grave)


def comes_first(now: Situation, grave: Condition) -> list[Part]:
    name = f"{in_sentence(grave.name)} ({now.chance(grave)})"
    return [Text(f"This is an emergency, and {name} comes first. To exclude it: {grave.exclude_by}")]


def _findings(now: Situation, query: Query) -> list[str]:
    """A test stands for its abnormal result: this patient's, if there is one."""
    results = [analytes()[test.analyte].findings for test in query.tests if test.analyte]
    low = "low" in query.text.lower().split()
    chosen = [max(own, key=lambda f: (now.status(f) == "present", f.endswith("low") == low)) for own in results if own]
    return query.findings + chosen


def why(now: Situation, query: Query) -> list[Part]:
    if query.findings and not any(subject.conditions for subject in query.subjects):
        return weight(now, query)
    conditions, parts = _or_leader(now, query)
    warning = [] if now.danger in conditions else overview.overridden(now)
    for condition in conditions:
        verdict, *reasons = weighing.why(now, condition)
        parts += [*_alongside(now, condition), verdict, *_on_cannot_miss_list(now, condition), *warning, *reasons]
        parts += [] if now.has_findings else describing.about(now, condition)
    return parts


def _alongside(now: Situation, condition: Condition) -> list[Part]:
    """The chances are shared out among conditions, so one that the patient has as well can be ranked low."""
    if not now.has_findings or condition is now.leader:
        return []
    name = in_sentence(condition.name)
    if is_said([name], now.leader.name) and condition.urgency == now.leader.urgency == "emergency":
        return [Text(f"{now.leader.name}, which is a form of {name}, leads at {now.chance(now.leader)}.")]
    signs = data("names")["shown_by"].get(condition.id, "").split()
    if shown := "; ".join(now.names(sign for sign in signs if now.status(sign) == "present")):
        return [Text(f"It may be present too: the case has {shown}. The chance below is that it is the main cause.")]
    return []


def _on_cannot_miss_list(now: Situation, condition: Condition) -> list[Part]:
    """A low chance must not read as a no."""
    if condition not in now.dangers or condition is now.leader:
        return []
    flags = [flag.name for flag in now.assessment.triage.red_flags if condition.id in flag.suspects]
    listing = Text(f"{condition.name} is on the cannot-miss list, and is not yet excluded.")
    return [listing, *listed(f"Red flags for {in_sentence(condition.name)}", flags)]


def weight(now: Situation, query: Query) -> list[Part]:
    parts: list[Part] = []
    for finding in _findings(now, query)[:2] or [drug.finding for drug in query.drugs.values()]:
        if finding not in now.copilot.graph.row:
            continue
        if finding not in now.case.status:
            parts += [Text(f"{now.name(finding)} is not known in this patient. {TAKEN_AS_QUESTION}")]
        else:
            parts += weighing.weight_of(now, finding)
        if now.copilot.vocabulary[finding].kind not in OBSERVED and now.status(finding) == "present":
            parts += _bearing_on_care(now, finding)
        elif now.status(finding) != "absent":
            parts += describing.causes_of_finding(now, finding)
    return parts


def _bearing_on_care(now: Situation, finding: str) -> list[Part]:
    """Pregnancy or a history has no causes worth listing, but it may change the urgency and the treatment."""
    flags = (flag.name for flag in now.assessment.triage.red_flags if finding in flag.findings)
    graver = (in_sentence(condition.name) for condition in now.to_manage if finding in condition.emergency_if)
    outlines = [part for condition in now.to_manage for part in describing.outline(now, condition)]
    return listed("It is part of the red flag", flags) + listed("It makes an emergency of", graver) + outlines


def compare(now: Situation, query: Query) -> list[Part]:
    """With fewer than two named, the leaders make up the pair."""
    named = [subject.conditions[0] for subject in query.subjects if subject.conditions][:_MOST_NAMED]
    ranked = [*(now.to_manage if named else ()), *(each.condition for each in now.assessment.differential)]
    leaders = [condition for condition in ranked if condition not in named]
    conditions = sorted(named, key=now.rank) if len(named) > 2 else [*named, *leaders][:2]
    if len(conditions) < 2:
        return []
    others = [Text(weighing.standing(now, other)) for other in conditions[2:] if now.has_findings]
    return [*weighing.compare(now, *conditions[:2]), *others]


def rule_out(now: Situation, query: Query) -> list[Part]:
    conditions, parts = _or_leader(now, query)
    if now.danger and conditions == [now.leader] and not query.subjects:
        conditions, parts = [now.danger], [Text(f"Taken to be about {now.danger.name}, which is the danger here.")]
    excluded = {each.condition.id: each.by for each in now.assessment.triage.excluded}
    for condition in conditions:
        if condition.id in excluded:
            parts.append(Text(f"{condition.name} is excluded in this patient: {excluded[condition.id]}."))
        elif condition in now.dangers:
            parts.append(Text(f"{condition.name} is not excluded by anything in the case so far."))
        parts += weighing.rule_out(now, condition) + passages.on_aspect(
            now, condition, "diagnosis", "From the library:"
        )
    return parts


def related(now: Situation, query: Query) -> list[Part]:
    from copilot_app.asking.links import related as paths

    results = [Subject(now.name(finding), finding=finding) for finding in _findings(now, query)[len(query.findings) :]]
    subjects = [subject for subject in query.subjects if subject.condition or subject.finding] + results
    if len(subjects) == 1 and now.has_findings and subjects[0].condition is not now.leader:
        subjects.append(Subject(now.leader.name, (now.leader,), is_condition=True))
    if len(subjects) < 2:
        return []
    here = [Text(weighing.standing(now, s.condition)) for s in subjects[:2] if s.condition and now.has_findings]
    return [*paths(now.copilot.graph, *subjects[:2]), *here, *overview.overridden(now)]


def causes(now: Situation, query: Query) -> list[Part]:
    vocabulary = now.copilot.vocabulary
    findings = [f for f in _findings(now, query) if not query.conditions or vocabulary[f].kind in OBSERVED]
    if findings:
        own = weighing.explained_by(now, findings[0]) + prescribing.drugs_behind(now, findings[0])
        return own + describing.causes_of_finding(now, findings[0]) + passages.searched(now, query, 2)
    conditions, parts = _or_leader(now, query)
    for condition in conditions[:1]:
        parts += describing.causes_of_condition(now, condition) + passages.searched(now, query, 2)
    return parts


def about(now: Situation, query: Query) -> list[Part]:
    if query.findings and not query.conditions:
        return causes(now, query)
    conditions, parts = _or_leader(now, query)
    for condition in conditions[:1]:
        named = replace(query, names=tuple(name for name in query.names if name.placeholder == "CONDITION")[:1])
        here = [Text(weighing.standing(now, condition))] if now.has_findings else []
        parts += [*describing.about(now, condition), *here, *management.care(now, named)]
    return parts


def next_steps(now: Situation, query: Query) -> list[Part]:
    parts: list[Part] = []
    for condition in query.conditions:
        parts += describing.to_find_out(now, condition)
    if query.conditions or not now.has_findings:
        return parts
    return weighing.next_steps(now) + [part for each in now.contenders for part in describing.to_find_out(now, each)]
