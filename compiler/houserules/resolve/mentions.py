"""The declared things that clauses name."""

from collections.abc import Iterator

from houserules.ir.clauses import ROUND, Change, Permission, Sequence, Trigger, Volley
from houserules.ir.declarations import (
    Ability,
    Engagement,
    Mark,
    Named,
    Phase,
    Procedure,
    Quantity,
    Region,
    Step,
    Table,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import Call, Draw, Effect, Engage, Verb
from houserules.ir.expressions import NOBODY, Figure, Names, Spaces, Symbol, Type, Units
from houserules.ir.node import Node, walk
from houserules.ir.vocabulary import ACTS

Mention = tuple[type[Named], str]
_SYMBOLS: dict[Type, type[Named]] = {Type.REGION: Region, Type.ACT: Ability, Type.MARK: Mark}


def mentions(root: object) -> Iterator[Mention]:
    """The declared things that some clauses name, or might."""
    yield from ((Unit, name) for units in walk(root, Units) for name in units.named)
    yield from essentials(root)
    yield from ((Quantity, it.quantity) for it in walk(root, Change))
    yield from ((Quantity, it.quantity) for it in walk(root, Figure))
    yield from ((_SYMBOLS[it.type], it.name) for it in walk(root, Symbol) if it.type in _SYMBOLS)
    for act in {it.act for it in walk(root, Permission)} - ACTS.keys():
        yield from ((Withdrawal, act), (Ability, act))
    for trigger in walk(root, Trigger):
        yield from ((kind, trigger.event) for kind in (Step, Phase, Procedure, Engagement))


def essentials(root: object) -> Iterator[Mention]:
    """The things without which a clause cannot be carried out at all."""
    for node in walk(root, Node):
        match node:
            case Symbol(Type.STEP, name) | Volley(step=name):
                yield Step, name
            case Figure(of=Units(named=(name, *_))) | Effect(Verb.CONVERT, into=name):
                yield Unit, name
            case Effect(Verb.PLACE, units):
                yield Unit, units.named[0]
            case Call(event=name):
                yield Procedure, name
            case Draw(table=name) | Names(table=name) if name:
                yield Table, name
            case Engage(engagement=name):
                yield Engagement, name


def powers(root: object) -> Iterator[str]:
    """The nations and sides."""
    for node in walk(root, Node):
        match node:
            case Units(nations=names) | Spaces(nations=names):
                yield from names
            case Sequence(names) if node.name == ROUND:
                yield from names
            case Symbol(Type.NATION, name) if name != NOBODY:
                yield name
