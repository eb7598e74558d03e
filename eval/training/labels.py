"""Which of a pack's conditions a label means."""

from collections.abc import Iterable
from functools import cache

from eval.training.cases import LabelledCase
from eval.written.cases import accepted
from kg_builder.packs.names import ConditionNames
from kg_builder.packs.types import Condition, Pack

_CATEGORY = 3  # characters of an ICD-10 code
_RARE = 3e-4


def bare(code: str) -> str:
    return code.replace(".", "").strip().upper()


def is_symptom_code(code: str) -> bool:
    return code.startswith("R")


class Labeller:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.names = ConditionNames(pack)
        self._by_category: dict[str, list[tuple[str, Condition]]] = {}
        for condition in pack.conditions.values():
            for code in map(bare, condition.icd10):
                self._by_category.setdefault(code[:_CATEGORY], []).append((code, condition))
        self.by_code = cache(self._by_code)
        self._by_name = cache(self._named)

    def conditions(self, case: LabelledCase) -> frozenset[str]:
        """Return the conditions that count as the case's diagnosis: none if the pack lacks it."""
        return self.current(case.accepted) or self._by_name(case.diagnosis) or self.by_code(case.icd10)

    def current(self, ids: Iterable[str]) -> frozenset[str]:
        return frozenset(self.pack.aliases.get(id_, id_) for id_ in ids).intersection(self.pack.conditions)

    def in_category(self, code: str) -> frozenset[str]:
        return frozenset(condition.id for _, condition in self._by_category.get(bare(code)[:_CATEGORY], ()))

    def _named(self, name: str) -> frozenset[str]:
        if not name:
            return frozenset()
        if named := accepted(self.names, name):
            return named
        wider = self.names.including(name)
        return frozenset([wider.id] if wider else [])

    def _by_code(self, code: str) -> frozenset[str]:
        """Return the conditions nearest to a code in ICD-10's hierarchy, within its category.

        A rare condition often carries a catch-all code, so it is meant only by a code that is its own and is specific.
        """
        code = bare(code)
        category = self._by_category.get(code[:_CATEGORY], [])
        catch_all = is_symptom_code(code) or code[_CATEGORY:][:1] in ("", "8", "9")
        for length in range(len(code), _CATEGORY - 1, -1):
            if length == _CATEGORY < len(code) and is_symptom_code(code):
                break  # the symptoms of one category have little in common
            near = [c for own, c in category if own.startswith(code[:length]) or code.startswith(own)]
            if usual := [c for c in near if c.prevalence > _RARE]:
                return frozenset(c.id for c in usual)
            if near and length > _CATEGORY and not catch_all:
                return frozenset(c.id for c in near)
        return frozenset()
