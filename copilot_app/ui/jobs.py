"""Slow work in a thread, so that a page can show how far it is and still answer a click."""

import logging
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from kg_builder.runtime.errors import DxPilotError, on_page

Value = TypeVar("Value")
_running: set["Job[Any]"] = set()


class Job(Generic[Value]):
    """`work` yields ever more complete values, and should end soon after `cancel` is set."""

    def __init__(self, work: Callable[["Job[Value]"], Iterable[Value]], delay_s: float = 0.0) -> None:
        self.latest: Value | None = None
        self.progress = ""
        self.error = ""
        self.cancel = threading.Event()
        self.finished = threading.Event()
        _running.add(self)
        threading.Thread(target=self._run, args=(work, delay_s), name="job", daemon=True).start()

    @property
    def running(self) -> bool:
        return not self.finished.is_set()

    def _run(self, work: Callable[["Job[Value]"], Iterable[Value]], delay_s: float) -> None:
        try:
            if not self.cancel.wait(delay_s):
                for value in work(self):
                    self.latest = value
        except DxPilotError as error:
            self.error = on_page(error.message)
        except Exception as error:
            self.error = "Something went wrong. The server's log says where."
            # The message is left out, as it may quote a note.
            logging.error("%s%s", "".join(traceback.format_tb(error.__traceback__)), type(error).__name__)
        finally:
            _running.discard(self)
            self.finished.set()


def stop_jobs(patience_s: float) -> None:
    """Cancel every job, and give them a while to end."""
    jobs, deadline = _running.copy(), time.monotonic() + patience_s
    for job in jobs:
        job.cancel.set()
    for job in jobs:
        job.finished.wait(max(0, deadline - time.monotonic()))
