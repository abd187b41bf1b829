"""Does slow work on games aside: in other processes if that helps, or else in one thread."""

import gc
import json
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeAlias, TypeVar

from houserules.ir.codec import from_json
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Program
from houserules.publish.site.cache import as_text
from houserules.resolve.linker import link

T = TypeVar("T")
Work: TypeAlias = Callable[[Sequence[Rulebook]], T]

# Each holds its own games and fonts, in some hundreds of megabytes.
_MOST_PROCESSES = 6
_SAFE_PATH = "PYTHONSAFEPATH"


class Workers:
    """Jobs are taken in the order given. No process is started before the first of them."""

    def __init__(self, games: int) -> None:
        self._thread, self._pool = ThreadPoolExecutor(1), None
        if (count := min(games, cores(), _MOST_PROCESSES)) > 1:
            with suppress(OSError, NotImplementedError), _safe_path():
                # A fork could inherit a lock that a thread of Typst's or of the preview's holds.
                self._pool = ProcessPoolExecutor(count, get_context("spawn"), _settle_in)

    def start(self, work: Work[T], books: Sequence[Rulebook]) -> Callable[[], T]:
        """Returns what waits for the result. `work` and its result must be fit to pickle."""
        if (future := self._send(work, books)) is None:
            return self._thread.submit(work, books).result

        def result() -> T:
            try:
                return future.result()
            except BrokenExecutor:  # A process was killed, as for want of memory.
                return work(books)

        return result

    def close(self) -> None:
        for executor in filter(None, (self._pool, self._thread)):
            executor.shutdown(cancel_futures=True)

    def _send(self, work: Work[T], books: Sequence[Rulebook]) -> Future[T] | None:
        if self._pool:
            # Without its indexes, and as text, by which a process knows a game that it has linked.
            parcels = [(as_text(it.program), it.subjects) for it in books]
            try:
                with _safe_path(), _interruptions_held():
                    return self._pool.submit(_unpack_and_do, work, parcels)
            except (OSError, BrokenExecutor):
                self._pool.shutdown()
                self._pool = None
        return None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _safe_path() -> Iterator[None]:
    """Or a new process would import a `random.py` that lies among the user's rules."""
    before = os.environ.get(_SAFE_PATH)
    os.environ[_SAFE_PATH] = "1"
    try:
        yield
    finally:
        del os.environ[_SAFE_PATH]
        os.environ.update({} if before is None else {_SAFE_PATH: before})


@contextmanager
def _interruptions_held() -> Iterator[None]:
    """A new process inherits this, so Ctrl+C cannot catch it half imported."""
    _hold_interruptions(True)
    try:
        yield
    finally:
        _hold_interruptions(False)


def _hold_interruptions(is_held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, [signal.SIGINT])


def _end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _settle_in() -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, with no traceback.
    _hold_interruptions(False)
    gc.set_threshold(200_000)  # The referee makes many objects and few cycles.


def _unpack_and_do(work: Work[T], parcels: list[tuple[str, tuple[str, ...]]]) -> T:
    return work([_game(*it) for it in parcels])


@cache
def _game(text: str, subjects: tuple[str, ...]) -> Rulebook:
    book = _linked(text)
    return book if subjects == book.subjects else replace(book, subjects=subjects)


@cache
def _linked(text: str) -> Rulebook:
    return link(from_json(json.loads(text), Program))[0]
