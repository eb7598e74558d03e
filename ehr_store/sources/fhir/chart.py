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
from ehr_store.sources.fhir.coma_score import with_coma_scores
from ehr_store.sources.fhir.concepts import is_one_of
from ehr_store.sources.fhir.contained import with_contained
from ehr_store.sources.fhir.current_visit import DETAILS, CurrentVisit, current_visit
from ehr_store.sources.fhir.documents import attachments, text_and_doubt
from ehr_store.sources.fhir.drugs import drop_lapsed, uncounted_drugs
from ehr_store.sources.fhir.notices import age_notice, bare_codes, critical_elsewhere, empty_documents, left_out, listed
from ehr_store.sources.fhir.origins import Origins
from ehr_store.sources.fhir.resources import (
    MALFORMED,
    VOID,
    Resource,
    as_list,
    date_of,
    displays,
    fhir_codes,
    in_order,
    person_of,
    plain_name,
    relative,
    resources_of,
    status_of,
    time_of,
)
from ehr_store.sources.fhir.results import baselines, read_results
from ehr_store.sources.fhir.statuses import read_statuses, status_kind
from ehr_store.sources.files import uploaded_files
from ehr_store.sources.values import age_between, read_sex
from ehr_store.sources.visits import BadRow
from kg_builder.reading.types import MAX_CHARACTERS, Measurement, Patient, Sex
from kg_builder.runtime.errors import InputError

RECENT_DAYS = 2
_UNTRUE = (*VOID, "refuted")
_BIRTH_SEX = "us-core-birthsex"
_ONLY_SUPERSEDED = (
    "The notes that were read are marked as superseded, and the chart holds no later version. Check them."
)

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
    unread_critical: tuple[str, ...] = ()  # numbers that the laboratory marks as critical, and that are not counted
    critical_in_words: tuple[str, ...] = ()  # the labels of such as a culture, which the reader may not know
    has_alarming_answer: bool = False  # to a question about suicide that is not read
    has_unread_story: bool = False  # why the patient came is only in unreadable notes, or in bare codes
    critical_elsewhere: tuple[str, ...] = ()  # the labels of critical results that are left out as another encounter's
    conclusions: tuple[str, ...] = ()  # those of `texts` that are a report's conclusion and no more


@dataclass(frozen=True)
class _Notes:
    texts: list[str]
    unread: list[str]  # the names of those with a form and no text
    empty: list[Resource]  # those with neither
    has_note: bool  # something other than a test's report was read
    doubts: list[str]  # such as that struck-out words were left out
    conclusions: list[str]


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
    untrue: set[str] = set()
    try:
        for resource in with_contained(resources):
            states = (resource.get(key) for key in ("status", "docStatus", "verificationStatus"))
            if not any(status_of(state) in _UNTRUE for state in states):
                kinds[resource["resourceType"]].append(resource)
            else:
                untrue.update(
                    filter(None, [f"{resource['resourceType']}/{resource.get('id')}", resource.get("fullUrl")])
                )
        for visit in kinds["Encounter"]:  # a link's display would bring back a reason that was withdrawn
            links = as_list(visit.get("reasonReference"))
            visit["reasonReference"] = [each for each in links if _leads_outside(each, untrue)]
        if (patients := len(kinds["Patient"])) != 1:
            raise BadRow(f"this holds {patients} patients. Give a FHIR bundle of one.")
        return _chart(kinds, encounter_id)
    except BadRow as error:
        raise InputError(f"{place}: {error}") from error
    except MALFORMED as error:
        raise InputError(f"{place}: a resource does not have the shape that FHIR R4 gives it.") from error


def _leads_outside(link: Resource, targets: set[str]) -> bool:
    reference = str(link.get("reference"))
    return targets.isdisjoint([reference, relative(reference)])


def _chart(kinds: Kinds, encounter_id: str) -> Chart:
    notices = list(_drop_other_patients(kinds))
    (patient,) = kinds["Patient"]
    person = person_of(patient | {"name": sorted(as_list(patient.get("name")), key=_name_rank)}, "")
    current = current_visit(kinds, encounter_id)
    observations, reports, documents = (sorted(filter(current.has, kinds[kind]), key=in_order) for kind in DETAILS)
    standing = _not_replaced(documents)
    outdated = [_ONLY_SUPERSEDED] * bool(documents and not standing)
    documents = reports + (standing or documents)
    known = [*person.identifiers, *displays(current.encounter), *displays(documents)]

    def scrub(text: str) -> str:
        return deidentify(text[:MAX_CHARACTERS], known)

    seen = date_of(time_of(current.encounter)) or date.today()
    latest = max([seen, *filter(None, (date_of(time_of(each)) for each in (*observations, *documents)))])
    days_old, years = max((date.today() - latest).days, 0), age_between(person.born, seen)
    origins = Origins([*kinds["Specimen"], *kinds["DiagnosticReport"], *kinds["Observation"]])
    results = read_results(with_coma_scores([each for each in observations if not status_kind(each)]), origins)
    diagnoses = list(filter(current.has, kinds["Condition"]))
    statuses = read_statuses(kinds, observations, diagnoses, latest, years)
    handouts = [each for each in documents if is_one_of(each.get("type"), fhir_codes()["handouts"])]
    notes = _notes([each for each in documents if each not in handouts], kinds["Binary"])
    reasons = _reasons(current, kinds["Condition"])
    operations, treatments, procedures = background.recent_procedures(kinds["Procedure"], latest)
    lapsed = drop_lapsed(kinds, latest)
    texts = [
        *background.section("Reason for visit", map(scrub, reasons)),
        *background.section("From the chart", [*statuses.sentences, *treatments]),
        *map(scrub, notes.texts),
        *background.section("Results", map(scrub, results.in_words)),
        *background.sections(kinds, diagnoses, seen, scrub),
        *background.section("Social history", [statuses.smoking]),
        *background.section("Surgical history", map(scrub, operations)),
    ]
    if sum(map(len, texts)) > MAX_CHARACTERS:
        raise BadRow(f"the case is over the limit of {MAX_CHARACTERS:,} characters. Paste the main note.")
    notices += listed("The laboratory marks these as critical", map(scrub, results.critical_in_words))
    elsewhere = tuple(map(scrub, critical_elsewhere(kinds["Observation"], current)))
    notices += listed("These results of another encounter are marked critical, and are not counted", elsewhere)
    notices += listed("These answers about suicide are not counted, and need attention", map(scrub, results.alarming))
    notices += [age_notice(latest, days_old)] * (days_old > RECENT_DAYS) + statuses.notices
    empty = empty_documents(notes.empty, kinds["Observation"])
    named = {
        "These results are not ones that DxPilot reads, and are not counted": [*statuses.unread, *results.unused],
        "These tests gave no result": [*results.failed, *map(_document_name, empty)],
        "These comments on vital signs are not read": results.remarks,
        "The laboratory comments on these specimens, whose results still count": results.doubted,
        "These results were corrected, or were spoilt and repeated, and are not counted": results.replaced,
        "These drugs are not on the active list, and are not counted": uncounted_drugs(kinds, latest),
        "These drugs are marked active, but their orders ended long ago, and they are not counted": lapsed,
        "These problems are unconfirmed, and are not counted": background.suspected_earlier(
            kinds["Condition"], diagnoses
        ),
        "These procedures are not counted": procedures,
        "These documents are written for the patient, and are not read": map(_document_name, handouts),
        "These documents could not be read": notes.unread,
    }
    notices += [notice for opening, names in named.items() for notice in listed(opening, map(scrub, names))]
    gaps = left_out(kinds, current, results.survey_answers) + outdated + notes.doubts
    only_named = {
        "Documents that could not be read": len(notes.unread),
        "Results that are not counted": len(results.unused),
        "Drugs that are not counted, since their orders ended long ago": len(lapsed),
    }
    has_died = any(patient.get(key) for key in ("deceasedBoolean", "deceasedDateTime"))
    notices += gaps + ["The chart says that this patient has died."] * has_died
    sex = _birth_sex(patient) or person.sex
    if person.sex and sex != person.sex:
        notices.append(f"The chart's gender is {person.sex}. The sex recorded at birth, {sex}, is used here.")
    return Chart(
        Patient(None if years is None else min(years, 90), sex),
        (*baselines(kinds["Observation"], results.measurements, origins, seen), *results.measurements),
        tuple(texts),
        tuple(notices),
        days_old,
        _banner(person),
        (*person.numbers, *filter(is_distinctive, [str(patient.get("id") or "")])),
        (*gaps, *(f"{what}: {count}." for what, count in only_named.items() if count)),
        has_died,
        unread_critical=tuple(map(scrub, results.unread_critical)),
        critical_in_words=tuple(map(scrub, results.critical_labels)),
        has_alarming_answer=bool(results.alarming),
        has_unread_story=not notes.has_note and bool(notes.unread or (bare_codes(kinds, current) and not any(reasons))),
        critical_elsewhere=elsewhere,
        conclusions=tuple(map(scrub, notes.conclusions)),
    )


def _not_replaced(documents: Sequence[Resource]) -> list[Resource]:
    """An EHR may leave a note current although a later one says that it replaces it."""
    relations = (each for document in documents for each in as_list(document.get("relatesTo")))
    targets = (each.get("target") or {} for each in relations if each.get("code") == "replaces")
    replaced = {relative(target["reference"]) for target in targets if target.get("reference")}
    return [
        each
        for each in documents
        if status_of(each.get("status")) != "superseded"
        and replaced.isdisjoint([f"DocumentReference/{each.get('id')}", each.get("fullUrl")])
    ]


def _birth_sex(patient: Resource) -> Sex | None:
    given = [each for each in as_list(patient.get("extension")) if str(each.get("url")).endswith(_BIRTH_SEX)]
    return read_sex(str(given[0].get("valueCode"))) if given else None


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
    names |= {f"#{each.get('id')}": plain_name(each.get("code")) for each in as_list(visit.get("contained"))}
    links = [(str(link.get("reference")), link.get("display")) for link in as_list(visit.get("reasonReference"))]
    linked = [names.get(link) or names.get(relative(link)) or plain_name({"text": shown}) for link, shown in links]
    stated = [each for each in conditions if background.is_complaint(each) or background.is_symptom(each)]
    complaints = [each.get("code") for each in stated if current.has(each)]
    return [*map(plain_name, [*as_list(visit.get("reasonCode")), *complaints]), *linked]


def _notes(documents: Sequence[Resource], binaries: Sequence[Resource]) -> _Notes:
    by_link = {link: each for each in binaries for link in (f"Binary/{each.get('id')}", each.get("fullUrl") or "")}
    read = [text_and_doubt(document, by_link) for document in documents]
    texts = [text for text, _ in read]
    unread = [each for each, text in zip(documents, texts, strict=True) if not text and attachments(each)]
    kinds_read = {each["resourceType"] for each, text in zip(documents, texts, strict=True) if text}
    return _Notes(
        list(dict.fromkeys(filter(None, texts))),
        list(map(_document_name, unread)),
        [each for each, text in zip(documents, texts, strict=True) if not (text or attachments(each))],
        "DocumentReference" in kinds_read,
        list(dict.fromkeys(doubt for _, doubt in read if doubt)),
        [text for each, text in zip(documents, texts, strict=True) if text and not attachments(each)],
    )


def _document_name(document: Resource) -> str:
    return plain_name(document.get("type") or document.get("code")) or "a note"


def _name_rank(name: Resource) -> tuple[bool, bool]:
    """The official name comes first, and one that is no longer used last."""
    is_former = name.get("use") in ("old", "maiden") or bool((name.get("period") or {}).get("end"))
    return is_former, name.get("use") != "official"


def _banner(person: Person) -> str:
    born = f"born {person.born.isoformat()}" if person.born else ""
    return ", ".join(filter(None, [person.name or "Name not given", born, *person.numbers[:1]]))
