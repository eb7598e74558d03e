"""Gather a note that has passed through the pipeline into a reading."""

from dataclasses import replace

from kg_builder.reading.context.salience import illness_days
from kg_builder.reading.matching.nearest import NearMatcher
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules
from kg_builder.reading.types import MAX_CHARACTERS, Mention, Phrase, Reading, Span, Status, Suggestion


def reading_of(note: Note, near: NearMatcher | None, message: int | None) -> Reading:
    matched, unread, suggestions = _near_matches(note, near, message)
    mentions = [mention for entity in note.entities for mention in entity.mentions] + note.mentions + matched
    return Reading(
        patient=note.stated,
        guessed=note.guessed,
        mentions=tuple(_placed(mention, message) for mention in _in_order(mentions)),
        measurements=tuple(replace(measurement, message=message) for measurement in note.measurements),
        unread=tuple(unread),
        suggestions=tuple(suggestions),
        working_diagnosis=tuple(Phrase(note.text[a:b], message, (a, b)) for a, b in note.working_diagnosis),
        notices=tuple(dict.fromkeys(note.notices)),
        duration_days=illness_days(note),
        is_transcript=any(sentence.speaker for sentence in note.sentences),
    )


def _placed(mention: Mention, message: int | None) -> Mention:
    if not mention.span or message is None:
        return mention
    measurement = mention.measurement and replace(mention.measurement, message=message)
    return replace(mention, message=message, measurement=measurement)


def _near_matches(
    note: Note, near: NearMatcher | None, message: int | None
) -> tuple[list[Mention], list[Phrase], list[Suggestion]]:
    """Divide what no rule read into findings, and unread phrases with their "did you mean"."""
    limits = rules("near_matches")
    mentions, unread, suggestions = [], [], []
    tries = limits["phrases_a_message"] if len(note.text) <= limits["longest_message"] else 0
    for left in note.unread:
        text = note.text[left.span[0] : left.span[1]]
        phrase = Phrase(text, message, left.span, left.current and not left.denied, left.analyte)
        words = text.lower().split()
        if (
            near
            and tries
            and phrase.affirmed
            and left.whole
            and not left.analyte
            and len(words) <= limits["longest_words"]
        ):
            tries -= 1
            finding, score = near.nearest(" ".join(words)) or ("", 0.0)
            if score >= limits["accept"] and len(words) > 1:
                mentions.append(Mention(finding, span=left.span))
                continue
            if score >= limits["suggest"]:
                suggestions.append(Suggestion(phrase, finding))
        unread.append(phrase)
    return mentions, unread, suggestions


def _in_order(mentions: list[Mention]) -> list[Mention]:
    """Sort by place, and keep one of the mentions that say the same of the same words."""
    kept: list[Mention] = []
    latest: dict[tuple[str, Status, str], Span] = {}
    for mention in sorted(mentions, key=lambda m: (m.span or (MAX_CHARACTERS, 0), not m.presenting)):
        key, span = (mention.finding, mention.status, mention.subject), mention.span or (0, MAX_CHARACTERS)
        if key not in latest or latest[key][1] <= span[0]:
            latest[key] = span
            kept.append(mention)
    return kept
