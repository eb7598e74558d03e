"""Near matches: the finding whose wording means most nearly the same as an unread phrase."""

import hashlib
import io
import sys
import threading
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kg_builder.runtime.embedding import Embedder, usable_embedder
from kg_builder.runtime.paths import cache_dir, write_atomically
from kg_builder.vocabulary.types import Vocabulary

_WORTH_A_WORD = 500
_AXES = 64  # principal axes of the vocabulary's vectors, on which a shortlist is drawn
_SHORTLIST = 200
_KINDS = ("symptom", "sign", "exposure")


class NearMatcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        spread = {vocabulary.at_site("radiation", site) for site in vocabulary.sites}
        pairs = {
            phrase.lower(): finding.id
            for finding in vocabulary.findings.values()
            if finding.kind in _KINDS and finding.id not in spread
            for phrase in (finding.name, *finding.synonyms)
            if not phrase.isupper()
        }
        # A phrase that is nearest to a denial ("plenty of wet nappies") matches nothing.
        pairs |= {phrase.lower(): "" for finding in vocabulary.findings.values() for phrase in finding.denials}
        self.phrases, self.findings = list(pairs), list(pairs.values())
        self.vectors: NDArray[np.float32] | None = None
        self._building = threading.Lock()
        self.nearest = lru_cache(maxsize=4096)(self._nearest)

    def prepare(self) -> Embedder | None:
        """Load the vocabulary's vectors, or make them. Without the embedding model there are no near matches."""
        embedder = usable_embedder()
        with self._building:
            if embedder and self.vectors is None:
                vectors = cached_vectors(embedder, "findings", self.phrases)
                self._axes = np.linalg.eigh(vectors[::8].T @ vectors[::8])[1][:, -_AXES:]
                self._projected, self.vectors = vectors @ self._axes, vectors
        return embedder

    def _nearest(self, phrase: str) -> tuple[str, float] | None:
        embedder = self.prepare()
        if embedder is None or self.vectors is None:
            return None
        vector = embedder.embed([phrase])[0]
        rough = self._projected @ (vector @ self._axes)
        shortlist = np.sort(np.argpartition(rough, -min(_SHORTLIST, len(rough)))[-_SHORTLIST:])
        scores = self.vectors[shortlist] @ vector
        finding = self.findings[int(shortlist[scores.argmax()])]
        return (finding, float(scores.max())) if finding else None


def cached_vectors(embedder: Embedder, name: str, texts: list[str]) -> NDArray[np.float32]:
    """Embed texts that hold no patient data, and keep the vectors beside the models. Only new texts are embedded."""
    path = cache_dir() / "vectors" / f"{name}-{embedder.name}.npz"
    keys = [hashlib.blake2b(text.encode(), digest_size=8).hexdigest() for text in texts]
    try:
        with np.load(path) as stored:
            known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    except Exception:  # missing or damaged, in whatever way: it is only a cache
        known = {}
    new = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    if len(new) > _WORTH_A_WORD:
        print(f"Indexing {len(new):,} texts for matching. This is done once.", file=sys.stderr)
    known.update(zip(new, embedder.embed(list(new.values())).astype(np.float16), strict=True))
    vectors = np.array([known[key] for key in keys])
    if new:
        content = io.BytesIO()
        np.savez(content, keys=np.array(keys), vectors=vectors)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content.getvalue())
        except OSError:
            pass
    return vectors.astype(np.float32)
