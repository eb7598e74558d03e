"""The one service behind the doors. It keeps nothing of a case."""

import asyncio
import gc
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from copilot_app.copilot import Copilot
from copilot_app.service.requests import Refusal
from copilot_app.service.settings import api_settings
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.open_sessions import open_sessions
from kg_builder.runtime.errors import DxPilotError

T = TypeVar("T")

_WAITING_FOR_EACH_WORKER = 100
_waiting = 0


def _with_copilot(work: Callable[..., T], *arguments: Any) -> T:
    return work(open_sessions().copilot(), *arguments)


def _start_worker() -> None:
    def leave_with_server() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=leave_with_server, daemon=True).start()
    gc.set_threshold(50_000, 50)  # as in the server: a case makes many objects and little garbage
    with suppress(DxPilotError):  # each request reports it
        open_sessions().copilot().assess_text(examples()[0].text)


@cache
def _workers() -> Executor:
    if (count := api_settings().workers) == 1:
        return ThreadPoolExecutor(1, "assessor")
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)


def start_workers() -> None:
    """Have every worker load the knowledge now, so that no request waits for that."""
    for _ in range(api_settings().workers):
        _workers().submit(os.getpid)  # a pool starts a process for each job that finds none idle


def stop_workers() -> None:
    _workers().shutdown(cancel_futures=True)
    _workers.cache_clear()


async def assess(work: Callable[..., T], *arguments: Any) -> T:
    """Run `work(copilot, *arguments)` on a worker, with the knowledge and the records as they are now."""
    global _waiting
    if _waiting >= _WAITING_FOR_EACH_WORKER * api_settings().workers:
        raise Refusal(503, "Too many requests are waiting.", {"Retry-After": "5"})
    _waiting += 1
    try:
        return await asyncio.wrap_future(_workers().submit(_with_copilot, work, *arguments))
    except BrokenExecutor as error:
        _workers.cache_clear()
        raise Refusal(503, "A worker stopped, and is being replaced.", {"Retry-After": "1"}) from error
    finally:
        _waiting -= 1


def versions(copilot: Copilot) -> dict[str, str]:
    return dict(copilot.versions)
