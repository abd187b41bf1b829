"""Events, and the effects that they set off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from houserules.diagnostics import Code, fault
from houserules.ir.clauses import Effect, Trigger, Verb
from houserules.ir.expressions import Fact, Role, Units, Whose
from houserules.ir.situation import MOST_PIECES, Party
from houserules.ir.vocabulary import AIR, LULL
from houserules.referee import log
from houserules.referee.casualties import order_of_loss
from houserules.referee.choices import NeedsPieces
from houserules.referee.fire import give_orders
from houserules.referee.machine import Battle, Need, Task, Turn
from houserules.referee.pieces import Group, Piece, Pieces, Place, altered, first, grouped, total
from houserules.referee.scene import Scene, View, typical


@dataclass(frozen=True)
class Announce(Task):
    """All conditions and amounts are read now, before any effect. A trigger runs once a side."""

    event: str
    roles: tuple[Role, ...] = tuple(Role)

    def run(self, turn: Turn) -> Battle:
        effects = [effect for role in self.roles for effect in self._effects(turn.scene, role)]
        return turn.battle.then(*effects)

    def _effects(self, scene: Scene, role: Role) -> Iterator[Task]:
        for provision in scene.book.provisions(Trigger):
            if provision.clause.event != self.event:
                continue
            views = (scene.view(role, nation) for nation in scene.nations(role))
            holders = [it for view in views for it in scene.applications(provision, None, [view])]
            nations = tuple(dict.fromkeys(holder.nation for holder in holders))
            for holder in (it for it in holders if it.nation == nations[0]):
                for effect in provision.clause.effects:
                    amount = _amount(holder, nations, effect)
                    yield _Perform(effect, role, nations, amount, provision.rule.name)


@dataclass(frozen=True)
class Lull(Task):
    def run(self, turn: Turn) -> Battle:
        battle = turn.battle
        return replace(battle, stirred=False).then(Announce(LULL)) if battle.stirred else battle


def _amount(holder: View, nations: tuple[str, ...], effect: Effect) -> int | None:
    if effect.count is None:
        return None
    each = effect.for_each
    times = total(_members(holder.scene, holder.role, nations, each)) if each else 1
    return holder.count(effect.count) * times


def _members(scene: Scene, role: Role, holders: tuple[str, ...], units: Units) -> set[Group]:
    """Unless it says otherwise, a selection is of the pieces of those who have the rule."""
    units = replace(units, whose=units.whose or Whose.YOUR)
    return {it for nation in holders for it in scene.view(role, nation).members(units)}


@dataclass(frozen=True)
class NeedsSubjects(NeedsPieces):
    """An effect is for fewer pieces than fit it, and their owner picks."""

    effect: Effect
    rule: str

    def usual(self, orders: Party) -> Battle:
        key = order_of_loss(self.scene, orders.losses)
        return self.choosing(
            first(sorted(self.options, key=lambda it: key(it[0])), self.amounts[0])
        )

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1


@dataclass(frozen=True)
class _Perform(Task):
    effect: Effect
    role: Role
    holders: tuple[str, ...]
    amount: int | None
    rule: str

    def run(self, turn: Turn) -> Battle | Need:
        scene, effect, amount = turn.scene, self.effect, self.amount
        apply = partial(_Apply, effect, self.rule)
        if effect.verb is Verb.PLACE:
            piece = self._newcomer(scene)
            kind, view = scene.book.units[piece.unit].kind, scene.view(piece.role)
            can_be_here = kind == AIR or view.holds(Fact(f"{kind} battle"))
            return turn.battle.then(apply(grouped([(piece, amount or 0)] if can_be_here else [])))
        found = _members(scene, self.role, self.holders, effect.units)
        options = grouped(it for it in found if _after(effect, it[0]) != it[0])
        if amount is None or amount >= total(options):
            return turn.battle.then(apply(options))
        if amount == 0:
            return turn.battle
        owner, amounts = options[0][0].role, range(amount, amount + 1)
        return NeedsSubjects(turn.battle, scene, owner, options, amounts, apply, effect, self.rule)

    def _newcomer(self, scene: Scene) -> Piece:
        units = self.effect.units
        if (self.amount or 0) > MOST_PIECES:
            message = f"This would place over {MOST_PIECES:,} units."
            raise fault(Code.OUT_OF_RANGE, message, self.effect.span)
        enemy = scene.view(self.role.other)
        owner = enemy if units.whose is Whose.ENEMY else scene.view(self.role, self.holders[0])
        nation = scene.book.nations_among(units.nations)[0] if units.nations else owner.nation
        return typical(Piece(owner.role, units.named[0], nation), units)


@dataclass(frozen=True)
class _Apply(Task):
    effect: Effect
    rule: str
    pieces: Pieces

    def run(self, turn: Turn) -> Battle:
        if not self.pieces:
            return turn.battle
        turn.log.append(log.EffectHappened(self.effect, self.pieces, self.rule))
        present, change = turn.scene.position.pieces, partial(_after, self.effect)
        if self.effect.verb is Verb.PLACE:
            battle, arrivals = turn.battle.having(grouped([*present, *self.pieces])), self.pieces
        else:
            battle = turn.battle.having(altered(present, self.pieces, change))
            arrivals = altered(self.pieces, self.pieces, change)
        if self.effect.verb in (Verb.PLACE, Verb.COMMIT) and battle.position.step:
            # Those who join a round that has begun fire in the steps that are still to come.
            return battle.at(give_orders(turn.scene.at(battle.position), dict(arrivals)).position)
        return battle


def _after(effect: Effect, piece: Piece) -> Piece | None:
    match effect.verb:
        case Verb.DESTROY:
            return piece.as_lost
        case Verb.REPAIR:
            return piece._replace(damage=0)
        case Verb.MARK:
            return piece._replace(marks=tuple(sorted({*piece.marks, effect.into})))
        case Verb.CONVERT:
            return piece._replace(unit=effect.into)
        case Verb.HOLD_BACK:
            return piece.at_ease._replace(place=Place.WAITING)
        case Verb.COMMIT:
            return piece._replace(place=Place.FIELD)
    return None
