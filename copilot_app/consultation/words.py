"""The words of the chat, from assets/conversation.yaml."""

import re
from functools import cache
from typing import Any

from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS


@cache
def chat_words() -> Any:
    return read_yaml(ASSETS / "conversation.yaml")


@cache
def chat_pattern(name: str, key: str = "") -> re.Pattern[str]:
    return re.compile(chat_words()[name][key] if key else chat_words()[name], re.I)
