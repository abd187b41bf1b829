"""One occasion for a rule, fought without it and with it."""

import math
from functools import cache, partial

from houserules.ir.clauses import Change, Reroll
from houserules.ir.effects import CASH, Choose, May
from houserules.ir.expressions import Role
from houserules.ir.node import walk
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie
from houserules.ir.situation import Situation, Troop
from houserules.record import replace
from houserules.referee.standing import standing_of
from houserules.referee.world import Key
from houserules.wording.english import listed, phrase
from houserules.worth.arena import Arena, Force
from houserules.worth.armoury import VALUES, Armoury
from houserules.worth.bearing import lines_in_battle
from houserules.worth.forces import STALEMATE, Levy, close_match
from houserules.worth.occasions import Occasion
from houserules.worth.outcomes import Difference
from houserules.worth.reach import Reach
from houserules.worth.repairs import repair_price
from houserules.worth.table import with_rule
from houserules.worth.yardstick import Measure, measured

_NOTHING = 1e-7
# The share of a budget that goes to the units which a rule names.
_FEATURED = 1 / 3


class Grounds:
    """What all rules of one game share, such as the battles that are fought without them."""

    def __init__(self, book: Rulebook, reach: Reach) -> None:
        self.book, self.reach = book, reach
        self.armoury = cache(partial(Armoury, book))
        self._arenas: dict[Situation, Arena] = {}

    def arena(self, situation: Situation) -> Arena:
        if situation not in self._arenas:
            self._arenas[situation] = Arena(self.book, situation, self.reach)
        return self._arenas[situation]

    @property
    def work(self) -> float:
        return sum(it.work for it in self._arenas.values())


class Comparison:
    def __init__(self, grounds: Grounds, rule: Rule, occasion: Occasion) -> None:
        self._grounds, self._book, self._rule = grounds, grounds.book, rule
        self._occasion, self._role, table = occasion, occasion.role, occasion.table
        self._dependents: list[str] = []
        self._versions = self._without_and_with(occasion.situation)
        plain, ruled = (replace(it, engagement="") for it in self._versions)
        self._own, self._theirs = (grounds.armoury(plain, it) for it in (table.nation, table.enemy))
        self._favoured = grounds.armoury(ruled, table.nation)
        self.is_shared = bool(self._favoured.scene.standing.copies(table.enemy, rule))
        cancelling = {it.unit for it in occasion.featured[0] if self._would_cancel_out}
        lacked = cancelling - {it.unit for it in occasion.featured[1]}
        self.withheld = sorted(lacked) if occasion.is_battle else []
        self._levy = Levy(self._own, occasion.theatre, self._role, occasion.barred[0])
        self._foe = Levy(
            self._theirs, occasion.theatre, self._role.other, occasion.barred[1] | cancelling
        )

    @property
    def _would_cancel_out(self) -> bool:
        """If both sides had the units that it is about. One for attack or defense alone cannot."""
        lines = lines_in_battle(self._book, self._rule)
        changed = {it.quantity.split()[0] if isinstance(it, Change) else "" for it in lines}
        return self.is_shared and changed not in ({it} for it in VALUES.values())

    def _without_and_with(self, said: Situation) -> tuple[Situation, Situation]:
        """Rules that require it are left out of both. Its holder takes whatever it offers."""
        rule, role, book = self._rule, self._role, self._book.switching_on(said.switched_on)
        standing = standing_of(book, tuple(sorted((it.nation, it.rule) for it in said.holdings)))
        without = said
        if any(standing.copies(it, rule) for it in book.nations):
            needs = {it.name: it.linked(Tie.REQUIRES) for it in book.dependents}
            others = (it for it in needs if it in book.in_play and it != rule.name)
            self._dependents = [it for it in others if rule.name in reachable(needs, it)]
            said = replace(said, switched_off=(*said.switched_off, *self._dependents))
            without = replace(said, switched_off=(*said.switched_off, rule.name))
        if self._makes_offers:
            party = said.party(role)
            said = said.with_party(role, replace(party, uses=(*party.uses, rule.name)))
        return without, with_rule(self._book, said, self._occasion.table.nation, rule)

    @property
    def _makes_offers(self) -> bool:
        lines = lines_in_battle(self._book, self._rule)
        is_paid = any(it.fee for it in walk(lines, Reroll))
        return is_paid or any(walk(lines, May)) or any(walk(lines, Choose))

    @property
    def budgets(self) -> tuple[int, ...]:
        levy = self._levy
        can_fight = levy.mix and self._foe.mix
        return self._grounds.reach.budgets_for(levy.theatre, levy.mean_price) if can_fight else ()

    def difference(self, budget: int) -> Difference | None:
        featured = self._occasion.featured
        force = self._featured(self._own, featured[0], budget)
        enemy = self._featured(self._theirs, featured[1], budget)
        if self._occasion.is_battle:
            plain = self._grounds.arena(self._versions[0])
            _, force, enemy, _ = close_match(
                plain, (self._levy, self._foe), budget, 0, (force, enemy)
            )
        return self._difference(force, enemy, budget)

    def _featured(self, armoury: Armoury, troops: Force, budget: int) -> Force:
        """An example's force stays as it is. Of a unit that cannot move or fire, one is enough."""
        if self._occasion.is_as_told:
            return troops
        money = budget * (_FEATURED if self._occasion.is_battle else 1)

        def count(troop: Troop) -> int:
            ware = armoury.wares[troop.unit]
            is_numerous = ware.move and ware.is_armed
            return max(round(money / len(troops) / ware.outlay) if is_numerous else 0, troop.count)

        return tuple(replace(it, count=count(it)) for it in troops if it.unit in armoury.wares)

    def _saving(self, force: Force) -> float:
        is_bought = self._occasion.is_battle
        return self._own.cost(force) - self._favoured.cost(force) if is_bought else 0

    def _difference(self, force: Force, enemy: Force, budget: int) -> Difference | None:
        occasion, role, table = self._occasion, self._role, self._occasion.table
        plain, ruled = map(self._grounds.arena, self._versions)
        before, after = (it.score(role, force, enemy) for it in (plain, ruled))
        changes = {
            key: change
            for key in sorted(after.changes | before.changes)
            if abs(change := after.changes.get(key, 0) - before.changes.get(key, 0)) > _NOTHING
            if not self._is_bookkeeping(key)
        }
        gains = [changes.pop(Key(CASH.quantity, it), 0) for it in (table.nation, table.enemy)]
        cash = gains[0] - gains[1] - sum(self._bill_for(key) * by for key, by in changes.items())
        swing, saving = after.swing - before.swing + cash, self._saving(force)
        named = {phrase(it.name, it.space and f"of {it.space}"): by for it, by in changes.items()}
        gain = after.edge - before.edge if occasion.is_battle else 0
        if abs(gain) <= _NOTHING < abs(taken := after.taken - before.taken):
            named["chance to take the territory"] = taken
        error = math.hypot(before.swing_error, after.swing_error)
        if not (named or any(abs(it) > _NOTHING for it in (gain, swing, saving))):
            return None
        is_noise = max(map(abs, (swing, *named.values()))) <= error
        if is_noise and not occasion.is_battle:
            return None
        measure = None
        if abs(gain) > _NOTHING and max(before.draw, after.draw) <= STALEMATE:
            measure = measured((plain, ruled), self._levy, force, enemy, budget)
        # A change of price shows in the losses too, and is counted once.
        measure = measure or Measure("", 0 if saving else swing - cash, error)
        buyer, bought = (self._own, force)
        if not occasion.is_battle and role is Role.DEFENDER:
            buyer, bought = self._theirs, enemy
        return Difference(
            fight=occasion.fight,
            role=role.value,
            nation=table.nation,
            enemy=table.enemy,
            budget=round(buyer.cost(bought)),
            setting=self._setting(),
            worth=saving + cash + measure.worth,
            yardstick=measure.unit,
            swing=swing,
            saving=saving,
            cash=cash,
            changes=named,
            error=measure.error,
            bouts=(before.bout, after.bout),
        )

    def _bill_for(self, key: Key) -> float:
        """For one more point on a counter of the defender's space. To the attacker it is a gain."""
        if self._role is Role.DEFENDER:
            return repair_price(self._favoured, key)
        return -repair_price(self._theirs, key)

    def _is_bookkeeping(self, key: Key) -> bool:
        """A rule's own counters are not there without it."""
        return any(it.name == key.name for it in self._rule.declarations)

    def _setting(self) -> str:
        others = listed(self._book.rules[it].title for it in self._dependents)
        said = (
            self._occasion.setting,
            "taking all that it offers" * self._makes_offers,
            others and f"without {others}, for which it is needed",
        )
        return ", ".join(filter(None, said))
