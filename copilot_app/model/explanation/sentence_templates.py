"""True sentences about a ranking: our own explanation, and all that a small model may choose from."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from copilot_app.model.explanation.briefing import Briefing, prompts, record_diagnosis, record_label
from copilot_app.reasoning.assessment import Candidate
from kg_builder.vocabulary.types import in_sentence

_CLEARLY_BETTER = 0.7  # nats: the finding is twice as likely
_WORTH_A_CAVEAT = -1.0


def framed_sentences(briefing: Briefing, chosen: Candidate) -> list[list[str]]:
    """Return the options for each sentence in turn: the support, a contrast, a caveat and a record."""
    parts = (_support, _contrasts, _caveats, _records)
    return [options for part in parts if (options := list(dict.fromkeys(part(briefing, chosen))))]


def built_explanation(briefing: Briefing) -> str:
    """Explain the leading condition by its strongest facts. This needs no model."""
    parts = (_support, _contrasts, _caveats, *(() if briefing.simulated else (_records,)))
    return " ".join(filter(None, (next(part(briefing, briefing.candidates[0]), "") for part in parts)))


def _fill(frame: str, **values: str) -> str:
    return str(prompts()["frames"][frame]).format(**values)


def _lists(phrases: Sequence[str], length: int) -> Iterator[str]:
    for *first, last in permutations(phrases, min(length, len(phrases))) if phrases else ():
        yield f"{', '.join(first)} and {last}" if first else last


def _phrase(briefing: Briefing, finding: str) -> str:
    case, name = briefing.assessment.case, briefing.name(finding)
    status = case.status.get(finding, "absent")  # only a complete record gives weight to what it does not state
    if status == "absent":
        return _fill("absence", finding=name)
    past = finding in case.stated and case.stated[finding].time == "past"
    return "possible " * (status == "possible") + name + " (past)" * past


def _support(briefing: Briefing, chosen: Candidate) -> Iterator[str]:
    there = [weight for weight in chosen.supporting if weight.status != "absent"] or chosen.supporting
    for findings in _lists([_phrase(briefing, weight.finding) for weight in there[:4]], 3):
        yield _fill("support", condition=chosen.condition.name, findings=findings)


def _contrasts(briefing: Briefing, chosen: Candidate) -> Iterator[str]:
    for rival in (candidate for candidate in briefing.candidates if candidate is not chosen):
        name = in_sentence(rival.condition.name)
        theirs = {weight.finding: weight.weight for weight in (*rival.supporting, *rival.opposing)}
        leads = {w.finding: w.weight - theirs.get(w.finding, 0) for w in chosen.supporting if w.status != "absent"}
        better = sorted((f for f in leads if leads[f] >= _CLEARLY_BETTER), key=lambda f: -leads[f])[:3]
        for findings in _lists([_phrase(briefing, finding) for finding in better], 2):
            yield _fill("contrast", rival=name, findings=findings)
        ours = {weight.finding for weight in chosen.opposing}
        for weight in rival.opposing[:2]:
            if weight.status == "absent" and weight.weight <= -_CLEARLY_BETTER and weight.finding not in ours:
                yield _fill("against", condition=name, findings=briefing.name(weight.finding))


def _caveats(briefing: Briefing, chosen: Candidate) -> Iterator[str]:
    for weight in chosen.opposing[:2]:
        if weight.weight <= _WORTH_A_CAVEAT:
            findings = briefing.name(weight.finding)
            if weight.status == "absent":
                yield _fill("against", condition=in_sentence(chosen.condition.name), findings=findings)
            else:
                yield _fill("unexplained", condition=chosen.condition.name, findings=_phrase(briefing, weight.finding))
    if chosen is briefing.candidates[0]:
        for finding in briefing.assessment.unexplained[:3]:
            if not any(_same_words(briefing, finding, weight.finding) for weight in chosen.supporting):
                yield _fill("unexplained", condition=chosen.condition.name, findings=_phrase(briefing, finding))


def _same_words(briefing: Briefing, first: str, second: str) -> bool:
    """A throbbing headache is also read as throbbing pain, and to explain one is to explain both."""
    one, other = (briefing.assessment.case.stated[finding] for finding in (first, second))
    if not (one.span and other.span):
        return first == second
    return one.message == other.message and one.span[0] < other.span[1] and other.span[0] < one.span[1]


def _records(briefing: Briefing, chosen: Candidate) -> Iterator[str]:
    numbered = list(enumerate(briefing.records, start=1))
    agreeing = [(number, match) for number, match in numbered if match.record.condition == chosen.condition.id]
    for number, match in agreeing or numbered:
        record, condition = record_label(number, match), in_sentence(record_diagnosis(match))
        for findings in _lists([briefing.name(finding) for finding in match.shared[:3]], 2):
            yield _fill("record", record=record, condition=condition, findings=findings)
