"""Small changes to a situation, from which the search for a witness builds larger ones."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from houserules.ir.expressions import ALWAYS, Expression, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Approach, Holding, Setting, Situation, Troop

Tweak: TypeAlias = Callable[[Situation], Situation]


def stating(fact: str, value: Expression, situation: Situation) -> Situation:
    return replace(situation, settings=(*situation.settings, Setting(fact, value)))


def locating(space: str, situation: Situation) -> Situation:
    return replace(situation, space=space)


def switching_on(rule: str, situation: Situation) -> Situation:
    return replace(situation, switched_on=tuple(dict.fromkeys((*situation.switched_on, rule))))


def granting(book: Rulebook, rule: Rule, nation: str, situation: Situation) -> Situation:
    """Makes a rule work for a nation."""
    if rule.name not in book.in_play:
        situation = switching_on(rule.name, situation)
    held = [Holding(nation, rule.held_as or rule.name)] if rule.acquired else []
    return replace(situation, holdings=tuple(dict.fromkeys((*situation.holdings, *held))))


def with_its_units(book: Rulebook, situation: Situation) -> Situation:
    """Switches on the rules that its units come with."""
    for troop in (*situation.attacker.troops, *situation.defender.troops):
        if (rule := book.declarer(book.units[troop.unit]).name) not in book.in_play:
            situation = switching_on(rule, situation)
    return situation


def adding(book: Rulebook, role: Role, troop: Troop, situation: Situation) -> Situation:
    party = situation.party(role)
    larger = situation.with_party(role, replace(party, troops=(*party.troops, troop)))
    return with_its_units(book, larger)


def damaging(role: Role, situation: Situation) -> Situation:
    party = situation.party(role)
    troops = tuple(replace(troop, damaged=True) for troop in party.troops)
    return situation.with_party(role, replace(party, troops=troops))


def approaching(approach: Approach, situation: Situation) -> Situation:
    """The attackers so far take another part in a landing."""
    troops = tuple(replace(troop, approach=approach) for troop in situation.attacker.troops)
    landing = replace(situation, attacker=replace(situation.attacker, troops=troops))
    return stating("amphibious", ALWAYS, landing)
