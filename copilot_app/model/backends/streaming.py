"""Pass text from a model to its reader through a thread."""

import queue
import threading
from collections.abc import Callable, Iterator

Stopped = Callable[[], bool]


def relay(produce: Callable[[Stopped], Iterator[str]], cancel: threading.Event | None) -> Iterator[str]:
    """Yield what `produce` yields. Cancelling returns at once, and a slow reader never holds the model."""
    pieces: queue.SimpleQueue[str | Exception | None] = queue.SimpleQueue()
    abandoned = threading.Event()

    def stopped() -> bool:
        return abandoned.is_set() or (cancel is not None and cancel.is_set())

    def run() -> None:
        try:
            for piece in produce(stopped):
                pieces.put(piece)
            pieces.put(None)
        except Exception as error:
            pieces.put(error)

    threading.Thread(target=run, name="model", daemon=True).start()
    try:
        while not stopped():
            try:
                piece = pieces.get(timeout=0.05)
            except queue.Empty:
                continue
            if piece is None:
                return
            if isinstance(piece, Exception):
                raise piece
            yield piece
    finally:
        abandoned.set()
