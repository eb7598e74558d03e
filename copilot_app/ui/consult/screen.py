"""All that the consultation page's template needs, worked out from a session."""

from dataclasses import dataclass
from typing import Any

from copilot_app.asking import Guidance, guidance
from copilot_app.consultation.saved import consultation_settings
from copilot_app.output.chart_note import chart_note
from copilot_app.reasoning.assessment import Candidate
from copilot_app.reasoning.cautions import Cautions, cautions
from copilot_app.ui.comparison import compare, moves
from copilot_app.ui.consult.actions import TABS, matches
from copilot_app.ui.consult.chat import thread
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.consult.finding_rows import finding_groups
from copilot_app.ui.consult.finish import default_title
from copilot_app.ui.consult.session import Session
from copilot_app.ui.diagram import diagram

_SHOWN = 5
_COMPARED = 3
_DRAWN = 4
_DRAWN_FINDINGS = 14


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
        "groups": finding_groups(case, session.copilot.vocabulary),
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
