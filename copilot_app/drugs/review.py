"""Which of the patient's drugs can cause which of their findings, and what the drugs add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from copilot_app.consultation.case import Case
from copilot_app.drugs.formulary import Drug, rules
from copilot_app.drugs.medicines import Medicine, current_medicines
from kg_builder.vocabulary.types import Vocabulary

# From the most suspicious to the least. `before` and `after` say when the drug came, against the finding.
Timing = Literal["before", "recent", "unknown", "long_term", "after"]
_TIMINGS: tuple[Timing, ...] = ("before", "recent", "unknown", "long_term", "after")
_OBSERVED = ("symptom", "sign", "test")


@dataclass(frozen=True)
class Suspect:
    medicine: Medicine
    findings: tuple[str, ...]
    timing: Timing
    presenting: bool  # it can cause the complaint that brought the patient in


@dataclass(frozen=True)
class Load:
    points: tuple[tuple[str, int], ...] = ()  # of each drug that has any, the highest first

    @property
    def total(self) -> int:
        return sum(points for _, points in self.points)

    @property
    def high(self) -> bool:
        return bool(self.total >= rules()["high_load"])


@dataclass(frozen=True)
class DrugReview:
    medicines: tuple[Medicine, ...]
    suspects: tuple[Suspect, ...]  # the most suspicious first
    anticholinergic: Load
    sedative: Load

    @property
    def not_checked(self) -> tuple[Medicine, ...]:
        return tuple(medicine for medicine in self.medicines if medicine.drug is None)


def review_drugs(case: Case, vocabulary: Vocabulary) -> DrugReview:
    medicines = current_medicines(case, vocabulary)
    findings = _findings_now(case, vocabulary)
    suspects = [suspect for medicine in medicines if (suspect := _suspect(medicine, findings, case, vocabulary))]
    suspects.sort(key=lambda each: (_TIMINGS.index(each.timing), not each.presenting, -len(each.findings)))
    return DrugReview(
        tuple(medicines),
        tuple(suspects),
        _load(medicines, lambda drug: drug.anticholinergic),
        _load(medicines, lambda drug: drug.sedative),
    )


def _findings_now(case: Case, vocabulary: Vocabulary) -> list[str]:
    return [
        finding
        for finding in case.present
        if (vocabulary[finding].kind in _OBSERVED or case.stated[finding].salience in ("complaint", "today"))
        and case.stated[finding].time == "current"
    ]


def _suspect(medicine: Medicine, findings: Sequence[str], case: Case, vocabulary: Vocabulary) -> Suspect | None:
    if medicine.drug is None:
        return None
    elsewhere = set(rules()["point_elsewhere"].split()).intersection(findings)
    forms = {}  # for each effect, the stated findings that are forms of it
    for effect in filter(None, map(vocabulary.resolve, medicine.drug.causes)):
        stated = [f for f in findings if f == effect or effect in vocabulary.ancestors[f]]
        if stated and elsewhere.isdisjoint(vocabulary.descendants[effect]):
            forms[effect] = stated
    if not forms:
        return None
    caused = [finding for stated in forms.values() for finding in stated]
    lasted = [days for finding in caused if (days := _lasted(finding, case)) is not None]
    return Suspect(
        medicine,
        tuple(effect for effect in forms if vocabulary.descendants[effect].isdisjoint(forms)),
        _timing(medicine, min(lasted, default=None)),
        any(case.stated[finding].presenting for finding in caused),
    )


def _lasted(finding: str, case: Case) -> float | None:
    """The complaint is as old as the illness, unless that duration was given for another symptom."""
    mention = case.stated[finding]
    anothers = any(other.presenting and other.duration_days for other in case.stated.values())
    return case.duration_of(finding) if mention.presenting and not anothers else mention.duration_days


def _timing(medicine: Medicine, finding_days: float | None) -> Timing:
    if medicine.days is None:
        return "recent" if medicine.changed else "unknown"
    if finding_days is not None and finding_days > medicine.days:
        return "after"
    if medicine.days - (finding_days or 0) > rules()["recent_days"]:
        return "long_term"
    return "recent" if finding_days in (None, medicine.days) else "before"


def _load(medicines: Sequence[Medicine], points_of: Callable[[Drug], int]) -> Load:
    points = [(each.name, points_of(each.drug)) for each in medicines if each.drug and points_of(each.drug)]
    return Load(tuple(sorted(points, key=lambda each: -each[1])))
