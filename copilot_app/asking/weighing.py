"""Why a condition ranks where it does, what tells two apart, and what would rule one out."""

import numpy as np

from copilot_app.asking.reply import Part, Table, Text, listed
from copilot_app.asking.situation import Situation
from copilot_app.output import wording
from copilot_app.reasoning.priors import IMPOSSIBLE
from copilot_app.reasoning.reasons import finding_weights
from kg_builder.graph.queries import differences, distinguishing_notes
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_WORTH_A_ROW = 0.05
_TELLING = 0.4  # nats
_OPEN_FINDINGS = 6
_LEADERS = 5
_WEIGHTS = Text("Weights are natural logarithms: +0.7 doubles the odds, and -0.7 halves them.", minor=True)
_NO_PATIENT = "No findings have been given yet, so there is nothing to weigh."
_EXCLUDED = {"ruled out": "you ruled it out", "age": "of the patient's age", "sex": "of the patient's sex"}


def why(now: Situation, condition: Condition) -> list[Part]:
    if not now.has_findings:
        return [Text(_NO_PATIENT)]
    column, leader = now.column(condition), now.leader
    if not now.belief.possible[column]:
        causes = [
            _EXCLUDED.get(name, name) for name, term in now.belief.terms.items() if term[column] <= IMPOSSIBLE / 2
        ]
        return [Text(f"{condition.name} is left out because {' and '.join(causes) or 'nothing fits it'}.")]
    weights = finding_weights(now.case, now.belief, column)
    phrases = [
        (w.weight, wording.finding_phrase(w.finding, w.status, now.copilot.vocabulary))
        for w in weights
        if abs(w.weight) >= 0.1
    ]
    supporting = "; ".join(phrase for weight, phrase in phrases[:4] if weight > 0) or "none of the findings"
    opposing = "; ".join(phrase for weight, phrase in phrases[::-1][:4] if weight < 0) or "none of the findings"
    summary = f"{standing(now, condition)} For it: {supporting}. Against it: {opposing}."
    shown = [condition] if condition is leader else [condition, leader]
    parts: list[Part] = [Text(summary + _lead(now, condition, leader)), *_doubt(now), score_table(now, shown)]
    parts += path_table(now, condition)
    if unknown := open_findings(now, condition)[:3]:
        parts.append(Text(f"Not known yet: {'; '.join(in_sentence(now.name(finding)) for finding in unknown)}."))
    if condition.exclude_by:
        parts.append(Text(f"A low rank does not exclude it. To exclude it: {condition.exclude_by}"))
    return [*parts, _WEIGHTS]


def _doubt(now: Situation) -> list[Part]:
    doubt = wording.CONFIDENCE[now.assessment.confidence]
    return [Text(doubt)] if doubt else []


def standing(now: Situation, condition: Condition) -> str:
    if not now.belief.possible[now.column(condition)]:
        return f"{condition.name} is left out of the ranking."
    count = len(now.copilot.graph.conditions)
    return f"{condition.name} ranks {now.rank(condition)} of {count}, at {now.chance(condition)}."


def _terms(now: Situation, condition: Condition) -> dict[str, float]:
    column, vocabulary = now.column(condition), now.copilot.vocabulary
    weights = finding_weights(now.case, now.belief, column)
    terms = {name: float(term[column]) for name, term in now.belief.terms.items()}
    for weight in weights:
        phrase = wording.finding_phrase(weight.finding, weight.status, vocabulary)
        terms[phrase] = terms.get(phrase, 0.0) + weight.weight
    return dict(sorted(terms.items(), key=lambda item: (item[0] in now.belief.terms, -item[1])))


def _lead(now: Situation, condition: Condition, leader: Condition) -> str:
    if condition is leader:
        return ""
    ours, theirs = _terms(now, condition), _terms(now, leader)
    gaps = {name: theirs.get(name, 0.0) - ours.get(name, 0.0) for name in theirs | ours}
    widest = [name for name in sorted(gaps, key=lambda name: -gaps[name])[:3] if gaps[name] > 0.2]
    return f" {leader.name} leads it, mainly through: {'; '.join(widest)}." if widest else ""


def score_table(now: Situation, conditions: list[Condition]) -> Table:
    """Each row is rounded by itself, so their sum may differ from the score in the last place."""
    terms = [_terms(now, condition) for condition in conditions]
    names = sorted(dict.fromkeys(name for own in terms for name in own), key=lambda name: name in now.belief.terms)
    small = [name for name in names if all(abs(own.get(name, 0.0)) < _WORTH_A_ROW for own in terms)]
    values = {name[0].upper() + name[1:]: [own.get(name, 0.0) for own in terms] for name in names if name not in small}
    together = [sum(own.get(name, 0.0) for name in small) for own in terms]
    if any(round(weight, 2) for weight in together):
        values[f"Weights under {_WORTH_A_ROW}, together"] = together
    values["Score"] = [float(now.belief.score[now.column(condition)]) for condition in conditions]
    rows = tuple((name, *(f"{round(value, 2) + 0.0:+.2f}" for value in row)) for name, row in values.items())
    return Table("What makes up the score", ("Evidence", *(condition.name for condition in conditions)), rows)


def path_table(now: Situation, condition: Condition) -> list[Part]:
    """Say by which paths through the graph the weightiest findings reached a condition."""
    evidence, column = now.belief.positive, now.column(condition)
    rows = []
    for at in np.argsort(-np.abs(evidence.weights[:, column]), kind="stable")[:_LEADERS]:
        carried = {path: float(own[at, column]) for path, own in evidence.paths.items() if at < len(own)}
        if evidence.paths:  # a test's own weight is added after the graph's
            carried["what the result proves"] = float(evidence.weights[at, column]) - sum(carried.values())
        strongest = sorted(carried.items(), key=lambda item: -item[1])
        if paths := [f"{path} {weight:+.2f}" for path, weight in strongest if abs(weight) >= _WORTH_A_ROW]:
            rows.append((now.name(evidence.findings[at]), "; ".join(paths)))
    title = f"How the findings reach {in_sentence(condition.name)}"
    return [Table(title, ("Finding", "Through"), tuple(rows))] if rows else []


def weight_of(now: Situation, finding: str) -> list[Part]:
    """Say what one of the case's findings does to each of the leading conditions."""
    family = now.copilot.vocabulary.descendants[finding] | {finding}
    weights = [
        (
            condition,
            sum(w.weight for w in finding_weights(now.case, now.belief, now.column(condition)) if w.finding in family),
        )
        for condition in (candidate.condition for candidate in now.assessment.differential[:_LEADERS])
    ]
    rows = [(condition.name, now.chance(condition), f"{weight:+.2f}") for condition, weight in weights]
    counts_for = listed("It counts for", (in_sentence(c.name) for c, weight in weights if weight >= _TELLING))
    counts_against = listed("It counts against", (in_sentence(c.name) for c, weight in weights if weight <= -_TELLING))
    verdict = counts_for + counts_against or [Text("It does little to tell the leading conditions apart.")]
    title = f"{now.name(finding)} ({now.status(finding)}): its weight for the leading conditions"
    return [*verdict, Table(title, ("Condition", "Chance", "Weight"), tuple(rows)), _WEIGHTS] if rows else []


def explained_by(now: Situation, finding: str) -> list[Part]:
    """Say whether what the patient is taken to have accounts for one of their findings."""
    graph = now.copilot.graph
    if now.status(finding) != "present" or finding not in graph.row or not now.problems:
        return []
    own = [c for c in now.problems if graph.described[graph.row[finding], now.column(c)]]
    names = " or ".join(in_sentence(condition.name) for condition in own or now.problems)
    return [Text(f"{now.name(finding)} is {'a' if own else 'not a listed'} feature of {names}.")]


def open_findings(now: Situation, condition: Condition) -> list[str]:
    """Return the unknown findings whose absence would count most against a condition."""
    graph, column = now.copilot.graph, now.column(condition)
    rows = np.flatnonzero(graph.listed[:, column] & (graph.log_ratio[:, column] > 0))
    rows = np.array([row for row in rows if now.status(graph.findings[row]) == "not known"], np.intp)
    chance, usual = now.copilot.reasoner.weigher.chances(rows, now.belief.there)
    against = np.log1p(-chance[:, column]) - np.log1p(-usual)
    chosen: list[str] = []
    for finding in (graph.findings[rows[at]] for at in np.argsort(against, kind="stable") if against[at] < -0.05):
        family = graph.vocabulary.ancestors[finding] | graph.vocabulary.descendants[finding]
        if family.isdisjoint(chosen):
            chosen.append(finding)
    return chosen[:_OPEN_FINDINGS]


def compare(now: Situation, first: Condition, second: Condition) -> list[Part]:
    if first is second:
        return [Text(f"Both names mean {in_sentence(first.name)} in this pack.")]
    graph, conditions = now.copilot.graph, now.copilot.graph.pack.conditions
    contrasts = differences(graph, first.id, second.id)
    parts: list[Part] = [Text(f"{standing(now, first)} {standing(now, second)}")] if now.has_findings else []
    columns = (
        "Finding",
        "Points to",
        f"In {in_sentence(first.name)}",
        f"In {in_sentence(second.name)}",
        "This patient",
    )
    rows = [
        (
            now.name(c.finding),
            conditions[c.favours].name,
            now.how_often(first, c.finding),
            now.how_often(second, c.finding),
            now.status(c.finding),
        )
        for c in contrasts
    ]
    width = len(columns) - (not now.has_findings)
    if rows:
        parts.append(Table("What tells them apart", columns[:width], tuple(row[:width] for row in rows)))
    else:
        parts.append(Text("No finding in the pack tells them apart."))
    notes = distinguishing_notes(graph, first.id, second.id)
    parts += [Text(f"For {in_sentence(conditions[which].name)}: {note}") for which, note in notes.items()]
    if now.has_findings:
        unknown = sorted((c for c in contrasts if now.status(c.finding) == "not known"), key=lambda c: -c.log_ratio)
        if unknown:
            parts.append(Text(f"Still unknown: {'; '.join(in_sentence(now.name(c.finding)) for c in unknown)}."))
        if all(now.belief.possible[now.column(condition)] for condition in (first, second)):
            parts.append(score_table(now, [first, second]))
    return parts


def rule_out(now: Situation, condition: Condition) -> list[Part]:
    parts: list[Part] = [Text(standing(now, condition))] if now.has_findings else []
    if condition.exclude_by:
        parts.append(Text(f"To exclude {in_sentence(condition.name)}: {condition.exclude_by}"))
    else:
        tests = f" Its first tests: {'; '.join(condition.tests)}." if condition.tests else ""
        parts.append(Text(f"The pack has no exclusion pathway for {in_sentence(condition.name)}.{tests}"))
    if condition.not_excluded_by:
        parts.append(Text(f"It is not excluded by: {condition.not_excluded_by}"))
    kinds = now.copilot.vocabulary
    if rows := tuple(
        (now.name(f), kinds[f].kind.replace("_", " "), now.how_often(condition, f))
        for f in open_findings(now, condition)
    ):
        parts.append(Table("The most useful findings still unknown", ("Finding", "Kind", "In this condition"), rows))
        parts.append(Text("Their absence makes it less likely, and does not by itself exclude it.", minor=True))
    return parts


def next_steps(now: Situation) -> list[Part]:
    if not now.has_findings:
        return [Text(_NO_PATIENT)]
    rows = tuple((question.text, question.why) for question in now.assessment.questions)
    asks: Part = (
        Table("Ask next", ("Question", "Why"), rows) if rows else Text("No question is likely to change the ranking.")
    )
    conditions = [] if now.assessment.confidence == "out_of_scope" else now.to_manage
    return [
        asks,
        *(part for c in conditions for part in listed(f"First tests for {in_sentence(c.name)}", now.tests(c))),
    ]


def urgency(now: Situation) -> list[Part]:
    if not now.has_findings:
        return [Text(_NO_PATIENT)]
    triage = now.assessment.triage

    def names(findings: tuple[str, ...]) -> str:
        return "; ".join(in_sentence(now.name(finding)) for finding in findings)

    parts: list[Part] = [Text(f"{wording.URGENCY[triage.urgency or 'routine']}. {triage.reason}"), *_doubt(now)]
    parts += [Text(f"Red flag: {flag.name} ({names(flag.findings)}).") for flag in triage.red_flags]
    if triage.pending:
        parts.append(Text(f"Provisional until known: {names(triage.pending)}."))
    if rows := tuple(
        (c.condition.name, now.chance(c.condition), c.condition.exclude_by) for c in now.assessment.cannot_miss
    ):
        parts.append(Table("Cannot miss", ("Condition", "Chance", "To exclude it"), rows))
    return parts
