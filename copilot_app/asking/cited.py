"""The model's answer from the passages. A sentence is shown only if the passage that it cites bears it out."""

import re
import threading
from collections.abc import Iterator
from functools import cache
from typing import Any

from copilot_app.asking.reply import Quote, Reply, reply_json
from copilot_app.asking.support import quotable, quotation_for, warning_after
from copilot_app.model.backends.grammar import literal, one_of
from copilot_app.model.backends.interface import LanguageModel, load_model
from kg_builder.library.entities import is_abbreviation
from kg_builder.library.terms import terms
from kg_builder.library.wording import aspects_in, gives_dose, subject_terms
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import ASSETS

NOTHING_PASSED = "The language model wrote nothing that the passages bear out, so they are the answer."

_PASSAGES = 3
_SENTENCES = 3
_OFFERED = 5  # sentences of each passage; on two cores every 125 tokens of prompt cost a second
_HEADING_WORDS = 12
_NEARLY_BEST = 0.6
_MAX_TOKENS = 260
_ASKS_DOSE = re.compile(r"\b(?:dos(?:e|es|ing|age)|how much)\b", re.I)
_CITED = re.compile(r"(.+?)\s*\[(\d{1,2})\]\.?")


@cache
def _prompts() -> dict[str, str]:
    return dict(read_yaml(ASSETS / "prompts" / "library.yaml"))


def stream_answer(
    reply: Reply, model: LanguageModel | None = None, *, cancel: threading.Event | None = None, owner: str = ""
) -> Iterator[str]:
    """Yield each checked sentence, ending in the [number] of one of the reply's quotes. Raises DxPilotError."""
    from copilot_app.model.explanation.opinion import is_framed, whole_lines

    quotes = _sources(reply)
    if not (offered := _offer(quotes, reply.question)):
        return
    model, prompts = model or load_model(), _prompts()
    lines = [
        prompts["passage"].format(number=number, title=_heading(quotes[number]), text=" ".join(sentences))
        for number, sentences in offered.items()
    ]
    user = "\n".join([*lines, prompts["question"].format(question=" ".join(reply.question.split()))])
    grammar = _grammar(offered, is_framed(model))
    shown: set[str] = set()
    pieces = model.generate(
        prompts["system"], user, grammar=grammar, max_tokens=_MAX_TOKENS, cancel=cancel, owner=owner
    )
    for line in whole_lines(pieces):
        if cancel is not None and cancel.is_set():
            return
        cited = _CITED.fullmatch(line)
        quote = quotes.get(int(cited[2])) if cited else None
        if cited and quote and (found := quotation_for(cited[1], quote.passage)):
            for sentence in (found, warning_after(found, quote.passage)):
                if sentence and sentence not in shown:
                    shown.add(sentence)
                    yield f"{sentence} [{quote.number}]"
    if not shown and not (cancel is not None and cancel.is_set()):
        raise DxPilotError(NOTHING_PASSED)


def _sources(reply: Reply) -> dict[int, Quote]:
    """Where the site's own documents answer, a collection of general pages must not speak over them."""
    quotes, asked = [quote for quote in reply.quotes if quote.passage.supports], aspects_in(terms(reply.question))
    quotes = [quote for quote in quotes if not quote.passage.reference] or quotes
    on_aspect = [quote for quote in quotes if asked & aspects_in(terms(quote.passage.section))]
    return {quote.number: quote for quote in (on_aspect if on_aspect and reply.kind == "care" else quotes)[:_PASSAGES]}


def _heading(quote: Quote) -> str:
    return " ".join(re.findall(r"[\w'-]+", f"{quote.passage.title} {quote.passage.section}")[:_HEADING_WORDS])


def _offer(quotes: dict[int, Quote], question: str) -> dict[int, list[str]]:
    """Return each passage's sentences that have most of what the question adds to the headings."""
    headings = terms(" ".join(map(_heading, quotes.values())))
    spelt_out = (word for word in question.split() if not is_abbreviation(word.strip("?.,")))
    asked = set(subject_terms(" ".join(spelt_out))).difference(headings)
    wants_dose = bool(_ASKS_DOSE.search(question))

    def relevance(sentence: str) -> int:
        return len(asked.intersection(terms(sentence))) + (wants_dose and gives_dose(sentence))

    shared = {number: {s: relevance(s) for s in quotable(quote.passage)} for number, quote in quotes.items()}
    least = _NEARLY_BEST * max((count for own in shared.values() for count in own.values()), default=0)
    offered = {number: [s for s, count in own.items() if count >= least][:_OFFERED] for number, own in shared.items()}
    return {number: sentences for number, sentences in offered.items() if sentences}


def _grammar(offered: dict[int, list[str]], framed: bool) -> str:
    """A small model may only choose among the passages' own sentences."""
    if framed:
        line = one_of(f"{sentence} [{number}]\n" for number, sentences in offered.items() for sentence in sentences)
        return f"root ::= line{{1,{_SENTENCES}}}\nline ::= {line}\n"
    line = r"[A-Z] [^\[\n]{15,300} " + one_of(f"[{number}]\n" for number in offered)
    return f"root ::= line{{1,{_SENTENCES}}} | {literal(_prompts()['none'])}\nline ::= {line}\n"


def answer_json(reply: Reply, use_model: bool) -> dict[str, Any]:
    """Return a reply as JSON, with the model's answer from its passages."""
    try:
        sentences = list(stream_answer(reply)) if use_model and reply.kind in ("library", "care") else []
    except DxPilotError as error:
        return reply_json(reply) | {"model": None, "notices": [{"text": str(error)}]}
    return reply_json(reply) | {"model": {"sentences": sentences} if sentences else None, "notices": []}
