"""An `allow` against a `forbid`, where it is plain that both can apply."""

from collections.abc import Iterator
from itertools import product

from houserules.diagnostics import Finding
from houserules.ir.clauses import Permission
from houserules.ir.expressions import Units, Whose, conjuncts
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Tie
from houserules.referee.combining import Claim, Dispute


def find_prohibitions(book: Rulebook, skipping: frozenset[str]) -> Iterator[Finding]:
    """One line must hold wherever the other does. The referee stops at the rest in play."""
    lines = [it for it in book.provisions(Permission) if it.rule.name not in skipping]
    allowing, forbidding = (
        [it for it in lines if it.clause.allowed is flag] for flag in (True, False)
    )
    for one, other in product(allowing, forbidding):
        if _are_rivals(book, one, other) and (
            _covers(one.clause, other.clause) or _covers(other.clause, one.clause)
        ):
            units = [
                it for it in book.units_among(one.clause.units) if it.is_among(other.clause.units)
            ]
            targets = [it.clause.targets for it in (one, other) if it.clause.targets]
            if units and any(all(map(it.is_among, targets)) for it in book.units.values()):
                dispute = Dispute((Claim(one, True), Claim(other, False)), ("allowed", "forbidden"))
                yield dispute.finding(f"whether {units[0].name} may {one.clause.act}")


def _are_rivals(book: Rulebook, one: Provision[Permission], other: Provision[Permission]) -> bool:
    a, b = one.rule, other.rule
    return (
        (one.clause.act, one.layer) == (other.clause.act, other.layer)
        and (one.clause.units.whose is Whose.ENEMY) == (other.clause.units.whose is Whose.ENEMY)
        and not (book.prevails(a, b) or book.prevails(b, a))
        and not (a.name in b.linked(Tie.EXCLUDES) or b.name in a.linked(Tie.EXCLUDES))
        and not (a is b and one.clause.generation != other.clause.generation)
        and bool({*book.nations_among(a.holders)} & {*book.nations_among(b.holders)})
    )


def _covers(wide: Permission, narrow: Permission) -> bool:
    selections = (it for it in (wide.units, wide.targets) if it)
    return (
        {*conjuncts(wide.condition)} <= {*conjuncts(narrow.condition)}
        and wide.spaces in (None, narrow.spaces)
        and all(it in (narrow.units, narrow.targets) or _is_by_type(it) for it in selections)
    )


def _is_by_type(units: Units) -> bool:
    is_plain = not (units.traits or units.nations or units.where)
    return is_plain and (not units.excepted or _is_by_type(units.excepted))
