"""The patient's age, sex and weeks of pregnancy."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from string import Template
from typing import Literal, NamedTuple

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
_LOWEST_FAHRENHEIT = 94
_DAYS_A_YEAR = 365.25
_WEEKS_A_MONTH = 4.35
_SENTENCES = 60  # in which the patient is looked for
_OPENING = 15  # words
_CLEAR_MAJORITY = 4  # times as many pronouns of one sex as of the other
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"[a-z]+")


class _Age(NamedTuple):
    years: float
    sex: Sex | None  # of the noun that goes with it
    span: Span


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
            "others": "|".join(split_list(cues["relative"]) + split_list(cues["other_person"])),
            "units": "|".join(split_list(rules("units")["not_values"])),
            "spelt": "|".join(rules("time")["numbers"]),
            "nouns": "|".join(word for key in ("male", "female") for word in split_list(data[key]) if len(word) > 2),
        }
        for name, pattern in data["parts"].items():
            parts[name] = Template(pattern).safe_substitute(parts)
        self.patterns = {
            name: [re.compile(Template(pattern).safe_substitute(parts), re.I) for pattern in patterns]
            for name, patterns in data["patterns"].items()
        }

    def search(self, name: str, text: str) -> re.Match[str] | None:
        return next(filter(None, (pattern.search(text) for pattern in self.patterns[name])), None)


_rules = cache(_Rules)


def find_patient(note: Note) -> None:
    """Set what the text states of the patient, what it only lets one guess, and the patient as now known."""
    own = [sentence for sentence in note.sentences if sentence.section not in ("family", "assessment")]
    pieces = [note.text[sentence.start : sentence.end] for sentence in own[:_SENTENCES]]
    opening = _WORD.findall(_rules().patterns["no_person"][0].sub("", " ".join(pieces[:_OPENING])).lower())[:_OPENING]
    note.relative = _spoken_for(note.text) if note.opens else ""
    age = next(_ages(note, own[:_SENTENCES]), None)
    if age:
        note.patient_spans["age"] = age.span
    years, sex = age.years if age else None, _stated_sex(note, age, opening)
    weeks = _gestation(note, own) if sex != "male" and (years is None or years >= YOUNGEST_MOTHER) else None
    stated = Patient(years, sex or ("female" if weeks else None), weeks)
    _settle(note, stated, Patient(_guessed_age(opening), _guessed_sex(pieces, opening)))


def _settle(note: Note, stated: Patient, guess: Patient) -> None:
    """A guess only fills a blank."""
    known, years, sex = note.patient, stated.age_years or guess.age_years, stated.sex or guess.sex
    guessed: dict[Literal["age", "sex"], bool] = {"age": years != stated.age_years, "sex": sex != stated.sex}
    note.guessed = frozenset(name for name in guessed if guessed[name])
    note.stated = Patient(years, sex, stated.gestation_weeks)
    note.patient = Patient(
        stated.age_years or known.age_years or years,
        stated.sex or known.sex or sex,
        stated.gestation_weeks or known.gestation_weeks,
    )
    if stated.gestation_weeks:
        note.mentions += _pregnancy(stated.gestation_weeks, note.patient_spans["gestation"])


def _spoken_for(text: str) -> str:
    """Return who the patient is, when a relative tells the story: "My mother has a cough"."""
    found = _rules()
    words = (normal(match[1]) for pattern in found.patterns["spoken_for"] if (match := pattern.match(text)))
    return next((word for word in words if word in found.others), "")


def _ages(note: Note, sentences: list[Sentence]) -> Iterator[_Age]:
    tries = [(sentence, "age") for sentence in sentences]
    tries += [(sentence, "opening_age") for sentence in sentences[:1] if note.opens]
    tries += [(sentence, "relatives_age") for sentence in sentences[:1] if note.relative]
    for sentence, name in tries:
        piece = note.text[sentence.start : sentence.end]
        if not _DIGIT.search(piece) and time_words().numbers.keys().isdisjoint(_WORD.findall(piece.lower())):
            continue
        matches = (match for pattern in _rules().patterns[name] for match in pattern.finditer(piece))
        for match in sorted(matches, key=lambda match: match.start("n")):
            years = _years(match)
            if 0 < years <= _OLDEST and _is_the_patients(note, match) and not _is_fahrenheit(match, years):
                span = sentence.start + match.start("n"), sentence.start + match.end()
                yield _Age(max(round(years, 3), 0.001), _sex_beside(match), span)


def _years(match: re.Match[str]) -> float:
    parts, time = match.groupdict(), time_words()
    count = sum(number(normal(word)) or 0 for word in re.split(r"[ -]", match["n"]))
    if parts.get("decade"):
        return count + rules("patient")["into_decade"][(parts.get("part") or "mid").lower()]
    unit = (parts.get("unit") or "y").lower()
    return count * (time.units | time.fractions).get("mo" if unit == "m" else unit, _DAYS_A_YEAR) / _DAYS_A_YEAR


def _is_the_patients(note: Note, match: re.Match[str]) -> bool:
    found, piece = _rules(), match.string
    marked = f"{piece[max(match.start() - 60, 0) : match.start()]}<age>{piece[match.end() :][:60]}"
    if found.search("not_the_patients", marked.replace(note.relative, "patient") if note.relative else marked):
        return False
    if found.search("owned", f"{piece[: match.start('n')]}<age>{piece[match.end('n') :]}"):
        return False
    return "infant" not in match.groupdict() or not found.infancy.isdisjoint(_WORD.findall(note.text[:2000].lower()))


def _is_fahrenheit(match: re.Match[str], years: float) -> bool:
    follows_words = bool(_WORD.search(match.string[: match.start()].lower()))
    is_f = _WORD.findall(match.string[match.end() :].lower())[:1] == ["f"]
    return is_f and years > _LOWEST_FAHRENHEIT and (follows_words or bool(years % 1))


def _sex_beside(match: re.Match[str]) -> Sex | None:
    """A letter must stand close to the age, and a word for a relative closer still."""
    found = _rules()
    own = _WORD.findall(match[0].lower())[: (match.groupdict().get("unit") or "").lower() != "m"]
    words = [*own, *re.findall(r"[a-z]+|[,.]", match.string[match.end() :].lower())[:5]]
    reach = [2 if word in found.others else 4 if len(word) == 1 else len(words) for word in words]
    return next((found.sex[w] for place, w in enumerate(words) if place < reach[place] and w in found.sex), None)


def _stated_sex(note: Note, age: _Age | None, opening: list[str]) -> Sex | None:
    found = _rules()
    if field := found.search("sex", note.text):
        return found.sex.get(field[1].lower())
    # Later in a consultation, "the lady in bed 4" may be anybody.
    return (age and age.sex) or found.sex.get(note.relative) or (_sex_of_noun(opening) if note.opens else None)


def _sex_of_noun(words: list[str]) -> Sex | None:
    found = _rules()
    return next((found.sex[w] for w in words if w in found.sex and len(w) > 1 and w not in found.others), None)


def _guessed_age(opening: list[str]) -> float | None:
    return next((_rules().ages[word] for word in opening if word in _rules().ages), None)


def _guessed_sex(pieces: list[str], opening: list[str]) -> Sex | None:
    found = _rules()
    if (sex := _sex_of_noun(opening)) or not found.others.isdisjoint(opening[:3]):
        return sex
    words = _WORD.findall(" ".join(piece for piece in pieces if not found.search("colleague", piece)).lower())
    counts = Counter(found.pronouns[word] for word in words if word in found.pronouns)
    return next((sex for sex in counts if counts[sex] >= _CLEAR_MAJORITY * (counts.total() - counts[sex])), None)


def _gestation(note: Note, sentences: list[Sentence]) -> float | None:
    found = _rules()
    for sentence in (each for each in sentences if _DIGIT.search(note.text, each.start, each.end)):
        if found.search("acuity", note.text[sentence.start : sentence.end]):
            continue
        for pattern in found.patterns["gestation"]:
            match = pattern.search(note.text, sentence.start, sentence.end)
            if match and _is_her_pregnancy(note, note.text[sentence.start : match.start()]):
                parts = match.groupdict()
                weeks = (
                    int(match["n"]) * (_WEEKS_A_MONTH if parts.get("months") else 1) + int(parts.get("days") or 0) / 7
                )
                if 2 <= weeks <= 44:
                    note.patient_spans["gestation"] = match.span()
                    return round(weeks, 1)
    return None


def _is_her_pregnancy(note: Note, before: str) -> bool:
    """Say, from the words before some weeks, whether they are of the patient's pregnancy of today."""
    found = _rules()
    if found.search("pregnancy_over", before):
        return False
    another = found.search("anothers_pregnancy", before)
    return not another or normal(_WORD.findall(another[0].lower())[0]) == note.relative


def _pregnancy(weeks: float, span: Span) -> list[Mention]:
    data = rules("patient")["pregnancy"]
    stages = [stage for stage in ("late", "term") if weeks >= data[f"{stage}_from_weeks"]]
    said = [Mention(data[stage], span=span, value=weeks, unit="weeks") for stage in stages or ["early"]]
    denied = {0: ["late"], 1: ["early", "term"], 2: ["early"]}[len(stages)]
    return [*said, *(Mention(data[stage], "absent") for stage in denied)]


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
