"""Tell questions from findings, and answer them from the assessment, the graph and the library."""

from copilot_app.asking.answer import answer
from copilot_app.asking.cited import stream_answer
from copilot_app.asking.guidance import Guidance, guidance, site_library
from copilot_app.asking.messages import split_message
from copilot_app.asking.reply import Choices, Quote, Reply, Table, Text, Written

__all__ = [
    "Choices",
    "Guidance",
    "Quote",
    "Reply",
    "Table",
    "Text",
    "Written",
    "answer",
    "guidance",
    "site_library",
    "split_message",
    "stream_answer",
]
