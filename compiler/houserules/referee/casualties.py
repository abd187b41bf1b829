"""Placing hits: by an order of loss, or as a player chooses within the rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from houserules.diagnostics import Code, fault
from houserules.ir.expressions import Role, Type, Units
from houserules.ir.situation import Troop
from houserules.ir.vocabulary import CHOICES, FIRE
from houserules.ir.vocabulary.acts import BE_DESTROYED
from houserules.referee.dice import Aim
from houserules.referee.permissions import may
from houserules.referee.pieces import Piece, Place
from houserules.referee.scene import Scene

_TIERS = list(CHOICES[Type.CASUALTY_ORDER])

Hits: TypeAlias = tuple[tuple[Aim, int], ...]
# A sort key, by which the first is the first to be lost.
Ranking: TypeAlias = Callable[[Piece], tuple[object, ...]]


class Casualty(NamedTuple):
    """`number` like pieces, each taking `hits`."""

    piece: Piece
    hits: int
    number: int


def can_be_hit(scene: Scene, piece: Piece) -> bool:
    """A piece that hits cannot destroy is past being hit once it has taken them all."""
    hits = int(scene.number(piece, "hits"))
    return hits >= 1 and (piece.damage < hits or may(scene, piece, BE_DESTROYED.name).allowed)


def room(scene: Scene, piece: Piece) -> int:
    """How many more hits the piece can take, the one that destroys it included."""
    left = max(int(scene.number(piece, "hits")) - piece.damage, 1)
    return max(left - piece.wounds - piece.struck, 0)


def order_of_loss(scene: Scene, listed: Sequence[str]) -> Ranking:
    """The units listed, then the rest by cost, value in this battle and name.

    Free units that are not listed come first, since they are there to be lost.
    """

    def key(piece: Piece) -> tuple[object, ...]:
        cost = scene.number(piece, "cost")
        rank = listed.index(piece.unit) if piece.unit in listed else len(listed) if cost else -1
        return (
            rank,
            cost,
            scene.number(piece, FIRE[piece.role]),
            piece.unit,
            not piece.landed,
            piece,
        )

    return key


def dearest_first(scene: Scene) -> Ranking:
    """The order of loss that the enemy picks."""
    usual = order_of_loss(scene, ())
    return lambda piece: (-scene.number(piece, "cost"), piece.unit, usual(piece))


def _tier(scene: Scene, piece: Piece) -> int:
    return _TIERS.index(str(scene.figure(piece, "casualty order")))


class _Tally:
    """One side's pieces, by how many of the hits now being placed each has taken."""

    def __init__(self, scene: Scene, hits: Hits) -> None:
        self._scene = scene
        aimed = {piece for aim, _ in hits for piece in aim}
        self.counts = Counter({(it, 0): n for it, n in scene.position.pieces if it in aimed})

    def open(self, pieces: Iterable[Piece]) -> list[tuple[Piece, int]]:
        wanted = set(pieces)
        slots = (slot for slot in +self.counts if slot[0] in wanted)
        return [(piece, taken) for piece, taken in slots if taken < room(self._scene, piece)]

    def strike(self, slot: tuple[Piece, int], hits: int = 1) -> None:
        self.counts[slot] -= 1
        self.counts[slot[0], slot[1] + hits] += 1

    def casualties(self) -> tuple[Casualty, ...]:
        return tuple(sorted(Casualty(*slot, n) for slot, n in (+self.counts).items() if slot[1]))


def reluctance(scene: Scene, ranking: Ranking) -> Callable[[Piece, int, bool], tuple[object, ...]]:
    """A sort key for the next hit on a piece that has `taken` some. Spare hits come first.

    A piece is ranked as it will stand once the hits that it already has take effect.
    """

    @cache
    def of(piece: Piece, taken: int, is_spared: bool) -> tuple[object, ...]:
        is_last = taken + 1 == room(scene, piece)
        hits = piece.wounds + piece.struck + taken
        hurt = piece._replace(struck=0, wounds=0, damage=piece.damage + hits) if hits else piece
        # A hit of this step becomes a wound or damage, so a piece with one ranks between those.
        tie = piece.unhurt, -piece.wounds, piece
        return _tier(scene, piece), is_last, is_last and is_spared, ranking(hurt), tie

    return of


def is_kept(scene: Scene, piece: Piece, kept: Units | None) -> bool:
    """Whether it is one of those of which a player means to keep one."""
    if not kept or piece.place is not Place.FIELD or not can_be_hit(scene, piece):
        return False
    return scene.view_of(piece).selects(kept, piece)


def by_order(
    scene: Scene, role: Role, hits: Hits, ranking: Ranking, kept: Units | None = None
) -> tuple[Casualty, ...]:
    """Each hit in turn goes on the first legal piece."""
    tally, key = _Tally(scene, hits), reluctance(scene, ranking)
    keepers = {it: n for it, n in scene.pieces(role) if is_kept(scene, it, kept)}
    left = sum(n for it, n in keepers.items() if room(scene, it))
    for aim, count in hits:
        for _ in range(count):
            if not (slots := tally.open(aim)):
                break
            is_one = left == 1
            piece, taken = min(slots, key=lambda it: key(it[0], it[1], is_one and it[0] in keepers))
            tally.strike((piece, taken))
            left -= piece in keepers and taken + 1 == room(scene, piece)
    return tally.casualties()


def as_chosen(scene: Scene, hits: Hits, troops: Iterable[Troop]) -> tuple[Casualty, ...]:
    """Each unit named takes a hit: the least hurt of its type, or the most if it is `damaged`."""
    tally, key = _Tally(scene, hits), order_of_loss(scene, ())
    for troop in troops:
        pieces = [piece for piece, _ in tally.counts if fits(troop, piece)]
        each = troop.hits or 1
        for _ in range(troop.count):
            left = {slot: room(scene, slot[0]) - slot[1] for slot in tally.open(pieces)}
            if not (slots := [slot for slot in left if left[slot] >= each]):
                more = "another of these hits" if pieces else "these hits"
                raise fault(Code.ILLEGAL, f"No {troop.unit} can take {more}.", troop.span)
            sign = 1 if troop.damaged else -1
            tally.strike(min(slots, key=lambda slot: (sign * left[slot], key(slot[0]))), each)
    _check(scene, hits, tally.casualties())
    return tally.casualties()


def fits(troop: Troop, piece: Piece) -> bool:
    is_marked_so = {*troop.marks} <= {*piece.marks}
    return piece.unit == troop.unit and troop.nation in ("", piece.nation) and is_marked_so


def _check(scene: Scene, hits: Hits, casualties: Sequence[Casualty]) -> None:
    """As many hits must be placed as can be, and as few as can be on units that go last."""
    placed: Counter[Piece] = Counter()
    for casualty in casualties:
        placed[casualty.piece] += casualty.hits * casualty.number
    aimed = {piece for aim, _ in hits for piece in aim}
    space = {piece: n * room(scene, piece) for piece, n in scene.position.pieces if piece in aimed}
    if placed.total() != (due := _most_placeable(hits, space)):
        wanted = "1 hit" if due == 1 else f"{due} hits"
        raise fault(Code.ILLEGAL, f"{wanted} must be placed here, not {placed.total()}.")
    if _most_placeable(hits, placed) < due:
        raise fault(Code.ILLEGAL, "Some of these hits cannot be placed on the units chosen.")
    for tier in range(len(_TIERS) - 1):
        early = {piece: n for piece, n in space.items() if _tier(scene, piece) <= tier}
        if sum(placed[piece] for piece in early) < _most_placeable(hits, early):
            late = next(piece for piece in placed if piece not in early)
            rules = scene.reckon(scene.view_of(late), "casualty order").applied
            source = f" ({rules[0].rule.name})" if rules else ""
            message = f"{late.unit} cannot be chosen while other units must go first{source}."
            raise fault(Code.ILLEGAL, message)


def _most_placeable(hits: Hits, space: Mapping[Piece, int]) -> int:
    """The maximum flow from hits to pieces, found as the minimum cut, since aims are few."""

    def cut(inside: Sequence[int]) -> int:
        reached = {piece for at in inside for piece in hits[at][0]}
        outside = sum(count for at, (_, count) in enumerate(hits) if at not in inside)
        return outside + sum(space.get(piece, 0) for piece in reached)

    aims = range(len(hits))
    return min(cut(it) for size in range(len(hits) + 1) for it in combinations(aims, size))


def is_forced(scene: Scene, hits: Hits) -> bool:
    """Whether the hits plainly leave nothing to choose."""
    tally = _Tally(scene, hits)

    def is_plain(aim: Aim, count: int) -> bool:
        space = {piece: tally.counts[piece, 0] * room(scene, piece) for piece, _ in tally.open(aim)}
        # With one kind of hit, units that go later are out of it while the earlier ones have room.
        for tier in range(len(_TIERS) - 1) if len(hits) == 1 else ():
            early = {piece: n for piece, n in space.items() if _tier(scene, piece) <= tier}
            space = early if count <= sum(early.values()) else space
        one_way = len(space) == 1 and all(
            1 in (room(scene, it), tally.counts[it, 0]) for it in space
        )
        return one_way or count >= sum(space.values())

    return all(is_plain(aim, count) for aim, count in hits)
