"""The program that runs Chroma, embedded or as a client. `chroma_process.py` starts it and says why.

It imports nothing of DxPilot's, and is sent only numbers and vectors. Its arguments are pipes that carry requests.
"""

import os
import sys
import threading
from multiprocessing.connection import Connection
from typing import Any
from urllib.parse import urlsplit

import chromadb
import httpx

# With the lowest threshold every batch reaches the disk at once, so a process that only searches never writes vectors.
HNSW = {"space": "ip", "ef_construction": 100, "ef_search": 100, "max_neighbors": 16, "sync_threshold": 2}
_TIMEOUT_SECONDS = 30


class Client:
    def __init__(self, folder: str, url: str, token: str) -> None:
        options = chromadb.Settings(_env_file=None, anonymized_telemetry=False, chroma_otel_granularity="none")
        self._client = _connect(url, token, options) if url else chromadb.PersistentClient(folder, settings=options)
        self._collections: dict[str, Any] = {}

    def add(self, name: str, numbers: list[int], vectors: Any) -> None:
        if name not in self._collections:
            self._collections[name] = self._client.get_or_create_collection(
                name, configuration={"hnsw": HNSW}, embedding_function=None
            )
        self._collections[name].add(ids=[str(number) for number in numbers], embeddings=vectors)

    def nearest(self, name: str, vector: Any, limit: int) -> list[int]:
        found = self._collection(name).query(query_embeddings=vector[None, :], n_results=limit, include=[])
        return [int(number) for number in found["ids"][0]]

    def count(self, name: str) -> int:
        return int(self._collection(name).count())

    def drop_all(self, prefix: str) -> None:
        self._collections.clear()
        for collection in self._client.list_collections():
            if collection.name.startswith(prefix):
                self._client.delete_collection(collection.name)

    def close(self) -> None:
        self._client.close()

    def _collection(self, name: str) -> Any:
        if name not in self._collections:
            self._collections[name] = self._client.get_collection(name, embedding_function=None)
        return self._collections[name]


def _connect(url: str, token: str, options: Any) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    httpx.get(f"{url}/api/v2/heartbeat", headers=headers, timeout=3).raise_for_status()
    parts = urlsplit(url)
    secure = parts.scheme == "https"
    port = parts.port or (443 if secure else 80)
    client = chromadb.HttpClient(host=url, port=port, ssl=secure, headers=headers, settings=options)
    client._server._session.timeout = httpx.Timeout(_TIMEOUT_SECONDS)  # it would wait for ever
    return client


def _answer(clients: dict[int, Client], handle: int, method: str, arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        if method == "open":
            clients[handle] = Client(*arguments)
            return "done", None
        client = clients.pop(handle) if method == "close" else clients[handle]
        return "done", getattr(client, method)(*arguments)
    except BaseException as error:  # a panic in Chroma's native code is not an Exception
        return "away" if isinstance(error, httpx.HTTPError) else "failed", " ".join(str(error).split())[:160]


def _serve(pipe: Connection, clients: dict[int, Client]) -> None:
    try:
        while True:
            pipe.send(_answer(clients, *pipe.recv()))
    finally:
        os._exit(0)  # the parent is gone, and with it the lock on the index: even a write must stop at once


if __name__ == "__main__":
    opened: dict[int, Client] = {}
    for descriptor in sys.argv[1:]:
        threading.Thread(target=_serve, args=(Connection(int(descriptor)), opened)).start()
