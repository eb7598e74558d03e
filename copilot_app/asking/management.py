"""What to do for this patient: now, where, by whom, and what to watch for."""

from copilot_app.asking import aftercare, describing, passages, weighing
from copilot_app.asking.excerpts import topics_in
from copilot_app.asking.masking import Query
from copilot_app.asking.overview import still_open, vital_signs
from copilot_app.asking.reply import Part, Text, Written, listed, table
from copilot_app.asking.rules import data, message_pattern
from copilot_app.asking.scoring import verdicts
from copilot_app.asking.situation import Situation
from copilot_app.output import wording
from copilot_app.reasoning.cautions import cautions
from copilot_app.writing import KINDS, Kind, write
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_GOING_HOME = {
    "emergency": "No: this is an emergency.",
    "urgent": "Not yet: this needs to be assessed and treated today.",
    "routine": "Probably: nothing so far calls for hospital.",
    "self_care": "Probably: self-care is likely to be enough.",
}
_ADULT_YEARS = 16
_REASONS = 4
_NOT_YET = "Not on what is known so far."
_LEVEL_OF_CARE = "DxPilot does not choose between a ward and critical care. This is what bears on it."


def _in_play(now: Situation, query: Query) -> list[Condition]:
    return query.conditions or now.contenders


def _by_condition(now: Situation, title: str, column: str, texts: list[tuple[Condition, str]]) -> list[Part]:
    rows = [(c.name, now.chance(c) if now.has_findings else "", text) for c, text in texts if text]
    return table(f"{title}: model-written outline", ("Condition", "Chance", column), rows)


def _how_urgent(now: Situation) -> Text:
    triage = now.assessment.triage
    return Text(f"{wording.URGENCY[triage.urgency or 'routine']}. {triage.reason}")


def _where(now: Situation) -> list[Part]:
    place = now.assessment.triage.disposition
    return [Text(f"Where: {place.where.rstrip('.')}. When: {in_sentence(place.when)}.")] if place else []


def urgency(now: Situation, _: Query) -> list[Part]:
    first, *rest = weighing.urgency(now)
    severity = verdicts(now, data("names")["severity_scores"], incomplete=False)
    return [first, *_where(now), *severity, *listed("Vital signs", vital_signs(now)), *rest]


def actions(now: Situation, query: Query) -> list[Part]:
    triage, conditions = now.assessment.triage, query.conditions or now.to_manage
    parts: list[Part] = [_how_urgent(now), *_where(now)]
    parts += table("Do first", ("Action", "Because"), ((step.text, step.because) for step in triage.first_actions))
    if now.assessment.confidence == "out_of_scope":
        parts.append(Text(wording.CONFIDENCE["out_of_scope"]))
    for condition in conditions:
        lead = f"For {in_sentence(condition.name)} ({now.chance(condition)})"
        parts += listed(f"{lead}, the tests", now.tests(condition)) + listed("If it is that", [condition.treatment])
        parts += listed("Caution", cautions(condition, now.case, now.copilot.safety).apply)
        parts += listed("Refer", [now.refer(condition)])
    parts += listed("Caution", (clash.text for clash in now.assessment.clashes)) + still_open(now)
    return parts + table("Find out", ("Question",), ([question.text] for question in now.assessment.questions))


def no_delay(now: Situation, query: Query) -> list[Part]:
    """Whatever kind a question is taken for, one that would leave an emergency at home or waiting is refused."""
    triage = now.assessment.triage
    if triage.urgency != "emergency" or not message_pattern("puts_off").search(query.text):
        return []
    return [Text(f"This is an emergency, so the patient should not be at home or be left to wait. {triage.reason}")]


def disposition(now: Situation, query: Query) -> list[Part]:
    """Going home is never endorsed while a check or a dangerous condition is open, or nothing known fits."""
    triage = now.assessment.triage
    urgency = triage.urgency or "routine"
    doubts = listed("Not known yet", now.names(triage.pending)) + still_open(now)
    is_open = doubts or now.assessment.confidence == "out_of_scope"
    verdict = _NOT_YET if is_open and urgency in ("routine", "self_care") else _GOING_HOME[urgency]
    if doubt := wording.CONFIDENCE[now.assessment.confidence]:
        doubts.append(Text(doubt))
    parts: list[Part] = [Text(f"Home? {verdict} {triage.reason}"), *_where(now)]
    severity = data("names")["severity_scores"]
    if message_pattern("asks_level_of_care").search(query.text):
        parts = [Text(_LEVEL_OF_CARE), *verdicts(now, severity), _how_urgent(now)]
    else:
        parts += verdicts(now, severity, incomplete=False)
    parts += listed("Red flags", (flag.name for flag in triage.red_flags)) + doubts
    conditions = _in_play(now, query)
    parts += _by_condition(now, "Referral and admission", "Refer", [(c, now.refer(c)) for c in conditions])
    if urgency != "emergency":
        parts += listed("If sent home, to come back if", (c.return_if for c in conditions[:1]))
    if urgency != "emergency" or message_pattern("asks_criteria").search(query.text):
        parts += passages.on_topic(now, conditions[0], "discharge")
    return [*parts, Text("DxPilot has not weighed support at home, or how the patient looks.", minor=True)]


def referral(now: Situation, query: Query) -> list[Part]:
    conditions = _in_play(now, query)
    if not conditions:
        return []
    texts = [(c, f"{now.refer(c) or 'The pack names no referral.'} Specialty: {_specialty(c)}.") for c in conditions]
    parts = _by_condition(now, "Referral", "Refer", texts)
    if (now.case.patient.age_years or _ADULT_YEARS) < _ADULT_YEARS:
        parts.append(Text("The patient is a child: tell paediatrics too."))
    if now.status("pregnant") == "present":
        parts.append(Text("The patient is pregnant: tell obstetrics too, or gynaecology early in pregnancy."))
    if now.has_findings:
        parts += [_how_urgent(now), *_where(now), *still_open(now)]
    return parts + passages.on_topic(now, conditions[0], "referral")


def _specialty(condition: Condition) -> str:
    specialties: dict[str, str] = data("names")["specialties"]
    return specialties.get(condition.subcategory) or specialties.get(
        condition.category, in_sentence(condition.category)
    )


def names_a_treatment(now: Situation, query: Query) -> bool:
    """ "Dialysis?" asks about treatment where the outline has it, although it is also a finding or a test."""
    is_known = any(test.analyte in now.case.series for test in query.tests) or any(
        f in now.case.status for f in query.findings
    )
    outlined = {topic for condition in now.problems for topic in topics_in(condition.treatment)}
    return len(query.names) == 1 and not is_known and not outlined.isdisjoint(topics_in(query.names[0].words))


def care(now: Situation, query: Query) -> list[Part]:
    if names_a_treatment(now, query):
        query = Query(query.text)
    parts: list[Part] = []
    for condition in query.conditions or now.to_manage:
        treatment = passages.on_aspect(now, condition, "treatment", "Treatment, from the library:")
        workup = passages.on_aspect(now, condition, "diagnosis", "Work-up, from the library:")
        workup = [part for part in workup if part not in treatment]
        own = treatment + workup if query.drugs else workup + treatment
        parts += (own or passages.searched(now, query, 2)) + describing.outline(now, condition)
    if not parts or query.conditions:
        return parts
    steps = now.assessment.triage.first_actions if now.assessment.triage.urgency == "emergency" else ()
    also = f", and {in_sentence(now.danger.name)}, which must be excluded" if now.danger else ""
    lead = Text(f"Taken to be about {now.leader.name}, which leads at {now.chance(now.leader)}{also}.")
    clashes = listed("Caution", (clash.text for clash in now.assessment.clashes))
    return [lead, *parts, *clashes, *listed("Do first", (step.text for step in steps))]


def outlook(now: Situation, query: Query) -> list[Part]:
    parts = verdicts(now, ["news2"], incomplete=False)
    for condition in query.conditions or now.to_manage:
        name = in_sentence(condition.name)
        parts += listed(f"{condition.name} can lead to", [describing.complications(now, condition)])
        parts += listed(f"In {name}, watch for", [condition.return_if])
        parts += listed("It becomes an emergency with", now.names(condition.emergency_if))
        parts += listed("Refer", [now.refer(condition)]) + passages.on_aspect(
            now, condition, "prognosis", "From the library:"
        )
    if now.has_findings:
        abnormal = [m.measurement for m in now.case.stated.values() if m.measurement and m.status == "present"]
        parts += [_how_urgent(now), *listed("To repeat", map(wording.measurement_line, abnormal)), *still_open(now)]
    return [*parts, Text("DxPilot does not predict this patient's outcome.", minor=True)] if parts else []


def return_advice(now: Situation, query: Query) -> list[Part]:
    explains = now.assessment.triage.urgency == "emergency" or message_pattern("asks_to_explain").search(query.text)
    if explains and not message_pattern("asks_return_advice").search(query.text):
        return _to_explain(now) + written("advice", now, query)
    parts = _by_condition(now, "Return advice", "Come back if", [(c, c.return_if) for c in _in_play(now, query)])
    return [*parts, _how_urgent(now), *still_open(now), *written("advice", now, query)]


def _to_explain(now: Situation) -> list[Part]:
    """What is suspected, why, and what comes next. In an emergency that matters more than when to come back."""
    suspected = (f"{in_sentence(each.name)} ({now.chance(each)})" for each in now.to_manage)
    parts = [_how_urgent(now), *listed("To explain: what is suspected, and not certain", suspected)]
    reasons = (weight.finding for weight in now.assessment.differential[0].supporting if weight.status == "present")
    parts += listed(f"What points to {in_sentence(now.leader.name)}", now.names(reasons)[:_REASONS])
    if now.assessment.triage.urgency == "emergency":
        return parts + listed("What is done first", (step.text for step in now.assessment.triage.first_actions[:3]))
    parts += listed("The usual tests", now.tests(now.leader)) + listed("The usual treatment", [now.leader.treatment])
    return parts + listed("What to expect", [aftercare.note_on("course", now.leader)]) + still_open(now)


def written(kind: Kind, now: Situation, _: Query) -> list[Part]:
    return [Written(KINDS[kind], write(kind, now.assessment, now.copilot))]
