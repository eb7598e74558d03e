"""`dxpilot doctor`."""

from dataclasses import asdict

import typer

from copilot_app.cli.io import print_json
from copilot_app.cli.options import JsonOption

app = typer.Typer(add_completion=False)


@app.command()
def doctor(as_json: JsonOption = False) -> None:
    """Check the settings, disk, records, indexes and models, and say how to mend each. A problem exits with 1."""
    from copilot_app.operations.doctor import examine

    checks = []
    for check in examine():
        checks.append(check)
        if not as_json:
            print(f"{check.status:<8} {check.subject}: {' '.join(check.detail.split())}", flush=True)
    healthy = all(check.status != "problem" for check in checks)
    if as_json:
        print_json({"ok": healthy, "checks": [asdict(check) for check in checks]})
    raise typer.Exit(0 if healthy else 1)
