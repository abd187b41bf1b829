"""What a unit is worth."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from statistics import fmean

from houserules.chance.effort import OutOfReach
from houserules.ir.declarations import Unit
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.referee.standing import standing_of
from houserules.wording.english import counted, listed, sentence
from houserules.wording.nouns import Nouns
from houserules.worth.market import Market, markets_of
from houserules.worth.outcomes import EXACT, SAMPLED, Rival, Showing, UnitWorth
from houserules.worth.reach import Reach
from houserules.worth.rivals import Rivalry
from houserules.worth.table import Table, holders_of, usual_nations, with_rule
from houserules.worth.traits import Sort

# An unarmed unit that adds less than this share of its price is not bought for battle.
_NEXT_TO_NOTHING = 0.15
# A break-even price within this share of a place in the order of loss is taken to be at it.
_CLOSE, _HAIR = 0.02, 0.01
_AS_LISTED = "These battles are slow, so it is lost as early as its listed price has it."
_IDLE = "It adds next to nothing in a battle, so battles cannot tell what it should cost."


class Appraiser:
    """Units of one nation in one situation share their battles."""

    def __init__(self, book: Rulebook, situation: Situation, reach: Reach) -> None:
        self._book, self._situation, self._reach = book, situation, reach
        self._studies: dict[tuple[str, Situation], _Study] = {}

    def worth(self, unit: str, nation: str = "") -> UnitWorth:
        """For the nation that is named, or else for the first that can buy it."""
        nations = [named] if (named := nation or self._situation.nation) else self._buyers(unit)
        studies = (self._study(it, unit) for it in nations)
        able = (it for it in studies if not it.table.own.refusal(unit))
        study = next(able, None) or self._study(nations[0], unit)
        found = study.worth(unit)
        return replace(found, notes=(*self._assumptions(study.table), *found.notes))

    def _buyers(self, unit: str) -> list[str]:
        rules = (rule for rule, _ in self._book.declarations[Unit, unit])
        holders = [it for rule in rules for it in holders_of(self._book, rule)]
        return holders or usual_nations(self._book)

    def _study(self, nation: str, unit: str) -> "_Study":
        """The rule that brings the unit is switched on or gained, if it has to be."""
        book, situation = self._book, self._situation
        rules = [rule for rule, _ in book.declarations[Unit, unit]]
        rules = [it for it in rules if nation in holders_of(book, it)]
        if rules and not any(standing_of(book, ()).copies(nation, it) for it in rules):
            situation = with_rule(book, situation, nation, rules[0])
        if (nation, situation) not in self._studies:
            table = Table(book, situation, nation)
            self._studies[nation, situation] = _Study(table, self._reach)
        return self._studies[nation, situation]

    def _assumptions(self, table: Table) -> Iterator[str]:
        said, now = self._situation, table.situation
        gained = [it.rule for it in now.holdings if it not in said.holdings]
        for name in dict.fromkeys([*gained, *now.switched_on[len(said.switched_on) :]]):
            yield f"Assumed: {self._book.rules[name].title}, which brings this unit, is in force."


class _Study:
    def __init__(self, table: Table, reach: Reach) -> None:
        self.table, self._reach, self._wares = table, reach, table.own.wares
        self._rivalry, self._nouns = Rivalry(table.own), Nouns(table.book)
        self._markets = list(markets_of(table, reach))
        self._armed = [it.name for it in table.own.on_sale if it.is_combatant]
        self._slow: dict[str, None] = {}

    def worth(self, unit: str) -> UnitWorth:
        found = UnitWorth(unit=unit, nation=self.table.nation, enemy=self.table.enemy)
        refusal = self.table.own.refusal(unit)
        if unit not in self._wares:
            return replace(found, notes=(refusal,))
        ware = self._wares[unit]
        fielded = [(rank, it) for rank, it in self._markets if it.admits(unit)]
        fought = self._fought(unit, fielded)
        markets = [it for _, it in fielded if it in fought and it.tells_of(unit)]
        markets = [it for it in markets if not it.is_swamped_by(unit)] or markets
        notes = list(_gaps(len(fielded), len(fought), len(markets)))
        notes += [f"{refusal} It is weighed all the same."] if refusal and markets else []
        found = replace(found, price=ware.price, notes=tuple(notes))
        if not markets:
            return found
        repriced = self._at_its_worth(unit, markets)
        if not repriced:
            repriced, notes = markets, [*notes, _AS_LISTED]
        worth = fmean(it.break_even(unit) for it in repriced)
        error = math.hypot(*(it.error(unit) for it in markets)) / len(markets)
        if not ware.is_armed and worth - error < _NEXT_TO_NOTHING * ware.outlay:
            return replace(found, notes=(*notes, _IDLE))
        like = self._rivalry.nearest(unit, rivals := self._rivals(unit, markets, repriced))
        is_sampled = any(it.is_sampled for market in markets for it in market.scores)
        return replace(
            found,
            break_even=like.break_even if like else worth,
            nearest=like.unit if like else "",
            worth=worth,
            is_lower_bound=markets[0].is_swamped_by(unit),
            error=error,
            method=SAMPLED if is_sampled else EXACT,
            battles=tuple(self._showing(it, unit) for it in markets),
            rivals=rivals,
            left_out=tuple(self._left_out(unit, markets)),
            notes=(*notes, *self._remarks(unit, markets)),
        )

    def _rivals(self, unit: str, real: list[Market], repriced: list[Market]) -> tuple[Rival, ...]:
        others = (self._rivalry.rival(unit, it, real, repriced) for it in self._armed if it != unit)
        return tuple(filter(None, others))

    def _at_its_worth(self, unit: str, markets: list[Market]) -> list[Market]:
        """The cheapest units are lost first, so what a unit is worth depends on its price. It is
        moved in the order of loss until it stands where its break-even price would put it. There
        are no markets if that takes too long.
        """
        prices = {it.price for market in markets for it in market.companions(unit)}
        steps = sorted({0, *prices, math.inf})
        at = bisect(steps, self._wares[unit].price) - 1
        misses, ways = dict[int, float](), dict[int, list[Market]]()
        with suppress(OutOfReach):
            while at not in ways:
                moved = ways[at] = [it.as_if_at(unit, steps[at] + _HAIR) for it in markets]
                like = self._rivalry.nearest(unit, self._rivals(unit, markets, moved))
                found = like.break_even if like else fmean(it.break_even(unit) for it in moved)
                misses[at] = min(max(found, steps[at]), steps[at + 1]) - found
                if abs(misses[at]) > _CLOSE * found:
                    at += -1 if misses[at] > 0 else 1
            return ways[min(misses, key=lambda it: abs(misses[it]))]
        return []

    def _fought(self, unit: str, fielded: list[tuple[int, Market]]) -> list[Market]:
        """Those in which it and the usual mix have been tried. The smallest go first."""
        fought: list[Market] = []
        arenas = {it.arena for _, it in fielded}
        begun = sum(it.work for it in arenas)
        with self._reach.progress(sorted(fielded, key=itemgetter(0))) as pending:
            for rank, some in groupby(pending, itemgetter(0)):
                if not rank or self._reach.allows(sum(it.work for it in arenas) - begun):
                    fought += (market for _, market in some if self._tried_in(market, unit))
        return fought

    def _tried_in(self, market: Market, unit: str) -> bool:
        """Other rivals are tried only if that is quick."""
        if not (market.tries(unit) and all(map(market.tries, market.bare.levy.mix))):
            return False
        for rival in filter(market.admits, self._armed):
            if not market.tries(rival, light=True):
                self._slow[rival] = None
        return True

    def _showing(self, market: Market, unit: str) -> Showing:
        return Showing(
            fight=market.theatre,
            role=market.role.value,
            budget=market.budget,
            chance=market.chance(unit),
            worth={it: market.worth(it) for it in (unit, *self._armed) if market.tells_of(it)},
            company=market.trial(unit).company,
            error=market.error(unit),
            bouts=(market.bare.score.bout, market.trial(unit).score.bout),
        )

    def _left_out(self, unit: str, markets: Sequence[Market]) -> Iterator[str]:
        move = self._wares[unit].move
        yield f"mobility (it moves {move:g})" if move else "that it cannot move"
        yield from (it.text for it in self._rivalry.traits(unit) if it.sort is not Sort.COUNTER)
        declined = sorted(rule for it in markets for rule in it.arena.declined)
        if titles := listed(self.table.book.rules[it].title for it in declined):
            yield f"the choices under {titles}, which are turned down"

    def _remarks(self, unit: str, markets: Sequence[Market]) -> Iterator[str]:
        companions = (name for it in markets for name in it.trial(unit).company)
        if company := listed(map(self._nouns.unit, companions)):
            yield f"Where it needs them it is bought with {company}, which count at their price."
        kept_out = (it.arena.elusive[it.theatre, role] for it in markets for role in Role)
        if elusive := listed(self._nouns.unit(name) for it in kept_out for name in sorted(it)):
            yield f"Some of these forces have no {elusive}, with which they would mostly draw."
        if slow := listed(self._nouns.unit(it) for it in self._slow if it != unit):
            yield f"Some battles with {slow} are too slow to work out here, and are not compared."


def _gaps(fielded: int, fought: int, telling: int) -> Iterator[str]:
    if not fielded:
        yield "It takes no part in battles, or there is no other unit for it to fight."
    elif fought == fielded and not telling:
        yield "Every battle with it was one-sided or mostly a draw, which tells nothing."
        return
    for missing, why in (
        (fielded - fought, "too slow to work out here"),
        (fought - telling, "one-sided or mostly drawn"),
    ):
        if missing:
            kinds = counted(fielded, "kind")
            yield sentence(f"Left out as {why}: {missing} of its {kinds} of battle")
