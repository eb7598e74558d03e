"""How often the chat tells a question from a finding."""

from copilot_app.asking.situation import Situation
from copilot_app.consultation.events import Consultation
from copilot_app.conversation import split_typed
from copilot_app.copilot import Copilot
from eval.intervals import Estimate, proportion
from eval.library.sets import DATA
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.datafiles import read_table


def _findings(text: str) -> set[tuple[str, str]]:
    return {(mention.finding, mention.status) for mention in default_reader().read(text, near_matches=False).mentions}


def measure_messages(study: bool) -> tuple[dict[str, Estimate], list[dict[str, str]]]:
    """Return the figures, and the messages that were split wrongly."""
    rows = [row for _, row in read_table(DATA / "messages.psv")][not study :: 2]
    copilot = Copilot("general")
    now = Situation(copilot, Consultation(), copilot.assess(Consultation()))
    told, added, lost, misses = [], [], [], []
    for row in rows:
        meant = row["statement"].replace("\\n", "\n")
        message = " ".join([meant, row["question"]][:: -1 if row["order"] else 1]).strip()
        statement, questions, _ = split_typed(message, now)
        told.append((bool(statement), bool(questions)) == (bool(meant), bool(row["question"])))
        adds, loses = bool(_findings(statement) - _findings(meant)), bool(_findings(meant) - _findings(statement))
        added += [adds] * bool(row["question"])
        lost += [loses] * bool(meant)
        if adds or loses or not told[-1]:
            misses.append({"set": "messages", "question": message})
    outcomes = {"told rightly": told, "a question added a finding": added, "a stated finding was lost": lost}
    return {f"messages, {name}": proportion(sum(own), len(own)) for name, own in outcomes.items()}, misses
