"""All that the consultation page's template needs, worked out from a session."""

from dataclasses import dataclass
from typing import Any

from copilot_app.asking import Guidance, guidance
from copilot_app.consultation.case import Case
from copilot_app.consultation.saved import consultation_settings
from copilot_app.output.chart_note import chart_note
from copilot_app.output.wording import mention_details
from copilot_app.reasoning.assessment import Candidate
from copilot_app.reasoning.cautions import Cautions, cautions
from copilot_app.ui.comparison import compare, moves
from copilot_app.ui.consult.actions import TABS, matches
from copilot_app.ui.consult.chat import thread
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.consult.finish import default_title
from copilot_app.ui.consult.session import Session
from copilot_app.ui.diagram import diagram
from kg_builder.reading.types import Mention
from kg_builder.vocabulary.types import Vocabulary

_SHOWN = 5
_COMPARED = 3
_DRAWN = 4
_DRAWN_FINDINGS = 14
_ABSENT = "Absent or normal"
_GROUPS = {
    "symptom": "Symptoms",
    "sign": "Signs and tests",
    "test": "Signs and tests",
}


@dataclass(frozen=True)
class Opened:
    candidate: Candidate
    cautions: Cautions
    guidance: Guidance


def screen(session: Session) -> dict[str, Any]:
    writing = bool(
        session.explanation and session.explanation.running
    )  # first, so that a page that stops asking has the whole opinion
    assessment, view, graph = session.assessment, session.view, session.copilot.graph
    case, ranked = assessment.case, assessment.differential
    leaders = [candidate.condition for candidate in ranked]
    opened = next((c for c in (*ranked, *assessment.cannot_miss) if c.condition.id == view.opened), None)
    rows = list(enumerate(ranked, start=1))[: None if view.all_ten else _SHOWN]
    if opened and all(candidate is not opened for _, candidate in rows):
        rows.append((ranked.index(opened) + 1 if opened in ranked else 0, opened))
    values: dict[str, Any] = {
        "session": session,
        "writing": writing,
        "view": view,
        "assessment": assessment,
        "case": case,
        "pack": graph.pack,
        "tabs": TABS,
        "examples": examples(),
        "turns": thread(session),
        "groups": finding_groups(session),
        "matches": matches(session),
        "rows": rows,
        "opened": opened
        and Opened(opened, cautions(opened.condition, case, session.copilot.safety), guidance(opened.condition, graph)),
        "moves": moves(session.previous, assessment),
        "ruled_out": [condition for condition in graph.conditions if condition.id in case.ruled_out],
    }
    if view.tab == "differential":
        values |= {"compared": leaders[:_COMPARED], "comparison": compare(graph, leaders[:_COMPARED], case)}
    elif view.tab == "graph" and ranked:
        weighed = [w.finding for c in ranked[:_DRAWN] for w in (*c.supporting[:5], *c.opposing[:2])]
        unknown = [row.finding for row in compare(graph, leaders[:_DRAWN], case) if row.status is None]
        findings = [*list(dict.fromkeys(weighed))[: _DRAWN_FINDINGS - 4], *unknown][:_DRAWN_FINDINGS]
        values["diagram"] = diagram(graph, leaders[:_DRAWN], findings, case)
    elif view.tab == "note":
        values["note"] = chart_note(assessment, session.copilot)
    elif view.tab == "finish":
        others = sorted(c.name for c in graph.conditions if c not in leaders)
        values |= {
            "title": session.title or default_title(session),
            "keep_days": consultation_settings().keep_days,
            "diagnoses": [*(condition.name for condition in leaders), *others],
        }
    return values


def finding_groups(session: Session) -> dict[str, list[Mention]]:
    """Return each finding once, under the heading that a clinician would look for it."""
    case, vocabulary = session.assessment.case, session.copilot.vocabulary
    groups: dict[str, list[Mention]] = {name: [] for name in ("Symptoms", "Signs and tests", "Background", _ABSENT)}
    for finding, mention in case.stated.items():
        if _goes_without_saying(mention, case, vocabulary):
            continue
        group = _ABSENT if mention.status == "absent" else _GROUPS.get(vocabulary[finding].kind, "Background")
        groups[group].append(mention)
    groups["About other people"] = list({m.finding: m for m in case.mentions if m.finding not in case.stated}.values())
    groups["Paused"] = list({mention.finding: mention for mention in case.paused}.values())
    waiting = list({(mention.finding, mention.status): mention for mention in case.unconfirmed}.values())
    return {name: mentions for name, mentions in {"To confirm": waiting, **groups}.items() if mentions}


def _goes_without_saying(mention: Mention, case: Case, vocabulary: Vocabulary) -> bool:
    """Chest pain needs no row beside pleuritic chest pain, unless it adds a detail."""
    below = (case.stated[finding] for finding in vocabulary.descendants[mention.finding] & case.stated.keys())
    return mention.status == "present" and any(
        other.status == "present" and other.time == mention.time and mention_details(mention) in mention_details(other)
        for other in below
    )
