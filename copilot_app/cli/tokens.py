"""`dxpilot tokens`."""

from typing import Annotated

import typer

from copilot_app.operations.audit import audited, command_user
from copilot_app.service import tokens

app = typer.Typer(help="Issue and revoke the HTTP API's tokens.", no_args_is_help=True, add_completion=False)

Name = Annotated[str, typer.Argument(help="The caller, as the audit log will name it.")]


@app.command()
def issue(name: Name) -> None:
    """Print a new token. It cannot be shown again."""
    with audited(command_user(), "issue_token"):
        print(tokens.issue(name))


@app.command()
def revoke(name: Name) -> None:
    """End a token at once."""
    with audited(command_user(), "revoke_token"):
        tokens.revoke(name)
    print(f"Revoked {name}.")


@app.command("list")
def list_tokens() -> None:
    """Show each token's name, and the day on which it was issued."""
    for name, token in tokens.issued_tokens().items():
        print(f"{name}  {token['issued']}")
