"""A consultation whose final diagnosis a clinician has confirmed, as a record."""

from collections.abc import Sequence
from dataclasses import replace

from ehr_store.importing.convert import check_sizes, to_record
from ehr_store.importing.diagnoses import DiagnosisMatcher
from ehr_store.keys import patient_key, visit_key
from ehr_store.records import Record
from ehr_store.schema import renew
from ehr_store.settings import record_settings
from ehr_store.sources.visits import BadRow, StatedDiagnosis, Visit
from ehr_store.store import RecordStore
from kg_builder.packs.load import load_pack
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import InputError


def add_confirmed_case(
    store: RecordStore,
    case_id: str,
    diagnosis: str,
    *,
    text: str = "",
    patient: Patient | None = None,
    present: Sequence[str] | None = None,
    absent: Sequence[str] = (),
    pack: str | None = None,
    known_only: bool = False,
) -> Record:
    """Save one case, de-identified. The same `case_id` replaces it, and a deletion takes that id too.

    Findings that are given, as the clinician left them, stand in place of those read from the text. With
    `known_only`, the diagnosis must be a name that the pack uses, or a name or a code of ICD-10.
    """
    patient = patient or Patient()
    visit = Visit("", (StatedDiagnosis(diagnosis),), case_id, age_years=patient.age_years, sex=patient.sex, note=text)
    try:
        check_sizes(visit)
    except BadRow as error:
        raise InputError(f"The case was not saved: {error}") from error
    matcher = DiagnosisMatcher(load_pack(pack))
    match = matcher.main(visit.diagnoses, ranked=True)
    if not match:
        raise InputError("The case was not saved: that is not a diagnosis. Choose a condition, or type its name.")
    if known_only and not matcher.is_known(match):
        near = "; ".join(condition.name for condition in match.candidates)
        way_out = f"Did you mean: {near}?" if near else "Choose a condition, or type its ICD-10 code."
        raise InputError(f"The case was not saved: DxPilot does not know that diagnosis. {way_out}")
    keys = case_record_id(store, case_id), case_key(store, case_id)
    record = to_record(visit, match, keys, keep_note=record_settings().keep_notes)
    if present is not None:
        listed = replace(visit, note="", present=tuple(present), absent=tuple(absent))
        coded = to_record(listed, match, keys, keep_note=False)
        record = replace(record, present=coded.present, absent=coded.absent)
    store.add([record], index=False)
    return record


def case_key(store: RecordStore, case_id: str) -> str:
    return patient_key(store.key, "", case_id)


def case_record_id(store: RecordStore, case_id: str) -> str:
    return visit_key(store.key, case_key(store, case_id), case_id)


def confirmed_case(store: RecordStore, case_id: str) -> Record | None:
    return store.get(case_record_id(store, case_id)) if store.revision() else None


def withdraw_confirmed_case(store: RecordStore, case_id: str) -> bool:
    """Take a case out of the records at once, and say whether it was there. The index is not rebuilt for it."""
    if not (record := confirmed_case(store, case_id)):
        return False
    with store.database.writing() as connection:
        connection.execute("DELETE FROM records WHERE id = ?", [record.id])
        connection.execute("DELETE FROM replaced WHERE id = ?", [record.id])
        renew(connection, "revision")
    return True
