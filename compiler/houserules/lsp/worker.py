"""The one thread that runs the compiler, whose caches are not made to be shared."""

import gc
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from houserules.lsp.workspace import Workspace
from houserules.pauses import abandoned_when

T = TypeVar("T")
_Job = tuple[Callable[[], Any], Future[Any]]

# Collecting garbage holds up an answer. So young objects are collected a few at a time, and each
# older generation after so many seconds without a message.
_THRESHOLDS = 20_000, 1000
_RESTS = {1: 2, 2: 20}


class Worker:
    """It does jobs in the order given, and reviews files while it has none.

    A job ends the review that is under way, which begins again afterwards with the newest text.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        Thread(target=self._run, name="compiler", daemon=True).start()

    def submit(self, job: Callable[[], T]) -> Future[T | None]:
        """A job that fails is logged, and has no answer."""
        future: Future[T | None] = Future()
        self._jobs.put((job, future))
        return future

    def _run(self) -> None:
        gc.set_threshold(*_THRESHOLDS)
        while True:
            while self._workspace.has_work and self._jobs.empty():
                with abandoned_when(lambda: not self._jobs.empty()):
                    _guarded(self._workspace.work)
            job, future = self._next_job()
            if future.set_running_or_notify_cancel():
                future.set_result(_guarded(job))

    def _next_job(self) -> _Job:
        for generation, rest in _RESTS.items():
            with suppress(Empty):
                return self._jobs.get(timeout=rest)
            gc.collect(generation)
        return self._jobs.get()


def _guarded(job: Callable[[], T]) -> T | None:
    try:
        return job()
    except Exception:
        logging.exception("houserules itself has failed")
        return None
