"""Read vital signs, laboratory values and dipsticks, as numbers or in words."""

from collections.abc import Iterator

from kg_builder.reading.clause import BE, JOINS, Clause, longest
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.measurements.ranges import Measure, Result, Verdict, judge, measures, values_of
from kg_builder.reading.measurements.unnamed import unnamed_values
from kg_builder.reading.measurements.values import Found, value_at
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Patient, Status

_MOST_FILLERS = 6
FLUIDS = ("urine", "csf", "other_fluid")
_QUALIFIERS = ("high", "low", "normal")


def find_results(text: str, clause: Clause, patient: Patient, fluid: str) -> list[Found]:
    """Return the results in a clause, and take their tokens. `fluid` is what the line before was about."""
    found: list[Found] = []
    phrases = clause.hits["finding"] + clause.hits["denial"] + clause.marked("mask")
    for cue in clause.marked("others_value"):
        clause.taken.update(range(cue.first, _end_of_value(clause, cue.stop)))
    for name in longest(clause.hits["measure"]):
        measure = measures()[name.value]
        if not clause.is_free(name) or measure.fluid not in ("any", _fluid_at(clause, name, fluid)):
            continue
        if _is_something_else(clause, name):
            continue
        inside = any(name.within(phrase) and phrase.size > name.size for phrase in phrases)
        result = _numeric(text, clause, name, measure, patient)
        if (
            not result
            and not inside
            and (len(clause.word(name.first)) > 2 or name.size > 1 or _is_short_name(clause, name))
        ):
            result = _worded(clause, name, measure, patient)
        if result:
            found += [result, *_described(clause, result, measure)]
            if result.result.value is not None:
                clause.taken.update(range(result.first, result.stop))
    found += unnamed_values(text, clause, patient, found)
    found += _dipstick(text, clause, fluid)
    for result in found:
        clause.taken.update(range(result.first, result.stop))
    return found


def _described(clause: Clause, value: Found, measure: Measure) -> Iterator[Found]:
    """Read the word after a value: "pulse 130, irregular"."""
    index = value.stop + (clause.word(value.stop) in (",", "(", "and"))
    # "Irregular periods" is a phrase of its own.
    others = clause.hits["finding"] + clause.hits["site"] + clause.hits["group"]
    for words, finding, status in rules("units")["after_value"].get(measure.id, ()):
        if clause.word(index) in listed(words) and not any(hit.first == index + 1 for hit in others):
            yield Found(index, index + 1, Result(((finding, status),)))


def _end_of_value(clause: Clause, start: int) -> int:
    numbers = (index for index in range(start, start + _MOST_FILLERS) if clause.word(index)[:1].isdigit())
    return next(numbers, start - 1) + 1


def _is_something_else(clause: Clause, name: Hit) -> bool:
    """The "mg" of "5 mg 2 daily" is no magnesium, and the "R" of "L 58 R 16" no respiratory rate."""
    word, before = clause.word(name.first), clause.word(name.first - 1)
    dosed = (
        word == "mg" and before[:1].isdigit() and not any(hit.stop == name.first - 1 for hit in clause.hits["measure"])
    )
    return dosed or (word == "r" and clause.word(name.first - 2) == "l")


def _is_short_name(clause: Clause, name: Hit) -> bool:
    return clause.word(name.first) in ("hb", "bp", "hr", "ck", "na", "k", "rr", "cr", "ph")


def fluid_after(clause: Clause, fluid: str) -> str:
    """Return the fluid that the next items on this line are about: "Urinalysis: protein 2+; blood 1+"."""
    cues = clause.marked(*FLUIDS)
    if cues and ":" in clause.words(cues[-1].stop, cues[-1].stop + 3):
        return cues[-1].value
    blood = listed(rules("units")["blood"]) | {"panel"} | ({"count"} if fluid != "csf" else set())
    return fluid if blood.isdisjoint(clause.words(0, 99)) else ""


def _fluid_at(clause: Clause, name: Hit, fluid: str) -> str:
    cues = [cue for cue in clause.marked(*FLUIDS) if cue.first <= name.first]
    between = clause.words(cues[-1].stop if cues else 0, name.stop)
    if listed(rules("units")["blood"]) & set(between) or (clause.word(name.first) == "blood" and name.size > 1):
        return ""
    if not cues:
        return fluid
    is_symptom = any(cues[-1].within(hit) and hit.size > cues[-1].size for hit in clause.hits["finding"])
    plain = clause.word(cues[-1].first) in ("urine", "urinary", "stool", "sweat", "fecal") and cues[-1].size == 1
    table = any(pad.first == cues[-1].stop for pad in clause.hits["dipstick"]) and "," not in between
    tested = (
        table
        or not between[:-1]
        or not {
            ":",
            "shows",
            "showed",
            "test",
            "analysis",
            "positive",
            "negative",
            "microscopy",
            "no",
        }.isdisjoint(between[:2])
    )
    return "" if is_symptom or (plain and not tested and len(between) > name.size) else cues[-1].value


def _numeric(text: str, clause: Clause, name: Hit, measure: Measure, patient: Patient) -> Found | None:
    fillers = listed(rules("units")["fillers"]) | {":", "(", ")", "<", ">", "~", "++", "(-)"}
    if name.size == 1 and len(clause.word(name.first)) <= 2 and not _is_short_name(clause, name):
        fillers = frozenset({":"})
    index = name.stop
    again = {i for hit in clause.hits["measure"] if hit.value == name.value for i in range(hit.first, hit.stop)}
    again |= {i for cue in clause.marked("less_than") for i in range(cue.first, cue.stop)}
    while (clause.word(index) in fillers or index in again) and index - name.stop < _MOST_FILLERS:
        if clause.word(index) == "and":
            return None
        index += 1
    # The unit can be part of the name: "Neut % 84".
    if clause.word(index) == "%" and clause.word(index + 1)[:1].isdigit() and (unit := measure.unit_of("%")):
        result = judge(measure, values_of(clause.word(index + 1)), unit[0], patient)
        return Found(name.first, index + 2, result) if result else None
    if not clause.word(index)[:1].isdigit():
        return None
    return value_at(text, clause, name.first, index, measure, patient)


def _worded(clause: Clause, name: Hit, measure: Measure, patient: Patient) -> Found | None:
    """Read "raised CRP and ESR" and "sodium and potassium are normal"."""
    if any(hit[:2] == name[:2] for hit in clause.hits["finding"]) or clause.word(name.first) in (
        "sat",
        "resp",
        "pulses",
    ):
        return None
    fillers = listed(rules("units")["fillers"]) | {":", "(", ")", "not"}
    names = {index for hit in clause.hits["measure"] for index in range(hit.first, hit.stop)}
    words = [hit for hit in longest(clause.marked(*_QUALIFIERS)) if len(clause.word(hit.first)) > 1]
    choices = []
    for hit in words:
        after = hit.first >= name.stop
        between = range(name.stop, hit.first) if after else range(hit.stop, name.first)
        if hit.overlaps(name) or len(between) > 12 or any(other.first in between for other in words):
            continue
        said = clause.words(between.start, between.stop)
        joins = sum(word in JOINS for word in said)
        if not all(i in names or clause.word(i) in fillers or clause.word(i) in JOINS for i in between):
            continue
        # The word must touch a measure on this side, and not only on its other.
        edge = clause.word(hit.first - 1 if after else hit.stop)
        other_side = hit.stop in names if after else _follows_name(clause, hit, names)
        if edge in JOINS or (joins and other_side) or (after and hit.stop in names and not said):
            continue
        choices.append((joins, not after, len(between), hit, "not" in said))
    if not choices:
        return None
    joins, _, _, hit, negated = min(choices)
    verdict = measure.in_words(hit.value, patient)
    if negated:
        verdict = () if hit.value == "normal" else tuple((finding, "absent") for finding, _ in verdict)
    if not verdict:
        return None
    clause.read.update(range(hit.first, hit.stop))
    first, stop = (name.first, name.stop) if joins else (min(name.first, hit.first), max(name.stop, hit.stop))
    return Found(first, stop, Result(verdict))


def _follows_name(clause: Clause, hit: Hit, names: set[int]) -> bool:
    index = hit.first - 1
    while clause.word(index) in ("is", "was", "are", "were", ":"):
        index -= 1
    return index in names


def _counted_cells(count: str) -> Status:
    return "present" if len(count) > 1 or int(count) > 4 else "absent"


def _dipstick(text: str, clause: Clause, fluid: str) -> Iterator[Found]:
    standing: Status = "present"
    for test in clause.marked("dipstick"):
        words = longest(clause.marked("normal", "normal_after"))
        said = next((hit for hit in words if 0 <= hit.first - test.stop <= 1 or hit.stop == test.first), None)
        if said and clause.word(max(said.stop, test.stop)) in ("", ","):
            pads: Verdict = tuple((finding, "absent") for finding in rules("units")["dipstick"])
            yield Found(min(test.first, said.first), max(test.stop, said.stop), Result(pads))
    for pad in longest(clause.hits["dipstick"]):
        first, stop = clause.item(pad.first)
        after = [word for word in clause.words(pad.stop, min(stop, pad.stop + 4)) if word not in BE | {":"}]
        plusses = "++" in after[:2] or clause.word(pad.first - 1) == "++"
        if not clause.is_free(pad) or not (_fluid_at(clause, pad, fluid) == "urine" or plusses):
            continue
        before = clause.words(first, pad.first)
        for place, word in enumerate(before):
            leads = before[place + 1 : place + 2] == ["for"] or place == len(before) - 1
            if word in ("no", "without", "nil") or (word in ("negative", "(-)") and leads):
                standing = "absent"
            elif word in ("positive", "(+)", "++", "but", "with", "trace", "large", "moderate"):
                standing = "present"
        status = standing
        end = clause.tokens[pad.stop - 1].end
        if text[end : end + 2] == "- " and any(other.first == pad.stop for other in clause.hits["dipstick"]):
            status = "absent"  # "prot- nit+"
        elif (
            after[:1]
            and after[0] in ("negative", "absent", "none", "nil", "normal", "(-)", "0", "no")
            and "for" not in after[:2]
            and not (after[0] == "no" and after[1:2] and after[1].isalpha())
        ):
            status = "absent"
        elif plusses or after[:1] == ["positive"]:
            status = "present"
        elif after[:1] and after[0].isdigit() and pad.value in ("urine_blood", "urine_leukocytes"):
            status = _counted_cells(after[0])
        elif before[-1:] and before[-1].isdigit() and pad.value in ("urine_blood", "urine_leukocytes"):
            status = _counted_cells(before[-1])
        if clause.word(pad.stop) not in ("casts", "cast", "pressure", "trace"):
            yield Found(pad.first, pad.stop, Result(((pad.value, status),)))
