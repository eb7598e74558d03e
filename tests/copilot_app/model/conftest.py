import pytest

from copilot_app.model.backends.interface import unload_model
from copilot_app.model.installation.catalog import known_models
from tests.toy import coded


@pytest.fixture(autouse=True)
def _unloaded():
    yield
    unload_model()


@pytest.fixture
def embolism(toy):
    """The assessment of an invented patient."""
    return toy.assess(coded("dyspnea pleuritic_chest_pain recent_surgery", "fever", 65, "male"))


@pytest.fixture(scope="session")
def small_file():
    small = known_models()["small"]
    if not small.fetched:
        pytest.skip("the small model is not installed: run `dxpilot models fetch small`")
    return small.folder / small.gguf
