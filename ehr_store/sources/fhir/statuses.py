"""Observations that are no test results: smoking, pregnancy and thoughts of suicide. Each becomes a set sentence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from ehr_store.sources.fhir.background import day_done, day_stated, is_unconfirmed, states_pregnancy
from ehr_store.sources.fhir.concepts import is_one_of, meaning_of
from ehr_store.sources.fhir.observations import is_of_the_patient, quantity_of
from ehr_store.sources.fhir.resources import Resource, date_of, fhir_codes, has_category, in_order, plain_name, time_of
from ehr_store.sources.fhir.visit_diagnoses import is_birth, is_loss, weeks_pregnant

_PREGNANCY = ("pregnancy", "gestational_age", "due_date")
_TERM_DAYS, _LONGEST_DAYS, _VIABLE_DAYS = 280, 300, 140
_POSTPARTUM_DAYS = 84
_SETTLED_LOSS_DAYS = 42  # a more recent "miscarriage" may still prove to be an ectopic pregnancy
_UNDATED_PREGNANCY_DAYS = 180  # how long a bare "pregnant" is believed
_FERTILE_FROM_YEARS = 10  # a younger patient's gestational age is that at birth


@dataclass(frozen=True)
class Statuses:
    sentences: list[str]
    smoking: str  # apart, since outside a social history it would read as the complaint
    unread: list[str]  # each with its answer, in the chart's words
    notices: list[str]


def status_kind(observation: Resource) -> str:
    return meaning_of(observation.get("code"), fhir_codes()["statuses"])


def read_statuses(
    kinds: Mapping[str, list[Resource]],
    of_visit: Sequence[Resource],
    diagnoses: Sequence[Resource],
    today: date,
    age_years: float | None,
) -> Statuses:
    """Smoking and a pregnancy outlast the visit at which they were recorded. `today` is the visit's last day."""
    earlier = [each for each in kinds["Observation"] if (_day(each) or date.max) <= today]
    lasting = [each for each in earlier if status_kind(each) in ("smoking", *_PREGNANCY)]
    recorded = sorted(filter(is_of_the_patient, [*lasting, *filter(status_kind, of_visit)]), key=in_order)
    latest = {status_kind(each): each for each in recorded}
    answered = [each for kind, each in latest.items() if kind not in _PREGNANCY]
    answers = {status_kind(each): _answer(each) for each in answered}
    smoking = answers.pop("smoking", "")
    sentences = list(answers.values())
    notices: list[str] = []
    unread = [each for each in answered if not _answer(each)]
    if age_years is None or age_years >= _FERTILE_FROM_YEARS:
        records = [each for each in recorded if status_kind(each) in _PREGNANCY]
        now = [_as_record(each, min(day_stated(each) or today, today)) for each in diagnoses if states_pregnancy(each)]
        stated = filter(states_pregnancy, kinds["Condition"])
        before = [_as_record(each, day) for each in stated if (day := day_stated(each)) and day < today]
        every = sorted([*before, *now, *records], key=in_order)
        pregnancy, notices = _pregnancy(kinds, every, [*of_visit, *now], today)
        sentences.append(pregnancy)
        unread += [each for each in records if not pregnancy and each in of_visit]
    named = [f"{plain_name(each.get('code'))} {plain_name(_value(each))}".strip() for each in unread]
    return Statuses(list(filter(None, sentences)), smoking, named, notices)


def _as_record(diagnosis: Resource, day: date) -> Resource:
    """Return the Observation that says what a diagnosis of pregnancy does."""
    dated = {"effectiveDateTime": day.isoformat()}
    if weeks := weeks_pregnant(diagnosis):
        return dated | {"code": {"text": "Gestational age"}, "valueQuantity": {"value": weeks, "code": "wk"}}
    return dated | {"code": {"text": "Pregnancy status"}, "valueString": "Pregnant"}


def _day(resource: Resource) -> date | None:
    return date_of(time_of(resource))


def _value(observation: Resource) -> Resource:
    if "valueBoolean" in observation:
        return {"text": "yes" if observation["valueBoolean"] else "no"}
    if quantity := quantity_of(observation):
        return {"text": f"{float(quantity['value']):g}"}
    return observation.get("valueCodeableConcept") or {"text": observation.get("valueString")}


def _answer(observation: Resource) -> str:
    return meaning_of(_value(observation), fhir_codes()["answers"].get(status_kind(observation), {}))


def _pregnancy(
    kinds: Mapping[str, list[Resource]], records: Sequence[Resource], of_visit: Sequence[Resource], today: date
) -> tuple[str, list[str]]:
    """Return a sentence on the pregnancy, which may be empty, and the notices that go with it."""
    endings = (*_endings(kinds, today), *_coded_endings(kinds["Condition"], today))
    ended, was_birth = max((end for end in endings if end[0] <= today), default=(date.min, False))
    denials = [each for each in records if _answer(each) == "Not pregnant"]
    since = records[records.index(denials[-1]) + 1 :] if denials else records
    if found := _ongoing([each for each in since if (_day(each) or today) > ended], today):
        sentence, source = found
        ago = (today - (_day(source) or today)).days
        notice = f"The pregnancy is taken from a record of {ago} days before this visit. Correct it if it has ended."
        return sentence, [notice] * (source not in of_visit)
    if (ago := (today - ended).days) > _POSTPARTUM_DAYS:
        return "Not pregnant" * any(each in of_visit for each in denials[-1:]), []
    if was_birth:
        return f"Postpartum, {ago} days ago", []
    return "", [f"The chart has a pregnancy that ended {ago} days before this visit. This is not counted."]


def _endings(kinds: Mapping[str, list[Resource]], today: date) -> Iterator[tuple[date, bool]]:
    """Yield the day on which each pregnancy ended, and whether it had lasted long enough to end in a birth."""
    for condition in kinds["Condition"]:
        ended = date_of(condition.get("abatementDateTime"))
        if ended and is_one_of(condition.get("code"), fhir_codes()["pregnancy_problems"]):
            began = date_of(condition.get("onsetDateTime")) or ended
            yield ended, _VIABLE_DAYS <= (ended - began).days <= _LONGEST_DAYS
    for procedure in kinds["Procedure"]:
        if is_one_of(procedure.get("code"), fhir_codes()["births"]) and (done := day_done(procedure)):
            yield done, True
    for record in (*kinds["Condition"], *kinds["Procedure"]):
        # Not the day of recording, since an old loss is often noted at a new pregnancy's first visit.
        if is_one_of(record.get("code"), fhir_codes()["pregnancy_losses"]) and not is_unconfirmed(record):
            lost = day_done(record) or date_of(record.get("onsetDateTime"))
            if lost and (today - lost).days >= _SETTLED_LOSS_DAYS:
                yield lost, False


def _coded_endings(conditions: Sequence[Resource], today: date) -> Iterator[tuple[date, bool]]:
    """A visit's diagnosis, unlike a problem, is recorded when it happens."""
    diagnoses = (each for each in conditions if has_category(each, "encounter-diagnosis") and not is_unconfirmed(each))
    for diagnosis in diagnoses:
        day = date_of(diagnosis.get("onsetDateTime")) or day_stated(diagnosis)
        if day and (is_birth(diagnosis) or (is_loss(diagnosis) and (today - day).days >= _SETTLED_LOSS_DAYS)):
            yield day, is_birth(diagnosis)


def _ongoing(records: Sequence[Resource], today: date) -> tuple[str, Resource] | None:
    """Return a sentence and its source. A record that dates the pregnancy counts before one that does not."""
    for record in reversed(records):
        if (days := _days_pregnant(record, today)) is not None:
            if 0 < days <= _LONGEST_DAYS:
                return f"{int(days // 7)} weeks pregnant", record
            # That pregnancy is over, but a later one may have been recorded since.
            records = records[records.index(record) + 1 :]
            break
    recent = [each for each in records if (today - (_day(each) or today)).days <= _UNDATED_PREGNANCY_DAYS]
    return next((("Pregnant", each) for each in reversed(recent) if _answer(each) == "Pregnant"), None)


def _days_pregnant(record: Resource, today: date) -> float | None:
    if status_kind(record) == "due_date":
        due = date_of(record.get("valueDateTime"))
        return _TERM_DAYS - (due - today).days if due else None
    quantity = quantity_of(record) or {}
    unit = str(quantity.get("code") or quantity.get("unit")).lower()
    if status_kind(record) == "gestational_age" and (days := fhir_codes()["days_in"].get(unit)):
        return float(float(quantity["value"]) * days + (today - (_day(record) or today)).days)
    return None
