"""Long work stops now and then, so that whoever is waiting can give it up."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

_IS_STALE: ContextVar[Callable[[], bool]] = ContextVar("is_stale")


class _Abandoned(BaseException):
    """Not an `Exception`, since nothing has gone wrong."""


@contextmanager
def abandoned_when(is_stale: Callable[[], bool]) -> Iterator[None]:
    """The block is left at the first `pause` at which its result is no longer wanted."""
    token = _IS_STALE.set(is_stale)
    try:
        with suppress(_Abandoned):
            yield
    finally:
        _IS_STALE.reset(token)


def pause() -> None:
    """Call this only where no cache is half written."""
    if (is_stale := _IS_STALE.get(None)) and is_stale():
        raise _Abandoned
