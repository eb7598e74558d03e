"""What the pack says of a condition or of a finding."""

import numpy as np

from copilot_app.asking.reply import Part, Table, Text, listed
from copilot_app.asking.situation import Situation
from copilot_app.reasoning.cautions import cautions
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_CAUSES = 10
_DANGEROUS_CAUSES = 5
_FEATURES = 14
_TO_FIND_OUT = 5
_RISKS = ("history", "family_history", "exposure", "drug")


def _linked(now: Situation, condition: Condition, key: str, reverse: str) -> str:
    others = now.copilot.graph.conditions
    return "; ".join(c.name for c in others if c.id in getattr(condition, key) or condition.id in getattr(c, reverse))


def complications(now: Situation, condition: Condition) -> str:
    return _linked(now, condition, "complications", "caused_by")


def to_find_out(now: Situation, condition: Condition) -> list[Part]:
    """The most telling features of a condition that are not yet known in this patient."""
    graph, column = now.copilot.graph, now.column(condition)
    unknown = [edge for edge in condition.edges if edge.frequency and now.status(edge.finding) == "not known"]
    unknown.sort(key=lambda edge: -edge.frequency * graph.log_ratio[graph.row[edge.finding], column])
    parts: list[Part] = []
    for verb, kinds in (("ask about", ("symptom", *_RISKS)), ("examine for", ("sign",))):
        own = [edge.finding for edge in unknown if graph.vocabulary[edge.finding].kind in kinds]
        parts += listed(f"For {in_sentence(condition.name)}, {verb}", now.names(own[:_TO_FIND_OUT]))
    return parts


def about(now: Situation, condition: Condition) -> list[Part]:
    graph, column = now.copilot.graph, now.column(condition)
    code = f", ICD-10 {condition.icd10[0]}" if condition.icd10 else ""
    parts: list[Part] = [
        Text(f"{condition.name} ({condition.category} > {condition.subcategory}{code}). {condition.picture}".strip())
    ]
    telling = sorted(condition.edges, key=lambda e: -e.frequency * graph.log_ratio[graph.row[e.finding], column])
    edges = sorted(telling[:_FEATURES], key=lambda edge: -edge.frequency)
    rows = tuple((now.name(e.finding), now.how_often(condition, e.finding), str(e.origin)) for e in edges)
    parts.append(Table("Its most telling findings", ("Finding", "How often", "Origin"), rows))
    facts = {
        "Also called": "; ".join(condition.synonyms),
        "Usual urgency": condition.urgency.replace("_", " "),
        "Can follow": _linked(now, condition, "caused_by", "complications"),
        "Can lead to": complications(now, condition),
        "To exclude it": condition.exclude_by,
    }
    return parts + [Text(f"{label}: {text}") for label, text in facts.items() if text]


def outline(now: Situation, condition: Condition) -> list[Part]:
    """The pack's work-up and treatment, with the cautions that apply to this patient."""
    advice = cautions(condition, now.case, now.copilot.safety)
    rows = [("Tests", "; ".join(now.tests(condition))), ("Treatment", condition.treatment)]
    rows += [("Caution", text) for text in advice.apply]
    rows += [
        ("Not checked", advice.not_checked),
        ("Refer", now.refer(condition)),
        ("Come back if", condition.return_if),
    ]
    if not (condition.tests or condition.treatment):
        return [Text(f"The pack has no outline of care for {in_sentence(condition.name)}.")]
    return [
        Table(f"{condition.name}: model-written outline", ("Step", "Outline"), tuple(row for row in rows if row[1]))
    ]


def causes_of_condition(now: Situation, condition: Condition) -> list[Part]:
    vocabulary = now.copilot.vocabulary
    risks = [
        e
        for e in condition.edges
        if e.frequency and vocabulary[e.finding].kind in _RISKS and e.finding not in condition.known_as
    ]
    own = [edge.finding for edge in risks if now.status(edge.finding) == "present"]
    own = [finding for finding in own if finding.removeprefix("on_") not in condition.drug_classes]  # its treatment
    own.sort(key=lambda finding: vocabulary[finding].kind not in ("exposure", "drug"))  # what can be changed
    parts = listed(f"Of what goes with {in_sentence(condition.name)}, this patient has", now.names(own))
    if follows := _linked(now, condition, "caused_by", "complications"):
        parts.append(Text(f"{condition.name} can follow: {follows}."))
    if rows := tuple((now.name(e.finding), now.how_often(condition, e.finding), str(e.origin)) for e in risks):
        parts.append(
            Table(
                f"History and exposures that raise the odds of {in_sentence(condition.name)}",
                ("Finding", "How often present", "Origin"),
                rows,
            )
        )
    return parts or [Text(f"The pack lists no cause of {in_sentence(condition.name)}.")]


def causes_of_finding(now: Situation, finding: str) -> list[Part]:
    """List the likeliest causes, and then the dangerous ones that are too rare to be among them."""
    graph, row = now.copilot.graph, now.copilot.graph.row[finding]
    name = in_sentence(now.name(finding))
    excess = np.maximum(graph.frequency[row] - graph.background[row], 0) * graph.described[row]
    priors = now.copilot.reasoner.priors
    here = now.has_findings and now.status(finding) == "present"
    share = now.belief.probability * (excess > 0) if here else np.exp(priors.prevalence + priors.circumstance) * excess
    order = [graph.conditions[column] for column in np.argsort(-share, kind="stable") if share[column] > 0]
    if not order:
        return [Text(f"No condition in the pack lists {name}.")]
    shown = order[:_CAUSES] + [c for c in order[_CAUSES:] if c.exclude_by][:_DANGEROUS_CAUSES]
    columns = ("Condition", "How often it has this", "Usual urgency", "This patient")[: 3 + here]
    rows = tuple(
        (
            c.name,
            now.how_often(c, finding),
            c.urgency.replace("_", " ") + ", cannot miss" * bool(c.exclude_by),
            now.chance(c) if here else "",
        )[: len(columns)]
        for c in shown
    )
    title = f"Causes of {name}, the likeliest {'in this patient' if here else 'in general'} first"
    more = f"The pack has {len(order) - len(shown)} more."
    return [Table(title, columns, rows), *([Text(more, minor=True)] if len(order) > len(shown) else [])]
