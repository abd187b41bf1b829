"""For each shipped rule that has a battle among its examples, that battle at 10 v 10."""

from dataclasses import replace
from itertools import cycle

from houserules.cache import cache
from houserules.diagnostics import RulesError
from houserules.ir.expressions import Role
from houserules.ir.situation import Approach, Troop
from houserules.ir.vocabulary import SEA
from houserules.referee.battle import begin
from houserules.referee.drivers import Fight, seeded, standing_orders
from houserules.referee.pieces import Place
from houserules.referee.setup import set_up_battle
from houserules.resolve.games import load

SIZE = 10
ON_LAND = "infantry", "tank", "infantry", "fighter", "infantry"
AT_SEA = "submarine", "battleship", "fighter", "carrier"


def battles_of(name):
    """Each rule, with the scene and the situation of its first battle."""
    book = load([name], store=cache())
    for rule in (book.rules[it] for it in book.subjects):
        for example in rule.examples:
            said = example.situation
            if said.has_forces and not (said.step or said.engagement):
                said = replace(said, switched_on=(*said.switched_on, rule.name))
                try:
                    game = book.tuned(said.tunings)
                    said = _enlarged(game, said)
                    yield rule.name, set_up_battle(game, said), said
                    break
                except RulesError:
                    continue


def _enlarged(book, situation):
    """With more of the example's own units, and of some that every edition has."""

    def fighting(troops):
        return [it for it in troops if it.approach is not Approach.OFFSHORE]

    everyone = fighting([*situation.attacker.troops, *situation.defender.troops])
    is_at_sea = any(book.units[it.unit].kind == SEA for it in everyone)
    for role in Role:
        party = situation.party(role)
        own = [
            replace(it, count=1)
            for it in fighting(party.troops)
            if book.units[it.unit].printed("move")
        ]
        more = cycle([*map(Troop, AT_SEA if is_at_sea else ON_LAND), *own])
        lack = SIZE - sum(it.count for it in fighting(party.troops))
        troops = (*party.troops, *(next(more) for _ in range(lack)))
        situation = situation.with_party(role, replace(party, troops=troops))
    return situation


def refereed_swing(scene, situation, seed):
    """The defender's losses less the attacker's, in one battle that the referee fights."""
    fight = Fight(scene.book, begin(scene.position)).finish(
        seeded(seed), standing_orders(situation)
    )
    end = scene.at(fight.state.position)
    ours, theirs = (
        sum(n * end.number(it, "cost") for it, n in end.pieces(role, Place.LOST)) for role in Role
    )
    return float(theirs - ours)
