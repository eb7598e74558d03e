"""Suppose a finding, and follow the change up the graph. The case itself is never touched."""

import re
from collections import Counter
from dataclasses import replace

from copilot_app.asking.reply import Part, Table, Text, listed
from copilot_app.asking.situation import Situation
from copilot_app.consultation.events import Recorded
from copilot_app.output import wording
from kg_builder.packs.types import Condition
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Mention, Patient, Reading, Salience

_LEADERS = 5
_GROUPS = 3
IT_IS = re.compile(r"^it(?:'?s| is| was| were)\b", re.I)
_SEX = re.compile(r"\b(?:male|female|man|woman|boy|girl)\b", re.I)
# The reader takes "if" and "were" for a plan or a guess, and "had" for the past.
_AS_FACT = (
    (r"\b(?:were|was)(?: to be)?\b", "is"),
    (r"\b(?:weren|wasn)'?t\b", "is not"),
    (r"\b(?:comes?|came) back(?: as)?\b|\bturns? out(?: to be)?\b", "is"),
    (r"\bdidn'?t have\b|\bdid not have\b", "has no"),
    (r"\bhad(?! (?:a |an )?(?:recent|previous|been|had|surgery))\b|\bdevelop(?:s|ed)?\b", "has"),
    (r"\b(?:actually|instead|also)\b", ""),
)


def supposition(words: str, now: Situation) -> Reading:
    complaint = _complaint(now) if IT_IS.match(words) else ""
    text = IT_IS.sub(lambda _: f"{complaint} is", words) if complaint else words
    for tense, present in _AS_FACT:
        text = re.sub(tense, present, text, flags=re.I)
    reading = default_reader().read(text, patient=now.case.patient, near_matches=False)
    said = (m for m in reading.mentions if not (complaint and m.span and m.span[1] <= len(complaint)))
    reading = replace(reading, mentions=tuple(said))
    # A slip of "he" for "she" is no supposition.
    return reading if _SEX.search(text) else replace(reading, patient=replace(reading.patient, sex=None))


def _complaint(now: Situation) -> str:
    """In "what if it is worse at night", "it" is the first symptom that was told."""
    symptoms = (finding for finding in now.case.present if now.copilot.vocabulary[finding].kind == "symptom")
    return next(iter(now.names(symptoms)), "")


def supposing(now: Situation, reading: Reading) -> Situation:
    """A supposed value replaces the last one, so that the urgency and the scores see it too."""
    given = [*reading.measurements, *(m.measurement for m in reading.mentions if m.measurement)]
    values = {each: replace(each, correction=True, message=None, span=None) for each in given}
    mentions = tuple(
        replace(
            mention,
            correction=True,
            presenting=_was_presenting(now, mention.finding),
            salience=_salience(now, mention),
            span=None,
            measurement=mention.measurement and values[mention.measurement],
        )
        for mention in reading.mentions
    )
    supposed = now.consultation.then(Recorded(reading.patient, mentions, measurements=tuple(values.values())))
    return Situation(now.copilot, supposed, now.copilot.assess(supposed))


def _was_presenting(now: Situation, finding: str) -> bool:
    return finding in now.case.stated and now.case.stated[finding].presenting


def _salience(now: Situation, supposed: Mention) -> Salience:
    """The first thing in a question is not the patient's complaint, unless it already was."""
    if supposed.salience != "complaint":
        return supposed.salience
    stated = now.case.stated.get(supposed.finding)
    return "complaint" if stated and stated.salience == "complaint" else "today"


def supposed_in(now: Situation, reading: Reading, then: Situation) -> list[Part]:
    """Say what was supposed, and what of it was not understood."""
    supposed = [wording.finding_phrase(m.finding, m.status, now.copilot.vocabulary) for m in reading.mentions]
    supposed += [wording.patient_line(then.case.patient).lower()] * (reading.patient != Patient())
    return [
        Text(f"Supposing: {'; '.join(dict.fromkeys(supposed))}. The case is not changed."),
        *listed("Not understood, and left out", (phrase.text for phrase in reading.unread)),
        *map(Text, reading.notices),
    ]


def what_if(now: Situation, reading: Reading, asked_about: list[Condition]) -> list[Part]:
    then = supposing(now, reading)
    parts = supposed_in(now, reading, then)
    if not then.has_findings:
        return [*parts, Text("That leaves no finding to rank conditions by.")]
    leaders = [
        c.condition for one in (then, now) for c in one.assessment.differential[:_LEADERS] if c.probability >= 0.01
    ]
    conditions = {c.id: c for c in (*leaders, *asked_about, then.leader)}.values()
    rows = tuple(
        (c.name, _place(now, c), _place(then, c), _odds(now, then, c)) for c in sorted(conditions, key=then.rank)
    )
    before = {step.text for step in now.assessment.triage.first_actions}
    actions = (step.text for step in then.assessment.triage.first_actions if step.text not in before)
    parts += [Text(_summary(now, then)), *listed("Then do first", actions)]
    parts.append(Table("Conditions", ("Condition", "Now", "Then", "Its odds"), rows))
    parts += [_groups(now, then, "subcategory", "Subcategories"), _groups(now, then, "category", "Categories")]
    return parts


def _summary(now: Situation, then: Situation) -> str:
    before, after = now.assessment, then.assessment
    urgency = wording.URGENCY[after.triage.urgency or "routine"].split(":")[0].lower()
    same = now.has_findings and now.leader is then.leader
    lines = [
        f"{then.leader.name} would {'still ' * same}lead.",
        f"The urgency would {'stay' if before.triage.urgency == after.triage.urgency else 'become'}: {urgency}.",
        wording.CONFIDENCE[after.confidence],
    ]
    flags = {flag.name for flag in before.triage.red_flags}
    lines += [f"New red flag: {flag.name}." for flag in after.triage.red_flags if flag.name not in flags]
    known = {each.condition.id for each in before.triage.excluded}
    excluded = (each for each in after.triage.excluded if each.condition.id not in known)
    lines += [f"{each.condition.name} would count as excluded, whatever its rank." for each in excluded]
    if still_open := [alert.condition.name for alert in after.triage.alerts if alert.state == "open"]:
        lines.append(f"Still to be excluded: {'; '.join(still_open)}.")
    return " ".join(filter(None, lines))


def _place(one: Situation, condition: Condition) -> str:
    return f"{one.chance(condition)} (rank {one.rank(condition)})" if one.has_findings else "not ranked"


def _odds(now: Situation, then: Situation, condition: Condition) -> str:
    if not now.has_findings:
        return ""
    before, after = (min(max(float(one.probability[now.column(condition)]), 1e-12), 1 - 1e-9) for one in (now, then))
    ratio = (after / (1 - after)) / (before / (1 - before))
    factor = max(ratio, 1 / ratio)
    if factor < 1.15:
        return "about the same"
    size = "over 100" if factor > 100 else f"{factor:.0f}" if factor >= 3 else f"{factor:.1f}"
    return f"{size} times {'higher' if ratio > 1 else 'lower'}"


def _groups(now: Situation, then: Situation, tier: str, title: str) -> Table:
    before, after = Counter[str](), Counter[str]()
    for totals, one in ((before, now), (after, then)):
        for condition, probability in zip(now.copilot.graph.conditions, one.probability.tolist(), strict=True):
            totals[getattr(condition, tier)] += probability * one.has_findings
    names = dict.fromkeys(
        name for totals in (after, before) for name, share in totals.most_common(_GROUPS) if share >= 0.01
    )
    rows = tuple(
        (n, wording.chance(before[n]) if now.has_findings else "not ranked", wording.chance(after[n])) for n in names
    )
    return Table(title, (tier.capitalize(), "Now", "Then"), rows)
