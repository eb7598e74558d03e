"""The chat: each message with what was understood marked in it, and a line for each click."""

from dataclasses import dataclass
from itertools import groupby

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import (
    Answered,
    Confirmed,
    Event,
    Paused,
    Recorded,
    Removed,
    RuledOut,
    Said,
    SettingChosen,
)
from copilot_app.copilot import Copilot
from copilot_app.output import wording
from copilot_app.rare.wording import coded_features
from copilot_app.ui.consult.exchange import Exchange
from copilot_app.ui.consult.session import Session
from kg_builder.reading.types import Measurement, Mention
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_STRENGTH = ("absent", "possible", "present")


@dataclass(frozen=True)
class Piece:
    text: str
    kind: str = ""  # a status, `unread`, or `aside` for what was read and is not counted
    meaning: str = ""
    findings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Turn:
    pieces: tuple[Piece, ...] = ()  # of a message
    line: str = ""  # what a click did, or what a typed yes or no was taken to answer
    exchange: Exchange | None = None


def thread(session: Session) -> list[Turn]:
    def asked(after: int) -> list[Turn]:
        return [Turn(exchange=exchange) for exchange in session.exchanges if exchange.after == after]

    turns, message = asked(0), 0
    for count, event in enumerate(session.consultation.standing, start=1):
        if isinstance(event, Said):
            case, copilot = session.assessment.case, session.copilot
            turns.append(
                Turn(marked(case, message, copilot.vocabulary), describe(_as_answer(event, message, case), copilot))
            )
            message += 1
        elif turns or not isinstance(event, SettingChosen):  # one chosen beforehand leaves the page empty
            turns.append(Turn(line=describe(event, session.copilot)))
        turns += asked(count)
    return turns


def _as_answer(said: Said, message: int, case: Case) -> Answered:
    status = {m.finding: m.status for m in case.mentions if m.message == message and m.finding in said.asked}
    return Answered(
        present=tuple(finding for finding in status if status[finding] == "present"),
        absent=tuple(finding for finding in status if status[finding] == "absent"),
        unknown=tuple(finding for finding in said.asked if finding in case.skipped and not status),
    )


def marked(case: Case, message: int, vocabulary: Vocabulary) -> tuple[Piece, ...]:
    """Cut a message into pieces that together are its text. Where spans overlap, the shorter one shows."""
    marks = [(p.span, Piece("", "unread", "Not understood")) for p in case.unread if p.message == message]
    marks += [
        (phrase.span, Piece("", "aside", "The note's own assessment or plan, which is not counted as evidence"))
        for phrase in case.working_diagnosis
        if phrase.message == message
    ]
    read: dict[tuple[int, int], list[Mention]] = {}
    for mention in (*case.mentions, *case.unconfirmed, *case.paused):
        if mention.message == message and mention.span:
            read.setdefault(mention.span, []).append(mention)
    paused = {mention.finding for mention in case.paused}
    findings = [
        (
            span,
            Piece(
                "",
                max((m.status for m in mentions if m.finding not in paused), key=_STRENGTH.index, default="aside"),
                "; ".join(_meaning(mention, vocabulary) for mention in mentions),
                tuple(mention.finding for mention in mentions),
            ),
        )
        for span, mentions in sorted(read.items(), key=lambda item: item[0][0] - item[0][1])
    ]
    text, layers = case.texts[message], [((0, 0), Piece("")), *marks, *findings]
    top = [0] * len(text)
    for layer, ((start, end), _) in enumerate(layers):
        top[start:end] = [layer] * len(top[start:end])
    pieces, start = [], 0
    for layer, run in groupby(top):
        end, like = start + len(list(run)), layers[layer][1]
        pieces.append(Piece(text[start:end], like.kind, like.meaning, like.findings))
        start = end
    return tuple(pieces)


def _meaning(mention: Mention, vocabulary: Vocabulary) -> str:
    details = wording.mention_details(mention)
    return wording.finding_phrase(mention.finding, mention.status, vocabulary) + f" ({details})" * bool(details)


def _latest(measurements: tuple[Measurement, ...]) -> list[Measurement]:
    """A ward's flowsheet has hundreds of values. The findings' panel shows how each has moved."""
    last = {(each.analyte, each.baseline): each.order for each in measurements}
    return [each for each in measurements if each.order == last[each.analyte, each.baseline]]


def describe(event: Event, copilot: Copilot) -> str:
    def names(*findings: str) -> str:
        return "; ".join(in_sentence(copilot.vocabulary[finding].name) for finding in findings)

    match event:
        case Answered():
            groups = {"Yes": event.present, "No": event.absent, "Not known": () if event.present else event.unknown}
            return ". ".join(f"{label}: {names(*findings)}" for label, findings in groups.items() if findings)
        case Recorded(patient):
            given = [wording.patient_line(patient).partition(",")[0] * (patient.age_years is not None), patient.sex]
            values = (wording.measurement_line(m) + f" ({m.when})" * bool(m.when) for m in _latest(event.measurements))
            groups = {"Patient": tuple(filter(None, given)), "Measured": tuple(dict.fromkeys(values))}
            if earlier := len(event.measurements) - len(_latest(event.measurements)):
                groups["Earlier values, also read"] = (str(earlier),)
            groups |= coded_features(event.phenotypes)
            return ". ".join(f"{label}: {', '.join(items)}" for label, items in groups.items() if items)
        case SettingChosen(setting):
            return f"Seen in: {setting.replace('_', ' ') if setting else 'not given'}"
        case Confirmed():
            return "Confirmed the transcript's findings"
        case Removed(finding):
            return f"Removed: {names(finding, *event.also)}"
        case Paused(finding, paused):
            return f"{'Paused' if paused else 'Counted again'}: {names(finding, *event.also)}"
        case RuledOut(condition_id, ruled_out):
            condition = copilot.graph.pack.conditions.get(condition_id)
            name = in_sentence(condition.name) if condition else condition_id.replace("_", " ")
            return f"{'Ruled out' if ruled_out else 'Considered again'}: {name}"
    return ""
