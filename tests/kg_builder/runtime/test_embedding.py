import numpy as np
import pytest

from kg_builder.runtime import embedding


def test_many_texts_get_the_vectors_that_each_gets_alone(monkeypatch):
    embedder = embedding.load_embedder() or pytest.skip("the embedding model has not been fetched")
    texts = [f"pain for {days} days" + " and fever" * (days % 3) for days in range(11)]
    alone = np.concatenate([embedder.embed([text]) for text in texts])
    monkeypatch.setattr(embedding, "_MANY", 5)
    monkeypatch.setattr(embedding, "_SHARE", 3)
    assert np.array_equal(embedder.embed(texts), alone)
