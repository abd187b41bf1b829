"""Whom a card speaks of, where its rule has several holders."""

from dataclasses import replace

from houserules.ir.clauses import Action, Change, Clause, Support, Volley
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


def needs_you(voice: Voice, clauses: tuple[Clause, ...]) -> bool:
    """Whether several holders each act for themselves, which "the Allies do" would not convey."""

    def is_of_battles(clause: Clause) -> bool:
        if isinstance(clause, Change):
            return voice.nouns.book.quantities[clause.quantity].in_battle
        return isinstance(clause, Support | Volley)

    has_several = voice.is_plural and voice != voice.as_you()
    return has_several and sum(not is_of_battles(it) for it in clauses) > 1
