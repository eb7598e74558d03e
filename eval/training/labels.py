"""Which of a pack's conditions a label means."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from eval.training.cases import LabelledCase
from eval.written.cases import accepted
from kg_builder.packs.codes import CodeIndex
from kg_builder.packs.names import ConditionNames
from kg_builder.packs.types import Pack

_CATEGORY = 3  # characters of an ICD-10 code


def is_symptom_code(code: str) -> bool:
    return code.startswith("R")


class Labeller:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.names = ConditionNames(pack)
        self._codes = CodeIndex(pack)
        self._by_category: dict[str, set[str]] = defaultdict(set)
        for condition in pack.conditions.values():
            for code in condition.icd10:
                self._by_category[code[:_CATEGORY]].add(condition.id)
        self.by_code = cache(self._by_code)
        self._by_name = cache(self._named)

    def conditions(self, case: LabelledCase) -> frozenset[str]:
        """Return the conditions that count as the case's diagnosis: none if the pack lacks it."""
        return self.current(case.accepted) or self._by_name(case.diagnosis) or self.by_code(case.icd10)

    def current(self, ids: Iterable[str]) -> frozenset[str]:
        return frozenset(self.pack.aliases.get(id_, id_) for id_ in ids).intersection(self.pack.conditions)

    def in_category(self, code: str) -> frozenset[str]:
        """Return the conditions that show a code of the same ICD-10 category."""
        return frozenset(self._by_category.get(code[:_CATEGORY], ()))

    def _named(self, name: str) -> frozenset[str]:
        if not name:
            return frozenset()
        if named := accepted(self.names, name):
            return named
        wider = self.names.including(name)
        return frozenset([wider.id] if wider else [])

    def _by_code(self, code: str) -> frozenset[str]:
        return frozenset(condition.id for condition in self._codes.conditions(code))
