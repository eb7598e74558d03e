"""What is kept between runs is only ever a cache."""

import pytest

from kg_builder.runtime import compiled as module
from kg_builder.runtime.compiled import compiled


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("DXPILOT_CACHE", str(tmp_path))
    assert compiled("thing", lambda: "first") == "first"
    return tmp_path / "compiled" / "thing.pickle"


def test_it_is_built_once(kept):
    assert compiled("thing", lambda: "second") == "first"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes().replace(b"first", b"fir5t")),
        lambda path: path.write_bytes(path.read_bytes()[:-4]),
        lambda path: path.chmod(0o666),
    ],
)
def test_a_damaged_file_or_one_that_others_could_write_is_built_again(kept, spoil):
    spoil(kept)
    assert compiled("thing", lambda: "second") == "second"


def test_an_upgrade_makes_it_stale(kept, monkeypatch):
    monkeypatch.setattr(module, "_fingerprint", lambda source: bytes(32))
    assert compiled("thing", lambda: "second") == "second"


def test_a_source_that_is_missing_is_not_passed_over(kept):
    with pytest.raises(FileNotFoundError):
        compiled("thing", lambda: "second", kept.with_name("moved"))
