"""Scenes in which the referee can learn about the forces only by asking.

Whatever looks at the pieces themselves raises `Particular`. So a new kind of rule can make the
solver slower, but cannot make it wrong.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any, NoReturn, TypeAlias, TypeVar, cast

from houserules.chance.effort import ANSWER, SPECIMENS, Effort, Particular
from houserules.chance.forces import Force, Roster, bare, size
from houserules.chance.memory import UNKNOWN, Answers, Count, Probe, Reading, ceilings_of
from houserules.ir.expressions import ROLES, Fact, Role, Units, Value
from houserules.ir.rulebook import Rulebook
from houserules.record import replace
from houserules.referee.combining import Reckoning
from houserules.referee.dice import Shot
from houserules.referee.facts import READERS
from houserules.referee.frozen import Frozen
from houserules.referee.permissions import Verdict
from houserules.referee.pieces import Group, Piece, Pieces, Place, total
from houserules.referee.position import Position
from houserules.referee.scene import Reader, Scene
from houserules.referee.support import SUPPORTED
from houserules.referee.view import View

T = TypeVar("T")

Pair: TypeAlias = tuple[Force, Force]
# For each bare piece, itself with the orders that it has for this round. Empty if there are none.
Orders: TypeAlias = Frozen[Piece, Piece]

SIDES = {Role.ATTACKER: 0, Role.DEFENDER: 1}
NO_ORDERS: Orders = Frozen()
# A count that stops at no number.
EVERY_ONE = 1 << 30
# What changes as a battle goes on, and so may differ between the scenes of one pair of forces.
PROGRESS = "step", "round", "orders", "taken"
# The answers that may be kept. Others hold the scene, and so just one pair of forces.
_PLAIN = Reckoning, Verdict, Shot, bool, int, tuple


class _Veil:
    def _lift(self, *_: object) -> NoReturn:
        raise Particular

    __iter__ = __len__ = __getitem__ = __contains__ = _lift

    def __eq__(self, other: object) -> bool:
        return other is self or self._lift()

    __hash__ = object.__hash__


VEIL = cast(Pieces, _Veil())


class Knowledge:
    """All that has been learnt about battles between two nations in one place.

    The answers hold for the `kinds` of piece that had been seen when they were given.
    """

    def __init__(self, book: Rulebook, work: Effort) -> None:
        self.book, self.ceilings, self.effort = book, ceilings_of(book), work
        self.rosters = Roster(), Roster()
        self.kinds: tuple[Piece, ...] = ()
        self._answers: dict[Hashable, Answers] = {}
        self._latest: tuple[Hashable, Answers] = None, Answers()

    @property
    def kinds_seen(self) -> int:
        attackers, defenders = self.rosters
        return len(attackers.kinds) + len(defenders.kinds)

    def catch_up(self) -> bool:
        """Whether new kinds have been seen. If so, all is asked anew."""
        if len(self.kinds) == self.kinds_seen:
            return False
        self.kinds = tuple(kind for it in self.rosters for kind in it.kinds)
        self._answers, self._latest = {}, (None, Answers())
        return True

    def roster(self, role: Role) -> Roster:
        return self.rosters[SIDES[role]]

    def answers(self, position: Position) -> Answers:
        key = position.world, position.circumstances, position.outcome, position.rerolls
        # It is nearly always the same world, which is slow to hash.
        if key != self._latest[0]:
            self._latest = key, self._answers.setdefault(key, Answers())
        return self._latest[1]


class Veiled(Scene):
    """A position with a pair of forces behind a veil. `readings` has all that was asked.

    `kinds` are those known when it was made. If more turn up, all its answers are thrown away.
    """

    def __init__(
        self, knowledge: Knowledge, position: Position, orders: Orders, pair: Pair
    ) -> None:
        super().__init__(knowledge.book, position, _READERS)
        self.knowledge, self.orders, self.pair = knowledge, orders, pair
        self.kinds = knowledge.kinds
        self.readings: list[Reading] = []
        self._answers = knowledge.answers(position)

    def at(self, position: Position, orders: Orders | None = None) -> Veiled:
        if position is self.position and orders is None:
            return self
        if position.pieces is not VEIL:
            raise Particular
        orders = self.orders if orders is None else orders
        scene = Veiled(self.knowledge, position, orders, self.pair)
        scene.readings = self.readings
        return scene

    def read(self, probe: Probe) -> Any:
        if isinstance(probe, str):
            value = self.orders if probe == "orders" else getattr(self.position, probe)
        else:
            side, mask, most = probe
            value = min(size(self.pair[side] & mask), most)
        self.readings.append((probe, value))
        return value

    def recall(self, question: Hashable, work_out: Callable[[], T], moves_on: bool = False) -> T:
        """An answer that holds no scene. If the work `moves_on` to other scenes, the question
        must name the `PROGRESS` that it starts from.

        It must also name any earlier answer that the work uses, unless the work asks for that anew.
        """
        answer: T = self._answers.find(question, self.read)
        if answer is UNKNOWN:
            self.knowledge.effort.spend(ANSWER)
            start = len(self.readings)
            try:
                answer = work_out()
            finally:
                if moves_on:
                    readings = dict.fromkeys(self.readings[start:])
                    self.readings[start:] = [it for it in readings if it[0] not in PROGRESS]
            self._answers.keep(question, self.readings[start:], answer)
        return answer

    def remember(self, key: tuple[Hashable, ...], work_out: Callable[[], T]) -> T:
        answer: T = self._answers.find(key, self.read)
        if answer is UNKNOWN:
            self.knowledge.effort.spend(ANSWER)
            start = len(self.readings)
            answer = work_out()
            if type(answer) in _PLAIN:
                self._answers.keep(key, self.readings[start:], answer)
        return answer

    def view_of(self, piece: Piece) -> View:
        return super().view_of(bare(piece))

    def alive(self, role: Role) -> list[Piece]:
        """The kinds that a side has been seen to have, but for the lost."""
        return self.knowledge.roster(role).alive

    def count(self, role: Role, test: Callable[[Piece], object], most: int = 1) -> int:
        return self.count_among(role, filter(test, self.knowledge.roster(role).kinds), most)

    def count_among(self, role: Role, kinds: Iterable[Piece], most: int = 1) -> int:
        mask = self.knowledge.roster(role).mask_of(kinds)
        return int(self.read(Count(SIDES[role], mask, most))) if mask else 0

    def mask(self, role: Role, pieces: Iterable[Piece]) -> int:
        """That of all the kinds that look like some pieces to the rules."""
        return self.knowledge.roster(role).mask_like(pieces)

    def has_any(self, role: Role, mask: int) -> bool:
        return bool(mask and self.read(Count(SIDES[role], mask, 1)))

    def has(self, piece: Piece) -> bool:
        return self.has_any(piece.role, self.mask(piece.role, [piece]))

    def number_of(self, piece: Piece) -> int:
        mask = self.mask(piece.role, [piece])
        return int(self.read(Count(SIDES[piece.role], mask, EVERY_ONE))) if mask else 0

    def nations(self, role: Role) -> list[str]:
        def present() -> list[str]:
            leader = self.position.circumstances.leader(role)
            others = sorted(it for it in self.kinds if it.role is role and it.nation != leader)
            if len({it.nation for it in others}) > 1:
                return list(dict.fromkeys([leader, *(it.nation for it in others if self.has(it))]))
            is_joined = self.count_among(role, others)
            return [leader, others[0].nation] if is_joined else [leader]

        return list(self.recall(("the nations", role), present))


class Specimens(Scene):
    """Sample pieces, for the parts of the referee that deal with each kind of piece in turn.

    What rules say of them is still read in the veiled scene.
    """

    def __init__(self, veiled: Veiled, groups: Iterable[Group]) -> None:
        super().__init__(veiled.book, replace(veiled.position, pieces=tuple(groups)), _READERS)
        self.veiled = veiled
        veiled.knowledge.effort.spend(SPECIMENS)

    @staticmethod
    def one_each(veiled: Veiled, pieces: Iterable[Piece]) -> Specimens:
        return Specimens(veiled, ((it, 1) for it in sorted(set(pieces))))

    def at(self, position: Position) -> Scene:
        return Specimens(self.veiled.at(replace(position, pieces=VEIL)), position.pieces)

    def remember(self, key: tuple[Hashable, ...], work_out: Callable[[], T]) -> T:
        """Specimens come with their support noted on them."""
        return cast(T, self) if key == SUPPORTED else self.veiled.remember(key, work_out)

    def view(self, role: Role, nation: str = "") -> View:
        return self.veiled.view(role, nation)

    def view_of(self, piece: Piece) -> View:
        return self.veiled.view_of(piece)

    def reckon(self, subject: View, name: str) -> Reckoning:
        return self.veiled.reckon(subject, name)

    def count(self, role: Role, test: Callable[[Piece], object], most: int = 1) -> int:
        return self.veiled.count(role, test, most)

    def nations(self, role: Role) -> list[str]:
        return self.veiled.nations(role)


def _veiled(view: View) -> Veiled:
    assert isinstance(view.scene, Veiled)
    return view.scene


def _count(view: View, fact: Fact) -> Value:
    if not isinstance(fact.argument, Units):
        return READERS[fact.name](view, fact)
    scene = _veiled(view)
    types = scene.book.names_among(fact.argument)
    specimens = Specimens(scene, [(it, 1) for it in scene.kinds if it.unit in types])
    members = dict(specimens.members(view, fact.argument))
    most = scene.knowledge.ceilings.of(fact) or EVERY_ONE
    on_board = total(it for it in members.items() if it[0].place is Place.BOARD)
    return Fraction(on_board + sum(scene.count_among(role, members, most) for role in ROLES))


def _approaches(view: View, _: Fact) -> Value:
    if any(it.came_from for it in _veiled(view).alive(Role.ATTACKER)):
        raise Particular
    return ()


_READERS: dict[str, Reader] = READERS | {
    "count": _count,
    "approaches": _approaches,
    "step": lambda view, _: _veiled(view).read("step"),
    "territory taken": lambda view, _: _veiled(view).read("taken"),
    "battle round": lambda view, _: Fraction(_veiled(view).read("round")),
}
