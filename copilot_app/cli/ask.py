"""`dxpilot ask`."""

from typing import Annotated

import typer

from copilot_app.asking import answer
from copilot_app.asking.cited import answer_json
from copilot_app.asking.reply import reply_text
from copilot_app.asking.situation import Situation
from copilot_app.cli.io import print_json, read_note
from copilot_app.cli.options import JsonOption, NoLlmOption, PackOption
from copilot_app.consultation.events import Consultation, Said
from copilot_app.conversation import split_typed
from copilot_app.copilot import Copilot
from copilot_app.operations.audit import command_user, note
from copilot_app.output.wording import DISCLAIMER
from copilot_app.structured import structured_events

app = typer.Typer(add_completion=False)


@app.command()
def ask(
    message: Annotated[list[str], typer.Argument(help="The question. Findings may come before it.")],
    case: Annotated[str | None, typer.Option(help="A text file with the case, or - for standard input.")] = None,
    pack: PackOption = None,
    no_llm: NoLlmOption = False,
    json: JsonOption = False,
) -> None:
    """Ask why, what if, or what the library says: "Why not PE?", "What if the troponin is normal?"."""
    text, copilot = " ".join(message), Copilot(pack)
    given = read_note(case) if case else ""
    consultation = Consultation((structured_events(given) or (Said(given),)) if case else ())
    statement, questions, opinions = split_typed(text, Situation(copilot, consultation, copilot.assess(consultation)))
    if not questions:
        statement, questions = "", (text,)
    if statement:
        consultation = consultation.then(Said(statement, opinions=opinions))
    note(command_user(), "consult", copilot.graph.pack)
    assessment = copilot.assess(consultation)
    replies = [answer(copilot, consultation, question, assessment) for question in questions]
    if json:
        answers = [answer_json(reply, not no_llm) for reply in replies]
        print_json({"schema": 1, "statement": statement.strip(), "answers": answers})
        return
    for reply in replies:
        print(f"{reply.question}\n\n" * (len(replies) > 1) + reply_text(reply) + "\n", flush=True)
        written = answer_json(reply, not no_llm)
        if written["model"]:
            print("The model's answer, checked against these passages", *written["model"]["sentences"], sep="\n  ")
        print(*(f"{notice['text']}\n" for notice in written["notices"]), end="\n" * bool(written["model"]))
    print(DISCLAIMER)
