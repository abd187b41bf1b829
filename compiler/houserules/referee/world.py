"""The board as it stands, and all else that lasts from one battle to the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from houserules.ir.declarations import Quantity, Subject
from houserules.ir.expressions import NOBODY, Value
from houserules.record import replace
from houserules.referee.frozen import Frozen
from houserules.referee.pieces import Group, Pieces, grouped

if TYPE_CHECKING:
    from houserules.referee.view import View


# No name of an author's has brackets.
_OFFSET = " (bonus)"


class Key(NamedTuple):
    """Where a value is kept. What does not matter to its quantity is left empty."""

    name: str
    nation: str = ""
    space: str = ""
    rule: str = ""

    @staticmethod
    def of(quantity: Quantity, view: "View") -> "Key":
        subject, (nation, space, rule) = quantity.subject, (view.nation, view.space, view.rule)
        nation = view.scene.book.side_of(nation) if subject is Subject.SIDE else nation
        return Key(
            quantity.name,
            nation if subject in (Subject.NATION, Subject.SIDE, Subject.RULE) else "",
            space if subject is Subject.SPACE else "",
            rule if subject is Subject.RULE else "",
        )

    @staticmethod
    def private(period: str, nation: str, space: str = "", rule: str = "") -> "Key":
        """For what the referee itself counts until a period ends."""
        return Key(f"#{period}", nation, space, rule)

    @property
    def is_private(self) -> bool:
        return self.name.startswith("#")

    @property
    def offset(self) -> "Key":
        """For what effects have added to a value that goes on being worked out."""
        return self._replace(name=self.name + _OFFSET)

    @property
    def plain(self) -> "Key":
        """For the value itself, if this is for its offset."""
        return self._replace(name=self.name.removesuffix(_OFFSET))

    @property
    def setter(self) -> "Key":
        """For the nation whose next turn ends the value."""
        return self._replace(name=f"#{self.name} set by")


@dataclass(frozen=True)
class World:
    """`earlier` are the holders when the turn began, and `former` those who last lost a space.

    `turns` and `phases` are those that are left of the round and the turn, the present ones first.
    `holdings` are pairs of a nation and a rule. `placed` has a nation, a unit and a space for each
    piece placed in this turn, and `settled` a nation and a space for each battle.
    """

    pieces: Frozen[str, Pieces] = field(default_factory=Frozen)
    holders: Frozen[str, str] = field(default_factory=Frozen)
    earlier: Frozen[str, str] = field(default_factory=Frozen)
    former: Frozen[str, str] = field(default_factory=Frozen)
    figures: Frozen[Key, Value] = field(default_factory=Frozen)
    holdings: tuple[tuple[str, str], ...] = ()
    round: int = 1
    turns: tuple[tuple[str, ...], ...] = ()
    phases: tuple[str, ...] = ()
    placed: tuple[tuple[str, str, str], ...] = ()
    settled: tuple[tuple[str, str], ...] = ()
    winner: str = NOBODY

    @property
    def nations(self) -> tuple[str, ...]:
        """Those whose turn it is, the leader first."""
        return self.turns[0] if self.turns else ()

    @property
    def phase(self) -> str:
        return self.phases[0] if self.phases else ""

    def holder(self, space: str) -> str:
        return self.holders.get(space, NOBODY)

    def battlefield(self, space: str) -> str:
        """The space in whose battle the pieces in this one fight."""
        return str(self.figures.get(Key("battlefield", space=space), space))

    def at(self, space: str) -> Pieces:
        return self.pieces.get(space, ())

    def everything(self) -> Iterator[Group]:
        return chain.from_iterable(map(self.pieces.__getitem__, sorted(self.pieces)))

    def plus(self, groups: Iterable[Group]) -> "World":
        """With more pieces, each in its own space. A negative count takes some away."""
        changes = defaultdict(list)
        for group in groups:
            changes[group[0].space].append(group)
        sums = {space: grouped([*self.at(space), *more]) for space, more in changes.items()}
        vacated = [space for space, pieces in sums.items() if not pieces]
        return replace(self, pieces=self.pieces.updated(sums, vacated)) if sums else self

    def keeping(self, key: Key, value: Value) -> "World":
        return replace(self, figures=self.figures.updated({key: value}))
