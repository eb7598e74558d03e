"""One patient's chart as a case: coded results, the background and the notes of one encounter. Nothing is stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import date
from typing import NoReturn

from ehr_store.deidentify.scrub import deidentify
from ehr_store.keys import is_distinctive
from ehr_store.sources.encounters import Person
from ehr_store.sources.fhir import background
from ehr_store.sources.fhir.current_visit import CurrentVisit, current_visit
from ehr_store.sources.fhir.documents import attachments, text_of
from ehr_store.sources.fhir.origins import Origins
from ehr_store.sources.fhir.resources import (
    MALFORMED,
    VOID,
    Resource,
    as_list,
    date_of,
    displays,
    in_order,
    is_well_dated,
    person_of,
    plain_name,
    relative,
    resources_of,
    status_of,
    time_of,
)
from ehr_store.sources.fhir.results import read_results
from ehr_store.sources.files import uploaded_files
from ehr_store.sources.values import age_between
from ehr_store.sources.visits import BadRow
from kg_builder.reading.types import MAX_CHARACTERS, Measurement, Patient
from kg_builder.runtime.errors import InputError

RECENT_DAYS = 2
_UNTRUE = (*VOID, "refuted")
_DETAILS = ("Observation", "DiagnosticReport", "DocumentReference")
_UNREAD_KINDS = ("Composition", "ClinicalImpression", "QuestionnaireResponse")  # which can hold a note
_NAMED = 8

Kinds = defaultdict[str, list[Resource]]


@dataclass(frozen=True)
class Chart:
    patient: Patient
    measurements: tuple[Measurement, ...]
    texts: tuple[str, ...]  # de-identified
    notices: tuple[str, ...]  # how old it is, and what could not be read
    days_old: int
    banner: str = field(default="", repr=False)  # the name and date of birth: for the screen, and never stored
    numbers: tuple[str, ...] = field(default=(), repr=False)  # the MRN and the like, by which the case can be deleted
    gaps: tuple[str, ...] = ()  # what was not read, with no word of the chart
    has_died: bool = False
    has_unread_critical: bool = False  # a number that the laboratory marks as critical is not counted
    has_critical_in_words: bool = False  # such as a culture, which the reader may not know


def uploaded_chart(name: str, content: bytes) -> Chart:
    def refuse(place: str, reason: object) -> NoReturn:
        raise InputError(f"{place}: {reason}")

    with ExitStack() as archives:
        files = uploaded_files(name, content, archives)
        found = [resource | {"fullUrl": url} for file in files for _, url, resource in resources_of(file, refuse)]
    return read_chart(found, name)


def read_chart(resources: Iterable[Resource], place: str, encounter_id: str = "") -> Chart:
    """Read the encounter with this id, or else the latest."""
    kinds: Kinds = defaultdict(list)
    try:
        for resource in resources:
            states = (resource.get(key) for key in ("status", "docStatus", "verificationStatus"))
            if not any(status_of(state) in _UNTRUE for state in states):
                kinds[resource["resourceType"]].append(resource)
        if (patients := len(kinds["Patient"])) != 1:
            raise BadRow(f"this holds {patients} patients. Give a FHIR bundle of one.")
        return _chart(kinds, encounter_id)
    except BadRow as error:
        raise InputError(f"{place}: {error}") from error
    except MALFORMED as error:
        raise InputError(f"{place}: a resource does not have the shape that FHIR R4 gives it.") from error


def _chart(kinds: Kinds, encounter_id: str) -> Chart:
    notices = list(_drop_other_patients(kinds))
    names = sorted(as_list(kinds["Patient"][0].get("name")), key=_name_rank)
    person, current = person_of(kinds["Patient"][0] | {"name": names}, ""), current_visit(kinds, encounter_id)
    visit = current.encounter
    observations, reports, documents = (sorted(filter(current.has, kinds[kind]), key=in_order) for kind in _DETAILS)
    documents = reports + ([d for d in documents if status_of(d.get("status")) != "superseded"] or documents)
    known = [*person.identifiers, *displays(visit), *displays(documents)]

    def scrub(text: str) -> str:
        return deidentify(text[:MAX_CHARACTERS], known)

    origins = Origins([*kinds["Specimen"], *kinds["DiagnosticReport"], *kinds["Observation"]])
    results = read_results(observations, origins)
    notes, unread = _notes(documents, kinds["Binary"])
    seen = date_of(time_of(visit)) or date.today()
    latest = max([seen, *filter(None, (date_of(time_of(each)) for each in (*observations, *documents)))])
    operations, procedures = background.recent_procedures(kinds["Procedure"], latest)
    own = list(filter(current.has, kinds["Condition"]))
    texts = [
        *background.section("Reason for visit", map(scrub, _reasons(current, kinds["Condition"]))),
        *map(scrub, notes),
        *background.section("Results", map(scrub, results.in_words)),
        *background.sections(kinds, own, scrub),
        *background.section("Surgical history", map(scrub, operations)),
    ]
    if sum(map(len, texts)) > MAX_CHARACTERS:
        raise BadRow(f"the case is over the limit of {MAX_CHARACTERS:,} characters. Paste the main note.")
    days_old = max((date.today() - latest).days, 0)
    notices += _listed("The laboratory marks these as critical", map(scrub, results.critical_in_words))
    notices += [_age_notice(latest, days_old)] * (days_old > RECENT_DAYS)
    notices += _listed("These results are not ones that DxPilot reads, and are not counted", map(scrub, results.unused))
    notices += _listed("These tests gave no result", map(scrub, results.failed))
    notices += _listed(
        "The laboratory comments on these specimens, whose results still count", map(scrub, results.doubted)
    )
    notices += _listed("These procedures are not counted", map(scrub, procedures))
    notices += _listed("These documents could not be read", map(scrub, unread))
    gaps = _left_out(kinds, current, results.survey_answers)
    notices += gaps
    gaps += [f"Documents that could not be read: {len(unread)}."] * bool(unread)
    has_died = any(kinds["Patient"][0].get(key) for key in ("deceasedBoolean", "deceasedDateTime"))
    notices += ["The chart says that this patient has died."] * has_died
    years = age_between(person.born, seen)
    patient = Patient(None if years is None else min(years, 90), person.sex)
    numbers = (*person.numbers, *filter(is_distinctive, [str(kinds["Patient"][0].get("id") or "")]))
    return Chart(
        patient,
        results.measurements,
        tuple(texts),
        tuple(notices),
        days_old,
        _banner(person),
        numbers,
        tuple(gaps),
        has_died,
        has_unread_critical=results.has_unread_critical,
        has_critical_in_words=bool(results.critical_in_words),
    )


def _drop_other_patients(kinds: Kinds) -> Iterator[str]:
    patient = kinds["Patient"][0]
    own = (f"Patient/{patient.get('id')}", patient.get("fullUrl"))
    for kind, resources in kinds.items():
        links = [str((each.get("subject") or each.get("patient") or {}).get("reference") or "") for each in resources]
        others = [link not in own and relative(link) not in own and "Patient/" in link for link in links]
        if patient.get("id") and any(others):
            resources[:] = [each for each, other in zip(resources, others, strict=True) if not other]
            yield f"{sum(others)} {kind} resources are about another patient, and were left out."


def _reasons(current: CurrentVisit, conditions: Sequence[Resource]) -> list[str]:
    visit = current.encounter
    names = {f"Condition/{each.get('id')}": plain_name(each.get("code")) for each in conditions}
    names |= {each["fullUrl"]: plain_name(each.get("code")) for each in conditions if each.get("fullUrl")}
    links = [str(link.get("reference")) for link in as_list(visit.get("reasonReference"))]
    linked = [names.get(link) or names.get(relative(link), "") for link in links]
    complaints = [each.get("code") for each in conditions if background.is_complaint(each) and current.has(each)]
    return [*map(plain_name, [*as_list(visit.get("reasonCode")), *complaints]), *linked]


def _left_out(kinds: Kinds, visit: CurrentVisit, survey_answers: int) -> list[str]:
    counts = {
        "Results and notes of the same days that were left out, being of another encounter": sum(
            visit.spans(each) and not visit.has(each) for kind in _DETAILS for each in kinds[kind]
        ),
        "Results and notes that were left out, since their dates are not written as FHIR requires": sum(
            not is_well_dated(each) and not visit.has(each) for kind in _DETAILS for each in kinds[kind]
        ),
        "Active drugs whose names the chart does not give": [name for name, _ in background.drugs(kinds)].count(""),
        "Answers to questionnaires, which DxPilot does not read": survey_answers,
        **{f"{kind} resources, which DxPilot does not read": len(kinds[kind]) for kind in _UNREAD_KINDS},
    }
    return [f"{what}: {count}." for what, count in counts.items() if count]


def _notes(documents: Sequence[Resource], binaries: Sequence[Resource]) -> tuple[list[str], list[str]]:
    """Return the texts, and the names of the documents that have a form and no text."""
    by_link = {link: each for each in binaries for link in (f"Binary/{each.get('id')}", each.get("fullUrl") or "")}
    texts = [text_of(document, by_link) for document in documents]
    unread = [
        plain_name(document.get("type") or document.get("code")) or "a note"
        for document, text in zip(documents, texts, strict=True)
        if not text and attachments(document)
    ]
    return list(dict.fromkeys(filter(None, texts))), unread


def _listed(opening: str, items: Iterable[str]) -> list[str]:
    listed = list(dict.fromkeys(items))
    more = f"; and {len(listed) - _NAMED} more" * (len(listed) > _NAMED)
    return [f"{opening}: {'; '.join(listed[:_NAMED])}{more}."] if listed else []


def _age_notice(latest: date, days: int) -> str:
    ago = f"{days} days" if days < 60 else f"{days // 30} months" if days < 730 else f"{days // 365} years"
    return f"This visit is {ago} old, from {latest:%B %Y}. Its findings, and the age, are as they were then."


def _name_rank(name: Resource) -> tuple[bool, bool]:
    """The official name comes first, and one that is no longer used last."""
    is_former = name.get("use") in ("old", "maiden") or bool((name.get("period") or {}).get("end"))
    return is_former, name.get("use") != "official"


def _banner(person: Person) -> str:
    born = f"born {person.born.isoformat()}" if person.born else ""
    return ", ".join(filter(None, [person.name or "Name not given", born, *person.numbers[:1]]))
