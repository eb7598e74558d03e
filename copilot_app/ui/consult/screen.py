"""All that the consultation page's template needs, worked out from a session."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from copilot_app.asking import Guidance, guidance
from copilot_app.consultation.saved import consultation_settings
from copilot_app.drugs import DrugReview, review_drugs, review_lines
from copilot_app.drugs.report import load_lines, suspect_line
from copilot_app.output.safety import admission_line
from copilot_app.rare.wording import caveat
from copilot_app.reasoning.assessment import Assessment, Candidate
from copilot_app.reasoning.cautions import Cautions, cautions
from copilot_app.scores import Score, offered_scores, score_names
from copilot_app.ui.comparison import compare, moves
from copilot_app.ui.consult.actions import matches
from copilot_app.ui.consult.blanks import blanks, units_wanted
from copilot_app.ui.consult.chat import thread
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.consult.exports import DOCUMENTS, document_text
from copilot_app.ui.consult.finding_rows import finding_groups
from copilot_app.ui.consult.finish import default_title
from copilot_app.ui.consult.messages import stray_message
from copilot_app.ui.consult.session import Session
from copilot_app.ui.consult.view import PANES, TABS
from copilot_app.ui.diagram import diagram
from kg_builder.vocabulary.types import Vocabulary

Values = dict[str, Any]

_SHOWN = 5
_COMPARED = 3
_DRAWN = 4
_DRAWN_FINDINGS = 14


@dataclass(frozen=True)
class Opened:
    candidate: Candidate
    cautions: Cautions
    guidance: Guidance


def screen(session: Session) -> Values:
    # First, so that a page that stops asking has the whole opinion.
    writing = bool(session.explanation and session.explanation.running)
    assessment, view = session.assessment, session.view
    tabs = _tabs(assessment, view.tab)
    tab = view.tab if view.tab in tabs else "differential"
    return {
        "session": session,
        "writing": writing,
        "view": view,
        "assessment": assessment,
        "case": assessment.case,
        "pack": session.copilot.graph.pack,
        "panes": PANES,
        "tabs": tabs,
        "tab": tab,
        "examples": examples(),
        "turns": thread(session),
        "stray": stray_message(session),
        "units_wanted": units_wanted(assessment.case),
        "groups": finding_groups(assessment.case, session.copilot.vocabulary),
        "matches": matches(session),
        **(_TAB_VALUES[tab](session, assessment) if tab in _TAB_VALUES else {}),
    }


def _tabs(assessment: Assessment, chosen: str) -> dict[str, str]:
    """Leave out the tabs that have nothing to show."""
    has_content = {
        "plan": assessment.triage.urgency,
        "rare": assessment.rare or chosen == "rare",
        "records": assessment.differential,
        "graph": assessment.differential,
    }
    return {tab: label for tab, label in TABS.items() if has_content.get(tab, True)}


def _differential(session: Session, assessment: Assessment) -> Values:
    view, copilot, graph = session.view, session.copilot, session.copilot.graph
    case, ranked = assessment.case, assessment.differential
    compared = [candidate.condition for candidate in ranked[:_COMPARED]]
    opened = next((c for c in (*ranked, *assessment.cannot_miss) if c.condition.id == view.opened), None)
    rows = list(enumerate(ranked, start=1))[: None if view.all_ten else _SHOWN]
    if opened and all(candidate is not opened for _, candidate in rows):
        rows.append((ranked.index(opened) + 1 if opened in ranked else 0, opened))
    drugs = review_drugs(case, copilot.vocabulary)
    return {
        "rows": rows,
        "opened": opened
        and Opened(opened, cautions(opened.condition, case, copilot.safety), guidance(opened.condition, graph)),
        "moves": moves(session.previous, assessment),
        "ruled_out": [condition for condition in graph.conditions if condition.id in case.ruled_out],
        "compared": compared,
        "comparison": compare(graph, compared, case),
        "scores": [score for score in _offered(session, assessment) if score.value is not None],
        "drugs": drugs,
        "drug_headline": _drug_headline(drugs, copilot.vocabulary),
        "drug_lines": review_lines(drugs, copilot.vocabulary),
    }


def _drug_headline(review: DrugReview, vocabulary: Vocabulary) -> str:
    lines = [*(suspect_line(suspect, vocabulary) for suspect in review.suspects), *load_lines(review, only_high=True)]
    if not lines:
        return "Some were not checked." if review.not_checked else "No well-known side effect fits."
    return lines[0] + f" And {len(lines) - 1} more." * (len(lines) > 1)


def _plan(session: Session, assessment: Assessment) -> Values:
    case, safety = assessment.case, session.copilot.safety
    problems = () if assessment.confidence == "out_of_scope" else assessment.problems
    return {
        "admission": admission_line(assessment.triage),
        "problems": [(problem, cautions(problem.condition, case, safety)) for problem in problems],
    }


def _offered(session: Session, assessment: Assessment) -> list[Score]:
    """Those that fit come first, so that a score does not move when it is opened."""
    vocabulary = session.copilot.vocabulary
    fitting = offered_scores(replace(assessment, asked_scores=()), vocabulary)
    order = (*(score.id for score in fitting), *session.view.asked_scores)
    return offered_scores(replace(assessment, asked_scores=order), vocabulary) if session.view.asked_scores else fitting


def _scores(session: Session, assessment: Assessment) -> Values:
    scores = _offered(session, assessment)
    shown = {score.id for score in scores}
    return {
        "scores": scores,
        "blanks": blanks(scores, session.copilot.vocabulary),
        "other_scores": {key: names[0] for key, names in score_names().items() if key not in shown},
    }


def _rare(session: Session, _: Assessment) -> Values:
    return {"rare": session.rare_diseases(), "rare_caveat": caveat}


def _graph(session: Session, assessment: Assessment) -> Values:
    graph, drawn = session.copilot.graph, assessment.differential[:_DRAWN]
    conditions = [candidate.condition for candidate in drawn]
    weighed = [w.finding for c in drawn for w in (*c.supporting[:5], *c.opposing[:2])]
    unknown = [row.finding for row in compare(graph, conditions, assessment.case) if row.status is None]
    findings = [*list(dict.fromkeys(weighed))[: _DRAWN_FINDINGS - 4], *unknown][:_DRAWN_FINDINGS]
    return {"diagram": diagram(graph, conditions, findings, assessment.case)}


def _note(session: Session, _: Assessment) -> Values:
    return {"documents": DOCUMENTS, "text": document_text(session)}


def _finish(session: Session, assessment: Assessment) -> Values:
    leaders = [candidate.condition for candidate in assessment.differential]
    others = sorted(c.name for c in session.copilot.graph.conditions if c not in leaders)
    return {
        "title": session.title or default_title(session),
        "keep_days": consultation_settings().keep_days,
        "diagnoses": [*(condition.name for condition in leaders), *others],
    }


_TAB_VALUES: dict[str, Callable[[Session, Assessment], Values]] = {
    "differential": _differential,
    "plan": _plan,
    "scores": _scores,
    "rare": _rare,
    "graph": _graph,
    "note": _note,
    "finish": _finish,
}
