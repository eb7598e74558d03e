"""The one service behind the doors. It keeps nothing of a case."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from copilot_app.copilot import Copilot
from copilot_app.service.requests import Refusal
from copilot_app.service.settings import api_settings
from copilot_app.ui.open_sessions import open_sessions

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


@cache
def _workers() -> Executor:
    if (count := api_settings().workers) == 1:
        return ThreadPoolExecutor(1, "assessor")
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)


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
