"""Drop what a system writes for a missing patient number, so that strangers who share it do not become one patient."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ehr_store.importing.keying import Keying
from ehr_store.importing.summary import ImportReport
from ehr_store.keys import may_be_mrn, plain_id
from ehr_store.sources.visits import Visit

_STAND_IN = re.compile(
    r"0[0 -]*|9(?:[ -]?9){5,}|-1|x{3,}|\?+|tb[acd]|temp(?:orary)?|pending|awaited"
    r"|un(?:assigned|registered|identified)|not (?:assigned|registered|given)|no (?:mrn|id|number)"
)


def without_stand_ins(visits: Iterable[Visit], keying: Keying, report: ImportReport) -> Iterator[Visit]:
    """Yield one source's visits. One stored or deleted under a stand-in keeps it, or it would come in again."""
    dropped = 0
    for visit, is_missing in _judged(visits):
        numbers = tuple(number for number in visit.numbers if not _is_stand_in(number))
        drops = is_missing and not keying.was_met(visit)
        dropped += drops
        yield replace(visit, patient_id="" if drops else visit.patient_id, numbers=numbers)
    if dropped:
        report.notice(
            f"Visits whose patient's id only stands for a missing one, such as 000000 or TBC: {dropped:,}. "
            "Each counts as a patient of its own."
        )


def _judged(visits: Iterable[Visit]) -> Iterator[tuple[Visit, bool]]:
    """Say whether each patient's id is a stand-in. A bare 0 is one only among MRNs, so those visits come last."""
    zeros, has_mrns = [], False
    for visit in visits:
        has_mrns = has_mrns or may_be_mrn(visit.patient_id)
        if plain_id(visit.patient_id) == "0":
            zeros.append(visit)
        else:
            yield visit, _is_stand_in(visit.patient_id)
    yield from ((zero, has_mrns) for zero in zeros)


def _is_stand_in(number: str) -> bool:
    return bool(_STAND_IN.fullmatch(plain_id(number)))
