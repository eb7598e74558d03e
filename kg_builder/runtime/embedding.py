"""Sentence embeddings from a small local model. Nothing here downloads."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kg_builder.runtime.cpus import usable_cpus
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import cache_dir

DIMENSIONS = 384
MAX_TOKENS = 256
_MANY = 1000  # texts, from which it pays to load the model a second time
_SHARE = 50  # texts

_loaded: dict[Path, "Embedder"] = {}
_loading = threading.Lock()


class Embedder:
    name = "all-MiniLM-L6-v2-q8"

    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, on import
        os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
        from tokenizers import Tokenizer

        self._model, self._cores = folder / "model_quantized.onnx", min(usable_cpus(), 4)
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = _open_session(self._model, self._cores)
        except Exception as error:  # both libraries raise bare exceptions
            raise DxPilotError(f"{folder}: the embedding model is damaged. Run `dxpilot models fetch`.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return a unit vector for each text, from its first 256 tokens. Safe to call from several threads."""
        if len(texts) < _MANY:
            return self._embed(self._session, texts)
        # One short text cannot keep several cores busy, so each core takes texts of its own.
        on_one_core = partial(self._embed, _open_session(self._model, 1))
        shares = (texts[start : start + _SHARE] for start in range(0, len(texts), _SHARE))
        with ThreadPoolExecutor(self._cores) as pool:
            return np.concatenate(list(pool.map(on_one_core, shares)))

    def _embed(self, session: Any, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        # The quantised model scales by the whole batch, so in a batch a text's vector would depend on its neighbours.
        for row, text in enumerate(texts):
            ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = session.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors


def _open_session(model: Path, threads: int) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


def embedder_dir() -> Path:
    return cache_dir() / "models" / "embeddings"


def load_embedder() -> Embedder | None:
    """Return the embedding model, or None if it has not been fetched."""
    folder = embedder_dir()
    with _loading:
        if folder not in _loaded:
            if not ((folder / "model_quantized.onnx").is_file() and (folder / "tokenizer.json").is_file()):
                return None
            _loaded[folder] = Embedder(folder)
        return _loaded[folder]


def usable_embedder() -> Embedder | None:
    """Return None for a damaged model too, where the work goes on without it. `dxpilot doctor` reports the damage."""
    try:
        return load_embedder()
    except DxPilotError:
        return None
