"""Give a visit and its patient their keys, so that they are the same however a spreadsheet has spelt the row."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from ehr_store.database import Database
from ehr_store.importing.convert import plain_text
from ehr_store.keys import Key, deletion_mark, patient_key, plain_id, spellings, unpadded, visit_key
from ehr_store.sources.values import either_way
from ehr_store.sources.visits import Visit
from kg_builder.packs.names import name_key

_DATE = re.compile(r"\d{1,4}[./ -]+\w{1,9}[./ -]+\d{2,4}(?:[t ][\d:.]+)?")


def content_of(visit: Visit) -> str:
    """Spell out what a visit says, without regard to case, spacing, order, leading zeros or how a date is written."""
    return _content(visit, map(_plain_identifier, visit.identifiers))


class Keying:
    """A new key is made of an id without its leading zeros. Version 0.1.0 kept them, and its keys stay in use."""

    def __init__(self, database: Database, key: Key, source: str) -> None:
        self._database, self._key, self._source = database, key, source

    def keys_of(self, visit: Visit) -> tuple[str, str]:
        """Return the visit's key and the patient's. Without a patient's id, a visit is taken to be its own patient."""
        if visit.id:
            visit_ids = spellings(visit.id)
        else:
            formerly = [_content(each, map(plain_id, visit.identifiers)) for each in (visit, *_with_fractions(visit))]
            visit_ids = [*formerly, content_of(visit)]
        patient_ids = spellings(visit.patient_id) if visit.patient_id else visit_ids
        patient = self._in_use(partial(patient_key, self._key, self._source), patient_ids)
        return self._in_use(partial(visit_key, self._key, patient), visit_ids), patient

    def was_met(self, visit: Visit) -> bool:
        """Say whether the visit is stored under these ids, or it or its patient was deleted."""
        own, patient = self.keys_of(visit)
        return self._is_known(own) or deletion_mark(self._key, patient) in self._deleted

    def _in_use(self, keyed: Callable[[str], str], ids: Sequence[str]) -> str:
        """Return the key of the first id that the store knows, or else of the last."""
        earlier = map(keyed, ids[:-1]) if self._stored or self._deleted else ()
        return next(filter(self._is_known, earlier), None) or keyed(ids[-1])

    def _is_known(self, key: str) -> bool:
        return key in self._stored or bool(self._deleted and deletion_mark(self._key, key) in self._deleted)

    @cached_property
    def _stored(self) -> set[str]:
        sql = " UNION ALL ".join(
            f"SELECT id, patient_key FROM {table} WHERE origin = 'site'" for table in ("records", "replaced")
        )
        return {key for keys in self._database.scan(sql) for key in keys}

    @cached_property
    def _deleted(self) -> set[str]:
        return {mark for (mark,) in self._database.read("SELECT mark FROM deleted")}


def _content(visit: Visit, identifiers: Iterable[str]) -> str:
    parts = (
        visit.when,
        visit.age_years,
        visit.sex,
        [(name_key(d.name) or d.name or d.snomed, d.icd10) for d in visit.diagnoses],
        plain_text(visit.note).split(),
        sorted(map(str.casefold, visit.present)),
        sorted(map(str.casefold, visit.absent)),
        sorted((o.name, str(o.value)) for o in visit.observations),
        sorted(identifiers),
    )
    return repr(parts).casefold()


def _with_fractions(visit: Visit) -> list[Visit]:
    """Return the visit as version 0.1.0 read it from a workbook, with 0.88 for 88%, if that differs."""
    observations = tuple(
        replace(o, value=round(o.value / 100, 12)) if o.unit == "%" and not isinstance(o.value, str) else o
        for o in visit.observations
    )
    return [replace(visit, observations=observations)] if observations != visit.observations else []


def _plain_identifier(identifier: str) -> str:
    plain = unpadded(identifier)
    return either_way(plain) if _DATE.fullmatch(plain) else plain
