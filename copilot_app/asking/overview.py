"""Questions about the assessment as a whole."""

from dataclasses import replace

from copilot_app.asking import weighing
from copilot_app.asking.lexicon import is_said
from copilot_app.asking.masking import Query
from copilot_app.asking.reply import Part, Text, listed, table
from copilot_app.asking.rules import data
from copilot_app.asking.situation import Situation
from copilot_app.consultation.events import Consultation
from copilot_app.drugs import current_medicines
from copilot_app.output import wording
from copilot_app.rare.listing import with_rare
from copilot_app.rare.wording import caveat
from copilot_app.reasoning.assessment import Candidate, Weight
from copilot_app.reasoning.evidence import OBSERVED
from copilot_app.reasoning.reasons import finding_weights
from copilot_app.safety.types import RedFlag
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import in_sentence

_LEADERS = 5
_REASONS = 3
_WORTH_NAMING = 0.2  # nats
_GROUPS = {
    "Findings": OBSERVED,
    "Background": ("history", "family_history", "exposure"),
    "Drugs": ("drug",),
    "Allergies": ("allergy",),
}


def _phrases(now: Situation, weights: tuple[Weight, ...]) -> str:
    return "; ".join(wording.finding_phrase(w.finding, w.status, now.copilot.vocabulary) for w in weights[:_REASONS])


def _ranking(now: Situation, title: str, candidates: tuple[Candidate, ...]) -> list[Part]:
    rows = [
        (c.condition.name, now.chance(c.condition), _phrases(now, c.supporting), _phrases(now, c.opposing))
        for c in candidates
    ]
    return table(title, ("Condition", "Chance", "For", "Against"), rows)


def _headline(now: Situation) -> list[Part]:
    doubt = wording.CONFIDENCE[now.assessment.confidence]
    lead = Text(f"{now.leader.name} is likeliest, at {now.chance(now.leader)}. {doubt}".strip())
    further = listed("A further problem", (in_sentence(condition.name) for condition in now.problems[1:]))
    return [lead, *further, *overridden(now)]


def still_open(now: Situation) -> list[Part]:
    return listed("Not yet excluded", (in_sentence(condition.name) for condition in now.dangers))


def overridden(now: Situation) -> list[Part]:
    """Warn against settling on the leader while a danger is open."""
    if not (danger := now.danger):
        return []
    how = f" To exclude it: {danger.exclude_by}" if danger.exclude_by else ""
    return [Text(f"{danger.name} ({now.chance(danger)}) is not excluded, and is the danger here.{how}")]


def likeliest(now: Situation, _: Query) -> list[Part]:
    return _headline(now) + _ranking(now, "The differential", now.assessment.differential[:_LEADERS]) + still_open(now)


def certainty(now: Situation, _: Query) -> list[Part]:
    assessment = now.assessment
    parts = _headline(now)
    if assessment.confidence == "good":
        parts.append(Text("Confidence is good. The chance is an estimate from the findings given, and no proof."))
    parts += _ranking(now, "The leaders", assessment.differential[:_REASONS])
    parts += listed("It does not explain", now.names(assessment.unexplained))
    parts += listed("Not understood, and so not weighed", (phrase.text for phrase in now.case.unread))
    return parts + table("What would tell most", ("Question",), ([q.text] for q in assessment.questions))


def _flagged(now: Situation, flag: RedFlag) -> str:
    findings = [name for name in now.names(flag.findings) if name != in_sentence(flag.name)]
    return f"{flag.name} ({', '.join(findings)})" if findings else flag.name


def missing(now: Situation, _: Query) -> list[Part]:
    assessment, triage = now.assessment, now.assessment.triage
    rows = [
        (a.condition.name, now.chance(a.condition), f"Confirmed: {a.by}" if a.state == "confirmed" else a.exclude_by)
        for a in triage.alerts
    ]
    parts = table("Cannot miss", ("Condition", "Chance", "To exclude it"), rows)
    parts = parts or [Text("The findings so far put no dangerous condition on the cannot-miss list.")]
    parts += listed("Red flags", (_flagged(now, flag) for flag in triage.red_flags))
    parts += listed("Excluded", (f"{in_sentence(e.condition.name)} ({in_sentence(e.by)})" for e in triage.excluded))
    parts += listed("Not known yet, and could raise the urgency", now.names(triage.pending))
    parts += listed(f"Not explained by {in_sentence(now.leader.name)}", now.names(assessment.unexplained))
    parts += listed("Not understood, and so not weighed", (phrase.text for phrase in now.case.unread))
    alerted = {alert.condition.id for alert in triage.alerts}
    others = tuple(c for c in assessment.differential[1:_LEADERS] if c.condition.id not in alerted)
    return parts + _ranking(now, f"Besides {in_sentence(now.leader.name)}", others)


def misfit(now: Situation, query: Query) -> list[Part]:
    condition, graph = next(iter(query.conditions), now.leader), now.copilot.graph
    column, name = now.column(condition), in_sentence(condition.name)
    weights = sorted(finding_weights(now.case, now.belief, column), key=lambda each: each.weight)
    against = [
        wording.finding_phrase(w.finding, w.status, graph.vocabulary) for w in weights if w.weight < -_WORTH_NAMING
    ]
    observed = [finding for finding in now.case.present if graph.vocabulary[finding].kind in OBSERVED]
    unlisted = [finding for finding in observed if not graph.described[graph.row[finding], column]]
    parts = listed(f"Against {name}", against) + listed("Not among its features", now.names(unlisted))
    parts = parts or [Text(f"Nothing that was read counts against {name}.")]
    parts += listed("Not known yet", now.names(weighing.open_findings(now, condition)[:_REASONS]))
    return parts


def vital_signs(now: Situation) -> list[str]:
    series = {name: each for name, each in now.case.series.items() if "vital" in analytes()[name].traits}
    return wording.measurement_lines(replace(now.case, series=series))


def allergies(now: Situation) -> list[str]:
    return [_told(now, finding) for finding in now.case.present if now.copilot.vocabulary[finding].kind == "allergy"]


def _recalled(now: Situation, query: Query) -> list[Part]:
    """Answer "any allergies?" or "what were the obs?" in a line."""
    case, vocabulary = now.case, now.copilot.vocabulary

    def told(kinds: tuple[str, ...]) -> list[str]:
        return [_told(now, finding) for finding in case.present if vocabulary[finding].kind in kinds]

    denied = ["no known drug allergy"] * (case.status.get("allergy_drug") == "absent")
    known = {
        "Allergies": allergies(now) + denied,
        "Drugs": [medicine.written for medicine in current_medicines(case, vocabulary)],
        "Background": told(_GROUPS["Background"]),
        "Vital signs": vital_signs(now),
    }
    asked = (label for label, words in data("names")["recalled"].items() if is_said(split_list(words), query.text))
    return [part for label in asked for part in listed(label, known[label] or ["none given"])]


def summary(now: Situation, query: Query) -> list[Part]:
    case, vocabulary = now.case, now.copilot.vocabulary
    lasting = f", unwell for {wording.period(case.duration_days)}" if case.duration_days else ""
    parts: list[Part] = [Text(f"{wording.patient_line(case.patient)}{lasting}.")]
    parts += [*_headline(now), Text(f"{_urgency(now)}.")]
    told = [finding for finding in case.present if not case.stated[finding].measurement]
    for label, kinds in _GROUPS.items():
        parts += listed(label, (_told(now, finding) for finding in told if vocabulary[finding].kind in kinds))
    parts += listed("Absent", now.names(finding for finding in case.absent if not case.stated[finding].measurement))
    parts += listed("Measured", wording.measurement_lines(case))
    stated_kinds = {vocabulary[finding].kind for finding in case.stated}
    parts += listed("Not given", (label.lower() for label, kinds in _GROUPS.items() if stated_kinds.isdisjoint(kinds)))
    parts += listed("Not understood", (phrase.text for phrase in case.unread))
    return [*_recalled(now, query), *parts, *still_open(now)]


def _told(now: Situation, finding: str) -> str:
    """A drug or an allergy goes by the clinician's own word, since the finding is only its class."""
    mention = now.case.stated[finding]
    if now.copilot.vocabulary[finding].kind in ("drug", "allergy") and mention.span and mention.message is not None:
        return now.case.texts[mention.message][slice(*mention.span)]
    details = wording.mention_details(mention)
    return in_sentence(now.name(finding)) + f" ({details})" * bool(details)


def _urgency(now: Situation) -> str:
    return wording.URGENCY[now.assessment.triage.urgency or "routine"]


def changes(now: Situation, query: Query) -> list[Part]:
    """Compare the assessment with the one before the latest entry."""
    earlier = Consultation(now.consultation.standing[:-1])
    before = Situation(now.copilot, earlier, now.copilot.assess(earlier))
    moving = {name: series for name, series in now.case.series.items() if series.latest and series.earlier}
    rows = [
        (wording.measurement_line(series.latest), wording.series_details(series), series.course or "")
        for series in moving.values()
        if series.latest
    ]
    trends = table("Repeated measurements", ("Latest", "Before", "Course"), rows)
    if not before.has_findings:
        return [Text("There is no earlier assessment to compare with."), *trends, *likeliest(now, query)]
    new = [f for f, mention in now.case.stated.items() if mention.status != before.case.status.get(f)]
    phrases = [wording.finding_phrase(f, now.case.stated[f].status, now.copilot.vocabulary) for f in new]
    gone = [mention.finding for mention in now.case.resolved if mention not in before.case.resolved]
    parts = listed("New in the latest entry", phrases) + listed("Gone", now.names(gone))
    return [*_shift(before, now), *(parts or [Text("The latest entry added no finding.")]), *trends]


def _shift(before: Situation, now: Situation) -> list[Part]:
    same = before.leader is now.leader
    lead = "still leads" if same else f"now leads, in place of {in_sentence(before.leader.name)}"
    was = "unchanged" if _urgency(before) == _urgency(now) else f"it was {before.assessment.triage.urgency}"
    leaders = {c.condition.id: c.condition for one in (now, before) for c in one.assessment.differential[:_REASONS]}
    rows = [(condition.name, before.chance(condition), now.chance(condition)) for condition in leaders.values()]
    flags = {flag.name for flag in before.assessment.triage.red_flags}
    excluded = {each.condition.id for each in before.assessment.triage.excluded}
    triage = now.assessment.triage
    return [
        Text(f"{now.leader.name} {lead}. {_urgency(now)} ({was})."),
        *listed("New red flags", (flag.name for flag in triage.red_flags if flag.name not in flags)),
        *listed("Now excluded", (e.condition.name for e in triage.excluded if e.condition.id not in excluded)),
        *table("The leaders", ("Condition", "Before", "Now"), rows),
    ]


def similar(now: Situation, _: Query) -> list[Part]:
    conditions = now.copilot.graph.pack.conditions
    rows = [
        (
            conditions[match.record.diagnosis].name if match.record.diagnosis in conditions else match.record.diagnosis,
            "; ".join(now.names(match.shared)),
            wording.ORIGIN[match.record.origin],
        )
        for match in now.assessment.similar_records
    ]
    return table("Similar records", ("Diagnosis", "Shared findings", "Origin"), rows) or [Text("No record is similar.")]


def rare(now: Situation, _: Query) -> list[Part]:
    rows = [
        (disease.name, *("; ".join(map(str, features)) for features in (disease.matched, disease.look_for)))
        for disease in with_rare(now.assessment, now.copilot.graph, asked=True).rare
    ]
    found = table("Rare diseases that share these features", ("Disease", "Matched", "Look for"), rows)
    parts = [*found, Text(caveat(), minor=True)] if found else [Text("No rare disease matches what was read.")]
    return [*_headline(now), *listed("It does not explain", now.names(now.assessment.unexplained)), *parts]
