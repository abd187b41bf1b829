"""One unit beside another: which is the better buy, and what the worse one is still good for."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from houserules.ir.expressions import Role
from houserules.wording.nouns import Nouns
from houserules.worth.armoury import VALUES, Armoury, Ware
from houserules.worth.bearing import acts_by_presence
from houserules.worth.market import Market
from houserules.worth.outcomes import Rival, Standing
from houserules.worth.traits import FIRE_ON_AIRCRAFT, Sort, traits_of

# Differences within this share are put down to whole numbers and the order of loss.
_SLACK = 0.02
# A unit that does this much more for the money in every battle leaves no room for small mercies.
_ROUT = 1.5
_UNLIKE = 4.5


class Edge(NamedTuple):
    text: str
    is_minor: bool = False


class Rivalry:
    """Among the units of one nation."""

    def __init__(self, armoury: Armoury) -> None:
        self._armoury, self._wares = armoury, armoury.wares
        self._nouns = Nouns(armoury.book)
        self.traits = cache(partial(traits_of, armoury))

    def rival(
        self, unit: str, other: str, markets: Sequence[Market], repriced: Sequence[Market]
    ) -> Rival | None:
        """None if the other adds nothing to any battle that they share.

        The standing is that at the unit's real price. The break-even is found in the `repriced`.
        """
        real, shared = (
            [it for it in some if it.tells_of(other) and not it.is_swamped_by(other)]
            for some in (markets, repriced)
        )
        one, two = self._wares[unit], self._wares[other]

        def break_even(some: list[Market]) -> float | None:
            ours, theirs = (sum(it.worth(name) for it in some) for name in (unit, other))
            return two.price * ours / theirs if theirs else None

        if not real or (overall := break_even(shared)) is None:
            return None
        by_role = {
            role.value: break_even([it for it in shared if it.role is role]) for role in Role
        }
        return Rival(
            unit=other,
            price=two.price,
            break_even=overall,
            by_role={role: it for role, it in by_role.items() if it is not None},
            standing=self._standing(one, two, real),
            has=tuple(it.text for it in self._edges(one, two)),
            lacks=tuple(it.text for it in self._edges(two, one)),
        )

    def _standing(self, one: Ware, two: Ware, markets: Sequence[Market]) -> Standing:
        leads = [_lead(it, one, two) for it in markets]
        is_bounded = any(it.is_swamped_by(one.name) for it in markets) and min(leads) <= 0
        if one.kind != two.kind or is_bounded or min(leads) < 0 < max(leads):
            return Standing.DIFFERS
        has, lacks = (any(self._edges(*pair)) for pair in ((one, two), (two, one)))
        # Sampled figures that are within their errors of each other settle nothing.
        is_open = (has and lacks) or any(it.error(one.name) for it in markets)
        if not any(leads) and is_open:
            return Standing.DIFFERS
        if (lead := sum(leads) or has - lacks) > 0:
            return Standing.SUPERSEDES if self._replaces(one, two, markets) else Standing.OUTDOES
        if lead < 0:
            return Standing.SUPERSEDED if self._replaces(two, one, markets) else Standing.OUTDONE
        return Standing.EQUALS

    def _replaces(self, better: Ware, worse: Ware, markets: Sequence[Market]) -> bool:
        """It must be as strong piece for piece and no dearer, or else a far better buy."""
        ours, theirs = (sum(it.worth(ware.name) for it in markets) for ware in (better, worse))
        is_plain = ours >= (1 - _SLACK) * theirs and better.price <= worse.price
        is_rout = all(_lead(it, better, worse, _ROUT) > 0 for it in markets)
        is_saved = not all(it.is_minor for it in self._edges(worse, better))
        unshared = {*self.traits(better.name)} - {*self.traits(worse.name)}
        is_saved |= any(it.sort is Sort.UNKNOWN for it in unshared)
        is_saved |= acts_by_presence(self._armoury.book, better.name)
        return worse.is_armed and not is_saved and (is_plain or is_rout)

    def _edges(self, ware: Ware, other: Ware) -> Iterator[Edge]:
        """What it has over the other that the battles do not show, or not in full."""
        if ware.move > other.move:
            yield Edge(f"its move of {ware.move:g}")
        if ware.price * _ROUT < other.price:
            yield Edge("its much lower price for one piece")
        room = self._armoury.room
        if any(room(ware.name, it) > room(other.name, it) > 0 for it in self._wares):
            yield Edge("its room for more cargo")
        for ship in (it for it in self._wares if room(it, ware.name) > room(it, other.name)):
            is_shared = bool(room(ship, other.name))
            place = f"its {'greater ' * is_shared}room aboard {self._nouns.unit(ship)}"
            yield Edge(place, is_minor=is_shared)
        for role in ware.roles:
            if role not in other.roles or (ware.power[role] and not other.power[role]):
                yield Edge(f"its use in {VALUES[role]}")
        ours, theirs = self.traits(ware.name), self.traits(other.name)
        guns = [
            self._armoury.scene.number(self._armoury.piece(it.name), "bombard")
            for it in (ware, other)
        ]
        for trait in (it for it in ours if it not in theirs and it.sort is not Sort.LIMIT):
            if trait.sort is not Sort.GUN or guns[0] > guns[1]:
                yield Edge(trait.text, is_minor=trait.sort is Sort.SMALL_USE)
        if any(it.sort is Sort.LIMIT and it not in ours for it in theirs):
            yield Edge("its freedom from the other's limits")

    def nearest(self, unit: str, rivals: Sequence[Rival]) -> Rival | None:
        """One whose figures are much like its own, so that what battles leave out cancels.

        A unit of the set-up has none, since the others are there to be unlike it.
        """
        one = self._wares[unit]
        is_new = one.is_combatant and not self._armoury.stock[unit]
        kin = (it for it in rivals if self._wares[it.unit].kind == one.kind and is_new)
        steps = {it.unit: self._distance(one, self._wares[it.unit]) for it in kin}
        like = (it for it in rivals if it.price and steps.get(it.unit, _UNLIKE) < _UNLIKE)
        return min(like, key=lambda it: (steps[it.unit], _gap(it)), default=None)

    def _distance(self, one: Ware, two: Ware) -> float:
        """In steps of one pip. A unit that is on the board at the start is the better known."""
        armoury, units = self._armoury, self._armoury.book.units
        steps = sum(abs(one.power[it] - two.power[it]) for it in Role)
        steps += abs(one.move - two.move) / max(one.move, two.move, 1) * 2
        steps += 2 * abs(one.hits - two.hits)
        steps += 0 if armoury.stock[two.name] else min(steps, 1) + 1 / 2
        steps += len({*units[one.name].tags} ^ {*units[two.name].tags}) / 10
        steps += 2 * (len({FIRE_ON_AIRCRAFT in self.traits(it.name) for it in (one, two)}) - 1)
        return steps + 3 * (armoury.cargo(one.name) != armoury.cargo(two.name))


def _gap(rival: Rival) -> float:
    """How far apart the two are in strength."""
    return abs(rival.break_even - rival.price) / (rival.break_even + rival.price)


def _lead(market: Market, one: Ware, two: Ware, handicap: float = 1) -> float:
    """How much more one does for the money, if that is beyond doubt."""
    ours, theirs = (market.worth(it.name) / it.outlay for it in (one, two))
    doubt = _SLACK * max(ours, theirs) + sum(market.error(it.name) / it.outlay for it in (one, two))
    return lead if abs(lead := ours - handicap * theirs) > doubt else 0
