"""Read FHIR R4: bundles, single resources and bulk NDJSON, in any order and across files."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import islice

from ehr_store.sources.encounters import UNRANKED, Encounter, Export
from ehr_store.sources.fhir_parts import (
    MALFORMED,
    VOID,
    Resource,
    as_list,
    attached_text,
    attachments,
    date_of,
    displays,
    identifying,
    is_icd10,
    name_of,
    observation_of,
    person_of,
    reference_of,
    resources_of,
    status_of,
)
from ehr_store.sources.files import SourceFile
from ehr_store.sources.jsonfiles import read_objects
from ehr_store.sources.tables import ignore
from ehr_store.sources.visits import BadRow, Reject, StatedDiagnosis, Visit

_DETAILS = ("Observation", "DocumentReference", "DiagnosticReport")


def is_fhir(file: SourceFile) -> bool:
    return any("resourceType" in value for _, value in islice(read_objects(file, ignore), 5))


def read_visits(files: Sequence[SourceFile], reject: Reject, notice: Callable[[str], None]) -> Iterator[Visit]:
    """Read the files twice: first to learn which encounters have a diagnosis, then for the details of those."""
    reader = _Reader(reject)
    with_details = [file for file in files if reader.read_outline(file)]
    reader.link()
    for file in with_details:
        reader.read_details(file)
    for what, count in reader.passed_over.items():
        notice(f"FHIR: {count:,} {what}.")
    yield from reader.export.visits(reject)


class _Reader:
    def __init__(self, reject: Reject) -> None:
        self.export = Export()
        self.passed_over: Counter[str] = Counter()
        self._reject = reject
        self._keys: dict[str, str] = {}  # a resource's key, by its full URL or an identifier
        self._conditions: dict[str, tuple[str, str, str, date | None, StatedDiagnosis, bool]] = {}
        self._listed: dict[str, list[tuple[str, int]]] = defaultdict(list)  # encounters' own lists of conditions

    def read_outline(self, file: SourceFile) -> bool:
        """Read patients, encounters and conditions. Say whether the file has details as well."""
        readers = {"Patient": self._patient, "Encounter": self._encounter, "Condition": self._condition}
        has_details = False
        for place, url, resource in resources_of(file, self._reject):
            kind = resource["resourceType"]
            has_details |= kind in _DETAILS
            if kind in readers:
                self._guarded(place, resource, readers[kind], url)
        return has_details

    def link(self) -> None:
        listed: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for reference, entries in self._listed.items():
            listed[self._key(reference)] += entries
        for key, (place, reference, patient, recorded, diagnosis, withdrawn) in self._conditions.items():
            ranks = ({self._key(reference): UNRANKED} if reference else {}) | dict(listed[key])
            if not ranks:
                self.passed_over["conditions belong to no encounter and were left out"] += 1
            for encounter_key, rank in ranks.items():
                encounter = self.export.encounters[encounter_key]
                encounter.place, encounter.patient = encounter.place or place, encounter.patient or patient
                encounter.seen = encounter.seen or recorded
                if withdrawn:
                    encounter.refuted.append(diagnosis)
                else:
                    encounter.diagnoses.append((rank, diagnosis))
        for encounter in self.export.encounters.values():
            encounter.patient = self._key(encounter.patient)
            if encounter.diagnoses and encounter.patient not in self.export.people:
                self.passed_over["encounters lack their Patient, and so the age, the sex and the names to scrub"] += 1

    def read_details(self, file: SourceFile) -> None:
        for place, _, resource in resources_of(file, ignore):
            if resource["resourceType"] in _DETAILS:
                self._guarded(place, resource, self._detail, "")

    def _guarded(self, place: str, resource: Resource, read: Callable[[str, Resource, str], None], url: str) -> None:
        try:
            read(place, resource, url)
        except BadRow as error:
            self._reject(place, str(error))
        except MALFORMED:
            self._reject(place, f"this {resource['resourceType']} does not have the shape that FHIR R4 gives it.")

    def _register(self, place: str, resource: Resource, url: str) -> tuple[str, str]:
        """Return a resource's key and id, and note the other ways in which it may be referred to."""
        kind = resource["resourceType"]
        identifiers = [each["value"] for each in as_list(resource.get("identifier")) if each.get("value")]
        own_id = str(resource.get("id") or url.rpartition(":")[2] or next(iter(identifiers), ""))
        key = f"{kind}/{own_id or place}"
        self._keys |= dict.fromkeys([url, *(f"{kind}?{value}" for value in identifiers)], key)
        return key, own_id

    def _key(self, reference: str) -> str:
        if not reference:
            return ""
        if "?identifier=" in reference:
            reference = f"{reference.partition('?')[0]}?{re.split(r'[=|]|%7C', reference)[-1]}"
        return self._keys.get(reference) or "/".join(reference.partition("/_history")[0].split("/")[-2:])

    def _patient(self, place: str, resource: Resource, url: str) -> None:
        key, own_id = self._register(place, resource, url)
        self.export.people[key] = person_of(resource, own_id)

    def _encounter(self, place: str, resource: Resource, url: str) -> None:
        key, own_id = self._register(place, resource, url)
        if not own_id:
            raise BadRow("this Encounter has no id.")
        self.export.encounters[key] = Encounter(
            place,
            own_id,
            reference_of(resource.get("subject") or resource.get("patient"), "Patient"),
            date_of((resource.get("period") or {}).get("start")),
            complaints=[name for reason in as_list(resource.get("reasonCode")) if (name := name_of(reason))],
            identifiers={*displays(resource), *identifying(resource.get("identifier"))},
            void=status_of(resource.get("status")) in VOID,
        )
        for entry in as_list(resource.get("diagnosis")):
            if status_of(entry.get("use")) not in ("cm", "cc"):  # a comorbidity, or the chief complaint
                rank = int(entry.get("rank") or UNRANKED - 1)
                self._listed[reference_of(entry.get("condition"), "Condition")].append((key, rank))

    def _condition(self, place: str, resource: Resource, url: str) -> None:
        key, _ = self._register(place, resource, url)
        status = status_of(resource.get("verificationStatus"))
        concept = resource.get("code") or {}
        codes = [c.get("code") for c in as_list(concept.get("coding")) if is_icd10(c.get("system") or "")]
        provisional = status in ("unconfirmed", "provisional", "differential")
        diagnosis = StatedDiagnosis(name_of(concept), str(next(filter(None, codes), "")), provisional)
        withdrawn = status in ("refuted", "entered-in-error")
        if not (withdrawn or diagnosis.name or diagnosis.icd10):
            raise BadRow("this Condition has neither a display text nor an ICD-10 code.")
        self._conditions[key] = (
            place,
            reference_of(resource.get("encounter") or resource.get("context"), "Encounter"),
            reference_of(resource.get("subject"), "Patient"),
            date_of(resource.get("recordedDate") or resource.get("onsetDateTime")),
            diagnosis,
            withdrawn,
        )

    def _detail(self, place: str, resource: Resource, url: str) -> None:
        if {status_of(resource.get("status")), status_of(resource.get("docStatus"))} & set(VOID):
            return
        context = resource.get("context") or {}
        for reference in as_list(resource.get("encounter") or context.get("encounter") or context):
            encounter = self.export.diagnosed(self._key(reference_of(reference, "Encounter")))
            if not encounter:
                continue
            time = str(resource.get("effectiveDateTime") or resource.get("date") or resource.get("issued") or "")
            if resource["resourceType"] == "Observation":
                parts = [resource, *as_list(resource.get("component"))]
                encounter.observations += [(time, found) for part in parts if (found := observation_of(part))]
                continue
            encounter.identifiers.update(displays(resource))
            forms = attachments(resource)
            if text := next(filter(None, map(attached_text, forms)), ""):
                encounter.notes.append((status_of(resource.get("status")) == "superseded", time, text))
            elif forms:
                self.passed_over["documents are links or not text, and were left out"] += 1
