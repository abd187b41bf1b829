"""What a condition says of the space at hand, moved into the words for that space."""

from dataclasses import replace

from houserules.ir.expressions import (
    HERE,
    AllOf,
    Comparison,
    Expression,
    Fact,
    Member,
    Relation,
    Spaces,
    Symbol,
    conjuncts,
)
from houserules.ir.node import walk
from houserules.ir.vocabulary import FACTS, Needs
from houserules.wording.places import is_listed


def narrowed(spaces: Spaces, condition: Expression) -> tuple[Spaces, Expression]:
    """So that "a space, if that space is a sea zone" becomes "a sea zone"."""
    parts = conjuncts(condition)
    for part in parts:
        match part:
            case Member(item, Spaces() as among) if item == HERE:
                pass
            case Comparison(Relation.IS, item, Symbol() as named) if item == HERE:
                among = Spaces((named,))
            case _:
                continue
        is_circular = any(Needs.SPACE in FACTS[it.name].needs for it in walk(among, Fact))
        if (
            not is_circular
            and spaces == Spaces(kind=spaces.kind)
            and len({among.kind, spaces.kind} - {""}) < 2
        ):
            kind = "" if is_listed(among) else among.kind or spaces.kind
            return replace(among, kind=kind), AllOf(tuple(it for it in parts if it != part))
    return spaces, condition
