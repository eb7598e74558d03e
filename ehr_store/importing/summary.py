"""What an import did, or would do. It holds places, reasons and de-identified names, never a row's content."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ehr_store.remedies import REMEMBERED
from ehr_store.sources.columns import Column
from kg_builder.runtime.errors import InputError, Message

LISTED = 1000  # bad rows kept for the report; all are counted
_SHOWN = 20


@dataclass(frozen=True)
class FileReading:
    place: str
    kind: str  # "table", "DDXPlus", "FHIR", "Synthea conditions", "DxPilot export" and so on
    columns: tuple[Column, ...] = ()


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: int = 0
    usable: int = 0  # visits with a diagnosis, whether or not they were saved
    no_diagnosis: int = 0
    only_social: int = 0  # those of `no_diagnosis` that had only social or administrative entries
    removed: int = 0  # earlier records whose diagnosis or visit the source has since withdrawn
    without_findings: int = 0
    other_people: int = 0  # those of `updated` whose stored record looks like another person's
    deleted_earlier: int = 0  # visits of patients who were deleted; they count as rejected unless they are brought back
    refusal: Message | None = None  # why the import cannot go ahead as it is
    remembered: dict[str, str] = field(default_factory=dict)  # earlier choices that were used again
    files: list[FileReading] = field(default_factory=list)
    rejections: list[tuple[str, str | Message]] = field(default_factory=list)
    unknown: Counter[str] = field(default_factory=Counter)
    doubtful: Counter[str] = field(default_factory=Counter)
    candidates: dict[str, tuple[str, ...]] = field(default_factory=dict)  # conditions' names, by doubtful name
    notices: list[str | Message] = field(default_factory=list)

    def reject(self, place: str, reason: str | Message) -> None:
        self.rejected += 1
        if len(self.rejections) < LISTED:
            self.rejections.append((place, reason))

    def notice(self, text: str | Message) -> None:
        if text not in self.notices[-_SHOWN:]:
            self.notices.append(text)

    def pass_over(self, errors: Iterable[InputError]) -> None:
        for error in errors:
            said = error.message
            told = Message(f"Passed over {said.cause}", said.remedy) if isinstance(said, Message) else None
            self.notices.append(told or f"Passed over {said}")

    @property
    def totals(self) -> dict[str, int]:
        return {"added": self.added, "updated": self.updated, "unchanged": self.unchanged, "rejected": self.rejected}

    @property
    def plan(self) -> str:
        others = f" ({self.other_people:,} of them look like other people)" if self.other_people else ""
        return (
            f"This import adds {self.added:,}, replaces {self.updated:,}{others} and removes {self.removed:,}. "
            f"Unchanged: {self.unchanged:,}. Rejected: {self.rejected:,}."
        )

    def to_json(self) -> dict[str, Any]:
        return self.totals | {
            "usable": self.usable,
            "no_diagnosis": self.no_diagnosis,
            "only_social": self.only_social,
            "removed": self.removed,
            "without_findings": self.without_findings,
            "other_people": self.other_people,
            "deleted_earlier": self.deleted_earlier,
            "refusal": str(self.refusal) if self.refusal else None,
            "remembered": self.remembered,
            "rejections": [{"place": place, "reason": str(reason)} for place, reason in self.rejections],
            "doubtful": [
                {"name": name, "visits": count, "candidates": self.candidates[name]}
                for name, count in self.doubtful.most_common()
            ],
            "unknown": [{"name": name, "visits": count} for name, count in self.unknown.most_common()],
            "notices": list(map(str, self.notices)),
            "files": [
                {
                    "place": file.place,
                    "kind": file.kind,
                    "columns": [{"name": c.name, "role": c.role, "reading": c.reading} for c in file.columns],
                }
                for file in self.files
            ],
        }

    def describe_files(self) -> list[str]:
        lines = []
        for file in self.files:
            width = max((len(column.name) for column in file.columns), default=0)
            lines += [f"{file.place}: {file.kind}", *(f"  {c.name:<{width}}  {c.reading}" for c in file.columns)]
        return lines

    def describe(self) -> list[str]:
        lines = list(map(str, self.notices))
        if self.remembered:
            chosen = "; ".join(f"{name}={value}" for name, value in self.remembered.items())
            lines.append(str(Message(f"As chosen at an earlier import: {chosen}.", REMEMBERED)))
        if self.doubtful:
            lines.append('Doubtful diagnoses, kept under their own names. Decide with --match "NAME=CONDITION":')
            for name, count in self.doubtful.most_common(_SHOWN):
                lines.append(f"  {name} ({count:,}): {'; '.join(self.candidates[name]) or 'not confirmed'}")
        if self.unknown:
            lines.append("Diagnoses that the pack does not know, kept under their own names:")
            lines += [f"  {name} ({count:,})" for name, count in self.unknown.most_common(_SHOWN)]
        if max(len(self.doubtful), len(self.unknown)) > _SHOWN:
            lines.append("  These are the commonest. --json lists all.")
        social = f", {self.only_social:,} of them with only social or administrative entries" * bool(self.only_social)
        counted = (
            (not (self.usable or self.no_diagnosis or self.rejected or self.removed), "The files hold no visits."),
            (self.no_diagnosis, f"Visits skipped for want of a diagnosis: {self.no_diagnosis:,}{social}."),
            (self.without_findings, f"Records in which no finding was read: {self.without_findings:,}."),
            (self.deleted_earlier, f"Visits of patients who were deleted earlier: {self.deleted_earlier:,}."),
            (self.removed, f"Records that the source has withdrawn or superseded: {self.removed:,}."),
        )
        return lines + [line for count, line in counted if count]
