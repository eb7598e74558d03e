"""`dxpilot models`: get and list the models."""

from typing import Annotated

import typer

from copilot_app.cli.options import JsonOption, PackOption

app = typer.Typer(help="Get and list the language and embedding models.", no_args_is_help=True)


@app.command()
def fetch(
    name: Annotated[
        str | None, typer.Argument(help="default, medium, small or embeddings.", show_default=False)
    ] = None,
) -> None:
    """Download the models once. If the default model is refused, get the small one."""
    from copilot_app.model.installation.fetch import fetch_models

    for model in fetch_models(name, lambda line: typer.echo(line, err=True)):
        typer.echo(f"{model.name}: {model.title} is ready in {model.folder}")


@app.command("list")
def list_models(as_json: JsonOption = False) -> None:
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


@app.command()
def calibrate(
    limit: Annotated[int, typer.Option(min=20, help="The most records to use.")] = 200,
    pack: PackOption = None,
) -> None:
    """Measure on the site's records how much the model's vote should count, and store that."""
    from copilot_app.copilot import Copilot
    from copilot_app.model.calibration import calibrate_on_records

    def progress(_stage: str, done: int) -> None:
        if done % 10 == 0:
            typer.echo(f"{done} records", err=True)

    typer.echo(str(calibrate_on_records(Copilot(pack), progress, limit)))
