"""The options that many commands take."""

from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
NoLlmOption = Annotated[bool, typer.Option("--no-llm", help="Do not run the language model.")]
PackOption = Annotated[str | None, typer.Option(help="A pack's name or folder. The default is the configured pack.")]
