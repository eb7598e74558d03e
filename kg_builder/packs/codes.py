"""Find the conditions that an ICD-10 code counts as."""

from collections import defaultdict

from kg_builder.packs.types import Condition, Pack

_CATEGORY = 3  # characters


def _bare(code: str) -> str:
    return code.strip().upper().replace(".", "").rstrip("-")


class CodeIndex:
    def __init__(self, pack: Pack) -> None:
        self._at: dict[str, dict[str, Condition]] = defaultdict(dict)
        self._below: dict[str, dict[str, Condition]] = defaultdict(dict)
        for condition in pack.conditions.values():
            for code in map(_bare, (*condition.icd10, *condition.also_coded)):
                self._at[code][condition.id] = condition
                for length in range(_CATEGORY, len(code)):
                    self._below[code[:length]][condition.id] = condition

    def conditions(self, code: str) -> tuple[Condition, ...]:
        """Return the conditions with this code or a longer form of it, or else with the nearest shorter form.

        "S61.2", cut short, finds the hand laceration by its S61.219A. "S61.512A" finds it by its `also_coded: S61`.
        """
        wanted = _bare(code)
        found = self._at.get(wanted, {}) | self._below.get(wanted, {})
        shorter = (self._at.get(wanted[:length]) for length in range(len(wanted) - 1, _CATEGORY - 1, -1))
        return tuple((found or next(filter(None, shorter), {})).values())
