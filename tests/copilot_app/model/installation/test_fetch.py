import hashlib
import json

import gguf
import numpy as np
import pytest
from typer.testing import CliRunner

from copilot_app.cli.models import app
from copilot_app.model.installation import catalog, fetch
from copilot_app.model.settings import ModelSettings
from kg_builder.runtime.errors import DxPilotError, InputError
from tests.loopback import file_server

WEIGHTS = np.arange(128, dtype=np.float32).reshape(4, 32)


def checkpoint():
    sizes = ("num_attention_heads", "num_key_value_heads", "num_hidden_layers", "max_position_embeddings")
    config = dict.fromkeys(sizes, 1) | {"vocab_size": 2, "hidden_size": 32, "intermediate_size": 32}
    config |= {"rope_theta": 1e4, "rms_norm_eps": 1e-5, "bos_token_id": 0, "eos_token_id": 0}
    tokenizer = {"added_tokens": [], "model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]}}
    halves = (WEIGHTS.view(np.uint32) >> 16).astype("<u2").tobytes()
    header = json.dumps({"model.layers.0.self_attn.q_proj.weight": {"shape": [4, 32], "data_offsets": [0, 256]}})
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": b'{"chat_template": "x"}',
        "model.safetensors": len(header).to_bytes(8, "little") + header.encode() + halves,
    }


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The files of three tiny models, by their paths on a hub."""
    contents = {"default": {"big.gguf": b"big" * 1000}, "small": checkpoint(), "embeddings": {"e.onnx": b"e" * 1000}}
    names = {"default": "big.gguf", "small": "small.gguf", "embeddings": ""}
    models = {
        name: catalog.KnownModel(
            name, name, "MIT", 1, name, "r", {f: hashlib.sha256(b).hexdigest() for f, b in files.items()}, names[name]
        )
        for name, files in contents.items()
    }
    monkeypatch.setenv("DXPILOT_CACHE", str(tmp_path / "cache"))
    for module in (catalog, fetch):
        monkeypatch.setattr(module, "known_models", lambda: models)
    return {f"/{name}/resolve/r/{file}": body for name, files in contents.items() for file, body in files.items()}


def fetched(monkeypatch, files, name=None, cuts=0):
    said = []
    with file_server(files, cuts) as (address, requests):
        monkeypatch.setenv("HF_ENDPOINT", address)
        return [model.name for model in fetch.fetch_models(name, said.append)], " ".join(said), requests


def test_the_default_is_fetched_once(hub, monkeypatch):
    assert fetched(monkeypatch, hub)[0] == ["embeddings", "default"]
    assert fetched(monkeypatch, hub)[2] == []
    assert json.loads(CliRunner().invoke(app, ["list", "--json"]).stdout)["in_use"] == "default"


def test_a_refused_default_says_so_and_converts_the_small_model(hub, monkeypatch):
    del hub["/default/resolve/r/big.gguf"]
    names, said, _ = fetched(monkeypatch, hub)
    assert names == ["embeddings", "small"] and "refused big.gguf (HTTP 403)" in said
    (tensor,) = gguf.GGUFReader(catalog.chosen_file(ModelSettings())[1]).tensors
    assert tensor.name == "blk.0.attn_q.weight"
    assert np.allclose(gguf.quants.dequantize(tensor.data, tensor.tensor_type), WEIGHTS[[0, 2, 1, 3]], atol=0.6)
    assert fetched(monkeypatch, hub)[2] == []


def test_a_cut_download_resumes_even_in_a_later_run(hub, monkeypatch, quick_downloads):
    with pytest.raises(DxPilotError, match="it resumes"):
        fetched(monkeypatch, hub, "embeddings", cuts=99)
    assert [start for _, start in fetched(monkeypatch, hub, "embeddings")[2]] == [999]
    assert catalog.known_models()["embeddings"].is_intact()


def test_a_wrong_file_is_never_installed(hub, monkeypatch):
    with pytest.raises(DxPilotError, match="checksum"):
        fetched(monkeypatch, hub | {"/default/resolve/r/big.gguf": b"other"})
    assert not catalog.known_models()["default"].fetched


def test_a_damaged_file_is_fetched_again(hub, monkeypatch):
    fetched(monkeypatch, hub)
    catalog.chosen_file(ModelSettings())[1].write_bytes(b"damaged")
    assert fetched(monkeypatch, hub)[2] == [("/default/resolve/r/big.gguf", 0)]


def test_an_unknown_name_lists_the_choices(hub, monkeypatch):
    with pytest.raises(InputError, match="default, small, embeddings"):
        fetched(monkeypatch, hub, "huge")
