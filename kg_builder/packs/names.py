"""Find a pack's conditions by name, synonym or ICD-10 code."""

import re
import unicodedata
from collections import defaultdict

from rapidfuzz import fuzz, process

from kg_builder.packs.types import Condition, Pack
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.spelling import american


def name_key(name: str) -> str:
    """Reduce a name to what matters: not case, accents, possessives, punctuation, plurals or British spelling."""
    plain = unicodedata.normalize("NFKD", name.replace("’", "'").replace("–", "-")).encode("ascii", "ignore").decode()
    plain = re.sub(r"'s\b", "", plain.lower())
    words = map(american, re.findall(r"[a-z0-9]+", plain))
    return " ".join(re.sub(r"(?<=[a-z]{3})(?<![siu])s$", "", word) for word in words)


class ConditionNames:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._named: dict[str, dict[str, Condition]] = defaultdict(dict)
        self._under: dict[str, dict[str, Condition]] = defaultdict(dict)
        for condition in pack.conditions.values():
            for name in condition.broader:
                self._under[name_key(name)][condition.id] = condition
            for name in (condition.id, condition.name, *condition.synonyms):
                self._named[name_key(name)][condition.id] = condition
        for old, new in pack.aliases.items():
            if new in pack.conditions:
                self._named[name_key(old)][new] = pack.conditions[new]
        self._named = dict(self._named)

    def exact(self, name: str) -> Condition | None:
        """Return the one condition with this id, name or synonym."""
        found = self._named.get(name_key(name), {})
        return self.pack.conditions.get(name) or (next(iter(found.values())) if len(found) == 1 else None)

    def under(self, name: str) -> list[Condition]:
        """Return the conditions for which this is a more general name."""
        return list(self._under.get(name_key(name), {}).values())

    def including(self, name: str) -> Condition | None:
        """Return the one condition that has this as a subtype: peptic ulcer, for a duodenal ulcer."""
        key = name_key(name)
        found = [c for c in self.pack.conditions.values() if any(name_key(narrow) == key for narrow in c.includes)]
        return found[0] if len(found) == 1 else None

    def by_icd10(self, code: str) -> list[Condition]:
        """Return the conditions with this code or, failing that, with a code that extends it or that it extends."""
        wanted = code.strip().upper().replace(".", "")
        codes = [(c, [own.replace(".", "") for own in c.icd10]) for c in self.pack.conditions.values()]
        same = [condition for condition, own in codes if wanted in own]
        if same or len(wanted) < 3:
            return same
        return [c for c, own in codes if any(o.startswith(wanted) or wanted.startswith(o) for o in own)]

    def near(self, name: str, limit: int = 5) -> list[Condition]:
        """Return the conditions that a misspelt, partial or general name may mean, the likeliest first."""
        key = name_key(name)[:200]
        cutoff = 100 if key in self._under else 85  # a general name is no misspelling: UTI is not URTI
        spelt_alike = [
            match[0] for match in process.extract(key, list(self._named), scorer=fuzz.ratio, score_cutoff=cutoff)
        ]
        containing = sorted((known for known in self._named if key and f" {key} " in f" {known} "), key=len)
        found = [c for known in spelt_alike for c in self._named[known].values()] + self.under(name)
        found += [c for known in containing for c in self._named[known].values()]
        return list({condition.id: condition for condition in found}.values())[:limit]

    def choose(self, name: str) -> Condition:
        """Return the condition that a user typed."""
        if found := self.exact(name) or self.including(name):
            return found
        near = self.near(name) or self.by_icd10(name)
        hint = f" Did you mean: {'; '.join(condition.name for condition in near)}?" if near else ""
        raise InputError(f'The {self.pack.name} pack has no single condition named "{name}".{hint}')
