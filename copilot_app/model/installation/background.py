"""Compile llama.cpp and get the language model while the page is already in use. `make run` starts this."""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock, Timeout

from copilot_app.model.installation.fetch import fetch_models
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import cache_dir


def _step_file() -> Path:
    return cache_dir() / "installing.txt"


def _lock() -> FileLock:
    return FileLock(_step_file().with_suffix(".lock"), blocking=False)


def installation_step() -> str:
    """Say what an installation in the background is doing, or why it failed. Empty if there is none."""
    try:
        step = _step_file().read_text(encoding="utf-8")
        with _lock():
            return f"The language model's installation stopped at: {step} Run `make install`."
    except Timeout:
        return f"The language model is being installed, and will be used once it is ready. {step}"
    except OSError:
        return ""


def install(build_command: list[str]) -> None:
    def say(step: str) -> None:
        _step_file().write_text(step, encoding="utf-8")

    cache_dir().mkdir(parents=True, exist_ok=True)
    try:
        with _lock():
            say("Compiling llama.cpp, which takes up to ten minutes.")
            if subprocess.run(build_command, stdin=subprocess.DEVNULL, check=False).returncode == 0:
                fetch_models(None, say)
                _step_file().unlink()
    except Timeout:
        pass  # an earlier start is still at it
    except DxPilotError as error:
        say(str(error))


if __name__ == "__main__":
    os.nice(10)  # clinicians come first
    install(sys.argv[1:])
