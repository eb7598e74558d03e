"""Take a GA4GH phenopacket as a case, and write one for a genetics referral."""

import re
import uuid
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Recorded
from copilot_app.rare.phenotypes import Phenotype, phenotypes_of
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.reading.types import Mention, Patient, Status
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.load import load_vocabulary

if TYPE_CHECKING:
    from copilot_app.rare.phenopacket_schema import Phenopacket

_OWN_KEY = re.compile(r'\b(?:phenotypic_?features|phenopacket_?schema_?version)"?\s*:', re.IGNORECASE)
_NOT_READ = ("measurements", "diseases", "interpretations", "medical_actions", "biosamples")


def is_phenopacket(text: str) -> bool:
    return bool(_OWN_KEY.search(text))


def read_phenopacket(text: str) -> Recorded:
    """Return the patient's age, sex and phenotypic features. What else the phenopacket holds is named in a notice."""
    packet, graph = _parsed(text), load_rare_graph()
    statuses: dict[str, Status] = {}
    over, unknown = set(), []
    for feature in packet.phenotypic_features:
        if not (term := graph.resolve(feature.type.id)):
            unknown.append(f"{feature.type.label} ({feature.type.id})".strip())
        elif statuses.get(term) != "present":
            statuses[term] = "absent" if feature.excluded else "present"
            over |= {term} if feature.resolution is not None else set()
    if not statuses:
        raise InputError(f"The phenopacket has no phenotypic feature that HPO's release {graph.version} knows.")
    findings = {term: _findings(term, status) for term, status in statuses.items()}
    there = {finding for term, status in statuses.items() if status == "present" for finding in findings[term]}
    mentions = (
        Mention(finding, statuses[term], time="past" if term in over else "current")
        for term in statuses
        for finding in findings[term]
        if statuses[term] == "present" or finding not in there
    )
    only_rare = [graph.names[term] for term, status in statuses.items() if status == "present" and not findings[term]]
    subject = packet.subject
    notices = {
        f"Not read, since HPO's release {graph.version} has no such abnormality": unknown,
        "Read by the code, although the label names another feature": list(_mislabelled(packet)),
        "Given as both present and excluded, and read as present": _contradicted(packet, statuses),
        "Sex not read, since it is not MALE or FEMALE": [subject.sex] if subject.has_unreadable_sex else [],
        "Age not read, since the phenopacket gives": subject.unread_age,
        "Assessed as if alive, although the phenopacket gives": ["the status DECEASED"] if subject.has_died else [],
        "Counted only for rare diseases": only_rare,
        "Parts of the phenopacket that are not read": [p.replace("_", " ") for p in _NOT_READ if getattr(packet, p)],
    }
    return Recorded(
        subject.patient,
        mentions=tuple(dict.fromkeys(mentions)),
        notices=tuple(f"{label}: {'; '.join(items)}." for label, items in notices.items() if items),
        phenotypes=tuple(statuses.items()),
        patient_numbers=(subject.id,) if subject.id else (),
    )


def _mislabelled(packet: "Phenopacket") -> Iterator[str]:
    """A label that HPO does not know may be a translation, and one of a broader or narrower term a former name."""
    graph = load_rare_graph()
    for given in (feature.type for feature in packet.phenotypic_features):
        term, named = graph.resolve(given.id), load_lexicon().matcher.term_named(given.label)
        if not (term and named) or given.label == graph.names[term]:
            continue
        if term not in graph.ancestors(named) and named not in graph.ancestors(term):
            yield f"{given.id} is {graph.names[term]}, not {given.label}"


def _contradicted(packet: "Phenopacket", statuses: Mapping[str, Status]) -> list[str]:
    """A term is also present where a form of it is: a tonic-clonic seizure is a seizure."""
    graph = load_rare_graph()
    excluded = {graph.resolve(feature.type.id) for feature in packet.phenotypic_features if feature.excluded}
    there = graph.implied(term for term, status in statuses.items() if status == "present")
    return [graph.names[term] for term in statuses if term in there and term in excluded]


def _parsed(text: str) -> "Phenopacket":
    from pydantic import ValidationError

    from copilot_app.rare.phenopacket_schema import Document

    try:
        document = Document.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "it must be one JSON object, with no other text"
        raise InputError(f"The phenopacket cannot be read ({place}): {first['msg']}.") from error
    if document.members:
        raise InputError("This is a cohort. Give the phenopacket of one patient.")
    return document.proband or document


def _findings(term: str, status: Status) -> list[str]:
    """Return our findings for a term. One that is present also gives what its name would give in a note, and the
    nearest finding that it implies. It implies no past illness: a lipoma is a "Neoplasm" in HPO, but no cancer."""
    if status == "absent":
        return list(filter(None, [_same_finding(term)]))
    above = filter(None, map(_same_finding, load_rare_graph().ancestors(term)))
    nearest = next((finding for finding in above if not finding.startswith("history_")), None)
    return list(filter(None, [_same_finding(term) or _named_finding(term), nearest]))


def _named_finding(term: str) -> str | None:
    """Only the term's name counts, since its lay synonyms are too loose: "Protruding tongue" is no dystonia."""
    finding, name = load_lexicon().read_as.get(term), load_rare_graph().names[term]
    return finding if finding and name.lower() in map(str.lower, load_vocabulary()[finding].synonyms) else None


def _same_finding(term: str) -> str | None:
    lexicon = load_lexicon()
    finding = lexicon.read_as.get(term)
    return finding if finding and lexicon.implied.get(finding) == term else None


def as_phenopacket(case: Case) -> dict[str, Any]:
    """Return the case in version 2 of the schema, with no identifier, no text of the note and no diagnosis."""
    graph = load_rare_graph()
    if not (features := list(_features(case))):
        raise InputError("No finding of this case has an HPO term, so there is nothing to put in a phenopacket.")
    ontology = {
        "id": "hp",
        "name": "Human Phenotype Ontology",
        "url": "http://purl.obolibrary.org/obo/hp.owl",
        "version": graph.version,
        "namespacePrefix": "HP",
        "iriPrefix": "http://purl.obolibrary.org/obo/HP_",
    }
    return {
        "id": str(uuid.uuid4()),
        "subject": _subject(case.patient),
        "phenotypicFeatures": features,
        "metaData": {
            "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "createdBy": "DxPilot",
            "resources": [ontology],
            "phenopacketSchemaVersion": "2.0",
        },
    }


def _features(case: Case) -> Iterator[Mapping[str, Any]]:
    """The schema cannot say "possible", so what is only suspected is left out."""
    graph, phenotypes = load_rare_graph(), phenotypes_of(case)
    there = graph.implied(phenotype.term for phenotype in phenotypes if phenotype.status != "absent")
    for phenotype in phenotypes:
        feature = {"type": {"id": phenotype.term, "label": graph.names[phenotype.term]}}
        if phenotype.status == "present":
            yield {**feature, **_resolution(case.patient)} if _has_resolved(phenotype, case) else feature
        elif phenotype.term not in there:
            yield {**feature, "excluded": True}


def _has_resolved(phenotype: Phenotype, case: Case) -> bool:
    """What a note only lists as past history, such as cataracts, may still be there. A coded past has ended."""
    mentions = [case.stated[finding] for finding in phenotype.findings if finding in case.stated]
    return bool(mentions) and all(m.resolved or (m.time == "past" and m.span is None) for m in mentions)


def _resolution(patient: Patient) -> dict[str, Any]:
    """The schema asks when a feature ended. All that is known is that it was between birth and now."""
    years = patient.age_years
    when = {} if years is None else {"ageRange": {"start": _age(0), "end": _age(years)}}
    return {"description": "Resolved", "resolution": when}


def _subject(patient: Patient) -> dict[str, Any]:
    subject: dict[str, Any] = {"id": "patient", "sex": (patient.sex or "unknown_sex").upper()}
    if patient.age_years is not None:
        subject["timeAtLastEncounter"] = {"age": _age(patient.age_years)}
    return subject


def _age(years: float) -> dict[str, str]:
    months = round(years * 12)
    duration = f"P{round(years * 365.25)}D" if months < 3 else f"P{months // 12}Y{months % 12}M"
    return {"iso8601duration": duration.replace("Y0M", "Y")}
