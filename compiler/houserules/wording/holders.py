"""Whom a card speaks of, where its rule has several holders."""

from dataclasses import replace

from houserules.ir.clauses import (
    Action,
    Aiming,
    Change,
    Clause,
    InBattle,
    Permission,
    Reroll,
    Support,
    Trigger,
    Volley,
)
from houserules.ir.effects import Require
from houserules.ir.expressions import (
    YOU,
    AllOf,
    Comparison,
    Expression,
    Relation,
    Symbol,
    conjuncts,
)
from houserules.wording.occasions import is_of_a_fight
from houserules.wording.permissions import is_of_battles
from houserules.wording.voice import Voice


def for_one_nation(voice: Voice, run: list[Clause]) -> tuple[Voice, list[Clause]]:
    """Lines that hold only "if you are" some nation are told of that nation."""
    first = run[0]
    guard = first.effects[0] if isinstance(first, Action) and first.effects else None
    condition = guard.condition if isinstance(guard, Require) else first.condition
    nation, rest = _named_in(condition)
    if nation not in voice.nouns.book.nations:
        return voice, run
    speaker = Voice.of_holders(voice.nouns, (nation,))
    if isinstance(first, Action) and isinstance(guard, Require):
        return speaker, [replace(first, effects=(Require(rest), *first.effects[1:]))]
    return speaker, [replace(it, condition=rest) for it in run]


def _named_in(condition: Expression) -> tuple[str, Expression]:
    parts = conjuncts(condition)
    for part in parts:
        match part:
            case Comparison(Relation.IS, left, Symbol(name=nation)) if left == YOU:
                return nation, AllOf(tuple(it for it in parts if it != part))
    return "", condition


def is_read_in_battle(voice: Voice, clause: Clause) -> bool:
    match clause:
        case Change(quantity=name) | Support(change=Change(quantity=name)):
            return voice.nouns.book.quantities[name].in_battle
        case Permission():
            return is_of_battles(voice, clause)
        case Trigger(event):
            return is_of_a_fight(voice, event)
        case Action(in_battle=in_battle):
            return in_battle is InBattle.ONLY
    return isinstance(clause, Volley | Reroll | Aiming)


def needs_you(voice: Voice, clauses: tuple[Clause, ...]) -> bool:
    """Whether several holders each act for themselves, which "the Allies do" would not convey."""
    acted = [it for it in clauses if isinstance(it, Trigger) or not is_read_in_battle(voice, it)]
    has_several = voice.is_plural and voice != voice.as_you()
    return has_several and len(acted) > 1
