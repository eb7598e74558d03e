"""Match a source's diagnoses to a pack's conditions. What is doubtful is never guessed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Literal

from ehr_store.importing import codes
from ehr_store.sources.visits import StatedDiagnosis
from kg_builder.packs.names import ConditionNames, name_key
from kg_builder.packs.types import Condition, Pack
from kg_builder.runtime.paths import ASSETS
from kg_builder.runtime.textfile import read_text

Outcome = Literal["matched", "doubtful", "unknown", "symptom", "social", "refuted", "none"]
DIAGNOSES = ("matched", "doubtful", "unknown")  # the other outcomes are not diagnoses

_NO_CHOICES: Mapping[str, str] = MappingProxyType({})
_ACUTE_DAYS = 45
_CODE = r"[A-Za-z]\d\d(?:\.?\d[\dA-Za-z]{0,3})?"
_WITH_CODE = re.compile(rf"[(\[]?({_CODE})[)\]]?(?:\s*[-:–]\s+|:|\s+|$)(.*)|(.+?)\s*(?:[(\[]|\s[-–] )({_CODE})[)\]]?")
_TAG = re.compile(r"\s*\((disorder|finding|situation|event|procedure|person|morphologic abnormality)\)$", re.I)
_UNSPECIFIED = re.compile(
    r",? \b(unspecified.*|nos|not otherwise specified|(site )?not specified|(initial|subsequent) encounter)$"
    r"|^(unspecified|confirmed) ",
    re.I,
)
_NEGATIVE = re.compile(r"(?: test| swab| pcr)?[ :-]+(negative|not detected)$", re.I)
_SIDE = re.compile(r"\b(left|right|bilateral)(-sided)?\b(?![- ](\w+ )?(heart|ventric|bundle|atri|cardiac))", re.I)


@dataclass(frozen=True)
class Match:
    outcome: Outcome
    name: str  # as the source gives it, without a code or a SNOMED tag
    icd10: str = ""
    condition: Condition | None = None
    candidates: tuple[Condition, ...] = ()  # what a doubtful one may mean
    is_title: bool = False  # the name is ICD-10's own, or the bare code, so it holds nothing of a patient
    remembered: str = ""  # the name or code, if a choice at an earlier import decided it


@cache
def _patterns() -> Mapping[str, re.Pattern[str]]:
    lines = read_text(ASSETS / "records" / "not_diagnoses.psv").splitlines()
    rows = [line.split(" | ", 1) for line in lines if line and not line.startswith("#")][1:]
    return {kind: re.compile("|".join(pattern for k, pattern in rows if k == kind)) for kind, _ in rows}


class DiagnosisMatcher:
    def __init__(
        self, pack: Pack, decided: Mapping[str, str] = _NO_CHOICES, earlier: Mapping[str, str] = _NO_CHOICES
    ) -> None:
        """`decided` gives the condition that the site means by a name or a code, and `earlier` what it chose before."""
        self._names = ConditionNames(pack)
        self.decided = {name_key(name): self._names.choose(condition) for name, condition in decided.items()}
        self._earlier = {name: found for name, chosen in earlier.items() if (found := self._names.exact(chosen))}
        self.match = lru_cache(maxsize=50_000)(self._match)

    def main(self, stated: Sequence[StatedDiagnosis], *, ranked: bool) -> Match | None:
        """Choose a visit's diagnosis: the first, or among unranked ones the first that the pack knows."""
        matches = [match for match in map(self.match, stated) if match.outcome in DIAGNOSES]
        if not ranked:
            matches.sort(key=lambda match: DIAGNOSES.index(match.outcome))
        return matches[0] if matches else None

    def affirmed(self, refuted: Match) -> Match:
        """Match what "PE ruled out" rules out."""
        if refuted.outcome != "refuted":
            return refuted
        bare = re.sub(_patterns()["refuted"].pattern, "", _NEGATIVE.sub("", refuted.name), flags=re.I).strip(" ,:-")
        return self.match(StatedDiagnosis(bare, refuted.icd10))

    def is_known(self, match: Match) -> bool:
        """Say whether a diagnosis is a condition of the pack or a general name for some, or is in ICD-10."""
        coded = match.icd10 and codes.lineage(codes.in_icd10_cm(match.icd10))
        return bool(
            match.condition or self._names.under(match.name) or coded or name_key(match.name) in codes.title_keys()
        )

    def _match(self, stated: StatedDiagnosis) -> Match:
        name, code = " ".join(stated.name.split()), stated.icd10
        if not (name or code) and (common := codes.snomed_name(stated.snomed)):
            return self._match(StatedDiagnosis(common, provisional=stated.provisional))
        if not self._names.exact(name) and (found := _WITH_CODE.fullmatch(name)) and not re.match(r"(?i)b12 ", name):
            name, code = found[2] or found[3] or "", code or found[1] or found[4]
        tag = _TAG.search(name)
        name, code = _TAG.sub("", name).rstrip(". "), codes.normal_code(code)
        if chosen := self._chosen(name, code):
            return chosen
        named = None if "?" in name else self._by_name(name)
        if not named:
            # Only after a condition's own name: "sepsis, gram negative" is a diagnosis.
            if _NEGATIVE.search(name) and self._names.exact(_NEGATIVE.sub("", name)):
                return Match("refuted", name, code)
            code = code or codes.from_snomed(stated.snomed)
            if not (name or code) and stated.snomed:
                return Match("unknown", f"SNOMED CT {stated.snomed}", is_title=stated.snomed.isdigit())
            if outcome := _not_a_diagnosis(name.lower(), code):
                return Match(outcome, name, code)
        if stated.provisional or (not named and is_hedged(name)):
            return self._hedged(name, code, provisional=stated.provisional)
        if named:
            fits = not code or any(own[:3] == code[:3] for own in named.icd10)
            coded = named if fits or code.startswith("R") else self._by_code(code) or named
            if coded is not named:
                return Match("doubtful", name, code, candidates=(named, coded))
            return Match("matched", name, code, named)
        if code and (by_code := self._by_code(code)):
            return Match("matched", name, code, by_code)
        if tag and tag[1].lower() in ("finding", "situation", "procedure", "person"):
            return Match("symptom", name, code)
        return self._unmatched(name, code)

    def _chosen(self, name: str, code: str) -> Match | None:
        for stated in filter(None, (name, code)):
            if condition := self.decided.get(name_key(stated)):
                return Match("matched", name, code, condition)
        for stated in filter(None, (name, code)):
            if condition := self._earlier.get(name_key(stated)):
                return Match("matched", name, code, condition, remembered=name_key(stated))
        return None

    def _hedged(self, name: str, code: str, *, provisional: bool) -> Match:
        bare = _patterns()["hedge"].sub(" ", name.lower()).strip()
        likeliest = self._by_name(bare) or (self._by_code(code) if code else None)
        hedged = f"Suspected {name or code}" if provisional and bare == name.lower() else name
        return Match("doubtful", hedged, code, candidates=tuple([likeliest] if likeliest else self._names.near(bare)))

    def _unmatched(self, name: str, code: str) -> Match:
        """A condition that merely has a symptom's code is not even offered."""
        lineage = codes.lineage(codes.in_icd10_cm(code)) if code else []
        coded = self._names.by_icd10(code) if code and not code.startswith("R") else []
        near = may_mean(self._names, name) if name and not code.startswith("R") else []
        possible = tuple({c.id: c for c in [*coded, *near]}.values())[:5]
        title = lineage[0][1] if lineage and lineage[0][0] == code else code
        outcome: Outcome = "doubtful" if possible else "unknown"
        return Match(outcome, name or title, code, candidates=possible, is_title=name in ("", title))

    def _by_code(self, code: str) -> Condition | None:
        """Climb ICD-10 from a code to its category, until a step is the code of one condition or is named after one.

        A pack gives many a rare condition a symptom's code or a catch-all, which counts only if its title names it.
        """
        code = codes.in_icd10_cm(code)
        for step, (each, title) in enumerate(codes.lineage(code)):
            if step and code.startswith("R"):
                break
            carriers = _fitting(each, self._names.by_icd10(each))
            titled = [carrier for carrier in carriers if _is_named_in(carrier, title)]
            if len(titled) == 1:
                return titled[0]
            if named := self._by_name(title):
                return named
            if carriers and not codes.is_catch_all(each, title):
                return carriers[0] if len(carriers) == 1 else None
        return None

    def _by_name(self, name: str) -> Condition | None:
        plain = _SIDE.sub("", _UNSPECIFIED.sub("", name))
        spellings = [name, plain]
        if turned := re.fullmatch(r"([^,]+), ([^,]+)", plain):
            spellings.append(f"{turned[2]} {turned[1]}")
        if turned := re.fullmatch(r"(.+) of (?:the )?(.+)", plain):  # "Sprain of ankle"
            spellings.append(f"{turned[2]} {turned[1]}")
        spellings.append(re.sub(r"\s*\([A-Z]{2,6}\)", "", plain))
        if found := next(filter(None, (self._names.exact(each) for each in spellings if name_key(each))), None):
            return found
        if found := self._names.including(plain):
            return found
        if plain.lower().startswith("acute ") and (found := self._names.exact(plain[6:])):
            brief = found.duration_days[1] <= _ACUTE_DAYS if found.duration_days else found.onset != "gradual"
            return found if brief and "chronic" not in found.name.lower() else None
        return None


def may_mean(names: ConditionNames, name: str) -> list[Condition]:
    """Return the conditions that a name may stand for: it is misspelt, more general, or theirs with more words."""
    words = name_key(name).split()[:12]
    parts = [" ".join(words[i : i + n]) for n in range(len(words) - 1, 0, -1) for i in range(len(words) - n + 1)]
    inside = [found for part in parts if len(part) > 4 for found in (names.exact(part), *names.under(part)) if found]
    return list({condition.id: condition for condition in [*names.near(name), *inside]}.values())


def is_hedged(name: str) -> bool:
    return bool(_patterns()["hedge"].search(name.lower()))


def is_social(name: str) -> bool:
    return bool(_patterns()["social"].search(name.lower()))


def _not_a_diagnosis(name: str, code: str) -> Outcome | None:
    patterns = _patterns()
    if patterns["none"].search(name) or not (name or code):
        return "none"
    if patterns["refuted"].search(name):
        return "refuted"
    if code.startswith("Z") or is_social(name) or patterns["administrative"].search(name):
        return "social"
    return None


def _is_named_in(condition: Condition, title: str) -> bool:
    asserted = name_key(re.split(r"(?i)\b(?:without|not|unrelated)\b", title)[0])
    return any(f" {name_key(name)} " in f" {asserted} " for name in (condition.name, *condition.synonyms))


def _fitting(code: str, coded: Sequence[Condition]) -> list[Condition]:
    """Keep the conditions whose own code is this one, a wider one, or this one with "unspecified" added."""
    wanted = code.replace(".", "")
    unspecified = re.compile(re.escape(wanted) + ("9[09XA]*" if len(wanted) == 3 else "[09XA]+"))
    return [
        condition
        for condition in coded
        if any(
            wanted.startswith(own) or unspecified.fullmatch(own)
            for own in (c.replace(".", "") for c in condition.icd10)
        )
    ]
