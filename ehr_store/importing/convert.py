"""Make a record of a visit. Nothing that identifies the patient passes this point."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from ehr_store.importing.codes import of_subtype
from ehr_store.importing.diagnoses import Match
from ehr_store.importing.people import name_mark
from ehr_store.keys import Key, may_be_mrn, number_key, unpadded
from ehr_store.records import Provenance, Record
from ehr_store.sources.findings import read_observation, read_phrase
from ehr_store.sources.visits import BadRow, Visit
from kg_builder.packs.types import Condition
from kg_builder.reading.types import MAX_CHARACTERS, Mention, Patient, Span
from kg_builder.vocabulary.load import load_vocabulary

POOLED_AGE_YEARS = 90.0
_MAX_DIAGNOSIS_CHARACTERS = 300
_EPONYM = re.compile(r"\S+['’]s [^\W\d]+(?:itis|osis|ia|oma|pathy)", re.I)
_UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff\u200b]")


def provenance_of(visit: Visit, match: Match, key: Key, source: str, *, keep_note: bool) -> Provenance:
    numbers = [*visit.numbers, *filter(may_be_mrn, [visit.patient_id])]
    condition = match.condition.id if match.condition else None
    return Provenance(
        name_mark=name_mark(partial(key, "name", source, unpadded(visit.patient_id or visit.id)), visit.name),
        numbers=" ".join(sorted({number_key(key, source, number) for number in numbers})),
        row_mark=key("row", replace(visit, place=""), condition, keep_note)[:12],
    )


def plain_text(text: str) -> str:
    return _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))).strip()


def check_sizes(visit: Visit) -> None:
    if len(visit.note) > MAX_CHARACTERS:
        raise BadRow(f"the note is over the limit of {MAX_CHARACTERS:,} characters.")
    if any(len(diagnosis.name) > _MAX_DIAGNOSIS_CHARACTERS for diagnosis in visit.diagnoses):
        raise BadRow(f"the diagnosis is over {_MAX_DIAGNOSIS_CHARACTERS} characters, which is a note and not a name.")


def scrub(text: str, visit: Visit) -> str:
    from ehr_store.deidentify.scrub import deidentify

    known = [each for each in (visit.id, visit.patient_id, *visit.identifiers) if each]
    return deidentify(plain_text(text), known)


def diagnosis_name(visit: Visit, match: Match) -> str:
    if match.condition:
        return match.condition.name
    if match.is_title:
        return match.name
    if _EPONYM.fullmatch(match.name):  # as a diagnosis, "Glanzmann's thrombasthenia" is nobody's but Glanzmann's
        owner, head = match.name.split()
        if owner[:-2].casefold() in re.findall(r"\w+", " ".join(visit.identifiers).casefold()):
            return f"[NAME]{owner[-2:]} {head}"  # no pack knows it, so the patient's own name is no eponym here
        return scrub(f"{owner} disease", visit).removesuffix("disease") + head
    return scrub(match.name, visit)


def to_record(visit: Visit, match: Match, keys: tuple[str, str], *, keep_note: bool) -> Record:
    own = _own_names(match.name, match.condition)
    patient = Patient(visit.age_years, visit.sex)
    mentions: list[Mention] = []
    unread = []
    for phrase in visit.present:
        if own.fullmatch(phrase):
            continue
        if found := read_phrase(phrase):
            mentions += found
        else:
            unread.append(phrase)
    note = "\n".join(filter(None, [visit.note, "; ".join(unread)]))
    note = scrub(note, visit)[:MAX_CHARACTERS] if note else ""
    if note:
        from kg_builder.reading.reader import default_reader

        reading = default_reader().read(note, patient=patient, near_matches=False)
        age_years = reading.patient.age_years if patient.age_years is None else patient.age_years
        patient = Patient(age_years, patient.sex or reading.patient.sex)
        stated = [found.span() for found in own.finditer(note)]
        mentions = [mention for mention in reading.mentions if not _within(mention.span, stated)] + mentions
    mentions += [mention for observation in visit.observations for mention in read_observation(observation, patient)]
    mentions += [Mention(m.finding, "absent") for phrase in visit.absent for m in read_phrase(phrase)]
    present, absent = _settle(mentions, match.condition.known_as if match.condition else ())
    return Record(
        id=keys[0],
        origin="site",
        patient_key=keys[1],
        diagnosis=diagnosis_name(visit, match),
        condition=match.condition.id if match.condition else None,
        age_years=pooled(patient.age_years),
        sex=patient.sex,
        present=present,
        absent=absent,
        note=note if keep_note else "",
        icd10=match.icd10 or _usual_code(match),
    )


def _usual_code(match: Match) -> str:
    return (of_subtype(match.name) or next(iter(match.condition.icd10), "")) if match.condition else ""


def pooled(age_years: float | None) -> float | None:
    """Give whole years from the age of two, so that an age does not reveal a birthday."""
    if age_years is None:
        return None
    return min(float(int(age_years)), POOLED_AGE_YEARS) if age_years >= 2 else round(age_years, 2)


def _own_names(name: str, condition: Condition | None) -> re.Pattern[str]:
    return _any_of((name, condition.name, *condition.synonyms, *condition.includes) if condition else (name,))


@lru_cache(maxsize=4096)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    spelt = [
        re.escape(name) if name.isupper() and len(name) < 6 else f"(?i:{re.escape(name)}s?)" for name in names if name
    ]
    return re.compile(rf"\b(?:{'|'.join(sorted(spelt, key=len, reverse=True))})(?!\w)(?: \(\w+\))?")


def _within(span: Span | None, stated: Sequence[Span]) -> bool:
    """Say whether most of a mention is the diagnosis's own name."""
    return span is not None and any(
        min(span[1], end) - max(span[0], start) > (span[1] - span[0]) / 2 for start, end in stated
    )


def _settle(mentions: Iterable[Mention], own: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return what is present and what is absent. A finding that was there at any point of the visit is present."""
    vocabulary = load_vocabulary()
    stated: dict[str, set[str]] = {"present": set(), "absent": set(), "possible": set()}
    for mention in mentions:
        kind = vocabulary[mention.finding].kind
        theirs = mention.subject == "patient" or kind == "family_history"
        if theirs and (mention.time == "current" or kind not in ("symptom", "sign", "test")):
            stated[mention.status].add(mention.finding)
    present = stated["present"].difference(own)
    return tuple(sorted(present)), tuple(sorted(stated["absent"] - vocabulary.with_ancestors(stated["present"])))
