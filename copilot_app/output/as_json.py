"""An assessment in the JSON form that users' scripts depend on. Keys are added, never removed or renamed."""

from dataclasses import asdict
from typing import Any

from copilot_app.drugs import review_drugs, review_json
from copilot_app.model.explanation.briefing import Briefing
from copilot_app.model.explanation.sentence_templates import built_explanation
from copilot_app.output.current import as_number, current, measurements
from copilot_app.output.safety import triage_json
from copilot_app.reasoning.assessment import Assessment, Candidate, ModelOpinion, Weight
from copilot_app.reasoning.families import FamilyShare
from copilot_app.reasoning.problems import Problem
from copilot_app.scores import Score, offered_scores
from kg_builder.packs.types import Condition, Family
from kg_builder.reading.types import Mention, Phrase
from kg_builder.vocabulary.types import Vocabulary

SCHEMA = 1


def as_json(assessment: Assessment, vocabulary: Vocabulary, case_id: object = None) -> dict[str, Any]:
    case = assessment.case
    return {
        "schema": SCHEMA,
        "id": case_id,
        "pack": assessment.pack,
        "versions": dict(assessment.versions),
        "patient": {"age_years": as_number(case.patient.age_years), "sex": case.patient.sex},
        "findings": [_finding(mention, vocabulary) for mention in case.mentions],
        "current": current(case, vocabulary),
        "measurements": measurements(case),
        "unread": [_phrase(phrase) for phrase in case.unread],
        "differential": [_candidate(candidate) for candidate in assessment.differential],
        "problems": [_problem(problem) for problem in assessment.problems],
        "treatment_clashes": [
            {"treating": c.treating.id, "harms": c.harms.id, "text": c.text} for c in assessment.clashes
        ],
        "families": [_family(share) for share in assessment.families],
        **triage_json(assessment.triage),
        "confidence": assessment.confidence,
        "unexplained": [{"finding": finding} for finding in assessment.unexplained],
        "subcategories": [{"name": name, "probability": round(share, 4)} for name, share in assessment.subcategories],
        "also_consider": [{"id": condition} for condition in assessment.also_consider],
        "rare": [disease.as_json() for disease in assessment.rare],
        "differences": [asdict(difference) for difference in assessment.differences],
        "similar_records": [
            {
                "id": match.record.id,
                "origin": match.record.origin,
                "diagnosis": match.record.diagnosis,
                "similarity": round(match.similarity, 3),
                "shared": list(match.shared),
            }
            for match in assessment.similar_records
        ],
        "questions": [{"text": q.text, "findings": list(q.findings), "why": q.why} for q in assessment.questions],
        "settled": assessment.settled,
        "conflicts": [asdict(conflict) for conflict in case.conflicts],
        "suggestions": [{**_phrase(s.phrase), "finding": s.finding} for s in case.suggestions],
        "working_diagnosis": [_phrase(phrase) for phrase in case.working_diagnosis],
        "scores": [_score(score) for score in offered_scores(assessment, vocabulary)],
        "drugs": review_json(review_drugs(case, vocabulary)),
        "notices": [{"text": notice} for notice in assessment.notices],
        "explanation": built_explanation(Briefing(assessment, vocabulary)) if assessment.differential else None,
        "model": _opinion(assessment.model) if assessment.model else None,
    }


def _opinion(opinion: ModelOpinion) -> dict[str, Any]:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(opinion).items()}


def _score(score: Score) -> dict[str, Any]:
    return {
        "id": score.id,
        "name": score.name,
        "value": as_number(score.value),
        "highest": as_number(score.highest),
        "unit": score.unit or None,
        "missing": [{"name": item.name, "findings": list(item.ask)} for item in score.missing],
        "items": [{"name": i.name, "points": as_number(i.points), "given": list(i.given)} for i in score.items],
        "meaning": score.meaning,
        "source": score.source,
    }


def _named(named: Condition | Family, probability: float) -> dict[str, Any]:
    return {"id": named.id, "name": named.name, "probability": int(probability * 10_000) / 10_000}


def _problem(problem: Problem) -> dict[str, Any]:
    return _named(problem.condition, problem.probability) | {"findings": list(problem.findings), "known": problem.known}


def _family(share: FamilyShare) -> dict[str, Any]:
    return _named(share.family, share.probability) | {"members": [_named(*member) for member in share.members]}


def _phrase(phrase: Phrase) -> dict[str, Any]:
    return {"text": phrase.text, "message": phrase.message, "span": list(phrase.span)}


def _finding(mention: Mention, vocabulary: Vocabulary) -> dict[str, Any]:
    return {
        "id": mention.finding,
        "name": vocabulary[mention.finding].name,
        "status": mention.status,
        "subject": mention.subject,
        "time": mention.time,
        "message": mention.message,
        "span": list(mention.span) if mention.span else None,
        "value": as_number(mention.value),
        "unit": mention.unit,
        "comparator": mention.measurement and mention.measurement.comparator,
        "salience": mention.salience,
        "side": mention.side,
        "duration_days": as_number(mention.duration_days),
    }


def _weights(weights: tuple[Weight, ...]) -> list[dict[str, Any]]:
    return [{"finding": w.finding, "weight": round(w.weight, 2), "status": w.status} for w in weights]


def _candidate(candidate: Candidate) -> dict[str, Any]:
    condition = candidate.condition
    return {
        "id": condition.id,
        "name": condition.name,
        "synonyms": list(condition.synonyms),
        "icd10": list(condition.icd10),
        "category": condition.category,
        "subcategory": condition.subcategory,
        "probability": int(candidate.probability * 10_000) / 10_000,
        "for": _weights(candidate.supporting),
        "against": _weights(candidate.opposing),
        "complication_of": [{"id": cause} for cause in candidate.complicates],
    }
