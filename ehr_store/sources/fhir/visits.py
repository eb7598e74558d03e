"""Read FHIR R4: bundles, single resources and bulk NDJSON, in any order and across files."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import groupby, islice

from ehr_store.sources.encounters import UNRANKED, Encounter, Export
from ehr_store.sources.fhir.background import is_problem_list, is_unconfirmed
from ehr_store.sources.fhir.clashes import Owners
from ehr_store.sources.fhir.contained import with_contained
from ehr_store.sources.fhir.documents import attachments, is_readable, text_and_doubt
from ehr_store.sources.fhir.observations import observations_of
from ehr_store.sources.fhir.origins import Origins
from ehr_store.sources.fhir.resources import (
    MALFORMED,
    VOID,
    Resource,
    as_list,
    codes_of,
    date_of,
    displays,
    encounters_named,
    identifying,
    is_export_log,
    is_icd10,
    name_of,
    person_of,
    reference_of,
    relative,
    resources_of,
    status_of,
    time_of,
)
from ehr_store.sources.files import SourceFile
from ehr_store.sources.jsonfiles import read_objects
from ehr_store.sources.tables import ignore
from ehr_store.sources.visits import BadRow, Reject, StatedDiagnosis, Visit

_DETAILS = ("Observation", "DocumentReference", "DiagnosticReport")
_AT_DISCHARGE, _LISTED, _AT_ADMISSION = 0, UNRANKED // 2, 2 * UNRANKED  # added to a diagnosis's own rank
_STAGES = {
    "dd": _AT_DISCHARGE,
    "billing": _AT_DISCHARGE,
    "post-op": _AT_DISCHARGE,
    "ad": _AT_ADMISSION,
    "pre-op": _AT_ADMISSION,
}
_LAST = 99

Entry = tuple[str, str, Resource]  # a place, a full URL and a resource


@dataclass(frozen=True)
class _Condition:
    place: str
    encounter: str  # the one that it names as its own. A problem list's entry has none
    patient: str
    recorded: date | None
    diagnosis: StatedDiagnosis
    withdrawn: bool


def is_fhir(file: SourceFile) -> bool:
    return any("resourceType" in value or is_export_log(value) for _, value in islice(read_objects(file, ignore), 5))


def read_visits(files: Sequence[SourceFile], reject: Reject, notice: Callable[[str], None]) -> Iterator[Visit]:
    """Read the files twice: first to learn which encounters have a diagnosis, then for the details of those."""
    shared, owners = _Reader(reject), Owners()
    apart: dict[str, _Reader] = {}  # bundles that use other patients' ids for their own resources
    with_details = []
    for file in files:
        has_details = False
        for place, entries in _bundles(file, reject):
            try:
                if owners.clash(place, [resource for _, _, resource in entries]):
                    apart[place] = _Reader(reject)
            except BadRow as error:
                reject(place, str(error))
                apart[place] = _Reader(reject)
                continue
            has_details |= apart.get(place, shared).read_outline(entries)
        with_details += [file] * has_details
    readers = [shared, *apart.values()]
    for reader in readers:
        reader.link()
    for file in with_details:
        for place, entries in _bundles(file, ignore):
            apart.get(place, shared).read_details(entries)
    for what, count in sum((reader.passed_over for reader in readers), Counter[str]()).items():
        notice(f"FHIR: {count:,} {what}.")
    for reader in readers:
        yield from reader.export.visits(reject)


def _bundles(file: SourceFile, reject: Reject) -> Iterator[tuple[str, list[Entry]]]:
    """Yield each bundle's place and entries. A resource outside any is a bundle of one."""
    for place, entries in groupby(resources_of(file, reject), lambda entry: entry[0].partition(", entry ")[0]):
        yield place, list(entries)


class _Reader:
    def __init__(self, reject: Reject) -> None:
        self.export = Export()
        self.passed_over: Counter[str] = Counter()
        self._reject = reject
        self._keys: dict[str, str] = {}  # a resource's key, by its full URL or an identifier
        self._conditions: dict[str, _Condition] = {}
        self._binaries: dict[str, Resource] = {}
        self._origins = Origins()
        self._listed: dict[str, list[tuple[str, int]]] = defaultdict(list)  # encounters' own lists of conditions

    def read_outline(self, entries: list[Entry]) -> bool:
        """Read patients, encounters and conditions. Say whether the file has details as well."""
        readers = {
            "Patient": self._patient,
            "Encounter": self._encounter,
            "Condition": self._condition,
            "Binary": self._binary,
            **dict.fromkeys(("Specimen", "DiagnosticReport", "Observation"), self._origin),
        }
        has_details = False
        for place, url, resource in entries:
            kind = resource["resourceType"]
            has_details |= kind in _DETAILS
            if kind in readers:
                self._guarded(place, resource, readers[kind], url)
        return has_details

    def link(self) -> None:
        listed: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for reference, entries in self._listed.items():
            listed[self._key(reference)] += entries
        for key, condition in self._conditions.items():
            ranks: dict[str, int] = {}
            for encounter_key, rank in sorted(listed[key], key=lambda pair: pair[1]):
                ranks.setdefault(encounter_key, rank)
            if condition.encounter:
                ranks.setdefault(self._key(condition.encounter), UNRANKED)
            if not ranks:
                self.passed_over["conditions are on a problem list or of no encounter, and were left out"] += 1
            for encounter_key, rank in ranks.items():
                encounter = self.export.encounters[encounter_key]
                encounter.place = encounter.place or condition.place
                encounter.patient = encounter.patient or condition.patient
                encounter.seen = encounter.seen or condition.recorded
                if condition.withdrawn:
                    encounter.refuted.append(condition.diagnosis)
                else:
                    encounter.diagnoses.append((rank, condition.diagnosis))
        for encounter in self.export.encounters.values():
            encounter.patient = self._key(encounter.patient)
            if encounter.diagnoses and encounter.patient not in self.export.people:
                self.passed_over["encounters lack their Patient, and so the age, the sex and the names to scrub"] += 1

    def read_details(self, entries: list[Entry]) -> None:
        for place, url, resource in entries:
            if resource["resourceType"] in _DETAILS:
                self._guarded(place, resource, self._detail, url)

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
        return self._keys.get(reference) or relative(reference)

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
            if (use := status_of(entry.get("use"))) not in ("cm", "cc"):  # a comorbidity, or the chief complaint
                rank = _STAGES.get(use, _LISTED) + min(int(entry.get("rank") or _LAST), _LAST)
                self._listed[reference_of(entry.get("condition"), "Condition")].append((key, rank))

    def _condition(self, place: str, resource: Resource, url: str) -> None:
        key, _ = self._register(place, resource, url)
        status = status_of(resource.get("verificationStatus"))
        concept = resource.get("code") or {}
        codes = [c.get("code") for c in as_list(concept.get("coding")) if is_icd10(c.get("system") or "")]
        icd10, snomed = str(next(filter(None, codes), "")), next(iter(codes_of(concept, "snomed")), "")
        diagnosis = StatedDiagnosis(name_of(concept), icd10, is_unconfirmed(resource), snomed)
        withdrawn = status in ("refuted", "entered-in-error")
        if not (withdrawn or diagnosis.name or icd10 or snomed):
            raise BadRow("this Condition has no display text, and no ICD-10 or SNOMED CT code.")
        self._conditions[key] = _Condition(
            place,
            "" if is_problem_list(resource) else next(iter(encounters_named(resource)), ""),
            reference_of(resource.get("subject"), "Patient"),
            date_of(resource.get("recordedDate") or resource.get("onsetDateTime")),
            diagnosis,
            withdrawn,
        )

    def _binary(self, place: str, resource: Resource, url: str) -> None:
        if is_readable(resource):
            self._binaries |= dict.fromkeys([f"Binary/{resource.get('id')}", url], resource)

    def _origin(self, place: str, resource: Resource, url: str) -> None:
        with suppress(*MALFORMED):  # a result is rejected when it is read
            self._origins.add(resource, url)

    def _detail(self, place: str, resource: Resource, url: str) -> None:
        if {status_of(resource.get("status")), status_of(resource.get("docStatus"))} & set(VOID):
            return
        holder, *results = with_contained([resource])
        if results:
            self._origins.add(holder, url)  # the next holder's results take the same ids, so read these now
        for result in results:
            self._guarded(place, result, self._detail, "")
        for reference in encounters_named(resource):
            encounter, time = self.export.diagnosed(self._key(reference)), time_of(resource)
            if not encounter:
                continue
            if resource["resourceType"] == "Observation":
                # A number of no known analyte is not read by its name: "Glasgow coma score motor" is no coma score.
                values = observations_of(resource, self._origins.of(resource, url))
                usable = (o for o in values if o.measurement or isinstance(o.value, str))
                encounter.observations += [(time, observation) for observation in usable]
                continue
            encounter.identifiers.update(displays(resource))
            text, doubt = text_and_doubt(resource, self._binaries)
            if doubt:
                self.passed_over["PDFs have hidden, struck-out or scanned parts, which may have been misread"] += 1
            if text:
                encounter.notes.append((status_of(resource.get("status")) == "superseded", time, text))
            elif attachments(resource):
                self.passed_over["documents are links to elsewhere, or have no text, and were left out"] += 1
