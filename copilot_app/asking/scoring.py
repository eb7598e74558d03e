"""A clinical score, item by item."""

from collections.abc import Container

from copilot_app.asking.masking import Query
from copilot_app.asking.reply import Part, Text, listed, table
from copilot_app.asking.situation import Situation
from copilot_app.scores import Item, Score, fill, offered_scores, score_names
from copilot_app.scores.facts import Facts
from kg_builder.vocabulary.types import in_sentence

_MOST_UNASKED = 3


def scores_named(now: Situation, query: Query) -> tuple[str, ...]:
    """Of two scores with one name, as Wells's are, take those that fit the case."""
    if not query.scores:
        return ()
    fitting = {score.id for score in offered_scores(now.assessment, now.copilot.vocabulary)}
    said = query.text.lower().replace("?", " ").split()
    chosen: list[str] = []
    for name in query.scores.values():
        spelt_out = [score for score in name.ids if score.rpartition("_")[2] in said]
        chosen += spelt_out or [score for score in name.ids if score in fitting] or name.ids
    return tuple(dict.fromkeys(chosen))


def scores(now: Situation, query: Query) -> list[Part]:
    facts = Facts(now.case, now.copilot.vocabulary)
    unknown = [words for words, name in query.scores.items() if not name.ids]
    parts = listed("DxPilot cannot work out", unknown)
    shown = [fill(score, facts) for score in scores_named(now, query)]
    if not shown:
        shown = offered_scores(now.assessment, now.copilot.vocabulary)[:_MOST_UNASKED]
        parts.append(Text("These scores fit the case." if shown else "No score fits the case so far."))
    if not shown:
        parts += listed("You can ask for", (names[0] for names in score_names().values()))
    return parts + [part for score in shown for part in _score(score, facts)]


def verdicts(now: Situation, wanted: Container[str], incomplete: bool = True) -> list[Part]:
    """Return a line for each of these scores that fits the case."""
    offered = offered_scores(now.assessment, now.copilot.vocabulary) if now.has_findings else []
    return [Text(_verdict(score)) for score in offered if score.id in wanted and (incomplete or score.is_readable)]


def _verdict(score: Score) -> str:
    unknown = "; ".join(in_sentence(item.name) for item in score.missing)
    meaning = score.meaning if score.is_readable else f"Incomplete without: {unknown}."
    return f"{score.name}: {score.result}. {meaning}"


def _score(score: Score, facts: Facts) -> list[Part]:
    rows = [
        (item.name[0].upper() + item.name[1:], _points(item), "; ".join(item.given), _missing(item, facts))
        for item in score.items
    ]
    return [
        Text(
            _verdict(score)
            if score.value is None and score.missing
            else f"{score.name}: {score.result}. {score.meaning}"
        ),
        *table(score.name, ("Item", "Points", "From the case", "Not known"), rows),
        Text(f"What is not known is not taken as normal. Source: {score.source}.", minor=True),
    ]


def _points(item: Item) -> str:
    if item.points is None:
        return ""
    return f"{item.points:g}" if item.highest == item.points else f"{item.points:g}, up to {item.highest:g}"


def _missing(item: Item, facts: Facts) -> str:
    return "; ".join(map(facts.label, item.missing))
