"""The list of findings beside the chat: one row for each phrase, and one for each thing that was measured."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from copilot_app.consultation.case import Case, Series
from copilot_app.drugs.medicines import Medicine, current_medicines
from copilot_app.output import wording
from kg_builder.reading.types import Mention, Status
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_ABSENT = "Absent or normal"
_MEASURED = "Signs and tests"
_GROUPS = {"symptom": "Symptoms", "sign": _MEASURED, "test": _MEASURED}
_ORDER = ("To confirm", "Symptoms", _MEASURED, "Background", "Resolved", _ABSENT, "About other people", "Paused")


@dataclass(frozen=True)
class Row:
    label: str
    details: str
    status: Status
    mentions: tuple[Mention, ...] = ()  # the first is the one that a change of status is about
    parts: tuple["Row", ...] = ()  # the phrase's other findings, each of which can be corrected alone
    normal_value: bool = False  # a cross beside it would seem to deny the value

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mention.finding for mention in self.mentions))


def finding_groups(case: Case, vocabulary: Vocabulary) -> dict[str, list[Row]]:
    """Return the rows under the heading where a clinician would look for them."""
    groups: dict[str, list[Row]] = {name: [] for name in _ORDER}
    values = _measurement_rows(case, vocabulary)
    medicines = current_medicines(case, vocabulary)
    shown = {mention for row in values for mention in row.mentions}
    for row in _phrase_rows((m for m in case.stated.values() if m not in shown), case, vocabulary):
        lead = row.mentions[0]
        usual = _ABSENT if lead.status == "absent" else _GROUPS.get(vocabulary[lead.finding].kind, "Background")
        groups["Resolved" if lead.resolved else usual].append(_with_drug_names(row, medicines))
    for row in values:
        groups[_ABSENT if row.status == "absent" and row.mentions else _MEASURED].append(row)
    apart = {
        "To confirm": {(m.finding, m.status): m for m in case.unconfirmed}.values(),
        "About other people": {
            m.finding: m for m in case.mentions if m.subject != "patient" and m.finding not in case.stated
        }.values(),
        "Paused": {m.finding: m for m in case.paused}.values(),
    }
    groups |= {name: _phrase_rows(mentions, case, vocabulary) for name, mentions in apart.items()}
    return {name: rows for name, rows in groups.items() if rows}


def _with_drug_names(row: Row, medicines: Iterable[Medicine]) -> Row:
    """A class can't be checked against the note without the drugs that were taken for it."""
    names = (each.written for each in medicines if each.finding in row.findings)
    unsaid = dict.fromkeys(name for name in names if name.lower() not in row.label.lower())
    return replace(row, details=", ".join(filter(None, [*unsaid, row.details])))


def _measurement_rows(case: Case, vocabulary: Vocabulary) -> list[Row]:
    """The two numbers of a blood pressure are one row."""
    by_line: dict[str, list[Series]] = {}
    for series in case.series.values():
        if series.latest and (series.latest.value is not None or series.earlier):
            by_line.setdefault(wording.measurement_line(series.latest), []).append(series)
    rows = []
    for line, alike in by_line.items():
        latest = [series.latest for series in alike]
        own = [mention for mention in case.stated.values() if mention.measurement in latest]
        shown = [mention for mention in own if mention.status == "present"]
        named = [in_sentence(vocabulary[m.finding].name) for m in _most_specific(shown, vocabulary)]
        details = "; ".join(filter(None, [*named, wording.series_details(alike[0])]))
        mentions = (*shown, *(mention for mention in own if mention not in shown))
        rows.append(Row(line, details, "present" if shown else "absent", mentions, normal_value=not shown))
    return rows


def _most_specific(mentions: list[Mention], vocabulary: Vocabulary) -> list[Mention]:
    implied = {above for m in mentions if m.status != "absent" for above in vocabulary.ancestors[m.finding]}
    return [mention for mention in mentions if mention.finding not in implied]


def _phrase_rows(mentions: Iterable[Mention], case: Case, vocabulary: Vocabulary) -> list[Row]:
    phrases: list[list[Mention]] = []
    for mention in mentions:
        same = next((phrase for phrase in phrases if any(_share_words(mention, other) for other in phrase)), None)
        if same:
            same.append(mention)
        else:
            phrases.append([mention])
    rows = [_phrase_row(phrase, case, vocabulary) for phrase in phrases]
    return [row for row in rows if not any(_goes_without_saying(row, other, vocabulary) for other in rows)]


def _share_words(one: Mention, other: Mention) -> bool:
    if not (one.span and other.span) or (one.message, one.status, one.time) != (
        other.message,
        other.status,
        other.time,
    ):
        return False
    return one.span[0] < other.span[1] and other.span[0] < one.span[1]


def _phrase_row(phrase: list[Mention], case: Case, vocabulary: Vocabulary) -> Row:
    """The row is named after the finding that stands under the most of the others, or else after the words."""
    findings = {mention.finding for mention in phrase}
    specific = _most_specific(phrase, vocabulary)
    lead = max(
        specific, key=lambda m: (len(vocabulary.ancestors[m.finding] & findings), len(vocabulary.ancestors[m.finding]))
    )
    row = replace(_row(lead, vocabulary), mentions=(lead, *(m for m in phrase if m is not lead)))
    if len(specific) > 1 and lead.status == "absent" and lead.span and lead.message is not None:
        start, end = min(m.span[0] for m in phrase if m.span), max(m.span[1] for m in phrase if m.span)
        words = " ".join(case.texts[lead.message][start:end].split())
        return replace(row, label=f"“{words}”", details="", parts=tuple(_row(m, vocabulary) for m in specific))
    details = max((wording.mention_details(mention) for mention in row.mentions), key=len)
    return replace(row, details=details, parts=tuple(_row(m, vocabulary) for m in specific if m is not lead))


def _row(mention: Mention, vocabulary: Vocabulary) -> Row:
    return Row(vocabulary[mention.finding].name, wording.mention_details(mention), mention.status, (mention,))


def _goes_without_saying(row: Row, other: Row, vocabulary: Vocabulary) -> bool:
    """Chest pain needs no row beside pleuritic chest pain, unless it adds a detail."""
    lead, rival = row.mentions[0], other.mentions[0]
    alike = (lead.status, lead.time) == (rival.status, rival.time) and lead.status == "present" and not row.parts
    return alike and lead.finding in vocabulary.ancestors[rival.finding] and row.details in other.details
