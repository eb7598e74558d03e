"""`dxpilot models`: get and list the models."""

from typing import Annotated

import typer

app = typer.Typer(help="Get and list the language and embedding models.", no_args_is_help=True)


@app.command()
def fetch(
    name: Annotated[str | None, typer.Argument(help="default, small or embeddings.", show_default=False)] = None,
) -> None:
    """Download the models once. If the default model is refused, get the small one."""
    from copilot_app.model.installation.fetch import fetch_models

    for model in fetch_models(name, lambda line: typer.echo(line, err=True)):
        typer.echo(f"{model.name}: {model.title} is ready in {model.folder}")


@app.command("list")
def list_models(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Show which models are installed, and which is in use."""
    import json

    from copilot_app.model.installation.catalog import describe_choice, known_models
    from copilot_app.model.settings import model_settings

    models, in_use = known_models().values(), describe_choice(model_settings())
    if as_json:
        keys = ("name", "title", "licence", "download_mb", "fetched")
        rows = [{key: getattr(model, key) for key in keys} | {"folder": str(model.folder)} for model in models]
        typer.echo(json.dumps({"models": rows, "in_use": in_use}))
        return
    for model in models:
        state = "installed" if model.fetched else "not installed"
        typer.echo(f"{model.name:<11} {model.title:<22} {model.download_mb:>6,} MB  {model.licence}  {state}")
    typer.echo(f"In use: {in_use}")
