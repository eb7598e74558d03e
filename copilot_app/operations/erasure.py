"""Delete a patient everywhere: their records, and the consultations and error reports that are about them.

A consultation is the patient's if its reference is the id given, or if its text or its chart holds their id or MRN.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from copilot_app.consultation.kept import forget_cases, kept_cases, link_case, linked_cases
from copilot_app.operations.backup import discard_unfinished_restore
from ehr_store.deidentify.shapes import patient_numbers
from ehr_store.deletion import Deletion, NobodyNamed, Register, Target, keys_for, was_deleted
from ehr_store.history import known_sources
from ehr_store.importing.confirmed import case_key
from ehr_store.keys import is_distinctive
from ehr_store.store import Progress, RecordStore

_WORD_WITH_DIGIT = re.compile(r"(?<![\w.-])(?=[\w-]{0,30}\d)\w[\w-]{0,40}")
_SPACED_NUMBER = re.compile(r"\b\d{3} \d{3} \d{4}\b|\b[A-Z]{1,4} \d{5,12}\b")


@dataclass(frozen=True)
class Erasure:
    deletion: Deletion = field(default_factory=Deletion)
    cases: frozenset[str] = frozenset()  # the references of saved consultations and error reports
    patients: int | None = None  # a confirmed case is stored as a patient of its own, and is not one more

    def describe(self) -> list[str]:
        cases = [f"Consultations whose saved copies and error reports go too: {len(self.cases):,}."]
        return self.deletion.describe(self.patients) + (cases if self.cases else [])


def plan_erasure(store: RecordStore, targets: Sequence[Target], source: str | None = None) -> Erasure:
    """Say what would go. If an id names nobody, or could name two people, the whole deletion is refused."""
    store.revision()
    register, deletion = Register(store, source), Deletion()
    kept = [(case_id, _keys_of_case(store, case_id, text)) for case_id, text in kept_cases()]
    kept += linked_cases()
    without_records = 0
    for number, target in enumerate(targets, start=1):
        try:
            deletion |= register.find(
                target, "this id" if len(targets) == 1 else f"the id in place {number} of the list"
            )
        except NobodyNamed:
            named, known = register.keys_for(target.id), deletion.keys
            if target.kind == "visit" or not (mentioned := {key for _, keys in kept for key in keys & named}):
                raise
            deletion |= Deletion(keys=frozenset(mentioned))
            without_records += not mentioned <= known
    cases = frozenset(case_id for case_id, keys in kept if keys & deletion.keys)
    confirmed = register.of_patients(case_key(store, case_id) for case_id in cases)
    return Erasure(deletion | confirmed, cases, deletion.patients + without_records)


def erase(store: RecordStore, erasure: Erasure, progress: Progress | None = None) -> int:
    """Return how many records went. Once they have, `finish_erasures` can do the rest after an interruption."""
    with store.database.changing():  # an import may have added visits of these patients since the plan was made
        deletion = erasure.deletion | Register(store).of_patients(erasure.deletion.keys)
        deleted = store.remove(ids=deletion.ids, keep_out=deletion.keys)
    finish_erasures(store, progress)
    return deleted


def erase_origin(store: RecordStore, origin: str, progress: Progress | None = None) -> int:
    deleted = store.remove(origin=origin)
    finish_erasures(store, progress)
    return deleted


def finish_erasures(store: RecordStore, progress: Progress | None = None) -> None:
    if "deletion" in store.database.meta():
        forget_cases({case_id for case_id, _ in chain(kept_cases(), linked_cases()) if is_erased(store, case_id)})
        with store.database.changing():
            discard_unfinished_restore()
        store.update_index(progress)


def link_to_patient(store: RecordStore, case_id: str, text: str) -> None:
    """Let a deletion by a number in this text find what the case leaves behind de-identified."""
    if any(_numbers(text)):
        store.revision()
        link_case(case_id, _keys_of_case(store, case_id, text))


def is_erased(store: RecordStore, case_id: str, text: str = "", opened_at: float | None = None) -> bool:
    """Say whether a consultation's patient has been deleted, by any process.

    The text counts only for a deletion after `opened_at`, since a patient who was deleted may come to the clinic again.
    """
    if not store.revision() or not store.database.read("SELECT 1 FROM deleted LIMIT 1"):
        return False
    if was_deleted(store, [case_key(store, case_id)]):
        return True
    return opened_at is not None and was_deleted(store, _keys_of_case(store, case_id, text), after=opened_at)


def _keys_of_case(store: RecordStore, case_id: str, text: str) -> set[str]:
    sources = known_sources(store.database)
    return {case_key(store, case_id)}.union(*(keys_for(store, number, sources) for number in set(_numbers(text))))


def _numbers(text: str) -> Iterator[str]:
    """Yield what may be a patient's number. A short one counts only after a label, so "3 days" names nobody."""
    yield from filter(is_distinctive, _WORD_WITH_DIGIT.findall(text) + _SPACED_NUMBER.findall(text))
    yield from patient_numbers(text)
