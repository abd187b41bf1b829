"""Immutable values that cost next to nothing to define."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Makes a frozen dataclass of each subclass.

    The methods are written once and not generated for each, which would be felt at start-up.
    """

    _blank: ClassVar[dict[str, Any]]
    _required: ClassVar[list[str]]
    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Else one is made up, slowly.
        made: Any = dataclass(init=False, eq=False, repr=False)(cls)
        cls._blank = {it.name: it.default for it in fields(made)}
        cls._required = [name for name, default in cls._blank.items() if default is MISSING]

    def __init__(self, *ordered: Any, **named: Any) -> None:
        values, given = vars(self), len(ordered)
        values.update(self._blank)
        values.update(zip(self.__match_args__[:given], ordered, strict=True), **named)
        lacks = given < len(self._required) and any(values[it] is MISSING for it in self._required)
        if lacks or len(values) > len(self._blank):
            raise TypeError(f"{type(self).__name__} has the fields {', '.join(self._blank)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def _meaning(self) -> dict[str, Any]:
        """The fields that count when records are compared."""
        return {name: vars(self)[name] for name in self._blank}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash((type(self), *self._meaning().values()))

    def __repr__(self) -> str:
        stated = ", ".join(f"{name}={value!r}" for name, value in self._meaning().items())
        return f"{type(self).__name__}({stated})"


def replace(original: T, /, **changes: Any) -> T:
    """As `dataclasses.replace`, without its checks, which the referee would spend a tenth of its
    time on.
    """
    copy = object.__new__(type(original))
    object.__setattr__(copy, "__dict__", {**original.__dict__, **changes})
    return copy
