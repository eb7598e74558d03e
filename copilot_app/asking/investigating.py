"""Which tests to do, and what a result means here."""

from copilot_app.asking import describing, passages, prescribing, weighing
from copilot_app.asking.lexicon import Investigation
from copilot_app.asking.masking import Query
from copilot_app.asking.naming import condition_names
from copilot_app.asking.reply import Part, Text, listed, table
from copilot_app.asking.rules import data, message_pattern
from copilot_app.asking.scoring import verdicts
from copilot_app.asking.situation import Situation
from copilot_app.asking.what_if import supposed_in, supposing, supposition
from copilot_app.output import wording
from kg_builder.packs.types import Condition
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.types import Mention
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import in_sentence

_LEADERS = 5
_RESULTS = 6
_MAY_BE_NEEDED = "The outlines are short, so that does not show it to be needless."


def tests(now: Situation, query: Query) -> list[Part]:
    conditions = query.conditions or now.contenders
    if not conditions:
        return []
    parts = _deciding_scores(now, query) + _test_cautions(now, query) + _imaging(now, query, conditions)
    parts += [part for test in query.tests for part in place_of(now, test, query)]
    rows = [(c.name, now.chance(c) if now.has_findings else "", "; ".join(now.tests(c))) for c in conditions if c.tests]
    parts += table("Usual tests: model-written outline", ("Condition", "Chance", "Tests"), rows)
    if not query.conditions:
        alerts = [alert for alert in now.assessment.triage.alerts if alert.state == "open"]
        exclusions = [(alert.condition.name, alert.exclude_by) for alert in alerts]
        parts += table("To exclude what cannot be missed", ("Condition", "To exclude it"), exclusions)
        parts += listed("Not known yet, and could raise the urgency", now.names(now.assessment.triage.pending))
    done = [m for m in now.case.stated.values() if now.copilot.vocabulary[m.finding].kind == "test"]
    parts += listed("Results so far", (_result(now, mention) for mention in done if mention.time == "current"))
    parts += passages.on_aspect(now, conditions[0], "diagnosis", "From the library:")
    return parts or [Text(f"The pack lists no test for {in_sentence(conditions[0].name)}.")]


def _imaging(now: Situation, query: Query, conditions: list[Condition]) -> list[Part]:
    """ "Does she need a scan?" names no test."""
    if query.tests or not message_pattern("asks_of_imaging").search(query.text):
        return []
    is_imaging, parts = message_pattern("names_imaging").search, list[Part]()
    for condition in conditions:
        name = in_sentence(condition.name)
        none = Text(f"No imaging is among the usual tests for {name}. {_MAY_BE_NEEDED}")
        parts += listed(f"Imaging for {name}", filter(is_imaging, condition.tests)) or [none]
    others = (each for each in now.dangers if each not in conditions and is_imaging(each.exclude_by))
    return parts + listed("Imaging would help to exclude", (in_sentence(each.name) for each in others))


def _deciding_scores(now: Situation, query: Query) -> list[Part]:
    return verdicts(
        now, {score for test in query.tests for score in data("names")["decided_by"].get(test.names[0], ())}
    )


def _test_cautions(now: Situation, query: Query) -> list[Part]:
    """Contrast with poor kidneys, or radiation in pregnancy."""
    names = {test.names[0] for test in query.tests}
    texts = (
        rule["text"]
        for rule in data("names")["test_cautions"]
        if not names.isdisjoint(split_list(rule["tests"])) and "present" in map(now.status, rule["when"].split())
    )
    return [Text(f"In this patient: {text}") for text in texts]


def place_of(now: Situation, test: Investigation, query: Query) -> list[Part]:
    """Say for which of the conditions in play a test is usual."""
    assessment, name = now.assessment, test.names[0]
    ranked = now.contenders + [
        each.condition for each in (*assessment.differential[:_LEADERS], *assessment.cannot_miss)
    ]
    conditions = {condition.id: condition for condition in query.conditions or ranked}.values()
    rows = [(c.name, now.chance(c) if now.has_findings else "", role) for c in conditions if (role := _role(test, c))]
    known = listed("Known already", (_result(now, mention) for mention in _results_of(now, test)))
    if not rows:
        names = "; ".join(in_sentence(condition.name) for condition in conditions)
        return [Text(f"{name} is not named in the outlines for: {names}. {_MAY_BE_NEEDED}"), *known]
    first = next(iter(conditions))
    in_play = query.conditions or now.contenders
    usual = [c for c in in_play if any(test.is_in(each) and not each.startswith("No ") for each in c.tests)]
    excluding = [c for c in in_play if c not in usual and test.is_in(c.exclude_by)]
    lead = listed(f"{name} is part of the usual work-up for", (in_sentence(c.name) for c in usual))
    lead += listed(f"{name} is no first test, but can help to exclude", (in_sentence(c.name) for c in excluding))
    lead = lead or [Text(f"{name} is not among the usual tests for {in_sentence(first.name)}. {_MAY_BE_NEEDED}")]
    return [*lead, *table(f"{name} has a place here", ("Condition", "Chance", "Its place"), rows), *known]


def _role(test: Investigation, condition: Condition) -> str:
    roles = {
        "Usual test": "; ".join(each for each in condition.tests if test.is_in(each)),
        "To exclude it": condition.exclude_by,
        "Not excluded by": condition.not_excluded_by,
    }
    return " ".join(f"{label}: {text.rstrip('.')}." for label, text in roles.items() if test.is_in(text))


def _results_of(now: Situation, test: Investigation) -> list[Mention]:
    """Return what the case says of a test, the abnormal first."""
    measured = data("names")["panels"].get(test.names[0], test.analyte).split()
    limits = {limit.finding for analyte in measured for limit in analytes()[analyte].limits}
    vocabulary = now.copilot.vocabulary
    own = [mention for finding, mention in now.case.stated.items() if finding in limits]
    if not own and test.analyte not in now.case.series:  # "the ketones" may be those in the urine
        own = [m for f, m in now.case.stated.items() if vocabulary[f].kind == "test" and _is_of(now, m, test)]
    return [mention for mention in own if mention.status != "absent"] or own[:1]


def known_results(now: Situation, query: Query) -> list[Part]:
    return listed("Known already", (_result(now, each) for test in query.tests for each in _results_of(now, test)))


def correcting(now: Situation, query: Query) -> list[Part]:
    """ "What do I do about the sodium?" is answered from the outline for hyponatraemia, whatever leads."""
    graph = now.copilot.graph
    named = [*query.findings, *(mention.finding for test in query.tests for mention in _results_of(now, test))]
    present = [graph.vocabulary[finding] for finding in named if now.status(finding) == "present"]
    conditions = (condition_names(graph).exact(name) for each in present for name in (each.name, *each.synonyms))
    return [
        Text(f"The outline for {in_sentence(condition.name)}: {condition.treatment}")
        for condition in {each.id: each for each in conditions if each and each.treatment}.values()
        if condition not in now.to_manage
    ]


def _is_of(now: Situation, mention: Mention, test: Investigation) -> bool:
    findings = (mention.finding, *now.copilot.vocabulary.ancestors[mention.finding])
    return any(test.is_in(now.name(finding)) for finding in findings)


def _result(now: Situation, mention: Mention) -> str:
    if mention.measurement and mention.measurement.value is not None:
        return wording.measurement_line(mention.measurement)
    return wording.finding_phrase(mention.finding, mention.status, now.copilot.vocabulary)


def result(now: Situation, query: Query) -> list[Part]:
    """A value that only the question gives is supposed. With no test named, the latest results are meant."""
    parts: list[Part] = []
    if query.tests and not any(_results_of(now, test) for test in query.tests):
        reading = supposition(query.text[query.names[0].span[0] :], now)
        if reading.mentions:
            before, now = now, supposing(now, reading)
            parts += supposed_in(before, reading, now)
    for test in query.tests:
        parts += _meaning(now, _results_of(now, test)) or _not_given(now, test, query)
    if query.tests:
        return parts
    return _meaning(now, [now.case.stated[f] for f in query.findings if f in now.case.stated] or _latest(now, query))


def _not_given(now: Situation, test: Investigation, query: Query) -> list[Part]:
    series = now.case.series.get(test.analyte)
    if series and series.latest:
        return [Text(f"{wording.measurement_line(series.latest)} passes no limit that DxPilot has for this patient.")]
    parts: list[Part] = [Text(f"The case has no result for: {test.names[0]}.")]
    if now.has_findings:
        parts += _deciding_scores(now, query) + _expected(now, test) + place_of(now, test, query)
    abnormal = analytes()[test.analyte].findings[:1] if test.analyte else ()
    return parts + [part for finding in abnormal for part in describing.causes_of_finding(now, finding)]


def _expected(now: Situation, test: Investigation) -> list[Part]:
    shown = [
        f"{in_sentence(now.name(edge.finding))} ({now.how_often(now.leader, edge.finding)})"
        for edge in now.leader.edges
        if edge.frequency
        and now.copilot.vocabulary[edge.finding].kind == "test"
        and _is_of(now, Mention(edge.finding), test)
    ]
    return listed(f"In {in_sentence(now.leader.name)} it may show", shown)


def _latest(now: Situation, query: Query) -> list[Mention]:
    vocabulary = now.copilot.vocabulary
    results = [m for f, m in now.case.stated.items() if m.measurement or vocabulary[f].kind == "test"]
    if message_pattern("asks_of_bloods").search(query.text):
        results = [mention for mention in results if vocabulary[mention.finding].kind == "test"]
    last = max((mention.message or 0 for mention in results), default=0)
    latest = [mention for mention in results if (mention.message or 0) == last]
    return [mention for mention in latest if mention.status != "absent"][:_RESULTS] or latest


def _meaning(now: Situation, results: list[Mention]) -> list[Part]:
    if not results:
        return []
    rows = [(_result(now, mention), _judged(now, mention), _trend(now, mention)) for mention in results]
    findings, triage = {mention.finding for mention in results}, now.assessment.triage
    parts = table("Results", ("Result", "For this patient", "Before"), rows)
    parts += listed("Red flags", (flag.name for flag in triage.red_flags if not findings.isdisjoint(flag.findings)))
    first = results[0]
    if first.status == "absent":
        parts += listed("Excluded", (f"{in_sentence(e.condition.name)} ({in_sentence(e.by)})" for e in triage.excluded))
        return parts + weighing.weight_of(now, first.finding)
    parts += weighing.explained_by(now, first.finding) + prescribing.drugs_behind(now, first.finding)
    return parts + weighing.weight_of(now, first.finding) + describing.causes_of_finding(now, first.finding)


def _judged(now: Situation, mention: Mention) -> str:
    if mention.status == "absent":
        return "within limits" if mention.measurement else "normal"
    return wording.finding_phrase(mention.finding, mention.status, now.copilot.vocabulary)


def _trend(now: Situation, mention: Mention) -> str:
    series = now.case.series.get(mention.measurement.analyte) if mention.measurement else None
    return wording.series_details(series) if series else ""
