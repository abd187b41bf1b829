"""What a rule's lines bear on: battles, or only the rest of the game."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from houserules.ir.clauses import (
    BATTLE,
    ROUND,
    TURN,
    Aiming,
    Change,
    Clause,
    Permission,
    Reroll,
    Sequence,
    Support,
    Trigger,
    Volley,
)
from houserules.ir.declarations import Step, Subject, Withdrawal
from houserules.ir.effects import Adjust, Call
from houserules.ir.expressions import ONE, ZERO, Comparison, Fact, Figure, Symbol, Type, Units
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie
from houserules.ir.vocabulary import QUANTITIES, acts, events

_ACTS = acts.HIT, acts.FIRE_BACK, acts.CHOOSE_LOSSES, acts.BE_DESTROYED, acts.STAY_BEHIND
_NOT_OF_BATTLE = "move", "step cost", "commander"


def events_called(lines: tuple[Node, ...]) -> set[str]:
    return {it.event for it in walk(lines, Call)}


def figures_read(lines: tuple[Node, ...]) -> set[str]:
    return {it.quantity for it in walk(lines, Figure)}


def figures_written(clause: Clause) -> set[str]:
    if isinstance(clause, Change):
        return {clause.quantity}
    return {next(walk(it.target, Figure)).quantity for it in walk(clause, Adjust)}


@lru_cache(maxsize=16)
def battle_lines(book: Rulebook, with_raids: bool = True) -> frozenset[Clause]:
    """Those that the referee may come to in a fight, or in pricing its losses."""
    figures = {it.name for it in QUANTITIES.values() if it.per_unit or it.name == "die sides"}
    figures -= {*_NOT_OF_BATTLE}
    deeds = {it.name for it in (*_ACTS, acts.CAPTURE)} | book.withdrawals.keys()
    moments = {*events.IN_BATTLE, events.ROLL, *book.withdrawals, BATTLE}
    moments |= {it.name for it in book.engagements[BATTLE]}
    if with_raids:
        moments |= {*book.steps, *(it.clause.name for it in book.provisions(Sequence))}
        moments -= {ROUND, TURN}
    found: frozenset[Clause] = frozenset()

    def is_reached(clause: Clause) -> bool:
        match clause:
            case Change(quantity=quantity) | Support(change=Change(quantity=quantity)):
                return quantity in figures
            case Permission(act=act):
                return act in deeds
            case Trigger(event=event):
                return event in moments
            case Sequence(name=name):
                return name in moments
        return isinstance(clause, Volley | Reroll | Aiming)

    while (more := frozenset(filter(is_reached, book.every_clause.members))) != found:
        found = more
        lines = (*found, *book.steps.values())
        read = (book.quantities[it] for it in figures_read(lines))
        own = [it for it in read if it.name not in QUANTITIES]
        figures |= {it.name for it in own} | figures_read(
            tuple(it.default for it in own if it.default)
        )
        figures -= {*_NOT_OF_BATTLE}
        deeds |= {it.name for it in walk(lines, Symbol) if it.type is Type.ACT}
        moments |= events_called(lines)
    return found


def acts_by_presence(book: Rulebook, unit: str) -> bool:
    """Whether a line of battle asks if there is any piece of a unit that it names."""
    tests = walk(tuple(battle_lines(book, with_raids=False)), Comparison)
    counts = (it.left for it in tests if it.right in (ZERO, ONE) and isinstance(it.left, Fact))
    return any(isinstance(it.argument, Units) and unit in it.argument.named for it in counts)


def lines_in_battle(book: Rulebook, rule: Rule) -> tuple[Node, ...]:
    """Also those of rules that it puts aside or gives, and those that ask whether it is held."""
    names = [*rule.linked(Tie.REPLACES, Tie.BASED_ON), *(it.rule for it in rule.gifts)]
    others = [book.rules[it] for it in names if it in book.rules]
    theirs = {it for other in others for it in other.clauses}
    in_battle, own = battle_lines(book), {*rule.clauses}
    asking = [it for it in book.every_clause.members if rule.name in rules_asked_for(it)]
    # What a variant has in common with its original makes no difference.
    lines = [it for each in (rule, *others) for it in each.clauses if it not in own & theirs]
    stages = (it for it in rule.declarations if isinstance(it, Step | Withdrawal))
    return *(it for it in (*lines, *asking) if it in in_battle), *stages


def rules_asked_for(clause: Node) -> Iterator[str]:
    asked = (it.argument for it in walk(clause, Fact) if it.name in ("has", "in play"))
    return (it.name for it in asked if isinstance(it, Symbol))


def lines_elsewhere(book: Rulebook, clauses: Iterable[Clause]) -> list[Clause]:
    """Those that act on the board. What a technology says of itself is only for gaining it."""
    return [
        it
        for it in clauses
        if it not in battle_lines(book)
        and not (isinstance(it, Change) and book.quantities[it.quantity].subject is Subject.RULE)
    ]
