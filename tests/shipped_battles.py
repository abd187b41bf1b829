"""For each shipped rule that acts in battle, a battle of 10 v 10 in which it does."""

from contextlib import suppress
from dataclasses import replace
from itertools import cycle

from houserules.cache import cache
from houserules.diagnostics import RulesError
from houserules.ir.clauses import Aiming, Change, Permission, Reroll, Support, Trigger, Volley
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ZERO, Role, Units
from houserules.ir.node import walk
from houserules.ir.situation import Approach, Holding, Party, Situation, Troop
from houserules.ir.vocabulary import SEA
from houserules.ir.vocabulary.events import IN_BATTLE, ROLL
from houserules.referee.battle import begin
from houserules.referee.drivers import Fight, seeded, standing_orders
from houserules.referee.pieces import Place
from houserules.referee.setup import set_up_battle
from houserules.resolve.games import load

SIZE = 10
FIGURES = "attack", "defense", "bombard", "hits", "firing", "casualty", "dice", "die", "anti-air"
ON_LAND = "infantry", "tank", "infantry", "fighter", "infantry"
AT_SEA = "submarine", "battleship", "fighter", "carrier"


def battles_of(name):
    """Each rule, with the scene and the situation of the first of its examples that can be one."""
    book = load([name], store=cache())
    for rule in (book.rules[it] for it in book.subjects):
        if not _acts_in_battle(book, rule):
            continue
        examples = sorted((it.situation for it in rule.examples), key=lambda it: not it.has_forces)
        for said in [*examples, Situation()]:
            said = replace(
                said, switched_on=(*said.switched_on, rule.name), step="", engagement="", phase=""
            )
            with suppress(RulesError):
                game = book.tuned(said.tunings)
                said = _enlarged(game, said if said.has_forces else _manned(game, rule, said))
                scene = set_up_battle(game, said)
                break
        yield rule.name, scene, said
        del scene


def _acts_in_battle(book, rule):
    events = {*IN_BATTLE, ROLL, *(it.name for it in book.engagements["battle"]), *book.withdrawals}
    acts = {"hit", "fire back", "choose losses", "be destroyed", "capture", *book.withdrawals}

    def acts_there(line):
        match line:
            case Change(quantity=name) | Support(change=Change(quantity=name)):
                return name.split()[0] in FIGURES
            case Trigger() | Permission():
                return line.event in events if isinstance(line, Trigger) else line.act in acts
        return isinstance(line, Volley | Reroll | Aiming)

    return any(map(acts_there, rule.clauses)) or any(
        isinstance(it, Unit) for it in rule.declarations
    )


def _manned(book, rule, situation):
    """The rule's holder attacks, and both sides have one of the first unit that it names."""
    named = [it.name for it in walk(rule.declarations, Unit)]
    named += (name for it in walk(rule.clauses, Units) for name in it.named)
    troops = tuple(Troop(it) for it in named if book.units[it].printed("move") != ZERO)[:1]
    (holder, *_) = book.nations_among(rule.holders or [situation.nation or "germany"])
    holdings = (Holding(holder, rule.name),) if rule.acquired else ()
    return replace(
        situation,
        attacker=Party(holder, troops),
        defender=Party(troops=troops),
        nation="",
        holdings=tuple(dict.fromkeys((*situation.holdings, *holdings))),
    )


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
            if book.units[it.unit].printed("move") != ZERO
        ]
        more = cycle([*map(Troop, AT_SEA if is_at_sea else ON_LAND), *own])
        lack = SIZE - sum(it.count for it in fighting(party.troops))
        troops = (*party.troops, *(next(more) for _ in range(lack)))
        situation = situation.with_party(role, replace(party, troops=troops))
    return situation


def refereed_losses(scene, situation, seed):
    """Each side's, in one battle that the referee fights."""
    fight = Fight(scene.book, begin(scene.position)).finish(
        seeded(seed), standing_orders(situation)
    )
    end = scene.at(fight.state.position)
    return [
        float(sum(n * end.number(it, "cost") for it, n in end.pieces(role, Place.LOST)))
        for role in Role
    ]
