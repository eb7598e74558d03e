import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

# As the command does: see `copilot_app/cli`.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000, 50)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty home folder, and none of the user's settings."""
    for variable in list(os.environ):
        if variable.startswith("DXPILOT_") and variable != "DXPILOT_CACHE":
            monkeypatch.delenv(variable)
    monkeypatch.setenv("DXPILOT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared_data():
    """The public data sets, which are not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def vocabulary():
    from kg_builder.vocabulary.load import load_vocabulary

    return load_vocabulary()


@pytest.fixture
def quick_downloads(monkeypatch):
    """The hub's client keeps each byte as it comes, and does not wait between tries. Return the waits it asked for."""
    waits = []
    monkeypatch.setattr("huggingface_hub.constants.DOWNLOAD_CHUNK_SIZE", 1)
    monkeypatch.setattr("time.sleep", waits.append)
    return waits


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture
def toy_pack(home):
    """The folder of a four-condition pack, installed under the name `toy`."""
    from tests.toy import write_pack

    return write_pack(home / "packs" / "toy")


@pytest.fixture
def toy(toy_pack):
    from copilot_app.copilot import Copilot

    return Copilot("toy")
