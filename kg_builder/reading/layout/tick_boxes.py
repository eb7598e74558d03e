"""Read a form's boxes: "Fever ☐ Yes ☒ No" is "Fever: no", and an empty box says nothing."""

import re
from functools import cache

from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.words import either, listed, meanings, pattern

ANSWERS = {"present": "yes", "absent": "no", "unknown": ""}
NOT_TICKED = "not ticked"
_BOX = "<<empty_box>>|<<ticked_box>>"
_BULLET_LIKE = "□■○●◯◉"  # boxes only where both an empty and a filled one are seen
_CROSSES = ("✗", "✘")  # beside ticks, these mean no
_LAST_SENTENCE = re.compile(r"(?<=[.;])\s+(?=\S[^.;]{0,200}$)")
_FULL_STOP = re.compile(r"\b(\w+)\. +(?=\w)")
_EDGES = " \t|,;/-"


def read_tick_boxes(lines: list[Line], set_aside: SetAside) -> list[Line]:
    note = "\n".join(line.string for line in lines)
    squares = "□" in note and ("■" in note or pattern("<<ticked_box>>").search(note))
    if not squares and not pattern(f"{_BOX}|[○◯]").search(note):
        return lines
    read: list[Line] = []
    for line in lines:
        text = line.text
        if squares or _choices("[○◯]|[●◉]").search(line.string):
            text = text.replace(re.compile(f"[{_BULLET_LIKE}]"), lambda box: "☐" if box in "□○◯" else "☒")
        if _choices().fullmatch(text.string.strip(_EDGES)) and read and read[-1].kind == "prose":
            text = joined([read.pop().text, text], " ")  # the question stands on the line above
        if _choices().search(text.string):
            read += [Line(answer, "row") for answer in _answers(text, set_aside)]
        elif text.string.rstrip().endswith(_CROSSES) and "✓" in note and not pattern(_BOX).search(text.string):
            read.append(Line(answered(text.strip()[:-1], Text.written("no", text.strip()[-1:].span)), "row"))
        elif pattern(_BOX).search(text.string):
            read += [Line(ticked, "row") for ticked in _ticked(text, set_aside)]
        else:
            read.append(line)
    return read


@cache
def _answer() -> str:
    return rf"\b(?:{either(word for word, role in meanings('columns').items() if role in ANSWERS)})\b"


@cache
def _choices(box: str = _BOX) -> re.Pattern[str]:
    """Boxes each before its answer, or each after it."""
    before, after, gap = rf"(?:{box}) ?{_answer()}", rf"{_answer()}:? ?(?:{box})", r"[\s|,/]{0,40}"
    return pattern(rf"{before}(?:{gap}{before})+|{after}(?:{gap}{after})+|{before}$")


def _answers(text: Text, set_aside: SetAside) -> list[Text]:
    groups = [text[match.start() : match.end()] for match in _choices().finditer(text.string)]
    labels = [label.strip(_EDGES) for label in text.split(_choices())]
    rest = labels.pop(0 if not labels[0] and labels[-1] else -1)
    read = []
    for label, group in zip(labels, groups, strict=True):
        *earlier, label = label.split(_LAST_SENTENCE)
        read += earlier
        boxes, words = pattern(_BOX).findall(group.string), pattern(_answer()).findall(group.string)
        chosen = [word for box, word in zip(boxes, words, strict=False) if pattern("<<ticked_box>>").match(box)]
        if len(chosen) == 1 and (answer := ANSWERS[meanings("columns").get(chosen[0].lower(), "unknown")]):
            read.append(answered(label, Text.written(answer, group.span)))
        else:
            set_aside.add(joined([label, group]), NOT_TICKED)
    return read + (_ticked(rest, set_aside) if rest else [])


def answered(label: Text, answer: Text) -> Text:
    return joined([label.strip(" :"), " " if label.string.endswith("?") else ": ", answer])


def _ticked(text: Text, set_aside: SetAside) -> list[Text]:
    """Keep the ticked items of a list, each with the words that lead the list: "Denies: ☒ fever ☐ cough"."""
    boxes = pattern(_BOX).findall(text.string)
    labels = [label.strip(_EDGES) for label in text.split(pattern(_BOX))]
    if not boxes:
        return [text]
    if labels[0] and not labels[-1]:  # each box follows its label
        cut = max(labels[0].string.rstrip(":").rfind(mark) for mark in (":", ". ")) + 1
        labels = [labels[0][:cut], labels[0][cut:].strip(" :"), *labels[1:-1]]
    *earlier, lead = labels[0].split(_LAST_SENTENCE)
    if lead.string.endswith("."):
        earlier, lead = [*earlier, lead], Text()
    labels[-1], after = _with_what_follows(labels[-1])
    ticked = []
    for box, label in zip(boxes, labels[1:], strict=True):
        if pattern("<<ticked_box>>").match(box):
            ticked.append(label)
        else:
            set_aside.add(label, NOT_TICKED)
    if not lead.string.endswith((":", "?")):
        return [*earlier, *filter(None, [lead, *ticked]), *after]
    if not ticked:
        set_aside.add(lead, NOT_TICKED)
    return [*earlier, *(answered(lead, label) for label in ticked), *after]


def _with_what_follows(label: Text) -> tuple[Text, list[Text]]:
    """The note may go on after its last box: "☐ vomiting. HR 178"."""
    for stop in _FULL_STOP.finditer(label.string):
        if len(stop[1]) > 1 and stop[1].lower() not in listed("abbreviations", "sections"):
            return label[: stop.end(1)], [label[stop.end() :]]
    return label, []
