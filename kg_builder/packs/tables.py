"""Read and check a pack's optional tables: families, test results and clashes between treatments."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from kg_builder.packs.types import Family, Need, NormalResult, TreatmentClash
from kg_builder.runtime.datafiles import Problem, read_table, split_list
from kg_builder.vocabulary.patterns import parse_days
from kg_builder.vocabulary.types import Vocabulary

T = TypeVar("T")
Row = Mapping[str, str]

_TERM = re.compile(r"(-|\+|had=|twice=|mild=|under=|over=)(\S+)")
_STATES: dict[str, Literal["absent", "present", "had", "twice", "mild"]] = {
    "-": "absent",
    "+": "present",
    "had=": "had",
    "twice=": "twice",
    "mild=": "mild",
}
_SENSITIVITY = re.compile(r"(\S+)\s+(0?\.\d+)")


@dataclass(frozen=True)
class Tables:
    folder: Path
    vocabulary: Vocabulary
    conditions: Container[str]
    aliases: Mapping[str, str]
    problems: list[Problem]

    def families(self) -> dict[str, Family]:
        taken: set[str] = set()

        def read(row: Row) -> Family:
            members = tuple(dict.fromkeys(map(self._condition, row["members"].split())))
            if repeated := taken.intersection(members):
                raise ValueError(f'"{min(repeated)}" is already in another family')
            taken.update(members)
            return Family(row["id"], row["name"], members)

        return {family.id: family for family in self._rows("families.psv", read, "id", "name", "members")}

    def normal_results(self) -> tuple[NormalResult, ...]:
        return self._rows("normal_results.psv", self._normal_result, "name", "needs")

    def confirming_results(self) -> dict[str, tuple[str, ...]]:
        def read(row: Row) -> tuple[str, tuple[str, ...]]:
            return self._finding(row["finding"]), tuple(map(self._condition, row["conditions"].split()))

        return dict(self._rows("confirming_results.psv", read, "finding", "conditions"))

    def treatment_clashes(self, families: Mapping[str, Family]) -> tuple[TreatmentClash, ...]:
        def named(word: str) -> tuple[str, ...]:
            return families[word].members if word in families else (self._condition(word),)

        def read(row: Row) -> TreatmentClash:
            conditions = tuple(condition for word in row["conditions"].split() for condition in named(word))
            return TreatmentClash(tuple(row["drug_classes"].split()), conditions, row["text"])

        return self._rows("treatment_clashes.psv", read, "drug_classes", "conditions", "text")

    def _rows(self, name: str, read: Callable[[Row], T], *required: str) -> tuple[T, ...]:
        """Return what `read` makes of each row. A row that it refuses becomes a problem, with its line."""
        path = self.folder / name
        entries = []
        for place, row in read_table(path, self.problems) if path.exists() else ():
            try:
                if empty := [column for column in required if not row.get(column)]:
                    raise ValueError(f"the row needs `{empty[0]}`")
                entries.append(read(defaultdict(str, row)))
            except ValueError as error:
                self.problems.append(Problem(place, f"{error}."))
        return tuple(entries)

    def _normal_result(self, row: Row) -> NormalResult:
        needs: list[Need] = []
        days: dict[str, float] = {}
        for word in row["needs"].split():
            if not (term := _TERM.fullmatch(word)):
                raise ValueError(f'"{word}" must start with -, +, had=, twice=, mild=, under= or over=')
            if term[1] in _STATES:
                needs.append(Need(self._finding(term[2]), _STATES[term[1]]))
            else:
                days[term[1]] = parse_days(term[2])
        if not needs:
            raise ValueError("`needs` names no finding")
        return NormalResult(
            name=row["name"],
            needs=tuple(needs),
            unless=tuple(map(self._finding, row["unless"].split())),
            under_days=days.get("under="),
            over_days=days.get("over="),
            excludes=tuple(map(self._condition, row["excludes"].split())),
            sensitivity=dict(map(self._sensitivity, split_list(row["sensitivity"]))),
        )

    def _sensitivity(self, text: str) -> tuple[str, float]:
        if not (match := _SENSITIVITY.fullmatch(text)):
            raise ValueError(f'"{text}" is not a condition and a share below 1, such as "pneumonia 0.8"')
        return self._condition(match[1]), float(match[2])

    def _finding(self, word: str) -> str:
        if not (finding := self.vocabulary.resolve(word)):
            raise ValueError(f'"{word}" is not a finding')
        return finding

    def _condition(self, word: str) -> str:
        if (condition := self.aliases.get(word, word)) not in self.conditions:
            raise ValueError(f'"{word}" is not a condition')
        return condition
