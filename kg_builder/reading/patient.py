"""The patient's age, sex and weeks of pregnancy."""

import re
from functools import cache
from string import Template

from kg_builder.reading.layout.sentences import Sentence
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.matching.words import listed, normal
from kg_builder.reading.note import Note
from kg_builder.reading.periods import number, time_words
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Patient, Sex, Span
from kg_builder.runtime.datafiles import split_list

YOUNGEST_MOTHER = 9
_YOUNGEST_PARENT = 16
_OLDEST = 120


class _Rules:
    def __init__(self) -> None:
        data, cues = rules("patient"), rules("cues")
        self.sex: dict[str, Sex] = dict.fromkeys(listed(data["male"]), "male")
        self.sex |= dict.fromkeys(listed(data["female"]), "female")
        self.pronouns: dict[str, Sex] = dict.fromkeys(listed(data["male_pronouns"]), "male")
        self.pronouns |= dict.fromkeys(listed(data["female_pronouns"]), "female")
        self.ages: dict[str, float] = data["ages"] | data["decades"]
        self.others = listed(cues["relative"]) | listed(cues["other_person"])
        self.infancy = frozenset(split_list(data["infancy"]))
        self.offspring = listed(data["offspring"])
        self.kin = self.offspring | listed(data["carers_kin"])
        parts = {
            "persons": "|".join(split_list(data["persons"]) + split_list(cues["relative"])),
            "units": "|".join(split_list(rules("units")["not_values"])),
            "spelt": "|".join(rules("time")["numbers"]),
            "nouns": "|".join(word for key in ("male", "female") for word in split_list(data[key]) if len(word) > 2),
        }
        for name, pattern in data["parts"].items():
            parts[name] = Template(pattern).safe_substitute(parts)
        self.age, self.opening_age, self.gestation, self.spoken_for = (
            [re.compile(Template(pattern).safe_substitute(parts), re.I) for pattern in data[key]]
            for key in ("age", "opening_age", "gestation", "spoken_for")
        )


_rules = cache(_Rules)


def spoken_for(text: str) -> str:
    """Return who the patient is, when a relative tells the story: "My mother has a cough"."""
    found = _rules()
    words = (normal(match[1]) for pattern in found.spoken_for if (match := pattern.match(text)))
    return next((word for word in words if word in found.others), "")


def names_the_patient(token: Token, patient: Patient) -> bool:
    """A child has no daughter, and "her husband" in a man's note is the man."""
    found = _rules()
    if token.word not in found.kin or patient.sex not in (None, found.sex[token.word]):
        return False
    if token.word in found.offspring and patient.age_years is not None and patient.age_years < _YOUNGEST_PARENT:
        return True
    owner = found.pronouns.get(token.before)
    return bool(patient.sex and owner and owner != patient.sex)


def unfitting(patient: Patient) -> list[str]:
    """Return the findings that can't be this patient's: "born by caesarean" is about the mother."""
    only, age = rules("patient")["only_in"], patient.age_years
    groups = ["mothers"] if patient.sex == "male" or (age is not None and age < YOUNGEST_MOTHER) else []
    groups += ["children"] if age is not None and age >= _YOUNGEST_PARENT else []
    return [finding for group in groups for finding in split_list(only[group])]


def find_patient(note: Note) -> None:
    said, age, gestation = read_patient(note.text, note.sentences, note.opens)
    note.stated, known = said, note.patient
    note.patient = Patient(known.age_years if said.age_years is None else said.age_years, said.sex or known.sex)
    note.relative = spoken_for(note.text) if note.opens else ""
    note.patient_spans = {name: span for name, span in (("age", age), ("gestation", gestation)) if span}
    note.mentions += _pregnancy(said, gestation)


def _pregnancy(patient: Patient, span: Span | None) -> list[Mention]:
    if patient.gestation_weeks is None:
        return []
    data = rules("patient")["pregnancy"]
    stages = [stage for stage in ("late", "term") if patient.gestation_weeks >= data[f"{stage}_from_weeks"]]
    said = [
        Mention(data[stage], span=span, value=patient.gestation_weeks, unit="weeks") for stage in stages or ["early"]
    ]
    other = "late" if not stages else "early"
    return [*said, Mention(data[other], "absent")]


def read_patient(text: str, sentences: list[Sentence], opens: bool) -> tuple[Patient, Span | None, Span | None]:
    """Return what the text says of the patient, and where it gives the age and the weeks of pregnancy.

    Only a text that `opens` a consultation introduces the patient: later, "40, maybe more" is an answer.
    """
    relative = spoken_for(text) if opens else ""
    own = [s for s in sentences if s.section not in ("family", "assessment")]
    age, sex, age_span = _age_and_sex(text, own, opens, relative)
    words = [word.lower() for s in own[:40] for word in re.findall(r"[A-Za-z]+", text[s.start : s.end])]
    found = _rules()
    if relative:
        told = re.match(r"[^.]{0,40}?\bis (\d{1,3})\b", text)
        age, sex = float(told[1]) if told and age is None else age, sex or found.sex.get(relative)
    if age is None:
        age = next((found.ages[word] for word in words[:12] if word in found.ages), None)
    if stated := re.search(r"\b(?:sex|gender)\s{0,3}[:=]\s{0,3}(male|female|m|f)\b", text, re.I):
        sex = found.sex.get(stated[1].lower())
    nouns = (word for word in words[:15] if len(word) > 1 and word not in found.others)
    sex = sex or next((found.sex[word] for word in nouns if word in found.sex), None)
    if sex is None and found.others.isdisjoint(words[:3]):
        pronouns = {found.pronouns[word] for word in words if word in found.pronouns}
        sex = pronouns.pop() if len(pronouns) == 1 else None
    weeks, span = _gestation(text, own) if (age is None or age >= YOUNGEST_MOTHER) and sex != "male" else (None, None)
    return Patient(age, sex or ("female" if weeks else None), weeks), age_span, span


def _age_and_sex(
    text: str, sentences: list[Sentence], opens: bool, relative: str
) -> tuple[float | None, Sex | None, Span | None]:
    found = _rules()
    tries = [(sentence, found.age) for sentence in sentences[:60]]
    for sentence, patterns in tries + [(sentence, found.opening_age) for sentence in sentences[:1] if opens]:
        piece = text[sentence.start : sentence.end]
        matches = [match for pattern in patterns for match in pattern.finditer(piece)]
        for match in sorted(matches, key=lambda match: match.start("n")):
            before = re.findall(r"[a-z]+", piece[: match.start()].lower())[-4:]
            after = re.findall(r"[a-z]+|[,.]", piece[match.end() :].lower())[:5]
            owned = before[-1:] in (["his"], ["her"], ["their"]) and not found.others.isdisjoint(after[:2])
            others = found.others - {relative}
            if owned or before[-1:] in (["was"], ["at"], ["since"]) or not others.isdisjoint(before[-2:]):
                continue
            if "infant" in match.groupdict() and found.infancy.isdisjoint(re.findall(r"[a-z]+", text[:2000].lower())):
                continue
            count = sum(number(normal(word)) or 0 for word in re.split(r"[ -]", match["n"]))
            unit = (match.groupdict().get("unit") or "y").lower()
            years = (
                count
                * (time_words().units | time_words().fractions).get("mo" if unit == "m" else unit, 365.25)
                / 365.25
            )
            fahrenheit = after[:1] == ["f"] and count > 94 and (before or count % 1)
            if 0 < years <= _OLDEST and not fahrenheit:
                words = [*re.findall(r"[a-z]+", match[0].lower())[: unit != "m"], *after]
                nouns = (
                    word
                    for place, word in enumerate(words)
                    if place < (2 if word in found.others else 4 if len(word) == 1 else 9)
                )
                sex = next((found.sex[word] for word in nouns if word in found.sex), None)
                return (
                    max(round(years, 3), 0.001),
                    sex,
                    (sentence.start + match.start("n"), sentence.start + match.end("n")),
                )
    return None, None, None


def _gestation(text: str, sentences: list[Sentence]) -> tuple[float | None, Span | None]:
    for sentence in sentences:
        for pattern in _rules().gestation:
            match = pattern.search(text, sentence.start, sentence.end)
            over = match and re.search(
                r"born|deliver|birth|miscarr|previous|prior|\bex\b", text[sentence.start : match.start()], re.I
            )
            if match and not over:
                parts = match.groupdict()
                weeks = int(match["n"]) * (4.35 if parts.get("months") else 1) + int(parts.get("days") or 0) / 7
                if 2 <= weeks <= 44:
                    return round(weeks, 1), match.span()
    return None, None
